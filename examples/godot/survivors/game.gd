extends Node2D
## One round: survive until the crypt opens, and then destroy the king.

@onready var _horde: BesetHorde2D = %Horde
@onready var _graveyard: Graveyard = %Graveyard
@onready var _player: Player = %Player
@onready var _hud: Hud = %Hud
@onready var _menu: Menu = %Menu


func _ready() -> void:
	_horde.spawn_many(&"guard", _graveyard.get_guard_posts())
	_hud.announce("Last until midnight")


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"pause"):
		_menu.add_choice("Resume", Callable())
		_menu.add_choice("Restart", get_tree().reload_current_scene)
		_menu.open("Paused", true)


func _on_midnight_timeout() -> void:
	_graveyard.open_gate()
	_horde.spawn(&"king", _graveyard.get_throne())
	_hud.announce("The crypt is open. Destroy the king!")


func _on_horde_died(enemy: int) -> void:
	_hud.kills += 1
	if _horde.kind_of(enemy) == &"king":
		_end("The night is over")


func _on_player_died() -> void:
	_end("Your lantern is out")


func _on_player_leveled_up() -> void:
	var upgrades := get_tree().get_nodes_in_group(&"upgrades")
	upgrades.shuffle()
	for upgrade: Upgrade in upgrades.slice(0, 3):
		_menu.add_choice(upgrade.describe(), upgrade.take, upgrade.icon)
	_menu.open("Level %d" % _player.level)


func _end(title: String) -> void:
	_menu.clear()
	_menu.add_choice("Play again", get_tree().reload_current_scene)
	_menu.add_choice("Quit", get_tree().quit)
	_menu.open(title)
