@tool
extends RefCounted
## Keeps a node joined to a horde, as either of them enters and leaves the tree.

signal joined
signal leaving

var node: Node
var horde: BesetHorde

var _chosen: BesetHorde


func _init(owner: Node) -> void:
	node = owner
	if not Engine.is_editor_hint():
		node.ready.connect(seek)
		node.tree_entered.connect(_on_entered)
		node.tree_exiting.connect(_on_exiting)


func choose(chosen: BesetHorde) -> void:
	_chosen = chosen
	if horde and horde != find():
		_leave()
		seek()


## The chosen horde, or else the one above the node, or else the one that shares most of its path.
func find() -> BesetHorde:
	if is_instance_valid(_chosen):
		return _chosen if _chosen.is_inside_tree() else null
	if not node.is_inside_tree():
		return null
	var hordes := node.get_tree().get_nodes_in_group(BesetHorde.GROUP).filter(_suits)
	var above := hordes.filter(func(any: Node) -> bool: return any.is_ancestor_of(node))
	if above:
		return above.back()
	var ancestor := node
	while ancestor:
		for any: BesetHorde in hordes:
			if ancestor.is_ancestor_of(any):
				return any
		ancestor = ancestor.get_parent()
	return null


func seek() -> void:
	if horde or Engine.is_editor_hint() or not node.is_inside_tree():
		return
	horde = find()
	_wait_for_a_horde(horde == null)
	if horde:
		horde.tree_exiting.connect(_on_horde_exiting)
		joined.emit()


func _suits(any: Node) -> bool:
	return not (node is Node2D and any is BesetHorde3D or node is Node3D and any is BesetHorde2D)


func _leave() -> void:
	if horde:
		leaving.emit()
		horde.tree_exiting.disconnect(_on_horde_exiting)
		horde = null


func _wait_for_a_horde(waits: bool) -> void:
	var added := node.get_tree().node_added
	if waits and not added.is_connected(_on_node_added):
		added.connect(_on_node_added)
	elif not waits and added.is_connected(_on_node_added):
		added.disconnect(_on_node_added)


func _on_node_added(added: Node) -> void:
	if added is BesetHorde:
		_seek_if_there.call_deferred()


func _seek_if_there() -> void:
	if is_instance_valid(node):
		seek()


func _on_entered() -> void:
	# The first time, `ready` does this, once the whole scene is there.
	if node.is_node_ready():
		_seek_if_there.call_deferred()


func _on_exiting() -> void:
	_wait_for_a_horde(false)
	_leave()


func _on_horde_exiting() -> void:
	_leave()
	_wait_for_a_horde(true)
	_seek_if_there.call_deferred()
