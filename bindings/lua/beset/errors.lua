-- What the binding raises: a table that has the fields of beset_error, and prints as its message.
local errors = {}

local Error = {
  __tostring = function(self) return "beset: " .. self.message end,
  __concat = function(left, right) return tostring(left) .. tostring(right) end,
}

---@param fields beset.Error
function errors.raise(fields)
  error(setmetatable(fields, Error))
end

---@param status beset.Status
---@param pattern string
---@param ... any
function errors.fail(status, pattern, ...)
  errors.raise({ status = status, line = 0, column = 0, message = pattern:format(...) })
end

---@param pattern string
---@param ... any
function errors.refuse(pattern, ...)
  errors.fail("invalid_argument", pattern, ...)
end

---@param label string
---@param wanted string
---@param value any
function errors.expected(label, wanted, value)
  local given = type(value) == "string" and ("%q"):format(value) or tostring(value)
  if type(value) == "table" then given = "a table" end
  errors.refuse("%s must be %s, not %s", label, wanted, given)
end

return errors
