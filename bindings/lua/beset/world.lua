-- A world's settings, time and snapshots. Its other methods are in the folder of this name.
local folder = (...):match("^(.*[./])")
local ffi = require("ffi")
local C = require(folder .. "library")
local Array = require(folder .. "array") ---@module "beset.array"
local behaviours = require(folder .. "behaviours") ---@module "beset.behaviours"
local call = require(folder .. "call") ---@module "beset.call"
local checks = require(folder .. "checks") ---@module "beset.checks"
local codecs = require(folder .. "codecs") ---@module "beset.codecs"
local errors = require(folder .. "errors") ---@module "beset.errors"
local lists = require(folder .. "lists") ---@module "beset.lists"
local structs = require(folder .. "structs") ---@module "beset.structs"

local check, readable, writable = call.check, call.readable, call.writable

---@class beset.World
---@field pointer ffi.cdata*|false the beset_world*, until it is destroyed
---@field behaviours beset.Behaviour[]
---@field event_array beset.Array
---@field lent table the allocator and threads, which the library points into
---@field is_stepping boolean
---@field has_failed boolean whether a behaviour has raised `failure` in this step
---@field failure any
local World = {}
World.__index = World

---Frees the world now, instead of when it is collected. Doing so again does nothing.
function World:destroy()
  if type(self) == "table" and self.pointer == false then return end
  C.beset_world_destroy(ffi.gc(writable(self), nil))
  self.pointer = false
end

---@param text string
---@param name? string starts the error messages
function World:reload(text, name)
  check(C.beset_world_reload(writable(self), checks.text(text, "text"), #text,
    name and checks.name(name, "name") or nil, call.error))
end

---@return beset.WorldDef
function World:get()
  check(C.beset_world_get(readable(self), structs.world_def:fill(), call.error))
  return structs.world_def:to_table()
end

---@param changes beset.WorldDef what it leaves out stays as it is
function World:set(changes)
  local def = structs.world_def
  check(C.beset_world_get(writable(self), def:fill(), call.error))
  def:change(changes)
  if changes.behaviours then errors.refuse("behaviours can only be given when a world is made") end
  check(C.beset_world_set(writable(self), def.address, call.error))
  self.lent.threads = changes.threads or self.lent.threads
end

---@param x number
---@param y number
---@param z? number
function World:shift(x, y, z)
  check(C.beset_world_shift(writable(self), call.vector("offset", x, y, z), call.error))
end

---@return integer
function World:tick()
  return tonumber(C.beset_world_tick(readable(self))) --[[@as integer]]
end

---@return beset.Simd
function World:simd()
  return ffi.string(C.beset_simd_name(C.beset_world_simd(readable(self))))
end

function World:step()
  behaviours.run_ticks(self, C.beset_world_step, call.error)
end

---@param seconds number
---@return number fraction to give to `read`
function World:advance(seconds)
  writable(self)
  checks.number(seconds, "seconds")
  behaviours.run_ticks(self, C.beset_world_advance, seconds, call.result, call.error)
  return call.result_of("float", 0)
end

---The events of the last step or advance, in an array that the next call refills.
---@return beset.Array
function World:events()
  local events = structs.events
  check(C.beset_world_events(readable(self), events.address, call.error))
  return lists.copy(self.event_array, events:get("first"), events:get("count"),
    events:get("stride"))
end

local snapshot_size = ffi.sizeof("size_t") == 8 and "uint64" or "uint32"

---Saves into an array of "uint8", which makes no garbage once it is large enough.
---@param into? beset.Array
---@return beset.Array
function World:save_into(into)
  local size = call.result_of(snapshot_size,
    C.beset_world_save(readable(self), nil, 0, call.result, call.error))
  local bytes = lists.output("uint8", into, size)
  check(C.beset_world_save(readable(self), bytes.address, size, call.result, call.error))
  bytes.count = size
  return bytes
end

---@return string
function World:save()
  local bytes = World.save_into(self)
  return ffi.string(bytes.address, bytes.count)
end

---@param snapshot string|beset.Array
function World:restore(snapshot)
  local pointer = writable(self)
  if type(snapshot) == "string" then
    check(C.beset_world_restore(pointer, snapshot, #snapshot, call.error))
  else
    local bytes = lists.packed(lists.array("uint8", snapshot, "a snapshot"), "a snapshot")
    check(C.beset_world_restore(pointer, bytes.address, bytes.count, call.error))
  end
end

---@return string hash as 16 hexadecimal digits
function World:hash()
  return bit.tohex(C.beset_world_hash(readable(self)), 16)
end

---@param on boolean
function World:set_debug(on)
  check(C.beset_world_set_debug(writable(self), checks.boolean(on, "on"), call.error))
end

---@return beset.DebugShape[]
function World:debug_shapes()
  local shapes = structs.debug_shapes
  check(C.beset_world_debug_shapes(readable(self), shapes.address, call.error))
  return lists.to_table("debug_shape", shapes:get("first"), shapes:get("count"),
    shapes:get("stride"))
end

---@param enemy beset.Enemy
---@return beset.Explanation
function World:explain(enemy)
  local found = structs.explanation
  check(C.beset_enemy_explain(readable(self), call.handle("enemy", enemy), found:fill(),
    call.error))
  local explanation = found:to_table()
  explanation.pulls = {}
  for index = 1, found:get("pull_count") do
    local word = found.named.pulls.word + (index - 1) * structs.pull.size / 4
    explanation.pulls[index] = codecs.pull.read(found.block, word)
  end
  return explanation
end

---@param def? beset.WorldDef
---@param make fun(def: ffi.cdata*, made: ffi.cdata*): integer
---@return beset.World
local function new_world(def, make)
  local made = ffi.new("beset_world*[1]")
  structs.world_def:fill(def)
  def = def or {}
  local declared = def.behaviours and behaviours.declare(def.behaviours) or {}
  check(make(structs.world_def.address, made))
  local lent = { threads = def.threads, allocator = def.allocator }
  return setmetatable({
    -- The finaliser holds on to the allocator, which destroying the world calls.
    pointer = ffi.gc(made[0], function(pointer)
      C.beset_world_destroy(pointer)
      lent.allocator = nil
    end),
    behaviours = declared, event_array = Array.new("event", 64), lent = lent,
    is_stepping = false, has_failed = false,
  }, World)
end

return { World = World, new = new_world }
