extends Node2D
## The boss: an ordinary scene, which a BesetScenePool moves with its enemy.

const BATS := 8

## The pool sets these two before the scene enters the tree.
var enemy := 0
var horde: BesetHorde2D

@onready var _body: Node2D = $Body
@onready var _health: ProgressBar = $Health
@onready var _animation: AnimationPlayer = $AnimationPlayer


# A pool reuses its copies, so a kind with many enemies would also reset itself in _enter_tree.
func _ready() -> void:
	horde.wounded.connect(_on_horde_wounded)
	horde.wound_up.connect(_on_horde_wound_up)
	horde.interrupted.connect(_on_horde_interrupted)
	horde.state_changed.connect(_on_horde_state_changed)


func _process(_delta: float) -> void:
	# The pool mirrors the whole scene when he faces left, but the bar should read the same way.
	_health.scale.x = signf(transform.determinant())


func _on_horde_wounded(wounded: int, _damage: float) -> void:
	if wounded == enemy:
		_health.ratio = horde.health_of(enemy) / horde.full_health_of(enemy)
		create_tween().tween_property(_body, ^"modulate", Color.WHITE, 0.15).from(Color(2, 2, 2))


func _on_horde_wound_up(attacker: int, _aim: Vector2, _seconds: float) -> void:
	if attacker == enemy:
		_animation.play(&"slam")
		_animation.queue(&"march")


func _on_horde_interrupted(attacker: int) -> void:
	if attacker == enemy:
		_animation.play(horde.state_of(enemy))


func _on_horde_state_changed(changed: int, state: StringName, _previous: StringName) -> void:
	if changed != enemy:
		return
	_animation.play(state)
	if state == &"summon":
		for bat in BATS:
			horde.spawn(&"bat", global_position + Vector2.from_angle(TAU * bat / BATS) * 30)
