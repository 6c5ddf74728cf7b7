-- Each weapon is a query, and an effect on what that finds. They all fire by themselves.
local beset = require("beset")

local weapons = {}

---@alias Bolt { x: number, y: number, angle: number, pierces: integer, struck: table }

local BOLT_SPEED = 15
local hits = beset.array("hit")
local anything = { hits = hits }
local unsheltered = { hits = hits, wall_layers = beset.ALL_LAYERS }

---@param game Game
---@param radius number
---@param most integer
---@return beset.Array
local function nearest(game, radius, most)
  return game.world:query_circles({ center = game, radius = radius },
    { most = most, wall_layers = beset.ALL_LAYERS, hits = hits })
end

---@param game Game
---@param hit beset.Hit
---@return number
local function bearing(game, hit)
  return math.atan2(hit.position.y - game.y, hit.position.x - game.x)
end

---@param game Game
---@param index integer
---@return number x, number y
function weapons.ember(game, index)
  local angle = 3 * game.seconds + 2 * math.pi * index / (game:rank("embers") + 1)
  return game.x + 2 * math.cos(angle), game.y + 2 * math.sin(angle)
end

---@param rank integer
---@return number
function weapons.frost_radius(rank)
  return 2.2 + 0.4 * rank
end

-- Each of these fires once, and gives the seconds until it next may.

---@param game Game
---@param rank integer
local function wand(game, rank)
  for _, hit in nearest(game, 9, rank):each() do
    table.insert(game.bolts, {
      x = game.x, y = game.y, angle = bearing(game, hit),
      pierces = math.ceil(rank / 2), struck = {},
    })
  end
  return hits.count > 0 and 0.55 or 0
end

---@param game Game
---@param rank integer
local function scythe(game, rank)
  local length = 2.6 + 0.3 * rank
  if nearest(game, length - 0.4, 1).count == 0 then return 0 end
  local angle = bearing(game, hits:get(1))
  local cone = {
    apex = game, direction = { math.cos(angle), math.sin(angle) }, length = length, angle = 140,
  }
  for _, hit in game.world:query_cones(cone, unsheltered):each() do
    game:strike(hit, 1.5 + rank, 11)
  end
  game:show("scythe", game.x, game.y, length, angle)
  return 1.4 - 0.1 * rank
end

local circles = beset.array("circle_query")

---@param game Game
---@param rank integer
local function embers(game, rank)
  circles:clear()
  for index = 0, rank do circles:push({ center = { weapons.ember(game, index) }, radius = 0.4 }) end
  for _, hit in game.world:query_circles(circles, anything):each() do game:strike(hit, 1.5, 2) end
  return 0.1
end

---@param game Game
---@param rank integer
local function bell(game, rank)
  local radius = 4 + 0.4 * rank
  if nearest(game, radius / 2, 1).count == 0 then return 0 end
  game.world:blast({ center = game, radius = radius, impulse = 26, falloff = 0.6 })
  for _, hit in nearest(game, radius, 0):each() do
    game.world:stun(hit.enemy, 0.9)
    game:strike(hit, rank, 0)
  end
  game:show("bell", game.x, game.y, radius)
  return 5.5 - 0.4 * rank
end

---@param game Game
---@param rank integer
local function frost(game, rank)
  local circle = { center = game, radius = weapons.frost_radius(rank) }
  for _, hit in game.world:query_circles(circle, anything):each() do
    game.world:slow(hit.enemy, 0.8 - 0.05 * rank, 0.6)
    game:strike(hit, 0.15 * rank, 0)
  end
  return 0.5
end

local sweeps = beset.array("sweep")

---All the bolts are one batch of sweeps, and each hit says which bolt made it.
---@param game Game
---@param seconds number
local function fly_bolts(game, seconds)
  sweeps:clear()
  for _, bolt in ipairs(game.bolts) do
    local from = { bolt.x, bolt.y }
    bolt.x = bolt.x + BOLT_SPEED * seconds * math.cos(bolt.angle)
    bolt.y = bolt.y + BOLT_SPEED * seconds * math.sin(bolt.angle)
    sweeps:push({ from = from, to = bolt, radius = 0.15 })
  end
  for _, hit in game.world:query_sweeps(sweeps, unsheltered):each() do
    local bolt = game.bolts[hit.query]
    if not hit.enemy then -- a wall
      bolt.pierces = 0
    elseif bolt.pierces > 0 and not bolt.struck[hit.enemy] then
      bolt.pierces, bolt.struck[hit.enemy] = bolt.pierces - 1, true
      game:strike(hit, 2, 6)
    end
  end
  for index = #game.bolts, 1, -1 do
    if game.bolts[index].pierces == 0 then table.remove(game.bolts, index) end
  end
end

local ARSENAL = {
  { name = "wand", fire = wand }, { name = "scythe", fire = scythe },
  { name = "embers", fire = embers }, { name = "bell", fire = bell },
  { name = "frost", fire = frost },
}

---@param game Game
---@param seconds number
function weapons.update(game, seconds)
  for _, weapon in ipairs(ARSENAL) do
    local rank, wait = game:rank(weapon.name), (game.cooldowns[weapon.name] or 0) - seconds
    game.cooldowns[weapon.name] = rank > 0 and wait <= 0 and weapon.fire(game, rank) or wait
  end
  fly_bolts(game, seconds)
end

return weapons
