@tool
# Walls from tile maps and static bodies.
extends "suite.gd"

const CellData = preload("res://addons/beset/level/tile_map_data.gd")
const GRUNT = "format = 1\n[enemy.grunt]\nradius = 5\nspeed = 200\n"
const BLOCK = Vector2i(0, 0)
const WEDGE = Vector2i(1, 0)
const WATER = Vector2i(2, 0)
const GRASS = Vector2i(3, 0)


func _layer(properties = {}):
	var tiles = TileSet.new()
	var atlas = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(Image.create(64, 16, false, Image.FORMAT_RGBA8))
	tiles.add_source(atlas)
	for physics_layer in 2:
		tiles.add_physics_layer()
		tiles.set_physics_layer_collision_layer(physics_layer, 1 << physics_layer)
	var square = [Vector2(-8, -8), Vector2(8, -8), Vector2(8, 8), Vector2(-8, 8)]
	var wedge = [Vector2(-8, -8), Vector2(8, -8), Vector2(-8, 2)]
	for tile in [[BLOCK, 0, square], [WEDGE, 0, wedge], [WATER, 1, square]]:
		atlas.create_tile(tile[0])
		atlas.get_tile_data(tile[0], 0).add_collision_polygon(tile[1])
		atlas.get_tile_data(tile[0], 0).set_collision_polygon_points(tile[1], 0, tile[2])
	atlas.create_tile(GRASS)
	return make(TileMapLayer, properties.merged({tile_set = tiles}))


# Godot's own physics is the oracle. Points within a pixel of an edge are left out.
func _agrees_with_physics(horde, area, random):
	await frames(3)
	var space = get_viewport().world_2d.direct_space_state
	var query = PhysicsPointQueryParameters2D.new()
	var inside = 0
	var wrong = []
	for _point in 1500:
		query.position = area.position + area.size * Vector2(random.randf(), random.randf())
		var distance = horde.world.wall_distances(query.position, 50)[0]
		var is_solid = not space.intersect_point(query).is_empty()
		inside += int(is_solid)
		if distance > 1 and is_solid or distance < -1 and not is_solid:
			wrong.append(query.position)
	check(wrong.is_empty() and inside > 20, "%d inside, and wrong at %s" % [inside, wrong.slice(0, 5)])


func test_walls_are_where_godot_has_tiles_through_any_edits():
	var random = RandomNumberGenerator.new()
	random.seed = 3
	var horde = make(BesetHorde2D, {world_text = GRUNT})
	var placings = [
		{},
		{position = Vector2(7, -30), scale = Vector2(2, 2)},
		{rotation = 0.4, scale = Vector2(1, -1.5)},
	]
	for placing in placings:
		var layer = _layer(placing)
		for reach in [4, 4, 12]:
			for _edit in 12 * reach:
				var cell = Vector2i(random.randi_range(-reach, reach), random.randi_range(-reach, reach))
				var flips = random.randi_range(0, 7) * TileSetAtlasSource.TRANSFORM_FLIP_H
				layer.set_cell(
					cell, random.randi_range(-1, 0), [BLOCK, WEDGE, WATER, GRASS][random.randi() % 4], flips
				)
			await _agrees_with_physics(horde, Rect2(-100, -100, 200, 200), random)
		layer.free()
	await frames(1)
	same(horde.world.list_walls().size(), 0)


func test_walls_are_where_godot_has_bodies_of_any_shape():
	var random = RandomNumberGenerator.new()
	random.seed = 4
	var horde = make(BesetHorde2D, {world_text = GRUNT})
	var body = make(StaticBody2D, {rotation = 0.5, position = Vector2(9, 9)})
	var shapes = [RectangleShape2D.new(), CircleShape2D.new(), CapsuleShape2D.new()]
	for index in shapes.size():
		make(
			CollisionShape2D,
			{shape = shapes[index], position = Vector2(40 * index - 40, 0), rotation = index},
			body,
		)
	var hook = [Vector2(0, 30), Vector2(50, 30), Vector2(50, 70), Vector2(40, 40), Vector2(0, 40)]
	make(CollisionPolygon2D, {polygon = hook}, body)
	await _agrees_with_physics(horde, Rect2(-70, -70, 140, 140), random)
	shapes[0].size = Vector2(50, 5)
	body.position.x = -20
	await _agrees_with_physics(horde, Rect2(-70, -70, 140, 140), random)


