@tool
extends "piece.gd"
## A [NavigationLink3D].
##
## Its metadata may have [code]beset_sort[/code], which is "drop", "jump" or "climb", and
## [code]beset_width[/code], which makes it a whole ledge.

const SORTS: Dictionary[String, int] = {
	"drop": BesetWorld.LINK_DROP, "jump": BesetWorld.LINK_JUMP, "climb": BesetWorld.LINK_CLIMB
}
## A link that rises or falls by less than this, in metres, is a jump.
const LEAST_RISE := 0.7
## The most that the world takes.
const MOST_COST := 20.0

var _layers: int


func _init(source: Node, layers: int) -> void:
	node = source
	_layers = layers


func _describe() -> Array:
	var link := node as NavigationLink3D
	if not link.enabled or link.navigation_layers & _layers == 0:
		return []
	return [
		link.get_global_start_position(),
		link.get_global_end_position(),
		link.bidirectional,
		link.travel_cost,
		link.get_meta(&"beset_sort", ""),
		link.get_meta(&"beset_width", 0.0),
	]


func _build() -> void:
	var link := node as NavigationLink3D
	var from := link.get_global_start_position()
	var to := link.get_global_end_position()
	if _describe().is_empty() or from == to:
		return
	var sort := str(link.get_meta(&"beset_sort", _usual_sort(to - from, link.bidirectional)))
	var width: Variant = link.get_meta(&"beset_width", 0.0)
	if sort.to_lower() not in SORTS or not (width is float or width is int):
		push_error(
			'%s: beset_sort must be "drop", "jump" or "climb", and beset_width a number' % node.get_path()
		)
		return
	var half: Vector3 = (to - from).cross(Vector3.UP).normalized() * width / 2
	var def := {
		sort = SORTS[sort.to_lower()],
		from = from - half,
		to = to - half,
		two_way = link.bidirectional,
		cost = clampf(link.travel_cost, 1, MOST_COST),
	}
	if half:
		def.merge({from_end = from + half, to_end = to + half})
	_keep("links", world.add_link(def))


static func _usual_sort(way: Vector3, is_two_way: bool) -> String:
	if way.y < -LEAST_RISE and not is_two_way:
		return "drop"
	var is_steep := absf(way.y) > maxf(LEAST_RISE, Vector2(way.x, way.z).length())
	return "climb" if is_steep else "jump"
