@tool
# BesetWorld: each way of passing a value, and its errors.
extends "suite.gd"

const GRUNT = "[enemy.grunt]\nspeed = 4\n"


func test_has_a_method_for_every_function_of_the_header():
	var header = source_bytes("include/beset/beset.h").get_string_from_utf8()
	var functions = RegEx.create_from_string(r"\nBESET_API [^(]*?(beset_\w+)\(").search_all(header)
	var unneeded = RegEx.create_from_string("_init$|_destroy$|_event_at$")
	var wanted = functions.filter(func(found): return not unneeded.search(found.get_string(1)))
	var own = ["take_error", "set_printing_errors", "set_thread_count", "slot_of"]
	same(ClassDB.class_get_method_list("BesetWorld", true).size(), wanted.size() + own.size())


func test_no_arguments_crash_any_method():
	var random = RandomNumberGenerator.new()
	random.seed = 1
	var world = world_of(GRUNT + "attack = {}\n[[wave]]\nenemy = 'grunt'\n", {capacity = 64})
	world.set_printing_errors(false)
	var handles = [world.add_target(), world.spawn(0, Vector2.ONE)[0], 0, -1, 1, 1 << 40]
	var start = world.save()
	var calls = 0
	for method in ClassDB.class_get_method_list("BesetWorld", true):
		if method.flags & METHOD_FLAG_STATIC or method.name == "set_printing_errors":
			continue
		for _try in 40:
			var before = world.hash()
			world.callv(method.name, method.args.map(func(given): return _any(given.type, handles, random)))
			if world.take_error():
				same(world.hash(), before)
			else:
				calls += 1
		world.restore(start)
	check(calls > 1000, "only %d calls were taken" % calls)


func _any(type, handles, random):
	var points = [
		Vector3.ONE, Vector2(3, 4), Vector3(NAN, 0, 0), PackedVector3Array(), [Vector2.ONE, Vector2.ZERO]
	]
	var dictionaries = [
		{}, {name = "a"}, {points = points[4]}, {
			tiles = [1], columns = 9, rows = 9
		}, {columns = 9, rows = 9},
		{vertices = points[4], indices = [0, 1, 7]}, {enemies = handles, positions = points[4]},
		{center = PackedVector2Array([Vector2.ONE]), radius = PackedFloat32Array()}, {only = handles},
		{radius = INF}, {kind = 7}, {curve = [{}]}, {behaviours = [{}]}, {layout = 9}, {1: 2},
	]
	var choices = {
		TYPE_BOOL: [true, false],
		TYPE_INT: handles,
		TYPE_FLOAT: [0.0, 0.5, -1.0, NAN, INF],
		TYPE_STRING: ["", "grunt", "seek.weight", "é".repeat(99)],
		TYPE_DICTIONARY: dictionaries,
		TYPE_PACKED_BYTE_ARRAY: [PackedByteArray(), PackedByteArray([1, 2])],
		TYPE_PACKED_STRING_ARRAY: [
			PackedStringArray(["positions", "positions"]), PackedStringArray([""])
		],
		TYPE_NIL: handles + points + dictionaries + [
			null, "grunt", [], [null], handles, self, dictionaries
		],
	}[type]
	return choices[random.randi() % choices.size()]


func test_a_definition_changes_only_the_keys_given():
	var world = world_of(GRUNT)
	same(world.set_kind("grunt", {radius = 2, size_scale = Vector2(1, 2), driven = false}), OK)
	var kind = world.get_kind(0)
	same([kind.name, kind.radius, kind.speed, kind.size_scale], ["grunt", 2.0, 4.0, Vector2(1, 2)])
	same(world.set_kind(0, kind), OK)
	same(world.get_kind(0), kind)
	world.set_def({bounds_min = -Vector2.ONE, bounds_max = Vector2.ONE})
	same(world.get_def().has_bounds, true)


func test_setting_a_director_senses_or_an_attack_switches_it_on():
	var world = world_of(GRUNT)
	world.set_director({hits_per_minute = 5})
	world.set_senses("grunt", {sight = 9})
	world.set_attack("grunt", BesetWorld.WHOLE_KIND, {wind_up = 0.5})
	same([world.get_director().active, world.get_senses(0).active], [true, true])
	same(world.get_attack(0, BesetWorld.WHOLE_KIND).mode, BesetWorld.ATTACK_ON)
	var target = world.add_target({active = false})
	world.set_target(target, {radius = 2})
	same(world.get_target(target).active, false)


