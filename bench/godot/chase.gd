@abstract
extends Node3D
## Enemies that chase a player who runs round the middle of the town.

const RADIUS := 0.4
const SPEED := 4.0
const PLAYER_SPEED := 6.0
const CORNERS: PackedVector3Array = [
	Vector3(180, 0, 180), Vector3(210, 0, 180), Vector3(210, 0, 210), Vector3(180, 0, 210)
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


## How much nearer to the player the enemies are than their starts, which shows that they chase.
func mean_gain() -> float:
	var total := 0.0
	var now := get_positions()
	for index in now.size():
		total += starts[index].distance_to(player.position) - now[index].distance_to(player.position)
	return total / now.size()


@abstract func get_positions() -> PackedVector3Array
