@tool
# Surfaces, links and doors from the scene, on navigation meshes that Godot bakes.
extends "suite.gd"

const ROSTER = """format = 1
	[enemy.walker]
	radius = 0.3
	speed = 8
	[enemy.ghoul]
	radius = 0.3
	speed = 8
	links = ["drop", "climb"]
	"""
const DECK = Vector3(0, 3, -6)


func _box(parent, size, at, tilt = 0.0, type = StaticBody3D):
	var shape = BoxShape3D.new()
	shape.size = size
	var body = make(type, {position = at, rotation = Vector3(tilt, 0, 0)}, parent)
	make(CollisionShape3D, {shape = shape}, body)
	return body


func _bake(region):
	var mesh = NavigationMesh.new()
	mesh.geometry_parsed_geometry_type = NavigationMesh.PARSED_GEOMETRY_STATIC_COLLIDERS
	region.navigation_mesh = mesh
	region.bake_navigation_mesh(false)


# A yard, and a deck at its far end, with a ramp up to it at x = 7.
func _keep(at = Vector3.ZERO):
	var region = make(NavigationRegion3D, {position = at})
	_box(region, Vector3(20, 1, 20), Vector3(0, -0.5, 0))
	_box(region, Vector3(20, 0.2, 6), Vector3(0, 2.9, -7))
	_box(region, Vector3(4, 0.2, sqrt(90)), Vector3(7, 1.4, 0.47), atan(1 / 3.0))
	_bake(region)
	return region


func test_enemies_climb_the_ramp_with_their_feet_on_the_floor():
	var at = Vector3(30, 5, 0)
	_keep(at)
	var horde = make(BesetHorde3D, {world_text = ROSTER})
	var touches = record(make(BesetTarget3D, {position = at + DECK}).touched)
	var walker = horde.spawn("walker", at + Vector3(0, 0, -6))
	await frames(2)
	near(horde.position_of(walker).y, at.y, 0.02)
	await until(func(): return touches.size() > 0, 10)
	near(horde.position_of(walker).y, at.y + 3, 0.02)
	near(horde.facing_of(walker).length(), 1, 0.01)
	near(horde.velocity_of(walker).y, 0, 0.1)
	# The deck stops sight, and its open edge does not.
	check(not horde.is_clear(at + DECK + Vector3.UP, at + Vector3(0, 1, -6)))
	check(horde.is_clear(at + Vector3(0, 4, -5), at + Vector3(0, 1, 9)))


func test_feet_are_on_a_floor_of_csg_or_of_plain_meshes():
	for type in [CSGBox3D, MeshInstance3D, GridMap]:
		var region = make(NavigationRegion3D)
		var slab = BoxMesh.new()
		slab.size = Vector3(9, 2, 9)
		var library = MeshLibrary.new()
		library.create_item(0)
		library.set_item_mesh(0, slab)
		var ground = make(
			type, {size = slab.size, mesh = slab, mesh_library = library, cell_center_y = false}, region
		)
		if ground is GridMap:
			ground.set_cell_item(Vector3i.ZERO, 0)
		_box(region, Vector3.ONE, Vector3(0, 1.5, 0))
		region.navigation_mesh = NavigationMesh.new()
		region.navigation_mesh.vertices = [
			Vector3(-4, 1.5, -4), Vector3(4, 1.5, -4), Vector3(4, 1.5, 4), Vector3(-4, 1.5, 4)
		]
		region.navigation_mesh.add_polygon([0, 1, 2, 3])
		var horde = make(BesetHorde3D, {world_text = ROSTER, level = region})
		var walker = horde.spawn("walker", Vector3(3, 1, -3))
		await frames(4)
		near(horde.position_of(walker), Vector3(3, 1, -3), 0.01)
		region.free()


func test_feet_are_on_a_low_platform_that_the_bake_runs_over():
	var region = make(NavigationRegion3D)
	_box(region, Vector3(30, 1, 30), Vector3(0, -0.5, 0))
	_box(region, Vector3(4, 0.2, 3), Vector3(2, 0.1, 1))
	_bake(region)
	for body in region.get_children():
		body.reparent(self)
	var horde = make(BesetHorde3D, {world_text = ROSTER})
	for point in [Vector3(2, 0.2, 1), Vector3(3.3, 0.2, 0.2), Vector3(-1, 0, 1), Vector3(2, 0, 3.5)]:
		near(horde.world.surface_places(point, 0.3)[0], point, 0.06)
	var touches = record(make(BesetTarget3D, {position = Vector3(9, 0, 1)}).touched)
	horde.spawn_many("walker", range(8).map(func(row): return Vector3(-6, 0, row - 3)))
	await until(func(): return touches.size() > 0, 15.0 / 8 + 0.2)


