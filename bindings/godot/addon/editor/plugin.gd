@tool
extends EditorPlugin

const BesetImporter := preload("importer.gd")

var _importer: BesetImporter


func _enter_tree() -> void:
	_importer = BesetImporter.new()
	add_import_plugin(_importer)


func _exit_tree() -> void:
	remove_import_plugin(_importer)
	_importer = null
