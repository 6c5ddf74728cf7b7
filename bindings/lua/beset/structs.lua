-- Turns tables into the header's structs and back, by walking their generated descriptions.
-- Returns the structs by name.
local folder = (...):match("^(.*[./])")
local ffi = require("ffi")
local C = require(folder .. "library")
local checks = require(folder .. "checks") ---@module "beset.checks"
local codecs = require(folder .. "codecs") ---@module "beset.codecs"
local errors = require(folder .. "errors") ---@module "beset.errors"
local generated = require(folder .. "generated") ---@module "beset.generated"
local lists = require(folder .. "lists") ---@module "beset.lists"
local memory = require(folder .. "memory") ---@module "beset.memory"

local special_codecs = {
  ["hit.query"] = codecs.index, -- from 1, as in the array of queries
  ["kind_def.links"] = codecs.link_sorts,
  ["allocator.allocate"] = codecs.c_pointer,
  ["allocator.release"] = codecs.c_pointer,
  ["allocator.context"] = codecs.c_pointer,
  ["threads.run"] = codecs.c_pointer,
  ["threads.context"] = codecs.c_pointer,
}

---@class beset.Field
---@field name string
---@field label string
---@field type string
---@field word number
---@field entry? string the type of an untyped array's entries
---@field derived? boolean the binding works it out
---@field codec? beset.Codec
---@field switch? string the `has_` field that giving this one turns on
---@field count? string the field that has its length, if it goes to and from a list
---@field length? integer of a fixed array
---@field rows? string that length is times this field
---@field threes? boolean or times 3
---@field stride? string
---@field required? boolean of a list
---@field fallback? number
---@field item string the type of a list's entries

---@class beset.Struct
---@field name string
---@field size integer
---@field fields beset.Field[]
---@field named table<any, beset.Field>
---@field plain beset.Field[] those that go to and from a table as they are
---@field lists beset.Field[]
---@field needs_lists? boolean whether any is required
---@field grid? beset.Field the list that has rows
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
    for _, field in ipairs(self.plain) do
      field.codec.reset(block, word + field.word)
      if field.fallback then field.codec.write(block, word + field.word, field.fallback, "") end
    end
  end
end

---@param block beset.Block
---@param word number
---@param field beset.Field
---@return integer
function Struct:length_of(block, word, field)
  local times = field.rows and block.u32[word + self.named[field.rows].word]
  return block.u32[word + self.named[field.count].word] * (times or field.threes and 3 or 1)
end

---Points a field at an array's entries, and gives it their stride if it takes one.
---@param block beset.Block
---@param word number
---@param field beset.Field
---@param array beset.Array
function Struct:point_at(block, word, field, array)
  local pair = field.entry and structs[field.type].named
  local data = field.word + (pair and pair.data.word or 0)
  memory.write_pointer(block, word + data, array.address, array.block)
  if pair then
    memory.write_size(block, word + field.word + pair.stride.word, array.stride)
  elseif field.stride then
    memory.write_size(block, word + self.named[field.stride].word, array.stride)
  else
    lists.packed(array, field.label)
  end
end

---@param block beset.Block
---@param word number
---@param field beset.Field
---@param given any
function Struct:write_list(block, word, field, given)
  local array
  if field.rows or field.entry then
    array = lists.matching(field.item, given, field.label, self:length_of(block, word, field))
  else
    array = lists.take(field.item, given, field.label)
    if field.threes and array.count % 3 ~= 0 then
      errors.refuse("%s has %d entries, and needs three a triangle", field.label, array.count)
    end
    block.u32[word + self.named[field.count].word] = array.count / (field.threes and 3 or 1)
  end
  self:point_at(block, word, field, array)
  -- Each struct in an array needs entries of its own.
  if block ~= self.block then lists.give_up(field.item, field.label) end
end

---@param block beset.Block
---@param word number
---@param field beset.Field
---@return any[]?
function Struct:read_list(block, word, field)
  local at = word + field.word
  local first = field.length and ffi.cast("void*", block.u32 + at) or memory.read_pointer(block, at)
  if not (first or field.required) then return nil end
  local stride = field.stride and memory.read_size(block, word + self.named[field.stride].word)
  local length = self:length_of(block, word, field)
  return lists.to_table(field.item, first, length, stride ~= 0 and stride or nil)
end

---@param block beset.Block
---@param word number
---@param values table
---@param scope? beset.Scope
function Struct:write(block, word, values, scope)
  local grid, has_lists = self.grid, self.needs_lists
  -- A grid that stays must still fit its sides, so it is read before they change.
  local kept = grid and values[grid.name] == nil and self:read_list(block, word, grid) or nil
  for key, value in pairs(values) do
    local field = self.named[key]
    if not field or field.derived then self:refuse_key(key) end
    if field.codec then
      field.codec.write(block, word + field.word, value, field.label, scope)
    elseif field.count then
      has_lists = true
    end
    if field.switch and values[field.switch] == nil then
      block.i32[word + self.named[field.switch].word] = 1
    end
  end
  -- In the header's order, since an earlier one may set the length of a later.
  for index = 1, has_lists and #self.lists or 0 do
    local field = self.lists[index]
    local given = values[field.name]
    if kept and field == grid then given = kept end
    if given ~= nil or (field.required and not memory.read_pointer(block, word + field.word)) then
      self:write_list(block, word, field, given)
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
  for index = 1, #self.lists do
    into[self.lists[index].name] = self:read_list(block, word, self.lists[index])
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
  return memory.read_pointer(self.block, field.word)
end

---@param name string
---@param value any
function Struct:set(name, value)
  local field = self.named[name]
  field.codec.write(self.block, field.word, value, field.label)
end

---@param name string
---@param array beset.Array
function Struct:point(name, array)
  self:point_at(self.block, 0, self.named[name], array)
end

---Gives the library all the room that an array has.
---@param name string
---@param array beset.Array
function Struct:lend(name, array)
  self:point_at(self.block, 0, self.named[name], array)
  self.block.u32[self.named.capacity.word] = array.capacity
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
      -- A struct that starts with a name may be given as that name.
      local first = struct.fields[1]
      if first.type == "string" and type(value) == "string" then
        value = { [first.name] = value }
      end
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
    fields = {}, named = {}, plain = {}, lists = {},
  }, Struct)
  for index, described in ipairs(generated.structs[name]) do
    build(described.type)
    local field = {} ---@type any
    for key, value in pairs(described --[[@as table]]) do field[key] = value end
    field.label = name .. "." .. field.name
    field.word = ffi.offsetof(c_type, field.name) / 4
    field.item = field.entry or field.type:gsub("%*$", "")
    if not (field.length or field.entry) then
      field.codec = special_codecs[field.label] or codecs[field.type]
    end
    struct.fields[index], struct.named[field.name] = field, field
    if field.codec and not field.derived then table.insert(struct.plain, field) end
    if field.count then table.insert(struct.lists, field) end
    if field.required then struct.needs_lists = true end
    if field.rows then struct.grid = field end
  end
  struct.init = struct.named.size and c_type .. "_init"
  structs[name], codecs[name] = struct, codec_of(struct)
end

for name in pairs(generated.structs) do build(name) end

return structs
