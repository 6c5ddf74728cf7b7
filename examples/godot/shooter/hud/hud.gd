class_name Hud
extends CanvasLayer
## Shows the player's health, the score, and what the director is doing.

const PHASES: Dictionary[int, String] = {
	BesetWorld.PHASE_STEADY: "STEADY",
	BesetWorld.PHASE_BUILD_UP: "BUILD-UP",
	BesetWorld.PHASE_PEAK: "PEAK",
	BesetWorld.PHASE_FADE: "FADE",
	BesetWorld.PHASE_RELAX: "RELAX",
}

@export var horde: BesetHorde3D
@export var player: Player

@onready var _grenade_cooldown: Timer = player.get_node(^"%GrenadeCooldown")
@onready var _health: Range = %Health
@onready var _grenade: Range = %Grenade
@onready var _effort: Range = %Effort
@onready var _phase: Label = %Phase
@onready var _mood: Label = %Mood
@onready var _score: Label = %Score
@onready var _news: Label = %News
@onready var _wound: Control = %Wound
@onready var _menu: Menu = %Menu


func _process(delta: float) -> void:
	_health.value = player.health
	_grenade.ratio = 1.0 - _grenade_cooldown.time_left / _grenade_cooldown.wait_time
	_wound.modulate.a = move_toward(_wound.modulate.a, 0.0, 2.5 * delta)
	_news.modulate.a = move_toward(_news.modulate.a, 0.0, 0.25 * delta)

	var reading := horde.world.get_director_reading(player.target.get_handle())
	var mood := "holding back" if reading["holding_back"] else "hunting"
	_phase.text = "DIRECTOR: " + PHASES[horde.world.get_director_info()["phase"]]
	_effort.value = reading["effort"]
	_mood.text = "%d enemies, %s" % [horde.get_enemy_count(), mood]


func show_score(kills: int, beacons_left: int) -> void:
	_score.text = "BEACONS TO LIGHT  %d\nKILLS  %d" % [beacons_left, kills]


func announce(text: String) -> void:
	_news.text = text
	_news.modulate.a = 1.0


func end(title: String) -> void:
	_health.value = player.health
	_menu.open(title, false)


func _on_player_wounded() -> void:
	_wound.modulate.a = 1.0
