extends Node3D
## Fires the gun and throws grenades, from the muzzle to the middle of the screen.

const RANGE := 60.0
const SHOT_RADIUS := 0.35
const MOST_PIERCED := 3
const THROW_SPEED := 14.0
const LEVEL_LAYER := 1

@export var camera: Camera3D
@export var tracer: PackedScene
@export var sparks: PackedScene
@export var grenade: PackedScene

@onready var _grenade_cooldown: Timer = %GrenadeCooldown
@onready var _gun_cooldown: Timer = $GunCooldown
@onready var _flash: Node3D = $Flash
@onready var _player: Player = owner


func _physics_process(_delta: float) -> void:
	var aim := -camera.global_basis.z
	_flash.visible = _gun_cooldown.time_left > _gun_cooldown.wait_time / 2
	if Input.is_action_pressed(&"fire") and _gun_cooldown.is_stopped():
		_gun_cooldown.start()
		_fire(aim)
	if Input.is_action_just_pressed(&"throw") and _grenade_cooldown.is_stopped():
		_grenade_cooldown.start()
		_throw(aim)


func _fire(aim: Vector3) -> void:
	var horde := _player.target.get_horde()
	# It starts level with the player, so that enemies behind are not hit.
	var from := Plane(aim, _player.global_position + Vector3.UP).project(camera.global_position)
	var hit := horde.along(from, from + aim * RANGE, SHOT_RADIUS, MOST_PIERCED)
	_show_shot(Plane(aim, horde.position_of(hit[-1])).project(from) if hit else _wall(from, aim))
	horde.knock(hit, aim * 5.0)
	horde.hurt(hit, 1.0)
	# Ghouls at arm's length are below the line of fire, so the muzzle's blast hits them.
	horde.hurt(horde.in_cone(_player.global_position, aim.slide(Vector3.UP), 2.2, 70.0), 0.5)


func _wall(from: Vector3, aim: Vector3) -> Vector3:
	var ray := PhysicsRayQueryParameters3D.create(from, from + aim * RANGE, LEVEL_LAYER)
	return get_world_3d().direct_space_state.intersect_ray(ray).get("position", ray.to)


func _show_shot(end: Vector3) -> void:
	var beam: Beam = tracer.instantiate()
	get_tree().current_scene.add_child(beam)
	beam.span(global_position, end)
	Burst.play(sparks, self, end)


func _throw(aim: Vector3) -> void:
	var thrown: Grenade = grenade.instantiate()
	thrown.horde = _player.target.get_horde()
	thrown.position = global_position
	thrown.linear_velocity = (aim + Vector3.UP * 0.45) * THROW_SPEED
	get_tree().current_scene.add_child(thrown)