func test_lists_of_definitions_go_in_and_come_back():
	var world = world_of(GRUNT)
	var idle = world.add_state("grunt", {name = "idle"})
	world.set_state_steering(0, "idle", ["wander", "separate"])
	world.set_transitions(0, "default", [{to = idle, after = 0.1}])
	same(world.get_state_steering(0, idle), PackedStringArray(["wander", "separate"]))
	var transitions: Array[Dictionary] = world.get_transitions(0, 0)
	same(world.set_transitions(0, 0, transitions), OK)
	world.spawn(0, Vector2.ZERO)
	world.advance(0.13)
	same(world.read(["states"]).states, PackedInt32Array([idle]))
	world.set_hunts(0, {kind = "lamp"})
	same(world.get_hunts(0)[0].within, INF)
	world.set_director(
		{curve = [{seconds = 0, hits_per_minute = 1}, {seconds = 9, hits_per_minute = 3}]}
	)
	same(world.get_director().curve[1].seconds, 9.0)


func test_a_vector2_lies_in_the_worlds_plane():
	for plane in [BesetWorld.PLANE_XY, BesetWorld.PLANE_XZ]:
		var world = world_of(GRUNT, {plane = plane})
		world.spawn("grunt", PackedVector2Array([Vector2(1, 2)]))
		same(world.read(["positions"]).positions[0], Vector3(1, 0, 2) if plane else Vector3(1, 2, 0))


func test_one_value_does_for_all_and_a_short_list_is_refused():
	var world = world_of(GRUNT)
	var enemies = world.spawn(0, [Vector2(0, 0), Vector2(5, 0), Vector2(9, 0)])
	world.set_user_values(enemies, -7)
	same(world.read(["user_values"], {only = enemies[1]}).user_values, PackedInt64Array([-7]))
	same(world.teleport(enemies, [Vector2.ONE, Vector2.ONE]), ERR_INVALID_PARAMETER)
	printed("BesetWorld.teleport: positions must be one value or have 3 entries, not 2")
	same(BesetWorld.slot_of(enemies[2]), 2)


func test_queries_take_columns_and_find_any_number():
	var world = world_of(GRUNT)
	world.spawn(0, range(500).map(func(at): return Vector2(2 * at, 0)))
	var centers = PackedVector2Array([Vector2(0, 0), Vector2(100, 0)])
	var hits = world.query_circles({center = centers, radius = 2})
	same(hits.query, PackedInt32Array([0, 0, 1, 1, 1]))
	near(hits.position[2], Vector3(100, 0, 0), 0)
	same(world.query_circles({radius = 601}).enemy.size(), 301)
	world.add_wall({points = [Vector2(0, 5), Vector2(9, 6)]})
	same(world.query_sight([{to = Vector2(4, 9)}, {to = Vector2(4, -9)}]), PackedInt32Array([0, 1]))
	var ray = {origin = Vector2(4, 2), direction = Vector2.DOWN, length = 9}
	near(world.cast_rays(ray).distance[0], 3, 1e-4)


func test_grids_and_triangles_must_have_their_lengths():
	var world = world_of(GRUNT)
	var grid = {shape = BesetWorld.SHAPE_TILES, points = Vector2.ZERO, columns = 2, rows = 2}
	same(world.add_wall(grid.merged({tiles = [1, 0, 0]})), 0)
	printed("def.tiles must have an entry for each of 4 cells")
	var wall = world.add_wall(grid.merged({tiles = [1, 0, 0, 0]}))
	world.set_wall_tiles(wall, {column = 1, row = 1, value = 1})
	same(world.get_wall(wall).tiles, PackedByteArray([1, 0, 0, 1]))
	same(world.set_wall(wall, {rows = 900}), ERR_INVALID_PARAMETER)
	printed("1800 cells")
	world.add_surface({vertices = [Vector3.ZERO], indices = [0, 0]})
	printed("def.indices must have a multiple of 3 entries")


func test_a_failure_gives_godots_error_and_says_where():
	var world = BesetWorld.new()
	same(world.step(), ERR_UNCONFIGURED)
	printed("call load() or create() first")
	same(world.load("format = 1\n[enemy.a]\nsped = 3", "a.toml"), ERR_PARSE_ERROR)
	printed("a.toml:3:1:")
	same([world.take_error().line, world.take_error()], [3, {}])
	world = world_of(GRUNT)
	var enemy = world.spawn(0, Vector2.ZERO)[0]
	world.remove(enemy)
	same(world.remove(enemy), ERR_DOES_NOT_EXIST)
	printed("BesetWorld.remove")
	same(world.find_kind("ghost"), -1)
	printed("ghost")
	same(world.add_target({radios = 1}), 0)
	printed('def has no key "radios". Its keys are kind, position, radius')
	same(world.query_circles([{}, {center = "here"}]).enemy, PackedInt64Array())
	printed("circles[1].center must be a Vector3 or a Vector2, not String")
	same(world.load("?"), ERR_PARSE_ERROR)
	printed("world text:1:")
	same(world.kind_count(), 1)


