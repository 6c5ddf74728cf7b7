@tool
@abstract
class_name BesetHorde
extends Node
## What [BesetHorde2D] and [BesetHorde3D] share.
##
## A horde runs a world file. It steps in each physics frame, after the game's own nodes have moved,
## and takes its level from the scene. Targets, renderers and scene pools join it by themselves.
## [br][br]
## An enemy is an [int], and 0 is none. A point is a [Vector2] or a [Vector3], as the horde is, in
## global coordinates. Where a method takes [param enemies], it takes one enemy or a list. It
## passes over any that are gone, with an error unless they went since the last step. For the rest
## of the API, use [member world].

@warning_ignore_start("unused_signal")

## A wave or [method spawn] has made an enemy.
signal spawned(enemy: int)
## [method hurt] has taken some of an enemy's health, perhaps the last.
signal wounded(enemy: int, damage: float)
## [method hurt] has taken the last of its health. It can still be read, and is then removed.
signal died(enemy: int)
## An enemy is gone: it has died, been removed, or left the world.
signal removed(enemy: int)
## An enemy has come up against a target. See also [signal BesetTarget2D.touched].
signal touched(enemy: int, target: Node)
## An enemy has entered one of its kind's states.
signal state_changed(enemy: int, state: StringName, previous: StringName)
## A blow has landed on a target.
signal struck(enemy: int, target: Node, damage: float)
## A blow has landed on another enemy, in a fight between sides.
signal struck_prey(enemy: int, prey: int, damage: float)
## A wind-up has ended with no attack, as when the enemy is stunned.
signal interrupted(enemy: int)
## A wind-up is over, for any reason: the attack was made or broken off, or the enemy is gone.
signal attack_ended(enemy: int)
## An enemy with senses has learnt of a target.
signal noticed(enemy: int, target: Node)
## An enemy has set off along a link. [param link] is its [NavigationLink3D], if it has one.
signal link_started(enemy: int, link: Node)
## An enemy is back on the ground.
signal link_ended(enemy: int, link: Node)
## The director has begun a phase, such as [constant BesetWorld.PHASE_PEAK].
signal phase_changed(phase: int)
## The horde has stepped, and all its other signals for that frame have been sent.
signal stepped
## A changed world file has been loaded.
signal reloaded
## [method restore] has replaced every enemy, with no [signal spawned] or [signal removed].
signal restored

# Each has the prefix, since in a type a game's own class named Level or Health would come first.
const BesetDebug := preload("../parts/debug.gd")
const BesetEvents := preload("../parts/events.gd")
const BesetFileWatcher := preload("../parts/file_watcher.gd")
const BesetHealth := preload("../parts/health.gd")
const BesetLevel := preload("../level/level.gd")
const BesetMembers := preload("../parts/members.gd")

## The group that every horde is in.
const GROUP := &"beset_hordes"
## The version of what [method save] gives.
const SAVE_FORMAT := 1
## The seconds after which a horde warns if its first wave has not come.
const PATIENCE := 5.0
## The tint of an enemy that is hurt, and how long that takes to fade.
const FLASH := Color(4, 4, 4)
const FLASH_SECONDS := 0.15

## The kinds of enemy, their waves and the director. In a game that was started from the editor,
## saving the file changes the running horde.
@export var world_file: BesetWorldFile:
	set(value):
		if world_file:
			world_file.changed.disconnect(_on_source_changed)
		world_file = value
		if world_file:
			world_file.changed.connect(_on_source_changed)
		_on_source_changed()
## The text of a world file, for a horde that has no [member world_file].
@export_multiline var world_text: String:
	set(value):
		world_text = value
		_on_source_changed()
## Whether the walls or the ground are taken from the scene. It is read when the horde starts.
@export var reads_level := true
## The node whose descendants are the level. By default, all in the horde's viewport.
@export var level: Node
## Whether a kind that has no renderer or scene pool is drawn as a plain shape.
@export var draws_placeholders := true
## What to draw over the game, to see why the horde moves as it does. Steering and routes are slow.
@export_flags("Level", "Bodies", "Steering", "Routes") var debug_draw := 0

## The whole API. It is made when it is first used, or when the horde is ready.
var world: BesetWorld:
	get:
		if _world == null:
			_start()
		return _world

var _members := BesetMembers.new()
var _world: BesetWorld
var _level: BesetLevel
var _events: BesetEvents
var _health := BesetHealth.new()
var _watcher := BesetFileWatcher.new()
var _debug := BesetDebug.new()
var _just_removed: Dictionary[int, bool] = {}
var _tick_rate := 60.0
var _physics_rate := 60
var _fraction := 0.0
var _frame_ticks := 1.0
var _age := 0.0


