@tool
extends EditorPlugin

const BesetImporter := preload("importer.gd")
const BesetInspector := preload("inspector.gd")

var _importer: BesetImporter
var _inspector: BesetInspector


func _enter_tree() -> void:
	_importer = BesetImporter.new()
	add_import_plugin(_importer)
	_inspector = BesetInspector.new()
	add_inspector_plugin(_inspector)


func _exit_tree() -> void:
	remove_import_plugin(_importer)
	remove_inspector_plugin(_inspector)
	_importer = null
	_inspector = null
