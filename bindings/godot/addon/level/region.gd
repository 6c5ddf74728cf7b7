@tool
extends "piece.gd"
## A [NavigationRegion3D], as a surface, and another for its seams with other regions.

const BesetFloorFit := preload("floor_fit.gd")
const BesetSolids := preload("solids.gd")

## The most that a surface takes. With more, its own edges stop sight instead.
const MOST_SOLID_TRIANGLES := 1 << 20
## The share of the vertices that must have a floor, for that to be what was baked.
const LEAST_ON_FLOORS := 0.5

var _layers: int
var _mesh: NavigationMesh
var _edits := 0
var _built_mesh := []
var _usual_lift := 0.0
var _awaits_csg := false


func _init(source: Node, layers: int) -> void:
	node = source
	_layers = layers
	(node as NavigationRegion3D).navigation_mesh_changed.connect(_on_edited)
	(node as NavigationRegion3D).bake_finished.connect(_on_edited)


func get_order() -> int:
	return 0


func _describe() -> Array:
	var mesh := _describe_mesh()
	return [mesh, _seams()] if mesh else []


func _update() -> void:
	# Godot finds the seams some frames after it has the mesh.
	if built_as >= 0 and _built_mesh == _describe_mesh() and made["surfaces"]:
		var old: Array = made["surfaces"].slice(1)
		made["surfaces"].resize(1)
		_add_seams()
		for surface: int in old:
			world.remove_surface(surface)
	else:
		_built_mesh = _describe_mesh()
		super()


func _build() -> void:
	if _mesh == null or _mesh.get_polygon_count() == 0:
		return
	var indices: PackedInt32Array = []
	for index in _mesh.get_polygon_count():
		var polygon := _mesh.get_polygon(index)
		for corner in range(2, polygon.size()):
			indices.append_array([polygon[0], polygon[corner - 1], polygon[corner]])
	var fit := _fit(indices, false)
	# A script may have baked it from the nodes beside it.
	if fit.share_on_floors < LEAST_ON_FLOORS and _is_the_only_region():
		fit = _fit(indices, true)
	fit.follow_bumps()
	_usual_lift = fit.usual_lift
	_add_surface(fit.vertices, fit.indices, fit.faces)
	if made["surfaces"]:
		_add_seams()


func _is_the_only_region() -> bool:
	return node.get_parent().find_children("*", "NavigationRegion3D", true, false).size() == 1


func _fit(indices: PackedInt32Array, from_parent: bool) -> BesetFloorFit:
	var solids := BesetSolids.new(node as NavigationRegion3D, from_parent)
	if solids.lacks_csg and not _awaits_csg:
		_awaits_csg = true
		_on_edited.call_deferred()
	var baked := (node as Node3D).global_transform * _mesh.get_vertices()
	var fit := BesetFloorFit.new(baked, indices, solids.of_colliders, _mesh.cell_height)
	# Colliders are simpler than meshes and leave out foliage, but the floor may have none.
	if fit.share_on_floors >= LEAST_ON_FLOORS:
		return fit
	return BesetFloorFit.new(
		baked, indices, solids.of_colliders + solids.of_meshes(), _mesh.cell_height
	)


func _describe_mesh() -> Array:
	var region := node as NavigationRegion3D
	var is_used := region.enabled and region.navigation_layers & _layers != 0
	_mesh = region.navigation_mesh if is_used else null
	return [region.global_transform, _edits] if _mesh else []


# The two ends of each gap to another region that is narrow enough for Godot to bridge.
func _seams() -> PackedVector3Array:
	var region := (node as NavigationRegion3D).get_rid()
	var ends: PackedVector3Array = []
	for seam in NavigationServer3D.region_get_connections_count(region):
		ends.append(NavigationServer3D.region_get_connection_pathway_start(region, seam))
		ends.append(NavigationServer3D.region_get_connection_pathway_end(region, seam))
	return ends


func _add_seams() -> void:
	var map := (node as NavigationRegion3D).get_navigation_map()
	var margin := NavigationServer3D.map_get_edge_connection_margin(map)
	var ends := _seams()
	var vertices: PackedVector3Array = []
	for at in range(0, ends.size(), 2):
		var across := (ends[at + 1] - ends[at]).cross(Vector3.UP).normalized() * margin
		var from := ends[at] + Vector3.DOWN * _usual_lift
		var to := ends[at + 1] + Vector3.DOWN * _usual_lift
		if across:
			vertices.append_array([from - across, from + across, to + across])
			vertices.append_array([from - across, to + across, to - across])
	if vertices:
		_add_surface(vertices, PackedInt32Array(range(vertices.size())), vertices)


func _add_surface(
	vertices: PackedVector3Array, indices: PackedInt32Array, solids: PackedVector3Array
) -> void:
	var def := {
		vertices = vertices,
		indices = indices,
		radius = _mesh.agent_radius,
		step = maxf(_mesh.agent_max_climb, _mesh.cell_height),
		headroom = _mesh.agent_height,
	}
	if solids and solids.size() <= 3 * MOST_SOLID_TRIANGLES:
		def.level_vertices = solids
		def.level_indices = PackedInt32Array(range(solids.size()))
	_keep("surfaces", world.add_surface(def))


func _on_edited() -> void:
	_edits += 1
