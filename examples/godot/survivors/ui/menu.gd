class_name Menu
extends CanvasLayer
## A title and a column of buttons, over the paused game. The horde pauses as any node does.

var _can_dismiss := false

@onready var _title: Label = %Title
@onready var _choices: Container = %Choices
@onready var _animation: AnimationPlayer = $AnimationPlayer


func _unhandled_input(event: InputEvent) -> void:
	if visible and _can_dismiss and event.is_action_pressed(&"pause"):
		get_viewport().set_input_as_handled()
		_choose(Callable())


func add_choice(text: String, action: Callable, icon: Texture2D = null) -> void:
	var button := Button.new()
	button.text = text
	button.icon = icon
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT if icon else HORIZONTAL_ALIGNMENT_CENTER
	button.pressed.connect(_choose.bind(action), CONNECT_DEFERRED)
	_choices.add_child(button)


func clear() -> void:
	for button in _choices.get_children():
		button.free()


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
