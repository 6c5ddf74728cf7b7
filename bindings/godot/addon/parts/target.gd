@tool
extends "member.gd"
## What [BesetTarget2D] and [BesetTarget3D] share. It reads their properties by name.

const BesetSpawnView := preload("spawn_view.gd")
const PROPERTIES: Array[StringName] = [&"kind", &"radius", &"solid", &"active", &"cap", &"tokens"]

var _handle := 0
var _given := {}
var _view := BesetSpawnView.new()


func _init(owner: Node) -> void:
	super(owner)
	joined.connect(_on_joined)
	leaving.connect(_on_leaving)


func get_handle() -> int:
	seek()
	return _handle


func in_reach() -> PackedInt64Array:
	return horde.world.query_in_reach(_handle)["enemy"] if get_handle() else PackedInt64Array()


func teleport() -> void:
	if get_handle():
		horde.world.teleport_target(_handle, node.get(&"global_position"))


func report_hit() -> void:
	if get_handle():
		horde.world.report_target_hit(_handle)


func _properties() -> Dictionary:
	var def := {}
	for property in PROPERTIES:
		def[property] = node.get(property)
	return def


func _add() -> void:
	horde._sync_level()
	_given = _properties()
	_take(horde.world.add_target(_given.merged({position = node.get(&"global_position")})))


func _take(handle: int) -> void:
	_handle = handle
	_view = BesetSpawnView.new()
	if _handle:
		horde._members.targets[_handle] = node


func _on_joined() -> void:
	_add()
	horde._members.stepping.connect(_on_stepping)
	horde._members.restored.connect(_on_restored)


func _on_leaving() -> void:
	horde._members.stepping.disconnect(_on_stepping)
	horde._members.restored.disconnect(_on_restored)
	if horde._members.targets.erase(_handle):
		horde.world.remove_target(_handle)
	_handle = 0


func _on_stepping(seconds: float) -> void:
	var def := _properties()
	if def != _given and _handle:
		_given = def
		horde.world.set_target(_handle, def)
	elif def != _given:
		_add()
	if _handle:
		_view.follow(horde.world, _handle, node, seconds)
		horde.world.move_target(_handle, node.get(&"global_position"))


func _on_restored(handles: Dictionary) -> void:
	var path := String(horde.get_path_to(node))
	if path not in handles:
		_add()
		return
	var handle: int = handles[path]
	handles.erase(path)
	_take(handle)
	# It counts as a teleport only if the node is not where it was.
	_given = _properties()
	horde.world.set_target(_handle, _given.merged({position = node.get(&"global_position")}))
