# Plays Last Lantern through its input actions: wins a round, restarts, and loses by standing still.
# Its one cheat is to refill its health in the first round, so that a win does not hang on balance.
extends Node

const WANTED = [
	"a kill",
	"an upgrade",
	"a pause",
	"a shot",
	"a charge",
	"a bat over water",
	"200 enemies",
	"an enemy through a broken wall",
	"a guard through the gate",
	"the king's scene",
	"a win",
	"a restart",
	"a loss",
]
const STEPS_A_ROUND = 60 * 240
const STEPS_A_PICTURE = 60 * 20
const CRACKED_WALL = Vector2i(18, 11)
const GATE_Y = 736
# In cells: through the cracked wall, round the cloister, over the bridge and back to the square.
const TOUR = [
	Vector2i(20, 11),
	Vector2i(16, 12),
	Vector2i(8, 11),
	Vector2i(8, 18),
	Vector2i(16, 18),
	Vector2i(29, 23),
	Vector2i(45, 17),
	Vector2i(29, 15),
]
const SQUARE = [Vector2i(34, 15), Vector2i(31, 20), Vector2i(26, 19), Vector2i(27, 15)]

var game
var horde
var player
var menu
var walls
var water
var paths = AStarGrid2D.new()
var seen = {}
var faults = {}
var steps = 0
var stop = 0
var wounds = 0.0
var shots = OS.get_environment("SHOTS")


func _ready():
	process_mode = PROCESS_MODE_ALWAYS
	seed(1)
	RenderingServer.render_loop_enabled = false
	await _frames(2)
	_find_nodes()
	await _check_pause()
	await _play_round(true)
	_note("a win", _title() == "The night is over")
	var score = "%d kills in %d s, for %d damage" % [game.get_node("Hud").kills, steps / 60.0, wounds]
	await _picture("won")
	var first_game = game.get_instance_id()
	await _tap("ui_accept")
	_find_nodes()
	var is_new = game.get_instance_id() != first_game and player.level == 1
	_note("a restart", is_new and _is_solid(walls, CRACKED_WALL) and not get_tree().paused)
	await _play_round(false)
	_note("a loss", _title() == "Your lantern is out" and player.health <= 0)
	await _picture("lost")
	var missing = WANTED.filter(func(what): return what not in seen)
	if missing or faults:
		push_error("missing: %s; faults: %s" % [missing, faults.keys()])
	else:
		print("played: %s; saw %s" % [score, ", ".join(WANTED)])
	get_tree().quit(1 if missing or faults else 0)


func _find_nodes():
	game = get_tree().current_scene
	horde = game.get_node("%Horde")
	player = game.get_node("%Player")
	menu = game.get_node("%Menu")
	walls = game.get_node("Graveyard/Walls")
	water = game.get_node("Graveyard/Water")
	steps = 0
	horde.stepped.connect(func(): steps += 1)
	horde.died.connect(func(_enemy): _note("a kill"))
	horde.state_changed.connect(func(_enemy, state, _previous): _note("a charge", state == "charge"))
	game.child_entered_tree.connect(func(node): _note("a shot", node is Area2D))
	_map_paths()


func _map_paths():
	paths.region = walls.get_used_rect()
	paths.diagonal_mode = AStarGrid2D.DIAGONAL_MODE_ONLY_IF_NO_OBSTACLES
	paths.update()
	for cell in walls.get_used_cells() + water.get_used_cells():
		paths.set_point_solid(cell, _is_solid(walls, cell) or _is_solid(water, cell))


func _play_round(to_win):
	var next_picture = 0
	while steps < STEPS_A_ROUND:
		await _frames(6)
		if menu.visible:
			_walk(Vector2.ZERO)
			await _frames(30)
			if not _title().begins_with("Level"):
				return
			await _take_upgrade()
			continue
		_watch_enemies()
		if to_win:
			wounds += player.FULL_HEALTH - player.health
			player.health = player.FULL_HEALTH
			_act()
			if steps >= next_picture:
				next_picture += STEPS_A_PICTURE
				await _picture("%03d" % (steps / 60.0))


