local lu = require("luaunit")
local beset = require("beset")
local support = require("support")

local tests = {}

local World = require("beset.world").World

function tests.test_bad_text_has_a_line_and_a_column()
  local failure = support.refused("bad_text", "horde.toml:3:", beset.load,
    "format = 1\n[enemy.bat]\n  sped = 1", "horde.toml")
  lu.assertEquals({ failure.line, failure.column }, { 3, 3 })
  lu.assertEquals("so " .. failure, "so beset: " .. failure.message)
end

function tests.test_an_unknown_key_is_named_with_the_known_ones()
  local world = support.world()
  support.invalid('a kind_def has no key "sped". Its keys are name, radius, speed',
    world.add_kind, world, { name = "bat", sped = 1 })
  support.invalid('no key "point_count"', world.add_wall, world, { point_count = 99 })
  support.invalid('no key "capacity"', world.read, world, { capacity = 99 })
  support.invalid('no key "centre"', world.query_circles, world, { centre = { 0, 0 } })
  lu.assertEquals(world:kind_count(), 2)
end

function tests.test_a_wrong_value_is_named()
  local world = support.world()
  for words, def in pairs({
    ['target_def.radius must be a number, not "2"'] = { radius = "2" },
    ["target_def.solid must be true or false, not 0"] = { solid = 0 },
    ["target_def.cap must be a whole number"] = { cap = -1 },
    ["target_def.position must be a point"] = { position = {} },
    ["target_def.position must be a number, not nil"] = { position = { 1 } },
    ["target_def.kind has a zero byte"] = { kind = "a\0b" },
  }) do
    support.invalid(words, world.add_target, world, def)
  end
  support.invalid('must be one of "xy", "xz", not "yz"', beset.create, { plane = "yz" })
  support.invalid("an array's type", beset.array, "vec2")
  support.invalid("from 1 to 16", beset.layers, 0)
  support.invalid("a flag", beset.has_flag, 0, "sleepy")
  support.refused("not_found", "ghost", world.spawn, world, "ghost", { 0, 0 })
end

function tests.test_a_list_of_the_wrong_length_or_type_changes_nothing()
  local world = support.world()
  local enemies = world:spawn("post", { { 0, 0 }, { 5, 0 } })
  local hash, short = world:hash(), beset.array("vec3")
  short:push(1, 1)
  support.invalid("impulses has 1 entries, and needs 2", world.knock, world, enemies, short)
  support.invalid("has 1 entries", world.teleport, world, enemies, { { 1, 1 } })
  support.invalid("an array of enemy, not of vec3", world.remove, world, short)
  support.invalid("an array of vec3, not of enemy", world.read, world, { positions = enemies })
  support.invalid('a beset.array("vec3")', world.read, world, { positions = {} })
  support.invalid("the handle of an enemy, not nil", world.remove, world, nil)
  support.invalid("a list of enemy", world.remove, world, { enemy = enemies:get(1) })
  enemies.count = 1000
  support.invalid("an array's count", world.remove, world, enemies)
  lu.assertEquals(world:hash(), hash)
end

function tests.test_every_method_refuses_a_destroyed_world_and_a_missing_one()
  local world = support.world()
  world:destroy()
  world:destroy()
  for name, method in pairs(World) do
    if type(method) == "function" then
      local arguments = name:find("scale") and { 1, 1 } or { 1, 1, 1 }
      if name == "signal" then arguments[2] = "horn" end
      if name == "set_zone" then arguments = { 1 } end
      if name == "frighten" then arguments = { 1, 1 } end
      support.invalid("with a colon", method, nil, unpack(arguments))
      if name ~= "destroy" then support.invalid("destroyed", method, world, unpack(arguments)) end
    end
  end
end

-- Whatever comes of them must be an error of ours, or nothing.
function tests.test_every_method_stands_wrong_arguments()
  local values = { nil, false, -1, 0, 0 / 0, "grunt", {}, { 1 }, beset.array("float") }
  local world = support.world()
  for name, method in pairs(World) do
    for choice = 0, type(method) == "function" and name ~= "destroy" and 9 ^ 3 - 1 or -1 do
      local is_fine, failure = pcall(method, world, values[choice % 9 + 1],
        values[math.floor(choice / 9) % 9 + 1], values[math.floor(choice / 81) + 1])
      lu.assertTrue(is_fine or failure.status ~= nil, name .. ": " .. tostring(failure))
    end
  end
end

return tests