func _init() -> void:
	process_physics_priority = 100


func _notification(what: int) -> void:
	# A script that extends a horde may define _ready and the rest without calling super.
	if what == NOTIFICATION_ENTER_TREE:
		add_to_group(GROUP)
	elif Engine.is_editor_hint():
		return
	elif what == NOTIFICATION_READY:
		set_physics_process(true)
		set_process(true)
		_sync_level()
	elif what == NOTIFICATION_PHYSICS_PROCESS:
		_step(get_physics_process_delta_time())
	elif what == NOTIFICATION_PROCESS:
		_members.draw_unclaimed(self)
		_debug.draw(self)


func _get_configuration_warnings() -> PackedStringArray:
	if world_file == null and world_text.is_empty():
		return ["Give the horde a world file or world text, which says what its enemies are."]
	var trial := BesetWorld.new()
	trial.set_printing_errors(false)
	_load_into(trial)
	var error := trial.take_error()
	return PackedStringArray([error["message"]]) if error else _warnings_for(trial)


## Makes one enemy. It gives 0 if that fails.
func spawn(kind: StringName, at: Variant) -> int:
	var made := spawn_many(kind, [at])
	return made[0] if made else 0


## Makes an enemy at each of a list of points, or if there is no room for all, none.
func spawn_many(kind: StringName, points: Variant) -> PackedInt64Array:
	_sync_level()
	var made := world.spawn(kind, points)
	for enemy in made:
		if world.is_alive(enemy):
			spawned.emit(enemy)
	return made


## Takes enemies out of the world.
func remove(enemies: Variant) -> void:
	var listed := _living(enemies)
	if world.remove(listed) == OK:
		for enemy in listed:
			_just_removed[enemy] = true
		for enemy in listed:
			removed.emit(enemy)


## How many enemies there are.
func get_enemy_count() -> int:
	return world.enemy_count()


## Every enemy.
func get_enemies() -> PackedInt64Array:
	return world.read(["enemies"]).get("enemies", [])


## Whether an enemy is still in the world.
func is_alive(enemy: int) -> bool:
	return world.is_alive(enemy)


## The name of an enemy's kind.
func kind_of(enemy: int) -> StringName:
	var kind: int = _read("kinds", enemy, -1)
	return world.get_kind(kind)["name"] if kind >= 0 else &""


## The name of the state that an enemy is in.
func state_of(enemy: int) -> StringName:
	var kind: int = _read("kinds", enemy, -1)
	return world.get_state(kind, _read("states", enemy, 0))["name"] if kind >= 0 else &""


## The [code]health[/code] of an enemy's kind.
func full_health_of(enemy: int) -> float:
	var kind: int = _read("kinds", enemy, -1)
	return world.get_kind(kind)["health"] if kind >= 0 else 0.0


## An enemy's full health, less all that [method hurt] has taken.
func health_of(enemy: int) -> float:
	return maxf(full_health_of(enemy) - _health.wounds_of(enemy), 0.0)


## Takes health from enemies, which flash. Those with none left die: see [signal died]. A negative
## [param damage] heals.
func hurt(enemies: Variant, damage: float) -> void:
	var listed := _living(enemies)
	if damage > 0:
		_members.tinted.emit(listed, FLASH, FLASH_SECONDS)
	var dead := _health.wound(world, listed, damage)
	for enemy in dead:
		_just_removed[enemy] = true
	for enemy in listed:
		if damage > 0 and world.is_alive(enemy):
			wounded.emit(enemy, damage)
	for enemy in dead:
		if world.is_alive(enemy):
			died.emit(enemy)
		if world.is_alive(enemy):
			world.remove(enemy)
		removed.emit(enemy)


## Multiplies the colour that renderers give enemies. It fades over [param seconds], or with
## [constant @GDScript.INF], stays.
func tint(enemies: Variant, color: Color, seconds: float = FLASH_SECONDS) -> void:
	_members.tinted.emit(_living(enemies), color, seconds)


## Adds [param impulse], over each enemy's mass, to its velocity. It passes on through a crowd.
func knock(enemies: Variant, impulse: Variant) -> void:
	world.knock(_living(enemies), impulse)


## Knocks every enemy within [param radius] outwards, or with a negative [param impulse], inwards.
func blast(center: Variant, radius: float, impulse: float) -> void:
	world.blast({center = center, radius = radius, impulse = impulse})


## Enemies keep [param factor] of their speed for a time.
func slow(enemies: Variant, factor: float, seconds: float) -> void:
	world.slow(_living(enemies), factor, seconds)


