-- Generated from beset.h by ./dev generate. Do not edit.
local folder = (...):match("^(.*[./])")
local ffi = require("ffi")
local C = require(folder .. "library")
local call = require(folder .. "call") ---@module "beset.call"
local checks = require(folder .. "checks") ---@module "beset.checks"
local codecs = require(folder .. "codecs") ---@module "beset.codecs"
local lists = require(folder .. "lists") ---@module "beset.lists"
local structs = require(folder .. "structs") ---@module "beset.structs"
local run_ticks = require(folder .. "behaviours").run_ticks

---@class beset.World
local World = {}

---@class beset
local library = {}

---What written code wraps.
---@class beset.Private: beset.World
local private = {}

--- The library's version, as "major.minor.patch".
---@return string
function library.version()
  return ffi.string(C.beset_version())
end

--- 1 if this build can run `simd` on this machine, else 0.
---@param simd beset.Simd
---@return boolean
function library.simd_supported(simd)
  return C.beset_simd_supported(codecs.simd.encode(simd, "simd")) ~= 0
end

---@return beset.WorldDef def
function World:get()
  local world = call.readable(self)
  call.check(C.beset_world_get(world, structs.world_def:fill(), call.error))
  return structs.world_def:to_table()
end

--- Changes the settings of a running world. The capacity can only grow.
---@param def beset.WorldDef what it leaves out stays as it is
function private:set(def)
  local world = call.writable(self)
  structs.world_def:fill()
  call.check(C.beset_world_get(world, structs.world_def.address, call.error))
  structs.world_def:change(def)
  call.check(C.beset_world_set(world, structs.world_def.address, call.error))
end

--- Moves the origin: adds `offset` to every place that the world holds, between steps. Do the
--- same to the game's own. Far from the origin, floats are too coarse for a horde to rest.
---@param x number
---@param y number
---@param z? number
function World:shift(x, y, z)
  local world = call.writable(self)
  call.check(C.beset_world_shift(world, call.vector("offset", x, y, z), call.error))
end

--- Ticks run so far.
---@return integer
function World:tick()
  local world = call.readable(self)
  return tonumber(C.beset_world_tick(world)) --[[@as integer]]
end

--- The instruction set in use.
---@return beset.Simd
function World:simd()
  local world = call.readable(self)
  return codecs.simd.decode(C.beset_world_simd(world))
end

---@return integer
function World:kind_count()
  local world = call.readable(self)
  return C.beset_kind_count(world)
end

---@return integer
function World:enemy_count()
  local world = call.readable(self)
  return C.beset_enemy_count(world)
end

--- Runs one tick. Each target moves all the way to where it was last put.
function World:step()
  local world = call.writable(self)
  run_ticks(self, C.beset_world_step, world, call.error)
end

--- Runs the ticks that fall in a frame of `seconds`, spreads each target's move over them,
--- and keeps all their events. Time past `ticks_per_frame` ticks is dropped, so a stall slows
--- the horde and does not scatter it. `fraction`, if not NULL, gets the value to interpolate
--- by.
---@param seconds number
---@return number fraction
function World:advance(seconds)
  local world = call.writable(self)
  run_ticks(self, C.beset_world_advance, world, checks.number(seconds, "seconds"),
    call.results[1].address, call.error)
  return call.read("float", 1)
end

---@return beset.Checkpoint checkpoint
function World:add_checkpoint()
  local world = call.writable(self)
  call.check(C.beset_checkpoint_add(world, call.results[1].address, call.error))
  return call.read("checkpoint", 1)
end

--- Makes it hold the world as it is now, in the memory that it had.
---@param checkpoint beset.Checkpoint
function World:retake_checkpoint(checkpoint)
  local world = call.writable(self)
  local checkpoint_handle = call.handle("checkpoint", checkpoint, "checkpoint")
  call.check(C.beset_checkpoint_retake(world, checkpoint_handle, call.error))
end

--- As beset_world_restore. Every checkpoint is kept, the later ones too.
---@param checkpoint beset.Checkpoint
function World:restore_checkpoint(checkpoint)
  local world = call.writable(self)
  local checkpoint_handle = call.handle("checkpoint", checkpoint, "checkpoint")
  call.check(C.beset_checkpoint_restore(world, checkpoint_handle, call.error))
end

---@param checkpoint beset.Checkpoint
function World:remove_checkpoint(checkpoint)
  local world = call.writable(self)
  local checkpoint_handle = call.handle("checkpoint", checkpoint, "checkpoint")
  call.check(C.beset_checkpoint_remove(world, checkpoint_handle, call.error))
end

--- The memory that it holds, beside what it shares.
---@param checkpoint beset.Checkpoint
---@return integer bytes
function World:get_checkpoint_size(checkpoint)
  local world = call.readable(self)
  local checkpoint_handle = call.handle("checkpoint", checkpoint, "checkpoint")
  call.check(C.beset_checkpoint_get_size(world, checkpoint_handle, call.results[1].address,
    call.error))
  return call.read("uint32", 1)
end

--- Adds a kind that hunts "player", with one state, "default", that steers by "seek".
---@param def? beset.KindDef
---@return beset.Kind kind
function World:add_kind(def)
  local world = call.writable(self)
  structs.kind_def:fill(def, call.scope(self))
  call.check(C.beset_kind_add(world, structs.kind_def.address, call.results[1].address,
    call.error))
  return call.read("kind", 1)
end

---@param name string
---@return beset.Kind kind
function World:find_kind(name)
  local world = call.readable(self)
  call.check(C.beset_kind_find(world, checks.name(name, "name"), call.results[1].address,
    call.error))
  return call.read("kind", 1)
end

--- `def->name` points into the world until a kind is next added or set. This binding gives a
--- copy, which lasts.
---@param kind beset.Kind|string
---@return beset.KindDef def
function World:get_kind(kind)
  local world = call.readable(self)
  kind = call.kind(self, kind)
  call.check(C.beset_kind_get(world, kind, structs.kind_def:fill(), call.error))
  return structs.kind_def:to_table()
end

--- Changes the kind, and with it the enemies that are alive. They keep their own scales.
---@param kind beset.Kind|string
---@param def beset.KindDef what it leaves out stays as it is
function World:set_kind(kind, def)
  local world = call.writable(self)
  kind = call.kind(self, kind)
  structs.kind_def:fill()
  call.check(C.beset_kind_get(world, kind, structs.kind_def.address, call.error))
  structs.kind_def:change(def, call.scope(self, kind))
  call.check(C.beset_kind_set(world, kind, structs.kind_def.address, call.error))
end

--- Replaces the behaviours of the kind's start state with the `count` named ones, each with
--- its defaults.
---@param kind beset.Kind|string
---@param behaviours beset.List of string
function World:set_steering(kind, behaviours)
  local world = call.writable(self)
  kind = call.kind(self, kind)
  local behaviours_list = lists.packed(lists.take("string", behaviours, "behaviours"),
    "behaviours")
  call.check(C.beset_kind_set_steering(world, kind, behaviours_list.address,
    behaviours_list.count, call.error))
end

--- Writes the names of those behaviours. Like every function that fills a list, it writes the
--- full length to `count`, and with a NULL list does only that. This binding gives a copy,
--- which lasts.
---@param kind beset.Kind|string
---@return string[] behaviours
function World:get_steering(kind)
  local world = call.readable(self)
  kind = call.kind(self, kind)
  call.check(C.beset_kind_get_steering(world, kind, nil, 0, call.result, call.error))
  local list = lists.blank("string", call.read("uint32", 1))
  call.check(C.beset_kind_get_steering(world, kind, list.address, list.count, call.result,
    call.error))
  return list:to_table()
end

--- `path` is "state.behaviour.parameter", or for the start state "behaviour.parameter", such
--- as "flank.weight". A position from 0 may stand for the state or the behaviour: "1.weight".
--- A flag is 0 or 1, and a choice is the position of its word. Getting a range gives its
--- middle. Getting a point, a list or a default that is not a fixed number is refused.
---@param kind beset.Kind|string
---@param path string
---@param value number
function private:set_parameter(kind, path, value)
  local world = call.writable(self)
  kind = call.kind(self, kind)
  call.check(C.beset_kind_set_parameter(world, kind, checks.name(path, "path"),
    checks.number(value, "value"), call.error))
