extends "chase.gd"
## The add-on's nodes, with their defaults.

var _horde := BesetHorde3D.new()


func _ready() -> void:
	_horde.world_text = (
		"format = 1\nworld.capacity = %d\n[enemy.grunt]\nradius = %s\nspeed = %s"
		% [starts.size(), RADIUS, SPEED]
	)
	_horde.draws_placeholders = false
	add_child(_horde)
	# It is what most players have.
	if BesetWorld.simd_supported(BesetWorld.SIMD_AVX2):
		_horde.world.set_def({simd = BesetWorld.SIMD_AVX2})
	player.add_child(BesetTarget3D.new())
	_horde.spawn_many("grunt", starts)


func get_positions() -> PackedVector3Array:
	return _horde.world.read(["positions"])["positions"]
