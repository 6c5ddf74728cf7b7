local lu = require("luaunit")
local beset = require("beset")

local support = {}

function support.load(text, def)
  return beset.load("format = 1\n" .. text, "test", def)
end

-- Posts have a radius of 0.5 and stand still. Grunts seek at 3.
function support.world()
  return support.load("enemy.post.steer = []\nenemy.grunt.speed = 3")
end

function support.run(world, ticks)
  for _ = 1, ticks do world:step() end
end

function support.read_one(world, enemy, field, entry)
  local array = beset.array(entry)
  world:read({ only = enemy, [field] = array })
  return array:get(1)
end

function support.position(world, enemy)
  return { support.read_one(world, enemy, "positions", "vec3") }
end

function support.has_flag(world, enemy, name)
  return beset.has_flag(support.read_one(world, enemy, "flags", "flags"), name)
end

function support.near(actual, expected, margin)
  for key, value in pairs(expected) do lu.assertAlmostEquals(actual[key], value, margin or 1e-4) end
end

function support.refused(status, words, action, ...)
  local is_fine, failure = pcall(action, ...)
  lu.assertFalse(is_fine, "it was not refused: " .. words)
  lu.assertStrContains(tostring(failure), words)
  lu.assertEquals(failure.status, status)
  return failure
end

function support.invalid(words, action, ...)
  return support.refused("invalid_argument", words, action, ...)
end

return support
