extends Node3D
## Looks over the player's shoulder, and turns with the mouse or the right stick.
##
## It moves in every drawn frame, so it is top level and has physics interpolation off.

const HEIGHT := 2.0
const RADIANS_PER_PIXEL := 0.0025
const RADIANS_PER_SECOND := 3.5

@onready var _player: Node3D = get_parent()


func _process(delta: float) -> void:
	var stick := Input.get_vector(&"look_left", &"look_right", &"look_up", &"look_down")
	_turn(stick * RADIANS_PER_SECOND * delta)
	position = _player.get_global_transform_interpolated().origin + Vector3.UP * HEIGHT


func _unhandled_input(event: InputEvent) -> void:
	var motion := event as InputEventMouseMotion
	if motion:
		_turn(motion.screen_relative * RADIANS_PER_PIXEL)


func _turn(by: Vector2) -> void:
	rotation.y -= by.x
	rotation.x = clampf(rotation.x - by.y, -1.2, 0.8)
