class_name Spit
extends Area3D
## A spitter's shot. Beset says when it leaves and where for, and the game flies it.

@export var splash: PackedScene

var velocity := Vector3.ZERO
var damage := 0.0


func _physics_process(delta: float) -> void:
	position += velocity * delta


func _on_body_entered(body: Node3D) -> void:
	var player := body as Player
	if player:
		player.hurt(damage)
		# The director counts blows by itself, but only the game knows that a shot has landed.
		player.target.report_hit()
	Burst.play(splash, self, global_position)
	queue_free()
