extends Node
## Finds how many enemies each of two ways holds in the same time a frame.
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
	print("%-20s %8s %12s %12s %16s" % ["", "enemies", "ms a frame", "worst 1%", "metres gained"])
	var agents := await _most_held("NavigationAgent3D", AgentChase, 200, budget)
	var beset := await _most_held("Beset", BesetChase, 5000, budget)
	var ratio := float(beset) / agents if agents else 0.0
	print("In %s ms a frame: %d agents, and %d with Beset, or %.0f times" % [budget, agents, beset, ratio])
	get_tree().quit(0 if ratio >= WANTED_RATIO else 1)


# The largest count that was measured within the budget.
func _most_held(title: String, way: GDScript, first_count: int, budget: float) -> int:
	var held := 0
	var failed := _town.places.size() + 1
	var count := first_count
	for _trial in TRIALS:
		var chase: Chase = way.new()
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
	print("%-20s %8d %12.2f %12.2f %16.1f" % [title, count, total / FRAMES, worst, chase.mean_gain()])
	chase.free()
	return total / FRAMES