end

---@param kind beset.Kind|string
---@param path string
---@return number value
function World:get_parameter(kind, path)
  local world = call.readable(self)
  kind = call.kind(self, kind)
  call.check(C.beset_kind_get_parameter(world, kind, checks.name(path, "path"),
    call.results[1].address, call.error))
  return call.read("float", 1)
end

--- As beset_kind_set_parameter and its getter, for any type of parameter. Two numbers make a
--- range, a point is three in the API's axes, and a list is its entries. None stands for the
--- default, where that is not a fixed number.
---@param kind beset.Kind|string
---@param path string
---@param values beset.List of number
function World:set_parameter_list(kind, path, values)
  local world = call.writable(self)
  kind = call.kind(self, kind)
  local values_list = lists.packed(lists.take("float", values, "values"), "values")
  call.check(C.beset_kind_set_parameter_list(world, kind, checks.name(path, "path"),
    values_list.address, values_list.count, call.error))
end

---@param kind beset.Kind|string
---@param path string
---@return number[] values
function World:get_parameter_list(kind, path)
  local world = call.readable(self)
  kind = call.kind(self, kind)
  call.check(C.beset_kind_get_parameter_list(world, kind, checks.name(path, "path"), nil, 0,
    call.result, call.error))
  local list = lists.blank("float", call.read("uint32", 1))
  call.check(C.beset_kind_get_parameter_list(world, kind, checks.name(path, "path"), list.address,
    list.count, call.result, call.error))
  return list:to_table()
end

--- Replaces what the kind hunts, best first. To hunt enemies too, use beset_state_set_hunts.
---@param kind beset.Kind|string
---@param hunts beset.List of beset.Hunt
function World:set_hunts(kind, hunts)
  local world = call.writable(self)
  kind = call.kind(self, kind)
  local hunts_list = lists.packed(lists.take("hunt", hunts, "hunts"), "hunts")
  call.check(C.beset_kind_set_hunts(world, kind, hunts_list.address, hunts_list.count,
    call.error))
end

--- Gives the entries that name a kind of target. The names point into the world until a kind,
--- hunt, tag or target is next added or set. This binding gives a copy, which lasts.
---@param kind beset.Kind|string
---@return beset.Hunt[] hunts
function World:get_hunts(kind)
  local world = call.readable(self)
  kind = call.kind(self, kind)
  call.check(C.beset_kind_get_hunts(world, kind, nil, 0, call.result, call.error))
  local list = lists.blank("hunt", call.read("uint32", 1))
  call.check(C.beset_kind_get_hunts(world, kind, list.address, list.count, call.result,
    call.error))
  return list:to_table()
end

--- 0 when there is no such kind.
---@param kind beset.Kind|string
---@return integer
function World:state_count(kind)
  local world = call.readable(self)
  kind = call.kind(self, kind)
  return C.beset_state_count(world, kind)
end

--- Adds a state that steers by "seek" and leads nowhere.
---@param kind beset.Kind|string
---@param def? beset.StateDef
---@return beset.State state
function World:add_state(kind, def)
  local world = call.writable(self)
  kind = call.kind(self, kind)
  structs.state_def:fill(def)
  call.check(C.beset_state_add(world, kind, structs.state_def.address, call.results[1].address,
    call.error))
  return call.read("state", 1)
end

---@param kind beset.Kind|string
---@param name string
---@return beset.State state
function World:find_state(kind, name)
  local world = call.readable(self)
  kind = call.kind(self, kind)
  call.check(C.beset_state_find(world, kind, checks.name(name, "name"), call.results[1].address,
    call.error))
  return call.read("state", 1)
end

--- `def->name` points into the world until a state is next added or set. This binding gives a
--- copy, which lasts.
---@param kind beset.Kind|string
---@param state beset.State|string
---@return beset.StateDef def
function World:get_state(kind, state)
  local world = call.readable(self)
  kind = call.kind(self, kind)
  state = call.state(self, kind, state)
  call.check(C.beset_state_get(world, kind, state, structs.state_def:fill(), call.error))
  return structs.state_def:to_table()
end

---@param kind beset.Kind|string
---@param state beset.State|string
---@param def beset.StateDef what it leaves out stays as it is
function World:set_state(kind, state, def)
  local world = call.writable(self)
  kind = call.kind(self, kind)
  state = call.state(self, kind, state)
  structs.state_def:fill()
  call.check(C.beset_state_get(world, kind, state, structs.state_def.address, call.error))
  structs.state_def:change(def)
  call.check(C.beset_state_set(world, kind, state, structs.state_def.address, call.error))
end

--- As beset_kind_set_steering and beset_kind_get_steering, for any state. Setting a state's
--- steering or transitions starts it afresh for the enemies that are in it.
---@param kind beset.Kind|string
---@param state beset.State|string
---@param behaviours beset.List of string
function World:set_state_steering(kind, state, behaviours)
  local world = call.writable(self)
  kind = call.kind(self, kind)
  state = call.state(self, kind, state)
  local behaviours_list = lists.packed(lists.take("string", behaviours, "behaviours"),
    "behaviours")
  call.check(C.beset_state_set_steering(world, kind, state, behaviours_list.address,
    behaviours_list.count, call.error))
end

--- This binding gives a copy, which lasts.
---@param kind beset.Kind|string
---@param state beset.State|string
---@return string[] behaviours
function World:get_state_steering(kind, state)
  local world = call.readable(self)
  kind = call.kind(self, kind)
  state = call.state(self, kind, state)
  call.check(C.beset_state_get_steering(world, kind, state, nil, 0, call.result, call.error))
  local list = lists.blank("string", call.read("uint32", 1))
  call.check(C.beset_state_get_steering(world, kind, state, list.address, list.count, call.result,
    call.error))
  return list:to_table()
end

--- Replaces the ways out of a state. Each tick, an enemy takes the first that holds.
---@param kind beset.Kind|string
---@param state beset.State|string
---@param transitions beset.List of beset.TransitionDef
function World:set_transitions(kind, state, transitions)
  local world = call.writable(self)
  kind = call.kind(self, kind)
  state = call.state(self, kind, state)
  local transitions_list = lists.packed(lists.take("transition_def", transitions, "transitions",
    call.scope(self, kind)), "transitions")
  call.check(C.beset_state_set_transitions(world, kind, state, transitions_list.address,
    transitions_list.count, call.error))
end

--- Fill each entry with its init function first. The names point into the world until a
--- state, hunt or target is next added or set. This binding gives a copy, which lasts.
---@param kind beset.Kind|string
---@param state beset.State|string
---@return beset.TransitionDef[] transitions
function World:get_transitions(kind, state)
  local world = call.readable(self)
  kind = call.kind(self, kind)
  state = call.state(self, kind, state)
  call.check(C.beset_state_get_transitions(world, kind, state, nil, 0, call.result, call.error))
  local list = lists.blank("transition_def", call.read("uint32", 1))
  call.check(C.beset_state_get_transitions(world, kind, state, list.address, list.count,
    call.result, call.error))
  return list:to_table()
end

--- Replaces what a state, or BESET_WHOLE_KIND, hunts, best first. A state with no entries
--- hunts what its kind does.
---@param kind beset.Kind|string
---@param state beset.State|string
---@param hunts beset.List of beset.HuntDef
function World:set_state_hunts(kind, state, hunts)
  local world = call.writable(self)
  kind = call.kind(self, kind)
  state = call.state(self, kind, state)
  local hunts_list = lists.packed(lists.take("hunt_def", hunts, "hunts"), "hunts")
  call.check(C.beset_state_set_hunts(world, kind, state, hunts_list.address, hunts_list.count,
    call.error))
end

