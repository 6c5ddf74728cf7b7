class_name Beacon
extends Area3D
## Catches fire once the player has stood by it for long enough.

signal lit

@export var seconds_to_light := 15.0

var progress := 0.0

@onready var _dial: MeshInstance3D = $Dial
@onready var _shaft: Node3D = $Shaft
@onready var _fire: Node3D = $Fire


func _physics_process(delta: float) -> void:
	if progress == 1.0 or not has_overlapping_bodies():
		return
	progress = minf(progress + delta / seconds_to_light, 1.0)
	_dial.set_instance_shader_parameter(&"filled", progress)
	if progress == 1.0:
		_shaft.hide()
		_fire.show()
		lit.emit()
