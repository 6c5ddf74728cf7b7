-- Draws the level and all that is in it, in tiles, round the player.
local beset = require("beset")
local scenery = require("draw.scenery")
local sprites = require("draw.sprites")
local warnings = require("draw.warnings")
local weapons = require("weapons")

local graphics = love.graphics
local PIXEL = 1 / scenery.PIXELS

local scene = {}
local floor, glow, dusk, whiten

---A disc of radius 1, whose alpha runs from `inner` at its centre to `outer` at its rim.
local function new_gradient(inner, outer)
  local vertices = { { 0, 0, 0, 0, 1, 1, 1, inner } }
  for step = 0, 48 do
    local angle = step * math.pi / 24
    vertices[step + 2] = { math.cos(angle), math.sin(angle), 0, 0, 1, 1, 1, outer }
  end
  return graphics.newMesh(vertices, "fan")
end

---@param world beset.World
function scene.load(world)
  floor, glow, dusk = scenery.paint(world), new_gradient(1, 0), new_gradient(-0.3, 1)
  whiten = graphics.newShader([[
    vec4 effect(vec4 colour, Image image, vec2 place, vec2 screen) {
      return colour * Texel(image, place) + vec4(0.4, 0.35, 0.35, 0.0);
    }]])
end

local function shine(x, y, radius, red, green, blue, alpha)
  graphics.setBlendMode("add")
  graphics.setColor(red, green, blue, alpha)
  graphics.draw(glow, x, y, 0, radius)
  graphics.setBlendMode("alpha")
end

local function draw_sprite(name, x, y, lean, across, tall)
  local width, height = sprites[name]:getDimensions()
  graphics.draw(sprites[name], x, y, lean, (across or 1) * PIXEL, (tall or 1) * PIXEL, width / 2,
    height * 0.6)
end

local function draw_shadow(x, y, radius)
  graphics.setColor(0.03, 0.03, 0.1, 0.35)
  graphics.ellipse("fill", x, y + 0.8 * radius, radius, 0.4 * radius, 12)
end

-- One call fills all of these.
local seen = {
  enemies = beset.array("enemy"), kinds = beset.array("kind"), positions = beset.array("vec3"),
  facings = beset.array("vec3"), radii = beset.array("float"), states = beset.array("state"),
  flags = beset.array("flags"),
}

---@param game Game
---@param index integer
---@param name string of a kind
---@param state string
local function is_in(game, index, name, state)
  return game.horde.breeds[seen.kinds:get(index)].name == name
    and seen.states:get(index) == game.world:find_state(name, state)
end

---A warning on the ground, under the whole horde.
---@param game Game
---@param index integer
local function draw_warning(game, index)
  local kind, x, y = seen.kinds:get(index), seen.positions:get(index)
  local angle, radius = math.atan2(game.y - y, game.x - x), seen.radii:get(index)
  if is_in(game, index, "boar", "paw") then
    warnings.lane(x, y, angle, radius, game.seconds)
  elseif beset.has_flag(seen.flags:get(index), "winding_up") then
    local attack = game.world:get_attack(kind, beset.WHOLE_KIND)
    local began = game.horde.wound_up_at[beset.slot(seen.enemies:get(index))]
    local share = math.min(1, (game.seconds - began) / math.max(attack.wind_up, 0.01))
    local draw = attack.shot_speed > 0 and warnings.shot or warnings.blow
    draw(x, y, angle, radius + attack.range, share)
  end
end

