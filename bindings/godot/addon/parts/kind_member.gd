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
		_has_kind = faults.is_empty()
		# A horde with no kinds has said why already.
		if faults and _kinds_seen > 0:
			push_error("%s: %s" % [node.get_path(), faults[0]])
	return _has_kind


## Has the inspector offer the horde's kinds.
func validate(property: Dictionary) -> void:
	if property["name"] == "multimesh":
		property["usage"] = PROPERTY_USAGE_NONE
	elif property["name"] == "kind" and Engine.is_editor_hint() and find():
		property["hint"] = PROPERTY_HINT_ENUM_SUGGESTION
		property["hint_string"] = ",".join(find().get_kind_names())


func warnings() -> PackedStringArray:
	var found := horde if horde else find()
	if found == null:
		return []
	var names := found.get_kind_names()
	for kind in names:
		if kind.nocasecmp_to(_kind) == 0:
			return []
	var fault := 'There is no kind "%s".' % _kind if _kind else "Choose a kind."
	return ["%s The horde has: %s." % [fault, ", ".join(names) if names else "none"]]


func _claim() -> void:
	_kinds_seen = -1
	horde.members.claim(node, _kind)


func _unclaim() -> void:
	horde.members.claim(node, "")
