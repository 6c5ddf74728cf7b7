@tool
extends "piece.gd"
## A [NavigationRegion3D], as a surface.

const BesetSolids := preload("solids.gd")

## A bake leaves its mesh up to this many of its cells above the floor.
const CELLS_OF_LIFT := 3.0

var _layers: int
var _mesh: NavigationMesh
var _edits := 0
var _awaits_csg := false


func _init(source: Node, layers: int) -> void:
	node = source
	_layers = layers
	(node as NavigationRegion3D).navigation_mesh_changed.connect(_on_edited)
	(node as NavigationRegion3D).bake_finished.connect(_on_edited)


func get_order() -> int:
	return 0


func _describe() -> Array:
	var region := node as NavigationRegion3D
	var is_used := region.enabled and region.navigation_layers & _layers != 0
	_mesh = region.navigation_mesh if is_used else null
	return [region.global_transform, _edits] if _mesh else []


func _build() -> void:
	if _mesh == null or _mesh.get_polygon_count() == 0:
		return
	var indices: PackedInt32Array = []
	for index in _mesh.get_polygon_count():
		var polygon := _mesh.get_polygon(index)
		for corner in range(2, polygon.size()):
			indices.append_array([polygon[0], polygon[corner - 1], polygon[corner]])
	var solids := BesetSolids.new(node as NavigationRegion3D)
	var def := {
		vertices = _lowered((node as Node3D).global_transform * _mesh.get_vertices(), solids.faces),
		indices = indices,
		radius = _mesh.agent_radius,
		step = maxf(_mesh.agent_max_climb, _mesh.cell_height),
		headroom = _mesh.agent_height,
	}
	if solids.faces:
		def.level_vertices = solids.faces
		def.level_indices = PackedInt32Array(range(solids.faces.size()))
	_keep("surfaces", world.add_surface(def))
	if solids.lacks_csg and not _awaits_csg:
		_awaits_csg = true
		_on_edited.call_deferred()


func _on_edited() -> void:
	_edits += 1


# Puts each vertex on the floor below it, or enemies would hover. One with no floor goes down as far
# as most do.
func _lowered(vertices: PackedVector3Array, faces: PackedVector3Array) -> PackedVector3Array:
	var floors := TriangleMesh.new()
	if faces.is_empty() or not floors.create_from_faces(faces):
		return vertices
	var lifts: Dictionary[int, float] = {}
	for index in vertices.size():
		var above := vertices[index] + Vector3.UP * _mesh.cell_height
		var below := vertices[index] + Vector3.DOWN * _mesh.cell_height * CELLS_OF_LIFT
		var hit := floors.intersect_segment(above, below)
		if hit:
			var found: Vector3 = hit["position"]
			lifts[index] = vertices[index].y - found.y
	var in_order: Array[float] = lifts.values()
	in_order.sort()
	var usual := in_order[in_order.size() >> 1] if in_order else 0.0
	for index in vertices.size():
		vertices[index].y -= lifts[index] if index in lifts else usual
	return vertices
