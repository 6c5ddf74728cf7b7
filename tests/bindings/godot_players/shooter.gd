# Plays the shooter through its input actions: wins, restarts, stands still until it loses, and
# restarts again. It reads the game's state, and never writes to it.
extends Node

const STOREY_HEIGHT = 4.0
const LEVEL_LAYER = 1
const GROUND_NAVIGATION_LAYER = 1
# In metres. A navigation mesh cuts the corner at each end of a stair.
const MOST_FOOT_GAP = 0.15
const LEAST_SHARE_ON_FLOOR = 0.98
const LOWEST_PITCH = -0.25
const WANTED = [
	"player on storey 0", "player on storey 1", "player on storey 2",
	"enemy on storey 0", "enemy on storey 1", "enemy on storey 2",
	"drop", "climb", "gun kill", "grenade kill", "blow", "warning", "shot landed",
	"brute charging", "phase shown", "swarm drawn",
]

var game
var horde
var player
var camera
var seen = {}
var faults = []
var frame = 0
var feet = 0
var feet_on_floor = 0
var shots_folder = OS.get_environment("SHOTS")


func _ready():
	process_mode = PROCESS_MODE_ALWAYS
	RenderingServer.render_loop_enabled = false
	await _frames(2)
	_join()
	await _try_the_controls()
	await _win()
	await _restart()
	await _lose()
	await _restart()
	for wanted in WANTED:
		_check(wanted in seen, "never saw: " + wanted)
	var on_floor = "%d of %d feet on the floor" % [feet_on_floor, feet]
	_check(feet_on_floor > LEAST_SHARE_ON_FLOOR * feet, "only " + on_floor)
	if faults.is_empty():
		print("played: shooter, won and lost in %d frames, %s, %s" % [frame, on_floor, seen])
	get_tree().quit(1 if faults else 0)


func _join():
	game = get_tree().current_scene
	horde = game.get_node("Horde")
	player = game.get_node("Player")
	camera = get_viewport().get_camera_3d()
	horde.stepped.connect(_watch)
	horde.link_ended.connect(_on_link_ended)
	horde.phase_changed.connect(_on_phase_changed)
	horde.died.connect(_on_died)
	player.target.struck.connect(func(_enemy, _damage): _see("blow"))
	game.get_node("EnemyEffects").child_entered_tree.connect(_on_effect_added)


func _try_the_controls():
	_picture("start")
	var yaw = camera.global_rotation.y
	var motion = InputEventMouseMotion.new()
	motion.screen_relative = Vector2(100, 0)
	Input.parse_input_event(motion)
	await _tap("jump")
	await _frames(10)
	_check(camera.global_rotation.y < yaw - 0.1, "the mouse did not turn the camera")
	_check(player.position.y > 0.5, "the player did not jump")

	await _frames(120)
	await _tap("pause")
	var before = horde.world.read(["positions"])["positions"]
	await _frames(10)
	_picture("paused")
	_check(_menu_title() == "Paused", "no pause screen")
	_check(before and before == horde.world.read(["positions"])["positions"], "the horde ran on")
	await _tap("pause")
	_check(not get_tree().paused, "the game did not resume")


func _win():
	var beacons = get_tree().get_nodes_in_group("beacons")
	_check(not _is_gate_open(), "the horde does not see the shut gate")
	for beacon in beacons:
		var stand = beacon.global_position + Vector3(1.6, 0, 0)
		await _fight(stand, func(): return beacon.progress > 0.7)
		_picture(beacon.name)
		await _fight(stand, func(): return beacon.progress == 1.0)
	_check(_is_gate_open(), "the horde does not see the open gate")
	_check(_menu_title() == "The beacons are lit", "the player did not win")
	_picture("won")


func _lose():
	await _until(func(): return get_tree().paused, 180)
	_check(_menu_title() == "Overrun" and player.health == 0, "the player did not lose")
	_picture("lost")


func _restart():
	var old = game.get_instance_id()
	await _tap("ui_accept")
	await _frames(3)
	_check(not is_instance_id_valid(old), "the game did not restart")
	_join()
	_check(player.health == 100 and horde.get_enemy_count() == 0, "the new game is not fresh")
	_check(not get_tree().paused, "the new game is paused")


func _fight(stand, is_done):
	await _until(func(): return get_tree().paused or is_done.call(), 60, _act.bind(stand))
	for action in InputMap.get_actions():
		Input.action_release(action)


