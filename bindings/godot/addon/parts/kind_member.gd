@tool
extends "member.gd"
## A member that draws one kind: a renderer or a scene pool.

var _kind := &""
var _has_kind := false
var _kinds_seen := -1


func _init(owner: Node) -> void:
	super(owner)
	joined.connect(_claim)
	leaving.connect(_unclaim)
	if Engine.is_editor_hint():
		node.add_to_group(BesetHorde.BesetMembers.DRAWING_GROUP)


func draw_kind(kind: StringName) -> void:
	_kind = kind
	node.update_configuration_warnings()
	if horde:
		_claim()


## Whether there is a horde with that kind. If it lacks the kind, this says so once.
func is_ready_to_draw() -> bool:
	if horde == null:
		return false
	if _kinds_seen != horde.world.kind_count():
		_kinds_seen = horde.world.kind_count()
		var faults := warnings()
		_has_kind = faults.is_empty() and _kinds_seen > 0
		if faults:
			push_error("%s: %s" % [node.get_path(), faults[0]])
	return _has_kind


## The kind's, or 0 if there is no such kind.
func radius() -> float:
	for kind in _kinds():
		if _is_own(str(kind["name"])):
			return kind["radius"]
	return 0.0


## Has the inspector offer the horde's kinds.
func validate(property: Dictionary) -> void:
	if property["name"] == "multimesh":
		property["usage"] = PROPERTY_USAGE_NONE
	elif property["name"] == "kind" and Engine.is_editor_hint():
		property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
		property["hint_string"] = ",".join(_names())


func warnings() -> PackedStringArray:
	var names := _names()
	# A horde with no kinds has said why already.
	if names.is_empty() or Array(names).any(_is_own):
		return []
	var fault := 'There is no kind "%s".' % _kind if _kind else "Choose a kind."
	return ["%s The horde has: %s." % [fault, ", ".join(names)]]


func _is_own(kind: String) -> bool:
	return _kind.nocasecmp_to(kind) == 0


func _names() -> PackedStringArray:
	return _kinds().map(func(kind: Dictionary) -> String: return kind["name"])


func _kinds() -> Array[Dictionary]:
	var found := horde if horde else find()
	var kinds: Array[Dictionary] = []
	var world := BesetWorld.new()
	world.set_printing_errors(false)
	if found and Engine.is_editor_hint():
		world.load(found.world_file.bytes if found.world_file else found.world_text.to_utf8_buffer())
	elif found:
		world = found.world
	for kind in world.kind_count():
		kinds.append(world.get_kind(kind))
	return kinds


func _claim() -> void:
	_kinds_seen = -1
	horde._members.claim(node, _kind)


func _unclaim() -> void:
	horde._members.claim(node, "")
