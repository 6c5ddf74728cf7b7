-- The game's half of an attack. Beset says who strikes, when and where, and this does the damage.
local beset = require("beset")

local attacks = {}

---@alias Arrow { x: number, y: number, angle: number, speed: number, damage: number, left: number }

local ARROW_RANGE = 12
local places = beset.array("vec3")

---@param game Game
---@param event beset.Event
local function shoot(game, event)
  game.world:read({ only = event.enemy, positions = places })
  local x, y = places:get(1)
  table.insert(game.arrows, {
    x = x, y = y, angle = math.atan2(event.aim.y - y, event.aim.x - x),
    speed = event.shot_speed, damage = event.damage, left = ARROW_RANGE,
  })
end

---@param game Game
---@param event beset.Event
function attacks.take_event(game, event)
  if event.type == "wind_up" then
    game.horde.wound_up_at[beset.slot(event.enemy)] = game.seconds
  elseif event.type == "strike" and event.shot_speed > 0 then
    shoot(game, event)
  elseif event.type == "strike" then
    game:wound(event.damage)
  end
end

local clear = beset.array("boolean")

---@param game Game
---@param seconds number
function attacks.fly_arrows(game, seconds)
  for index = #game.arrows, 1, -1 do
    local arrow = game.arrows[index]
    local from, step = { arrow.x, arrow.y }, arrow.speed * seconds
    arrow.x = arrow.x + step * math.cos(arrow.angle)
    arrow.y = arrow.y + step * math.sin(arrow.angle)
    arrow.left = arrow.left - step
    local has_hit = (arrow.x - game.x) ^ 2 + (arrow.y - game.y) ^ 2 < game.RADIUS ^ 2
    if has_hit then game:wound(arrow.damage) end
    game.world:query_sight({ from = from, to = arrow }, beset.ALL_LAYERS, 0, clear)
    if has_hit or arrow.left < 0 or not clear:get(1) then table.remove(game.arrows, index) end
  end
end

return attacks