---@param game Game
---@param index integer
local function draw_enemy(game, index)
  local name, flags = game.horde.breeds[seen.kinds:get(index)].name, seen.flags:get(index)
  local slot, x, y = beset.slot(seen.enemies:get(index)), seen.positions:get(index)
  local sway = beset.has_flag(flags, "stunned") and 0 or math.sin(9 * game.seconds + slot)
  local side, tall = seen.facings:get(index) < 0 and -1 or 1, 1.15
  if name == "bat" then y, tall = y - 0.2, 0.9 + 0.35 * math.sin(20 * game.seconds + slot) end
  if is_in(game, index, "wolf", "crouch") or is_in(game, index, "boar", "paw") then
    shine(x, y, 1.6, 1, 0.15, 0.1, 0.9)
    tall = 0.85
  elseif beset.has_flag(flags, "winding_up") then
    shine(x, y, 3 * seen.radii:get(index), 1, 0.3, 0.1, 0.7)
    sway = -3 * side -- it leans back
  elseif beset.has_flag(flags, "charging") then
    warnings.dust(x, y, seen.facings:get(index))
    sway = 2 * side
  elseif is_in(game, index, "boar", "dazed") then
    warnings.stars(x, y - 0.75, game.seconds)
    sway, tall = 0, 1
  end
  local size = (name == "ogre" or name == "boar") and 1.35 or 1
  graphics.setColor(1, 1, 1, name == "wraith" and 0.85 or 1)
  if beset.has_flag(flags, "slowed") then graphics.setColor(0.6, 0.85, 1) end
  if game.seconds - game.horde.hurt_at[slot] < 0.05 then graphics.setShader(whiten) end
  draw_sprite(name, x, y, 0.09 * sway, 1.15 * side * size, tall * size)
  graphics.setShader()
end

local function is_further_up(first, second)
  return select(2, seen.positions:get(first)) < select(2, seen.positions:get(second))
end

