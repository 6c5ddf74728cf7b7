extends Node2D

@export var horde: BesetHorde2D
@export var target: BesetTarget2D

var health := 100.0
var kills := 0


func _ready() -> void:
	target.struck.connect(func(_enemy: int, damage: float) -> void: health -= damage)
	horde.died.connect(func(_enemy: int) -> void: kills += 1)


func swing(direction: Vector2) -> void:
	var hit := horde.in_cone(global_position, direction, 48, 120)
	horde.hurt(hit, 1)
	horde.knock(hit, direction * 300)


func save_horde() -> void:
	FileAccess.open("user://horde.save", FileAccess.WRITE).store_var(horde.save())


func load_horde() -> void:
	var saved: Dictionary = FileAccess.open("user://horde.save", FileAccess.READ).get_var()
	horde.restore(saved)


func tune() -> PackedVector3Array:
	horde.world.set_kind("grunt", {speed = 130})
	horde.world.set_director({hits_per_minute = 12})
	var fire := {shape = BesetWorld.SHAPE_CIRCLE, points = global_position, radius = 40}
	horde.world.add_ground(fire, {hazard = true})
	var seen := horde.world.read(["enemies", "positions"])
	return seen.positions