func _act(stand):
	var map = player.get_world_3d().navigation_map
	var path = NavigationServer3D.map_get_path(
		map, player.position, stand, true, GROUND_NAVIGATION_LAYER
	)
	var way = Vector3.ZERO
	for corner in path:
		if corner.distance_to(player.position) > 0.7:
			way = (corner - player.position).slide(Vector3.UP).normalized()
			break
	var stick = way.rotated(Vector3.UP, -camera.global_rotation.y)
	_push("move_left", "move_right", stick.x)
	_push("move_forward", "move_back", stick.z)

	var enemy = horde.nearest(player.position + Vector3.UP * 1.5, 25)
	if enemy == 0:
		Input.action_release("fire")
		return
	var aim = camera.to_local(horde.position_of(enemy) + Vector3.UP * 0.8).normalized()
	_push("look_left", "look_right", 8 * atan2(aim.x, -aim.z))
	# The muzzle's blast hits those at its feet, so it need not look down at them.
	_push("look_up", "look_down", -8 * maxf(aim.y, LOWEST_PITCH - camera.global_rotation.x))
	Input.action_press("fire")
	if frame % 30 == 0:
		Input.action_press("throw")
	else:
		Input.action_release("throw")


func _push(negative, positive, strength):
	Input.action_release(positive if strength < 0 else negative)
	Input.action_press(negative if strength < 0 else positive, minf(absf(strength), 1))


func _tap(action):
	for pressed in [true, false]:
		var event = InputEventAction.new()
		event.action = action
		event.pressed = pressed
		Input.parse_input_event(event)
		await _frames(2)


func _watch():
	if frame % 30 != 0:
		return
	if player.is_on_floor():
		_see_storey("player", player.position)
	var read = horde.world.read(["positions", "flags"])
	for index in read["flags"].size():
		if read["flags"][index] & BesetWorld.FLAG_ON_LINK == 0:
			_see_storey("enemy", read["positions"][index])
			_check_feet(read["positions"][index])
	for brute in horde.get_node("Brutes").get_children():
		if brute.get_node("AnimationPlayer").current_animation == "charge":
			_see("brute charging")
	if horde.get_node("Ghouls").multimesh.visible_instance_count >= 100:
		_see("swarm drawn")


func _see_storey(who, at):
	var storey = roundi(at.y / STOREY_HEIGHT)
	if absf(at.y - storey * STOREY_HEIGHT) < MOST_FOOT_GAP:
		_see("%s on storey %d" % [who, storey])


func _check_feet(at):
	var gap = Vector3.UP * MOST_FOOT_GAP
	var ray = PhysicsRayQueryParameters3D.create(at + gap, at - gap, LEVEL_LAYER)
	feet += 1
	if player.get_world_3d().direct_space_state.intersect_ray(ray):
		feet_on_floor += 1


func _on_link_ended(_enemy, link):
	_see("drop" if link.end_position.y < link.start_position.y else "climb")


func _on_died(_enemy):
	var is_blast = game.get_children().any(
		func(node): return node is Grenade and node.get_node("Fuse").is_stopped()
	)
	_see("grenade kill" if is_blast else "gun kill")


func _on_phase_changed(phase):
	if phase == BesetWorld.PHASE_PEAK:
		await _frames(2)
		if game.get_node("Hud/%Phase").text.ends_with("PEAK"):
			_see("phase shown")


func _on_effect_added(effect):
	if effect is Beam:
		_see("warning")
	elif effect is Spit:
		effect.body_entered.connect(func(body): if body == player: _see("shot landed"))


func _is_gate_open():
	return horde.is_clear(Vector3(7.5, 8.5, -24), Vector3(9.5, 8.5, -24))


func _menu_title():
	var title = game.get_node("Hud/%Title")
	return title.text if title.is_visible_in_tree() else ""


func _see(what):
	seen[what] = seen.get(what, 0) + 1


func _check(holds, fault):
	if not holds:
		faults.append(fault)
		push_error("frame %d: %s" % [frame, fault])


func _until(is_done, seconds, each_frame = func(): pass):
	for _frame in seconds * 60:
		if is_done.call():
			return
		each_frame.call()
		await _frames(1)
	_check(false, "gave up after %d s, at %s" % [seconds, player.position])


func _frames(count):
	for _frame in count:
		await get_tree().process_frame
		frame += 1


# It draws with no folder too, so that every shader is compiled.
func _picture(title):
	RenderingServer.force_draw()
	if shots_folder:
		get_viewport().get_texture().get_image().save_png(
			shots_folder.path_join("shooter-%s.png" % title)
		)
