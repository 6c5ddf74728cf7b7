class_name Arrow
extends Area2D
## An archer's shot. Its mask has walls and the player, but not water.

var speed := 0.0
var damage := 0.0


func _physics_process(delta: float) -> void:
	position += transform.x * speed * delta


func _on_body_entered(body: Node2D) -> void:
	var player := body as Player
	if player:
		player.hurt(damage)
	queue_free()
