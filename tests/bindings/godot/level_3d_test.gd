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
	for type in [CSGBox3D, MeshInstance3D]:
		var region = make(NavigationRegion3D)
		var slab = BoxMesh.new()
		slab.size = Vector3(9, 2, 9)
		make(type, {size = slab.size, mesh = slab}, region)
		region.navigation_mesh = NavigationMesh.new()
		region.navigation_mesh.vertices = [Vector3(-4, 1.5, -4), Vector3(4, 1.5, -4), Vector3(4, 1.5, 4), Vector3(-4, 1.5, 4)]
		region.navigation_mesh.add_polygon([0, 1, 2, 3])
		var horde = make(BesetHorde3D, {world_text = ROSTER, level = region})
		var walker = horde.spawn("walker", Vector3(3, 1, -3))
		await frames(4)
		near(horde.position_of(walker), Vector3(3, 1, -3), 0.01)


func test_links_are_taken_by_the_kinds_that_can():
	_keep()
	var ledge = make(NavigationLink3D, {start_position = Vector3(0, 3, -4.6), end_position = Vector3(0, 0, -3), bidirectional = false})
	ledge.set_meta("beset_width", 6)
	var ladder = make(NavigationLink3D, {start_position = Vector3(-8, 0, -3.5), end_position = Vector3(-8, 3, -4.6)})
	var horde = make(BesetHorde3D, {world_text = ROSTER})
	var target = make(BesetTarget3D, {position = Vector3(2, 0, 2)})
	var starts = record(horde.link_started)
	var ends = record(horde.link_ended)
	var ghoul = horde.spawn("ghoul", Vector3(2, 3, -7))
	horde.spawn("walker", Vector3(-2, 3, -7))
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
	var walker = horde.spawn("walker", Vector3(-2, 0, -7))
	await frames(360)
	same(touches, [])
	near(horde.position_of(walker).y, 3, 0.05)
	door.position.y += 1.8
	await until(func(): return touches.size() > 0, 3)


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
	var horde = make(BesetHorde3D, {world_text = "format = 1\nworld.dimensions = 3\n[enemy.ship]\nspeed = 20"})
	var touches = record(make(BesetTarget3D, {position = Vector3(0, 30, 0)}).touched)
	horde.spawn("ship", Vector3.ZERO)
	await until(func(): return touches.size() > 0, 4)
