local lu = require("luaunit")
local beset = require("beset")
local support = require("support")

local tests = {}

local function next_event(world, type)
  for _ = 1, 300 do
    world:step()
    for _, event in ipairs(world:events():to_table()) do
      if event.type == type then return event end
    end
  end
  lu.fail("there was no " .. type)
end

function tests.test_an_attack_winds_up_and_then_shoots_at_its_target()
  local world = support.world()
  world:set_kind("post", { health = 7 })
  lu.assertEquals(world:get_kind("post").health, 7)
  lu.assertEquals(world:get_attack("post", beset.WHOLE_KIND).mode, "off")
  lu.assertEquals(world:get_attack("post", "default").mode, "of_kind")
  local attack = {
    mode = "on", range = 9, every = { low = 1, high = 2 }, wind_up = 0.5, moves = 0.25,
    shot_speed = 8, lead = 0.5, tokens = 2, damage = 3, cone = 200,
  }
  world:set_attack("post", beset.WHOLE_KIND, attack)
  lu.assertEquals(world:get_attack("post", beset.WHOLE_KIND), attack)
  local archer = world:spawn("post", { 0, 0 }):get(1)
  local player = world:add_target({ position = { 6, 0 } })
  next_event(world, "wind_up")
  lu.assertTrue(support.has_flag(world, archer, "winding_up"))
  local shot = next_event(world, "strike")
  lu.assertEquals({ shot.target, shot.damage, shot.shot_speed, shot.prey }, { player, 3, 8 })
  support.near(shot.aim, { x = 6, y = 0 })
  next_event(world, "wind_up")
  world:stun(archer, 1)
  lu.assertEquals(next_event(world, "interrupt").enemy, archer)
end

function tests.test_a_healer_hunts_the_tagged_until_it_changes_kind()
  local world = support.load("enemy.post.steer = []\nenemy.healer.state = { a = {}, b = {} }")
  local hunts = {
    { enemy = "post", tag = "wounded", within = 20, forget = 30, same_group = true, known = true },
    { kind = "player", within = 5, forget = 9, same_group = false, known = false },
  }
  world:set_state_hunts("healer", beset.WHOLE_KIND, hunts)
  lu.assertEquals(world:get_state_hunts("healer", beset.WHOLE_KIND), hunts)
  world:set_transitions("healer", "a",
    { { to = "b", tag = "wounded" }, { to = "b", enemy = "post", no_tag = "wounded" } })
  local wounded = world:spawn("post", { { 3, 0 }, { 9, 0 } }):get(2)
  local healer = world:spawn("healer", { 0, 0 }):get(1)
  world:set_tag(wounded, "wounded", true)
  support.run(world, 30)
  lu.assertEquals(support.read_one(world, wounded, "tags", "tags"), world:find_tag("wounded"))
  lu.assertEquals(support.read_one(world, healer, "prey", "enemy"), wounded)
  lu.assertEquals(support.read_one(world, healer, "states", "state"), 1)
  world:change_kind(healer, "post")
  world:step()
  lu.assertEquals(support.read_one(world, healer, "kinds", "kind"), 0)
  lu.assertNil(support.read_one(world, healer, "prey", "enemy"))
end

function tests.test_a_guard_hears_a_noise_forgets_it_and_is_alerted()
  local world = support.world()
  local senses = { active = true, sight = 2, cone = 90, hearing = 6, memory = 1, alerts = 3 }
  world:set_senses("post", senses)
  lu.assertEquals(world:get_senses("post"), senses)
  local guard = world:spawn("post", { 0, 0 }):get(1)
  local player = world:add_target({ position = { 20, 0 } })
  world:make_noise({ position = { 0, 9 }, loudness = 2, source = player })
  lu.assertEquals(next_event(world, "notice").sense, "hearing")
  support.near({ support.read_one(world, guard, "known_places", "vec3") }, { 0, 9 })
  lu.assertTrue(support.has_flag(world, guard, "remembering"))
  next_event(world, "forget")
  world:alert(guard, player)
  support.near(next_event(world, "notice").aim, { x = 20, y = 0 })
end

function tests.test_a_path_is_filled_and_walked()
  local world = support.load("enemy.guard.steer = { do = 'waypoints', path = 'beat', once = true }")
  local points = { { x = 0, y = 0, z = 0 }, { x = 3, y = 3, z = 0 } }
  lu.assertEquals(world:set_path("beat", points), world:find_path("beat"))
  lu.assertEquals(world:path_count(), 1)
  lu.assertEquals(world:get_path(0), { name = "beat", points = points })
  local guard = world:spawn("guard", { 0, 0 }):get(1)
  support.run(world, 300)
  support.near(support.position(world, guard), { 3, 3 }, 1)
end

function tests.test_a_fence_stops_no_sight_and_a_blast_lands()
  local world = support.world()
  local points = { { 1, -5 }, { 2, 5 } }
  lu.assertTrue(world:get_wall(world:add_wall({ points = points, see_through = true })).see_through)
  lu.assertTrue(world:query_sight({ from = { 0, 0 }, to = { 3, 0 } }):get(1))
  local bomb = world:add_ground({ points = points }, { hazard = true, lands_in = 0.5, damage = 4 })
  local landed = next_event(world, "blast")
  lu.assertEquals({ landed.ground, landed.damage, landed.enemy }, { bomb, 4 })
end

return tests
