@tool
@icon("../icons/renderer_2d.svg")
class_name BesetRenderer2D
extends MultiMeshInstance2D
## Draws every enemy of one kind with its [member MultiMeshInstance2D.texture], in one draw call.
##
## It joins the [BesetHorde2D] above it, or else the nearest in the scene tree, so put it where it
## should come in the drawing order. Its own transform places only the editor's preview.
## [BesetInstances] says what a shader gets to animate with.

const BesetDrawing := preload("../parts/drawing.gd")
const WALK := preload("../parts/walk_2d.gdshader")

## The kind to draw.
@export var kind: StringName:
	set(value):
		kind = value
		_drawing.draw_kind(value)
		queue_redraw()
## How many pictures of a walk the texture has, side by side. If the node has a material of its
## own, that must choose among them.
@export_range(1, 64) var frames := 1:
	set(value):
		frames = value
		queue_redraw()
## The size of one picture. With zero, it is as large as it is in the texture.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var size := Vector2.ZERO:
	set(value):
		size = value
		queue_redraw()
## From the enemy's centre to the picture's.
@export_custom(PROPERTY_HINT_NONE, "suffix:px") var offset := Vector2.ZERO:
	set(value):
		offset = value
		queue_redraw()
## How a picture that faces right is made to face the way that the enemy does.
@export var turning := BesetInstances.TURN_FLIP
## How far an enemy goes in one walk cycle, in its radii.
@export_range(0.1, 20, 0.1, "or_greater") var stride := 6.0
## The horde to join, in a scene with several.
@export var horde: BesetHorde2D:
	set(value):
		horde = value
		_drawing.choose(value)

var _drawing := BesetDrawing.new(self)
var _walk: ShaderMaterial
var _region := Rect2()
var _preview: Node2D


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		if what == NOTIFICATION_DRAW:
			_redraw_preview()
	elif what == NOTIFICATION_READY:
		multimesh = _drawing.start(MultiMesh.TRANSFORM_2D, null)
		# Godot would cull by where the enemies were when the node was first drawn.
		multimesh.custom_aabb = AABB(Vector3(-1e8, -1e8, -1), Vector3(2e8, 2e8, 2))
		set_process(true)
	elif what == NOTIFICATION_PROCESS:
		_fill()


func _validate_property(property: Dictionary) -> void:
	_drawing.validate(property)


func _get_configuration_warnings() -> PackedStringArray:
	return _drawing.warnings()


## Whose each instance of the [MultiMesh] is, as last drawn.
func get_enemies() -> PackedInt64Array:
	return _drawing.instances.get_enemies()


func _fill() -> void:
	if not _drawing.is_ready_to_draw():
		return
	global_transform = Transform2D.IDENTITY
	if texture == null:
		texture = _disc()
		size = size if size else Vector2.ONE * 2 * _drawing.radius()
	if frames > 1 and material == null:
		_walk = ShaderMaterial.new()
		_walk.shader = WALK
		material = _walk
	if _region != _region_of(texture):
		_region = _region_of(texture)
		multimesh.mesh = _unit_square(_region)
	if _walk:
		_walk.set_shader_parameter(&"frames", frames)
		_walk.set_shader_parameter(&"strip", Vector2(_region.position.x, _region.size.x))
	var joined := _drawing.horde
	_drawing.show(
		_drawing.instances.fill_2d(
			joined.world,
			kind,
			joined.get_drawing_fraction(),
			get_process_delta_time(),
			Transform2D(0, size if size else _frame_size(), 0, offset),
			stride,
			turning
		)
	)


func _frame_size() -> Vector2:
	return texture.get_size() / Vector2(frames, 1)


# On a child, so that the node's own shader does not animate it.
func _redraw_preview() -> void:
	if _preview == null:
		_preview = Node2D.new()
		_preview.draw.connect(_draw_preview)
		add_child.call_deferred(_preview, false, INTERNAL_MODE_BACK)
	_preview.queue_redraw()


func _draw_preview() -> void:
	if texture:
		var drawn := size if size else _frame_size()
		var first := Rect2(Vector2.ZERO, _frame_size())
		_preview.draw_texture_rect_region(texture, Rect2(offset - drawn / 2, drawn), first)
	_preview.draw_circle(Vector2.ZERO, _drawing.radius(), Color(0, 0.6, 0.7, 0.6), false)


# In texture coordinates. A MultiMesh is given the whole of an atlas.
static func _region_of(drawn: Texture2D) -> Rect2:
	var part := drawn as AtlasTexture
	if part == null or part.atlas == null or not part.region.has_area():
		return Rect2(0, 0, 1, 1)
	return Rect2(
		part.region.position / part.atlas.get_size(), part.region.size / part.atlas.get_size()
	)


# A QuadMesh is upside down in 2D.
static func _unit_square(region: Rect2) -> ArrayMesh:
	var corners: PackedVector2Array = [Vector2(0, 0), Vector2(1, 0), Vector2(1, 1), Vector2(0, 1)]
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = Transform2D(0, Vector2(-0.5, -0.5)) * corners
	arrays[Mesh.ARRAY_TEX_UV] = Transform2D(0, region.size, 0, region.position) * corners
	arrays[Mesh.ARRAY_INDEX] = PackedInt32Array([0, 1, 2, 0, 2, 3])
	var square := ArrayMesh.new()
	square.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return square


static func _disc() -> Texture2D:
	var image := Image.new()
	image.load_svg_from_string(
		(
			'<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64">'
			+ '<circle cx="32" cy="32" r="29" fill="#fff" stroke="#444" stroke-width="5"/>'
			+ '<path d="M36 20 54 32 36 44z" fill="#444"/></svg>'
		)
	)
	return ImageTexture.create_from_image(image)
