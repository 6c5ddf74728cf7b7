-- Targets, and the places and waves round them.
local folder = (...):match("^(.*[./])world[./]")
local C = require(folder .. "library")
local call = require(folder .. "call") ---@module "beset.call"
local checks = require(folder .. "checks") ---@module "beset.checks"
local lists = require(folder .. "lists") ---@module "beset.lists"
local structs = require(folder .. "structs") ---@module "beset.structs"

local check, readable, writable = call.check, call.readable, call.writable

---@class beset.World
local World = require(folder .. "world").World

---@param def? beset.TargetDef
---@return beset.Target
function World:add_target(def)
  return call.result_of("target",
    C.beset_target_add(writable(self), structs.target_def:fill(def), call.result, call.error))
end

---@param target beset.Target
function World:remove_target(target)
  check(C.beset_target_remove(writable(self), call.handle("target", target), call.error))
end

---@param target beset.Target
---@return beset.TargetDef
function World:get_target(target)
  check(C.beset_target_get(readable(self), call.handle("target", target), structs.target_def:fill(),
    call.error))
  return structs.target_def:to_table()
end

---@param target beset.Target
---@param changes beset.TargetDef what it leaves out stays as it is
function World:set_target(target, changes)
  local world, handle, def = writable(self), call.handle("target", target), structs.target_def
  check(C.beset_target_get(world, handle, def:fill(), call.error))
  check(C.beset_target_set(world, handle, def:change(changes), call.error))
end

---@param target beset.Target
---@param active boolean
function World:set_target_active(target, active)
  check(C.beset_target_set_active(writable(self), call.handle("target", target),
    checks.boolean(active, "active"), call.error))
end

---@param target beset.Target
---@param x number
---@param y number
---@param z? number
function World:move_target(target, x, y, z)
  check(C.beset_target_move(writable(self), call.handle("target", target),
    call.vector("position", x, y, z), call.error))
end

---@param target beset.Target
---@param x number
---@param y number
---@param z? number
function World:teleport_target(target, x, y, z)
  check(C.beset_target_teleport(writable(self), call.handle("target", target),
    call.vector("position", x, y, z), call.error))
end

---With no numbers, it goes back to the estimate.
---@param target beset.Target
---@param x? number
---@param y? number
---@param z? number
function World:set_target_velocity(target, x, y, z)
  check(C.beset_target_set_velocity(writable(self), call.handle("target", target),
    call.optional_vector("velocity", x, y, z), call.error))
end

---@param target beset.Target
---@return number x, number y, number z
function World:get_target_velocity(target)
  return call.result_of("vec3", C.beset_target_get_velocity(readable(self),
    call.handle("target", target), call.result, call.error))
end

---With no numbers, it goes back to the estimate.
---@param target beset.Target
---@param x? number
---@param y? number
---@param z? number
function World:set_target_facing(target, x, y, z)
  check(C.beset_target_set_facing(writable(self), call.handle("target", target),
    call.optional_vector("facing", x, y, z), call.error))
end

---@param target beset.Target
---@return number x, number y, number z
function World:get_target_facing(target)
  return call.result_of("vec3", C.beset_target_get_facing(readable(self),
    call.handle("target", target), call.result, call.error))
end

---@param target beset.Target
---@return integer
function World:get_tokens_held(target)
  return call.result_of("uint32", C.beset_target_get_tokens_held(readable(self),
    call.handle("target", target), call.result, call.error))
end

---@param def beset.PlacesDef
---@param most integer
---@param into? beset.Array
---@return beset.Array places which may be fewer
function World:find_places(def, most, into)
  local world, places = writable(self), lists.output("vec3", into, checks.whole(most, "most"))
  places.count = call.result_of("uint32", C.beset_places_find(world,
    structs.places_def:fill(def, call.scope(self)), places.address, most, call.result, call.error))
  return places
end

---@param waves beset.WaveDef[]
function World:set_waves(waves)
  local world, list = writable(self), lists.take("wave_def", waves, "waves", call.scope(self))
  check(C.beset_waves_set(world, list.address, list.count, call.error))
end

---@return beset.WaveDef[]
function World:get_waves()
  local world = readable(self)
  return call.list_of("wave_def", function(waves, capacity)
    return C.beset_waves_get(world, waves, capacity, call.result, call.error)
  end)
end
