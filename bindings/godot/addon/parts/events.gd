@tool
extends RefCounted
## Turns a step's events into signals.

const BesetLevel := preload("../level/level.gd")

const ENDS_OF_ATTACKS: Array[int] = [
	BesetWorld.EVENT_STRIKE, BesetWorld.EVENT_MISS, BesetWorld.EVENT_INTERRUPT
]

var _horde: BesetHorde
var _level: BesetLevel
var _just_removed: Dictionary[int, bool]
var _has_spawned := false
var _winding_up: Dictionary[int, bool] = {}
var _state_names: Dictionary[Vector2i, StringName] = {}


func _init(horde: BesetHorde, level: BesetLevel, just_removed: Dictionary[int, bool]) -> void:
	_horde = horde
	_level = level
	_just_removed = just_removed
	horde.removed.connect(_end_attack)


## Warns if no wave has come, though one was due a few seconds before this.
func warn_of_late_waves(seconds: float) -> void:
	var due := _horde.world.get_waves().filter(
		func(wave: Dictionary) -> bool: return wave["start"] < seconds / 2 and wave["count"] > 0
	)
	if due and not _has_spawned and _horde.get_enemy_count() == 0:
		push_warning(
			'%s: no wave has come. One needs an active target of the kind "%s", and room round it'
			% [_horde.name, due[0]["target"]]
		)


func end_attacks() -> void:
	for enemy: int in _winding_up.keys():
		_end_attack(enemy)


func send() -> void:
	var events := _horde.world.events()
	var types: PackedInt32Array = events["type"]
	var enemies: PackedInt64Array = events["enemy"]
	var targets: PackedInt64Array = events["target"]
	_state_names.clear()
	for index in types.size():
		var enemy := enemies[index]
		var target: Node = _horde._members.targets.get(targets[index])
		if types[index] == BesetWorld.EVENT_PHASE:
			_horde.phase_changed.emit(events["phase"][index])
		elif types[index] == BesetWorld.EVENT_EXIT:
			_just_removed[enemy] = true
			_horde.removed.emit(enemy)
		elif types[index] == BesetWorld.EVENT_LEAVE and target:
			target.emit_signal(&"left", enemy)
		# The handler of an earlier signal may have killed it.
		elif _horde.world.is_alive(enemy):
			_send_of_the_living(events, index, enemy, target)
		if types[index] in ENDS_OF_ATTACKS:
			_end_attack(enemy)


func _send_of_the_living(events: Dictionary, index: int, enemy: int, target: Node) -> void:
	match events["type"][index]:
		BesetWorld.EVENT_SPAWN:
			_has_spawned = true
			_horde.spawned.emit(enemy)
		BesetWorld.EVENT_TOUCH:
			_tell_both(&"touched", enemy, target, [])
		BesetWorld.EVENT_STATE when _horde.state_changed.has_connections():
			var kind: int = _horde._read("kinds", enemy, 0)
			var state := _state_name(kind, events["state"][index])
			_horde.state_changed.emit(enemy, state, _state_name(kind, events["previous_state"][index]))
		BesetWorld.EVENT_WIND_UP:
			_winding_up[enemy] = true
			if _horde.has_connections(&"wound_up"):
				var seconds := _wind_up(enemy, events["state"][index])
				_horde.emit_signal(&"wound_up", enemy, _aim(events, index), seconds)
		BesetWorld.EVENT_STRIKE:
			_send_strike(events, index, enemy, target)
		BesetWorld.EVENT_MISS:
			_horde.emit_signal(&"missed", enemy, _aim(events, index))
		BesetWorld.EVENT_INTERRUPT:
			_horde.interrupted.emit(enemy)
		BesetWorld.EVENT_NOTICE:
			_horde.noticed.emit(enemy, target)
		BesetWorld.EVENT_LINK_START:
			_horde.link_started.emit(enemy, _level.node_of_link(events["link"][index]))
		BesetWorld.EVENT_LINK_END:
			_horde.link_ended.emit(enemy, _level.node_of_link(events["link"][index]))


func _send_strike(events: Dictionary, index: int, enemy: int, target: Node) -> void:
	var speed: float = events["shot_speed"][index]
	var damage: float = events["damage"][index]
	var prey: int = events["prey"][index]
	if speed > 0:
		_horde.emit_signal(&"shot", enemy, _aim(events, index), speed, damage)
	elif prey == 0:
		_tell_both(&"struck", enemy, target, [damage])
	elif _horde.world.is_alive(prey):
		_horde.struck_prey.emit(enemy, prey, damage)


func _end_attack(enemy: int) -> void:
	if _winding_up.erase(enemy):
		_horde.attack_ended.emit(enemy)


func _wind_up(enemy: int, state: Variant) -> float:
	var kind: int = _horde._read("kinds", enemy, 0)
	var has_state: bool = state < _horde.world.state_count(kind)
	var attack := _horde.world.get_attack(kind, state if has_state else BesetWorld.WHOLE_KIND)
	if attack["mode"] == BesetWorld.ATTACK_OF_KIND:
		attack = _horde.world.get_attack(kind, BesetWorld.WHOLE_KIND)
	return attack["wind_up"]


func _tell_both(what: StringName, enemy: int, target: Node, rest: Array) -> void:
	if target:
		target.emit_signal.callv([what, enemy] + rest)
	if _horde.world.is_alive(enemy):
		_horde.emit_signal.callv([what, enemy, target if is_instance_valid(target) else null] + rest)


func _aim(events: Dictionary, index: int) -> Variant:
	var aim: Vector3 = events["aim"][index]
	if _horde is BesetHorde2D:
		return Vector2(aim.x, aim.y)
	return aim


func _state_name(kind: int, number: Variant) -> StringName:
	var state: int = number
	var key := Vector2i(kind, state)
	if key not in _state_names:
		# Its kind may have been changed since.
		var exists := state < _horde.world.state_count(kind)
		_state_names[key] = _horde.world.get_state(kind, state)["name"] if exists else &""
	return _state_names[key]
