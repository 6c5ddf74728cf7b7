-- An array in C memory, which the library reads or fills in one call. Indices count from 1.
local folder = (...):match("^(.*[./])")
local ffi = require("ffi")
local checks = require(folder .. "checks") ---@module "beset.checks"
local codecs = require(folder .. "codecs") ---@module "beset.codecs"
local errors = require(folder .. "errors") ---@module "beset.errors"
local memory = require(folder .. "memory") ---@module "beset.memory"

---@class beset.Array
---@field type string of its entries
---@field count integer how many it holds
---@field capacity integer how many it has room for
---@field stride integer bytes from one to the next
---@field data any an unchecked FFI pointer to the first, which changes when the array grows
---@field size integer bytes in one
---@field address ffi.cdata*
---@field block beset.Block
---@field codec beset.Codec
---@field label string
---@field record? table what `get` fills, made on first use
---@field is_view? boolean
local Array = {}
Array.__index = Array

-- Each is made once: LuaJIT has room for only so many C types.
local c_types = setmetatable({}, {
  __index = function(known, codec)
    local entry = ffi.typeof(codec.c_type)
    known[codec] = { size = ffi.sizeof(entry), pointer = ffi.typeof("$*", entry) }
    return known[codec]
  end,
})

---@param array beset.Array
---@param block beset.Block
---@param capacity integer
local function house(array, block, capacity)
  array.block, array.address, array.capacity = block, block.address, capacity
  array.data = ffi.cast(c_types[array.codec].pointer, block.address)
end

---@param entry string
---@param capacity? integer
---@return beset.Array
function Array.new(entry, capacity)
  local codec = codecs[entry]
  local size = c_types[codec].size
  local array = setmetatable({
    type = entry, count = 0, size = size, stride = size, codec = codec,
    label = "an entry of an array of " .. entry,
  }, Array)
  capacity = checks.whole(capacity or 0, "capacity")
  house(array, memory.new(capacity * size), capacity)
  return array
end

---@param entry string
---@param pointer any
---@param bytes integer
---@param stride? integer
---@return beset.Array
function Array.over(entry, pointer, bytes, stride)
  local array = Array.new(entry)
  local is_memory = type(pointer) == "cdata" or type(pointer) == "userdata"
  if not is_memory or ffi.cast("void*", pointer) == nil then
    errors.expected("a view's memory", "an FFI array or pointer", pointer)
  end
  local knows_its_size = type(pointer) == "cdata" and tostring(ffi.typeof(pointer)):find("%]>$")
  checks.whole(bytes, "a view's bytes", knows_its_size and ffi.sizeof(pointer) or nil)
  array.stride, array.is_view = checks.whole(stride or array.size, "stride"), true
  if array.stride < array.size or array.stride % math.min(array.size, 4) ~= 0 then
    errors.expected("stride", ("a multiple of 4, and at least %d"):format(array.size), stride)
  end
  house(array, memory.over(pointer), math.floor((bytes - array.size) / array.stride) + 1)
  return array
end

---Makes room for at least `capacity`, and keeps what it holds.
---@param capacity integer
function Array:reserve(capacity)
  if checks.whole(capacity, "capacity") <= self.capacity then return end
  if self.is_view then
    errors.fail("buffer_too_small", "a view of %s has room for %d, and %d are needed", self.type,
      self.capacity, capacity)
  end
  capacity = math.max(capacity, 2 * self.capacity)
  local block = memory.new(capacity * self.size)
  ffi.copy(block.address, self.address, self.capacity * self.size)
  house(self, block, capacity)
end

---Sets the count. Entries that it gains are whatever its memory held.
---@param count integer
function Array:resize(count)
  self:reserve(count)
  self.count = count
end

function Array:clear()
  self.count = 0
end

---@param array beset.Array
---@param index any
---@return number
local function word_of(array, index)
  if type(index) ~= "number" or index % 1 ~= 0
    or index < 1 or index > array.count or index > array.capacity then
    errors.refuse("an array of %d has no entry %s", array.count, tostring(index))
  end
  return (index - 1) * array.stride / 4
end

---A vec3 or a quat comes as numbers. A struct comes as a table, which the next `get` overwrites.
---@param index integer
---@return any ...
function Array:get(index)
  local codec, word = self.codec, word_of(self, index)
  if codec.unpack then return codec.unpack(self.block, word) end
  local value = codec.read(self.block, word, self.record)
  if type(value) == "table" then self.record = value end
  return value
end

---@param array beset.Array
---@param word number
---@param value any
---@param y? number
---@param z? number
---@param w? number
local function write(array, word, value, y, z, w)
  if array.codec.pack and type(value) == "number" then
    array.codec.pack(array.block, word, array.label, value, y, z, w)
  else
    array.codec.write(array.block, word, value, array.label)
  end
end

---A vec3 or a quat may be given as numbers.
---@param index integer
---@param value any
---@param y? number
---@param z? number
---@param w? number
function Array:set(index, value, y, z, w)
  write(self, word_of(self, index), value, y, z, w)
end

---@param value any
---@param y? number
---@param z? number
---@param w? number
function Array:push(value, y, z, w)
  self:reserve(self.count + 1)
  write(self, self.count * self.stride / 4, value, y, z, w)
  self.count = self.count + 1
end

local function next_entry(array, index)
  if index < array.count then return index + 1, array:get(index + 1) end
end

---For a loop over each index, with what `get` gives for it.
---@return fun(array: beset.Array, index: integer): integer, any, any, any, any
---@return beset.Array
---@return integer
function Array:each()
  return next_entry, self, 0
end

---A copy, as plain Lua values.
---@return any[]
function Array:to_table()
  local list = {}
  for index = 1, self.count do list[index] = self.codec.read(self.block, word_of(self, index)) end
  return list
end

return Array
