@abstract
class_name Weapon
extends Upgrade
## Fires whenever it can, and flashes its sprite. Each rank makes it fire sooner.

@export_custom(PROPERTY_HINT_NONE, "suffix:s") var cooldown := 1.0
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var reach := 200.0

## From 0 when it has just fired, to 1 when it is ready.
var charge := 1.0

@onready var player: Player = owner
@onready var horde := player.horde
@onready var _flash: AnimationPlayer = $Flash


func _physics_process(delta: float) -> void:
	charge = minf(charge + delta * (0.75 + 0.25 * rank) / cooldown, 1.0)
	if rank > 0 and charge == 1.0 and _fire():
		charge = 0.0
		_flash.play(&"flash")
		reset_physics_interpolation()


## Returns whether it did fire.
@abstract func _fire() -> bool


## Turns towards the nearest enemy that no wall hides, and returns whether there is one.
func _aim() -> bool:
	var enemy := horde.nearest(global_position, reach)
	if enemy:
		look_at(horde.position_of(enemy))
	return enemy != 0
