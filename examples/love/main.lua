-- Churchyard: a small survivors-like. game.lua has the rules, and world.toml has the horde.

-- A game of your own has a copy of the beset folder beside this file, and does not need this.
package.path = ("%s/../../bindings/lua/?.lua;%s/../../bindings/lua/?/init.lua;%s")
  :format(love.filesystem.getSource(), love.filesystem.getSource(), package.path)

local Game = require("game")
local hud = require("draw.hud")
local scene = require("draw.scene")

local game ---@type Game
local is_paused = false

local function start()
  game = Game.new(assert(love.filesystem.read("world.toml")), love.math.random(2 ^ 30))
end

function love.load()
  start()
  scene.load(game.world)
end

---@param less string[]
---@param more string[]
---@return number
local function axis(less, more)
  local is_down = love.keyboard.isScancodeDown
  return (is_down(unpack(more)) and 1 or 0) - (is_down(unpack(less)) and 1 or 0)
end

function love.update(seconds)
  if is_paused then return end
  game:update(math.min(seconds, 0.05), axis({ "a", "left" }, { "d", "right" }),
    axis({ "w", "up" }, { "s", "down" }))
end

function love.keypressed(key, scancode)
  if key == "escape" then love.event.quit() end
  if key == "p" then is_paused = not is_paused end
  if game:is_over() and (key == "return" or key == "space") then
    game.world:destroy()
    start()
  end
  game:choose(tonumber(scancode))
end

function love.mousepressed(x, y)
  game:choose(hud.card_at(x, y, #game.offers))
end

function love.draw()
  scene.draw(game)
  hud.draw(game, is_paused)
end
