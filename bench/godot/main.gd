extends Node
## Finds how many enemies NavigationAgent3D and Beset each hold in the same time a frame.
##
## Arguments: the milliseconds that a frame may take, by default 8.

const AgentChase := preload("agent_chase.gd")
const BesetChase := preload("beset_chase.gd")
const Chase := preload("chase.gd")
const Town := preload("town.gd")

const TRIALS := 6
## The first frames build the navigation map, or the surface's first routes.
const WARM_UP_FRAMES := 30
const FRAMES := 600
const WANTED_RATIO := 20.0
const HEADINGS := "                      enemies  ms a frame    worst 1%  metres gained  in a house"

var _town := Town.new()


func _ready() -> void:
	var words := OS.get_cmdline_user_args()
	var budget := words[0].to_float() if words else 8.0
	if budget <= 0:
		printerr("usage: ./dev bench-godot [MILLISECONDS]")
		get_tree().quit(2)
		return
	add_child(_town)
	print(
		"Godot %s, %s, %d threads; a navmesh of %d polygons"
		% [
			Engine.get_version_info()["string"],
			OS.get_processor_name(),
			OS.get_processor_count(),
			_town.navigation_mesh.get_polygon_count(),
		]
	)
	print(HEADINGS)
	var agents := await _most_held("agents", AgentChase.new.bind(true), 200, budget)
	var bare := await _most_held("agents with no body", AgentChase.new.bind(false), 1000, budget)
	var beset := await _most_held("Beset", BesetChase.new, 20000, budget)
	print("In %s ms a frame, Beset holds %d enemies, which is:" % [budget, beset])
	print("  %.0f times the %d agents" % [float(beset) / agents, agents])
	print("  %.0f times the %d agents with no body" % [float(beset) / bare, bare])
	get_tree().quit(0 if agents > 0 and beset >= WANTED_RATIO * agents else 1)


# The largest count that was measured within the budget.
func _most_held(title: String, make: Callable, first_count: int, budget: float) -> int:
	var held := 0
	var failed := _town.places.size() + 1
	var count := first_count
	for _trial in TRIALS:
		var chase: Chase = make.call()
		var milliseconds := await _measure(title, chase, count)
		if milliseconds <= budget:
			held = maxi(held, count)
		else:
			failed = mini(failed, count)
		var guess := int(count * budget / milliseconds * 0.98)
		count = guess if held < guess and guess < failed else (held + failed) >> 1
		if count <= held * 1.01:
			break
	return held


func _measure(title: String, chase: Chase, count: int) -> float:
	chase.starts = _town.places.slice(0, count)
	add_child(chase)
	var times: Array[float] = []
	var total := 0.0
	for frame in range(-WARM_UP_FRAMES, FRAMES):
		var start := Time.get_ticks_usec()
		await get_tree().physics_frame
		if frame >= 0:
			times.append((Time.get_ticks_usec() - start) / 1000.0)
			total += times[-1]
	times.sort()
	var worst := times[int(FRAMES * 0.99)]
	var inside := Array(chase.get_positions()).filter(_town.is_in_a_house).size()
	var row := [title, count, total / FRAMES, worst, chase.mean_gain(), inside]
	print("%-20s %8d %11.2f %11.2f %14.1f %11d" % row)
	chase.free()
	return total / FRAMES