func test_regions_join_across_a_gap_only_where_godot_joins_them():
	for gap in [0.0, 0.2, 0.6]:
		var level = make(Node3D)
		for side in [-1, 1]:
			var mesh = NavigationMesh.new()
			mesh.vertices = [Vector3(-4, 0, -4), Vector3(4, 0, -4), Vector3(4, 0, 4), Vector3(-4, 0, 4)]
			mesh.add_polygon([0, 1, 2, 3])
			make(
				NavigationRegion3D,
				{navigation_mesh = mesh, position = Vector3(side * (4 + gap / 2), 0, 0)},
				level,
			)
		var horde = make(BesetHorde3D, {world_text = ROSTER}, level)
		var touches = record(make(BesetTarget3D, {position = Vector3(3, 0, 0)}, level).touched)
		horde.spawn("walker", Vector3(-3, 0, 2))
		# Godot joins them on another thread.
		while NavigationServer3D.map_get_closest_point_owner(
			level.get_world_3d().navigation_map, Vector3(9, 0, 0)
		) != level.get_child(1).get_rid():
			await frames(1)
		await frames(120)
		same(touches.size() > 0, gap < 0.25)
		level.free()


func test_a_door_may_be_of_csg_or_inside_a_node_that_joins_the_group_late():
	var horde = make(BesetHorde3D, {world_text = ROSTER})
	var frame = make(Node3D)
	_box(frame, Vector3(1, 2, 1), Vector3(0, 1, 0))
	var slab = make(CSGBox3D, {use_collision = true, position = Vector3(5, 0.5, 0)}, frame)
	await frames(2)
	same(horde.world.list_walls().size(), 0)
	frame.add_to_group("beset_doors")
	await frames(2)
	near(horde.world.wall_distances(Vector3(3, 0, 0), 9)[0], 1.5, 0.01)
	slab.use_collision = false
	await frames(2)
	near(horde.world.wall_distances(Vector3(3, 0, 0), 9)[0], 2.5, 0.01)


func test_links_are_taken_by_the_kinds_that_can():
	_keep()
	var ledge = make(
		NavigationLink3D,
		{start_position = Vector3(0, 3, -4.6), end_position = Vector3(0, 0, -3), bidirectional = false},
	)
	ledge.set_meta("beset_width", 6)
	var ladder = make(
		NavigationLink3D, {start_position = Vector3(-8, 0, -3.5), end_position = Vector3(-8, 3, -4.6)}
	)
	var horde = make(BesetHorde3D, {world_text = ROSTER})
	var target = make(BesetTarget3D, {position = Vector3(2, 0, 2)})
	var starts = record(horde.link_started)
	var ends = record(horde.link_ended)
	var ghoul = horde.spawn("ghoul", Vector3(2, 3, -7))
	horde.spawn("walker", Vector3(-2, 3, -7))
	var renderer = make(BesetRenderer3D, {kind = "ghoul", mesh = BoxMesh.new()})
	await horde.link_started
	await frames(2)
	same(renderer.multimesh.buffer[17], -1.0)
	await until(func(): return ends.size() > 0, 3)
	near(horde.position_of(ghoul).x, 2, 0.7)
	target.position = Vector3(-8, 3, -7)
	await until(func(): return ends.size() > 1, 6)
	same(starts, [[ghoul, ledge], [ghoul, ladder]])
	var sorts = Array(horde.world.list_links()).map(func(link): return horde.world.get_link(link).sort)
	same(sorts, [BesetWorld.LINK_DROP, BesetWorld.LINK_CLIMB])
	ladder.enabled = false
	ledge.set_meta("beset_sort", "slide")
	await frames(2)
	printed("beset_sort must be")
	same(horde.world.list_links().size(), 0)


func test_a_door_blocks_its_own_storey_until_it_opens():
	_keep()
	var door = _box(self, Vector3(0.3, 2, 6), Vector3(3, 4, -7), 0, AnimatableBody3D)
	door.sync_to_physics = false
	door.add_to_group("beset_doors")
	var horde = make(BesetHorde3D, {world_text = ROSTER})
	var touches = record(make(BesetTarget3D, {position = DECK}).touched)
	var walker = horde.spawn("walker", Vector3(6, 3, -7))
	await frames(60)
	same(touches, [])
	var below = horde.world.query_moves(
		{from = Vector3(6, 0, -7), to = Vector3(0, 0, -7), radius = 0.3}
	)
	near(below[0], Vector3(0, 0, -7), 0.02)
	door.position.y += 1.8
	await until(func(): return touches.size() > 0, 9)
	same(touches[0], [walker])


func test_a_region_that_is_baked_again_or_switched_off_reaches_the_horde():
	var region = _keep()
	var horde = make(BesetHorde3D, {world_text = ROSTER})
	var spot = Vector3(-5, 0, 5)
	near(horde.world.surface_places(spot, 0)[0], spot, 0.02)
	_box(region, Vector3(0.8, 9, 0.8), spot)
	region.bake_navigation_mesh(false)
	await frames(3)
	check(horde.world.surface_places(spot, 0)[0].distance_to(spot) > 0.5)
	same(horde.world.list_surfaces().size(), 1)
	region.enabled = false
	await frames(1)
	same(horde.world.list_surfaces().size(), 0)


func test_ships_fly_in_a_world_of_three_dimensions():
	_keep()
	var horde = make(
		BesetHorde3D, {world_text = "format = 1\nworld.dimensions = 3\n[enemy.ship]\nspeed = 20"}
	)
	var touches = record(make(BesetTarget3D, {position = Vector3(0, 30, 0)}).touched)
	horde.spawn("ship", Vector3.ZERO)
	await until(func(): return touches.size() > 0, 4)
