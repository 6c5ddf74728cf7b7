-- tests/bindings/same_hash.c, through the Lua module.
local beset = require("beset")

local function read_beside(name)
  return assert(io.open(arg[1]:gsub("[^/]*$", "") .. name, "rb")):read("*a")
end

local function step(world, type)
  world:step()
  local count = 0
  for _, event in world:events():each() do
    if event.type == type then count = count + 1 end
  end
  return count
end

local function strike(world, at)
  local hits = world:query_circles({ center = at, radius = 4 }, { most = 3 })
  for _, hit in hits:each() do world:remove(hit.enemy) end
  world:blast({ center = at, radius = 5, impulse = 20 })
  return hits.count
end

local function play_flat()
  local world = beset.load(read_beside("same_hash.toml"))
  for kind = 0, 1 do
    local places = beset.array("vec3")
    for index = 0, 199 do places:push(2 * (index % 20) - 19 + kind, math.floor(index / 20) + 10) end
    world:spawn(kind, places)
  end
  local player = world:add_target({ position = { -16, -14 } })
  local touches, kills = 0, 0
  for tick = 1, 600 do
    local x, y = tick / 16 - 16, -14
    world:move_target(player, x, y)
    touches = touches + step(world, "touch")
    if tick % 60 == 0 then kills = kills + strike(world, { x, y }) end
  end
  return ("%s %d touches %d kills"):format(world:hash(), touches, kills)
end

local function play_keep()
  local world = beset.load(read_beside("same_hash_keep.toml"))
  world:load_surface(read_beside("../samples/surfaces_1/keep.surface"))
  local player = world:add_target({ position = { -8, 3, -10 } })
  local links, kills, door, balcony = 0, 0, nil, nil
  for tick = 1, 600 do
    local x, y, z = tick / 32 - 8, tick <= 360 and 3 or 0, -10
    world:move_target(player, x, y, z)
    links = links + step(world, "link_start")
    if tick % 60 == 0 then kills = kills + strike(world, { x, y, z }) end
    if tick == 100 then
      door = world:add_wall({ points = { { 16, 3, -9 }, { 20, 3, -8 } } })
      balcony = world:add_surface({
        vertices = { { 6, 3, -8 }, { 12, 3, -8 }, { 12, 3, -2 }, { 6, 3, -2 } },
        indices = { 0, 1, 2, 0, 2, 3 },
      })
    elseif tick == 400 then
      local saved = world:save()
      world:step()
      world:restore(saved)
    elseif tick == 450 then
      world:remove_wall(door)
      world:remove_surface(balcony)
    end
  end
  return ("%s %d links %d kills"):format(world:hash(), links, kills)
end

local function stir_fight(world, player, at)
  world:make_noise({ position = at, source = player })
  local hits = world:query_circles({ center = at, radius = 40 }, { most = 3 }):to_table()
  world:change_kind(hits[1].enemy, "knight")
  world:alert(hits[#hits].enemy, player)
  world:add_ground({ shape = "circle", points = { hits[2].position }, radius = 2 },
    { lands_in = 1 })
end

local function play_fight()
  local world = beset.load(read_beside("same_hash_fight.toml"))
  local player = world:add_target({ position = { -12, 0, -4 } })
  local counts = {}
  for tick = 1, 600 do
    local x = tick / 32 - 12
    world:move_target(player, x, 0, -4)
    world:step()
    for _, event in world:events():each() do
      counts[event.type] = (counts[event.type] or 0) + 1
      if event.type == "strike" and event.prey then
        world:set_tag(event.prey, "wounded", event.damage > 0)
      end
    end
    if tick % 120 == 60 then
      stir_fight(world, player, { x, 0, -4 })
    elseif tick == 320 then
      world:set_path("rounds", { { -14, 0, 12 }, { 12, 0, 12 } })
    end
  end
  return ("%s %d strikes %d notices %d blasts")
    :format(world:hash(), counts.strike, counts.notice, counts.blast)
end

print(play_flat() .. ", " .. play_keep() .. ", " .. play_fight())
