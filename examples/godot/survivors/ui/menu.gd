class_name Menu
extends CanvasLayer
## A title and up to three buttons, over the paused game. The horde pauses as any node does.

var _actions: Array[Callable] = []
var _can_dismiss := false

@onready var _title: Label = %Title
@onready var _choices: Control = %Choices
@onready var _animation: AnimationPlayer = $AnimationPlayer


func _ready() -> void:
	for button: Button in _choices.get_children():
		button.pressed.connect(func() -> void: _choose(_actions[button.get_index()]))
	clear()


func _unhandled_input(event: InputEvent) -> void:
	if visible and _can_dismiss and event.is_action_pressed(&"pause"):
		get_viewport().set_input_as_handled()
		_choose(Callable())


func add_choice(text: String, action: Callable, icon: Texture2D = null) -> void:
	var button: Button = _choices.get_child(_actions.size())
	button.text = text
	button.icon = icon
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT if icon else HORIZONTAL_ALIGNMENT_CENTER
	button.show()
	_actions.append(action)


func clear() -> void:
	_actions.clear()
	for button: Button in _choices.get_children():
		button.hide()


func open(title: String, can_dismiss: bool = false) -> void:
	_title.text = title
	_can_dismiss = can_dismiss
	get_tree().paused = true
	show()
	_animation.play(&"open")


func _choose(action: Callable) -> void:
	clear()
	hide()
	get_tree().paused = false
	if action.is_valid():
		action.call()


# No button has the focus until the menu has faded in, or ringing the bell could choose one.
func _on_animation_finished(_name: StringName) -> void:
	if visible:
		(_choices.get_child(0) as Button).grab_focus()
