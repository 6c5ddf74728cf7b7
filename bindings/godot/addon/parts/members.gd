@tool
extends RefCounted
## What a horde knows of the nodes that have joined it, and how it tells them things.

@warning_ignore_start("unused_signal")

## The horde is about to step.
signal stepping(seconds: float)
## The world was reloaded or restored, so its kinds may differ.
signal changed
## The world was restored. Each target takes its handle out of [param handles], by its path.
signal restored(handles: Dictionary)
signal tinted(enemies: PackedInt64Array, color: Color, seconds: float)
signal hidden_changed(enemy: int, is_hidden: bool)

## Each target's node, by its handle.
var targets: Dictionary[int, Node] = {}
## The enemies that have a scene of their own.
var hidden: Dictionary[int, bool] = {}

var _claims: Dictionary[Node, String] = {}
var _placeholders: Array[Node] = []
var _drawn_for := 0


func _init() -> void:
	changed.connect(_redraw)


static func is_saved(saved: Variant) -> bool:
	if saved is not Dictionary:
		return false
	var handles: Dictionary = saved
	return handles.values().all(func(handle: Variant) -> bool: return handle is int)


func hide(enemy: int, is_hidden: bool) -> void:
	if is_hidden:
		hidden[enemy] = true
	else:
		hidden.erase(enemy)
	hidden_changed.emit(enemy, is_hidden)


## Says that a node draws this kind, or with "", none.
func claim(node: Node, kind: String) -> void:
	if node in _placeholders:
		return
	if kind:
		_claims[node] = kind.to_lower()
	else:
		_claims.erase(node)
	_redraw()


## Gives a placeholder to each kind that no node has claimed.
func draw_unclaimed(horde: BesetHorde) -> void:
	var kinds := horde.world.kind_count() if horde.draws_placeholders else 0
	if kinds == _drawn_for:
		return
	_drawn_for = kinds
	for placeholder in _placeholders:
		placeholder.free()
	_placeholders.clear()
	for index in kinds:
		var kind := horde.world.get_kind(index)
		var kind_name: String = kind["name"]
		var radius: float = kind["radius"]
		if kind_name.to_lower() not in _claims.values():
			var color := Color.from_hsv(fmod(index * 0.382, 1.0), 0.65, 0.95)
			var placeholder := horde._placeholder(radius, color)
			placeholder.set(&"kind", kind_name)
			_placeholders.append(placeholder)
			horde.add_child(placeholder, false, Node.INTERNAL_MODE_BACK)


func save(horde: Node) -> Dictionary:
	var handles := {}
	for handle in targets:
		handles[String(horde.get_path_to(targets[handle]))] = handle
	return handles


func restore(horde: BesetHorde, saved: Variant) -> void:
	var given: Dictionary = saved
	var handles := given.duplicate()
	targets.clear()
	restored.emit(handles)
	for unclaimed: int in handles.values():
		horde.world.remove_target(unclaimed)


func _redraw() -> void:
	_drawn_for = -1
