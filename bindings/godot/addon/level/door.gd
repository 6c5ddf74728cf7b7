@tool
extends "piece.gd"
## A [StaticBody3D] or a [CSGShape3D] that blocks the ground under it while it stands there.

const BesetShapes := preload("shapes.gd")

const GROUP := &"beset_doors"
## In metres. Enemies pass over a door that has sunk to the first, and under one raised to the
## second.
const LEAST_TOP := 0.25
const MOST_BOTTOM := 1.5


func _init(source: Node) -> void:
	node = source


## Whether it is solid, and it or a node above it is in the group.
static func is_door(any: Node) -> bool:
	if not (any is StaticBody3D or any is CSGShape3D and (any as CSGShape3D).is_root_shape()):
		return false
	while any and not any.is_in_group(GROUP):
		any = any.get_parent()
	return any != null


func _describe() -> Array:
	var shape := node as CSGShape3D
	var own := [shape.global_transform, shape.get_aabb()] if shape else BesetShapes.describe(node)
	return [_blocks(), own, world.list_surfaces()]


func _build() -> void:
	if not _blocks():
		return
	var csg := node as CSGShape3D
	if csg:
		var corners: PackedVector3Array = []
		for corner in 8:
			corners.append(csg.get_aabb().get_endpoint(corner))
		_add_footprint(csg.global_transform * corners)
		return
	for placed in BesetShapes.of(node):
		var shape: Shape3D = placed[0]
		var place: Transform3D = placed[1]
		_add_footprint(place * _points_of(shape))


func _blocks() -> bool:
	var collides: bool = node is StaticBody3D or node.get(&"use_collision")
	return collides and node.get(&"collision_layer") != 0 and is_door(node)


static func _points_of(shape: Shape3D) -> PackedVector3Array:
	return shape.get_debug_mesh().surface_get_arrays(0)[Mesh.ARRAY_VERTEX]


func _add_footprint(points: PackedVector3Array) -> void:
	var box := AABB(points[0], Vector3.ZERO)
	var from_above: PackedVector2Array = []
	for point in points:
		box = box.expand(point)
		from_above.append(Vector2(point.x, point.z))
	var ground := _ground_under(box)
	if box.end.y < ground + LEAST_TOP or box.position.y > ground + MOST_BOTTOM:
		return
	var corners: PackedVector3Array = []
	for corner in Geometry2D.convex_hull(from_above).slice(0, -1):
		corners.append(Vector3(corner.x, ground, corner.y))
	var shape := BesetWorld.SHAPE_POLYGON if corners.size() > 2 else BesetWorld.SHAPE_LINE
	_keep("walls", world.add_wall({shape = shape, points = corners}))


func _ground_under(box: AABB) -> float:
	if world.list_surfaces().is_empty():
		return 0.0
	var feet := box.get_center()
	feet.y = box.position.y
	return world.surface_places(feet, 0)[0].y
