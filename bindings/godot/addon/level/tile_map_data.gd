@tool
extends RefCounted
## Compares two values of [member TileMapLayer.tile_map_data], without visiting every cell in
## script.

const HEADER_BYTES := 2
## Each starts with its x and y, as 16-bit integers.
const CELL_BYTES := 12


## Every cell that was set, changed or erased, and perhaps some others.
static func changed_cells(old: PackedByteArray, new: PackedByteArray) -> Array[Vector2i]:
	var changed: Array[Vector2i] = []
	var old_at := HEADER_BYTES
	var new_at := HEADER_BYTES
	var span := CELL_BYTES
	# Cells keep their order, and new ones come last.
	while old_at < old.size():
		var part := old.slice(old_at, old_at + span)
		if part == new.slice(new_at, new_at + part.size()):
			old_at += part.size()
			new_at += part.size()
			span *= 2
		elif span > CELL_BYTES:
			span = CELL_BYTES
		else:
			changed.append(_cell_at(old, old_at))
			if new_at < new.size() and _cell_at(new, new_at) == changed.back():
				new_at += CELL_BYTES
			old_at += CELL_BYTES
	for at in range(new_at, new.size(), CELL_BYTES):
		changed.append(_cell_at(new, at))
	return changed


static func _cell_at(data: PackedByteArray, at: int) -> Vector2i:
	return Vector2i(data.decode_s16(at), data.decode_s16(at + 2))
