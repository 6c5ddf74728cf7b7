@tool
extends EditorImportPlugin
## Imports a .toml file as a [BesetWorldFile].


func _get_importer_name() -> String:
	return "beset.world_file"


func _get_visible_name() -> String:
	return "Beset World File"


func _get_recognized_extensions() -> PackedStringArray:
	return ["toml"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "Resource"


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return [{"name": "report_faults", "default_value": true}]


func _import(
	source: String,
	save_path: String,
	options: Dictionary,
	_platform_variants: Array[String],
	_generated: Array[String]
) -> Error:
	var file := BesetWorldFile.new()
	file.bytes = FileAccess.get_file_as_bytes(source)
	if FileAccess.get_open_error() != OK:
		return FileAccess.get_open_error()
	# Other programs' files end in .toml too.
	if options["report_faults"] and file.bytes.get_string_from_ascii().containsn("enemy"):
		BesetWorld.new().load(file.bytes, source)
	# One with a fault is imported too, or every scene that uses it would refuse to open.
	return ResourceSaver.save(file, "%s.%s" % [save_path, _get_save_extension()])
