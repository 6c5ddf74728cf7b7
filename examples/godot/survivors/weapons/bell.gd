extends Weapon
## The one weapon with a button. It throws the crowd back, stuns it, and breaks cracked walls.


func _fire() -> bool:
	if not Input.is_action_pressed(&"bell"):
		return false
	horde.stun(horde.in_circle(global_position, reach), 0.5 + 0.5 * rank)
	horde.blast(global_position, reach, 2200)
	player.graveyard.break_walls(global_position, reach)
	return true