--- Fill each entry with its init function first. The names last as in beset_kind_get_hunts.
--- This binding gives a copy, which lasts.
---@param kind beset.Kind|string
---@param state beset.State|string
---@return beset.HuntDef[] hunts
function World:get_state_hunts(kind, state)
  local world = call.readable(self)
  kind = call.kind(self, kind)
  state = call.state(self, kind, state)
  call.check(C.beset_state_get_hunts(world, kind, state, nil, 0, call.result, call.error))
  local list = lists.blank("hunt_def", call.read("uint32", 1))
  call.check(C.beset_state_get_hunts(world, kind, state, list.address, list.count, call.result,
    call.error))
  return list:to_table()
end

--- The bit of a tag that a hunt, a transition or beset_enemies_set_tag has named.
---@param name string
---@return beset.Tags tag
function World:find_tag(name)
  local world = call.readable(self)
  call.check(C.beset_tag_find(world, checks.name(name, "name"), call.results[1].address,
    call.error))
  return call.read("tags", 1)
end

--- Replaces the attack of a state, or of BESET_WHOLE_KIND.
---@param kind beset.Kind|string
---@param state beset.State|string
---@param def beset.AttackDef what it leaves out stays as it is
function World:set_attack(kind, state, def)
  local world = call.writable(self)
  kind = call.kind(self, kind)
  state = call.state(self, kind, state)
  structs.attack_def:fill()
  call.check(C.beset_attack_get(world, kind, state, structs.attack_def.address, call.error))
  structs.attack_def:change(def)
  call.check(C.beset_attack_set(world, kind, state, structs.attack_def.address, call.error))
end

---@param kind beset.Kind|string
---@param state beset.State|string
---@return beset.AttackDef def
function World:get_attack(kind, state)
  local world = call.readable(self)
  kind = call.kind(self, kind)
  state = call.state(self, kind, state)
  call.check(C.beset_attack_get(world, kind, state, structs.attack_def:fill(), call.error))
  return structs.attack_def:to_table()
end

---@param kind beset.Kind|string
---@param def beset.SensesDef what it leaves out stays as it is
function World:set_senses(kind, def)
  local world = call.writable(self)
  kind = call.kind(self, kind)
  structs.senses_def:fill()
  call.check(C.beset_senses_get(world, kind, structs.senses_def.address, call.error))
  structs.senses_def:change(def)
  call.check(C.beset_senses_set(world, kind, structs.senses_def.address, call.error))
end

---@param kind beset.Kind|string
---@return beset.SensesDef def
function World:get_senses(kind)
  local world = call.readable(self)
  kind = call.kind(self, kind)
  call.check(C.beset_senses_get(world, kind, structs.senses_def:fill(), call.error))
  return structs.senses_def:to_table()
end

--- Those that hear it and see no target go to where it was. That begins on the next tick, or
--- round walls, within a second.
---@param def? beset.NoiseDef
function World:make_noise(def)
  local world = call.writable(self)
  structs.noise_def:fill(def)
  call.check(C.beset_noise_make(world, structs.noise_def.address, call.error))
end

--- Adds a path, or replaces the points of the one with that name. It may have none.
---@param name string
---@param points beset.List of beset.Vec3
---@return beset.Path path
function World:set_path(name, points)
  local world = call.writable(self)
  local points_list = lists.take("vec3", points, "points")
  call.check(C.beset_path_set(world, checks.name(name, "name"), points_list.address,
    points_list.stride, points_list.count, call.results[1].address, call.error))
  return call.read("path", 1)
end

--- 0 for a NULL world.
---@return integer
function World:path_count()
  local world = call.readable(self)
  return C.beset_path_count(world)
end

---@param name string
---@return beset.Path path
function World:find_path(name)
  local world = call.readable(self)
  call.check(C.beset_path_find(world, checks.name(name, "name"), call.results[1].address,
    call.error))
  return call.read("path", 1)
end

--- The pointers in `info` lead into the world, and last until a path is next set. This
--- binding gives a copy, which lasts.
---@param path beset.Path
---@return beset.PathInfo info
function World:get_path(path)
  local world = call.readable(self)
  call.check(C.beset_path_get(world, checks.whole(path, "path"), structs.path_info:fill(),
    call.error))
  return structs.path_info:to_table()
end

--- Spawns an enemy at rest at each position, all or none. One placed in a wall comes out on
--- the next tick.
---@param kind beset.Kind|string
---@param positions beset.List of beset.Vec3
---@param enemies? beset.Array of enemy, to fill
---@return beset.Array enemies
function World:spawn(kind, positions, enemies)
  local world = call.writable(self)
  kind = call.kind(self, kind)
  local positions_list = lists.take("vec3", positions, "positions")
  enemies = lists.output("enemy", enemies, positions_list.count)
  call.check(C.beset_enemies_spawn(world, kind, positions_list.address, positions_list.stride,
    positions_list.count, enemies.address, call.error))
  enemies.count = positions_list.count
  return enemies
end

--- Removes `count` enemies, all or none. A handle that is listed twice is refused.
---@param enemies beset.List of beset.Enemy
function World:remove(enemies)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  call.check(C.beset_enemies_remove(world, enemies_list.address, enemies_list.count, call.error))
end

--- 1 if the handle names a living enemy, else 0.
---@param enemy? beset.Enemy
---@return boolean
function World:alive(enemy)
  local world = call.readable(self)
  local enemy_handle = call.handle("enemy", enemy or 0, "enemy")
  return C.beset_enemy_alive(world, enemy_handle) ~= 0
end

--- Puts each at its entry of `positions`, with its velocity, state and handle as they were.
---@param enemies beset.List of beset.Enemy
---@param positions beset.List of beset.Vec3
function World:teleport(enemies, positions)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  local positions_list = lists.matching("vec3", positions, "positions", enemies_list.count)
  call.check(C.beset_enemies_teleport(world, enemies_list.address, enemies_list.count,
    positions_list.address, positions_list.stride, call.error))
end

--- A user value is the game's, and comes back in reads and hits. It is 0 at spawn.
---@param enemies beset.List of beset.Enemy
---@param values beset.List of integer
function World:set_user_values(enemies, values)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  local values_list = lists.matching("uint64", values, "values", enemies_list.count)
  call.check(C.beset_enemies_set_user_values(world, enemies_list.address, enemies_list.count,
    values_list.address, values_list.stride, call.error))
end

--- A group is any number. Its enemies share rings, posts and the cap on spreading. Group 0,
--- which they spawn in, stands for a separate group for each kind.
---@param enemies beset.List of beset.Enemy
---@param group integer
function World:set_group(enemies, group)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  call.check(C.beset_enemies_set_group(world, enemies_list.address, enemies_list.count,
    checks.whole(group, "group"), call.error))
end

--- Gives each this box for its patrol zone, instead of a share of its kind's field. NULL for
--- both corners undoes that.
---@param enemies beset.List of beset.Enemy
---@param zone_min? beset.Vec3|number[]
---@param zone_max? beset.Vec3|number[]
function World:set_zone(enemies, zone_min, zone_max)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  call.check(C.beset_enemies_set_zone(world, enemies_list.address, enemies_list.count, zone_min
    and lists.matching("vec3", zone_min, "zone_min", 1).address or nil, zone_max and
    lists.matching("vec3", zone_max, "zone_max", 1).address or nil, call.error))
end

--- Replaces the multiplier that each drew at spawn.
---@param enemies beset.List of beset.Enemy
---@param scale number
function World:set_speed_scale(enemies, scale)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  call.check(C.beset_enemies_set_speed_scale(world, enemies_list.address, enemies_list.count,
    checks.number(scale, "scale"), call.error))
end

---@param enemies beset.List of beset.Enemy
---@param scale number
function World:set_size_scale(enemies, scale)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  call.check(C.beset_enemies_set_size_scale(world, enemies_list.address, enemies_list.count,
    checks.number(scale, "scale"), call.error))
end

