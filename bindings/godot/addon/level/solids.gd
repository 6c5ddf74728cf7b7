@tool
extends RefCounted
## The triangles that a region was baked from: those of its colliders, or with none, of its meshes.

const BesetDoor := preload("door.gd")

## Three corners for each, in global coordinates.
var faces: PackedVector3Array = []
## Whether a CSG shape has not been built yet.
var lacks_csg := false

var _meshes: Array[MeshInstance3D] = []
var _settings := NavigationMesh.new()


func _init(region: NavigationRegion3D) -> void:
	var baked := region.navigation_mesh
	_settings.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	_settings.geometry_collision_mask = baked.geometry_collision_mask
	var mode := baked.geometry_source_geometry_mode
	if mode == NavigationMesh.SOURCE_GEOMETRY_ROOT_NODE_CHILDREN:
		_visit(region, true)
	else:
		for node in region.get_tree().get_nodes_in_group(baked.geometry_source_group_name):
			_visit(node, mode == NavigationMesh.SOURCE_GEOMETRY_GROUPS_WITH_CHILDREN)
	if faces.is_empty():
		for instance in _meshes:
			faces.append_array(instance.global_transform * instance.mesh.get_faces())


func _visit(node: Node, with_children: bool) -> void:
	if node.is_in_group(BesetDoor.GROUP) or node is PhysicsBody3D and node is not StaticBody3D:
		return
	if node is StaticBody3D or node is GridMap:
		_add_colliders(node as Node3D)
	elif node is CSGShape3D:
		_add_csg(node as CSGShape3D)
	elif node is MeshInstance3D and (node as MeshInstance3D).mesh:
		_meshes.append(node as MeshInstance3D)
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
		faces.append(corners[index])


func _add_csg(shape: CSGShape3D) -> void:
	if not shape.is_root_shape():
		return
	var built := shape.get_meshes()
	lacks_csg = lacks_csg or built.is_empty()
	if built:
		var mesh: Mesh = built[1]
		faces.append_array(shape.global_transform * mesh.get_faces())
