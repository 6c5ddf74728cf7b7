-- Runs the tests of the module, and then fails if they did not take it to all of beset.h: every
-- function called, every field read or written, and every method used.
local lu = require("luaunit")
local generated = require("beset.generated")

local unreached = {}

local library = require("beset.library")
for _, name in ipairs(generated.functions) do unreached[name] = true end
package.loaded["beset.library"] = setmetatable({}, {
  __index = function(known, name)
    unreached[name], known[name] = nil, library[name]
    return known[name]
  end,
})
-- Array:get does its job. TestWorld.test_events_match_the_library_s_own compares the two.
unreached.beset_event_at = nil

-- A field cannot be touched without asking where it is.
local structs = require("beset.structs")
for _, struct in pairs(structs) do
  for _, field in ipairs(struct.fields) do
    local word = field.word
    field.word = nil
    unreached[field.label] = field.name ~= "size" or nil -- the init functions set that
    setmetatable(field, {
      __index = function(_, key)
        if key ~= "word" then return nil end
        unreached[field.label], field.word = nil, word
        return word
      end,
    })
  end
end

-- These have codecs of their own, which know only these fields.
local written_by_hand = { vec3 = "x y z", quat = "x y z w", range = "low high" }
for name, fields in pairs(generated.structs) do
  local names = {}
  for index, field in ipairs(fields) do names[index] = field.name end
  if not structs[name] and table.concat(names, " ") ~= (written_by_hand[name] or "slot generation")
  then
    unreached["the fields of " .. name] = true
  end
end

local function watch(owner, prefix)
  for name, method in pairs(owner) do
    if type(method) == "function" then
      unreached[prefix .. name] = true
      owner[name] = function(...)
        unreached[prefix .. name], owner[name] = nil, method
        return method(...)
      end
    end
  end
end
watch(require("beset"), "beset.")
watch(require("beset.world").World, "world:")
watch(require("beset.array"), "array:")

local suites = {}
for _, name in ipairs({ "World", "Kinds", "Enemies", "Targets", "Geometry", "Queries", "Arrays",
  "Surfaces", "Fights", "Behaviours", "Errors" }) do
  suites[#suites + 1] = { "Test" .. name, require(name:lower() .. "_test") }
end
local failures = lu.LuaUnit.new():runSuiteByInstances(suites)

for name in pairs(unreached) do print("not reached: " .. name) end
os.exit(failures == 0 and next(unreached) == nil, true)
