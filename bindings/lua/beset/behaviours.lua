-- Behaviours written in Lua.
local folder = (...):match("^(.*[./])")
local ffi = require("ffi")
local Array = require(folder .. "array") ---@module "beset.array"
local call = require(folder .. "call") ---@module "beset.call"
local checks = require(folder .. "checks") ---@module "beset.checks"
local errors = require(folder .. "errors") ---@module "beset.errors"
local lists = require(folder .. "lists") ---@module "beset.lists"
local memory = require(folder .. "memory") ---@module "beset.memory"
local structs = require(folder .. "structs") ---@module "beset.structs"

local behaviours = {}

---@class beset.Behaviour
---@field steer fun(batch: beset.Batch)
---@field memory integer
---@field parameter_names string[]
---@field arrays table<string, beset.Array>
---@field batch table

local stepping ---@type beset.World
local batch_struct = structs.batch

---The batch is a copy, so it is harmless to keep, and an error leaves no half-written answer.
---@param context ffi.cdata*
---@param given ffi.cdata*
local function run_batch(context, given)
  local behaviour = stepping.behaviours[ffi.cast("const int32_t*", context)[0]]
  local batch, arrays, names = behaviour.batch, behaviour.arrays, behaviour.parameter_names
  ffi.copy(batch_struct.address, given, batch_struct.size)
  local count = batch_struct:read(batch_struct.block, 0, batch).count
  local memory_count = count * behaviour.memory
  for name, array in pairs(arrays) do
    local length = name == "memory" and memory_count or name == "parameters" and #names or count
    lists.copy(array, batch_struct:get(name), length)
    if name ~= "parameters" then batch[name] = array end
  end
  for index, name in ipairs(names) do batch.parameters[name] = arrays.parameters:get(index) end
  local pulls, kept = batch_struct:get("pulls"), batch_struct:get("memory")
  behaviour.steer(batch)
  ffi.copy(pulls, arrays.pulls.address, count * arrays.pulls.size)
  if kept then ffi.copy(kept, arrays.memory.address, memory_count * arrays.memory.size) end
end

local function with_traceback(failure)
  return type(failure) == "string" and debug.traceback(failure, 2) or failure
end

-- An error must not unwind through the library, so it waits until the step has returned.
local function on_steer(context, batch)
  local world = stepping
  if world.has_failed then return end
  local is_fine, failure = xpcall(run_batch, with_traceback, context, batch)
  if not is_fine then world.has_failed, world.failure = true, failure end
end

-- One serves every world, since LuaJIT has few callbacks to give and never collects them.
local callback

---@param def beset.BehaviourDef
---@return beset.Behaviour
local function behaviour_of(def)
  if type(def.steer) ~= "function" then
    errors.expected("behaviour_def.steer", "a function", def.steer)
  end
  local arrays, names = {}, {}
  local parameters = checks.table(def.parameters or {}, "behaviour_def.parameters")
  if #parameters == 0 and next(parameters) then
    errors.refuse("behaviour_def.parameters must be a list")
  end
  for index, parameter in ipairs(parameters) do
    names[index] = checks.table(parameter, "a parameter").name
  end
  for _, field in ipairs(batch_struct.fields) do
    local entry = field.type:match("^(.*)%*$")
    arrays[field.name] = entry and Array.new(entry)
  end
  return {
    steer = def.steer, memory = def.memory or 0, parameter_names = names, arrays = arrays,
    batch = { parameters = {} },
  }
end

---Puts the behaviours in the world_def that is being filled.
---@param defs any
---@return beset.Behaviour[]
function behaviours.declare(defs)
  callback = callback or ffi.cast("void (*)(void*, const beset_batch*)", on_steer)
  if checks.table(defs, "world_def.behaviours").name then defs = { defs } end
  local array = lists.take("behaviour_def", defs, "world_def.behaviours")
  local declared, fields, block = {}, structs.behaviour_def.named, array.block
  for index = 1, array.count do
    local word, behaviour = (index - 1) * array.size / 4, behaviour_of(defs[index])
    local context = ffi.new("int32_t[1]", index)
    memory.write_pointer(block, word + fields.steer.word, ffi.cast("void*", callback), callback)
    memory.write_pointer(block, word + fields.context.word, context, context)
    declared[index], declared[context] = behaviour, true
  end
  structs.world_def:point("behaviours", array)
  structs.world_def:set("behaviour_count", array.count)
  return declared
end

---Makes a call that runs ticks, and then raises what a behaviour raised in them.
---@param world beset.World
---@param run any a function of the library
---@param ... any its arguments
function behaviours.run_ticks(world, run, ...)
  local outer = stepping
  stepping, world.is_stepping = world, true
  local status = run(...)
  stepping, world.is_stepping = outer, false
  if world.has_failed then
    local failure = world.failure
    world.has_failed, world.failure = false, nil
    error(failure, 0)
  end
  call.check(status)
end

-- LuaJIT aborts the program if C calls back into Lua from under compiled code.
jit.off(behaviours.run_ticks)

return behaviours
