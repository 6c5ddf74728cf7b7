-- Takes the place of the game's main.lua, which is beside it as real_main.lua, and plays the game
-- through its keys. With SHOTS set to a folder, it leaves pictures there.
local beset = require("beset")
local bot = require("bot")
local Game = require("game")
require("real_main")

local game
local new_game = Game.new
function Game.new(text)
  game = new_game(text, 1)
  return game
end

local held = {}
love.keyboard.isScancodeDown = function(key) return held[key] end -- luacheck: ignore 122

local function press(key) love.keypressed(key, key) end

local function look(name)
  local canvas = love.graphics.newCanvas()
  canvas:renderTo(love.draw)
  local pixels = canvas:newImageData()
  if os.getenv("SHOTS") then
    local file = assert(io.open(("%s/%s.png"):format(os.getenv("SHOTS"), name), "wb"))
    file:write(pixels:encode("png"):getString())
    file:close()
  end
  return pixels
end

local function count_pixels(pixels, red, green, blue)
  local count = 0
  pixels:mapPixel(function(_, _, r, g, b, a)
    if math.abs(r - red) + math.abs(g - green) + math.abs(b - blue) < 0.1 then count = count + 1 end
    return r, g, b, a
  end, 340, 160, 600, 400)
  return count
end

local happened = {}
local seen = { kinds = beset.array("kind"), flags = beset.array("flags"),
  states = beset.array("state") }

local function observe()
  game.world:read(seen)
  for index, kind in seen.kinds:each() do
    local name = game.horde.breeds[kind].name
    happened[name .. " " .. game.world:get_state(kind, seen.states:get(index)).name] = true
    for _, flag in ipairs({ "knocked", "slowed", "stunned", "frightened", "attacking" }) do
      happened[flag] = happened[flag] or beset.has_flag(seen.flags:get(index), flag)
    end
  end
  assert(game.world:wall_distances(game, 1):get(1) > 0.3, "the player is in a wall")
end

local function take_an_offer()
  local seconds, choice = game.seconds, bot.choose(game)
  local name = game.offers[choice].name
  local rank = game:rank(name)
  love.update(1 / 60)
  assert(game.seconds == seconds, "the game did not wait for the choice")
  if game.level == 4 then
    look("cards")
    love.mousepressed(640 + 280 * (choice - 2), 360)
  else
    press(tostring(choice))
  end
  assert(game:rank(name) == rank + 1 and #game.offers == 0, "the choice was not taken")
end

local function play_to_the_end()
  local looks_every = os.getenv("SHOTS") and 600 or 2400
  for frame = 1, 60 * 600 do
    if #game.offers > 0 then take_an_offer() end
    if frame % 6 == 0 then
      local right, down = bot.steer(game)
      held = { a = right < 0, d = right > 0, w = down < 0, s = down > 0 }
    end
    love.update(1 / 60)
    if frame % 15 == 0 then observe() end
    if frame % looks_every == 0 then look(("play%03d"):format(frame / 60)) end
    for _, effect in ipairs(game.effects) do
      if not happened[effect.name] then look(effect.name) end
      happened[effect.name] = true
    end
    if game:is_over() then return end
  end
  error("the bot never died")
end

local function test()
  love.load()
  assert(count_pixels(look("start"), 0.88, 0.26, 0.25) > 300, "the player's cloak is not drawn")
  press("p")
  love.update(1 / 60)
  assert(game.seconds == 0, "it did not pause")
  press("p")

  play_to_the_end()
  local lasted = game.seconds
  print(("the bot lasted %d s, reached level %d and slew %d")
    :format(lasted, game.level, game.kills))
  assert(lasted > 90 and game.level >= 8 and game.kills > 300, "the game is too hard")
  for _, name in ipairs({ "ghoul default", "bat default", "ogre default", "wolf crouch",
    "wolf pounce", "wraith gather", "wraith close", "knocked", "slowed", "stunned", "frightened",
    "attacking", "scythe", "bell", "death" }) do
    assert(happened[name], "never seen: " .. name)
  end
  love.update(1)
  assert(game.seconds == lasted, "the game went on after its end")
  assert(count_pixels(look("over"), 0.9, 0.27, 0.25) > 2000, "the end is not announced")

  press("return")
  assert(game.seconds == 0 and game.health == 100 and game.level == 1, "it did not start afresh")
  held = {}
  while not game:is_over() and game.seconds < lasted do
    press("1")
    love.update(1 / 60)
  end
  print(("standing still lasted %d s"):format(game.seconds))
  assert(game.seconds > 15 and game.seconds < 0.75 * lasted, "moving makes too little difference")
end

function love.run()
  local is_fine, failure = xpcall(test, debug.traceback)
  if not is_fine then print(failure) end
  return function() return is_fine and 0 or 1 end
end
