class_name Menu
extends Control
## The pause screen and the end screen. Pausing the tree pauses the horde too.

@onready var _title: Label = %Title
@onready var _resume: Button = %Resume
@onready var _restart: Button = %Restart


func _ready() -> void:
	_set_open(false)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause") and not visible:
		open("Paused", true)
	elif event.is_action_pressed(&"pause") and _resume.visible:
		_set_open(false)


func open(title: String, can_resume: bool) -> void:
	_title.text = title
	_resume.visible = can_resume
	_set_open(true)
	(_resume if can_resume else _restart).grab_focus()


func _set_open(is_open: bool) -> void:
	visible = is_open
	get_tree().paused = is_open
	Input.mouse_mode = Input.MOUSE_MODE_VISIBLE if is_open else Input.MOUSE_MODE_CAPTURED


func _on_restart_pressed() -> void:
	get_tree().reload_current_scene()


func _on_quit_pressed() -> void:
	get_tree().quit()
