-- The rules: the player, experience, and the order of a frame.
local beset = require("beset")
local attacks = require("attacks")
local Horde = require("horde")
local upgrades = require("upgrades")
local weapons = require("weapons")

---@class Effect something to draw for a moment
---@field name string
---@field x number
---@field y number
---@field size number
---@field angle number
---@field age number from 0 to 1

---@class Game
---@field world beset.World
---@field horde Horde
---@field target beset.Target
---@field ranks table<string, integer> of each upgrade
---@field offers Upgrade[] while there are any, the game waits for a choice
---@field cooldowns table<string, number>
---@field bolts Bolt[]
---@field arrows Arrow[]
---@field gems { x: number, y: number, worth: integer }[]
---@field effects Effect[]
local Game = {}
Game.__index = Game

Game.VIEW_WIDTH, Game.VIEW_HEIGHT = 80 / 3, 15 -- in tiles
Game.RADIUS = 0.32
local SAFE_SECONDS, EFFECT_SECONDS = 0.7, 0.35

---@param text string the world file
---@param seed integer
---@return Game
function Game.new(text, seed)
  math.randomseed(seed)
  local self = setmetatable({}, Game)
  self.world = beset.load(text, "world.toml", { seed = seed, capacity = 1000 })
  self.horde = Horde.new(self.world)
  local corner = assert(self.world:get().bounds_max)
  self.x, self.y, self.facing, self.is_walking = corner.x / 2, corner.y / 2, 1, false
  self.target = self.world:add_target({
    position = { self.x, self.y },
    radius = Game.RADIUS,
    tokens = 3, -- so only three wolves and archers attack at once
    view_min = { -Game.VIEW_WIDTH / 2 - 1, -Game.VIEW_HEIGHT / 2 - 1 }, -- waves keep out of it
    view_max = { Game.VIEW_WIDTH / 2 + 1, Game.VIEW_HEIGHT / 2 + 1 },
  })
  self.health, self.most_health, self.safe_for = 100, 100, 0
  self.seconds, self.fraction, self.kills, self.level, self.experience = 0, 1, 0, 1, 0
  self.ranks, self.offers, self.cooldowns = { wand = 1 }, {}, {}
  self.bolts, self.arrows, self.gems, self.effects = {}, {}, {}, {}
  return self
end

---@param name string
---@return integer
function Game:rank(name)
  return self.ranks[name] or 0
end

---@return boolean
function Game:is_over()
  return self.health <= 0
end

---@return integer
function Game:experience_needed()
  return 2 + 3 * self.level + math.floor(self.level ^ 2 / 3)
end

---@param name string
---@param x number
---@param y number
---@param size number
---@param angle? number
function Game:show(name, x, y, size, angle)
  table.insert(self.effects, { name = name, x = x, y = y, size = size, angle = angle, age = 0 })
end

---Hurts the enemy that a query has found, and knocks it away from the player.
---@param hit beset.Hit
---@param damage number
---@param impulse number
function Game:strike(hit, damage, impulse)
  if not self.world:alive(hit.enemy) then return end -- a wall, or killed earlier in this batch
  local x, y = hit.position.x, hit.position.y
  local angle = math.atan2(y - self.y, x - self.x)
  self.world:knock(hit.enemy, { impulse * math.cos(angle), impulse * math.sin(angle) })
  if self.horde:hurt(hit.enemy, damage, self.seconds) then
    self.kills = self.kills + 1
    self:show("death", x, y, 1, angle)
    local worth = math.ceil(self.horde.breeds[hit.kind].health / 3)
    table.insert(self.gems, { x = x, y = y, worth = worth })
  end
end

local ends = beset.array("vec3")

---@param seconds number
---@param right number
---@param down number
function Game:walk(seconds, right, down)
  self.is_walking = right ~= 0 or down ~= 0
  self.facing = right ~= 0 and right or self.facing
  if self.is_walking then
    local step = (4 + 0.4 * self:rank("boots")) * seconds / math.sqrt(right ^ 2 + down ^ 2)
    local move = {
      from = { self.x, self.y },
      to = { self.x + right * step, self.y + down * step },
      radius = Game.RADIUS,
    }
    self.x, self.y = self.world:query_moves(move, beset.ALL_LAYERS, 0, ends):get(1)
  end
  self.world:move_target(self.target, self.x, self.y)
end

---@param damage number
function Game:wound(damage)
  if self.safe_for > 0 then return end
  self.health, self.safe_for = math.max(0, self.health - damage), SAFE_SECONDS
  self.world:blast({ center = self, radius = 2, impulse = 9 }) -- room to get away
end

---@param seconds number
function Game:gather_gems(seconds)
  local reach = 2.2 + self:rank("lodestone")
  for index = #self.gems, 1, -1 do
    local gem = self.gems[index]
    local distance = math.sqrt((self.x - gem.x) ^ 2 + (self.y - gem.y) ^ 2)
    if distance < 0.5 then
      self.experience = self.experience + gem.worth
      table.remove(self.gems, index)
    elseif distance < reach then
      local share = 9 * seconds / distance
      gem.x, gem.y = gem.x + (self.x - gem.x) * share, gem.y + (self.y - gem.y) * share
    end
  end
  if self.experience >= self:experience_needed() and not self:is_over() then
    self.experience, self.level = self.experience - self:experience_needed(), self.level + 1
    self.offers = upgrades.offer(self.ranks)
  end
end

---@param number? number which offer
function Game:choose(number)
  local upgrade = self.offers[number]
  if not upgrade then return end
  self.ranks[upgrade.name], self.offers = self:rank(upgrade.name) + 1, {}
  if upgrade.name == "heart" then
    self.most_health = self.most_health + 10
    self.health = math.min(self.most_health, self.health + 40)
  end
  -- The horde runs for a moment, so that a player who has been reading is not caught out.
  for _, hit in self.world:query_circles({ center = self, radius = 4 }):each() do
    self.world:frighten(hit.enemy, 0.6)
  end
  self:show("level", self.x, self.y, 4)
end

---@param seconds number
---@param right number from -1 to 1
---@param down number
function Game:update(seconds, right, down)
  for index = #self.effects, 1, -1 do
    local effect = self.effects[index]
    effect.age = effect.age + seconds / EFFECT_SECONDS
    if effect.age >= 1 then table.remove(self.effects, index) end
  end
  if self:is_over() or #self.offers > 0 then return end
  self.seconds, self.safe_for = self.seconds + seconds, math.max(0, self.safe_for - seconds)
  self:walk(seconds, right, down)
  self.fraction = self.world:advance(seconds)
  for _, event in self.world:events():each() do
    if event.type == "spawn" then self.horde:admit(event.enemy, self.seconds) end
    attacks.take_event(self, event)
  end
  weapons.update(self, seconds)
  attacks.fly_arrows(self, seconds)
  self:gather_gems(seconds)
end

return Game
