class_name Player
extends CharacterBody3D
## Runs, jumps, climbs and gets hurt. Its BesetTarget3D is all that the horde needs to hunt it.

signal wounded
signal died

const FULL_HEALTH := 100.0
const HEALING_PER_SECOND := 2.0
const SPEED := 6.5
const ACCELERATION := 45.0
const JUMP_SPEED := 7.0
const CLIMB_SPEED := 4.0
## Metres in one walk cycle.
const STRIDE := 3.2
## Metres a second that a blow adds, for each point of damage.
const SHOVE := 0.6

var health := FULL_HEALTH

var _walk_cycle := 0.0

@onready var target: BesetTarget3D = $Target
@onready var _rig: Node3D = $CameraRig
@onready var _model: MeshInstance3D = $Model
@onready var _hands: Area3D = $Hands
@onready var _immunity: Timer = $Immunity


func _physics_process(delta: float) -> void:
	health = minf(health + HEALING_PER_SECOND * delta, FULL_HEALTH)
	var stick := Input.get_vector(&"move_left", &"move_right", &"move_forward", &"move_back")
	var wanted := Vector3(stick.x, 0, stick.y).rotated(Vector3.UP, _rig.rotation.y) * SPEED
	# Enemies have no colliders. The player shoves through them, and a crowd is slow to wade through.
	wanted /= 1.0 + 0.1 * target.get_enemies_in_reach().size()
	var run := velocity.slide(Vector3.UP).move_toward(wanted, ACCELERATION * delta)
	velocity = run + Vector3.UP * velocity.y + get_gravity() * delta
	if is_on_floor() and Input.is_action_just_pressed(&"jump"):
		velocity.y = JUMP_SPEED
	elif is_on_wall() and _hands.has_overlapping_areas():
		velocity.y = CLIMB_SPEED
	move_and_slide()

	_model.rotation.y = _rig.rotation.y
	_walk_cycle += run.length() * delta / STRIDE
	_model.set_instance_shader_parameter(&"pose", Vector4(_walk_cycle, run.length() / SPEED, 0, 0))


func hurt(damage: float) -> void:
	if not _immunity.is_stopped():
		return
	_immunity.start()
	health = maxf(health - damage, 0.0)
	wounded.emit()
	if health == 0.0:
		died.emit()


func _on_target_struck(enemy: int, damage: float) -> void:
	velocity += target.get_horde().facing_of(enemy) * damage * SHOVE
	hurt(damage)
