extends Weapon
## Slows every enemy nearby, and turns it blue for as long.

const SECONDS := 1.6


func _fire() -> bool:
	var enemies := horde.in_circle(global_position, reach)
	horde.hurt(enemies, 0.5 * rank)
	horde.slow(enemies, 0.4, SECONDS)
	horde.tint(enemies, Color(0.5, 1.0, 3.0), SECONDS)
	return not enemies.is_empty()
