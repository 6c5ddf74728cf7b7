@tool
# The scripts and the world file that the guide shows.
extends "suite.gd"


func test_the_first_horde_hunts_a_player_who_fights_back():
	var horde = make(BesetHorde2D, {world_file = load("res://first/horde.toml")})
	var player = make(load("res://first/player.gd"))
	var target = make(BesetTarget2D, {}, player)
	var fight = make(load("res://first/fight.gd"), {horde = horde, target = target}, player)
	Input.action_press("ui_right")
	await frames(59)
	Input.action_release("ui_right")
	near(player.position, Vector2(150, 0), 5)
	await until(func(): return fight.health < 100, 9)
	fight.save_horde()
	var count = horde.get_enemy_count()
	for _swing in 3:
		fight.swing((horde.position_of(horde.nearest(player.position)) - player.position).normalized())
	check(fight.kills > 0 and horde.get_enemy_count() == count - fight.kills)
	fight.load_horde()
	same(horde.get_enemy_count(), count)
	same(fight.tune().size(), count)
	same([horde.world.get_kind("grunt").speed, horde.world.list_grounds().size()], [130.0, 1])
