extends Weapon
## Pierces every enemy in a line, as far as the first wall.

@onready var _ray: RayCast2D = $Ray
@onready var _line: Line2D = $Sprite


func _fire() -> bool:
	if not _aim():
		return false
	var end := Vector2(reach, 0)
	horde.hurt(horde.along(global_position, to_global(end), 12), 1 + rank)
	_ray.target_position = end
	_ray.force_raycast_update()
	_line.set_point_position(1, to_local(_ray.get_collision_point()) if _ray.is_colliding() else end)
	return true
