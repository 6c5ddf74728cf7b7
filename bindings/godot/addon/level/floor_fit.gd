@tool
extends RefCounted
## Puts a navigation mesh on the floor that it was baked from.
##
## A bake leaves the mesh up to three of its cells above the floor, and runs straight over a kerb or
## a low platform. Enemies would hover over the one, and wade through the other.

const CELLS_OF_LIFT := 3.0
## These two are in the mesh's cell heights: how far off the floor it may stay, and the shortest
## side that is split to follow a bump.
const TOLERANCE := 0.2
const SHORTEST_SIDE := 2.0
## These two keep a large level quick to load.
const MOST_FLOORS_TRIED := 4000
const MOST_PIECES := 20000
## A level's triangle is a floor if its normal has this much of up or down.
const LEAST_UPRIGHT := 0.7

## Three corners for each of the level's triangles.
var faces: PackedVector3Array
## The fitted mesh.
var vertices: PackedVector3Array
var indices: PackedInt32Array
## The share of the vertices that have a floor, and how far most were above it.
var share_on_floors := 0.0
var usual_lift := 0.0

var _floors := TriangleMesh.new()
var _cell_height: float
var _shortest_side: float


func _init(
	baked: PackedVector3Array,
	corners: PackedInt32Array,
	solids: PackedVector3Array,
	cell_height: float
) -> void:
	vertices = baked.duplicate()
	indices = corners
	faces = solids
	_cell_height = cell_height
	if faces and _floors.create_from_faces(faces):
		_lower()


## Splits the triangles that have a bump under them.
func follow_bumps() -> void:
	if share_on_floors == 0:
		return
	var flat: PackedVector3Array = []
	for index in indices:
		flat.append(vertices[index])
	var bumpy := _bumpy(flat)
	var area := 0.0
	for at in bumpy:
		area += (flat[at + 1] - flat[at]).cross(flat[at + 2] - flat[at]).length() / 2
	_shortest_side = maxf(SHORTEST_SIDE * _cell_height, sqrt(8 * area / MOST_PIECES))
	var kept: PackedInt32Array = []
	for at in range(0, indices.size(), 3):
		var pieces: PackedVector3Array = []
		if at in bumpy:
			pieces = _split(flat[at], flat[at + 1], flat[at + 2])
		if pieces.size() > 3:
			kept.append_array(range(vertices.size(), vertices.size() + pieces.size()))
			vertices.append_array(pieces)
		else:
			kept.append_array(indices.slice(at, at + 3))
	indices = kept


# One with no floor goes down as far as most do.
func _lower() -> void:
	var lifts: Dictionary[int, float] = {}
	for index in vertices.size():
		var height := _floor_height(vertices[index])
		if not is_nan(height):
			lifts[index] = vertices[index].y - height
	var in_order: Array[float] = lifts.values()
	in_order.sort()
	usual_lift = in_order[in_order.size() >> 1] if in_order else 0.0
	share_on_floors = float(lifts.size()) / vertices.size()
	for index in vertices.size():
		vertices[index].y -= lifts[index] if index in lifts else usual_lift


# Under a point of the mesh as it was baked, or NAN.
func _floor_height(point: Vector3) -> float:
	var cell := Vector3.UP * _cell_height
	var hit := _floors.intersect_segment(point + cell, point - cell * CELLS_OF_LIFT)
	return hit["position"].y if hit else NAN


# Where each triangle starts in `flat`, if one of the level's floors is a little above it.
func _bumpy(flat: PackedVector3Array) -> Dictionary[int, bool]:
	var bumpy: Dictionary[int, bool] = {}
	var mesh := TriangleMesh.new()
	mesh.create_from_faces(flat)
	var cell := Vector3.UP * _cell_height
	var skip := ceili(faces.size() / 3.0 / MOST_FLOORS_TRIED)
	for at in range(0, faces.size(), 3 * skip):
		var normal := (faces[at + 1] - faces[at]).cross(faces[at + 2] - faces[at]).normalized()
		if absf(normal.y) < LEAST_UPRIGHT:
			continue
		var middle := (faces[at] + faces[at + 1] + faces[at + 2]) / 3
		for point: Vector3 in [middle, faces[at], faces[at + 1], faces[at + 2]]:
			var hit := mesh.intersect_segment(point - cell * TOLERANCE, point - cell * CELLS_OF_LIFT)
			if hit:
				var face: int = hit["face_index"]
				bumpy[3 * face] = true
	return bumpy


# Halves it across its longest side, unless it follows the floor as it is.
func _split(one: Vector3, two: Vector3, three: Vector3) -> PackedVector3Array:
	var side := one.distance_to(two)
	if side < two.distance_to(three) or side < three.distance_to(one):
		return _split(two, three, one)
	if side <= _shortest_side:
		return [one, two, three]
	var between := (one + two) / 2
	var height := _floor_height(between + Vector3.UP * usual_lift)
	var middle := between if is_nan(height) else Vector3(between.x, height, between.z)
	var halves := _split(one, middle, three) + _split(middle, two, three)
	if halves.size() == 6 and absf(middle.y - between.y) < TOLERANCE * _cell_height:
		return [one, two, three]
	return halves
