@tool
# The hordes and their targets.
extends "suite.gd"

const GRUNT = "format = 1\n[enemy.grunt]\nradius = 8\nspeed = 120\nhealth = 2\n"
const Drifters = preload("res://first/drifters.gd")


func _chase(more = ""):
	var horde = make(BesetHorde2D, {world_text = GRUNT + more})
	return [horde, make(BesetTarget2D, {}, horde)]


func test_a_wave_touches_a_target_with_no_code_in_2d_and_3d():
	var text = "format = 1\n[enemy.a]\nspeed = 9\n[[wave]]\nenemy = 'a'\ncount = 5\n"
	for types in [[BesetHorde2D, BesetTarget2D], [BesetHorde3D, BesetTarget3D]]:
		var horde = make(types[0], {world_text = text})
		var target = make(types[1], {radius = 0.5}, horde)
		target.position.x = 100
		var spawned = record(horde.spawned)
		var touches = record(target.touched)
		var told = record(horde.touched)
		await until(func(): return touches.size() > 0, 5)
		same(spawned.size(), 5)
		same(told[0], [touches[0][0], target])
		near(horde.position_of(touches[0][0]), target.position, 1.1)
		check(touches[0][0] in target.get_enemies_in_reach())
		var left = record(target.left)
		target.position.x = 0
		target.teleport()
		await frames(2)
		check(touches[0] in left)


func test_attacks_and_states_send_their_signals():
	var text = """reach = 4
		attack = { wind_up = 0.2, damage = 3 }
		start = "wait"
		state.wait = { steer = "hold", next = [{ after = 0.1, to = "hunt" }] }
		state.hunt = { steer = "seek" }
		[enemy.archer]
		radius = 8
		attack = { shot_speed = 200, range = 300, wind_up = 0.3 }
		senses = { sight = 500 }
		"""
	var made = _chase(text)
	var horde = made[0]
	var seen = {}
	for sent in [
		"state_changed", "wound_up", "struck", "shot", "missed", "interrupted", "noticed", "attack_ended"
	]:
		seen[sent] = record(Signal(horde, sent))
	var blows = record(made[1].struck)
	var grunt = horde.spawn("grunt", Vector2(60, 0))
	var archer = horde.spawn("archer", Vector2(0, 200))
	await until(func(): return blows.size() > 0 and seen.shot.size() > 0, 3)
	same(seen.state_changed, [[grunt, &"hunt", &"wait"]])
	same([horde.kind_of(grunt), horde.state_of(grunt)], [&"grunt", &"hunt"])
	same([blows[0], seen.struck[0]], [[grunt, 3.0], [grunt, made[1], 3.0]])
	same(seen.shot[0], [archer, Vector2.ZERO, 200.0, 1.0])
	same(seen.noticed[0], [archer, made[1]])
	horde.remove(archer)
	await horde.wound_up
	horde.stun(grunt, 0.1)
	await horde.wound_up
	made[1].position.y = -500
	await frames(20)
	same([seen.interrupted, seen.missed.size()], [[[grunt]], 1])
	near(seen.wound_up[-1][2], 0.2, 1e-6)
	made[1].position.y = 0
	await horde.wound_up
	horde.remove(grunt)
	same(seen.attack_ended.size(), seen.wound_up.size())


func test_sides_and_the_director_send_their_signals():
	var made = _chase("""[enemy.pet]
		radius = 8
		speed = 200
		attack = {}
		hunts = [{ enemy = "grunt" }]
		[director]
		phases = true
		build_up = 0.5""")
	var blows = record(made[0].struck_prey)
	var phases = record(made[0].phase_changed)
	var prey = made[0].spawn("grunt", Vector2(900, 0))
	var pet = made[0].spawn("pet", Vector2(850, 0))
	made[1].report_hit()
	await frames(60)
	same(blows[0], [pet, prey, 1.0])
	check([BesetWorld.PHASE_PEAK] in phases, str(phases))
	same(made[0].world.get_director_reading(made[1].get_handle()).hits, 1)


