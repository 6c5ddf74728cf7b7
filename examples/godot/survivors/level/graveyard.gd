class_name Graveyard
extends Node2D
## The graveyard. Nothing here mentions the horde, which follows tiles and bodies as they change.

const PUFF := preload("../enemies/puff.tscn")
const RUBBLE := Vector2i(2, 4)

@onready var _walls: TileMapLayer = $Walls
@onready var _gate: AnimationPlayer = $Gate/AnimationPlayer
@onready var _throne: Marker2D = $Throne


## Turns the cracked walls near a point into rubble, which has no collision polygon.
func break_walls(center: Vector2, radius: float) -> void:
	for cell in _walls.get_used_cells():
		var at := _walls.map_to_local(cell)
		var tile := _walls.get_cell_tile_data(cell)
		if at.distance_to(center) < radius and tile.get_custom_data("cracked"):
			_walls.set_cell(cell, _walls.get_cell_source_id(cell), RUBBLE)
			var puff: Node2D = PUFF.instantiate()
			puff.position = at
			puff.scale *= 2
			add_child(puff)


## The animation sinks the bars, and then disables the gate's collision shape.
func open_gate() -> void:
	_gate.play(&"open")


func get_throne() -> Vector2:
	return _throne.global_position


func get_guard_posts() -> PackedVector2Array:
	var posts: PackedVector2Array = []
	for post: Marker2D in $GuardPosts.get_children():
		posts.append(post.global_position)
	return posts
