# Compiles every script under some folders, with Godot's warnings as errors.
# usage: godot --headless -s lint.gd -- typed|untyped FOLDER...
extends SceneTree

const WARNINGS = "debug/gdscript/warnings/"
const TYPING = [
	"untyped_declaration",
	"unsafe_property_access",
	"unsafe_method_access",
	"unsafe_call_argument",
]


func _initialize():
	var words = OS.get_cmdline_user_args()
	for setting in ProjectSettings.get_property_list():
		if setting.name.begins_with(WARNINGS) and setting.type == TYPE_INT:
			var is_on = ProjectSettings.get_setting(setting.name) > 0
			if is_on or words[0] == "typed" and setting.name.get_file() in TYPING:
				ProjectSettings.set_setting(setting.name, 2)
	# Add-ons are left out by default.
	ProjectSettings.set_setting(WARNINGS + "directory_rules", {})
	ProjectSettings.settings_changed.emit()
	var scripts = []
	for folder in words.slice(1):
		_gather(folder, scripts)
	var failed = scripts.filter(func(path): return load(path).reload(true) != OK or _is_too_wide(path))
	print("%d %s scripts, of which %d have faults" % [scripts.size(), words[0], failed.size()])
	quit(1 if failed or scripts.is_empty() else 0)


# As Godot's style guide asks.
func _is_too_wide(path):
	var lines = Array(FileAccess.get_file_as_string(path).split("\n"))
	var at = lines.find_custom(func(line): return line.length() > 100)
	if at >= 0:
		print("%s:%d: over 100 characters" % [path, at + 1])
	return at >= 0


func _gather(folder, scripts):
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(".gd") and folder.path_join(file) != get_script().resource_path:
			scripts.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		if inner != "addons":
			_gather(folder.path_join(inner), scripts)
