local lu = require("luaunit")
local beset = require("beset")
local support = require("support")

local tests = {}

function tests.test_a_kind_comes_back_and_changes_one_key_at_a_time()
  local world = support.world()
  local kind = world:add_kind({
    name = "ogre", radius = 2, speed_scale = { 0.5, 1.5 }, size_scale = 2,
    layers = beset.layers(1, 3),
  })
  lu.assertEquals({ kind, world:find_kind("OGRE"), world:kind_count() }, { 2, 2, 3 })
  world:set_kind("ogre", { speed = 7 })
  local def = world:get_kind(kind)
  lu.assertEquals({ def.name, def.radius, def.speed, def.layers, def.driven, def.mass },
    { "ogre", 2, 7, 5, false, 1 })
  lu.assertEquals({ def.speed_scale, def.size_scale },
    { { low = 0.5, high = 1.5 }, { low = 2, high = 2 } })
end

function tests.test_steering_and_its_parameters()
  local world = support.world()
  lu.assertEquals(world:get_steering("post"), {})
  world:set_steering("grunt", { "surround", "flank" })
  lu.assertEquals(world:get_steering("grunt"), { "surround", "flank" })
  world:set_parameter("grunt", "flank.weight", 0.25)
  world:set_parameter("grunt", "surround.go_round", false)
  world:set_parameter_list("grunt", "surround.ranges", { 20, 10, 5 })
  lu.assertEquals(world:get_parameter("grunt", "flank.weight"), 0.25)
  lu.assertEquals(world:get_parameter("grunt", "surround.go_round"), 0)
  lu.assertEquals(world:get_parameter_list("grunt", "surround.ranges"), { 20, 10, 5 })
end

function tests.test_hunts_reach_any_distance_unless_told()
  local world = support.world()
  world:set_hunts("grunt", { { kind = "berry", within = 8, forget = 12 }, "player" })
  lu.assertEquals(world:get_hunts("grunt"), {
    { kind = "berry", within = 8, forget = 12 },
    { kind = "player", within = math.huge, forget = 0 },
  })
end

local function with_a_second_state()
  local world = support.world()
  lu.assertEquals(world:add_state("grunt", { name = "run" }), 1)
  world:set_transitions("grunt", "default", {
    { to = "run", signal = "horn" }, { to = 1, when = "in_sight", after = { 100, 200 } },
  })
  return world
end

function tests.test_states_are_built_by_name()
  local world = with_a_second_state()
  lu.assertEquals(world:get_state("grunt", 1).speed, beset.SPEED_OF_KIND)
  world:set_state("grunt", "run", { speed = 6 })
  world:set_state_steering("grunt", "run", "flee")
  world:set_kind("grunt", { start = "run" })
  lu.assertEquals(world:state_count("grunt"), 2)
  lu.assertEquals(world:get_state("grunt", "run"), { name = "run", speed = 6, tokens = 0 })
  lu.assertEquals(world:get_state_steering("grunt", "run"), { "flee" })
  lu.assertEquals(world:get_kind("grunt").start, 1)
  local ways = world:get_transitions("grunt", 0)
  lu.assertEquals({ #ways, ways[1].to, ways[1].signal, ways[2].when, ways[2].after.high },
    { 2, 1, "horn", "in_sight", 200 })
  lu.assertEquals(ways[2].nearer.low, math.huge)
end

function tests.test_each_way_of_changing_state_reaches_only_its_enemies()
  local world = with_a_second_state()
  local enemies = world:spawn("grunt", { { 0, 0 }, { 5, 0 }, { 10, 0 }, { 15, 0 } })
  local states = beset.array("state")
  local function expect(expected)
    world:step()
    world:read({ states = states })
    lu.assertEquals(states:to_table(), expected)
  end
  world:signal(enemies:get(1), "horn")
  expect({ 1, 0, 0, 0 })
  world:set_group(enemies:get(3), 7)
  world:signal_group(7, "horn")
  expect({ 1, 0, 1, 0 })
  world:set_enemy_state(enemies:get(4), world:find_state("grunt", "run"))
  expect({ 1, 0, 1, 1 })
  world:signal_all("horn")
  expect({ 1, 1, 1, 1 })
end

return tests
