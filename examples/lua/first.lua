-- A hundred enemies hunt a player who runs in a circle.
local beset = require("beset")

local world = beset.load([[
format = 1
[enemy.grunt]
speed = 3.5
steer = ["seek", "flank"]
]])
for index = 1, 100 do world:spawn("grunt", { 1.2 * index - 60, 20 }) end
local player = world:add_target({ position = { 15, 0 } })

local seen = { positions = beset.array("vec3") }
local touches, nearest = 0, math.huge
for frame = 1, 1800 do
  local player_x, player_y = 15 * math.cos(frame / 180), 15 * math.sin(frame / 180)
  world:move_target(player, player_x, player_y)
  seen.fraction = world:advance(1 / 60)
  world:read(seen)
  for _, x, y in seen.positions:each() do -- draw the enemies here
    nearest = math.min(nearest, math.sqrt((x - player_x) ^ 2 + (y - player_y) ^ 2))
  end
  for _, event in world:events():each() do
    if event.type == "touch" then touches = touches + 1 end
  end
end
print(("%d enemies, %d touches, nearest %.1f"):format(world:enemy_count(), touches, nearest))
