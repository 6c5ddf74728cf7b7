class_name Burst
extends CPUParticles3D
## Particles that play once, and then free themselves.


static func play(scene: PackedScene, source: Node, at: Vector3) -> void:
	var burst: Burst = scene.instantiate()
	burst.position = at
	burst.finished.connect(burst.queue_free)
	source.get_tree().current_scene.add_child(burst)
	burst.emitting = true
