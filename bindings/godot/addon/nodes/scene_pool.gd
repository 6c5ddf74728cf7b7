@tool
@icon("../icons/scene_pool.svg")
class_name BesetScenePool
extends Node
## Gives chosen enemies a scene of their own, such as a boss with a skeleton and sounds.
##
## Each copy follows its enemy, which renderers then leave out. When the enemy is gone, the copy
## leaves the tree and waits for the next, so set it up in [method Node._enter_tree]. If its root
## has variables named [code]enemy[/code] and [code]horde[/code], those are set first.
## [br][br]
## The pool joins the horde above it, or else the nearest in the scene tree.

## A copy has been given to an enemy, and is in the tree.
signal attached(enemy: int, node: Node)
## A copy is about to go back to the pool.
signal detached(enemy: int, node: Node)

const BesetKindMember := preload("../parts/kind_member.gd")

## How far its facing must lean to one side to flip a copy, or one that walks up would flicker.
const LEAST_LEAN := 0.25

## What to copy. Its root is a [Node2D] that faces right, or a [Node3D] that faces -z.
@export var scene: PackedScene:
	set(value):
		scene = value
		update_configuration_warnings()
## Every enemy of this kind gets a copy. With none, choose them with [method attach].
@export var kind: StringName:
	set(value):
		kind = value
		_member.draw_kind(value)
## The most copies in use at once. Other enemies stay with their renderer.
@export_range(1, 1000, 1, "or_greater") var most := 100
## How a copy is made to face the way that its enemy does. In 3D, it cannot be flipped, so it is
## rotated.
@export var turning := BesetInstances.TURN_ROTATE
## The copies' parent, such as a node that sorts by y. By default, the pool.
@export var container: Node
## The horde to join, in a scene with several.
@export var horde: BesetHorde:
	set(value):
		horde = value
		_member.choose(value)

var _member := BesetKindMember.new(self)
var _in_use: Dictionary[int, Variant] = {}
var _spare: Array[Node] = []
var _given_kind: Dictionary[int, bool] = {}


func _init() -> void:
	_member.joined.connect(_on_joined)
	_member.leaving.connect(_on_leaving)


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	if what == NOTIFICATION_READY:
		set_process(true)
	elif what == NOTIFICATION_PROCESS and _member.horde:
		_release_the_gone()
		_attach_the_kind()
		_place(_in_use.keys())
	elif what == NOTIFICATION_PREDELETE:
		for node in _spare:
			node.free()


func _validate_property(property: Dictionary) -> void:
	_member.validate(property)


func _get_configuration_warnings() -> PackedStringArray:
	if scene == null:
		return ["Give the pool a scene."]
	return _member.warnings() if kind else PackedStringArray()


## Gives an enemy a copy, and returns that. It returns null if [member most] are in use.
func attach(enemy: int) -> Node:
	_member.seek()
	if _member.horde == null or not _member.horde.is_alive(enemy):
		push_error("%s: enemy %d is not alive in the pool's horde" % [name, enemy])
		return null
	if enemy in _in_use or _in_use.size() >= most:
		return node_of(enemy)
	var node := _take_copy()
	if node:
		_in_use[enemy] = node
		_member.horde._members.hide(enemy, true)
		node.set(&"enemy", enemy)
		node.set(&"horde", _member.horde)
		(container if is_instance_valid(container) else self).add_child(node)
		_place([enemy])
		attached.emit(enemy, node)
	return node


## Takes an enemy's copy back, if it has one. The enemy lives on.
func detach(enemy: int) -> void:
	var node := node_of(enemy)
	if not _in_use.erase(enemy):
		return
	_given_kind.erase(enemy)
	if is_instance_valid(_member.horde):
		_member.horde._members.hide(enemy, false)
	if node:
		detached.emit(enemy, node)
		# It cannot leave the tree inside a physics callback, or while the scene changes.
		_put_away.call_deferred(node, _stop(node))


## An enemy's copy, or null.
func node_of(enemy: int) -> Node:
	return _in_use[enemy] if is_instance_valid(_in_use.get(enemy)) else null


