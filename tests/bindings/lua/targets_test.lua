local lu = require("luaunit")
local support = require("support")

local tests = {}

function tests.test_a_target_comes_back_and_changes_one_key_at_a_time()
  local world = support.world()
  local target = world:add_target({
    kind = "berry", position = { 1, 2 }, view_min = { -4, -3 }, view_max = { 4, 3 },
  })
  world:set_target(target, { radius = 2 })
  world:set_target_active(target, false)
  local def = world:get_target(target)
  lu.assertEquals({ def.kind, def.radius, def.active, def.solid, def.has_view, def.position.y },
    { "berry", 2, false, true, true, 2 })
  world:remove_target(target)
  support.refused("stale_handle", "target", world.get_target, world, target)
end

function tests.test_velocity_and_facing_are_estimated_or_given()
  local world = support.world()
  local target = world:add_target()
  world:set_target_velocity(target, 7, 8)
  world:set_target_facing(target, -5, 0)
  world:step()
  support.near({ world:get_target_velocity(target) }, { 7, 8, 0 })
  support.near({ world:get_target_facing(target) }, { -1, 0, 0 })
  world:set_target_velocity(target)
  world:set_target_facing(target)
  for tick = 1, 60 do
    world:move_target(target, 0, tick / 30)
    world:step()
  end
  support.near({ world:get_target_velocity(target) }, { 0, 2, 0 }, 0.05)
  support.near({ world:get_target_facing(target) }, { 0, 1, 0 }, 0.05)
  world:teleport_target(target, 50, 60)
  world:step()
  support.near({ world:get_target_velocity(target) }, { 0, 0, 0 })
  support.near(world:get_target(target).position, { x = 50, y = 60 })
end

function tests.test_only_as_many_attack_as_there_are_tokens()
  local world = support.load([[
    enemy.thug.state.wait.next = [{ to = "hit" }]
    enemy.thug.state.hit.tokens = 1
  ]])
  local target = world:add_target({ tokens = 2 })
  world:spawn("thug", { { 5, 0 }, { -5, 0 }, { 0, 5 } })
  support.run(world, 10)
  lu.assertEquals(world:get_tokens_held(target), 2)
end

function tests.test_places_are_on_the_side_and_at_the_distance_asked()
  local world = support.world()
  local places = world:find_places({
    kind = "grunt", target = world:add_target(), side = "behind", distance = { 10, 12 }, seed = 3,
  }, 5)
  lu.assertEquals(places.count, 5)
  for _, x, y in places:each() do
    lu.assertAlmostEquals(math.sqrt(x * x + y * y), 11, 1.001)
    lu.assertTrue(x < 0)
  end
end

function tests.test_waves_come_back_and_spawn()
  local world = support.world()
  world:add_target()
  world:set_waves({
    { kind = "grunt", count = 3, when_full = "wait" }, { start = 9, ["end"] = 20 },
  })
  local waves = world:get_waves()
  lu.assertEquals({ waves[1].kind, waves[1].when_full, waves[1]["end"], waves[2]["end"] },
    { 1, "wait", math.huge, 20 })
  lu.assertEquals({ waves[2].count, waves[2].target }, { 1, "player" })
  support.run(world, 10)
  lu.assertEquals(world:enemy_count(), 3)
end

function tests.test_one_wave_is_changed_and_sent_by_its_handle()
  local world = support.world()
  world:add_target()
  local wave = world:add_wave({ kind = "grunt", start = 99, by_route = true })
  world:set_wave(wave, { count = 3 })
  lu.assertTrue(world:get_wave(wave).by_route)
  lu.assertEquals(world:list_waves(), { wave })
  world:send_wave(wave)
  world:step()
  lu.assertEquals({ world:enemy_count(), world:events():get(1).wave }, { 3, wave })
  world:remove_wave(wave)
  lu.assertEquals(world:list_waves(), {})
end

function tests.test_the_director_takes_reports_and_gives_readings()
  local world = support.world()
  local player = world:add_target()
  local curve = { { seconds = 0, hits_per_minute = 30 } }
  world:set_director({ active = true, curve = curve })
  world:set_director({ immunity = 2 })
  lu.assertEquals(world:get_director().curve, curve)
  world:report_target_hit(player)
  world:report_target_stress(player, 4)
  world:step()
  local reading = world:get_director_reading(player)
  lu.assertEquals({ reading.hits, reading.holding_back, world:get_director_info().asked },
    { 1, true, 30 })
  world:set_director({ phases = true })
  world:step()
  lu.assertEquals(world:events():get(1).phase, "build_up")
end

return tests
