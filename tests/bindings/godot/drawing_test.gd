@tool
# The renderers, the scene pool and the debug shapes.
extends "suite.gd"

const ROSTER = """format = 1
	[enemy.grunt]
	radius = 8
	speed = 60
	attack = { wind_up = 0.5 }
	[enemy.boss]
	radius = 20
	speed = 60
	"""


class Follower:
	extends Node2D

	var enemy
	var horde
	var health

	func _process(_delta):
		health = horde.health_of(enemy)


func _horde(type = BesetHorde2D):
	var horde = make(type, {world_text = ROSTER})
	make(BesetTarget2D if type == BesetHorde2D else BesetTarget3D, {}, horde)
	return horde


# As the transform's rows, the colour and the custom data.
func _instance(renderer, index):
	var each = 16 if renderer is BesetRenderer2D else 20
	var floats = renderer.multimesh.buffer.slice(index * each, (index + 1) * each)
	return floats.to_byte_array().to_vector4_array()


func _scene_of(node):
	var scene = PackedScene.new()
	scene.pack(node)
	node.free()
	return scene


func test_a_2d_renderer_draws_its_kind_upright_with_the_lowest_in_front():
	var horde = _horde()
	var renderer = make(
		BesetRenderer2D,
		{kind = "grunt", size = Vector2(10, 20), offset = Vector2(0, -6), position = Vector2(50, 50)},
	)
	var grunts = horde.spawn_many("grunt", [Vector2(300, 40), Vector2(-300, -40)])
	horde.spawn("boss", Vector2(0, 300))
	await frames(9)
	same(renderer.global_transform, Transform2D.IDENTITY)
	same([renderer.multimesh.visible_instance_count, renderer.get_enemies()[1]], [2, grunts[0]])
	var at = horde.position_of(grunts[0])
	near(_instance(renderer, 1)[0], Vector4(-10, 0, 0, at.x), 0.001)
	near(_instance(renderer, 1)[1], Vector4(0, 20, 0, at.y - 6), 0.001)
	renderer.turning = BesetInstances.TURN_ROTATE
	await frames(1)
	near(
		Vector2(_instance(renderer, 0)[0].x, _instance(renderer, 0)[1].x),
		horde.facing_of(grunts[0]) * 10,
		0.01,
	)
	horde.spawn_many("grunt", range(200).map(func(index): return Vector2(20 * index, 900)))
	await frames(1)
	same(renderer.multimesh.visible_instance_count, 202)


func test_an_atlas_texture_shows_only_its_region():
	_horde()
	var part = AtlasTexture.new()
	part.atlas = ImageTexture.create_from_image(Image.create(64, 32, false, Image.FORMAT_RGBA8))
	part.region = Rect2(16, 16, 32, 16)
	var renderer = make(BesetRenderer2D, {kind = "grunt", texture = part, frames = 2})
	await frames(1)
	var corners = renderer.multimesh.mesh.surface_get_arrays(0)[Mesh.ARRAY_TEX_UV]
	same([corners[0], corners[2]], [Vector2(0.25, 0.5), Vector2(0.75, 1)])
	same(renderer.material.get_shader_parameter("strip"), Vector2(0.25, 0.5))


func test_a_3d_renderer_faces_minus_z_and_places_its_model():
	var horde = _horde(BesetHorde3D)
	var model = Transform3D(Basis.from_scale(Vector3(1, 2, 1)), Vector3(0, 3, 0))
	var renderer = make(
		BesetRenderer3D, {kind = "grunt", mesh = BoxMesh.new(), model_transform = model}
	)
	var grunt = horde.spawn("grunt", Vector3(300, 0, 0))
	await frames(9)
	var wanted = Transform3D(Basis.looking_at(Vector3.LEFT), horde.position_of(grunt)) * model
	for row in 3:
		var basis = wanted.basis
		near(
			_instance(renderer, 0)[row],
			Vector4(basis.x[row], basis.y[row], basis.z[row], wanted.origin[row]),
			0.001,
		)


func test_a_shader_gets_the_stride_the_speed_the_wind_up_and_the_flash():
	var horde = _horde()
	var renderer = make(BesetRenderer2D, {kind = "grunt", stride = 5})
	var grunt = horde.spawn("grunt", Vector2(120, 0))
	await frames(50)
	var before = _instance(renderer, 0)[3]
	await frames(9)
	near(fposmod(_instance(renderer, 0)[3].x - before.x, 1), 10 / 40.0, 0.01)
	near(before.y, 1, 0.01)
	await horde.wound_up
	await frames(14)
	near(_instance(renderer, 0)[3].w, 0.5, 0.07)
	await horde.struck
	await frames(1)
	check(_instance(renderer, 0)[3].w < -0.7)
	horde.tint(grunt, Color(3, 1, 1), 0.5)
	await frames(14)
	near(_instance(renderer, 0)[2], Vector4(2, 1, 1, 1), 0.1)


