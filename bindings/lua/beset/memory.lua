-- C memory, seen as plain arrays of numbers. LuaJIT's interpreter makes an object for each struct
-- or pointer that Lua touches, but none for an entry of these. A place is counted in 32-bit words.
local ffi = require("ffi")

local memory = {}

local pointer_words = ffi.sizeof("void*") / 4

---@class beset.Block
---@field address ffi.cdata*
---@field u8 table<number, integer>
---@field u32 table<number, integer>
---@field i32 table<number, integer>
---@field f32 table<number, number>
---@field pointers table<number, any>
---@field sizes table<number, integer>
---@field kept table what must outlive the pointers to it
---@field seen table the pointers last read, by place

---@param owner any an FFI array or pointer
---@return beset.Block
function memory.over(owner)
  return {
    address = ffi.cast("void*", owner),
    u8 = ffi.cast("uint8_t*", owner),
    u32 = ffi.cast("uint32_t*", owner),
    i32 = ffi.cast("int32_t*", owner),
    f32 = ffi.cast("float*", owner),
    pointers = ffi.cast("const void**", owner),
    sizes = ffi.cast("size_t*", owner),
    kept = { owner = owner },
    seen = {},
  }
end

---@param bytes number
---@return beset.Block
function memory.new(bytes)
  return memory.over(ffi.new("uint64_t[?]", math.floor(bytes / 8) + 1))
end

---@param block beset.Block
---@param word number
---@param pointer any
---@param owner any what keeps its memory alive
function memory.write_pointer(block, word, pointer, owner)
  block.pointers[word / pointer_words] = pointer
  block.kept[word] = owner
end

---Makes an object only when the address differs from last time. Gives nil for NULL.
---@param block beset.Block
---@param word number
---@return ffi.cdata*?
function memory.read_pointer(block, word)
  local first, last = block.u32[word], block.u32[word + pointer_words - 1]
  if first == 0 and last == 0 then return nil end
  local seen = block.seen[word]
  if not seen then
    seen = {}
    block.seen[word] = seen
  end
  if seen.first ~= first or seen.last ~= last then
    seen.first, seen.last = first, last
    seen.pointer = ffi.cast("void*", block.pointers[word / pointer_words])
  end
  return seen.pointer
end

---@param block beset.Block
---@param word number
---@param size integer
function memory.write_size(block, word, size)
  block.sizes[word / pointer_words] = size
end

---@param block beset.Block
---@param word number
---@return number?
function memory.read_size(block, word)
  return tonumber(block.sizes[word / pointer_words])
end

return memory