--- Turns each at once to its own entry of `orientations`. Without this, an enemy starts
--- upright and facing the way that it first wants to go.
---@param enemies beset.List of beset.Enemy
---@param orientations beset.List of beset.Quat
function World:set_orientations(enemies, orientations)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  local orientations_list = lists.matching("quat", orientations, "orientations",
    enemies_list.count)
  call.check(C.beset_enemies_set_orientations(world, enemies_list.address, enemies_list.count,
    orientations_list.address, orientations_list.stride, call.error))
end

--- They hunt `target`, whatever its kind, distance or cap, until it is removed or switched
--- off. They count against its cap, and come first. None lets them choose again.
---@param enemies beset.List of beset.Enemy
---@param target? beset.Target
function World:set_enemy_target(enemies, target)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  local target_handle = call.handle("target", target or 0, "target")
  call.check(C.beset_enemies_set_target(world, enemies_list.address, enemies_list.count,
    target_handle, call.error))
end

--- Makes them that kind, in its start state. They keep their handles, places, scales, groups,
--- tags, user values and effects, and choose their targets afresh unless the game has set
--- them.
---@param enemies beset.List of beset.Enemy
---@param kind beset.Kind|string
function World:change_kind(enemies, kind)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  kind = call.kind(self, kind)
  call.check(C.beset_enemies_change_kind(world, enemies_list.address, enemies_list.count, kind,
    call.error))
end

--- Gives them a tag, such as "wounded", or with `on` 0, takes it away. They spawn with none.
---@param enemies beset.List of beset.Enemy
---@param tag string
---@param on boolean
function World:set_tag(enemies, tag, on)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  call.check(C.beset_enemies_set_tag(world, enemies_list.address, enemies_list.count,
    checks.name(tag, "tag"), checks.boolean(on, "on"), call.error))
end

--- Tells those that have senses where the target is now, as when it has shot them from
--- behind. They act on it in the next tick, and alert their neighbours.
---@param enemies beset.List of beset.Enemy
---@param target beset.Target
function World:alert(enemies, target)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_enemies_alert(world, enemies_list.address, enemies_list.count, target_handle,
    call.error))
end

--- They enter `state` on the next tick, with an event, even if they are in it already. It
--- wins over any transition or signal of that tick.
---@param enemies beset.List of beset.Enemy
---@param state beset.State
function World:set_enemy_state(enemies, state)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  call.check(C.beset_enemies_set_state(world, enemies_list.address, enemies_list.count,
    checks.whole(state, "state"), call.error))
end

--- The signal lasts for the next tick. One that no transition in the world names is refused.
---@param enemies beset.List of beset.Enemy
---@param signal string
function World:signal(enemies, signal)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  call.check(C.beset_enemies_signal(world, enemies_list.address, enemies_list.count,
    checks.name(signal, "signal"), call.error))
end

--- As beset_enemies_signal, to every enemy in a group.
---@param group integer
---@param signal string
function World:signal_group(group, signal)
  local world = call.writable(self)
  call.check(C.beset_group_signal(world, checks.whole(group, "group"), checks.name(signal,
    "signal"), call.error))
end

--- As beset_enemies_signal, to every enemy.
---@param signal string
function World:signal_all(signal)
  local world = call.writable(self)
  call.check(C.beset_world_signal(world, checks.name(signal, "signal"), call.error))
end

--- Adds its entry of `impulses`, over its mass, to each one's velocity. That is outside its
--- top speed, dies away by its kind's `knock_drag`, and passes on to those that it runs into.
---@param enemies beset.List of beset.Enemy
---@param impulses beset.List of beset.Vec3
function World:knock(enemies, impulses)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  local impulses_list = lists.matching("vec3", impulses, "impulses", enemies_list.count)
  call.check(C.beset_enemies_knock(world, enemies_list.address, enemies_list.count,
    impulses_list.address, impulses_list.stride, call.error))
end

--- Knocks every body that a circle or a ball touches.
---@param def? beset.BlastDef
function World:blast(def)
  local world = call.writable(self)
  structs.blast_def:fill(def)
  call.check(C.beset_world_blast(world, structs.blast_def.address, call.error))
end

--- They keep `factor` of their speed, from 0 to 1. Of several slows, the strongest counts.
---@param enemies beset.List of beset.Enemy
---@param factor number
---@param seconds number
function World:slow(enemies, factor, seconds)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  call.check(C.beset_enemies_slow(world, enemies_list.address, enemies_list.count,
    checks.number(factor, "factor"), checks.number(seconds, "seconds"), call.error))
end

--- They stand, take no transition, and leave their formation.
---@param enemies beset.List of beset.Enemy
---@param seconds number
function World:stun(enemies, seconds)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  call.check(C.beset_enemies_stun(world, enemies_list.address, enemies_list.count,
    checks.number(seconds, "seconds"), call.error))
end

--- They leave their formation, and run from `threat`, or with NULL, from their targets.
---@param enemies beset.List of beset.Enemy
---@param seconds number
---@param x? number
---@param y? number
---@param z? number
function World:frighten(enemies, seconds, x, y, z)
  local world = call.writable(self)
  local enemies_list = lists.packed(lists.take("enemy", enemies, "enemies"), "enemies")
  call.check(C.beset_enemies_frighten(world, enemies_list.address, enemies_list.count,
    call.optional_vector("threat", x, y, z), checks.number(seconds, "seconds"), call.error))
end

--- Says where the engine has put them, all or none. After the step, beset_enemies_read gives
--- their targets, wanted velocities and goals.
---@param def? beset.DriveDef
function World:drive(def)
  local world = call.writable(self)
  structs.drive_def:fill(def)
  call.check(C.beset_enemies_drive(world, structs.drive_def.address, call.error))
end

---@param def? beset.TargetDef
---@return beset.Target target
function World:add_target(def)
  local world = call.writable(self)
  structs.target_def:fill(def)
  call.check(C.beset_target_add(world, structs.target_def.address, call.results[1].address,
    call.error))
  return call.read("target", 1)
end

---@param target beset.Target
function World:remove_target(target)
  local world = call.writable(self)
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_target_remove(world, target_handle, call.error))
end

--- Gives the position last put. `def->kind` lasts as in beset_kind_get_hunts. This binding
--- gives a copy, which lasts.
---@param target beset.Target
---@return beset.TargetDef def
function World:get_target(target)
  local world = call.readable(self)
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_target_get(world, target_handle, structs.target_def:fill(), call.error))
  return structs.target_def:to_table()
end

--- Changes anything in the definition. A changed position is a teleport.
---@param target beset.Target
---@param def beset.TargetDef what it leaves out stays as it is
function World:set_target(target, def)
  local world = call.writable(self)
  local target_handle = call.handle("target", target, "target")
  structs.target_def:fill()
  call.check(C.beset_target_get(world, target_handle, structs.target_def.address, call.error))
  structs.target_def:change(def)
  call.check(C.beset_target_set(world, target_handle, structs.target_def.address, call.error))
end

--- Switches the target on or off. Its hunters drop it on the next tick.
---@param target beset.Target
---@param active boolean
function World:set_target_active(target, active)
  local world = call.writable(self)
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_target_set_active(world, target_handle, checks.boolean(active, "active"),
    call.error))
end

--- Says where the target is at the end of the coming step or frame. Its velocity is estimated
--- from these moves.
---@param target beset.Target
---@param x number
---@param y number
---@param z? number
function World:move_target(target, x, y, z)
  local world = call.writable(self)
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_target_move(world, target_handle, call.vector("position", x, y, z),
    call.error))
end

--- Puts the target somewhere else at once, at rest.
---@param target beset.Target
---@param x number
---@param y number
---@param z? number
function World:teleport_target(target, x, y, z)
  local world = call.writable(self)
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_target_teleport(world, target_handle, call.vector("position", x, y, z),
    call.error))
end

--- Replaces the estimated velocity until it is set again. NULL goes back to the estimate.
---@param target beset.Target
---@param x? number
---@param y? number
---@param z? number
function World:set_target_velocity(target, x, y, z)
  local world = call.writable(self)
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_target_set_velocity(world, target_handle, call.optional_vector("velocity", x,
    y, z), call.error))
end

