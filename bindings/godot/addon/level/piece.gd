@tool
extends RefCounted
## One node's part of the level. A subclass says what the node is now, and builds that.

## The world's calls that remove what is listed under each name.
const REMOVERS: Dictionary[String, StringName] = {
	"walls": &"remove_wall", "surfaces": &"remove_surface", "links": &"remove_link"
}

var node: Node
var world: BesetWorld
var made := nothing()
## The hash of [method _describe] when it was built, or -1.
var built_as := -1
## How much [method _describe] costs, where a plain body is 1.
var cost := 1


static func nothing() -> Dictionary[String, Array]:
	return {"walls": [], "surfaces": [], "links": []}


static func remove_all(from: BesetWorld, handles: Dictionary) -> void:
	for sort in REMOVERS:
		for handle: int in handles[sort]:
			from.call(REMOVERS[sort], handle)


## Builds it again if the node has changed, and says whether it had.
func follow() -> bool:
	var description := hash(_describe())
	if description == built_as:
		return false
	_update()
	built_as = description
	return true


## Pieces are built in this order, since a door stands on a region.
func get_order() -> int:
	return 1


## Everything about the node that [method _build] depends on.
func _describe() -> Array:
	return []


func _build() -> void:
	pass


func _update() -> void:
	var old := made
	made = nothing()
	# The new first, so that enemies never lose their ground.
	_build()
	remove_all(world, old)


# The world has printed why a handle is 0, but it does not know the node.
func _keep(sort: String, handle: int) -> int:
	if handle:
		made[sort].append(handle)
	else:
		push_error("A part of %s is left out of the level" % node.get_path())
	return handle