## Enemies stand still for a time, and break off their attacks.
func stun(enemies: Variant, seconds: float) -> void:
	world.stun(_living(enemies), seconds)


## Enemies run from the point [param threat] for a time, or with none, from their targets.
func frighten(enemies: Variant, seconds: float, threat: Variant = null) -> void:
	world.frighten(_living(enemies), threat, seconds)


## Draws enemies that have hearing to a point.
func make_noise(at: Variant, loudness: float = 1.0) -> void:
	world.make_noise({position = at, loudness = loudness})


## The enemies that a circle or a ball touches, nearest first. Walls hide them from this and the
## other queries, unless [param through_walls] is true.
func in_circle(center: Variant, radius: float, through_walls: bool = false) -> PackedInt64Array:
	var circle := {center = center, radius = radius}
	return world.query_circles(circle, _query(0, through_walls))["enemy"]


## The enemies within [param length] of a point, and [param degrees] from side to side.
func in_cone(
	apex: Variant, direction: Variant, length: float, degrees: float, through_walls: bool = false
) -> PackedInt64Array:
	var cone := {apex = apex, direction = direction, length = length, angle = degrees}
	return world.query_cones(cone, _query(0, through_walls))["enemy"]


## The enemies that a shot of [param radius] would hit, in order. With [param most], only so many.
func along(
	from: Variant, to: Variant, radius: float = 0.0, most: int = 0, through_walls: bool = false
) -> PackedInt64Array:
	var sweep := {from = from, to = to, radius = radius}
	var hit: PackedInt64Array = world.query_sweeps(sweep, _query(most, through_walls))["enemy"]
	# A wall that stops the shot comes last.
	return hit.slice(0, -1) if hit and hit[-1] == 0 else hit


## The enemy that is nearest to a point, or 0 if there is none [param within] that distance.
func nearest(to: Variant, within: float = INF, through_walls: bool = false) -> int:
	var circle := {center = to, radius = within}
	var found: PackedInt64Array = world.query_circles(circle, _query(1, through_walls))["enemy"]
	return found[0] if found else 0


## Whether no wall is between two points.
func is_clear(from: Variant, to: Variant) -> bool:
	return world.query_sight({from = from, to = to}).has(1)


## When to draw enemies in this frame: 0 is the tick before the last, and 1 the last. It goes beyond
## those if ticks and physics frames are out of step.
func get_drawing_fraction() -> float:
	var is_in_step := is_equal_approx(_frame_ticks, roundf(_frame_ticks))
	if not is_inside_tree() or not is_physics_interpolated_and_enabled():
		return 1.0 if is_in_step else _fraction
	var ticks_to_go := (1 - Engine.get_physics_interpolation_fraction()) * _frame_ticks
	return (0.0 if is_in_step else _fraction) + minf(_frame_ticks, 1) - ticks_to_go


## The whole horde, for [method restore]. [method FileAccess.store_var] can write it to a file.
func save() -> Dictionary:
	_sync_level()
	return {
		"format": SAVE_FORMAT,
		"world": world.save(),
		"source": hash(_source()),
		"wounds": _health.save(),
		"targets": _members.save(self),
		"level": _level.save(self),
	}


## Goes back to what [method save] gave, in this run of the game or a later one. Targets and the
## level stay as the scene now has them, so restore those first. They are matched by their paths.
## If the world file has changed since, it is loaded again.
func restore(saved: Dictionary) -> Error:
	var bytes: Variant = saved.get("world")
	var is_whole: bool = (
		is_same(saved.get("format"), SAVE_FORMAT)
		and bytes is PackedByteArray
		and BesetHealth.is_saved(saved.get("wounds"))
		and BesetMembers.is_saved(saved.get("targets"))
		and BesetLevel.is_saved(saved.get("level"))
	)
	if not is_whole:
		push_error("%s: this is not what save() gives in format %d" % [name, SAVE_FORMAT])
		return ERR_INVALID_DATA
	_sync_level()
	var snapshot: PackedByteArray = bytes
	var error := world.restore(snapshot)
	if error == OK:
		_just_removed.clear()
		_events.end_attacks()
		_health.restore(saved["wounds"])
		_level.restore(self, saved["level"])
		_members.restore(self, saved["targets"])
		_on_world_changed()
		# An update to the game has changed its world file.
		if not is_same(saved.get("source"), hash(_source())) and len(_source()) > 0:
			_on_source_changed()
		restored.emit()
	return error


## Override this to give the game's own behaviours, as [method BesetWorld.create] takes them.
func _get_behaviours() -> Array[Dictionary]:
	return []


