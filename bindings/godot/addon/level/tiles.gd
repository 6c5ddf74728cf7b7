@tool
extends "piece_2d.gd"
## A [TileMapLayer]. Cells that are wholly solid go in a grid, which is cheap to change, and any
## other collision polygon is a wall of its own.

const BesetCellData := preload("tile_map_data.gd")

## Spare cells round a grid, so that building at its edge does not start it afresh.
const MARGIN := 4
const MOST_CELLS_A_SIDE := 4096
## About as dear to look at as a body.
const CELLS_A_COST := 1000
## How near a polygon's corners must be to its cell's, in pixels. They are often drawn by hand.
const SNAP := 0.26

var _layer: TileMapLayer
var _settings := []
var _data: PackedByteArray = []
var _area := Rect2i()
var _has_grids := false
# These two are by the tile set's physics layer.
var _styles: Array[Dictionary] = []
var _grids: Dictionary[int, int] = {}
var _polygons: Dictionary[Vector2i, Array] = {}
var _tiles: Dictionary[Vector4i, Array] = {}
var _tile_set: TileSet:
	get:
		return _layer.tile_set
var _tile_set_edits := 0


func _describe() -> Array:
	_layer = node
	if _tile_set and not _tile_set.changed.is_connected(_on_tile_set_changed):
		_tile_set.changed.connect(_on_tile_set_changed)
	if not _collides():
		return []
	var data := _layer.tile_map_data
	@warning_ignore("integer_division")
	cost = 1 + data.size() / (BesetCellData.CELL_BYTES * CELLS_A_COST)
	return [_current_settings(), data]


func _update() -> void:
	var data := _layer.tile_map_data
	var used := _layer.get_used_rect()
	var fits := not _has_grids or not used.has_area() or _area.encloses(used)
	if built_as >= 0 and _settings == _current_settings() and fits:
		_set_cells(BesetCellData.changed_cells(_data, data))
	else:
		super()
	_settings = _current_settings()
	_data = data


func _build() -> void:
	_styles.clear()
	_grids.clear()
	_polygons.clear()
	_tiles.clear()
	if not _collides():
		return
	for physics_layer in _tile_set.get_physics_layers_count():
		_styles.append(_style_of(_tile_set.get_physics_layer_collision_layer(physics_layer)))
	var place := _layer.global_transform
	var size := Vector2(_tile_set.tile_size) * Vector2(place.x.x, place.y.y)
	_area = _layer.get_used_rect().grow(MARGIN)
	_has_grids = (
		_tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE
		and is_zero_approx(place.x.y)
		and is_zero_approx(place.y.x)
		and size.x > 0
		and is_equal_approx(size.x, size.y)
		and maxi(_area.size.x, _area.size.y) <= MOST_CELLS_A_SIDE
	)
	_set_cells(_layer.get_used_cells())


func _collides() -> bool:
	var is_on := _layer.enabled and _layer.collision_enabled
	return is_on and _tile_set != null and _tile_set.get_physics_layers_count() > 0


func _current_settings() -> Array:
	var tile_set_id := _tile_set.get_instance_id() if _tile_set else 0
	return [_collides(), _layer.global_transform, tile_set_id, _tile_set_edits]


func _on_tile_set_changed() -> void:
	_tile_set_edits += 1


func _set_cells(cells: Array[Vector2i]) -> void:
	var columns: PackedInt32Array = []
	var rows: PackedInt32Array = []
	var fills: PackedInt32Array = []
	for cell in cells:
		var tile := _tile_at(cell)
		var polygons: Array[Array] = tile[1]
		if polygons or cell in _polygons:
			_set_polygons(cell, polygons)
		var filled: int = tile[0]
		if _has_grids and _area.has_point(cell) and (filled != 0 or not _grids.is_empty()):
			columns.append(cell.x - _area.position.x)
			rows.append(cell.y - _area.position.y)
			fills.append(filled)
	for physics_layer in _styles.size():
		var values := fills.duplicate()
		for index in values.size():
			values[index] = values[index] >> physics_layer & 1
		if physics_layer not in _grids and values.has(1):
			_grids[physics_layer] = _add_grid(_styles[physics_layer])
		if _grids.get(physics_layer):
			world.set_wall_tiles(_grids[physics_layer], {column = columns, row = rows, value = values})


func _add_grid(style: Dictionary) -> int:
	var tiles: PackedByteArray = []
	tiles.resize(_area.get_area())
	var size := _tile_set.tile_size.x * _layer.global_transform.x.x
	var grid := {tiles = tiles, columns = _area.size.x, rows = _area.size.y, tile_size = size}
	var low := _layer.global_position + Vector2(_area.position) * size
	return _add_wall(BesetWorld.SHAPE_TILES, [low], style.merged(grid))


func _set_polygons(cell: Vector2i, polygons: Array[Array]) -> void:
	for wall: int in _polygons.get(cell, []):
		made["walls"].erase(wall)
		world.remove_wall(wall)
	var place := _layer.global_transform.translated_local(_layer.map_to_local(cell))
	var walls := []
	for polygon in polygons:
		var corners: PackedVector2Array = polygon[0]
		var style: Dictionary = polygon[1]
		walls.append(_add_wall(BesetWorld.SHAPE_POLYGON, place * corners, style))
	_polygons[cell] = walls.filter(func(wall: int) -> bool: return wall != 0)


# A bit for each physics layer that fills the cell, and its other polygons, each with its style.
func _tile_at(cell: Vector2i) -> Array:
	var atlas := _layer.get_cell_atlas_coords(cell)
	var key := Vector4i(
		_layer.get_cell_source_id(cell), atlas.x, atlas.y, _layer.get_cell_alternative_tile(cell)
	)
	if key not in _tiles:
		_tiles[key] = _read_tile(cell)
	return _tiles[key]


func _read_tile(cell: Vector2i) -> Array:
	var filled := 0
	var polygons: Array[Array] = []
	var data := _layer.get_cell_tile_data(cell)
	for physics_layer in _styles.size() if data else 0:
		for index in data.get_collision_polygons_count(physics_layer) if _styles[physics_layer] else 0:
			var corners := _flips_of(cell) * data.get_collision_polygon_points(physics_layer, index)
			if _has_grids and physics_layer < 31 and _fills_a_cell(corners):
				filled |= 1 << physics_layer
			elif corners.size() >= 3:
				polygons.append([corners, _styles[physics_layer]])
	return [filled, polygons]


func _flips_of(cell: Vector2i) -> Transform2D:
	var flips := Transform2D.IDENTITY
	if _layer.is_cell_transposed(cell):
		flips = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	var across := -1 if _layer.is_cell_flipped_h(cell) else 1
	return flips.scaled(Vector2(across, -1 if _layer.is_cell_flipped_v(cell) else 1))


func _fills_a_cell(corners: PackedVector2Array) -> bool:
	var half := Vector2(_tile_set.tile_size) / 2
	var quarters: Dictionary[Vector2, bool] = {}
	for corner in corners:
		if corner.abs().distance_to(half) <= SNAP:
			quarters[corner.sign()] = true
	return corners.size() == 4 and quarters.size() == 4
