local lu = require("luaunit")
local beset = require("beset")
local support = require("support")

local tests = {}

-- With z up: a floor, a ramp from its end at x = 10 up to x = 16, and a deck that comes back over
-- the floor at a height of 3. The deck's edge at y = 4 is a ledge.
local vertices = {
  { 0, 0, 0 }, { 10, 0, 0 }, { 10, 8, 0 }, { 0, 8, 0 },
  { 10, 4, 0 }, { 16, 4, 3 }, { 16, 8, 3 }, { 10, 8, 0 },
  { 16, 0, 3 }, { 20, 0, 3 }, { 20, 8, 3 }, { 16, 8, 3 },
  { 0, 0, 3 }, { 16, 0, 3 }, { 16, 4, 3 }, { 0, 4, 3 },
}
local indices = { 0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7, 8, 9, 10, 8, 10, 11, 12, 13, 14, 12, 14, 15 }
local drop = {
  sort = "drop", from = { 1, 3.5, 3 }, from_end = { 4, 3.5, 3 },
  to = { 1, 5, 0 }, to_end = { 4, 5, 0 }, has_ends = true,
}

local function house()
  local world = support.load("enemy.grunt.speed = 5")
  return world, world:add_surface({
    vertices = vertices, indices = indices, links = { drop }, step = 0.5, headroom = 2,
    level_vertices = vertices, level_indices = { 12, 13, 14, 12, 14, 15 },
  })
end

function tests.test_a_surface_reads_back_and_goes_through_a_file()
  local world, surface = house()
  local def = world:get_surface(surface)
  lu.assertEquals({ def.indices, def.radius, def.step, def.headroom }, { indices, 0, 0.5, 2 })
  lu.assertEquals(def.vertices[6], { x = 16, y = 4, z = 3 })
  lu.assertEquals({ def.level_vertices, #def.level_indices }, { def.vertices, 6 })
  lu.assertEquals(def.links, { world:get_link(world:list_links()[1]) })
  lu.assertEquals({ def.links[1].sort, def.links[1].to_end }, { "drop", { x = 4, y = 5, z = 0 } })

  local bytes, other = world:save_surface(surface), beset.create()
  lu.assertEquals(other:get_surface(other:load_surface(bytes)), def)
  lu.assertEquals(other:save_surface(other:add_surface(def)), bytes)
  support.refused("bad_snapshot", "surface", other.load_surface, other, bytes:sub(1, 99))
  lu.assertEquals(world:list_surfaces(), { surface })
  world:remove_surface(surface)
  lu.assertEquals({ world:list_surfaces(), world:list_links() }, { {}, {} })
end

function tests.test_places_keep_to_their_storeys()
  local places = house():surface_places({ { 5, 2, 0.4 }, { 5, 2, 3.4 }, { 14, 5, 2.4 } }, 0.5)
  for index, expected in ipairs({ { 5, 2, 0 }, { 5, 2, 3 }, { 14, 5, 2 } }) do
    support.near({ places:get(index) }, expected, 0.01)
  end
end

function tests.test_a_link_and_a_kind_s_sorts_read_back()
  local world = house()
  local ladder = world:add_link({
    sort = "climb", from = { 7, 5, 0 }, to = { 7, 3, 3 }, two_way = true, cost = 2,
  })
  local def = world:get_link(ladder)
  lu.assertEquals({ def.sort, def.from.y, def.two_way, def.cost }, { "climb", 5, true, 2 })
  world:remove_link(ladder)
  lu.assertEquals(#world:list_links(), 1)

  lu.assertEquals(world:get_kind("grunt").links, {})
  world:set_kind("grunt", { links = { "climb", "drop" } })
  world:set_kind("grunt", { height = 1.5, falls = true, tilt = 0.5 })
  def = world:get_kind("grunt")
  lu.assertEquals({ def.height, def.falls, def.tilt }, { 1.5, true, 0.5 })
  lu.assertEquals(def.links, { "drop", "climb" })
  support.invalid('"drop", "jump", "climb"', world.set_kind, world, "grunt", { links = { "fly" } })
end

-- From the deck to a player below. Returns its link events, and how far along x it went.
local function chase(sorts)
  local world = house()
  local link = world:list_links()[1]
  world:set_kind("grunt", { links = sorts })
  world:add_target({ position = { 2, 7, 0 } })
  local enemy = world:spawn("grunt", { 2, 1, 3 }):get(1)
  local events, farthest, progress = {}, 0, 0
  for _ = 1, 900 do
    world:step()
    farthest = math.max(farthest, support.position(world, enemy)[1])
    for _, event in world:events():each() do
      if event.link == link then events[#events + 1] = event.type end
    end
    if support.has_flag(world, enemy, "on_link") then
      lu.assertEquals(support.read_one(world, enemy, "links", "link"), link)
      progress = support.read_one(world, enemy, "link_progress", "float")
    end
  end
  support.near(support.position(world, enemy), { 2, 7, 0 }, 1.2)
  lu.assertEquals(progress > 0.5, #events > 0)
  return events, farthest
end

function tests.test_one_kind_drops_and_another_goes_round_by_the_ramp()
  local events, farthest = chase("drop")
  lu.assertEquals({ events, farthest < 5 }, { { "link_start", "link_end" }, true })
  events, farthest = chase({})
  lu.assertEquals({ events, farthest > 14 }, { {}, true })
end

return tests