func test_enemies_are_drawn_smoothly_between_ticks():
	for setting in [
		[false, 60, 0.25],
		[true, 60, 0.25],
		[true, 20, 1.0],
		[true, 30, 0.5],
		[true, 20, 2.0],
		[true, 25, 0.7],
	]:
		get_tree().physics_interpolation = setting[0]
		Engine.physics_ticks_per_second = setting[1]
		Engine.time_scale = setting[2]
		var horde = _horde()
		var renderer = make(BesetRenderer2D, {kind = "grunt"}, horde)
		var grunt = horde.spawn("grunt", Vector2(900, 0))
		var places = []
		for _frame in 90:
			await get_tree().process_frame
			places.append(_instance(renderer, 0)[0].w if renderer.get_enemies() else 0.0)
		var moves = range(70, 89).map(func(index): return places[index] - places[index + 1])
		check(moves.all(func(move): return absf(move - setting[2]) < 0.02), "%s: %s" % [setting, moves])
		await renderer.get_tree().create_timer(0.01).timeout
		near(horde.drawn_position_of(grunt).x, _instance(renderer, 0)[0].w, 0.01)
		Engine.physics_ticks_per_second = 45
		await frames(2)
		same(horde.world.get_def().tick_rate, 45.0)
		horde.free()
	Engine.physics_ticks_per_second = 60


func test_a_kind_with_no_renderer_has_a_placeholder_and_a_wrong_kind_is_an_error():
	for type in [BesetHorde2D, BesetHorde3D]:
		var horde = _horde(type)
		var drawn = func(): return horde.get_children(true).slice(1).map(
			func(node): return String(node.kind)
		)
		await frames(1)
		same(drawn.call(), ["grunt", "boss"])
		var renderer = make(BesetRenderer2D if type == BesetHorde2D else BesetRenderer3D, {kind = "Boss"})
		await frames(1)
		same(drawn.call(), ["grunt"])
		renderer.kind = "bos"
		await frames(3)
		printed('There is no kind "bos". The horde has: grunt, boss.')
		horde.draws_placeholders = false
		await frames(1)
		same(drawn.call(), [])
		renderer.free()
		horde.free()


func test_a_pool_gives_each_of_a_kind_a_copy_and_uses_it_again():
	var horde = _horde()
	var renderer = make(BesetRenderer2D, {kind = "boss"})
	var pool = make(BesetScenePool, {kind = "boss", most = 2, scene = _scene_of(Follower.new())})
	var attached = record(pool.attached)
	var bosses = horde.spawn_many("boss", [Vector2(300, 0), Vector2(0, 300), Vector2(-300, 0)])
	await frames(9)
	var copy = pool.node_of(bosses[1])
	same([pool.get_child_count(), renderer.get_enemies()], [2, bosses.slice(2)])
	same([copy.enemy, pool.enemy_of(copy)], [bosses[1], bosses[1]])
	near(copy.global_position, horde.position_of(bosses[1]), 0.001)
	near(copy.global_rotation, -PI / 2, 0.01)
	pool.turning = BesetInstances.TURN_FLIP
	await frames(1)
	same([pool.node_of(bosses[0]).transform.x, copy.health], [Vector2.LEFT, 1.0])
	horde.remove(bosses[1])
	await frames(3)
	same([pool.get_child_count(), renderer.get_enemies().size(), attached.size()], [2, 0, 3])
	horde.remove(bosses[0])
	await frames(3)
	var spare = pool.attach(horde.spawn("grunt", Vector2(0, -300)))
	check(spare in attached.slice(0, 3).map(func(sent): return sent[1]))
	check(spare.is_processing())
	pool.free()
	await frames(1)
	same(renderer.get_enemies(), bosses.slice(2))


func test_a_pool_says_when_a_copy_is_freed_or_an_enemy_is_gone():
	var horde = _horde(BesetHorde3D)
	var pool = make(BesetScenePool, {scene = _scene_of(Node3D.new())})
	var boss = horde.spawn("boss", Vector3(0, 0, 300))
	var copy = pool.attach(boss)
	await frames(9)
	near(copy.global_position - copy.global_basis.z, horde.position_of(boss) + Vector3.FORWARD, 0.01)
	copy.free()
	await frames(3)
	printed("was freed")
	horde.remove(boss)
	same(pool.attach(boss), null)
	printed("is not alive")
	pool.scene = _scene_of(Node2D.new())
	same(pool.attach(horde.spawn("boss", Vector3.ONE)), null)
	printed("needs a scene whose root is a Node3D")


func test_each_sort_of_debug_shape_adds_lines():
	for type in [BesetHorde2D, BesetHorde3D]:
		var horde = _horde(type)
		horde.world.add_wall({points = [Vector2(100, -50), Vector2(120, 50)]})
		horde.spawn("grunt", Vector2(200, 0))
		var counts = [0]
		for flags in [1, 3, 7, 15]:
			horde.debug_draw = flags
			await frames(5)
			var mesh = horde.get_node("DebugShapes").mesh
			counts.append(mesh.surface_get_arrays(0)[Mesh.ARRAY_VERTEX].size())
			check(counts[-1] > counts[-2], str(counts))
		same(counts[1], 8)
		horde.debug_draw = 0
		await frames(1)
		check(not horde.has_node("DebugShapes"))
