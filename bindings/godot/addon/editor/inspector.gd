@tool
extends EditorInspectorPlugin
## Shows a world file's kinds or its fault, and opens it. Godot cannot edit a file that it imports.


func _can_handle(object: Object) -> bool:
	return object is BesetWorldFile


func _parse_begin(object: Object) -> void:
	var file := object as BesetWorldFile
	var summary := Label.new()
	summary.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	summary.text = describe(file)
	add_custom_control(summary)
	var open := Button.new()
	open.text = "Open in Your Text Editor"
	open.pressed.connect(OS.shell_open.bind(ProjectSettings.globalize_path(file.resource_path)))
	add_custom_control(open)


static func describe(file: BesetWorldFile) -> String:
	var world := BesetWorld.new()
	world.set_printing_errors(false)
	if world.load(file.bytes, file.resource_path) != OK:
		return world.take_error()["message"]
	var names := range(world.kind_count()).map(
		func(kind: int) -> String: return world.get_kind(kind)["name"]
	)
	return "Kinds: %s\nWaves: %d" % [", ".join(PackedStringArray(names)), world.list_waves().size()]