--- The velocity that the horde saw in the last tick.
---@param target beset.Target
---@return number x, number y, number z
function World:get_target_velocity(target)
  local world = call.readable(self)
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_target_get_velocity(world, target_handle, call.results[1].address,
    call.error))
  return call.unpack("vec3", 1)
end

--- A target faces the way that it last moved, and at first along the first axis. This
--- replaces that with a direction of any length but zero, until it is set again. NULL goes
--- back to the estimate.
---@param target beset.Target
---@param x? number
---@param y? number
---@param z? number
function World:set_target_facing(target, x, y, z)
  local world = call.writable(self)
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_target_set_facing(world, target_handle, call.optional_vector("facing", x, y,
    z), call.error))
end

--- The facing that the horde saw in the last tick, of length 1.
---@param target beset.Target
---@return number x, number y, number z
function World:get_target_facing(target)
  local world = call.readable(self)
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_target_get_facing(world, target_handle, call.results[1].address, call.error))
  return call.unpack("vec3", 1)
end

--- How many of its tokens are held now.
---@param target beset.Target
---@return integer tokens
function World:get_tokens_held(target)
  local world = call.readable(self)
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_target_get_tokens_held(world, target_handle, call.results[1].address,
    call.error))
  return call.read("uint32", 1)
end

--- Finds up to `capacity` places round a target where the kind's bodies fit, apart from each
--- other and from the living, that have a way to it, and are out of every target's view.
--- `count` gets how many it found. It changes no later result.
---@param def? beset.PlacesDef
---@param most integer
---@param places? beset.Array of vec3, to fill
---@return beset.Array places
function World:find_places(def, most, places)
  local world = call.writable(self)
  structs.places_def:fill(def, call.scope(self))
  places = lists.output("vec3", places, checks.whole(most, "most"))
  call.check(C.beset_places_find(world, structs.places_def.address, places.address, most,
    call.result, call.error))
  places.count = call.read("uint32", 1)
  return places
end

--- Replaces all of the world's waves. Times that are already past are not made up. One that
--- has the kind and the start of an old one keeps that one's handle.
---@param waves beset.List of beset.WaveDef
function World:set_waves(waves)
  local world = call.writable(self)
  local waves_list = lists.packed(lists.take("wave_def", waves, "waves", call.scope(self)),
    "waves")
  call.check(C.beset_waves_set(world, waves_list.address, waves_list.count, call.error))
end

--- As beset_state_get_transitions. This binding gives a copy, which lasts.
---@return beset.WaveDef[] waves
function World:get_waves()
  local world = call.readable(self)
  call.check(C.beset_waves_get(world, nil, 0, call.result, call.error))
  local list = lists.blank("wave_def", call.read("uint32", 1))
  call.check(C.beset_waves_get(world, list.address, list.count, call.result, call.error))
  return list:to_table()
end

--- Lists every wave, in the order of beset_waves_get.
---@return beset.Wave[] waves
function World:list_waves()
  local world = call.readable(self)
  call.check(C.beset_waves_list(world, nil, 0, call.result, call.error))
  local list = lists.blank("wave", call.read("uint32", 1))
  call.check(C.beset_waves_list(world, list.address, list.count, call.result, call.error))
  return list:to_table()
end

--- Adds one to the end of the list. It outlasts a reload. If it comes only once, and its
--- start has passed but not its end, it comes on the next tick, as with beset_wave_send.
---@param def? beset.WaveDef
---@return beset.Wave wave
function World:add_wave(def)
  local world = call.writable(self)
  structs.wave_def:fill(def, call.scope(self))
  call.check(C.beset_wave_add(world, structs.wave_def.address, call.results[1].address,
    call.error))
  return call.read("wave", 1)
end

--- The enemies that it has made stay, and those that it owes never come.
---@param wave beset.Wave
function World:remove_wave(wave)
  local world = call.writable(self)
  local wave_handle = call.handle("wave", wave, "wave")
  call.check(C.beset_wave_remove(world, wave_handle, call.error))
end

--- `def->target` lasts as in beset_kind_get_hunts. This binding gives a copy, which lasts.
---@param wave beset.Wave
---@return beset.WaveDef def
function World:get_wave(wave)
  local world = call.readable(self)
  local wave_handle = call.handle("wave", wave, "wave")
  call.check(C.beset_wave_get(world, wave_handle, structs.wave_def:fill(), call.error))
  return structs.wave_def:to_table()
end

--- Changes anything in the definition. It still owes the enemies that it did, if their kind
--- stays.
---@param wave beset.Wave
---@param def beset.WaveDef what it leaves out stays as it is
function World:set_wave(wave, def)
  local world = call.writable(self)
  local wave_handle = call.handle("wave", wave, "wave")
  structs.wave_def:fill()
  call.check(C.beset_wave_get(world, wave_handle, structs.wave_def.address, call.error))
  structs.wave_def:change(def, call.scope(self))
  call.check(C.beset_wave_set(world, wave_handle, structs.wave_def.address, call.error))
end

--- It comes on the next tick with its whole count, as well as at its own times.
---@param wave beset.Wave
function World:send_wave(wave)
  local world = call.writable(self)
  local wave_handle = call.handle("wave", wave, "wave")
  call.check(C.beset_wave_send(world, wave_handle, call.error))
end

--- A director that is running keeps its clock, phase and readings. Switching it off clears
--- them. To set a rate in what beset_director_get gave, also set `curve_count` to 0, since a
--- curve overrides the rate, and `active` to 1, since it is 0 in a world that has no
--- director.
---@param def beset.DirectorDef what it leaves out stays as it is
function World:set_director(def)
  local world = call.writable(self)
  structs.director_def:fill()
  call.check(C.beset_director_get(world, structs.director_def.address, call.error))
  structs.director_def:change(def)
  call.check(C.beset_director_set(world, structs.director_def.address, call.error))
end

--- `def->curve` points into the world until the director is next set, and `def->target` lasts
--- as in beset_kind_get_hunts. This binding gives a copy, which lasts.
---@return beset.DirectorDef def
function World:get_director()
  local world = call.readable(self)
  call.check(C.beset_director_get(world, structs.director_def:fill(), call.error))
  return structs.director_def:to_table()
end

---@return beset.DirectorInfo info
function World:get_director_info()
  local world = call.readable(self)
  call.check(C.beset_director_get_info(world, structs.director_info:fill(), call.error))
  return structs.director_info:to_table()
end

--- A target that is not directed has a pressure of 1, its own tokens, and 0 for the rest.
---@param target beset.Target
---@return beset.DirectorReading reading
function World:get_director_reading(target)
  local world = call.readable(self)
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_director_get_reading(world, target_handle, structs.director_reading:fill(),
    call.error))
  return structs.director_reading:to_table()
end

--- The target was hit in the last tick, as by a shot. It counts unless the target is immune.
---@param target beset.Target
function World:report_target_hit(target)
  local world = call.writable(self)
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_target_report_hit(world, target_handle, call.error))
end

--- It has been through something that is worth so many hits, such as a fire or a fall.
--- Immunity has no part in this. A negative number is relief, such as healing.
---@param target beset.Target
---@param hits number
function World:report_target_stress(target, hits)
  local world = call.writable(self)
  local target_handle = call.handle("target", target, "target")
  call.check(C.beset_target_report_stress(world, target_handle, checks.number(hits, "hits"),
    call.error))
end

--- Copies the shape. It blocks from the next tick.
---@param def? beset.WallDef
---@return beset.Wall wall
function World:add_wall(def)
  local world = call.writable(self)
  structs.wall_def:fill(def)
  call.check(C.beset_wall_add(world, structs.wall_def.address, call.results[1].address,
    call.error))
  return call.read("wall", 1)
end

--- The same for all of them, or none.
---@param defs beset.List of beset.WallDef
---@param walls? beset.Array of wall, to fill
---@return beset.Array walls
function World:add_walls(defs, walls)
  local world = call.writable(self)
  local defs_list = lists.packed(lists.take("wall_def", defs, "defs"), "defs")
  walls = lists.output("wall", walls, defs_list.count)
  call.check(C.beset_walls_add(world, defs_list.address, defs_list.count, walls.address,
    call.error))
  walls.count = defs_list.count
  return walls
