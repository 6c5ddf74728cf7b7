@tool
extends RefCounted
## Coloured lines, and the outlines of a world's level as such lines.

const CIRCLE_SIDES := 12

## Two for each line.
var points: PackedVector3Array = []
var colors: PackedColorArray = []

var _is_flat: bool


func _init(is_flat: bool) -> void:
	_is_flat = is_flat


func add_line(from: Vector3, to: Vector3, color: Color) -> void:
	points.append_array([from, to])
	colors.append_array([color, color])


func add_loop(corners: PackedVector3Array, color: Color) -> void:
	for index in corners.size():
		add_line(corners[index - 1], corners[index], color)


func add_circle(center: Vector3, radius: float, color: Color) -> void:
	var corners: PackedVector3Array = []
	for side in CIRCLE_SIDES:
		corners.append(center + _lifted(Vector2.from_angle(TAU * side / CIRCLE_SIDES) * radius))
	add_loop(corners, color)


func add_level(world: BesetWorld) -> void:
	for wall in world.list_walls():
		var def := world.get_wall(wall)
		_add_area(def, Color.SKY_BLUE if def["see_through"] else Color.ORANGE)
	for ground in world.list_grounds():
		var area: Dictionary = world.get_ground(ground)["area"]
		_add_area(area, Color.CRIMSON)
	for surface in world.list_surfaces():
		var def := world.get_surface(surface)
		var vertices: PackedVector3Array = def["vertices"]
		var indices: PackedInt32Array = def["indices"]
		for at in range(0, indices.size(), 3):
			var corners := [vertices[indices[at]], vertices[indices[at + 1]], vertices[indices[at + 2]]]
			add_loop(corners, Color.SEA_GREEN)
	for link in world.list_links():
		var def := world.get_link(link)
		var ends: PackedVector3Array = [def["from"], def["to"]]
		if def["has_ends"]:
			ends.append_array([def["to_end"], def["from_end"]])
		add_loop(ends, Color.MAGENTA)


func _lifted(vector: Vector2) -> Vector3:
	return Vector3(vector.x, vector.y, 0) if _is_flat else Vector3(vector.x, 0, vector.y)


func _add_area(def: Dictionary, color: Color) -> void:
	var corners: PackedVector3Array = def["points"]
	match def["shape"]:
		BesetWorld.SHAPE_BOX:
			var low := corners[0]
			var across := Vector3(corners[1].x - low.x, 0, 0)
			add_loop([low, low + across, corners[1], corners[1] - across], color)
		BesetWorld.SHAPE_CIRCLE:
			var radius: float = def["radius"]
			add_circle(corners[0], radius, color)
		BesetWorld.SHAPE_POLYGON:
			add_loop(corners, color)
		BesetWorld.SHAPE_LINE:
			for index in corners.size() - 1:
				add_line(corners[index], corners[index + 1], color)
		BesetWorld.SHAPE_TILES:
			_add_tiles(def, corners[0], color)


# Only the sides that face open ground.
func _add_tiles(def: Dictionary, low: Vector3, color: Color) -> void:
	var tiles: PackedByteArray = def["tiles"]
	var columns: int = def["columns"]
	var rows: int = def["rows"]
	var size: float = def["tile_size"]
	var grid := Rect2i(0, 0, columns, rows)
	var at := tiles.find(1)
	while at >= 0:
		@warning_ignore("integer_division")
		var cell := Vector2i(at % columns, at / columns)
		for way: Vector2i in [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]:
			if not grid.has_point(cell + way) or tiles[at + way.x + way.y * columns] == 0:
				var middle := low + _lifted(Vector2(2 * cell + Vector2i.ONE + way) * size / 2)
				var half := _lifted(Vector2(way).orthogonal() * size / 2)
				add_line(middle - half, middle + half, color)
		at = tiles.find(1, at + 1)
