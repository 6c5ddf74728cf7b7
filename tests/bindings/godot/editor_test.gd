@tool
# The add-on inside the editor.
extends "suite.gd"

const ROSTER = "format = 1\n[enemy.grunt]\nradius = 2\n[enemy.bat]\nradius = 4\n"


func _open(scene_root, path):
	for node in scene_root.find_children("*", "", true, false):
		node.owner = scene_root
	scene_root.name = "Scene"
	var scene = PackedScene.new()
	scene.pack(scene_root)
	scene_root.free()
	ResourceSaver.save(scene, path)
	EditorInterface.open_scene_from_path(path)
	await _idle()
	return EditorInterface.get_edited_scene_root()


func _idle():
	for _frame in 5:
		await get_tree().process_frame


func _import(path, text):
	FileAccess.open(path, FileAccess.WRITE).store_string(text)
	var files = EditorInterface.get_resource_filesystem()
	files.update_file(path)
	files.reimport_files([path])
	await _idle()


func _kinds_offered(node):
	return node.get_property_list().filter(func(any): return any.name == "kind")[0].hint_string


func test_every_node_can_be_edited_and_saved_and_nothing_runs():
	var scene = Node.new()
	for types in [
		[BesetHorde2D, BesetTarget2D, BesetRenderer2D], [BesetHorde3D, BesetTarget3D, BesetRenderer3D]
	]:
		var horde = make(
			types[0], {world_text = ROSTER + "[[wave]]\nenemy = 'bat'", debug_draw = 15}, scene
		)
		make(types[1], {horde = horde}, scene)
		make(types[2], {kind = "bat"}, scene)
		make(BesetScenePool, {}, horde)
	scene = await _open(scene, "res://every_node.tscn")
	var nodes = scene.find_children("*")
	for node in nodes:
		EditorInterface.inspect_object(node)
		await _idle()
	same([scene.get_child(0)._world, scene.get_child(0).get_child_count(true)], [null, 1])
	EditorInterface.inspect_object(null)
	scene.get_child(0).free()
	await _idle()
	check(not "multimesh" in FileAccess.get_file_as_string("res://every_node.tscn"))
	same(nodes.size(), 8)


func test_the_inspector_offers_kinds_and_warns_of_faults():
	await _import("res://edited.toml", ROSTER)
	var scene = Node2D.new()
	make(BesetHorde2D, {world_file = load("res://edited.toml")}, scene)
	make(BesetRenderer2D, {kind = "ogre"}, scene)
	scene = await _open(scene, "res://kinds.tscn")
	var horde = scene.get_child(0)
	var renderer = scene.get_child(1)
	same([_kinds_offered(renderer), horde._get_configuration_warnings().size()], ["grunt,bat", 0])
	check('no kind "ogre"' in renderer._get_configuration_warnings()[0])
	await _import("res://edited.toml", ROSTER + "[enemy.ogre]\n")
	same(
		[_kinds_offered(renderer), renderer._get_configuration_warnings().size()], ["grunt,bat,ogre", 0]
	)
	check("Lengths are pixels" in horde._get_configuration_warnings()[0])
	await _import("res://edited.toml", ROSTER + "sped = 1\n")
	printed("res://edited.toml:6:1:")
	check("res://edited.toml:6:1:" in horde._get_configuration_warnings()[0])
	EditorInterface.inspect_object(horde.world_file)
	await _idle()
	var labels = EditorInterface.get_inspector().find_children("*", "Label", true, false)
	check(labels.any(func(label): return "edited.toml:6:1:" in label.text))
	horde.world_file = null
	check("Give the horde" in horde._get_configuration_warnings()[0])


func test_a_horde_with_a_script_of_its_own_still_offers_its_kinds():
	FileAccess.open("res://own.gd", FileAccess.WRITE).store_string("extends BesetHorde2D\n")
	var scene = Node.new()
	scene.set_script(load("res://own.gd"))
	scene.world_text = ROSTER
	make(BesetScenePool, {}, scene)
	scene = await _open(scene, "res://own.tscn")
	same(_kinds_offered(scene.get_child(0)), "grunt,bat")


func test_another_programs_toml_is_left_in_peace():
	await _import("res://Cargo.toml", "[package]\nname = 'game'\n")
	check(load("res://Cargo.toml") is BesetWorldFile)
