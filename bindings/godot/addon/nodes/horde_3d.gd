@tool
@icon("../icons/horde_3d.svg")
class_name BesetHorde3D
extends BesetHorde
## A horde of enemies in a 3D game.
##
## Enemies walk on the scene's [NavigationRegion3D] nodes and take its [NavigationLink3D] nodes, and
## the horde follows them as they change. A solid node in the group [code]beset_doors[/code]
## blocks the ground that it stands on. With no region, enemies walk on a plain at a height of 0.
## [BesetHorde] has most of its methods and signals.

@warning_ignore_start("unused_signal")

## An enemy has begun an attack on a target whose feet are at [param aim], which it makes in
## [param seconds].
signal wound_up(enemy: int, aim: Vector3, seconds: float)
## A blow has fallen on [param aim], but its target had got away.
signal missed(enemy: int, aim: Vector3)
## An enemy has loosed a shot at [param aim], which is at the height of its target's feet. The game
## makes the projectile.
signal shot(enemy: int, aim: Vector3, speed: float, damage: float)

const BesetDoor := preload("../level/door.gd")
const BesetLink := preload("../level/link.gd")
const BesetRegion := preload("../level/region.gd")

## The navigation layers of the regions and links that enemies use. It is read when the horde
## starts.
@export_flags_3d_navigation var navigation_layers := 0xFFFFFFFF

var _doors := 0


## Where an enemy's feet are.
func position_of(enemy: int) -> Vector3:
	return _read("positions", enemy, Vector3.ZERO)


## Where an enemy is drawn in this frame, which may be between two ticks.
func drawn_position_of(enemy: int) -> Vector3:
	return _read_drawn([enemy])["positions"][0]


## An enemy's velocity.
func velocity_of(enemy: int) -> Vector3:
	return _read("velocities", enemy, Vector3.ZERO)


## The way that an enemy faces, of length 1.
func facing_of(enemy: int) -> Vector3:
	return _read("facings", enemy, Vector3.ZERO)


# Godot sends no signal when a node joins a group.
func _step(seconds: float) -> void:
	var doors := get_tree().get_nodes_in_group(BesetDoor.GROUP)
	if hash(doors) != _doors and world:
		_doors = hash(doors)
		for door in doors:
			_level.offer(door)
	super(seconds)


func _defaults() -> Dictionary:
	return {plane = BesetWorld.PLANE_XZ, nose = Vector3.FORWARD, up = Vector3.UP}


func _piece_for(node: Node) -> BesetLevel.BesetPiece:
	var piece: BesetLevel.BesetPiece = null
	if node is NavigationRegion3D:
		piece = BesetRegion.new(node, navigation_layers)
	elif node is NavigationLink3D:
		piece = BesetLink.new(node, navigation_layers)
	elif BesetDoor.is_door(node):
		piece = BesetDoor.new(node)
	return piece if piece and not _flies() else null


func _flies() -> bool:
	return world.get_def()["dimensions"] == 3


func _placeholder(radius: float, color: Color) -> Node:
	var material := StandardMaterial3D.new()
	material.albedo_color = color
	material.vertex_color_use_as_albedo = true
	var capsule := CapsuleMesh.new()
	capsule.radius = radius
	capsule.height = 4 * radius
	capsule.radial_segments = 10
	capsule.rings = 2
	capsule.material = material
	var renderer := BesetRenderer3D.new()
	renderer.mesh = capsule
	if _flies():
		renderer.model_transform = Transform3D(Basis(Vector3.RIGHT, PI / 2))
	else:
		renderer.model_transform.origin.y = 2 * radius
	return renderer


func _warnings_for(loaded: BesetWorld) -> PackedStringArray:
	var def := loaded.get_def()
	if def["dimensions"] == 2 and def["plane"] != BesetWorld.PLANE_XZ:
		return ['A 3D horde that walks needs plane = "xz". Leave plane out of the world file.']
	var scene := get_tree().edited_scene_root if is_inside_tree() else null
	for region: NavigationRegion3D in scene.find_children("*", "NavigationRegion3D") if scene else []:
		if region.navigation_mesh == null or region.navigation_mesh.get_polygon_count() == 0:
			return ["Enemies cannot walk on %s until it is baked." % region.name]
	return []
