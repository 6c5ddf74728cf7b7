@tool
extends RefCounted
## Keeps a world's level the same as the scene's.
##
## Godot sends no signal when a shape is switched off or a cell is erased, so the pieces are looked
## at in turn. One that has lately changed is looked at in every frame.

const BesetPiece := preload("piece.gd")

## What may be spent on looking in each frame, in units of a piece's cost.
const BUDGET := 32
const FRAMES_WATCHED_AFTER_A_CHANGE := 60

var _world: BesetWorld
var _piece_for: Callable
var _root: Node
var _pieces: Dictionary[int, BesetPiece] = {}
var _order: Array[BesetPiece] = []
var _watched: Dictionary[BesetPiece, int] = {}
var _arrived: Array[int] = []
var _gone: Array[int] = []
var _turn := 0
var _credit := 0
var _salt := RandomNumberGenerator.new().randi()


func _init(world: BesetWorld, piece_for: Callable) -> void:
	_world = world
	_piece_for = piece_for


static func is_saved(saved: Variant) -> bool:
	if saved is not Dictionary:
		return false
	var pieces: Dictionary = saved
	for piece: Variant in pieces.values():
		if piece is not Dictionary:
			return false
		var parts: Dictionary = piece
		for sort: String in BesetPiece.REMOVERS:
			if parts.get(sort) is not Array:
				return false
	return true


## Has the next [method take_in] look at a node and its descendants.
func offer(top: Node) -> void:
	for node: Node in [top] + top.find_children("*", "", true, false):
		_arrived.append(node.get_instance_id())


## Takes in the nodes that have come under [param root], and drops those that have left it.
func take_in(tree: SceneTree, root: Node) -> void:
	if not is_instance_valid(_root) or root != _root:
		if not tree.node_added.is_connected(_on_node_added):
			tree.node_added.connect(_on_node_added)
		_root = root
		_gone.assign(_pieces.keys())
		offer(root)
	if _arrived.is_empty() and _gone.is_empty():
		return
	var arrived := _arrived
	var gone := _gone
	_arrived = []
	_gone = []
	var added: Array[BesetPiece] = []
	for id in arrived:
		if id not in _pieces and _is_in_level(id):
			_add(id, added)
	added.sort_custom(_is_built_before)
	for piece in added:
		piece.follow()
		# A CSG shape has no mesh until the end of its first frame.
		_watched[piece] = 2
	for id in gone:
		if id in _pieces and not _is_in_level(id):
			BesetPiece.remove_all(_world, _pieces[id].made)
			_watched.erase(_pieces[id])
			_pieces.erase(id)
	if added or gone:
		_order = _pieces.values()


func follow_changes() -> void:
	for piece: BesetPiece in _watched.keys():
		_watched[piece] -= 1
		if piece.cost > BUDGET and _watched[piece] > 2 or _watched[piece] < 0:
			_watched.erase(piece)
		else:
			_look_at(piece)
	_credit = mini(_credit + BUDGET, BUDGET)
	for _look in _order.size():
		if _credit <= 0:
			break
		_turn = (_turn + 1) % _order.size()
		_credit -= _order[_turn].cost
		if _order[_turn] not in _watched:
			_look_at(_order[_turn])


func node_of_link(link: Variant) -> Node:
	for piece in _order:
		if link in piece.made["links"] and is_instance_valid(piece.node):
			return piece.node
	return null


func save(horde: Node) -> Dictionary:
	var saved := {}
	for piece in _order:
		if horde.is_inside_tree():
			piece.follow()
		var parts := {"built_as": piece.built_as}
		parts.merge(piece.made.duplicate(true))
		saved[String(horde.get_path_to(piece.node))] = parts
	return saved


## The world now has the level that was saved. A piece that is as it was then keeps its part of it.
func restore(horde: Node, saved: Variant) -> void:
	var given: Dictionary = saved
	var stale := given.duplicate()
	var in_order := _order.duplicate()
	in_order.sort_custom(_is_built_before)
	for piece: BesetPiece in in_order:
		var path := String(horde.get_path_to(piece.node))
		var parts: Dictionary = stale.get(path, {})
		if parts == Dictionary({"built_as": piece.built_as}).merged(piece.made):
			stale.erase(path)
		else:
			piece.made = BesetPiece.nothing()
			piece.built_as = -1
		piece.follow()
	for parts: Dictionary in stale.values():
		BesetPiece.remove_all(_world, parts)


static func _is_built_before(one: BesetPiece, other: BesetPiece) -> bool:
	if one.get_order() != other.get_order():
		return one.get_order() < other.get_order()
	return other.node.is_greater_than(one.node)


func _look_at(piece: BesetPiece) -> void:
	if piece.follow():
		_watched[piece] = FRAMES_WATCHED_AFTER_A_CHANGE


func _is_in_level(id: int) -> bool:
	var node := instance_from_id(id) as Node
	if node == null or not node.is_inside_tree():
		return false
	# Another viewport may show a map or a menu.
	if _root is Viewport:
		return node.get_viewport() == _root
	return node == _root or _root.is_ancestor_of(node)


func _add(id: int, added: Array[BesetPiece]) -> void:
	var node := instance_from_id(id) as Node
	var piece: BesetPiece = _piece_for.call(node)
	if piece == null:
		return
	piece.world = _world
	piece.salt = _salt
	_pieces[id] = piece
	added.append(piece)
	if not node.tree_exiting.is_connected(_on_node_exiting):
		node.tree_exiting.connect(_on_node_exiting.bind(id))


func _on_node_added(node: Node) -> void:
	if node is TileMapLayer or node is StaticBody2D or node is StaticBody3D:
		_arrived.append(node.get_instance_id())
	elif node is NavigationRegion3D or node is NavigationLink3D or node is CSGShape3D:
		_arrived.append(node.get_instance_id())


func _on_node_exiting(id: int) -> void:
	_gone.append(id)