func test_queries_find_what_their_shapes_touch():
	var horde = make(BesetHorde2D, {world_text = GRUNT})
	var row = horde.spawn_many(
		"grunt", [Vector2(50, 0), Vector2(100, 0), Vector2(200, 0), Vector2(0, 60)]
	)
	horde.world.add_wall({points = [Vector2(140, -50), Vector2(150, 50)]})
	same(horde.in_circle(Vector2.ZERO, 55), PackedInt64Array([row[0], row[3]]))
	same(horde.in_cone(Vector2.ZERO, Vector2.RIGHT, 300, 40), row.slice(0, 2))
	same(horde.along(Vector2.ZERO, Vector2(300, 0)), row.slice(0, 2))
	same(horde.along(Vector2.ZERO, Vector2(300, 0), 1, 0, true), row.slice(0, 3))
	same(horde.along(Vector2.ZERO, Vector2(300, 0), 1, 1), row.slice(0, 1))
	same([horde.nearest(Vector2(155, 0)), horde.nearest(Vector2(0, -99), 9)], [row[2], 0])
	same(
		[horde.is_clear(Vector2.ZERO, Vector2(99, 0)), horde.is_clear(Vector2.ZERO, Vector2(199, 0))],
		[true, false],
	)
	same(horde.get_enemies(), row)


func test_effects_move_and_mark_enemies():
	var horde = _chase()[0]
	var all = horde.spawn_many(
		"grunt", [Vector2(900, 0), Vector2(0, 900), Vector2(-900, 0), Vector2(0, -900), Vector2(900, 900)]
	)
	horde.slow(all[0], 0.5, 9)
	horde.stun([all[1], all[3], all[4]], 9)
	horde.frighten(all[2], 9)
	horde.knock(all[3], Vector2(400, 0))
	horde.blast(Vector2(900, 890), 50, 400)
	await frames(40)
	near(horde.velocity_of(all[0]), Vector2(-60, 0), 1)
	near(horde.facing_of(all[0]), Vector2.LEFT, 0.01)
	near(horde.position_of(all[1]), Vector2(0, 900), 0.01)
	near(horde.velocity_of(all[2]), Vector2(-120, 0), 1)
	near(horde.position_of(all[3]), Vector2(50, -900), 5)
	check(horde.position_of(all[4]).y > 920)


func test_a_horde_can_have_behaviours_of_its_own():
	var horde = make(Drifters, {world_text = GRUNT + "steer = 'drift'"})
	var enemy = horde.spawn("grunt", Vector2.ZERO)
	await frames(20)
	near(horde.velocity_of(enemy), Vector2(0, 120), 0.1)


func test_no_name_in_the_addon_can_be_hidden_by_a_class_of_the_game():
	var unprefixed = RegEx.create_from_string(
		r"(?m)^(const|class|class_name|enum) (?!Beset)[A-Z][a-z]\w*"
	)
	for folder in DirAccess.get_directories_at("res://addons/beset"):
		for file in DirAccess.get_files_at("res://addons/beset/" + folder):
			if file.ends_with(".gd"):
				var text = FileAccess.get_file_as_string("res://addons/beset/%s/%s" % [folder, file])
				check(unprefixed.search(text) == null, file)


func test_a_noise_draws_those_that_hear():
	var horde = _chase("senses = { hearing = 300 }")[0]
	var enemy = horde.spawn("grunt", Vector2(900, 0))
	horde.make_noise(Vector2(900, 200))
	await until(func(): return horde.position_of(enemy).y > 150, 3)


