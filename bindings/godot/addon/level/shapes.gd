@tool
extends RefCounted
## The collision shapes of a body, in 2D or 3D.

## The properties that give any built-in shape its size.
const SIZES: Array[StringName] = [
	&"size", &"radius", &"height", &"points", &"segments", &"a", &"b", &"normal", &"distance"
]


## Each that is switched on, as its resource and its global transform.
static func of(body: Node) -> Array[Array]:
	var shapes: Array[Array] = []
	# Godot takes a disabled body out of its physics, unless it is told otherwise.
	if body.process_mode == Node.PROCESS_MODE_DISABLED and body.get(&"disable_mode") == 0:
		return shapes
	for owner: int in body.call(&"get_shape_owners"):
		if body.call(&"is_shape_owner_disabled", owner):
			continue
		var own: Variant = body.call(&"shape_owner_get_transform", owner)
		var place: Variant = body.get(&"global_transform") * own
		for index: int in body.call(&"shape_owner_get_shape_count", owner):
			shapes.append([body.call(&"shape_owner_get_shape", owner, index), place])
	return shapes


## The same as plain values, which differ if any shape does.
static func describe(body: Node) -> Array:
	var description := [body.get(&"collision_layer")]
	for placed in of(body):
		var shape: Resource = placed[0]
		description.append(placed[1])
		description.append(SIZES.map(shape.get))
	return description
