@abstract
extends Node3D
## Enemies that chase a player who runs round the middle of the town.

const RADIUS := 0.4
const SPEED := 4.0
const PLAYER_SPEED := 6.0
const CORNERS: PackedVector3Array = [
	Vector3(120, 0, 120), Vector3(150, 0, 120), Vector3(150, 0, 150), Vector3(120, 0, 150)
]

var starts: PackedVector3Array
var player := Node3D.new()

var _corner := 1


func _init() -> void:
	player.position = CORNERS[0]
	add_child(player)


func _physics_process(delta: float) -> void:
	player.position = player.position.move_toward(CORNERS[_corner], PLAYER_SPEED * delta)
	if player.position == CORNERS[_corner]:
		_corner = (_corner + 1) % CORNERS.size()


## Of the enemies now, which shows that they are chasing.
@abstract func mean_speed() -> float
