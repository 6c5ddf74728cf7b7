-- Reading enemies back in bulk.
local folder = (...):match("^(.*[./])")
local C = require(folder .. "library")
local call = require(folder .. "call") ---@module "beset.call"
local checks = require(folder .. "checks") ---@module "beset.checks"
local codecs = require(folder .. "codecs") ---@module "beset.codecs"
local errors = require(folder .. "errors") ---@module "beset.errors"
local lists = require(folder .. "lists") ---@module "beset.lists"
local structs = require(folder .. "structs") ---@module "beset.structs"

local readable = call.readable

---@class beset.World
local World = require(folder .. "world").World

---Points the struct at the arrays in `def`, with room for `count` in each.
---@param struct beset.Struct
---@param def table
---@param count integer
---@return integer capacity the least of theirs
local function point_at_arrays(struct, def, count)
  local capacity = 0xFFFFFFFF
  for name, array in pairs(def) do
    local field = struct.named[name]
    if field.type == "array" then
      local entry = name == "transforms" and array.type or field.item
      lists.array(entry, array, field.label):reserve(count)
      struct:point_at(struct.block, 0, field, array)
      capacity = math.min(capacity, array.capacity)
    end
  end
  return capacity
end

---@param world ffi.cdata*
---@param read any a function of the library
---@param struct beset.Struct
---@param def table
---@param exactly? integer
---@return integer
local function read_arrays(world, read, struct, def, exactly)
  local capacity = point_at_arrays(struct, def, exactly or 0)
  struct:set("capacity", exactly or capacity)
  local status = read(world, struct.address, call.result, call.error)
  if call.needs_more_room(status) then
    struct:set("capacity", point_at_arrays(struct, def, call.read("uint32", 1)))
    status = read(world, struct.address, call.result, call.error)
  end
  call.check(status)
  local count = call.read("uint32", 1)
  for name, array in pairs(def) do
    if struct.named[name].type == "array" then array.count = count end
  end
  return count
end

---Fills the arrays in `def`, which grow as they need to.
---@param def beset.ReadDef
---@return integer count
function World:read(def)
  local world, struct = readable(self), structs.read_def
  struct:fill(checks.table(def, struct.name))
  return read_arrays(world, C.beset_enemies_read, struct, def, def.only and struct:get("capacity"))
end

---The layout is the type of `def.transforms`, such as `beset.array("rows_2x4")`.
---@param def beset.TransformsDef
---@return integer count
function World:read_transforms(def)
  local world, struct = readable(self), structs.transforms_def
  struct:fill(checks.table(def, struct.name), call.scope(self))
  if def.transforms ~= nil then
    local layout = checks.table(def.transforms, "transforms_def.transforms").type
    if not codecs.layout.words[layout] or (def.layout or layout) ~= layout then
      errors.refuse('transforms_def.transforms must be an array of its layout, such as "%s"',
        def.layout or "columns_4x4")
    end
    struct:set("layout", layout)
  end
  return read_arrays(world, C.beset_enemies_read_transforms, struct, def)
end
