local lu = require("luaunit")
local beset = require("beset")
local support = require("support")

local tests = {}

-- Posts at x = 2, 4, 6, 8 and 10, with a wall at 7.
local function row()
  local world = support.world()
  world:add_wall({ shape = "line", points = { { 7, -5 }, { 7, 5 } } })
  return world, world:spawn("post", { { 2, 0 }, { 4, 0 }, { 6, 0 }, { 8, 0 }, { 10, 0 } })
end

local function places_of(hits)
  local places = {}
  for index, hit in hits:each() do places[index] = hit.position.x end
  return places
end

function tests.test_a_hit_names_its_query_from_1_and_the_array_grows()
  local world, enemies = row()
  world:set_user_values(enemies, 42)
  local def = { hits = beset.array("hit", 1) }
  local hits = world:query_circles({ { radius = 4 }, { center = { 12, 0 }, radius = 2 } }, def)
  lu.assertIs(hits, def.hits)
  lu.assertEquals(places_of(hits), { 2, 4, 10 })
  lu.assertEquals(hits:get(3), {
    query = 2, enemy = enemies:get(5), distance = 1.5, position = { x = 10, y = 0, z = 0 },
    kind = 0, user_value = 42,
  })
end

function tests.test_each_shape_finds_what_it_touches()
  local world = row()
  local cone = { apex = { 4.9, 0 }, direction = { 1, 0 }, length = 9, angle = 20 }
  lu.assertEquals(places_of(world:query_boxes({ center = { 9.9, 0 }, extent = { 2, 1 } })),
    { 10, 8 })
  lu.assertEquals(places_of(world:query_cones(cone)), { 6, 8, 10 })
  lu.assertEquals(places_of(world:query_cones(cone, { most = 2 })), { 6, 8 })
  lu.assertEquals(places_of(world:query_cones(cone, { wall_layers = beset.ALL_LAYERS })), { 6 })
  lu.assertEquals(world:query_cones(cone, { layers = beset.layers(2) }).count, 0)
  lu.assertEquals(world:query_cones({}).count, 0)
end

function tests.test_a_sweep_ends_at_a_wall_with_no_enemy()
  local world, enemies = row()
  local hits = world:query_sweeps({ from = { 5, 0 }, to = { 20, 0 } }, { wall_layers = 1 })
  lu.assertEquals({ hits.count, hits:get(1).enemy }, { 2, enemies:get(3) })
  lu.assertNil(hits:get(2).enemy)
  lu.assertAlmostEquals(hits:get(2).distance, 2, 0.01)
end

function tests.test_in_reach_finds_those_that_have_arrived()
  local world = support.world()
  local player = world:add_target()
  local near = world:spawn("grunt", { { 2, 0 }, { 50, 0 } }):get(1)
  support.run(world, 60)
  local hits = world:query_in_reach(player)
  lu.assertEquals({ hits.count, hits:get(1).enemy }, { 1, near })
end

function tests.test_sight_and_moves_heed_the_layers_given()
  local world = row()
  local lines = { { to = { 5, 0 } }, { from = { 5, 2 }, to = { 9, 3 }, radius = 0.5 } }
  lu.assertEquals(world:query_sight(lines, 1):to_table(), { true, false })
  lu.assertEquals(world:query_sight(lines, 0, 1):to_table(), { false, true })
  local ends = world:query_moves(lines, beset.ALL_LAYERS, 0, beset.array("vec3"))
  support.near({ ends:get(1) }, { 5, 0 })
  support.near({ ends:get(2) }, { 6.5, 3 }, 0.02)
end

return tests
