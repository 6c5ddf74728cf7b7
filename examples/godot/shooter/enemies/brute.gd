extends Node3D
## A brute's own scene. A BesetScenePool moves it, and it plays the animation named after its state.

# The pool sets these two before the scene enters the tree.
var enemy := 0
var horde: BesetHorde3D

var _flash := 0.0

@onready var _animations: AnimationPlayer = $AnimationPlayer
@onready var _model: MeshInstance3D = $Model
@onready var _health: Label3D = $Health


func _ready() -> void:
	horde.wounded.connect(_on_wounded)


func _process(delta: float) -> void:
	_animations.play(horde.state_of(enemy))
	_health.text = "%d" % horde.health_of(enemy)
	_flash = move_toward(_flash, 0.0, 6.0 * delta)
	_model.set_instance_shader_parameter(&"flash", _flash)


func _on_wounded(wounded: int, _damage: float) -> void:
	if wounded == enemy:
		_flash = 0.5
