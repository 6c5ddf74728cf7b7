extends "chase.gd"
## Each enemy has a NavigationAgent3D with avoidance. To spare them, one script moves them all, and
## each finds a new path only once a second.

const FRAMES_BETWEEN_PATHS := 60

## Whether each is a CharacterBody3D, which meets only the level. Avoidance knows nothing of the
## navmesh, so without a body, one can be pushed into a house.
var has_bodies: bool

var _enemies: Array[Node3D] = []
var _agents: Array[NavigationAgent3D] = []
var _ball := SphereShape3D.new()
var _frame := 0


func _init(with_bodies: bool) -> void:
	super()
	has_bodies = with_bodies
	_ball.radius = RADIUS


func _ready() -> void:
	for start in starts:
		var enemy: Node3D = _body() if has_bodies else Node3D.new()
		var agent := NavigationAgent3D.new()
		agent.radius = RADIUS
		agent.max_speed = SPEED
		agent.avoidance_enabled = true
		# The default, 50, is far more than they need.
		agent.neighbor_distance = 3
		agent.velocity_computed.connect((_slide if has_bodies else _move).bind(enemy))
		enemy.position = start
		enemy.add_child(agent)
		add_child(enemy)
		_enemies.append(enemy)
		_agents.append(agent)


func _physics_process(delta: float) -> void:
	super(delta)
	_frame += 1
	for index in _agents.size():
		var agent := _agents[index]
		if (_frame + index) % FRAMES_BETWEEN_PATHS == 0:
			agent.target_position = player.position
		var way := agent.get_next_path_position() - _enemies[index].position
		agent.velocity = Vector3(way.x, 0, way.z).normalized() * SPEED


func get_positions() -> PackedVector3Array:
	return _enemies.map(func(enemy: Node3D) -> Vector3: return enemy.position)


# It floats clear of the floor, so that only a house costs it a collision.
func _body() -> CharacterBody3D:
	var shape := CollisionShape3D.new()
	shape.shape = _ball
	shape.position.y = 2 * RADIUS
	var body := CharacterBody3D.new()
	body.motion_mode = CharacterBody3D.MOTION_MODE_FLOATING
	body.collision_layer = 0
	body.add_child(shape)
	return body


func _slide(safe_velocity: Vector3, body: CharacterBody3D) -> void:
	body.velocity = safe_velocity
	body.move_and_slide()


func _move(safe_velocity: Vector3, enemy: Node3D) -> void:
	enemy.position += safe_velocity * get_physics_process_delta_time()
