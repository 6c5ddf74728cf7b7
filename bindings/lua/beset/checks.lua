-- Each gives back its value, or raises an error that names it. The FFI would wrap or cut it.
local folder = (...):match("^(.*[./])")
local ffi = require("ffi")
local errors = require(folder .. "errors") ---@module "beset.errors"

local checks = {}

---@param value any
---@param label string
---@return number
function checks.number(value, label)
  if type(value) ~= "number" then errors.expected(label, "a number", value) end
  return value
end

---@param value any
---@param label string
---@param most? number
---@return integer
function checks.whole(value, label, most)
  most = most or 0xFFFFFFFF
  if type(value) ~= "number" or not (value >= 0 and value <= most and value % 1 == 0) then
    errors.expected(label, ("a whole number from 0 to %.0f"):format(most), value)
  end
  return value
end

local uint64 = ffi.typeof("uint64_t")

---@param value any
---@param label string
---@return integer
function checks.long(value, label)
  return ffi.istype(uint64, value) and value or checks.whole(value, label, 2 ^ 53)
end

---@param value any
---@param label string
---@return integer
function checks.boolean(value, label)
  if type(value) ~= "boolean" then errors.expected(label, "true or false", value) end
  return value and 1 or 0
end

---@param value any
---@param label string
---@return string
function checks.text(value, label)
  if type(value) ~= "string" then errors.expected(label, "a string", value) end
  return value
end

---@param value any
---@param label string
---@return string
function checks.name(value, label)
  if checks.text(value, label):find("\0", 1, true) then
    errors.refuse("%s has a zero byte in it", label)
  end
  return value
end

---@param value any
---@param label string
---@return table
function checks.table(value, label)
  if type(value) ~= "table" then errors.expected(label, "a table", value) end
  return value
end

return checks
