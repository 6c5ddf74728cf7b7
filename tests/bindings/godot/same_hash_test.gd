@tool
# The three games of same_hash.c.
extends "suite.gd"


func test_gives_the_same_hash_as_c():
	same("%s, %s, %s" % [_flat(), _keep(), _fight()], OS.get_environment("BESET_SAME_HASH"))


func _load(file):
	var world = BesetWorld.new()
	world.load(source_bytes("tests/bindings/" + file), file)
	return world


func _hash(world):
	return "%08x%08x" % [world.hash() >> 32 & 0xFFFFFFFF, world.hash() & 0xFFFFFFFF]


func _strike(world, at):
	var hit = world.query_circles({center = at, radius = 4}, {most = 3}).enemy
	for enemy in hit:
		world.remove(enemy)
	world.blast({center = at, radius = 5, impulse = 20})
	return hit.size()


func _step(world, type):
	world.step()
	return world.events().type.count(type)


func _flat():
	var world = _load("same_hash.toml")
	for kind in 2:
		world.spawn(
			kind,
			range(200).map(func(at): return Vector2(2 * (at % 20) - 19 + kind, floori(at / 20.0) + 10)),
		)
	var player = world.add_target({position = Vector2(-16, -14)})
	var touches = 0
	var kills = 0
	for tick in range(1, 601):
		var at = Vector2(tick / 16.0 - 16, -14)
		world.move_target(player, at)
		touches += _step(world, BesetWorld.EVENT_TOUCH)
		kills += _strike(world, at) if tick % 60 == 0 else 0
	return "%s %d touches %d kills" % [_hash(world), touches, kills]


func _keep():
	var world = _load("same_hash_keep.toml")
	world.load_surface(source_bytes("tests/samples/surfaces_1/keep.surface"))
	var player = world.add_target({position = Vector3(-8, 3, -10)})
	var door
	var balcony
	var links = 0
	var kills = 0
	for tick in range(1, 601):
		var at = Vector3(tick / 32.0 - 8, 3 if tick <= 360 else 0, -10)
		world.move_target(player, at)
		links += _step(world, BesetWorld.EVENT_LINK_START)
		kills += _strike(world, at) if tick % 60 == 0 else 0
		if tick == 100:
			door = world.add_wall({points = [Vector3(16, 3, -9), Vector3(20, 3, -8)]})
			var corners = [Vector3(6, 3, -8), Vector3(12, 3, -8), Vector3(12, 3, -2), Vector3(6, 3, -2)]
			balcony = world.add_surface({vertices = corners, indices = [0, 1, 2, 0, 2, 3]})
		elif tick == 400:
			var bytes = world.save()
			world.step()
			world.restore(bytes)
		elif tick == 450:
			world.remove_wall(door)
			world.remove_surface(balcony)
	return "%s %d links %d kills" % [_hash(world), links, kills]


func _fight():
	var world = _load("same_hash_fight.toml")
	var player = world.add_target({position = Vector3(-12, 0, -4)})
	var types = PackedInt32Array()
	for tick in range(1, 601):
		var at = Vector3(tick / 32.0 - 12, 0, -4)
		world.move_target(player, at)
		world.step()
		var events = world.events()
		types.append_array(events.type)
		for index in events.type.size():
			if events.type[index] == BesetWorld.EVENT_STRIKE and world.is_alive(events.prey[index]):
				world.set_tag(events.prey[index], "wounded", events.damage[index] > 0)
		if tick % 120 == 60:
			_stir(world, player, at)
		elif tick == 320:
			world.set_path("rounds", [Vector3(-14, 0, 12), Vector3(12, 0, 12)])
	var counted = [BesetWorld.EVENT_STRIKE, BesetWorld.EVENT_NOTICE, BesetWorld.EVENT_BLAST]
	return "%s %d strikes %d notices %d blasts" % ([_hash(world)] + counted.map(types.count))


func _stir(world, player, at):
	world.make_noise({position = at, source = player})
	var hits = world.query_circles({center = at, radius = 40}, {most = 3})
	world.change_kind(hits.enemy[0], 0)
	world.alert(hits.enemy[-1], player)
	var area = {shape = BesetWorld.SHAPE_CIRCLE, points = hits.position[1], radius = 2}
	world.add_ground(area, {lands_in = 1})