end

---@param wall beset.Wall
function World:remove_wall(wall)
  local world = call.writable(self)
  local wall_handle = call.handle("wall", wall, "wall")
  call.check(C.beset_wall_remove(world, wall_handle, call.error))
end

--- Gives it another shape, place or layers. A body that it then covers comes out on the next
--- tick.
---@param wall beset.Wall
---@param def beset.WallDef what it leaves out stays as it is
function World:set_wall(wall, def)
  local world = call.writable(self)
  local wall_handle = call.handle("wall", wall, "wall")
  structs.wall_def:fill()
  call.check(C.beset_wall_get(world, wall_handle, structs.wall_def.address, call.error))
  structs.wall_def:change(def)
  call.check(C.beset_wall_set(world, wall_handle, structs.wall_def.address, call.error))
end

--- Changes some tiles of a grid, in order. It costs the same in a grid of any size.
---@param wall beset.Wall
---@param tiles beset.List of beset.TileChange
function World:set_wall_tiles(wall, tiles)
  local world = call.writable(self)
  local wall_handle = call.handle("wall", wall, "wall")
  local tiles_list = lists.packed(lists.take("tile_change", tiles, "tiles"), "tiles")
  call.check(C.beset_wall_set_tiles(world, wall_handle, tiles_list.address, tiles_list.count,
    call.error))
end

--- As beset_wall_set, for a move by `offset`.
---@param wall beset.Wall
---@param x number
---@param y number
---@param z? number
function World:move_wall(wall, x, y, z)
  local world = call.writable(self)
  local wall_handle = call.handle("wall", wall, "wall")
  call.check(C.beset_wall_move(world, wall_handle, call.vector("offset", x, y, z), call.error))
end

--- The pointers in `def` lead into the world, and last until the wall is changed or removed.
--- This binding gives a copy, which lasts.
---@param wall beset.Wall
---@return beset.WallDef def
function World:get_wall(wall)
  local world = call.readable(self)
  local wall_handle = call.handle("wall", wall, "wall")
  call.check(C.beset_wall_get(world, wall_handle, structs.wall_def:fill(), call.error))
  return structs.wall_def:to_table()
end

--- Lists every wall, in slot order.
---@return beset.Wall[] walls
function World:list_walls()
  local world = call.readable(self)
  call.check(C.beset_walls_list(world, nil, 0, call.result, call.error))
  local list = lists.blank("wall", call.read("uint32", 1))
  call.check(C.beset_walls_list(world, list.address, list.count, call.result, call.error))
  return list:to_table()
end

--- For each point, the distance to the nearest wall, solid obstacle or side of the bounds, at
--- most `range`, and negative inside one. A body of radius r fits where it is at least r.
---@param points beset.List of beset.Vec3
---@param range number
---@param distances? beset.Array of float, to fill
---@return beset.Array distances
function World:wall_distances(points, range, distances)
  local world = call.readable(self)
  local points_list = lists.take("vec3", points, "points")
  distances = lists.output("float", distances, points_list.count)
  call.check(C.beset_wall_distances(world, points_list.address, points_list.stride,
    points_list.count, checks.number(range, "range"), distances.address, call.error))
  distances.count = points_list.count
  return distances
end

--- `area` is any shape but a line. These follow the functions for walls.
---@param area? beset.WallDef
---@param def? beset.GroundDef
---@return beset.Ground ground
function World:add_ground(area, def)
  local world = call.writable(self)
  structs.wall_def:fill(area)
  structs.ground_def:fill(def)
  call.check(C.beset_ground_add(world, structs.wall_def.address, structs.ground_def.address,
    call.results[1].address, call.error))
  return call.read("ground", 1)
end

---@param ground beset.Ground
function World:remove_ground(ground)
  local world = call.writable(self)
  local ground_handle = call.handle("ground", ground, "ground")
  call.check(C.beset_ground_remove(world, ground_handle, call.error))
end

---@param ground beset.Ground
---@param area? beset.WallDef what it leaves out stays as it is
---@param def? beset.GroundDef what it leaves out stays as it is
function World:set_ground(ground, area, def)
  local world = call.writable(self)
  local ground_handle = call.handle("ground", ground, "ground")
  structs.wall_def:fill()
  structs.ground_def:fill()
  call.check(C.beset_ground_get(world, ground_handle, structs.wall_def.address,
    structs.ground_def.address, call.error))
  structs.wall_def:change(area or {})
  structs.ground_def:change(def or {})
  call.check(C.beset_ground_set(world, ground_handle, structs.wall_def.address,
    structs.ground_def.address, call.error))
end

---@param ground beset.Ground
---@param tiles beset.List of beset.TileChange
function World:set_ground_tiles(ground, tiles)
  local world = call.writable(self)
  local ground_handle = call.handle("ground", ground, "ground")
  local tiles_list = lists.packed(lists.take("tile_change", tiles, "tiles"), "tiles")
  call.check(C.beset_ground_set_tiles(world, ground_handle, tiles_list.address, tiles_list.count,
    call.error))
end

--- This binding gives a copy, which lasts.
---@param ground beset.Ground
---@return beset.WallDef area
---@return beset.GroundDef def
function World:get_ground(ground)
  local world = call.readable(self)
  local ground_handle = call.handle("ground", ground, "ground")
  call.check(C.beset_ground_get(world, ground_handle, structs.wall_def:fill(),
    structs.ground_def:fill(), call.error))
  return structs.wall_def:to_table(), structs.ground_def:to_table()
end

---@return beset.Ground[] grounds
function World:list_grounds()
  local world = call.readable(self)
  call.check(C.beset_grounds_list(world, nil, 0, call.result, call.error))
  local list = lists.blank("ground", call.read("uint32", 1))
  call.check(C.beset_grounds_list(world, list.address, list.count, call.result, call.error))
  return list:to_table()
end

--- Copies it all. Bodies walk on it from the next tick.
---@param def? beset.SurfaceDef
---@return beset.Surface surface
function World:add_surface(def)
  local world = call.writable(self)
  structs.surface_def:fill(def)
  call.check(C.beset_surface_add(world, structs.surface_def.address, call.results[1].address,
    call.error))
  return call.read("surface", 1)
end

--- Bodies that stood on it go to any ground beside or below them. With none, they stand where
--- they are, with BESET_FLAG_OUTSIDE, until there is some again.
---@param surface beset.Surface
function World:remove_surface(surface)
  local world = call.writable(self)
  local surface_handle = call.handle("surface", surface, "surface")
  call.check(C.beset_surface_remove(world, surface_handle, call.error))
end

--- The pointers in `def` lead into the world, and last until it is removed or the world is
--- shifted. This binding gives a copy, which lasts.
---@param surface beset.Surface
---@return beset.SurfaceDef def
function World:get_surface(surface)
  local world = call.readable(self)
  local surface_handle = call.handle("surface", surface, "surface")
  call.check(C.beset_surface_get(world, surface_handle, structs.surface_def:fill(), call.error))
  return structs.surface_def:to_table()
end

--- Lists every part, in slot order.
---@return beset.Surface[] surfaces
function World:list_surfaces()
  local world = call.readable(self)
  call.check(C.beset_surfaces_list(world, nil, 0, call.result, call.error))
  local list = lists.blank("surface", call.read("uint32", 1))
  call.check(C.beset_surfaces_list(world, list.address, list.count, call.result, call.error))
  return list:to_table()
end

--- For each point, the nearest place on the surface that has room for a body of that radius,
--- which may be 0. Where there is none, it writes the point itself.
---@param points beset.List of beset.Vec3
---@param radius number
---@param places? beset.Array of vec3, to fill
---@return beset.Array places
function World:surface_places(points, radius, places)
  local world = call.readable(self)
  local points_list = lists.take("vec3", points, "points")
  places = lists.output("vec3", places, points_list.count)
  call.check(C.beset_surface_places(world, points_list.address, points_list.stride,
    points_list.count, checks.number(radius, "radius"), places.address, call.error))
  places.count = points_list.count
  return places
