-- Spawning, changing and hitting enemies. Where each takes a value, one alone does for all.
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
function World:enemy_count()
  return C.beset_enemy_count(readable(self))
end

---@param kind beset.Kind|string
---@param positions beset.List
---@param into? beset.Array
---@return beset.Array enemies
function World:spawn(kind, positions, into)
  local world, places = writable(self), lists.take("vec3", positions, "positions")
  local count = places.count
  local enemies = lists.output("enemy", into, count)
  check(C.beset_enemies_spawn(world, call.kind(self, kind), places.address, places.stride, count,
    enemies.address, call.error))
  enemies.count = count
  return enemies
end

---@param enemy? beset.Enemy
---@return boolean
function World:alive(enemy)
  return C.beset_enemy_alive(readable(self), call.handle("enemy", enemy or 0)) ~= 0
end

---Calls a function of the library that starts with a list of enemies. `...` ends with the error.
---@param world beset.World
---@param change any
---@param enemies beset.List
---@param ... any
local function change_all(world, change, enemies, ...)
  local pointer, list = writable(world), lists.enemies(enemies)
  check(change(pointer, list.address, list.count, ...))
end

---The same, for one that goes on with a value for each.
---@param world beset.World
---@param change any
---@param enemies beset.List
---@param entry string
---@param values beset.List
---@param label string
local function change_each(world, change, enemies, entry, values, label)
  local pointer, list = writable(world), lists.enemies(enemies)
  local each = lists.matching(entry, values, label, list.count)
  check(change(pointer, list.address, list.count, each.address, each.stride, call.error))
end

---@param enemies beset.List
function World:remove(enemies)
  change_all(self, C.beset_enemies_remove, enemies, call.error)
end

---@param enemies beset.List
---@param positions beset.List
function World:teleport(enemies, positions)
  change_each(self, C.beset_enemies_teleport, enemies, "vec3", positions, "positions")
end

---@param enemies beset.List
---@param values beset.List whole numbers, or uint64_t
function World:set_user_values(enemies, values)
  change_each(self, C.beset_enemies_set_user_values, enemies, "uint64", values, "values")
end

---@param enemies beset.List
---@param orientations beset.List
function World:set_orientations(enemies, orientations)
  change_each(self, C.beset_enemies_set_orientations, enemies, "quat", orientations, "orientations")
end

---@param enemies beset.List
---@param group integer
function World:set_group(enemies, group)
  change_all(self, C.beset_enemies_set_group, enemies, checks.whole(group, "group"), call.error)
end

---@param enemies beset.List
---@param zone_min? beset.Vec3|number[] leave out both corners to undo it
---@param zone_max? beset.Vec3|number[]
function World:set_zone(enemies, zone_min, zone_max)
  local low = zone_min and lists.matching("vec3", zone_min, "zone_min", 1).address or nil
  local high = zone_max and lists.matching("vec3", zone_max, "zone_max", 1).address or nil
  change_all(self, C.beset_enemies_set_zone, enemies, low, high, call.error)
end

---@param enemies beset.List
---@param scale number
function World:set_speed_scale(enemies, scale)
  change_all(self, C.beset_enemies_set_speed_scale, enemies, checks.number(scale, "scale"),
    call.error)
end

---@param enemies beset.List
---@param scale number
function World:set_size_scale(enemies, scale)
  change_all(self, C.beset_enemies_set_size_scale, enemies, checks.number(scale, "scale"),
    call.error)
end

---@param enemies beset.List
---@param target? beset.Target none lets them choose again
function World:set_enemy_target(enemies, target)
  change_all(self, C.beset_enemies_set_target, enemies, call.handle("target", target or 0),
    call.error)
end

---@param enemies beset.List
---@param state beset.State from `find_state`
function World:set_enemy_state(enemies, state)
  change_all(self, C.beset_enemies_set_state, enemies, checks.whole(state, "state"), call.error)
end

---@param enemies beset.List
---@param signal string
function World:signal(enemies, signal)
  change_all(self, C.beset_enemies_signal, enemies, checks.name(signal, "signal"), call.error)
end

---@param group integer
---@param signal string
function World:signal_group(group, signal)
  check(C.beset_group_signal(writable(self), checks.whole(group, "group"),
    checks.name(signal, "signal"), call.error))
end

---@param signal string
function World:signal_all(signal)
  check(C.beset_world_signal(writable(self), checks.name(signal, "signal"), call.error))
end

---@param enemies beset.List
---@param impulses beset.List
function World:knock(enemies, impulses)
  change_each(self, C.beset_enemies_knock, enemies, "vec3", impulses, "impulses")
end

---@param def beset.BlastDef
function World:blast(def)
  check(C.beset_world_blast(writable(self), structs.blast_def:fill(def), call.error))
end

---@param enemies beset.List
---@param factor number
---@param seconds number
function World:slow(enemies, factor, seconds)
  change_all(self, C.beset_enemies_slow, enemies, checks.number(factor, "factor"),
    checks.number(seconds, "seconds"), call.error)
end

---@param enemies beset.List
---@param seconds number
function World:stun(enemies, seconds)
  change_all(self, C.beset_enemies_stun, enemies, checks.number(seconds, "seconds"), call.error)
end

---They run from the point, or with none, from their targets.
---@param enemies beset.List
---@param seconds number
---@param x? number
---@param y? number
---@param z? number
function World:frighten(enemies, seconds, x, y, z)
  change_all(self, C.beset_enemies_frighten, enemies, call.optional_vector("threat", x, y, z),
    checks.number(seconds, "seconds"), call.error)
end

---@param def beset.DriveDef
function World:drive(def)
  local world, struct = writable(self), structs.drive_def
  struct:fill(checks.table(def, struct.name))
  local enemies = lists.enemies(def.enemies)
  struct:point("enemies", enemies)
  struct:set("count", enemies.count)
  for name, given in pairs(def) do
    local field = struct.named[name]
    if field.entry then
      struct:point(name, lists.matching(field.entry, given, field.label, enemies.count))
    end
  end
  check(C.beset_enemies_drive(world, struct.address, call.error))
end
