class_name Beam
extends Node3D
## A line of light between two points. Its mesh runs for one metre along -z.


func span(from: Vector3, to: Vector3) -> void:
	var turn := Basis(Quaternion(Vector3.FORWARD, from.direction_to(to)))
	global_transform = Transform3D(turn, from).scaled_local(Vector3(1, 1, from.distance_to(to)))
