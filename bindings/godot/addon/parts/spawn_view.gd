@tool
extends RefCounted
## Keeps waves off the screen where the level has room for that, and otherwise lets them come
## nearer.
##
## Waves come outside a target's view, or with none, 40 radii away. A small level has no such place.

## What is tried, in order: shares of a 2D camera's view, then no view, then squares of so many
## radii.
const CAMERA_SHARES: Array[float] = [1.0, 0.7, 0.5]
const SQUARES: Array[float] = [0.0, 24.0, 14.0, 8.0]
const SECONDS_BETWEEN_WAVES := 0.5

var _choices: Dictionary[int, int] = {}
var _radius := 1.0
var _next_wave := 0
var _wait := 0.0
var _given := {has_view = false}


func follow(world: BesetWorld, target: int, node: Node, seconds: float) -> void:
	var screen := _screen_round(node)
	_wait -= seconds
	if _wait <= 0:
		_wait = SECONDS_BETWEEN_WAVES
		_try_waves(world, target, screen)
	var choice: int = _choices.values().max() if _choices else 0
	_give(world, target, _view(choice, screen))


# Each wave is tried when it is new, and after that, one at a time.
func _try_waves(world: BesetWorld, target: int, screen: Rect2) -> void:
	var waves := world.list_waves()
	var choices: Dictionary[int, int] = {}
	_next_wave += 1
	for index in waves.size():
		var wave := waves[index]
		var is_due := wave not in _choices or index == _next_wave % waves.size()
		choices[wave] = _first_choice(world, target, wave, screen) if is_due else _choices[wave]
	_choices = choices


func _first_choice(world: BesetWorld, target: int, wave: int, screen: Rect2) -> int:
	var def := world.get_wave(wave)
	var wanted: String = def["target"]
	var own: String = world.get_target(target)["kind"]
	if wanted.nocasecmp_to(own) != 0:
		return 0
	_radius = world.get_kind(def["kind"])["radius"]
	var search := {kind = def["kind"], target = target, distance = def["distance"]}
	var first := 0 if screen.has_area() else CAMERA_SHARES.size()
	for choice in range(first, CAMERA_SHARES.size() + SQUARES.size()):
		_give(world, target, _view(choice, screen))
		if world.find_places(search, 1):
			return choice
	return 0


func _view(choice: int, screen: Rect2) -> Dictionary:
	var view := Rect2()
	if choice < CAMERA_SHARES.size():
		view = Rect2(screen.position * CAMERA_SHARES[choice], screen.size * CAMERA_SHARES[choice])
	else:
		view = view.grow(SQUARES[choice - CAMERA_SHARES.size()] * _radius)
	return {view_min = view.position, view_max = view.end} if view.has_area() else {has_view = false}


func _give(world: BesetWorld, target: int, view: Dictionary) -> void:
	if view != _given:
		_given = view
		world.set_target(target, view)


# What a 2D camera shows, measured from the node.
static func _screen_round(node: Node) -> Rect2:
	var flat := node as Node2D
	if flat == null or flat.get_viewport().get_camera_2d() == null:
		return Rect2()
	var screen := flat.get_canvas_transform().affine_inverse() * flat.get_viewport_rect()
	screen.position -= flat.global_position
	return screen if screen.has_point(Vector2.ZERO) else Rect2()
