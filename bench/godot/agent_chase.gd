extends "chase.gd"
## Each enemy has a NavigationAgent3D with avoidance. To spare them, they have no physics body, one
## script moves them all, and each finds a new path only once a second.

const FRAMES_BETWEEN_PATHS := 60


class Enemy:
	extends Node3D

	var agent := NavigationAgent3D.new()

	func _init() -> void:
		agent.radius = RADIUS
		agent.max_speed = SPEED
		agent.avoidance_enabled = true
		# The default, 50, is far more than they need.
		agent.neighbor_distance = 3
		agent.velocity_computed.connect(_move)
		add_child(agent)

	func _move(safe_velocity: Vector3) -> void:
		position += safe_velocity * get_physics_process_delta_time()


var _enemies: Array[Enemy] = []
var _frame := 0


func _ready() -> void:
	for start in starts:
		var enemy := Enemy.new()
		enemy.position = start
		add_child(enemy)
		_enemies.append(enemy)


func _physics_process(delta: float) -> void:
	super(delta)
	_frame += 1
	for index in _enemies.size():
		var enemy := _enemies[index]
		if (_frame + index) % FRAMES_BETWEEN_PATHS == 0:
			enemy.agent.target_position = player.position
		var way := enemy.agent.get_next_path_position() - enemy.position
		enemy.agent.velocity = Vector3(way.x, 0, way.z).normalized() * SPEED


func _positions() -> PackedVector3Array:
	return _enemies.map(func(enemy: Enemy) -> Vector3: return enemy.position)
