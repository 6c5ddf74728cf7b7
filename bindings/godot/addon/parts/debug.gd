@tool
extends RefCounted
## Draws a horde's debug shapes, as lines over the game.

const BesetOutlines := preload("outlines.gd")

## The bits of [member BesetHorde.debug_draw].
enum { LEVEL = 1, BODIES = 2, STEERING = 4, ROUTES = 8 }

## More would stall the game, and could not be read.
const MOST_SHAPES := 3000
const FRAMES_BETWEEN_LEVELS := 15
## By [enum BesetWorld.DebugLayer].
const COLORS: Array[Color] = [
	Color.YELLOW,
	Color.LIME_GREEN,
	Color(0.6, 0.6, 1, 0.5),
	Color.MEDIUM_PURPLE,
	Color.HOT_PINK,
	Color.PALE_GREEN,
	Color.RED,
	Color.DEEP_SKY_BLUE,
]

var _flags := 0
var _canvas: Node
var _level: BesetOutlines
var _level_age := 0


func draw(horde: BesetHorde) -> void:
	if horde.debug_draw != _flags:
		_switch(horde)
	if _flags == 0:
		return
	var is_flat := horde is BesetHorde2D
	var lines := BesetOutlines.new(is_flat)
	if _flags & LEVEL:
		if _level_age % FRAMES_BETWEEN_LEVELS == 0:
			_level = BesetOutlines.new(is_flat)
			_level.add_level(horde.world)
		_level_age += 1
		lines.points.append_array(_level.points)
		lines.colors.append_array(_level.colors)
	if _flags & BODIES:
		_add_bodies(horde, lines)
	_add_shapes(horde.world, lines)
	_show(lines)


func _switch(horde: BesetHorde) -> void:
	var explains := horde.debug_draw & (STEERING | ROUTES) != 0
	if explains != (_flags & (STEERING | ROUTES) != 0):
		horde.world.set_debug(explains)
	_flags = horde.debug_draw
	_level_age = 0
	if _canvas:
		_canvas.free()
	_canvas = null
	if _flags:
		_canvas = _flat_canvas() if horde is BesetHorde2D else _solid_canvas()
		_canvas.name = &"DebugShapes"
		horde.add_child(_canvas, false, Node.INTERNAL_MODE_BACK)


static func _flat_canvas() -> Node:
	var canvas := MeshInstance2D.new()
	canvas.z_index = RenderingServer.CANVAS_ITEM_Z_MAX
	return canvas


static func _solid_canvas() -> Node:
	var material := StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.vertex_color_use_as_albedo = true
	material.vertex_color_is_srgb = true
	var canvas := MeshInstance3D.new()
	canvas.material_override = material
	canvas.cast_shadow = GeometryInstance3D.SHADOW_CASTING_SETTING_OFF
	# Clear of the floor that the lines lie on.
	canvas.position.y = 0.03
	return canvas


func _add_bodies(horde: BesetHorde, lines: BesetOutlines) -> void:
	var fraction := clampf(horde.get_drawing_fraction(), 0, 1)
	var seen := horde.world.read(["positions", "facings", "radii"], {fraction = fraction})
	var positions: PackedVector3Array = seen["positions"]
	var facings: PackedVector3Array = seen["facings"]
	var radii: PackedFloat32Array = seen["radii"]
	for index in mini(positions.size(), MOST_SHAPES):
		lines.add_circle(positions[index], radii[index], Color.WHITE)
		lines.add_line(positions[index], positions[index] + facings[index] * radii[index], Color.WHITE)
	for handle in horde._members.targets:
		var target := horde.world.get_target(handle)
		var at: Vector3 = target["position"]
		var radius: float = target["radius"]
		lines.add_circle(at, radius, Color.CYAN)


func _add_shapes(world: BesetWorld, lines: BesetOutlines) -> void:
	var shapes := world.debug_shapes()
	var layers: PackedInt32Array = shapes["layer"]
	var starts: PackedVector3Array = shapes["from"]
	var ends: PackedVector3Array = shapes["to"]
	var radii: PackedFloat32Array = shapes["radius"]
	var room := MOST_SHAPES
	for index in layers.size():
		if _flags & (ROUTES if layers[index] == BesetWorld.DEBUG_ROUTE else STEERING) == 0:
			continue
		var color := COLORS[layers[index] % COLORS.size()]
		if radii[index] > 0:
			lines.add_circle(starts[index], radii[index], color)
		else:
			lines.add_line(starts[index], ends[index], color)
		room -= 1
		if room == 0:
			return


func _show(lines: BesetOutlines) -> void:
	var mesh := ArrayMesh.new()
	if lines.points:
		var arrays := []
		arrays.resize(Mesh.ARRAY_MAX)
		arrays[Mesh.ARRAY_VERTEX] = lines.points
		arrays[Mesh.ARRAY_COLOR] = lines.colors
		mesh.add_surface_from_arrays(Mesh.PRIMITIVE_LINES, arrays)
	_canvas.set(&"mesh", mesh if lines.points else null)
