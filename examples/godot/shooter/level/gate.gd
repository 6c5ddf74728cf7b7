extends AnimatableBody3D
## A gate that sinks into the floor.
##
## It is in the group beset_doors, so the horde sees it move, and needs no call. Its collision layer
## is not one that the navigation mesh is baked from, so there is ground under it.


func open() -> void:
	var tween := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
	tween.tween_property(self, ^"position:y", -3.5, 2.0).as_relative()
