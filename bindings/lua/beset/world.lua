-- A world's life, snapshots and surface files. Most of its methods are in generated_calls.lua.
local folder = (...):match("^(.*[./])")
local ffi = require("ffi")
local C = require(folder .. "library")
local behaviours = require(folder .. "behaviours") ---@module "beset.behaviours"
local call = require(folder .. "call") ---@module "beset.call"
local checks = require(folder .. "checks") ---@module "beset.checks"
local calls = require(folder .. "generated_calls") ---@module "beset.generated_calls"
local errors = require(folder .. "errors") ---@module "beset.errors"
local lists = require(folder .. "lists") ---@module "beset.lists"
local structs = require(folder .. "structs") ---@module "beset.structs"

local check, readable, writable = call.check, call.readable, call.writable

---@class beset.World
---@field pointer ffi.cdata*|false the beset_world*, until it is destroyed
---@field behaviours beset.Behaviour[]
---@field arrays table<string, beset.Array> that its calls refill
---@field lent table the allocator and threads, which the library points into
---@field is_stepping boolean
---@field has_failed boolean whether a behaviour has raised `failure` in this step
---@field failure any
local World = calls.World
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

---@param changes beset.WorldDef what it leaves out stays as it is
function World:set(changes)
  writable(self)
  if checks.table(changes, "world_def").behaviours then
    errors.refuse("behaviours can only be given when a world is made")
  end
  calls.private.set(self, changes)
  self.lent.threads = changes.threads or self.lent.threads
end

---@param kind beset.Kind|string
---@param path string such as "flank.weight"
---@param value number|boolean
function World:set_parameter(kind, path, value)
  if type(value) == "boolean" then value = value and 1 or 0 end
  calls.private.set_parameter(self, kind, path, value)
end

local size_type = ffi.sizeof("size_t") == 8 and "uint64" or "uint32"

---Saves into an array of "uint8", which makes no garbage once it is large enough.
---@param into? beset.Array
---@return beset.Array
function World:save_into(into)
  check(C.beset_world_save(readable(self), nil, 0, call.result, call.error))
  local size = call.read(size_type, 1)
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

---@param given string|beset.Array
---@param label string
---@return any first
---@return integer size
local function bytes_of(given, label)
  if type(given) == "string" then return given, #given end
  local bytes = lists.packed(lists.array("uint8", given, label), label)
  return bytes.address, bytes.count
end

---@param snapshot string|beset.Array
function World:restore(snapshot)
  local pointer = writable(self)
  local first, size = bytes_of(snapshot, "a snapshot")
  check(C.beset_world_restore(pointer, first, size, call.error))
end

---One part of the ground, with its own links, as the bytes of a .surface file.
---@param surface beset.Surface
---@return string
function World:save_surface(surface)
  local pointer, handle = readable(self), call.handle("surface", surface, "surface")
  check(C.beset_surface_save(pointer, handle, nil, 0, call.result, call.error))
  local size = call.read(size_type, 1)
  local bytes = ffi.new("uint8_t[?]", size)
  check(C.beset_surface_save(pointer, handle, bytes, size, call.result, call.error))
  return ffi.string(bytes, size)
end

---As `add_surface`, for the bytes of a .surface file. The world must have the same up.
---@param bytes string|beset.Array
---@return beset.Surface
function World:load_surface(bytes)
  local pointer = writable(self)
  local first, size = bytes_of(bytes, "a surface file")
  check(C.beset_surface_load(pointer, first, size, call.result, call.error))
  return call.read("surface", 1)
end

---@return string hash as 16 hexadecimal digits
function World:hash()
  return bit.tohex(C.beset_world_hash(readable(self)), 16)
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
    behaviours = declared, arrays = {}, lent = lent,
    is_stepping = false, has_failed = false,
  }, World)
end

return { World = World, new = new_world }
