extends NavigationRegion3D
## The level: blocks of houses between streets, baked by Godot.

## Enough to have room for as many enemies as a fast machine holds.
const BLOCKS := 13
const BLOCK_SIZE := 30.0
const SIDE := BLOCKS * BLOCK_SIZE
const SPACING := 1.0

## Where enemies start, in a shuffled order, so that any number of them is spread over the town.
var places: PackedVector3Array = []

var _random := RandomNumberGenerator.new()
var _houses: Dictionary[Vector2i, Rect2] = {}


func _ready() -> void:
	_random.seed = 1
	_add_box(Vector3(SIDE, 1, SIDE), Vector3(SIDE / 2, -0.5, SIDE / 2))
	for row in BLOCKS:
		for column in BLOCKS:
			var size := Vector2(_random.randf_range(6, 20), _random.randf_range(6, 20))
			var center := (Vector2(column, row) + Vector2.ONE / 2) * BLOCK_SIZE
			_houses[Vector2i(column, row)] = Rect2(center - size / 2, size)
			_add_box(Vector3(size.x, 1.4, size.y), Vector3(center.x, 0.7, center.y))
	navigation_mesh = NavigationMesh.new()
	navigation_mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	bake_navigation_mesh(false)
	_find_places()


func is_in_a_house(at: Vector3) -> bool:
	var flat := Vector2(at.x, at.z)
	var block := Vector2i(flat / BLOCK_SIZE)
	return block in _houses and _houses[block].has_point(flat)


func _add_box(size: Vector3, at: Vector3) -> void:
	var box := BoxShape3D.new()
	box.size = size
	var shape := CollisionShape3D.new()
	shape.shape = box
	var body := StaticBody3D.new()
	body.position = at
	body.add_child(shape)
	add_child(body)


func _find_places() -> void:
	for z in range(2, SIDE / SPACING - 1):
		for x in range(2, SIDE / SPACING - 1):
			var at := Vector2(x, z) * SPACING
			if not _houses[Vector2i(at / BLOCK_SIZE)].grow(1).has_point(at):
				places.append(Vector3(at.x, 0, at.y))
	for index in places.size():
		var other := _random.randi_range(0, index)
		var held := places[index]
		places[index] = places[other]
		places[other] = held
