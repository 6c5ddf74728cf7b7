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
	return []


func _import(
	source: String,
	save_path: String,
	_options: Dictionary,
	_platform_variants: Array[String],
	_generated: Array[String]
) -> Error:
	var file := BesetWorldFile.new()
	file.bytes = FileAccess.get_file_as_bytes(source)
	if FileAccess.get_open_error() != OK:
		return FileAccess.get_open_error()
	# One with a fault is imported too, or every scene that uses it would refuse to open. A horde
	# reports the fault, since this may be some other program's file.
	return ResourceSaver.save(file, "%s.%s" % [save_path, _get_save_extension()])
