extends Sprite2D
## Experience, which flies to the player once they have come near.

const PULL_RADIUS := 190.0
const PULL := 1800.0

var player: Player

var _speed := 0.0


func _physics_process(delta: float) -> void:
	if _speed > 0 or position.distance_to(player.position) < PULL_RADIUS:
		_speed += PULL * delta
		position = position.move_toward(player.position, _speed * delta)
		if position == player.position:
			player.experience += 1
			queue_free()