func test_the_hurt_die_once_even_in_a_chain_of_blasts():
	var horde = make(BesetHorde2D, {world_text = GRUNT})
	var row = horde.spawn_many(
		"grunt", [Vector2(0, 0), Vector2(20, 0), Vector2(40, 0), Vector2(200, 0)]
	)
	var deaths = record(horde.died)
	var removals = record(horde.removed)
	horde.died.connect(func(enemy): horde.hurt(horde.in_circle(horde.position_of(enemy), 15), 9))
	var wounds = record(horde.wounded)
	horde.hurt(row, 1.5)
	horde.hurt(row[3], -9)
	same([wounds.size(), wounds[0], horde.full_health_of(row[0])], [4, [row[0], 1.5], 2.0])
	same([horde.health_of(row[0]), horde.health_of(row[3])], [0.5, 2.0])
	horde.hurt(row[0], 0.5)
	same([deaths.size(), removals.size(), horde.get_enemy_count()], [3, 3, 1])
	horde.knock(row, Vector2.ONE)
	same(horde.health_of(horde.spawn("grunt", Vector2.ZERO)), 2.0)
	await frames(1)
	horde.hurt([row[0], 0, row[3]], 1)
	printed("is gone")
	same(horde.health_of(row[3]), 1.0)
	horde.hurt(horde, 1)
	printed("an enemy is an int, and not Object")
	same(horde.position_of(row[0]), Vector2.ZERO)
	printed("BesetWorld.read")


func test_it_follows_pause_and_time_scale():
	var horde = _chase()[0]
	await frames(3)
	for scale in [1.0, 0.25, 2.0, 0.0]:
		get_tree().paused = scale == 0
		Engine.time_scale = scale if scale else 1.0
		await frames(2)
		var start = horde.world.tick()
		await frames(39)
		near(horde.world.tick() - start, 40 * scale, 1 if scale == 0.25 else 0)


func test_a_target_follows_its_properties_and_leaves_when_freed():
	var made = _chase()
	var handle = made[1].get_handle()
	made[1].radius = 30
	made[1].active = false
	await frames(1)
	same(
		[made[0].world.get_target(handle).radius, made[0].world.get_target(handle).active], [30.0, false]
	)
	made[1].active = true
	made[1].touched.connect(func(_enemy): made[1].queue_free())
	made[0].spawn_many("grunt", [Vector2(60, 0), Vector2(-60, 0)])
	await frames(30)
	same(made[0].world.get_target(handle), {})
	printed("BesetWorld.get_target")


func test_a_target_joins_the_nearest_horde_of_its_own_sort():
	make(BesetHorde2D, {world_text = GRUNT})
	var room = make(Node)
	make(BesetHorde3D, {world_text = GRUNT}, room)
	var beside = make(BesetHorde2D, {world_text = GRUNT}, room)
	var target = make(BesetTarget2D, {}, make(Node2D, {}, room))
	same(target.get_horde(), beside)
	var chosen = make(BesetHorde2D, {world_text = GRUNT})
	target.horde = chosen
	same([beside._members.targets.size(), chosen._members.targets.size()], [0, 1])


func test_a_player_that_outlives_its_scene_is_hunted_in_the_next():
	var target = make(BesetTarget2D)
	var touches = record(target.touched)
	var level = Node2D.new()
	var horde = make(
		BesetHorde2D, {world_text = GRUNT + "[[wave]]\nenemy = 'grunt'\ndistance = 50"}, level
	)
	horde.owner = level
	var scene = PackedScene.new()
	scene.pack(level)
	level.free()
	for visit in [1, 2]:
		get_tree().change_scene_to_packed(scene)
		await until(func(): return touches.size() == visit, 2)
	get_tree().unload_current_scene()
	same(target.get_handle(), 0)


func test_a_horde_that_leaves_the_tree_goes_on_when_it_is_back():
	var made = _chase()
	var enemy = made[0].spawn("grunt", Vector2(90, 0))
	var touches = record(made[1].touched)
	remove_child(made[0])
	await frames(60)
	near(made[0].position_of(enemy), Vector2(90, 0), 0)
	add_child(made[0])
	await until(func(): return touches.size() > 0, 2)