# What a world file leaves out.
@abstract func _defaults() -> Dictionary


# What a node is in the level, or null.
@abstract func _piece_for(node: Node) -> BesetLevel.BesetPiece


# A renderer that draws a plain shape.
@abstract func _placeholder(radius: float, color: Color) -> Node


# What looks wrong in a world that has loaded.
@abstract func _warnings_for(loaded: BesetWorld) -> PackedStringArray


func _source() -> Variant:
	return world_file.bytes if world_file else world_text.to_utf8_buffer()


func _source_name() -> String:
	return world_file.resource_path if world_file else "%s's world_text" % name


func _load_into(made: BesetWorld) -> void:
	var def := _defaults()
	def.merge({tick_rate = Engine.physics_ticks_per_second, behaviours = _get_behaviours()})
	var has_source := world_file != null or not world_text.is_empty()
	# After a fault it is empty, and runs once the text is mended.
	if not has_source or made.load(_source(), _source_name(), def) != OK:
		made.create(def)


func _start() -> void:
	_world = BesetWorld.new()
	_load_into(_world)
	_physics_rate = Engine.physics_ticks_per_second
	_level = BesetLevel.new(_world, _piece_for)
	_events = BesetEvents.new(self, _level, _just_removed)
	_on_world_changed()
	_sync_level()


func _on_source_changed() -> void:
	if Engine.is_editor_hint():
		update_configuration_warnings()
		if is_inside_tree():
			get_tree().call_group(BesetMembers.DRAWING_GROUP, &"update_configuration_warnings")
	elif _world and _world.reload(_source(), _source_name()) == OK:
		_on_world_changed()
		reloaded.emit()


func _on_world_changed() -> void:
	_tick_rate = _world.get_def()["tick_rate"]
	_members.changed.emit()


# Unless the world file has a rate of its own.
func _follow_physics_rate() -> void:
	if _tick_rate == _physics_rate:
		world.set_def({tick_rate = Engine.physics_ticks_per_second})
		_on_world_changed()
	_physics_rate = Engine.physics_ticks_per_second


func _sync_level() -> void:
	if world and reads_level and is_inside_tree():
		_level.take_in(get_tree(), level if is_instance_valid(level) else get_viewport())


func _step(seconds: float) -> void:
	if _age == 0 and world.kind_count() == 0 and not world_file and not world_text:
		push_error("%s has no world_file or world_text. To load a file, turn the Beset plugin on" % name)
	if _age < PATIENCE and _age + seconds >= PATIENCE:
		_events.warn_of_late_waves(PATIENCE)
	_age += seconds
	if Engine.physics_ticks_per_second != _physics_rate:
		_follow_physics_rate()
	_watcher.watch(world_file)
	_sync_level()
	_level.follow_changes()
	_members.stepping.emit(seconds)
	_just_removed.clear()
	_fraction = world.advance(seconds)
	_frame_ticks = seconds * _tick_rate
	_events.send()
	stepped.emit()


func _living(enemies: Variant) -> PackedInt64Array:
	var living: PackedInt64Array = []
	var is_list := enemies is Array or enemies is PackedInt64Array
	for enemy: Variant in enemies if is_list else [enemies]:
		if enemy is not int:
			push_error("%s: an enemy is an int, and not %s" % [name, type_string(typeof(enemy))])
			return []
		var handle: int = enemy
		if handle == 0 or handle in _just_removed:
			continue
		if world.is_alive(handle):
			living.append(handle)
		else:
			push_error("%s: enemy %d is gone. Ask is_alive() of one that you keep" % [name, handle])
	return living


func _read(column: String, enemy: int, fallback: Variant) -> Variant:
	return world.read([column], {only = enemy}).get(column, [fallback])[0]


# The "positions" and "orientations" at which they are drawn.
func _read_drawn(enemies: PackedInt64Array) -> Dictionary:
	var fraction := get_drawing_fraction()
	var known := clampf(fraction, 0, 1)
	var columns := ["positions", "orientations", "velocities"]
	var seen := world.read(columns, {only = enemies, fraction = known})
	var positions: PackedVector3Array = seen.get_or_add(
		"positions", PackedVector3Array([Vector3.ZERO])
	)
	for index in enemies.size() if "velocities" in seen else 0:
		positions[index] += seen["velocities"][index] * (fraction - known) / _tick_rate
	return seen


func _query(most: int, through_walls: bool) -> Dictionary:
	_sync_level()
	return {most = most, wall_layers = 0 if through_walls else BesetWorld.ALL_LAYERS}
