extends Node
## Turns the horde's signals into things to see: arrivals, deaths, warnings and shots.

## From a spitter's feet to its mouth, and from the player's to the chest.
const MOUTH := Vector3(0, 1.7, 0)
const CHEST := Vector3(0, 1.1, 0)

@export var horde: BesetHorde3D
@export var player: Player
@export var remains: PackedScene
@export var warning: PackedScene
@export var spit: PackedScene

var _warnings: Dictionary[int, Beam] = {}


func _process(_delta: float) -> void:
	var chest := player.get_global_transform_interpolated().origin + CHEST
	for enemy in _warnings:
		_warnings[enemy].span(horde.drawn_position_of(enemy) + MOUTH, chest)


func _on_spawned(enemy: int) -> void:
	# creature.gdshader reads the tint's alpha as how far the enemy has risen.
	horde.tint(enemy, Color(3, 1, 3, 0), 0.7)


func _on_died(enemy: int) -> void:
	Burst.play(remains, self, horde.position_of(enemy) + Vector3.UP * 0.7)


func _on_wound_up(enemy: int, _aim: Vector3, _seconds: float) -> void:
	if horde.kind_of(enemy) == &"spitter":
		_warnings[enemy] = warning.instantiate()
		add_child(_warnings[enemy])


func _on_shot(enemy: int, aim: Vector3, speed: float, damage: float) -> void:
	var shot: Spit = spit.instantiate()
	shot.position = horde.position_of(enemy) + MOUTH
	shot.velocity = shot.position.direction_to(aim + CHEST) * speed
	shot.damage = damage
	add_child(shot)


func _on_attack_ended(enemy: int) -> void:
	if enemy in _warnings:
		_warnings[enemy].queue_free()
		_warnings.erase(enemy)
