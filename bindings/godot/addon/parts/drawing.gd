@tool
extends "kind_member.gd"
## What [BesetRenderer2D] and [BesetRenderer3D] share.

var instances := BesetInstances.new()

var _multimesh: MultiMesh


func _init(owner: Node) -> void:
	super(owner)
	joined.connect(_on_joined)
	leaving.connect(_on_leaving)


static func make_multimesh(format: MultiMesh.TransformFormat, mesh: Mesh) -> MultiMesh:
	var multimesh := MultiMesh.new()
	multimesh.transform_format = format
	multimesh.use_colors = true
	multimesh.use_custom_data = true
	multimesh.mesh = mesh
	return multimesh


func start(format: MultiMesh.TransformFormat, mesh: Mesh) -> MultiMesh:
	# The buffer is interpolated already, and its instances change places from frame to frame.
	node.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_multimesh = make_multimesh(format, mesh)
	return _multimesh


func show(buffer: PackedFloat32Array) -> void:
	var floats_each := 16 if _multimesh.transform_format == MultiMesh.TRANSFORM_2D else 20
	@warning_ignore("integer_division")
	var room := buffer.size() / floats_each
	if _multimesh.instance_count != room:
		_multimesh.visible_instance_count = 0
		_multimesh.instance_count = room
	if buffer:
		_multimesh.buffer = buffer
	_multimesh.visible_instance_count = instances.get_count()


func _on_joined() -> void:
	instances = BesetInstances.new()
	instances.set_hidden(horde.world, horde._members.hidden.keys(), true)
	horde._members.tinted.connect(_on_tinted)
	horde._members.hidden_changed.connect(_on_hidden_changed)


func _on_leaving() -> void:
	horde._members.tinted.disconnect(_on_tinted)
	horde._members.hidden_changed.disconnect(_on_hidden_changed)
	if _multimesh:
		_multimesh.visible_instance_count = 0


func _on_tinted(enemies: PackedInt64Array, color: Color, seconds: float) -> void:
	instances.tint(horde.world, enemies, color, seconds)


func _on_hidden_changed(enemy: int, is_hidden: bool) -> void:
	instances.set_hidden(horde.world, enemy, is_hidden)