func test_waves_keep_off_the_screen_unless_the_level_is_too_small():
	for reach in [5000, 100]:
		var room = "[[wall]]\nline = [[-R, -R], [R, -R], [R, R], [-R, R], [-R, -R]]".replace(
			"R", str(reach)
		)
		var made = _chase("[[wave]]\nenemy = 'grunt'\ncount = 4\n" + room)
		var camera = make(
			Camera2D, {zoom = get_viewport().get_visible_rect().size / Vector2(1600, 900)}, made[1]
		)
		var places = []
		made[0].spawned.connect(func(enemy): places.append(made[0].position_of(enemy)))
		await until(func(): return places.size() == 4, 2)
		for place in places:
			same(Rect2(-800, -450, 1600, 900).has_point(place), reach == 100)
			check(place.length() > 50)
		camera.free()


func test_a_wave_with_no_target_gives_a_warning():
	_chase("[[wave]]\nenemy = 'grunt'\ntarget = 'hero'")
	await frames(400)
	printed('an active target of the kind "hero"')


func test_faults_in_the_text_show_their_line_and_can_be_mended():
	var horde = make(BesetHorde2D, {name = "Horde", world_text = GRUNT + "sped = 1"})
	printed("Horde's world_text:6:1:")
	horde.world_text = GRUNT
	var enemy = horde.spawn("grunt", Vector2.ONE)
	horde.world_text = "format ="
	printed("Horde's world_text:1:")
	check(horde.is_alive(enemy))
	same(horde.spawn("ghost", Vector2.ONE), 0)
	printed("ghost")
	make(BesetHorde2D)
	await frames(3)
	printed("has no world_file or world_text")


func test_a_world_file_is_imported_and_saving_it_changes_the_game():
	var file = load("res://watched.toml")
	var horde = make(BesetHorde2D, {world_file = file})
	var enemy = horde.spawn("bat", Vector2.ONE)
	var text = FileAccess.get_file_as_string(file.resource_path)
	for speed in [77, 60]:
		FileAccess.open(file.resource_path, FileAccess.WRITE).store_string(text.replace("60", str(speed)))
		await horde.reloaded
		near(horde.world.get_kind("bat").speed, speed, 0)
	check(horde.is_alive(enemy))


func test_restoring_goes_on_to_the_same_bits():
	var made = _chase("steer = 'encircle'\n[[wave]]\nenemy = 'grunt'\ncount = 9\nevery = 0.3")
	make(
		CollisionShape2D, {shape = CircleShape2D.new()}, make(StaticBody2D, {position = Vector2(50, 0)})
	)
	await frames(30)
	var first = made[0].get_enemies()[0]
	made[0].hurt(first, 1)
	var saved = bytes_to_var(var_to_bytes(made[0].save()))
	await frames(40)
	var later = made[0].world.hash()
	made[0].hurt(first, 1)
	same(made[0].restore(saved), OK)
	same(made[0].health_of(first), 1.0)
	await frames(40)
	same(made[0].world.hash(), later)
	same(made[0].restore({format = 1, world = PackedByteArray()}), ERR_INVALID_DATA)
	printed("not what save() gives")


func test_a_stored_save_opens_in_a_scene_that_has_changed():
	var horde = make(BesetHorde2D, {name = "Horde", world_text = GRUNT + "[enemy.boss]"})
	var restores = record(horde.restored)
	var player = make(BesetTarget2D, {name = "Player"})
	var joiner = make(BesetTarget2D, {name = "Joiner", position = Vector2(900, 0)})
	make(
		CollisionShape2D,
		{shape = CircleShape2D.new()},
		make(StaticBody2D, {name = "Rock", position = Vector2(0, 70)}),
	)
	# It was saved with Rock at (50, 0), a Gate, and a target named Quitter.
	same(horde.restore(bytes_to_var(source_bytes("tests/samples/godot_horde_1.save"))), OK)
	same([horde.world.kind_count(), restores.size()], [2, 1])
	same(Array(horde.get_enemies()).map(horde.health_of), [0.5, 2.0])
	same(
		Array(horde.world.list_walls()).map(func(wall): return horde.world.get_wall(wall).points[0]),
		[Vector3(0, 70, 0)],
	)
	same(horde._members.targets.values(), [player, joiner])
	var touches = record(player.touched)
	await until(func(): return touches.size() == 2, 3)
