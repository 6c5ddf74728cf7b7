local lu = require("luaunit")
local ffi = require("ffi")
local beset = require("beset")
local support = require("support")

local tests = {}

local function one(kind, x, y)
  local world = support.world()
  return world, world:spawn(kind, { x, y }):get(1)
end

function tests.test_a_handle_goes_stale_though_its_slot_is_used_again()
  local world, first = one("post", 0, 0)
  world:remove({ first })
  local second = world:spawn("post", { x = 1, y = 1 }, beset.array("enemy")):get(1)
  lu.assertEquals(beset.slot(first), beset.slot(second))
  lu.assertEquals({ world:alive(first), world:alive(second), world:alive(nil) },
    { false, true, false })
  lu.assertEquals(world:enemy_count(), 1)
  support.refused("stale_handle", "enem", world.remove, world, first)
end

function tests.test_everything_that_is_set_is_read_back()
  local world = support.world()
  local enemies = world:spawn("post", { { 0, 0 }, { 9, 0 } })
  local half, huge = math.sqrt(0.5), 0xFEDCBA9876543211ULL
  world:teleport(enemies, { { 1, 2 }, { 30, 40 } })
  world:set_user_values(enemies, { 2 ^ 52 + 1, huge })
  world:set_group(enemies, 4)
  world:set_speed_scale(enemies, 1.5)
  world:set_size_scale(enemies:get(2), 3)
  world:set_orientations(enemies, { 0, 0, half, half })
  local def = {}
  for _, field in ipairs(require("beset.generated").structs.read_def) do
    def[field.name] = field.entry and beset.array(field.entry)
  end
  lu.assertEquals(world:read(def), 2)
  lu.assertEquals(def.enemies:to_table(), enemies:to_table())
  lu.assertEquals({ def.positions:get(2) }, { 30, 40, 0 })
  lu.assertEquals({ def.goals:get(1) }, { 1, 2, 0 })
  lu.assertEquals(def.user_values:get(1), 2 ^ 52 + 1)
  lu.assertTrue(def.user_values:get(2) == huge)
  lu.assertEquals({ def.groups:get(1), def.speed_scales:get(1), def.size_scales:get(2) },
    { 4, 1.5, 3 })
  lu.assertEquals(def.radii:to_table(), { 0.5, 1.5 })
  lu.assertNil(def.targets:get(1))
  support.near({ def.facings:get(2) }, { 0, 1, 0 })
  support.near({ def.orientations:get(1) }, { 0, 0, half, half })
end

function tests.test_a_fraction_reads_between_ticks()
  local world, enemy = one("grunt", 10, 0)
  world:add_target()
  support.run(world, 30)
  local before, positions = support.position(world, enemy)[1], beset.array("vec3")
  world:step()
  world:read({ positions = positions, fraction = 0.5 })
  lu.assertAlmostEquals(positions:get(1), before - 0.5 * 3 / 60, 1e-4)
end

function tests.test_transforms_take_the_layout_of_their_array()
  local world, enemy = one("post", 3, 4)
  world:spawn("grunt", { 9, 9 })
  local places = { columns_4x4 = { 13, 14 }, rows_3x4 = { 4, 8 }, rows_2x4 = { 4, 8 },
    pose = { 1, 2 } }
  for layout, at in pairs(places) do
    local def = { kind = "post", transforms = beset.array(layout), enemies = beset.array("enemy") }
    lu.assertEquals(world:read_transforms(def), 1)
    local floats = def.transforms:get(1)
    lu.assertEquals({ floats[at[1]], floats[at[2]], def.enemies:get(1) }, { 3, 4, enemy })
  end
  local buffer = ffi.new("float[10]", 77)
  world:read_transforms({
    transforms = beset.view("pose", buffer, 40, 40), plane = "xz", height = 2, scale = 5,
    fraction = 1,
  })
  lu.assertEquals({ buffer[0], buffer[1], buffer[3], buffer[8] }, { 3, 2, 5, 77 })
  support.invalid("must be an array of its layout", world.read_transforms, world,
    { transforms = beset.array("pose"), layout = "columns_4x4" })
end

function tests.test_a_knock_and_a_blast_carry_a_body_its_impulse_over_the_drag()
  local world, enemy = one("post", 0, 0)
  world:knock(enemy, { 16, 0 })
  support.run(world, 120)
  support.near(support.position(world, enemy), { 2, 0 }, 0.2)
  world:blast({ center = { 0, 0 }, radius = 5, impulse = 24, falloff = 0, layers = 1,
    wall_layers = 0 })
  support.run(world, 120)
  support.near(support.position(world, enemy), { 5, 0 }, 0.4)
end

function tests.test_slows_stuns_and_fear()
  local world, enemy = one("grunt", 20, 0)
  world:add_target()
  local function expect_velocity(expected)
    support.run(world, 30)
    support.near({ support.read_one(world, enemy, "velocities", "vec3") }, expected, 0.1)
  end
  world:slow(enemy, 0.5, 0.6)
  expect_velocity({ -1.5, 0 })
  world:stun(enemy, 0.5)
  lu.assertTrue(support.has_flag(world, enemy, "stunned"))
  lu.assertFalse(support.has_flag(world, enemy, "frightened"))
  expect_velocity({ 0, 0 })
  world:frighten(enemy, 9)
  expect_velocity({ 3, 0 })
  world:frighten(enemy, 9, 20, -1000)
  expect_velocity({ 0, 3 })
end

function tests.test_an_enemy_hunts_the_target_that_it_is_given()
  local world, enemy = one("grunt", 5, 0)
  local near, far = world:add_target(), world:add_target({ position = { 90, 0 } })
  world:set_enemy_target(enemy, far)
  world:step()
  lu.assertEquals(support.read_one(world, enemy, "targets", "target"), far)
  world:set_enemy_target(enemy, nil)
  support.run(world, 30)
  lu.assertEquals(support.read_one(world, enemy, "targets", "target"), near)
end

function tests.test_a_patrol_waits_in_the_middle_of_its_zone()
  local world, enemy = one("grunt", 0, 0)
  world:set_steering("grunt", "patrol")
  world:set_zone(enemy, { 2, 4 }, { 6, 8 })
  support.run(world, 300)
  support.near(support.position(world, enemy), { 4, 6 }, 1)
  world:set_zone(enemy)
  support.run(world, 300)
  lu.assertTrue(support.position(world, enemy)[1] > 8)
end

function tests.test_a_driven_enemy_takes_the_engine_s_route()
  local world = support.load("enemy.wolf.driven = true")
  local enemy = world:spawn("wolf", { 0, 0 }):get(1)
  world:add_target()
  world:drive({
    enemies = enemy, positions = { 10, 0 }, velocities = { 0, 0 }, orientations = { 0, 0, 0, 1 },
    sights = { false }, routes = { 0, 1 }, goals = { 0, 0 },
  })
  world:step()
  support.near(support.position(world, enemy), { 10, 0 })
  support.near({ support.read_one(world, enemy, "wanted_velocities", "vec3") }, { 0, 3 }, 0.1)
end

return tests
