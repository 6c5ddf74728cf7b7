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
    for _, flag in ipairs({ "knocked", "slowed", "stunned", "frightened", "attacking", "winding_up",
      "charging" }) do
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

-- A game with no waves or weapons, and one enemy at that offset from the player.
local function start_duel(kind, right, down)
  game.health = 0
  press("return")
  game.world:set_waves({})
  game.ranks, held = {}, {}
  local enemy = game.world:spawn(kind, { game.x + right, game.y + down }):get(1)
  game.horde:admit(enemy, 0)
end

local function wait_for(what, holds)
  for _ = 1, 600 do
    love.update(1 / 60)
    if holds() then return end
  end
  error("never seen: " .. what)
end

local function wait(seconds)
  for _ = 1, 60 * seconds do love.update(1 / 60) end
end

local function has_flag(name)
  return function() return beset.has_flag(game.world:read(seen) and seen.flags:get(1), name) end
end

local function is_in(kind, state)
  return function()
    return game.world:read(seen) and seen.states:get(1) == game.world:find_state(kind, state)
  end
end

local function count_warning(pixels)
  local count = 0
  pixels:mapPixel(function(_, _, r, g, b, a)
    if r > 0.5 and r > 1.7 * g and r > 1.7 * b then count = count + 1 end
    return r, g, b, a
  end, 690, 260, 330, 200) -- to the right of the player
  return count
end

-- Each attack is played twice: it hurts a player who stands, and misses one who steps aside.
local function test_dodging(kind, distance, is_warned, is_loosed, damage, key)
  for _, dodges in ipairs({ false, true }) do
    start_duel(kind, distance, 0)
    local before = not dodges and count_warning(look(kind .. "_before"))
    wait_for(kind .. "'s warning", is_warned)
    if not dodges then
      wait(0.4)
      assert(count_warning(look(kind .. "_warning")) > before + 150, kind .. " shows no warning")
    end
    wait_for(kind .. "'s attack", is_loosed)
    assert(game.health == 100, kind .. " hurt before its attack had arrived")
    held = { [key] = dodges }
    wait(0.3)
    if not dodges then look(kind .. "_attack") end
    wait(0.9)
    assert(game.health == (dodges and 100 or 100 - damage), kind .. " left " .. game.health)
  end
end

local function test_attacks()
  local is_winding_up = has_flag("winding_up")
  test_dodging("archer", 5.5, is_winding_up, function() return #game.arrows > 0 end, 10, "w")
  test_dodging("boar", 9, is_in("boar", "paw"), has_flag("charging"), 18, "w")
  test_dodging("ogre", 4, is_winding_up, is_winding_up, 22, "a")

  start_duel("boar", -6.5, 0)
  game.x, game.y = 23.5, 19 -- between the boar and a wall
  wait_for("a dazed boar", is_in("boar", "dazed"))
  look("boar_dazed")
end

local function test()
  love.load()
  assert(count_pixels(look("start"), 0.88, 0.26, 0.25) > 300, "the player's cloak is not drawn")
  press("p")
  love.update(1 / 60)
  assert(game.seconds == 0, "it did not pause")
  press("p")
  test_attacks()

  game.health, held = 0, {}
  press("return")
  play_to_the_end()
  local lasted = game.seconds
  print(("the bot lasted %d s, reached level %d and slew %d")
    :format(lasted, game.level, game.kills))
  assert(lasted > 90 and game.level >= 8 and game.kills > 300, "the game is too hard")
  for _, name in ipairs({ "ghoul default", "bat default", "ogre default", "wolf crouch",
    "wolf pounce", "wraith gather", "wraith close", "knocked", "slowed", "stunned", "frightened",
    "archer default", "boar charge", "attacking", "winding_up", "charging", "scythe", "bell",
    "death" }) do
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
