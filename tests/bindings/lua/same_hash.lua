-- tests/bindings/same_hash.c, through the Lua module.
local beset = require("beset")

local world = beset.load(assert(io.open(arg[1], "rb")):read("*a"), arg[1])
for kind = 0, 1 do
  local places = beset.array("vec3")
  for index = 0, 199 do places:push(2 * (index % 20) - 19 + kind, math.floor(index / 20) + 10) end
  world:spawn(kind, places)
end
local player = world:add_target({ position = { -16, -14 } })

local function strike(at)
  local hits = world:query_circles({ center = at, radius = 4 }, { most = 3 })
  for _, hit in hits:each() do world:remove(hit.enemy) end
  world:blast({ center = at, radius = 5, impulse = 20 })
  return hits.count
end

local touches, kills = 0, 0
for tick = 1, 600 do
  local x, y = tick / 16 - 16, -14
  world:move_target(player, x, y)
  world:step()
  for _, event in world:events():each() do
    if event.type == "touch" then touches = touches + 1 end
  end
  if tick % 60 == 0 then kills = kills + strike({ x, y }) end
end
print(("%s %d touches %d kills"):format(world:hash(), touches, kills))
