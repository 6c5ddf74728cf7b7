@tool
extends "piece_2d.gd"
## A [StaticBody2D], as a wall for each of its shapes.

const BesetShapes := preload("shapes.gd")

const ROUND_SIDES := 16
## A world boundary is endless. Its wall reaches this far to each side of its origin.
const BOUNDARY_REACH := 4096.0


func _describe() -> Array:
	return [] if _is_a_target() else BesetShapes.describe(node)


func _build() -> void:
	var style := _style_of((node as StaticBody2D).collision_layer)
	if style and not _is_a_target():
		for placed in BesetShapes.of(node):
			var shape: Shape2D = placed[0]
			var place: Transform2D = placed[1]
			_add_shape(shape, place, style)


# As a wall, a base to defend would keep the horde from its own target, which is solid anyway.
func _is_a_target() -> bool:
	var family := node.get_children()
	if node.get_parent() is CharacterBody2D:
		family += node.get_parent().get_children()
	return family.any(func(other: Node) -> bool: return other is BesetTarget2D)


func _add_shape(shape: Shape2D, place: Transform2D, style: Dictionary) -> void:
	if shape is CircleShape2D and place.is_conformal():
		var radius := (shape as CircleShape2D).radius * place.x.length()
		_add_wall(BesetWorld.SHAPE_CIRCLE, [place.origin], style.merged({radius = radius}))
		return
	var corners := _outline(shape)
	if corners:
		_add_wall(BesetWorld.SHAPE_POLYGON, place * corners, style)
	var ends := place * _segments(shape)
	for at in range(0, ends.size(), 2):
		if ends[at] != ends[at + 1]:
			_add_wall(BesetWorld.SHAPE_LINE, ends.slice(at, at + 2), style)


static func _outline(shape: Shape2D) -> PackedVector2Array:
	if shape is ConvexPolygonShape2D:
		return (shape as ConvexPolygonShape2D).points
	var half := shape.get_rect().size / 2
	if shape is RectangleShape2D:
		return [-half, Vector2(half.x, -half.y), half, Vector2(-half.x, half.y)]
	var corners: PackedVector2Array = []
	if shape is CapsuleShape2D or shape is CircleShape2D:
		for side in ROUND_SIDES:
			var way := Vector2.from_angle(TAU * (side + 0.5) / ROUND_SIDES)
			corners.append(way * half.x + Vector2(0, signf(way.y) * (half.y - half.x)))
	return corners


static func _segments(shape: Shape2D) -> PackedVector2Array:
	if shape is ConcavePolygonShape2D:
		return (shape as ConcavePolygonShape2D).segments
	if shape is SegmentShape2D:
		return [(shape as SegmentShape2D).a, (shape as SegmentShape2D).b]
	var boundary := shape as WorldBoundaryShape2D
	if boundary == null:
		return []
	var middle := boundary.normal.normalized() * boundary.distance
	var along := boundary.normal.normalized().orthogonal() * BOUNDARY_REACH
	return [middle - along, middle + along]
