@tool
extends RefCounted
## The triangles that a region was baked from, as three corners each, in global coordinates.

const BesetDoor := preload("door.gd")

var of_colliders: PackedVector3Array = []
## Whether a CSG shape has not been built yet.
var lacks_csg := false

# Global transforms and meshes, by turns.
var _meshes := []
var _settings := NavigationMesh.new()


## With [param from_parent], it takes those of the region's siblings too.
func _init(region: NavigationRegion3D, from_parent: bool) -> void:
	var baked := region.navigation_mesh
	_settings.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	_settings.geometry_collision_mask = baked.geometry_collision_mask
	var mode := baked.geometry_source_geometry_mode
	if from_parent or mode == NavigationMesh.SOURCE_GEOMETRY_ROOT_NODE_CHILDREN:
		_visit(region.get_parent() if from_parent else region, true)
	else:
		for node in region.get_tree().get_nodes_in_group(baked.geometry_source_group_name):
			_visit(node, mode == NavigationMesh.SOURCE_GEOMETRY_GROUPS_WITH_CHILDREN)


func of_meshes() -> PackedVector3Array:
	var faces: PackedVector3Array = []
	for at in range(0, _meshes.size(), 2):
		var place: Transform3D = _meshes[at]
		var mesh: Mesh = _meshes[at + 1]
		faces.append_array(place * mesh.get_faces())
	return faces


func _visit(node: Node, with_children: bool) -> void:
	if node.is_in_group(BesetDoor.GROUP) or node is PhysicsBody3D and node is not StaticBody3D:
		return
	if node is StaticBody3D or node is GridMap:
		_add_colliders(node as Node3D)
	if node is GridMap:
		var cells := (node as GridMap).get_meshes()
		for at in range(0, cells.size(), 2):
			_meshes.append_array([(node as GridMap).global_transform * cells[at], cells[at + 1]])
	elif node is CSGShape3D:
		_add_csg(node as CSGShape3D)
	elif node is MeshInstance3D and (node as MeshInstance3D).mesh:
		_meshes.append_array([(node as Node3D).global_transform, (node as MeshInstance3D).mesh])
	if with_children:
		for child in node.get_children():
			_visit(child, true)


# By way of a group, so that Godot parses this node alone.
func _add_colliders(body: Node3D) -> void:
	_settings.geometry_source_geometry_mode = NavigationMesh.SOURCE_GEOMETRY_GROUPS_EXPLICIT
	_settings.geometry_source_group_name = &"_beset_being_parsed"
	var parsed := NavigationMeshSourceGeometryData3D.new()
	body.add_to_group(_settings.geometry_source_group_name)
	NavigationServer3D.parse_source_geometry_data(_settings, parsed, body)
	body.remove_from_group(_settings.geometry_source_group_name)
	var corners := body.global_transform * parsed.get_vertices().to_byte_array().to_vector3_array()
	for index in parsed.get_indices():
		of_colliders.append(corners[index])


func _add_csg(shape: CSGShape3D) -> void:
	if not shape.is_root_shape():
		return
	var built := shape.get_meshes()
	lacks_csg = lacks_csg or built.is_empty()
	if built:
		var mesh: Mesh = built[1]
		of_colliders.append_array(shape.global_transform * mesh.get_faces())