func test_typed_calls_give_what_untyped_ones_do():
	var world: BesetWorld = world_of(GRUNT)
	var def: Dictionary = {position = Vector2(3, 0)}
	var target: int = world.add_target(def)
	var places: PackedVector3Array = world.find_places({target = target}, 5)
	var enemies: PackedInt64Array = world.spawn("grunt", places)
	var fraction: float = world.advance(0.025)
	var version: String = BesetWorld.version()
	same([enemies.size(), world.is_alive(enemies[0]), version.count(".")], [5, true, 2])
	near(fraction, 0.5, 1e-4)
	same(world.get_target(target).position, Vector3(3, 0, 0))
	same(BesetWorld.get_parameter_info(0, 0).name, "weight")


func test_explains_and_reads_transforms():
	var world = world_of(GRUNT)
	var enemy = world.spawn(0, Vector2(0, 5))[0]
	world.add_target()
	world.set_debug(true)
	world.step()
	same(world.explain(enemy).pulls[0].behaviour, "seek")
	check("seek" in world.debug_shapes().behaviour)
	var read = world.read_transforms({kind = "grunt", layout = BesetWorld.LAYOUT_POSE})
	same([read.enemies[0], read.transforms.size()], [enemy, 8])
	near(read.transforms[1], 5, 0.1)


func test_the_engine_can_move_the_bodies():
	var world = world_of(GRUNT + "driven = true\n")
	var enemies = world.spawn(0, Vector2.ZERO)
	world.add_target()
	world.drive({enemies = enemies, positions = Vector2(9, 0), sights = true})
	world.step()
	near(world.read(["wanted_velocities"]).wanted_velocities[0], Vector3(-4, 0, 0), 0.01)


func test_a_snapshot_opens_in_a_new_world():
	var world = world_of(GRUNT)
	world.spawn(0, Vector2.ONE)
	var other = BesetWorld.new()
	same(other.restore(world.save()), OK)
	same(other.hash(), world.hash())
	same(other.restore(PackedByteArray()), ERR_INVALID_DATA)
	printed("BesetWorld.restore")


func test_any_number_of_threads_gives_the_same_bits():
	var hashes = [1, 4].map(_hash_with_threads)
	same(hashes[0], hashes[1])
	# Every worker steps a world at once, and none is left to help.
	var on_workers = range(OS.get_processor_count())
	var play = func(index): on_workers[index] = _hash_with_threads(4)
	WorkerThreadPool.wait_for_group_task_completion(
		WorkerThreadPool.add_group_task(play, on_workers.size(), -1, true)
	)
	same(on_workers.count(hashes[0]), on_workers.size())


func _hash_with_threads(count):
	var world = BesetWorld.new()
	world.set_thread_count(count)
	world.load("format = 1\n" + GRUNT)
	world.spawn(0, range(9000).map(func(at): return Vector2(at % 95, floori(at / 95.0))))
	world.add_target({position = Vector2(-5, -5)})
	world.advance(0.1)
	return world.hash()


func test_a_behaviour_in_gdscript_steers_remembers_and_cannot_change_the_world():
	var held = {}
	var steer = func(batch):
		held.refusal = held.world.remove(batch.enemies)
		held.count = held.world.enemy_count()
		batch.memory[0] += 1
		held.ticks = batch.memory[0]
		batch.pulls[0] = Vector3(batch.parameters.side, 0, 0)
	var drift = {
		name = "drift", steer = steer, needs_target = false, memory = 1, parameters = [{name = "side"}]
	}
	var world = world_of(GRUNT + "steer = [{ do = 'drift', side = -1 }]", {behaviours = [drift]})
	held.world = world
	world.set_printing_errors(false)
	world.spawn(0, Vector2.ZERO)
	for _tick in 30:
		world.step()
	near(world.read(["velocities"]).velocities[0], Vector3(-4, 0, 0), 0.01)
	same([held.refusal, held.count, held.ticks], [ERR_BUSY, 1, 30.0])
	held.clear()


func test_a_behaviour_that_is_freed_or_answers_badly_is_an_error():
	var node = Node.new()
	for steer in [node.add_to_group.unbind(1), func(batch): batch.pulls.clear()]:
		var world = world_of(
			GRUNT + "steer = 'odd'", {behaviours = [{name = "odd", steer = steer, needs_target = false}]}
		)
		world.spawn(0, Vector2.ZERO)
		if is_instance_valid(node):
			node.free()
		same(world.step(), ERR_INVALID_PARAMETER)
		printed('the behaviour "odd"')
