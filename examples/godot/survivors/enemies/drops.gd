extends Node2D
## What a dead enemy leaves: a puff of smoke and a gem.

const Gem := preload("../player/gem.gd")
const GEM := preload("../player/gem.tscn")
const PUFF := preload("puff.tscn")

@onready var _horde: BesetHorde2D = %Horde


# The enemy can still be read here, and is removed afterwards.
func _on_horde_died(enemy: int) -> void:
	var gem: Gem = GEM.instantiate()
	gem.position = _horde.position_of(enemy)
	gem.player = %Player
	add_child(gem)
	var puff: Node2D = PUFF.instantiate()
	puff.position = gem.position + Vector2(0, -20)
	puff.rotation = randf() * TAU
	add_child(puff)
