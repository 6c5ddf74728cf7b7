-- Draws the bars, cards and messages, on a page of 1280 by 720 that is fitted to the window.
local sprites = require("draw.sprites")
local upgrades = require("upgrades")

local graphics = love.graphics
local WIDTH, HEIGHT = 1280, 720
local CARD_WIDTH, CARD_HEIGHT, CARD_TOP = 250, 290, 230
local WHITE, GREY, GOLD = { 0.95, 0.94, 0.9 }, { 0.68, 0.7, 0.8 }, { 1, 0.85, 0.38 }
local RED, BLUE, PANEL = { 0.9, 0.27, 0.25 }, { 0.33, 0.75, 0.88 }, { 0.08, 0.07, 0.13, 0.92 }
local SMALL, MEDIUM, LARGE = graphics.newFont(17), graphics.newFont(28), graphics.newFont(54)

local hud = {}

local function page()
  local width, height = graphics.getDimensions()
  return love.math.newTransform(width / 2, height / 2, 0, math.min(width / WIDTH, height / HEIGHT),
    nil, WIDTH / 2, HEIGHT / 2)
end

local function write(text, font, colour, y, x, width, align)
  graphics.setColor(0, 0, 0, 0.7)
  graphics.printf(text, font, (x or 0) + 1, y + 2, width or WIDTH, align or "center")
  graphics.setColor(colour)
  graphics.printf(text, font, x or 0, y, width or WIDTH, align or "center")
end

local function draw_bar(x, y, share, colour, label)
  graphics.setColor(PANEL)
  graphics.rectangle("fill", x, y, 266, 28, 4)
  graphics.setColor(colour)
  graphics.rectangle("fill", x + 3, y + 3, 260 * math.min(1, share), 22)
  write(label, SMALL, WHITE, y + 4, x + 12, 250, "left")
end

local function draw_icon(name, x, y, scale)
  local width, height = sprites[name]:getDimensions()
  graphics.setColor(1, 1, 1)
  graphics.draw(sprites[name], x, y, 0, scale, scale, width / 2, height / 2)
end

local function clock(seconds)
  return ("%d:%02d"):format(seconds / 60, seconds % 60)
end

---@param game Game
local function draw_status(game)
  local left, top = page():inverseTransformPoint(0, 0) -- it keeps to the window's edges
  local right, bottom = WIDTH - left, HEIGHT - top
  draw_bar(left + 20, top + 20, game.health / game.most_health, RED,
    game.health .. " / " .. game.most_health)
  draw_bar(left + 20, top + 54, game.experience / game:experience_needed(), BLUE,
    "Level " .. game.level)
  write(clock(game.seconds), MEDIUM, WHITE, top + 18)
  write(game.kills .. " slain", MEDIUM, GOLD, top + 18, 0, right - 24, "right")
  write(game.world:enemy_count() .. " hunting you", SMALL, GREY, top + 56, 0, right - 24, "right")
  local x = left + 20
  for _, upgrade in ipairs(upgrades.all) do
    if game:rank(upgrade.name) > 0 then
      graphics.setColor(PANEL)
      graphics.rectangle("fill", x, bottom - 72, 52, 52, 6)
      draw_icon(upgrade.name, x + 24, bottom - 48, 4)
      write(game:rank(upgrade.name), SMALL, WHITE, bottom - 41, x, 49, "right")
      x = x + 58
    end
  end
end

local function card_left(number, count)
  return (WIDTH - CARD_WIDTH) / 2 + (number - (count + 1) / 2) * (CARD_WIDTH + 30)
end

---@param x number in the window
---@param y number
---@param count integer of cards
---@return integer?
function hud.card_at(x, y, count)
  x, y = page():inverseTransformPoint(x, y)
  for number = 1, count do
    local across, down = x - card_left(number, count), y - CARD_TOP
    if across >= 0 and across <= CARD_WIDTH and down >= 0 and down <= CARD_HEIGHT then
      return number
    end
  end
  return nil
end

---@param game Game
local function draw_cards(game)
  write("Level " .. game.level, LARGE, GOLD, 130)
  local pointed_at = hud.card_at(love.mouse.getX(), love.mouse.getY(), #game.offers)
  for number, upgrade in ipairs(game.offers) do
    local x, rank = card_left(number, #game.offers), game:rank(upgrade.name)
    graphics.setColor(0.14, 0.13, 0.22)
    graphics.rectangle("fill", x, CARD_TOP, CARD_WIDTH, CARD_HEIGHT, 10)
    graphics.setColor(number == pointed_at and GOLD or { 0.36, 0.36, 0.5 })
    graphics.setLineWidth(2)
    graphics.rectangle("line", x, CARD_TOP, CARD_WIDTH, CARD_HEIGHT, 10)
    write(number, SMALL, GREY, CARD_TOP + 12, x + 16, 40, "left")
    draw_icon(upgrade.name, x + CARD_WIDTH / 2, CARD_TOP + 78, 9)
    write(upgrade.title, MEDIUM, WHITE, CARD_TOP + 140, x, CARD_WIDTH)
    write(rank == 0 and "New" or "Rank " .. rank + 1, SMALL, GOLD, CARD_TOP + 178, x, CARD_WIDTH)
    write(upgrade.text, SMALL, GREY, CARD_TOP + 214, x + 20, CARD_WIDTH - 40)
  end
  write("Press a number, or click a card", SMALL, WHITE, CARD_TOP + CARD_HEIGHT + 30)
end

---@param game Game
---@param is_paused boolean
function hud.draw(game, is_paused)
  if is_paused or game:is_over() or #game.offers > 0 then
    graphics.setColor(0.03, 0.03, 0.08, 0.65)
    graphics.rectangle("fill", 0, 0, graphics.getDimensions())
  end
  graphics.push()
  graphics.applyTransform(page())
  draw_status(game)
  if game:is_over() then
    write("The horde has you", LARGE, RED, 170)
    write(("You lasted %s, reached level %d and slew %d"):format(clock(game.seconds), game.level,
      game.kills), MEDIUM, WHITE, 250)
    write("Press Enter to try again", MEDIUM, GOLD, 470)
  elseif #game.offers > 0 then
    draw_cards(game)
  elseif is_paused then
    write("Paused", LARGE, WHITE, 200)
  elseif game.seconds < 5 then
    write("Churchyard", LARGE, GOLD, 170)
    write("Move with WASD or the arrows, and gather gems. Your weapons fire by themselves. "
      .. "P pauses.", SMALL, WHITE, 245)
  end
  graphics.pop()
end

return hud
