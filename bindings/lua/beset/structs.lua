-- Turns tables into the header's structs and back, by walking their generated descriptions. The
-- module that makes a call sees to the fields that are arrays. Returns the structs by name.
local folder = (...):match("^(.*[./])")
local ffi = require("ffi")
local C = require(folder .. "library")
local checks = require(folder .. "checks") ---@module "beset.checks"
local codecs = require(folder .. "codecs") ---@module "beset.codecs"
local errors = require(folder .. "errors") ---@module "beset.errors"
local generated = require(folder .. "generated") ---@module "beset.generated"
local memory = require(folder .. "memory") ---@module "beset.memory"

local special_codecs = {
  ["hit.query"] = codecs.index, -- from 1, as in the array of queries
  ["allocator.allocate"] = codecs.c_pointer,
  ["allocator.release"] = codecs.c_pointer,
  ["allocator.context"] = codecs.c_pointer,
  ["threads.run"] = codecs.c_pointer,
  ["threads.context"] = codecs.c_pointer,
}

-- Giving one of these turns on the switch that it would be ignored without.
local switches = {
  ["world_def.bounds_min"] = "has_bounds",
  ["world_def.bounds_max"] = "has_bounds",
  ["target_def.view_min"] = "has_view",
  ["target_def.view_max"] = "has_view",
  ["transforms_def.plane"] = "has_plane",
}

---@class beset.Field
---@field name string
---@field label string
---@field type string
---@field word number
---@field entry? string the type of an untyped array's entries
---@field derived? boolean the binding works it out
---@field codec? beset.Codec
---@field switch? string

---@class beset.Struct
---@field name string
---@field size integer
---@field fields beset.Field[]
---@field named table<any, beset.Field>
---@field plain beset.Field[] those that go to and from a table as they are
---@field block beset.Block one of it, which every call uses
---@field address ffi.cdata* of that
---@field init? string
local Struct = {}
Struct.__index = Struct

---@type table<string, beset.Struct>
local structs = {}

---@param key any
function Struct:refuse_key(key)
  local keys = {}
  for _, field in ipairs(self.fields) do
    if not field.derived then keys[#keys + 1] = field.name end
  end
  errors.refuse('a %s has no key "%s". Its keys are %s', self.name, tostring(key),
    table.concat(keys, ", "))
end

---@param block beset.Block
---@param word number
function Struct:reset(block, word)
  if self.init then
    C[self.init](word == 0 and block.address or ffi.cast("void*", block.u32 + word), self.size)
  else
    for _, field in ipairs(self.plain) do field.codec.reset(block, word + field.word) end
  end
end

---@param block beset.Block
---@param word number
---@param values table
---@param scope? beset.Scope
function Struct:write(block, word, values, scope)
  for key, value in pairs(values) do
    local field = self.named[key]
    if not field or field.derived then self:refuse_key(key) end
    if field.codec then field.codec.write(block, word + field.word, value, field.label, scope) end
    if field.switch and values[field.switch] == nil then
      block.i32[word + self.named[field.switch].word] = 1
    end
  end
end

---@param block beset.Block
---@param word number
---@param into? table
---@return table
function Struct:read(block, word, into)
  into = into or {}
  for _, field in ipairs(self.plain) do
    into[field.name] = field.codec.read(block, word + field.word, into[field.name])
  end
  return into
end

-- The rest work on the struct's own block.

---Gives it its defaults, and then `values`.
---@param values? table
---@param scope? beset.Scope
---@return ffi.cdata*
function Struct:fill(values, scope)
  self:reset(self.block, 0)
  if values == nil then return self.address end
  return self:change(values, scope)
end

---@param values table
---@param scope? beset.Scope
---@return ffi.cdata*
function Struct:change(values, scope)
  self:write(self.block, 0, checks.table(values, self.name), scope)
  return self.address
end

---@return any
function Struct:to_table()
  return self:read(self.block, 0)
end

---@param name string
---@return any
function Struct:get(name)
  local field = self.named[name]
  if field.codec then return field.codec.read(self.block, field.word) end
  if field.type == "size_t" then return memory.read_size(self.block, field.word) end
  return memory.read_pointer(self.block, field.word)
end

---@param name string
---@param value any
function Struct:set(name, value)
  local field = self.named[name]
  if field.type == "size_t" then
    memory.write_size(self.block, field.word, value)
  else
    field.codec.write(self.block, field.word, value, field.label)
  end
end

---Points a field at an array's entries. A beset_array or a beset_input also gets their stride.
---@param name string
---@param array beset.Array
function Struct:point(name, array)
  local field = self.named[name]
  local pair = (field.type == "array" or field.type == "input") and structs[field.type].named
  local word = field.word + (pair and pair.data.word or 0)
  memory.write_pointer(self.block, word, array.address, array.block)
  if pair then memory.write_size(self.block, field.word + pair.stride.word, array.stride) end
end

---@param struct beset.Struct
---@return beset.Codec
local function codec_of(struct)
  local has_pointers = false
  for _, field in ipairs(struct.fields) do
    has_pointers = has_pointers or not field.codec or field.codec.has_pointers == true
  end
  return {
    c_type = "beset_" .. struct.name,
    has_pointers = has_pointers,
    is_one = function(value) return value[1] == nil and next(value) ~= nil end,
    write = function(block, word, value, label, scope)
      checks.table(value, label)
      struct:reset(block, word)
      struct:write(block, word, value, scope)
    end,
    read = function(block, word, into) return struct:read(block, word, into) end,
    reset = function(block, word) struct:reset(block, word) end,
  }
end

---@param name string
local function build(name)
  if codecs[name] or not generated.structs[name] then return end
  local c_type = "beset_" .. name
  local size = ffi.sizeof(c_type) --[[@as integer]]
  local block = memory.new(size)
  local struct = setmetatable({
    name = name, size = size, block = block, address = block.address,
    fields = {}, named = {}, plain = {},
  }, Struct)
  for index, described in ipairs(generated.structs[name]) do
    local label = name .. "." .. described.name
    build(described.type)
    local is_array = described.length or described.type == "array" or described.type == "input"
    local field = {
      name = described.name, label = label, type = described.type, entry = described.entry,
      derived = described.derived, switch = switches[label],
      word = ffi.offsetof(c_type, described.name) / 4,
      codec = not is_array and (special_codecs[label] or codecs[described.type]) or nil,
    }
    struct.fields[index], struct.named[field.name] = field, field
    if field.codec and not field.derived then table.insert(struct.plain, field) end
  end
  struct.init = struct.named.size and c_type .. "_init"
  structs[name], codecs[name] = struct, codec_of(struct)
end

for name in pairs(generated.structs) do build(name) end

return structs
