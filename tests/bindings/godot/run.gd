# Runs each test_ method of each *_test.gd. An error that a test has not asked for fails it.
extends SceneTree

const Suite = preload("suite.gd")


func _initialize():
	var errors = Suite.Errors.new()
	OS.add_logger(errors)
	var words = OS.get_cmdline_user_args()
	var ran = 0
	var failed = 0
	await process_frame
	for file in DirAccess.get_files_at("res://"):
		if not file.ends_with("_test.gd"):
			continue
		for method in load(file).get_script_method_list():
			var title = "%s %s" % [file, method.name]
			if method.name.begins_with("test_") and (not words or not words[0] or words[0] in title):
				var faults = await _run(load(file), method.name, errors)
				ran += 1
				failed += 1 if faults else 0
				for fault in faults:
					print("FAILED %s: %s" % [title, fault])
	print("%d tests in Godot %s, of which %d failed" % [ran, Engine.get_version_info().string, failed])
	OS.remove_logger(errors)
	quit(1 if failed or ran == 0 else 0)


func _run(script, method, errors):
	var suite = script.new()
	suite.errors = errors
	root.add_child(suite)
	await suite.call(method)
	var faults = suite.faults
	if suite.checks == 0:
		faults.append("it checked nothing")
	suite.free()
	paused = false
	physics_interpolation = false
	Engine.time_scale = 1
	await process_frame
	return faults + errors.take()