end

--- Routes use it from the next tick, whenever there is ground at both its ends.
---@param def? beset.LinkDef
---@return beset.Link link
function World:add_link(def)
  local world = call.writable(self)
  structs.link_def:fill(def)
  call.check(C.beset_link_add(world, structs.link_def.address, call.results[1].address,
    call.error))
  return call.read("link", 1)
end

--- Those that are on it go on to its end.
---@param link beset.Link
function World:remove_link(link)
  local world = call.writable(self)
  local link_handle = call.handle("link", link, "link")
  call.check(C.beset_link_remove(world, link_handle, call.error))
end

---@param link beset.Link
---@return beset.LinkDef def
function World:get_link(link)
  local world = call.readable(self)
  local link_handle = call.handle("link", link, "link")
  call.check(C.beset_link_get(world, link_handle, structs.link_def:fill(), call.error))
  return structs.link_def:to_table()
end

--- Lists every link, the surfaces' own too, in slot order.
---@return beset.Link[] links
function World:list_links()
  local world = call.readable(self)
  call.check(C.beset_links_list(world, nil, 0, call.result, call.error))
  local list = lists.blank("link", call.read("uint32", 1))
  call.check(C.beset_links_list(world, list.address, list.count, call.result, call.error))
  return list:to_table()
end

--- Copies the triangles, for any number of obstacles to share. 3D only.
---@param def? beset.MeshDef
---@return beset.Mesh mesh
function World:add_mesh(def)
  local world = call.writable(self)
  structs.mesh_def:fill(def)
  call.check(C.beset_mesh_add(world, structs.mesh_def.address, call.results[1].address,
    call.error))
  return call.read("mesh", 1)
end

--- Refused while an obstacle uses it.
---@param mesh beset.Mesh
function World:remove_mesh(mesh)
  local world = call.writable(self)
  local mesh_handle = call.handle("mesh", mesh, "mesh")
  call.check(C.beset_mesh_remove(world, mesh_handle, call.error))
end

--- The pointers in `def` lead into the world, and last until the mesh is removed. This
--- binding gives a copy, which lasts.
---@param mesh beset.Mesh
---@return beset.MeshDef def
function World:get_mesh(mesh)
  local world = call.readable(self)
  local mesh_handle = call.handle("mesh", mesh, "mesh")
  call.check(C.beset_mesh_get(world, mesh_handle, structs.mesh_def:fill(), call.error))
  return structs.mesh_def:to_table()
end

--- An enemy that it covers comes out on the next tick.
---@param def? beset.ObstacleDef
---@return beset.Obstacle obstacle
function World:add_obstacle(def)
  local world = call.writable(self)
  structs.obstacle_def:fill(def)
  call.check(C.beset_obstacle_add(world, structs.obstacle_def.address, call.results[1].address,
    call.error))
  return call.read("obstacle", 1)
end

--- Adds a mesh and one obstacle of it, or neither. It ignores the shape and mesh in `def`.
--- The mesh outlives the obstacle: to remove it, first read its handle with
--- beset_obstacle_get.
---@param def? beset.ObstacleDef
---@param mesh? beset.MeshDef
---@return beset.Obstacle obstacle
function World:add_obstacle_with_mesh(def, mesh)
  local world = call.writable(self)
  structs.obstacle_def:fill(def)
  structs.mesh_def:fill(mesh)
  call.check(C.beset_obstacle_add_with_mesh(world, structs.obstacle_def.address,
    structs.mesh_def.address, call.results[1].address, call.error))
  return call.read("obstacle", 1)
end

---@param obstacle beset.Obstacle
function World:remove_obstacle(obstacle)
  local world = call.writable(self)
  local obstacle_handle = call.handle("obstacle", obstacle, "obstacle")
  call.check(C.beset_obstacle_remove(world, obstacle_handle, call.error))
end

--- Gives the position and rotation last put.
---@param obstacle beset.Obstacle
---@return beset.ObstacleDef def
function World:get_obstacle(obstacle)
  local world = call.readable(self)
  local obstacle_handle = call.handle("obstacle", obstacle, "obstacle")
  call.check(C.beset_obstacle_get(world, obstacle_handle, structs.obstacle_def:fill(),
    call.error))
  return structs.obstacle_def:to_table()
end

--- Changes anything in the definition, at once. For motion, beset_obstacles_move costs far
--- less.
---@param obstacle beset.Obstacle
---@param def beset.ObstacleDef what it leaves out stays as it is
function World:set_obstacle(obstacle, def)
  local world = call.writable(self)
  local obstacle_handle = call.handle("obstacle", obstacle, "obstacle")
  structs.obstacle_def:fill()
  call.check(C.beset_obstacle_get(world, obstacle_handle, structs.obstacle_def.address,
    call.error))
  structs.obstacle_def:change(def)
  call.check(C.beset_obstacle_set(world, obstacle_handle, structs.obstacle_def.address,
    call.error))
end

--- Lists every obstacle, in slot order.
---@return beset.Obstacle[] obstacles
function World:list_obstacles()
  local world = call.readable(self)
  call.check(C.beset_obstacles_list(world, nil, 0, call.result, call.error))
  local list = lists.blank("obstacle", call.read("uint32", 1))
  call.check(C.beset_obstacles_list(world, list.address, list.count, call.result, call.error))
  return list:to_table()
end

--- Says where `count` obstacles are at the end of the coming step or frame, all or none. Each
--- tick, they push aside the enemies that they overlap. Either array may be NULL, which
--- leaves that part as it is.
---@param obstacles beset.List of beset.Obstacle
---@param positions? beset.List of beset.Vec3
---@param rotations? beset.List of beset.Quat
function World:move_obstacles(obstacles, positions, rotations)
  local world = call.writable(self)
  local obstacles_list = lists.packed(lists.take("obstacle", obstacles, "obstacles"), "obstacles")
  local positions_list = positions and lists.matching("vec3", positions, "positions",
    obstacles_list.count) or nil
  local rotations_list = rotations and lists.matching("quat", rotations, "rotations",
    obstacles_list.count) or nil
  call.check(C.beset_obstacles_move(world, obstacles_list.address, obstacles_list.count,
    positions_list and positions_list.address, positions_list and positions_list.stride or 0,
    rotations_list and rotations_list.address, rotations_list and rotations_list.stride or 0,
    call.error))
end

--- Casts rays at the walls, the bounds and the solid obstacles, where the last tick left
--- them. Triangles have two sides. From inside a sphere, a capsule or a box that is an
--- obstacle or in 3D, the distance is 0.
---@param rays beset.List of beset.Ray
---@param hits? beset.Array of ray_hit, to fill
---@return beset.Array hits
function World:cast_rays(rays, hits)
  local world = call.readable(self)
  local rays_list = lists.take("ray", rays, "rays")
  hits = lists.output("ray_hit", hits, rays_list.count)
  call.check(C.beset_rays_cast(world, rays_list.address, rays_list.stride, rays_list.count,
    hits.address, call.error))
  hits.count = rays_list.count
  return hits
end

--- Every ray that "ray_cone" will cast in the coming tick, at its full length, for the game's
--- own physics to answer. They last until this is next called. Enemies come in slot order,
--- and each one's rays in rows, from below its nose to above, and from right to left. One
--- that has never faced anywhere has none.
---@param rays? beset.Array of ray, to fill
---@return beset.Array rays
function World:rays(rays)
  local world = call.writable(self)
  rays = lists.output("ray", rays, 0)
  call.check(C.beset_world_rays(world, structs.rays.address, call.error))
  lists.copy(rays, structs.rays:get("first"), structs.rays:get("count"),
    structs.rays:get("stride"))
  return rays
end

--- Hands back how far each of those rays ran, with INFINITY for a clear one. They serve every
--- tick of the next step or advance that runs any. The world's own walls and obstacles count
--- too.
---@param distances beset.List of number
function World:answer_rays(distances)
  local world = call.writable(self)
  local distances_list = lists.take("float", distances, "distances")
  call.check(C.beset_world_answer_rays(world, distances_list.address, distances_list.stride,
    distances_list.count, call.error))
