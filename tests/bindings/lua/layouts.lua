-- Prints a C file that compiles only if the compiler lays out every struct as LuaJIT does.
local ffi = require("ffi")
local generated = require("beset.generated")
ffi.cdef(generated.declarations)

print("#include <beset/beset.h>")
local function require_equal(expression, value)
  print(('_Static_assert(%s == %d, "LuaJIT has %d");'):format(expression, value, value))
end
for name, fields in pairs(generated.structs) do
  local c_type = "beset_" .. name
  require_equal(("sizeof(%s)"):format(c_type), ffi.sizeof(c_type))
  require_equal(("_Alignof(%s)"):format(c_type), ffi.alignof(c_type))
  for _, field in ipairs(fields) do
    require_equal(("offsetof(%s, %s)"):format(c_type, field.name), ffi.offsetof(c_type, field.name))
  end
end
