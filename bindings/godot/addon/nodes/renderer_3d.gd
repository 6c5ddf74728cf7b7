@tool
@icon("../icons/renderer_3d.svg")
class_name BesetRenderer3D
extends MultiMeshInstance3D
## Draws every enemy of one kind with one mesh, in one draw call.
##
## It joins the [BesetHorde3D] above it, or else the nearest in the scene tree. Its own transform
## places only the editor's preview. [BesetInstances] says what a shader gets to animate with. For
## enemies to flash when they are hurt, the material must use the vertex colour.

const BesetDrawing := preload("../parts/drawing.gd")

## The kind to draw.
@export var kind: StringName:
	set(value):
		kind = value
		_drawing.draw_kind(value)
## One enemy, which stands on the origin and faces -z.
@export var mesh: Mesh:
	set(value):
		mesh = value
		_show_preview()
		update_configuration_warnings()
## Moves, turns and scales a mesh that is not made so.
@export var model_transform := Transform3D.IDENTITY:
	set(value):
		model_transform = value
		_show_preview()
## How far an enemy goes in one walk cycle, in its radii.
@export_range(0.1, 20, 0.1, "or_greater") var stride := 6.0
## The horde to join, in a scene with several.
@export var horde: BesetHorde3D:
	set(value):
		horde = value
		_drawing.choose(value)

var _drawing := BesetDrawing.new(self)


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	if what == NOTIFICATION_READY:
		multimesh = _drawing.start(MultiMesh.TRANSFORM_3D, mesh)
		set_process(true)
	elif what == NOTIFICATION_PROCESS:
		_fill()


func _validate_property(property: Dictionary) -> void:
	_drawing.validate(property)


func _get_configuration_warnings() -> PackedStringArray:
	return _drawing.warnings() if mesh else PackedStringArray(["Give the renderer a mesh."])


## Whose each instance of the [MultiMesh] is, as last drawn.
func get_enemies() -> PackedInt64Array:
	return _drawing.instances.get_enemies()


func _show_preview() -> void:
	if Engine.is_editor_hint():
		multimesh = BesetDrawing.make_multimesh(MultiMesh.TRANSFORM_3D, mesh)
		multimesh.instance_count = 1
		multimesh.set_instance_transform(0, model_transform)
		multimesh.set_instance_color(0, Color.WHITE)


func _fill() -> void:
	if not _drawing.is_ready_to_draw():
		return
	global_transform = Transform3D.IDENTITY
	if multimesh.mesh != mesh:
		multimesh.mesh = mesh
	var joined := _drawing.horde
	_drawing.show(
		_drawing.instances.fill_3d(
			joined.world,
			kind,
			joined.get_drawing_fraction(),
			get_process_delta_time(),
			model_transform,
			stride
		)
	)