func _act():
	var at = player.position
	var route = TOUR if stop < TOUR.size() else SQUARE
	var goal = route[stop % route.size()]
	if walls.local_to_map(at) == goal:
		stop += 1
	var is_at_crack = stop == 1 and _is_solid(walls, CRACKED_WALL)
	var is_crowded = stop > 1 and horde.in_circle(at, 90).size() > 4
	_hold("bell", float(is_at_crack or is_crowded))
	if stop == 1:
		_map_paths()
	var path = paths.get_id_path(_open_cell_near(at), goal)
	var next = walls.map_to_local(path[mini(1, path.size() - 1)]) if path else at
	# It waits inside the broken wall for an enemy to follow it.
	var waits = is_at_crack or stop == 2 and "an enemy through a broken wall" not in seen
	var king = game.get_node_or_null("Actors/King")
	if king and king.position.y > GATE_Y + 100 and horde.is_clear(at, king.position):
		_note("the king's scene", king.position.distance_to(horde.position_of(king.enemy)) < 20)
		next = king.position
	_walk(Vector2.ZERO if waits else at.direction_to(next))


func _open_cell_near(at):
	for offset in [Vector2.ZERO, Vector2.UP, Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT]:
		var cell = walls.local_to_map(at + offset * 48)
		if not paths.is_point_solid(cell):
			return cell
	return walls.local_to_map(at)


func _watch_enemies():
	var read = horde.world.read(["positions", "kinds"])
	var names = range(horde.world.kind_count()).map(func(kind): return horde.world.get_kind(kind).name)
	var is_gate_shut = not game.get_node("Graveyard/Gate/Shape").disabled
	_note("200 enemies", read.kinds.size() >= 200)
	for index in read.kinds.size():
		var kind = names[read.kinds[index]]
		var at = Vector2(read.positions[index].x, read.positions[index].y)
		var cell = walls.local_to_map(at)
		if _covers(walls, 0, cell, at):
			faults["a %s in the wall at %s" % [kind, cell]] = true
		elif cell.x == CRACKED_WALL.x and absi(cell.y - CRACKED_WALL.y) <= 1:
			_note("an enemy through a broken wall")
		if _covers(water, 1, cell, at):
			if kind == "bat":
				_note("a bat over water")
			else:
				faults["a %s in the water at %s" % [kind, cell]] = true
		if kind == "guard" and at.y > GATE_Y:
			if is_gate_shut:
				faults["a guard through the shut gate"] = true
			else:
				_note("a guard through the gate")


func _is_solid(layer, cell):
	var tile = layer.get_cell_tile_data(cell)
	return tile != null and [0, 1].any(tile.get_collision_polygons_count)


func _covers(layer, physics_layer, cell, at):
	var tile = layer.get_cell_tile_data(cell)
	for index in tile.get_collision_polygons_count(physics_layer) if tile else 0:
		var corners = tile.get_collision_polygon_points(physics_layer, index)
		if Geometry2D.is_point_in_polygon(at - layer.map_to_local(cell), corners):
			return true
	return false


func _check_pause():
	await _frames(30)
	await _tap("pause")
	var paused_at = horde.world.read(["positions"])
	await _frames(30)
	var stood_still = _title() == "Paused" and horde.world.read(["positions"]) == paused_at
	await _picture("paused")
	await _tap("pause")
	_note("a pause", stood_still and horde.world.read(["positions"]) != paused_at)


func _take_upgrade():
	if "an upgrade" not in seen:
		await _picture("upgrade")
	var before = _ranks()
	# It takes the first weapon that fires by itself.
	for button in menu.get_node("%Choices").get_children().slice(0, -1):
		if ["Sickle", "Beam", "Frost"].any(button.text.begins_with):
			break
		await _tap("ui_down")
	await _tap("ui_accept")
	_note("an upgrade", _ranks() == before + 1)


func _ranks():
	return get_tree().get_nodes_in_group("upgrades").reduce(func(sum, each): return sum + each.rank, 0)


func _title():
	return menu.get_node("%Title").text if menu.visible else ""


func _note(what, happened = true):
	if happened:
		seen[what] = true


func _walk(way):
	_hold("move_left", -way.x)
	_hold("move_right", way.x)
	_hold("move_up", -way.y)
	_hold("move_down", way.y)


func _hold(action, strength):
	var event = InputEventAction.new()
	event.action = action
	event.pressed = strength > 0
	event.strength = maxf(strength, 0)
	Input.parse_input_event(event)


func _tap(action):
	for strength in [1, 0]:
		_hold(action, strength)
		await _frames(3)


func _frames(count):
	for _frame in count:
		await get_tree().process_frame


# It draws even with nowhere to save, so that a fault in a shader shows.
func _picture(title):
	RenderingServer.render_loop_enabled = true
	await RenderingServer.frame_post_draw
	RenderingServer.render_loop_enabled = false
	if shots:
		get_viewport().get_texture().get_image().save_png(shots.path_join("survivors-%s.png" % title))
