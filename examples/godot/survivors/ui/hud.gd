class_name Hud
extends CanvasLayer
## Health, experience, the bell's charge, the clock and the score.

@export var player: Player
@export var midnight: Timer

var kills := 0

@onready var _bell: Weapon = player.get_node(^"Bell")
@onready var _health: Range = %Health
@onready var _experience: Range = %Experience
@onready var _charge: Range = %Charge
@onready var _clock: Label = %Clock
@onready var _score: Label = %Score
@onready var _banner: Label = %Banner
@onready var _animation: AnimationPlayer = $AnimationPlayer


func _process(_delta: float) -> void:
	_health.ratio = player.health / Player.FULL_HEALTH
	_experience.ratio = float(player.experience) / player.experience_needed()
	_charge.ratio = _bell.charge
	var left := ceili(midnight.time_left)
	_clock.text = "%d:%02d" % [left / 60.0, left % 60] if left > 0 else ""
	var hunting := player.horde.get_enemy_count()
	_score.text = "Level %d\n%d slain\n%d hunting" % [player.level, kills, hunting]


func announce(text: String) -> void:
	_banner.text = text
	_animation.play(&"announce")
