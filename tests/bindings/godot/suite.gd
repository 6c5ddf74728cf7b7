# What every test file extends. A test's nodes are its children, and are freed with it.
extends Node


class Errors:
	extends Logger

	var _seen = []

	func _log_error(_function, file, line, code, rationale, _notify, _type, _backtraces):
		_seen.append("%s %s (%s:%d)" % [code, rationale, file, line])

	func take():
		var taken = _seen
		_seen = []
		return taken


var errors
var faults = []
var checks = 0


func check(holds, what = ""):
	checks += 1
	if not holds:
		var caller = get_stack().filter(func(frame): return frame.source.ends_with("_test.gd"))
		faults.append("line %s: %s" % [caller[0].line if caller else "?", what])


func same(found, wanted):
	check(typeof(found) == typeof(wanted) and found == wanted, "%s is not %s" % [found, wanted])


func near(found, wanted, within):
	var gap = absf(found - wanted) if found is float or found is int else found.distance_to(wanted)
	check(gap <= within, "%s is not within %s of %s" % [found, within, wanted])


## Checks that just one error has been printed, and that it has these words.
func printed(words):
	var seen = errors.take()
	check(seen.size() == 1 and words in seen[0], 'expected "%s", and got %s' % [words, seen])


## Waits until the hordes have stepped, and renderers drawn, so many times.
func frames(count):
	for _frame in count:
		await get_tree().physics_frame
	await get_tree().physics_frame


## Waits for `condition`, and checks that it came within the time.
func until(condition, seconds):
	for _frame in int(seconds * 60):
		if condition.call():
			break
		await get_tree().physics_frame
	check(condition.call(), "it did not happen in %s s" % seconds)


func make(type, properties = {}, parent = self):
	var node = type.new()
	for key in properties:
		node.set(key, properties[key])
	parent.add_child(node)
	return node


## A list that gains the arguments of each sending of a signal.
func record(sent):
	var calls = []
	sent.connect(func(...arguments): calls.append(arguments))
	return calls


func world_of(text, def = {}):
	var world = BesetWorld.new()
	same(world.load("format = 1\n" + text, "test.toml", def), OK)
	return world


func source_bytes(path):
	return FileAccess.get_file_as_bytes(OS.get_environment("BESET_SOURCE_DIR").path_join(path))
