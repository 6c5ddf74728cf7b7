class_name Grenade
extends RigidBody3D
## Kills at its centre, and throws and stuns the enemies further out. Walls and floors shelter them.

const KILL_RADIUS := 3.2
const BLAST_RADIUS := 7.0

@export var explosion: PackedScene

var horde: BesetHorde3D


func _on_fuse_timeout() -> void:
	horde.hurt(horde.in_circle(global_position, KILL_RADIUS), 12.0)
	horde.stun(horde.in_circle(global_position, BLAST_RADIUS), 1.0)
	horde.blast(global_position, BLAST_RADIUS, 50.0)
	Burst.play(explosion, self, global_position)
	queue_free()
