extends Node3D
## The rules: light every beacon to win. The gates open when only the top one is left.

var _kills := 0
var _beacons_left := 0

@onready var _hud: Hud = $Hud
@onready var _player: Player = $Player


func _ready() -> void:
	for beacon: Beacon in get_tree().get_nodes_in_group(&"beacons"):
		beacon.lit.connect(_on_beacon_lit)
		_beacons_left += 1
	_hud.announce("Stand by the beacons to light them")
	_hud.show_score(_kills, _beacons_left)


func _on_beacon_lit() -> void:
	_beacons_left -= 1
	_hud.show_score(_kills, _beacons_left)
	_player.health = Player.FULL_HEALTH
	if _beacons_left == 0:
		_hud.end("The beacons are lit")
	elif _beacons_left == 1:
		get_tree().call_group(&"beset_doors", &"open")
		_hud.announce("The gates to the roof are open")
	else:
		_hud.announce("A beacon is lit")


func _on_horde_died(_enemy: int) -> void:
	_kills += 1
	_hud.show_score(_kills, _beacons_left)


func _on_player_died() -> void:
	_hud.end("Overrun")
