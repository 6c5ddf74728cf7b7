@tool
extends RefCounted
## In a game that runs from its project folder, follows edits to a world file.

const MILLISECONDS_BETWEEN_LOOKS := 150

var _has_sources := OS.has_feature("editor")
var _next_look := 0
var _last_seen: PackedByteArray = []


func watch(file: BesetWorldFile) -> void:
	if not _has_sources or file == null or Time.get_ticks_msec() < _next_look:
		return
	_next_look = Time.get_ticks_msec() + MILLISECONDS_BETWEEN_LOOKS
	var path := file.resource_path
	if path.get_extension().to_lower() != "toml" or not FileAccess.file_exists(path):
		return
	# By its bytes, since a file's time is only to the second. Twice alike, it is not half written.
	var seen := FileAccess.get_file_as_bytes(path)
	if seen == _last_seen and seen != file.bytes:
		file.bytes = seen
	_last_seen = seen
