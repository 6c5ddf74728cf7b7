local lu = require("luaunit")
local beset = require("beset")
local support = require("support")

local tests = {}

local function world_with(steer, def)
  def = def or {}
  def.name, def.steer = "own", steer
  local world = support.load("enemy.moth.steer = 'own'", { behaviours = { def } })
  return world, world:spawn("moth", { 10, 0 }):get(1), world:add_target()
end

function tests.test_a_batch_has_the_enemies_and_takes_their_pulls()
  local seen
  local world, enemy, player = world_with(function(batch)
    batch.memory:set(2, batch.memory:get(2) + 1)
    batch.pulls:set(1, 0, batch.parameters.share)
    seen = batch
  end, { memory = 2, parameters = { { name = "spare" }, { name = "share", fallback = -0.5 } } })
  world:set_user_values(enemy, 9)
  collectgarbage()
  support.run(world, 30)
  world:destroy() -- the batch is a copy
  lu.assertEquals({ seen.count, seen.kind, seen.enemies:get(1), seen.targets:get(1) },
    { 1, 0, enemy, player })
  lu.assertEquals({ seen.radii:get(1), seen.user_values:get(1), seen.memory:to_table() },
    { 0.5, 9, { 0, 30 } })
  support.near({ seen.seconds, seen.velocities:get(1) }, { 1 / 60, 0, -1.5 })
  support.near({ seen.ways:get(1) }, { -1, 0 }, 0.1)
end

function tests.test_one_that_needs_no_target_steers_a_whole_horde()
  local world, _, player = world_with(function(batch)
    for index = 1, batch.count do batch.pulls:set(index, 1, 0) end
  end, { needs_target = false })
  world:remove_target(player)
  for index = 1, 300 do world:spawn("moth", { 0, 2 * index }) end
  support.run(world, 20)
  local velocities = beset.array("vec3")
  lu.assertEquals(world:read({ velocities = velocities }), 301)
  for _, x in velocities:each() do lu.assertAlmostEquals(x, 3, 0.01) end
end

function tests.test_an_error_comes_out_after_the_step_and_the_world_goes_on()
  local failure = "boom"
  local world = world_with(function() return failure and error(failure) end)
  lu.assertErrorMsgContains("boom", world.step, world)
  failure = {}
  lu.assertIs(select(2, pcall(world.advance, world, 1 / 60)), failure)
  failure = nil
  world:step()
  lu.assertEquals(world:tick(), 3)
end

function tests.test_it_may_read_its_world_but_not_change_it()
  local world, enemy, action
  world, enemy = world_with(function() action() end)
  local found
  action = function() found = world:query_circles({ radius = 99 }).count end
  world:step()
  lu.assertEquals(found, 1)
  for _, name in ipairs({ "remove", "destroy", "step" }) do
    action = function() world[name](world, enemy) end
    support.refused("unsupported", "not change it", world.step, world)
  end
  action = coroutine.yield
  lu.assertErrorMsgContains("yield", coroutine.wrap(world.step), world)
  lu.assertTrue(world:alive(enemy))
end

function tests.test_it_may_step_another_world()
  local calls = 0
  local inner = world_with(function() calls = calls + 1 end)
  local outer = world_with(function() inner:step() end)
  for index = 1, 200 do outer:spawn("moth", { 20, 2 * index }) end
  outer:step()
  lu.assertEquals(calls, 2) -- a batch is at most 128
end

-- The loop is compiled while no callback has run, which is when LuaJIT cannot know of it.
function tests.test_a_hot_loop_survives_the_first_callback()
  local calls = 0
  local world, _, player = world_with(function() calls = calls + 1 end)
  for tick = 1, 2000 do
    world:set_target_active(player, tick > 1900)
    world:step()
  end
  lu.assertEquals(calls, 100)
end

function tests.test_more_worlds_than_luajit_has_callbacks()
  local calls = 0
  local def = { capacity = 1, behaviours = {
    name = "own", needs_target = false, steer = function() calls = calls + 1 end,
  } }
  for _ = 1, 1500 do
    local world = support.load("enemy.moth.steer = 'own'", def)
    world:spawn(0, { 0, 0 })
    world:step()
    world:destroy()
  end
  lu.assertEquals(calls, 1500)
end

function tests.test_a_bad_definition_is_refused()
  support.invalid("steer must be a function", world_with, nil)
  support.invalid('no key "default"', world_with, print, { parameters = { { default = 1 } } })
  local world = beset.create()
  support.invalid("only be given when", world.set, world, { behaviours = {} })
end

return tests
