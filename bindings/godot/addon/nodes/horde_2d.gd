@tool
@icon("../icons/horde_2d.svg")
class_name BesetHorde2D
extends BesetHorde
## A horde of enemies in a 2D game.
##
## Lengths are pixels, in the world file too. Its walls are the collision shapes of the scene's
## [TileMapLayer] and [StaticBody2D] nodes, and it follows them as they change. [BesetHorde] has
## most of its methods and signals.

@warning_ignore_start("unused_signal")

## An enemy has begun an attack on a target at [param aim], which it makes in [param seconds].
signal wound_up(enemy: int, aim: Vector2, seconds: float)
## A blow has fallen on [param aim], but its target had got away.
signal missed(enemy: int, aim: Vector2)
## An enemy has loosed a shot at [param aim]. The game makes the projectile.
signal shot(enemy: int, aim: Vector2, speed: float, damage: float)

const BesetBody := preload("../level/body_2d.gd")
const BesetTiles := preload("../level/tiles.gd")

## The physics layers that stop enemies. It is read when the horde starts. A wall's layers up to 16
## are its layers in Beset too, for a kind's [code]flies_over[/code].
@export_flags_2d_physics var wall_layers := 0xFFFFFFFF
## The physics layers of walls that stop only feet, and not sight or shots, such as water or a
## fence.
@export_flags_2d_physics var see_through_layers := 0


## Where an enemy is.
func position_of(enemy: int) -> Vector2:
	return _flat("positions", enemy)


## Where an enemy is drawn in this frame, which may be between two ticks.
func drawn_position_of(enemy: int) -> Vector2:
	var at: Vector3 = _read_drawn([enemy])["positions"][0]
	return Vector2(at.x, at.y)


## An enemy's velocity.
func velocity_of(enemy: int) -> Vector2:
	return _flat("velocities", enemy)


## The way that an enemy faces, of length 1.
func facing_of(enemy: int) -> Vector2:
	return _flat("facings", enemy)


func _defaults() -> Dictionary:
	return {}


func _piece_for(node: Node) -> BesetLevel.BesetPiece:
	if node is TileMapLayer:
		return BesetTiles.new(node, wall_layers, see_through_layers)
	return BesetBody.new(node, wall_layers, see_through_layers) if node is StaticBody2D else null


func _placeholder(radius: float, color: Color) -> Node:
	var renderer := BesetRenderer2D.new()
	renderer.size = Vector2.ONE * 2 * radius
	renderer.modulate = color
	renderer.turning = BesetInstances.TURN_ROTATE
	return renderer


func _warnings_for(loaded: BesetWorld) -> PackedStringArray:
	var def := loaded.get_def()
	if def["dimensions"] != 2 or def["plane"] != BesetWorld.PLANE_XY:
		return ['A 2D horde needs dimensions = 2 and plane = "xy", which are the defaults.']
	for index in loaded.kind_count():
		var kind := loaded.get_kind(index)
		if kind["radius"] < 1 or kind["speed"] > 0 and kind["speed"] <= kind["radius"] / 2:
			var sizes := [kind["name"], kind["radius"], kind["speed"]]
			return ["Lengths are pixels, and %s has a radius of %s and a speed of %s." % sizes]
	return []


func _flat(column: String, enemy: int) -> Vector2:
	var vector: Vector3 = _read(column, enemy, Vector3.ZERO)
	return Vector2(vector.x, vector.y)
