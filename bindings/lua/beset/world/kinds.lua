-- Kinds of enemy and their states. Each may be given by its number or by its name.
local folder = (...):match("^(.*[./])world[./]")
local C = require(folder .. "library")
local call = require(folder .. "call") ---@module "beset.call"
local checks = require(folder .. "checks") ---@module "beset.checks"
local lists = require(folder .. "lists") ---@module "beset.lists"
local structs = require(folder .. "structs") ---@module "beset.structs"

local check, readable, writable = call.check, call.readable, call.writable

---@class beset.World
local World = require(folder .. "world").World

---@return integer
function World:kind_count()
  return C.beset_kind_count(readable(self))
end

---@param def beset.KindDef
---@return beset.Kind
function World:add_kind(def)
  return call.result_of("kind",
    C.beset_kind_add(writable(self), structs.kind_def:fill(def), call.result, call.error))
end

---@param name string
---@return beset.Kind
function World:find_kind(name)
  return call.result_of("kind",
    C.beset_kind_find(readable(self), checks.name(name, "a kind's name"), call.result, call.error))
end

---@param kind beset.Kind|string
---@return beset.KindDef
function World:get_kind(kind)
  check(C.beset_kind_get(readable(self), call.kind(self, kind), structs.kind_def:fill(),
    call.error))
  return structs.kind_def:to_table()
end

---@param kind beset.Kind|string
---@param changes beset.KindDef what it leaves out stays as it is
function World:set_kind(kind, changes)
  local world, number, def = writable(self), call.kind(self, kind), structs.kind_def
  check(C.beset_kind_get(world, number, def:fill(), call.error))
  check(C.beset_kind_set(world, number, def:change(changes, call.scope(self, number)), call.error))
end

---@param kind beset.Kind|string
---@param behaviours string[]|string
function World:set_steering(kind, behaviours)
  local world, names = writable(self), lists.take("string", behaviours, "behaviours")
  check(C.beset_kind_set_steering(world, call.kind(self, kind), names.address, names.count,
    call.error))
end

---@param kind beset.Kind|string
---@return string[]
function World:get_steering(kind)
  local world, number = readable(self), call.kind(self, kind)
  return call.list_of("string", function(names, capacity)
    return C.beset_kind_get_steering(world, number, names, capacity, call.result, call.error)
  end)
end

---@param kind beset.Kind|string
---@param path string such as "flank.weight"
---@param value number|boolean
function World:set_parameter(kind, path, value)
  if type(value) == "boolean" then value = value and 1 or 0 end
  check(C.beset_kind_set_parameter(writable(self), call.kind(self, kind), checks.name(path, "path"),
    checks.number(value, "value"), call.error))
end

---@param kind beset.Kind|string
---@param path string
---@return number
function World:get_parameter(kind, path)
  return call.result_of("float", C.beset_kind_get_parameter(readable(self), call.kind(self, kind),
    checks.name(path, "path"), call.result, call.error))
end

---@param kind beset.Kind|string
---@param path string
---@param values beset.List of numbers
function World:set_parameter_list(kind, path, values)
  local world, list = writable(self), lists.packed(lists.take("float", values, "values"), "values")
  check(C.beset_kind_set_parameter_list(world, call.kind(self, kind), checks.name(path, "path"),
    list.address, list.count, call.error))
end

---@param kind beset.Kind|string
---@param path string
---@return number[]
function World:get_parameter_list(kind, path)
  local world, number = readable(self), call.kind(self, kind)
  return call.list_of("float", function(values, capacity)
    return C.beset_kind_get_parameter_list(world, number, checks.name(path, "path"), values,
      capacity, call.result, call.error)
  end)
end

---@param kind beset.Kind|string
---@param hunts (beset.Hunt|string)[] best first. Without `within`, it is hunted at any distance
function World:set_hunts(kind, hunts)
  local world, full = writable(self), {}
  if checks.table(hunts, "hunts")[1] == nil and next(hunts) then hunts = { hunts } end
  for index, hunt in ipairs(hunts) do
    full[index] = { within = math.huge }
    for key, value in pairs(type(hunt) == "table" and hunt or { kind = hunt }) do
      full[index][key] = value
    end
  end
  local list = lists.take("hunt", full, "hunts")
  check(C.beset_kind_set_hunts(world, call.kind(self, kind), list.address, list.count, call.error))
end

---@param kind beset.Kind|string
---@return beset.Hunt[]
function World:get_hunts(kind)
  local world, number = readable(self), call.kind(self, kind)
  return call.list_of("hunt", function(hunts, capacity)
    return C.beset_kind_get_hunts(world, number, hunts, capacity, call.result, call.error)
  end)
end

---@param kind beset.Kind|string
---@return integer
function World:state_count(kind)
  return C.beset_state_count(readable(self), call.kind(self, kind))
end

---@param kind beset.Kind|string
---@param def beset.StateDef
---@return beset.State
function World:add_state(kind, def)
  return call.result_of("state", C.beset_state_add(writable(self), call.kind(self, kind),
    structs.state_def:fill(def), call.result, call.error))
end

---@param kind beset.Kind|string
---@param name string
---@return beset.State
function World:find_state(kind, name)
  return call.result_of("state", C.beset_state_find(readable(self), call.kind(self, kind),
    checks.name(name, "a state's name"), call.result, call.error))
end

---@param kind beset.Kind|string
---@param state beset.State|string
---@return beset.StateDef
function World:get_state(kind, state)
  local world, owner, number = readable(self), call.state(self, kind, state)
  check(C.beset_state_get(world, owner, number, structs.state_def:fill(), call.error))
  return structs.state_def:to_table()
end

---@param kind beset.Kind|string
---@param state beset.State|string
---@param changes beset.StateDef what it leaves out stays as it is
function World:set_state(kind, state, changes)
  local world, owner, number = writable(self), call.state(self, kind, state)
  check(C.beset_state_get(world, owner, number, structs.state_def:fill(), call.error))
  check(C.beset_state_set(world, owner, number, structs.state_def:change(changes), call.error))
end

---@param kind beset.Kind|string
---@param state beset.State|string
---@param behaviours string[]|string
function World:set_state_steering(kind, state, behaviours)
  local world, owner, number = writable(self), call.state(self, kind, state)
  local names = lists.take("string", behaviours, "behaviours")
  check(C.beset_state_set_steering(world, owner, number, names.address, names.count, call.error))
end

---@param kind beset.Kind|string
---@param state beset.State|string
---@return string[]
function World:get_state_steering(kind, state)
  local world, owner, number = readable(self), call.state(self, kind, state)
  return call.list_of("string", function(names, most)
    return C.beset_state_get_steering(world, owner, number, names, most, call.result, call.error)
  end)
end

---@param kind beset.Kind|string
---@param state beset.State|string
---@param transitions beset.TransitionDef[]
function World:set_transitions(kind, state, transitions)
  local world, owner, number = writable(self), call.state(self, kind, state)
  local list = lists.take("transition_def", transitions, "transitions", call.scope(self, owner))
  check(C.beset_state_set_transitions(world, owner, number, list.address, list.count, call.error))
end

---@param kind beset.Kind|string
---@param state beset.State|string
---@return beset.TransitionDef[]
function World:get_transitions(kind, state)
  local world, owner, number = readable(self), call.state(self, kind, state)
  return call.list_of("transition_def", function(list, most)
    return C.beset_state_get_transitions(world, owner, number, list, most, call.result, call.error)
  end)
end
