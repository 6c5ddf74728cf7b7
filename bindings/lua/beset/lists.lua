-- Turns what a caller gives for a list into an array that is safe to hand to the library.
local folder = (...):match("^(.*[./])")
local ffi = require("ffi")
local Array = require(folder .. "array") ---@module "beset.array"
local checks = require(folder .. "checks") ---@module "beset.checks"
local codecs = require(folder .. "codecs") ---@module "beset.codecs"
local errors = require(folder .. "errors") ---@module "beset.errors"

---A beset.Array, a Lua list, or one entry alone.
---@alias beset.List table|number|string|boolean

local lists = {}

-- By type and then by label, so that two lists in one call do not share.
local spare_arrays = {}

---@param entry string
---@param label string
---@return beset.Array
local function spare(entry, label)
  local arrays = spare_arrays[entry] or {}
  spare_arrays[entry] = arrays
  arrays[label] = arrays[label] or Array.new(entry)
  return arrays[label]
end

---@param entry string
---@param array any
---@param label string
---@return beset.Array
function lists.array(entry, array, label)
  if getmetatable(array) ~= Array then
    errors.expected(label, ('a beset.array("%s")'):format(entry), array)
  elseif array.codec ~= codecs[entry] then
    errors.refuse("%s must be an array of %s, not of %s", label, entry, array.type)
  end
  checks.whole(array.count, "an array's count", array.capacity)
  return array
end

---For the arrays that the library takes with no stride.
---@param array beset.Array
---@param label string
---@return beset.Array
function lists.packed(array, label)
  if array.stride ~= array.size then errors.refuse("%s cannot be a view with gaps", label) end
  return array
end

---@param entry string
---@param given any
---@param label string
---@param scope? beset.Scope
---@param repeats? integer how many one entry alone stands for
---@return beset.Array
function lists.take(entry, given, label, scope, repeats)
  if getmetatable(given) == Array then return lists.array(entry, given, label) end
  local array = spare(entry, label)
  local codec = array.codec
  local is_one = type(given) ~= "table" or (codec.is_one and codec.is_one(given))
  if not is_one and given[1] == nil and next(given) ~= nil then
    errors.expected(label, "a list of " .. entry, given)
  end
  array:resize(is_one and (repeats or 1) or #given)
  for index = 1, array.count do
    local value = given
    if not is_one then value = given[index] end
    codec.write(array.block, (index - 1) * array.size / 4, value, label, scope)
  end
  return array
end

---A list with an entry for each of `count` things.
---@param entry string
---@param given any
---@param label string
---@param count integer
---@return beset.Array
function lists.matching(entry, given, label, count)
  local array = lists.take(entry, given, label, nil, count)
  if array.count ~= count then
    errors.refuse("%s has %d entries, and needs %d", label, array.count, count)
  end
  return array
end

---Lets the caller keep the array that it last took under this label.
---@param entry string
---@param label string
function lists.give_up(entry, label)
  if spare_arrays[entry] then spare_arrays[entry][label] = nil end
end

---A new array of `count` entries, each with its defaults.
---@param entry string
---@param count integer
---@return beset.Array
function lists.blank(entry, count)
  local array = Array.new(entry)
  array:resize(count)
  for index = 0, count - 1 do array.codec.reset(array.block, index * array.size / 4) end
  return array
end

---The caller's array, or else a new one, with room for `count`.
---@param entry string
---@param into any
---@param count integer
---@return beset.Array
function lists.output(entry, into, count)
  if into == nil then return Array.new(entry, count) end
  local array = lists.packed(lists.array(entry, into, "the result"), "the result")
  array:reserve(count)
  return array
end

---Copies out of the library's memory, which the next call may free.
---@param array beset.Array packed
---@param first? ffi.cdata*
---@param count integer
---@param stride? integer
---@return beset.Array
function lists.copy(array, first, count, stride)
  array:resize(first and count or 0)
  if not first then return array end
  if not stride or stride == array.size then
    ffi.copy(array.address, first, count * array.size)
  else
    for index = 0, count - 1 do
      ffi.copy(array.data + index, ffi.cast("char*", first) + index * stride, array.size)
    end
  end
  return array
end

---@param entry string
---@param first? ffi.cdata*
---@param count integer
---@param stride? integer
---@return any[]
function lists.to_table(entry, first, count, stride)
  return lists.copy(Array.new(entry), first, count, stride):to_table()
end

return lists
