-- Beset for LuaJIT: hordes of game enemies that hunt. beset.h states the contract of every call.
local folder = (...):gsub("[./]init$", "") .. "."
local C = require(folder .. "library")
local Array = require(folder .. "array") ---@module "beset.array"
local call = require(folder .. "call") ---@module "beset.call"
local calls = require(folder .. "generated_calls") ---@module "beset.generated_calls"
local checks = require(folder .. "checks") ---@module "beset.checks"
local codecs = require(folder .. "codecs") ---@module "beset.codecs"
local errors = require(folder .. "errors") ---@module "beset.errors"
local generated = require(folder .. "generated") ---@module "beset.generated"
local worlds = require(folder .. "world") ---@module "beset.world"
require(folder .. "reading") -- adds its methods

---@class beset
local beset = calls.library
beset.ALL_LAYERS = generated.macros.ALL_LAYERS
beset.SPEED_OF_KIND = generated.macros.SPEED_OF_KIND
beset.WHOLE_KIND = generated.macros.WHOLE_KIND

---@param def? beset.WorldDef
---@return beset.World
function beset.create(def)
  return worlds.new(def, function(filled, made)
    return C.beset_world_create(filled, made, call.error)
  end)
end

---@param text string of a world file
---@param name? string starts the error messages
---@param def? beset.WorldDef supplies what the text leaves out
---@return beset.World
function beset.load(text, name, def)
  return worlds.new(def, function(filled, made)
    return C.beset_world_load(checks.text(text, "text"), #text,
      name and checks.name(name, "name") or nil, filled, made, call.error)
  end)
end

---@param entry any
---@return string
local function entry_type(entry)
  if not codecs[entry] or codecs[entry].has_pointers then
    errors.expected("an array's type", 'a name such as "vec3", "enemy", "float" or "hit"', entry)
  end
  return entry
end

---An empty array, which grows as it is filled.
---@param entry string a type in beset.h, without "beset_" or "_t"; "boolean"; or a layout
---@param capacity? integer
---@return beset.Array
function beset.array(entry, capacity)
  return Array.new(entry_type(entry), capacity)
end

---An empty array in memory that the game owns, such as a vertex buffer. It cannot grow.
---@param entry string
---@param pointer any an FFI array or pointer, to the first entry
---@param bytes integer how many there are from there on
---@param stride? integer
---@return beset.Array
function beset.view(entry, pointer, bytes, stride)
  return Array.over(entry_type(entry), pointer, bytes, stride)
end

---From 0. It stays put while its owner lives, and an enemy's is below the world's capacity.
---@param handle integer
---@return integer
function beset.slot(handle)
  return checks.whole(handle, "handle", 2 ^ 53) % 2 ^ 24
end

---@param ... integer layers, from 1 to 16
---@return beset.Layers
function beset.layers(...)
  local mask = 0
  for index = 1, select("#", ...) do
    local layer = select(index, ...)
    if type(layer) ~= "number" or layer % 1 ~= 0 or layer < 1 or layer > 16 then
      errors.expected("a layer", "from 1 to 16", layer)
    end
    mask = bit.bor(mask, 2 ^ (layer - 1))
  end
  return mask
end

local flag_bits = {}
for _, flag in ipairs(generated.enums.flags) do flag_bits[flag[1]] = flag[2] end

---@param flags beset.Flags
---@param name string such as "stunned", for BESET_FLAG_STUNNED
---@return boolean
function beset.has_flag(flags, name)
  local mask = flag_bits[name] or errors.expected("a flag", 'a name such as "stunned"', name)
  return bit.band(checks.whole(flags, "flags"), mask) ~= 0
end

---@class beset.BehaviourInfo
---@field parameters beset.ParameterInfo[]

---The built-in behaviours, for editors and tools.
---@return beset.BehaviourInfo[]
function beset.behaviours()
  local list = {}
  for index = 1, calls.private.behaviour_count() do
    local info = calls.private.get_behaviour(index - 1)
    info.parameters = {}
    for place = 1, info.parameter_count do
      info.parameters[place] = calls.private.get_parameter(index - 1, place - 1)
    end
    list[index] = info
  end
  return list
end

return beset
