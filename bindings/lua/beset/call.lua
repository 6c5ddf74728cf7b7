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

---Where a call writes each number, handle or vector that it gives.
---@type table<integer, beset.Block>
call.results = setmetatable({}, {
  __index = function(blocks, place)
    blocks[place] = memory.new(16)
    return blocks[place]
  end,
})
call.result = call.results[1].address

---@param entry string
---@param place integer
---@return any
function call.read(entry, place)
  return codecs[entry].read(call.results[place], 0)
end

---@param entry string a vector
---@param place integer
---@return number ...
function call.unpack(entry, place)
  return codecs[entry].unpack(call.results[place], 0)
end

---@param status integer
---@return boolean
function call.needs_more_room(status)
  return status == codecs.status.words.buffer_too_small
end

---After a call that fills `array`: sets its count, or makes the room to call again with.
---@param array beset.Array
---@param status integer
---@return boolean
function call.has_fitted(array, status)
  local count = call.results[1].u32[0]
  if status == 0 then
    array.count = count
  elseif call.needs_more_room(status) then
    array:reserve(count)
  else
    call.check(status)
  end
  return status == 0
end

---An array that the world keeps, to fill again and again.
---@param world beset.World
---@param entry string
---@return beset.Array
function call.kept(world, entry)
  local arrays = world.arrays
  if not arrays[entry] then arrays[entry] = Array.new(entry, 64) end
  return arrays[entry]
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
---@return beset.State
function call.state(world, kind, state)
  if type(state) == "string" then return world:find_state(kind, state) end
  return checks.whole(state, "state")
end

-- By type and then by label, so that two handles in one call do not share.
local handles = {}
for _, name in ipairs(generated.handles) do handles[name] = {} end

---A handle to pass by value.
---@param name string
---@param handle integer
---@param label string
---@return ffi.cdata*
function call.handle(name, handle, label)
  local block = handles[name][label]
  if not block then
    block = memory.over(ffi.new("beset_" .. name))
    handles[name][label] = block
  end
  codecs[name].write(block, 0, handle, label)
  return block.kept.owner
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
