@tool
@icon("../icons/world_file.svg")
class_name BesetWorldFile
extends Resource
## A world file: the kinds of enemy, their waves and the director.
##
## With the Beset plugin on, Godot imports each [code].toml[/code] file as one of these, and exports
## it with the game. Give it to a horde as its [member BesetHorde.world_file].

## The file as it was saved, in UTF-8 or UTF-16.
@export_storage var bytes: PackedByteArray:
	set(value):
		bytes = value
		emit_changed()