end

--- Finds the bodies that the shapes touch. Hits come in the order of the queries, then
--- nearest first, then by slot. `hit_count` gets how many there are, also when they do not
--- fit.
---@param circles beset.List of beset.CircleQuery
---@param def? beset.QueryDef
---@return beset.Array hits `def.hits`, or a new one
function World:query_circles(circles, def)
  local world = call.readable(self)
  structs.query_def:fill(def)
  local found = lists.output("hit", def and def.hits, 0)
  local circles_list = lists.take("circle_query", circles, "circles")
  repeat structs.query_def:lend("hits", found)
  until call.has_fitted(found, C.beset_query_circles(world, structs.query_def.address,
    circles_list.address, circles_list.stride, circles_list.count, call.result, call.error))
  return found
end

--- As beset_query_circles, for boxes that may be turned.
---@param boxes beset.List of beset.BoxQuery
---@param def? beset.QueryDef
---@return beset.Array hits `def.hits`, or a new one
function World:query_boxes(boxes, def)
  local world = call.readable(self)
  structs.query_def:fill(def)
  local found = lists.output("hit", def and def.hits, 0)
  local boxes_list = lists.take("box_query", boxes, "boxes")
  repeat structs.query_def:lend("hits", found)
  until call.has_fitted(found, C.beset_query_boxes(world, structs.query_def.address,
    boxes_list.address, boxes_list.stride, boxes_list.count, call.result, call.error))
  return found
end

--- As beset_query_circles, for cones.
---@param cones beset.List of beset.ConeQuery
---@param def? beset.QueryDef
---@return beset.Array hits `def.hits`, or a new one
function World:query_cones(cones, def)
  local world = call.readable(self)
  structs.query_def:fill(def)
  local found = lists.output("hit", def and def.hits, 0)
  local cones_list = lists.take("cone_query", cones, "cones")
  repeat structs.query_def:lend("hits", found)
  until call.has_fitted(found, C.beset_query_cones(world, structs.query_def.address,
    cones_list.address, cones_list.stride, cones_list.count, call.result, call.error))
  return found
end

--- As beset_query_circles, for circles that move in a straight line.
---@param sweeps beset.List of beset.Sweep
---@param def? beset.QueryDef
---@return beset.Array hits `def.hits`, or a new one
function World:query_sweeps(sweeps, def)
  local world = call.readable(self)
  structs.query_def:fill(def)
  local found = lists.output("hit", def and def.hits, 0)
  local sweeps_list = lists.take("sweep", sweeps, "sweeps")
  repeat structs.query_def:lend("hits", found)
  until call.has_fitted(found, C.beset_query_sweeps(world, structs.query_def.address,
    sweeps_list.address, sweeps_list.stride, sweeps_list.count, call.result, call.error))
  return found
end

--- As beset_query_circles, for the enemies that hunt each target and are within their kind's
--- reach of it, or with no reach, touch it.
---@param targets beset.List of beset.Target
---@param def? beset.QueryDef
---@return beset.Array hits `def.hits`, or a new one
function World:query_in_reach(targets, def)
  local world = call.readable(self)
  structs.query_def:fill(def)
  local found = lists.output("hit", def and def.hits, 0)
  local targets_list = lists.take("target", targets, "targets")
  repeat structs.query_def:lend("hits", found)
  until call.has_fitted(found, C.beset_query_in_reach(world, structs.query_def.address,
    targets_list.address, targets_list.stride, targets_list.count, call.result, call.error))
  return found
end

--- Writes 1 to `clear` for each line that nothing is in the way of, and 0 for the rest.
--- See-through walls are not.
---@param lines beset.List of beset.Sweep
---@param wall_layers? beset.Layers
---@param enemy_layers? beset.Layers
---@param clear? beset.Array of boolean, to fill
---@return beset.Array clear
function World:query_sight(lines, wall_layers, enemy_layers, clear)
  local world = call.readable(self)
  local lines_list = lists.take("sweep", lines, "lines")
  clear = lists.output("boolean", clear, lines_list.count)
  call.check(C.beset_query_sight(world, lines_list.address, lines_list.stride, lines_list.count,
    checks.whole(wall_layers or 65535, "wall_layers"), checks.whole(enemy_layers or 0,
    "enemy_layers"), clear.address, call.error))
  clear.count = lines_list.count
  return clear
end

--- Writes where each move ends once it has slid along all in its way, as a player's should.
--- On a surface it walks from the ground at `from`, and its end is on the ground.
---@param moves beset.List of beset.Sweep
---@param wall_layers? beset.Layers
---@param enemy_layers? beset.Layers
---@param ends? beset.Array of vec3, to fill
---@return beset.Array ends
function World:query_moves(moves, wall_layers, enemy_layers, ends)
  local world = call.readable(self)
  local moves_list = lists.take("sweep", moves, "moves")
  ends = lists.output("vec3", ends, moves_list.count)
  call.check(C.beset_query_moves(world, moves_list.address, moves_list.stride, moves_list.count,
    checks.whole(wall_layers or 65535, "wall_layers"), checks.whole(enemy_layers or 0,
    "enemy_layers"), ends.address, call.error))
  ends.count = moves_list.count
  return ends
end

--- The events of the last step or advance. They last until the next one. Within a tick, a
--- phase comes first, then waves and leashes, then senses, then attacks, then reach and
--- states, each by enemy slot, then links, then exits, then touches, by target slot and enemy
--- slot, then bumps, by enemy slot and obstacle slot, then blasts.
---@return beset.Array events which the next call refills
function World:events()
  local world = call.readable(self)
  call.check(C.beset_world_events(world, structs.events.address, call.error))
  return lists.copy(call.kept(self, "event"), structs.events:get("first"),
    structs.events:get("count"), structs.events:get("stride"))
end

--- While this is on, each tick keeps the reasons for its steering. That is slow and
--- allocates, but changes nothing that the horde does.
---@param on boolean
function World:set_debug(on)
  local world = call.writable(self)
  call.check(C.beset_world_set_debug(world, checks.boolean(on, "on"), call.error))
end

--- The last tick's shapes, which last until the next. There are none unless debugging is on.
---@return beset.DebugShape[] shapes
function World:debug_shapes()
  local world = call.readable(self)
  call.check(C.beset_world_debug_shapes(world, structs.debug_shapes.address, call.error))
  return lists.to_table("debug_shape", structs.debug_shapes:get("first"),
    structs.debug_shapes:get("count"), structs.debug_shapes:get("stride"))
end

--- Why the enemy steered as it did in the last tick. It is refused unless debugging is on.
--- There are no pulls until a tick has run with it on and the enemy alive. This binding gives
--- a copy, which lasts.
---@param enemy beset.Enemy
---@return beset.Explanation explanation
function World:explain(enemy)
  local world = call.readable(self)
  local enemy_handle = call.handle("enemy", enemy, "enemy")
  call.check(C.beset_enemy_explain(world, enemy_handle, structs.explanation:fill(), call.error))
  return structs.explanation:to_table()
end

---@return integer
function private.behaviour_count()
  return C.beset_behaviour_count()
end

--- This binding gives a copy, which lasts.
---@param behaviour integer
---@return beset.BehaviourInfo info
function private.get_behaviour(behaviour)
  call.check(C.beset_behaviour_get(checks.whole(behaviour, "behaviour"),
    structs.behaviour_info:fill(), call.error))
  return structs.behaviour_info:to_table()
end

--- This binding gives a copy, which lasts.
---@param behaviour integer
---@param parameter integer
---@return beset.ParameterInfo info
function private.get_parameter(behaviour, parameter)
  call.check(C.beset_parameter_get(checks.whole(behaviour, "behaviour"), checks.whole(parameter,
    "parameter"), structs.parameter_info:fill(), call.error))
  return structs.parameter_info:to_table()
end

return { World = World, library = library, private = private }
