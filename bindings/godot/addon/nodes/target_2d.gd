@tool
@icon("../icons/target_2d.svg")
class_name BesetTarget2D
extends Node2D
## What a horde hunts. Make it a child of the player.
##
## It joins the [BesetHorde2D] above it, or else the nearest in the scene tree.

@warning_ignore_start("unused_signal")

## An enemy has come up against it.
signal touched(enemy: int)
## That enemy has moved away, or has been removed.
signal left(enemy: int)
## An enemy's blow has landed on it.
signal struck(enemy: int, damage: float)

const BesetTarget := preload("../parts/target.gd")

## What a kind's [code]hunts[/code] calls it. By default, enemies hunt [code]"player"[/code].
@export var kind := &"player"
## The size of its body.
@export_custom(PROPERTY_HINT_RANGE, "0,100,0.01,or_greater,suffix:px") var radius := 12.0:
	set(value):
		radius = value
		queue_redraw()
## Whether it stops enemies, and pushes them aside.
@export var solid := true
## Whether it can be hunted.
@export var active := true
## The most enemies that hunt it at once. 0 is no cap.
@export_range(0, 1000, 1, "or_greater") var cap := 0
## The most attack tokens that its attackers hold at once. 0 is no limit.
@export_range(0, 100, 1, "or_greater") var tokens := 0
## The horde to join, in a scene with several.
@export var horde: BesetHorde2D:
	set(value):
		horde = value
		_target.choose(value)

var _target := BesetTarget.new(self)


func _draw() -> void:
	if Engine.is_editor_hint():
		draw_circle(Vector2.ZERO, radius, Color(1, 0.4, 0.3, 0.8), false)


## The horde that it has joined, or null.
func get_horde() -> BesetHorde2D:
	_target.seek()
	return _target.horde


## Its handle, for [member BesetHorde.world]. It is 0 while it is in no horde.
func get_handle() -> int:
	return _target.get_handle()


## The enemies that are hunting it and have it in reach, or with no reach, touch it.
func get_enemies_in_reach() -> PackedInt64Array:
	return _target.in_reach()


## Call this after moving it by a jump, so that the horde does not take that for its speed.
func teleport() -> void:
	_target.teleport()


## Tells the director that it was hit by something that the game keeps, such as a projectile.
func report_hit() -> void:
	_target.report_hit()