---@param game Game
local function draw_horde(game)
  seen.fraction = game.fraction
  game.world:read(seen)
  local visible = {}
  for index, x, y in seen.positions:each() do
    if math.abs(x - game.x) < game.VIEW_WIDTH / 2 + 1
      and math.abs(y - game.y) < game.VIEW_HEIGHT / 2 + 1 then
      visible[#visible + 1] = index
      draw_warning(game, index)
      draw_shadow(x, y, seen.radii:get(index))
    end
  end
  table.sort(visible, is_further_up)
  for _, index in ipairs(visible) do draw_enemy(game, index) end
end

---@param game Game
local function draw_player(game)
  local lean = game.is_walking and 0.12 * math.sin(14 * game.seconds) or 0
  draw_shadow(game.x, game.y, 0.42)
  graphics.setColor(1, 1, 1, game.safe_for % 0.2 > 0.1 and 0.4 or 1)
  draw_sprite("player", game.x, game.y, game:is_over() and math.pi / 2 or lean, 1.3 * game.facing,
    1.3)
  graphics.setColor(0.08, 0.07, 0.12)
  graphics.rectangle("fill", game.x - 0.54, game.y + 0.62, 1.08, 0.18)
  graphics.setColor(0.9, 0.27, 0.25)
  graphics.rectangle("fill", game.x - 0.5, game.y + 0.66, game.health / game.most_health, 0.1)
end

---@param game Game
local function draw_weapons(game)
  for _, bolt in ipairs(game.bolts) do
    local along_x, along_y = math.cos(bolt.angle), math.sin(bolt.angle)
    shine(bolt.x, bolt.y, 0.55, 1, 0.8, 0.3, 0.6)
    graphics.setColor(1, 0.96, 0.75)
    graphics.circle("fill", bolt.x, bolt.y, 0.11, 10)
    graphics.polygon("fill", bolt.x + 0.1 * along_y, bolt.y - 0.1 * along_x,
      bolt.x - 0.1 * along_y, bolt.y + 0.1 * along_x,
      bolt.x - 0.8 * along_x, bolt.y - 0.8 * along_y)
  end
  for index = 0, game:rank("embers") > 0 and game:rank("embers") or -1 do
    local x, y = weapons.ember(game, index)
    shine(x, y, 0.9, 1, 0.45, 0.1, 0.55)
    graphics.setColor(1, 1, 1)
    draw_sprite("embers", x, y, 0.2 * math.sin(15 * game.seconds + index))
  end
end

---@param game Game
local function draw_arrows(game)
  for _, arrow in ipairs(game.arrows) do
    shine(arrow.x, arrow.y, 0.7, 1, 0.2, 0.15, 0.7)
    graphics.setColor(1, 1, 1)
    draw_sprite("arrow", arrow.x, arrow.y, arrow.angle, 1.3, 1.3)
  end
end

local function draw_ring(effect, red, green, blue)
  local radius = effect.size * math.sqrt(effect.age)
  graphics.setColor(red, green, blue, 0.15 * (1 - effect.age))
  graphics.circle("fill", 0, 0, radius, 48)
  graphics.setColor(red, green, blue, 1 - effect.age)
  graphics.setLineWidth(0.15)
  graphics.circle("line", 0, 0, radius, 48)
end

---Each draws round the origin, along the first axis.
---@type table<string, fun(effect: Effect)>
local EFFECTS = {
  bell = function(effect) draw_ring(effect, 1, 0.85, 0.4) end,
  level = function(effect) draw_ring(effect, 0.6, 0.95, 1) end,
  scythe = function(effect)
    graphics.setColor(0.9, 0.95, 1, 0.8 * (1 - effect.age))
    local function point(step, is_inner)
      local angle = math.rad(70) * step / 10
      local radius = effect.size * (is_inner and 0.7 + 0.3 * (step / 10) ^ 2 or 1)
      return radius * math.cos(angle), radius * math.sin(angle)
    end
    for step = -10, math.min(9, -6 + 70 * effect.age) do
      local a, b = point(step, true)
      local c, d = point(step, false)
      local e, f = point(step + 1, false)
      graphics.polygon("fill", a, b, c, d, e, f, point(step + 1, true))
    end
  end,
  death = function(effect)
    graphics.setColor(0.85, 0.95, 0.75, 1 - effect.age)
    for shard = 1, 7 do
      local distance = (0.25 + shard % 3 * 0.25) * (0.4 + effect.age)
      graphics.rectangle("fill", distance * math.cos(shard) + 0.5 * effect.age,
        distance * math.sin(shard), 0.13, 0.13)
    end
  end,
}

---@param game Game
local function draw_ground(game)
  graphics.setColor(1, 1, 1)
  graphics.draw(floor, -scenery.MARGIN, -scenery.MARGIN, 0, PIXEL)
  shine(game.x, game.y, 6.5, 1, 0.7, 0.35, 0.24)
  if game:rank("frost") > 0 then
    graphics.setColor(0.55, 0.85, 1, 0.25)
    graphics.draw(dusk, game.x, game.y, 0, weapons.frost_radius(game:rank("frost")))
  end
  graphics.setColor(1, 1, 1)
  for _, gem in ipairs(game.gems) do
    draw_sprite(gem.worth > 1 and "rich_gem" or "gem", gem.x, gem.y, 0)
  end
end

---@param game Game
function scene.draw(game)
  local width, height = graphics.getDimensions()
  local shake = game:is_over() and 0 or math.max(0, game.safe_for - 0.5)
  graphics.clear(0.05, 0.06, 0.1)
  graphics.push()
  graphics.translate(width / 2, height / 2)
  graphics.scale(math.max(width / game.VIEW_WIDTH, height / game.VIEW_HEIGHT))
  graphics.translate(shake * math.sin(90 * game.seconds) - game.x, -game.y)
  draw_ground(game)
  draw_horde(game)
  draw_player(game)
  draw_weapons(game)
  draw_arrows(game)
  for _, effect in ipairs(game.effects) do
    graphics.push()
    graphics.translate(effect.x, effect.y)
    graphics.rotate(effect.angle or 0)
    EFFECTS[effect.name](effect)
    graphics.pop()
  end
  graphics.setColor(0.03 + 2 * shake, 0.03, 0.1, 0.6)
  graphics.draw(dusk, game.x, game.y, 0, 20, 12.5)
  graphics.pop()
end

return scene
