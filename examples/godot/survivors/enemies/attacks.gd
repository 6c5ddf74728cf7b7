extends Node2D
## The game's part in attacks. The horde says when they happen, and this shows a warning, makes the
## arrows, and lets a boar break a wall.

const ARROW := preload("arrow.tscn")
const WARNING := Color(1.0, 0.25, 0.2)

# The width of the lane that is drawn from each enemy that is taking aim.
var _lanes: Dictionary[int, float] = {}

@onready var _horde: BesetHorde2D = %Horde
@onready var _player: Player = %Player
@onready var _graveyard: Graveyard = %Graveyard


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	for enemy in _lanes:
		var from := _horde.drawn_position_of(enemy)
		var along := from.direction_to(_player.position) * 560
		var across := along.orthogonal().limit_length(_lanes[enemy] / 2)
		var near := Color(WARNING, 0.7)
		var far := Color(WARNING, 0.0)
		draw_polygon(
			[from - across, from + across, from + along + across, from + along - across],
			[near, near, far, far]
		)


func _on_horde_wound_up(enemy: int, _aim: Vector2, _seconds: float) -> void:
	if _horde.kind_of(enemy) == &"archer":
		_lanes[enemy] = 12


func _on_horde_shot(enemy: int, aim: Vector2, speed: float, damage: float) -> void:
	var arrow: Arrow = ARROW.instantiate()
	arrow.position = _horde.position_of(enemy)
	arrow.rotation = arrow.position.angle_to_point(aim)
	arrow.speed = speed
	arrow.damage = damage
	add_sibling(arrow)


func _on_horde_state_changed(enemy: int, state: StringName, _previous: StringName) -> void:
	if state == &"paw":
		_lanes[enemy] = 60
	elif state == &"charge":
		_stop_warning(enemy)
	elif state == &"dazed":
		_graveyard.break_walls(_horde.position_of(enemy), 130)


func _stop_warning(enemy: int) -> void:
	_lanes.erase(enemy)
