-- What every call to the library needs: its world, its small arguments, and a check of its status.
local folder = (...):match("^(.*[./])")
local ffi = require("ffi")
local Array = require(folder .. "array") ---@module "beset.array"
local checks = require(folder .. "checks") ---@module "beset.checks"
local codecs = require(folder .. "codecs") ---@module "beset.codecs"
local errors = require(folder .. "errors") ---@module "beset.errors"
local generated = require(folder .. "generated") ---@module "beset.generated"
local memory = require(folder .. "memory") ---@module "beset.memory"
local structs = require(folder .. "structs") ---@module "beset.structs"

local call = {}

---The last argument of a call that can fail.
call.error = structs.error.address

---@param status integer
function call.check(status)
  if status == 0 then return end
  local fields = structs.error:to_table()
  fields.message = ffi.string(structs.error.block.u8 + 4 * structs.error.named.message.word)
  errors.raise(fields)
end

---@param status integer
---@return boolean
function call.needs_more_room(status)
  return status == codecs.status.words.buffer_too_small
end

local result = memory.new(16)

---Where a call writes one number, handle or vector.
call.result = result.address

---Checks the status of such a call, and gives what it wrote.
---@param entry string
---@param status integer
---@return any ...
function call.result_of(entry, status)
  call.check(status)
  local codec = codecs[entry]
  return (codec.unpack or codec.read)(result, 0)
end

---Asks once for the length of a list, and again for its entries.
---@param entry string
---@param fill fun(first: ffi.cdata*?, capacity: integer): integer
---@return any[]
function call.list_of(entry, fill)
  local array = Array.new(entry)
  array:resize(call.result_of("uint32", fill(nil, 0)))
  for index = 0, array.count - 1 do array.codec.reset(array.block, index * array.size / 4) end
  call.check(fill(array.address, array.count))
  return array:to_table()
end

---@param world any
---@return ffi.cdata*
function call.readable(world)
  if type(world) ~= "table" or world.pointer == nil then
    errors.refuse("a world's methods are called with a colon, as in world:step()")
  elseif not world.pointer then
    errors.refuse("the world has been destroyed")
  end
  return world.pointer
end

---@param world any
---@return ffi.cdata*
function call.writable(world)
  local pointer = call.readable(world)
  if world.is_stepping then
    errors.fail("unsupported", "a behaviour may read its world, but not change it")
  end
  return pointer
end

local scope = setmetatable({}, { __mode = "v" })

---@param world beset.World
---@param kind? beset.Kind
---@return beset.Scope
function call.scope(world, kind)
  scope.world, scope.kind = world, kind
  return scope
end

---@param world beset.World
---@param kind beset.Kind|string
---@return beset.Kind
function call.kind(world, kind)
  if type(kind) == "string" then return world:find_kind(kind) end
  return checks.whole(kind, "kind")
end

---@param world beset.World
---@param kind beset.Kind|string
---@param state beset.State|string
---@return beset.Kind, beset.State
function call.state(world, kind, state)
  if type(state) == "string" then state = world:find_state(kind, state) end
  return call.kind(world, kind), checks.whole(state, "state")
end

local handles = {}
for _, name in ipairs(generated.handles) do
  local struct = ffi.new("beset_" .. name)
  handles[name] = { struct = struct, block = memory.over(struct) }
end

---A handle to pass by value.
---@param name string
---@param handle integer
---@return ffi.cdata*
function call.handle(name, handle)
  codecs[name].write(handles[name].block, 0, handle, name)
  return handles[name].struct
end

local vector = memory.new(12)

---@param label string
---@param x number?
---@param y number?
---@param z number?
---@return ffi.cdata*
function call.vector(label, x, y, z)
  codecs.vec3.pack(vector, 0, label, x, y, z)
  return vector.address
end

---NULL, if all three are left out.
---@param label string
---@param x number?
---@param y number?
---@param z number?
---@return ffi.cdata*?
function call.optional_vector(label, x, y, z)
  if x == nil and y == nil and z == nil then return nil end
  return call.vector(label, x, y, z)
end

return call
