local lu = require("luaunit")
local beset = require("beset")
local support = require("support")

local tests = {}

local function distance(world, point)
  return world:wall_distances(point, 100):get(1)
end

function tests.test_a_wall_is_added_moved_changed_and_removed()
  local world = beset.create()
  local wall = world:add_wall({ shape = "circle", points = { 10, 0 }, radius = 2 })
  lu.assertAlmostEquals(distance(world, { 0, 0 }), 8, 1e-4)
  world:move_wall(wall, -1, 0)
  world:set_wall(wall, { radius = 4 })
  lu.assertAlmostEquals(distance(world, { 0, 0 }), 5, 1e-4)
  lu.assertEquals(world:get_wall(wall).points, { { x = 9, y = 0, z = 0 } })
  lu.assertEquals(world:list_walls(), { wall })
  world:remove_wall(wall)
  lu.assertEquals(world:list_walls(), {})
end

function tests.test_tiles_must_fill_their_grid()
  local world = beset.create()
  local wall = world:add_wall({
    shape = "tiles", points = { 0, 0 }, columns = 3, rows = 2, tiles = { 0, 0, 1, 0, 0, 0 },
  })
  lu.assertAlmostEquals(distance(world, { 0.5, 0.5 }), 1.5, 1e-4)
  support.invalid("tiles has 6 entries, and needs 300", world.set_wall, world, wall, { rows = 100 })
  lu.assertEquals(world:get_wall(wall).tiles, { 0, 0, 1, 0, 0, 0 })
  world:set_wall(wall, { shape = "box", points = { { 5, 0 }, { 6, 1 } } })
  lu.assertAlmostEquals(distance(world, { 0.5, 0.5 }), 4.5, 1e-4)
end

function tests.test_ground_slows_and_changes_one_key_at_a_time()
  local world = support.world()
  local mud = world:add_ground({ points = { { -50, -50 }, { 50, 50 } } }, { speed = 0.5 })
  world:set_ground(mud, { layers = 3 }, { cost = 4 })
  local area, def = world:get_ground(mud)
  lu.assertEquals({ area.shape, area.layers, area.points[2].x, def },
    { "box", 3, 50, { speed = 0.5, cost = 4, hazard = false, lands_in = 0, damage = 1 } })
  world:add_target()
  local enemy = world:spawn("grunt", { 20, 0 }):get(1)
  support.run(world, 60)
  support.near(support.position(world, enemy), { 18.5, 0 }, 0.2)
  lu.assertEquals(world:list_grounds(), { mud })
  world:remove_ground(mud)
  lu.assertEquals(world:list_grounds(), {})
end

local function cast(world)
  return world:cast_rays({ origin = { 0, 0, 0 }, direction = { 1, 0, 0 }, length = 99 }):get(1)
end

function tests.test_an_obstacle_is_added_moved_turned_and_removed()
  local world = beset.create({ dimensions = 3 })
  local rock = world:add_obstacle({ shape = "box", position = { 10, 0, 0 }, extent = { 1, 3, 1 } })
  world:step()
  lu.assertEquals(cast(world), { distance = 9, obstacle = rock })
  world:move_obstacles(rock, { 20, 0, 0 })
  world:move_obstacles({ rock }, nil, { { 0, 0, 1, 1 } })
  world:step()
  lu.assertAlmostEquals(cast(world).distance, 17, 1e-3)
  world:set_obstacle(rock, { scale = 2 })
  local def = world:get_obstacle(rock)
  lu.assertEquals({ def.scale, def.position.x, def.shape, def.loose }, { 2, 20, "box", false })
  lu.assertEquals(world:list_obstacles(), { rock })
  world:remove_obstacle(rock)
  world:step()
  lu.assertEquals(cast(world), { distance = math.huge })
end

function tests.test_a_mesh_stops_rays_and_comes_back()
  local world = beset.create({ dimensions = 3 })
  local vertices = { { 6, -1, -1 }, { 6, 1, -1 }, { 6, 0, 1 } }
  local mesh = world:add_mesh({ vertices = vertices, indices = { 0, 1, 2 }, hollow = true })
  local sail = world:add_obstacle({ shape = "mesh", mesh = mesh })
  world:step()
  lu.assertAlmostEquals(cast(world).distance, 6, 1e-4)
  local def = world:get_mesh(mesh)
  lu.assertEquals({ def.indices, def.vertices[3], def.hollow },
    { { 0, 1, 2 }, { x = 6, y = 0, z = 1 }, true })
  world:remove_obstacle(sail)
  world:remove_mesh(mesh)
  support.refused("stale_handle", "mesh", world.get_mesh, world, mesh)
  support.invalid("three a triangle", world.add_mesh, world,
    { vertices = vertices, indices = { 0, 1 } })
end

function tests.test_walls_and_a_mesh_with_its_obstacle_are_added_in_one_call()
  local world = beset.create({ dimensions = 3 })
  local vertices = { { 6, -1, -1 }, { 6, 1, -1 }, { 6, 0, 1 } }
  world:add_obstacle_with_mesh({ scale = 2 }, { vertices = vertices, indices = { 0, 1, 2 } })
  lu.assertAlmostEquals(distance(world, { 0, 0, 0 }), 12, 1e-4)
  world:add_walls({
    { shape = "circle", points = { { 9, 0, 0 } }, radius = 1 },
    { shape = "circle", points = { { -7, 0, 0 } }, radius = 2 },
  })
  lu.assertAlmostEquals(distance(world, { 0, 0, 0 }), 5, 1e-4)
  lu.assertEquals(#world:list_walls(), 2)
end

function tests.test_a_checkpoint_undoes_changes_to_tiles()
  local world = support.load("[enemy.grunt]")
  local grid =
    { shape = "tiles", points = { { 0, 0 } }, tiles = { 0, 0, 1 }, columns = 3, rows = 1 }
  local wall, ground = world:add_wall(grid), world:add_ground(grid, { speed = 0.5 })
  local checkpoint = world:add_checkpoint()
  local function fill(column)
    world:set_wall_tiles(wall, { { column = column, row = 0, value = 1 } })
    return distance(world, { -1, 0.5 })
  end
  lu.assertEquals(fill(1), 2)
  world:retake_checkpoint(checkpoint)
  local hash = world:hash()
  lu.assertEquals(fill(0), 1)
  world:set_ground_tiles(ground, { { column = 0, row = 0, value = 1 } })
  world:restore_checkpoint(checkpoint)
  lu.assertEquals({ distance(world, { -1, 0.5 }), world:hash() }, { 2, hash })
  lu.assertTrue(world:get_checkpoint_size(checkpoint) > 0)
  world:remove_checkpoint(checkpoint)
  lu.assertErrorMsgContains("no checkpoint", world.restore_checkpoint, world, checkpoint)
end

function tests.test_the_game_answers_a_cone_s_rays()
  local world = support.load("enemy.ship.steer = ['seek', 'ray_cone']")
  world:add_target({ position = { 100, 0 } })
  local ship = world:spawn("ship", { 0, 0 }):get(1)
  support.run(world, 30)
  local rays = world:rays()
  lu.assertEquals({ rays.count, rays:get(3).enemy }, { 5, ship })
  support.near(rays:get(3).direction, { x = 1, y = 0 })
  lu.assertFalse(support.has_flag(world, ship, "avoiding"))
  world:answer_rays({ math.huge, 1, 1, 1, 1 })
  world:step()
  lu.assertTrue(support.has_flag(world, ship, "avoiding"))
end

return tests
