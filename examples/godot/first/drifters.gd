@tool
extends BesetHorde2D


func _get_behaviours() -> Array[Dictionary]:
	return [{name = "drift", needs_target = false, steer = _drift}]


func _drift(batch: Dictionary) -> void:
	var pulls: PackedVector3Array = batch.pulls
	pulls.fill(Vector3(0, 1, 0))