func test_lines_and_world_boundaries_are_walls():
	var horde = make(BesetHorde2D, {world_text = GRUNT})
	var body = make(StaticBody2D)
	make(CollisionShape2D, {shape = WorldBoundaryShape2D.new(), position = Vector2(0, 50)}, body)
	make(CollisionShape2D, {shape = SegmentShape2D.new(), position = Vector2(30, -5)}, body)
	await frames(1)
	same(
		[Vector2(0, 60), Vector2(40, 0), Vector2(-40, 0)].map(horde.is_clear.bind(Vector2.ZERO)),
		[false, false, true],
	)


func _pen(layer, tile):
	for x in range(-4, 5):
		for y in range(-4, 5):
			layer.set_cell(Vector2i(x, y), 0, tile if maxi(absi(x), absi(y)) == 4 else GRASS)


func test_a_tile_that_breaks_and_a_door_that_opens_let_the_horde_in():
	var layer = _layer()
	_pen(layer, BLOCK)
	var door = make(
		CollisionShape2D,
		{shape = RectangleShape2D.new()},
		make(StaticBody2D, {position = Vector2(-56, 8)}),
	)
	layer.erase_cell(Vector2i(-4, 0))
	for _rock in 100:
		make(StaticBody2D)
	var horde = make(BesetHorde2D, {world_text = GRUNT})
	var touches = record(make(BesetTarget2D).touched)
	for opening in [door.set_disabled.bind(true), layer.erase_cell.bind(Vector2i(0, 4))]:
		door.disabled = false
		horde.remove(horde.get_enemies())
		touches.clear()
		horde.spawn("grunt", Vector2(150, 0))
		await frames(120)
		same(touches, [])
		opening.call()
		await until(func(): return touches.size() > 0, 4)


func test_layers_choose_the_walls_and_what_can_be_seen_through():
	_pen(_layer(), WATER)
	var ignoring = make(BesetHorde2D, {world_text = GRUNT, wall_layers = 1})
	same(ignoring.world.list_walls().size(), 0)
	var horde = make(
		BesetHorde2D,
		{world_text = GRUNT + "[enemy.bat]\nspeed = 200\nflies_over = [2]", see_through_layers = 2},
	)
	var touches = record(make(BesetTarget2D, {}, horde).touched)
	check(horde.is_clear(Vector2.ZERO, Vector2(150, 0)))
	horde.spawn("grunt", Vector2(150, 0))
	var bat = horde.spawn("bat", Vector2(-150, 0))
	await frames(120)
	same(touches, [[bat]])
	same(make(BesetHorde2D, {world_text = GRUNT, reads_level = false}).world.list_walls().size(), 0)
	same(make(BesetHorde2D, {world_text = GRUNT, level = make(Node)}).world.list_walls().size(), 0)


func test_a_body_that_carries_a_target_is_not_a_wall():
	var base = make(StaticBody2D)
	make(CollisionShape2D, {shape = CircleShape2D.new(), scale = Vector2(3, 3)}, base)
	var touches = record(make(BesetTarget2D, {radius = 25}, base).touched)
	make(BesetHorde2D, {world_text = GRUNT + "[[wave]]\nenemy = 'grunt'"})
	await until(func(): return touches.size() > 0, 3)


func test_the_level_is_all_in_the_hordes_viewport():
	_pen(_layer(), BLOCK)
	make(CollisionShape2D, {shape = CircleShape2D.new()}, make(StaticBody2D, {}, make(SubViewport)))
	var horde = make(BesetHorde2D, {world_text = GRUNT}, make(Node))
	same(horde.world.list_walls().size(), 1)


func test_one_edit_to_a_large_layer_visits_one_cell():
	var layer = _layer()
	for at in 10000:
		layer.set_cell(Vector2i(at % 100, floori(at / 100.0) - 50), 0, GRASS)
	var horde = make(BesetHorde2D, {world_text = GRUNT})
	var before = layer.tile_map_data
	layer.set_cell(Vector2i(40, -7), 0, BLOCK)
	same(CellData.changed_cells(before, layer.tile_map_data), [Vector2i(40, -7)])
	await until(func(): return not horde.is_clear(Vector2(648, -200), Vector2(648, 0)), 0.2)
