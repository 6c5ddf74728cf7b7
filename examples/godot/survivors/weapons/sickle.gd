extends Weapon
## Cuts an arc, and knocks back what survives.


func _fire() -> bool:
	if not _aim():
		return false
	var enemies := horde.in_cone(global_position, global_transform.x, reach, 140)
	horde.knock(enemies, global_transform.x * 500)
	horde.hurt(enemies, 1 + rank)
	return true
