-- A plain player: it shies from enemies and walls, steps out of the way of arrows and charges, and
-- goes for the nearest gem.
local beset = require("beset")

local bot = {}

local function nearest_gem(game)
  local best, least = nil, math.huge
  for _, gem in ipairs(game.gems) do
    local distance = (gem.x - game.x) ^ 2 + (gem.y - game.y) ^ 2
    if distance < least then best, least = gem, distance end
  end
  return best
end

local seen = {
  positions = beset.array("vec3"), facings = beset.array("vec3"), flags = beset.array("flags"),
}

-- What is flying or running along a line: each has a place, a direction and a half width.
local function missiles(game)
  local all = {}
  for index, arrow in ipairs(game.arrows) do
    all[index] = { arrow.x, arrow.y, math.cos(arrow.angle), math.sin(arrow.angle), 0.7 }
  end
  game.world:read(seen)
  for index, x, y in seen.positions:each() do
    if beset.has_flag(seen.flags:get(index), "charging") then
      local along_x, along_y = seen.facings:get(index)
      all[#all + 1] = { x, y, along_x, along_y, 1.4 }
    end
  end
  return all
end

local function danger_from(missile, x, y)
  local from_x, from_y, along_x, along_y, width = unpack(missile)
  local ahead = (x - from_x) * along_x + (y - from_y) * along_y
  local aside = math.abs((x - from_x) * along_y - (y - from_y) * along_x)
  return ahead > -0.5 and ahead < 7 and math.max(0, width - aside) or 0
end

-- Gives the way to walk, as the keys would: -1, 0 or 1 on each axis.
function bot.steer(game)
  local threats = game.world:query_circles({ center = game, radius = 4 }, { most = 16 }):to_table()
  local gem, coming = nearest_gem(game) or game, missiles(game)
  local best, best_right, best_down = -math.huge, 0, 0
  for right = -1, 1 do
    for down = -1, 1 do
      local length = math.max(1, math.sqrt(right ^ 2 + down ^ 2))
      local x, y = game.x + 0.8 * right / length, game.y + 0.8 * down / length
      local score = 3 * game.world:wall_distances({ x, y }, 0.7):get(1)
        - 0.4 * math.sqrt((gem.x - x) ^ 2 + (gem.y - y) ^ 2)
      for _, threat in ipairs(threats) do
        score = score - 2 / (0.1 + (threat.position.x - x) ^ 2 + (threat.position.y - y) ^ 2)
      end
      for _, missile in ipairs(coming) do score = score - 6 * danger_from(missile, x, y) end
      if score > best then best, best_right, best_down = score, right, down end
    end
  end
  return best_right, best_down
end

local IS_WEAPON = { wand = true, scythe = true, embers = true, bell = true, frost = true }

-- Takes a weapon that it lacks, or else any weapon.
function bot.choose(game)
  local best, choice = -1, 1
  for number, offer in ipairs(game.offers) do
    local worth = IS_WEAPON[offer.name] and (game:rank(offer.name) == 0 and 2 or 1) or 0
    if worth > best then best, choice = worth, number end
  end
  return choice
end

return bot
