-- What the game knows of its enemies and Beset does not: chiefly, the health each has left.
local beset = require("beset")

---@class Horde
---@field world beset.World
---@field breeds table<beset.Kind, beset.KindDef>
---@field health table<integer, number> by slot
---@field hurt_at table<integer, number> by slot
---@field wound_up_at table<integer, number> by slot
local Horde = {}
Horde.__index = Horde

---@param world beset.World
---@return Horde
function Horde.new(world)
  local breeds = {}
  for kind = 0, world:kind_count() - 1 do breeds[kind] = world:get_kind(kind) end
  return setmetatable(
    { world = world, breeds = breeds, health = {}, hurt_at = {}, wound_up_at = {} }, Horde)
end

local kinds = beset.array("kind")

---Gives a newcomer its health. Those that come later have more, and later ghouls are faster.
---@param enemy beset.Enemy
---@param now number
function Horde:admit(enemy, now)
  self.world:read({ only = enemy, kinds = kinds })
  local slot, breed = beset.slot(enemy), self.breeds[kinds:get(1)]
  local menace = math.max(1, now / 75)
  self.health[slot], self.hurt_at[slot] = breed.health * menace ^ 2, -1
  if breed.name == "ghoul" then
    self.world:set_speed_scale(enemy, menace * (0.85 + 0.3 * math.random()))
  end
end

---@param enemy beset.Enemy
---@param damage number
---@param now number
---@return boolean died
function Horde:hurt(enemy, damage, now)
  local slot = beset.slot(enemy)
  self.health[slot], self.hurt_at[slot] = self.health[slot] - damage, now
  if self.health[slot] > 0 then return false end
  self.world:remove(enemy)
  return true
end

return Horde
