@tool
extends "piece.gd"
## A piece whose walls are in 2D physics layers.

var _wall_layers: int
var _see_through_layers: int


func _init(source: Node, wall_layers: int, see_through_layers: int) -> void:
	node = source
	_wall_layers = wall_layers
	_see_through_layers = see_through_layers


## The layers and sight of a wall in these physics layers. It is empty if they stop no enemy.
func _style_of(physics_layers: int) -> Dictionary:
	var layers := physics_layers & (_wall_layers | _see_through_layers)
	if layers == 0:
		return {}
	var known := layers & BesetWorld.ALL_LAYERS
	return {layers = known if known else 1, see_through = layers & ~_see_through_layers == 0}


func _add_wall(shape: int, points: PackedVector2Array, style: Dictionary) -> int:
	return _keep("walls", world.add_wall(style.merged({shape = shape, points = points})))
