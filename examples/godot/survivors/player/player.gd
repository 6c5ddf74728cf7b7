class_name Player
extends CharacterBody2D
## The lantern bearer. Its BesetTarget2D child is all that it takes to be hunted.

signal leveled_up
signal died

const FULL_HEALTH := 100.0

@export var horde: BesetHorde2D
@export var graveyard: Graveyard

var speed := 290.0
var health := FULL_HEALTH
var level := 1
var experience := 0

@onready var _sprite: AnimatedSprite2D = $Sprite
@onready var _hurt: AnimationPlayer = $Hurt


func _physics_process(_delta: float) -> void:
	velocity = speed * Input.get_vector(&"move_left", &"move_right", &"move_up", &"move_down")
	move_and_slide()
	_sprite.play(&"walk" if velocity else &"stand")
	if velocity.x:
		_sprite.flip_h = velocity.x < 0
	if experience >= experience_needed():
		experience -= experience_needed()
		level += 1
		_heal(10)
		leveled_up.emit()


func experience_needed() -> int:
	return 4 + level * (level + 3)


## Nothing hurts while the last wound still flashes, or a crowd would kill at once.
func hurt(damage: float) -> void:
	if _hurt.is_playing():
		return
	_hurt.play(&"hurt")
	health -= damage
	if health <= 0:
		died.emit()


func _heal(amount: float) -> void:
	health = minf(health + amount, FULL_HEALTH)


func _on_target_struck(_enemy: int, damage: float) -> void:
	hurt(damage)


func _on_boots_taken() -> void:
	speed += 25


func _on_heart_taken() -> void:
	_heal(50)
