@tool
extends RefCounted
## The damage that each enemy has taken. The world keeps only each kind's full health.

# By slot, so that an enemy that is removed behind the horde's back leaves nothing to clear up.
var _enemies: PackedInt64Array = []
var _wounds: PackedFloat64Array = []


static func is_saved(saved: Variant) -> bool:
	if saved is not Dictionary:
		return false
	var parts: Dictionary = saved
	var enemies: Variant = parts.get("enemies")
	var wounds: Variant = parts.get("wounds")
	return enemies is PackedInt64Array and wounds is PackedFloat64Array and len(enemies) == len(wounds)


func wounds_of(enemy: int) -> float:
	var slot := BesetWorld.slot_of(enemy)
	return _wounds[slot] if slot < _enemies.size() and _enemies[slot] == enemy else 0.0


## Returns those that have no health left, once each.
func wound(world: BesetWorld, enemies: PackedInt64Array, damage: float) -> PackedInt64Array:
	var kinds: PackedInt32Array = world.read(["kinds"], {only = enemies}).get("kinds", [])
	var healths: Dictionary[int, float] = {}
	var dead: Dictionary[int, bool] = {}
	for index in kinds.size():
		var enemy := enemies[index]
		var slot := BesetWorld.slot_of(enemy)
		if slot >= _enemies.size():
			_enemies.resize(slot + 1)
			_wounds.resize(slot + 1)
		if kinds[index] not in healths:
			healths[kinds[index]] = world.get_kind(kinds[index])["health"]
		_wounds[slot] = maxf(wounds_of(enemy) + damage, 0.0)
		_enemies[slot] = enemy
		# Health is a 32-bit float, and ten blows of a tenth should kill.
		if _wounds[slot] >= healths[kinds[index]] * (1 - 1e-6):
			dead[enemy] = true
	return dead.keys()


func save() -> Dictionary:
	return {"enemies": _enemies.duplicate(), "wounds": _wounds.duplicate()}


func restore(saved: Variant) -> void:
	var enemies: PackedInt64Array = saved["enemies"]
	var wounds: PackedFloat64Array = saved["wounds"]
	_enemies = enemies.duplicate()
	_wounds = wounds.duplicate()