## The enemy whose copy this is, or 0.
func enemy_of(node: Node) -> int:
	var enemy: Variant = _in_use.find_key(node)
	return enemy if enemy != null else 0


func _take_copy() -> Node:
	if _spare:
		return _spare.pop_back()
	var node := scene.instantiate() if scene else null
	var wanted := "Node2D" if _member.horde is BesetHorde2D else "Node3D"
	if node and node.is_class(wanted):
		# It is placed in every drawn frame already.
		node.physics_interpolation_mode = PHYSICS_INTERPOLATION_MODE_OFF
		return node
	push_error("%s needs a scene whose root is a %s" % [name, wanted])
	if node:
		node.free()
	kind = &""
	return null


# So that no script in it goes on with a stale handle. Returns the switches that were on.
static func _stop(copy: Node) -> Array[Callable]:
	var switches: Array[Callable] = []
	for node: Node in [copy] + copy.find_children("*", "", true, false):
		if node.is_processing():
			switches.append(node.set_process)
		if node.is_physics_processing():
			switches.append(node.set_physics_process)
	for switch in switches:
		switch.call(false)
	return switches


func _put_away(copy: Variant, switches: Array[Callable]) -> void:
	if not is_instance_valid(copy):
		return
	for switch in switches:
		if switch.is_valid():
			switch.call(true)
	var node: Node = copy
	if node.get_parent():
		node.get_parent().remove_child(node)
	if not node.is_queued_for_deletion():
		_spare.append(node)


func _on_joined() -> void:
	_member.horde.removed.connect(detach)


func _on_leaving() -> void:
	_member.horde.removed.disconnect(detach)
	for enemy: int in _in_use.keys():
		detach(enemy)


func _release_the_gone() -> void:
	for enemy: int in _in_use.keys():
		if not _member.horde.is_alive(enemy):
			detach(enemy)
		elif node_of(enemy) == null:
			push_error("%s: the copy for enemy %d was freed. Remove the enemy instead" % [name, enemy])
			detach(enemy)


func _attach_the_kind() -> void:
	if not kind or not _member.is_ready_to_draw():
		return
	var enemies: PackedInt64Array = _member.horde.world.read_transforms({kind = kind})["enemies"]
	for enemy: int in _given_kind.keys():
		if enemy not in enemies:
			detach(enemy)
	for enemy in enemies:
		if not kind or _in_use.size() >= most:
			break
		if enemy not in _in_use and _member.horde.is_alive(enemy) and attach(enemy):
			_given_kind[enemy] = true


func _turn(flat: Node2D, angle: float) -> void:
	if turning == BesetInstances.TURN_ROTATE:
		flat.global_rotation = angle
	elif turning == BesetInstances.TURN_FLIP and absf(cos(angle)) > LEAST_LEAN:
		var size := flat.scale.abs()
		flat.transform = Transform2D(0, size * Vector2(signf(cos(angle)), 1), 0, flat.position)


func _place(wanted: Array) -> void:
	# A script in a copy may have removed its enemy.
	var enemies: PackedInt64Array = wanted.filter(_member.horde.is_alive)
	var seen := _member.horde._read_drawn(enemies)
	var positions: PackedVector3Array = seen["positions"]
	var orientations: PackedVector4Array = seen["orientations"]
	for index in enemies.size():
		var at := positions[index]
		var parts := orientations[index]
		var turn := Quaternion(parts.x, parts.y, parts.z, parts.w).normalized()
		var flat := node_of(enemies[index]) as Node2D
		var solid := node_of(enemies[index]) as Node3D
		if flat and flat.is_inside_tree():
			flat.global_position = Vector2(at.x, at.y)
			_turn(flat, 2 * atan2(turn.z, turn.w))
		elif solid and solid.is_inside_tree():
			solid.global_position = at
			if turning != BesetInstances.TURN_NONE:
				solid.global_basis = Basis(turn) * Basis.from_scale(solid.global_basis.get_scale())
