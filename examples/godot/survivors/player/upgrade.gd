class_name Upgrade
extends Node2D
## Something that a new level can offer. Each is in the group "upgrades".

signal taken

@export var icon: Texture2D
@export var description := ""
## How many times the player has it.
@export var rank := 0


func describe() -> String:
	return "%s%s\n%s" % [name, " %d" % (rank + 1) if rank > 0 else "", description]


func take() -> void:
	rank += 1
	taken.emit()
