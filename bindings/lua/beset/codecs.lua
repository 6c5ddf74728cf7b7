-- How each of the header's small types is written to memory from a Lua value, and read back.
local folder = (...):match("^(.*[./])")
local ffi = require("ffi")
local checks = require(folder .. "checks") ---@module "beset.checks"
local errors = require(folder .. "errors") ---@module "beset.errors"
local generated = require(folder .. "generated") ---@module "beset.generated"
local memory = require(folder .. "memory") ---@module "beset.memory"

---Where the names of kinds and states are looked up.
---@alias beset.Scope { world: beset.World, kind: beset.Kind }

---@class beset.Codec
---@field c_type string
---@field write fun(block: beset.Block, word: number, value: any, label: string, scope?: table)
---@field read fun(block: beset.Block, word: number, into?: table): any
---@field reset fun(block: beset.Block, word: number)
---@field is_one? fun(value: table): boolean tells one of them from a list, if it is a table
---@field unpack? fun(block: beset.Block, word: number): ...
---@field pack? fun(block: beset.Block, word: number, label: string, ...: number?)
---@field encode? any these two turn a value into a number, and back
---@field decode? any
---@field has_pointers? boolean
---@field words? table<string, integer> of an enum

---@type table<string, beset.Codec>
local codecs = {}

---@param c_type string
---@param view "u32"|"i32"|"f32"
---@param encode fun(value: any, label: string, scope: beset.Scope): number
---@param decode? fun(number: number): any
---@return beset.Codec
local function scalar(c_type, view, encode, decode)
  return {
    c_type = c_type, encode = encode, decode = decode,
    write = function(block, word, value, label, scope)
      block[view][word] = encode(value, label, scope)
    end,
    read = function(block, word)
      if decode then return decode(block[view][word]) end
      return block[view][word]
    end,
    reset = function(block, word) block[view][word] = 0 end,
  }
end

local function whole(value, label) return checks.whole(value, label) end

codecs.float = scalar("float", "f32", checks.number)
codecs.boolean = scalar("int32_t", "i32", checks.boolean, function(number) return number ~= 0 end)
codecs.uint32 = scalar("uint32_t", "u32", whole)
for _, name in ipairs({ "layers", "flags", "tags", "path" }) do codecs[name] = codecs.uint32 end
codecs.index = scalar("uint32_t", "u32",
  function(value, label) return whole(checks.number(value, label) - 1, label) end,
  function(number) return number + 1 end)

codecs.kind = scalar("beset_kind", "u32", function(value, label, scope)
  if scope and type(value) == "string" then return scope.world:find_kind(value) end
  return whole(value, label)
end)

codecs.state = scalar("beset_state", "u32", function(value, label, scope)
  if scope and scope.kind and type(value) == "string" then
    return scope.world:find_state(scope.kind, value)
  end
  return whole(value, label)
end)

for name, values in pairs(generated.enums) do
  local numbers, words, choices = {}, {}, {}
  for index, pair in ipairs(values) do
    local word, number = pair[1], pair[2]
    numbers[word], words[number], choices[index] = number, words[number] or word, '"' .. word .. '"'
  end
  local wanted = "one of " .. table.concat(choices, ", ")
  codecs[name] = codecs[name] or scalar("beset_" .. name, "i32",
    function(value, label)
      if not numbers[value] then errors.expected(label, wanted, value) end
      return numbers[value]
    end,
    function(number) return words[number] or number end) -- a later library may have more
  if name ~= "flags" then codecs[name].words = numbers end
end

-- Any number of sorts of link, as a list of their words. One word may stand alone.
codecs.link_sorts = scalar("beset_link_sort", "u32",
  function(value, label)
    if type(value) ~= "table" then return codecs.link_sort.encode(value, label) end
    local mask = 0
    for _, word in pairs(value) do mask = bit.bor(mask, codecs.link_sort.encode(word, label)) end
    return mask
  end,
  function(mask)
    local words = {}
    for _, pair in ipairs(generated.enums.link_sort) do
      if bit.band(mask, pair[2]) ~= 0 then words[#words + 1] = pair[1] end
    end
    return words
  end)

codecs.uint8 = {
  c_type = "uint8_t",
  write = function(block, word, value, label)
    block.u8[word * 4] = checks.whole(value, label, 255)
  end,
  read = function(block, word) return block.u8[word * 4] end,
  reset = function(block, word) block.u8[word * 4] = 0 end,
}

local function reset_two_words(block, word)
  block.u32[word], block.u32[word + 1] = 0, 0
end

local low, high = ffi.abi("le") and 0 or 1, ffi.abi("le") and 1 or 0
local uint64 = ffi.typeof("uint64_t")

-- A Lua number where that is exact, and otherwise a boxed uint64_t.
codecs.uint64 = {
  c_type = "uint64_t",
  write = function(block, word, value, label)
    local bottom = checks.long(value, label) % 2 ^ 32
    block.u32[word + low], block.u32[word + high] = bottom, (value - bottom) / 2 ^ 32
  end,
  read = function(block, word)
    local top = block.u32[word + high]
    return (top < 2 ^ 21 and top or uint64(top)) * 2 ^ 32 + block.u32[word + low]
  end,
  reset = reset_two_words,
}

-- A handle is one number, so that it can be compared and be a table's key. None is nil.
for _, name in ipairs(generated.handles) do
  local wanted = "the handle of " .. (name:find("^[aeiou]") and "an " or "a ") .. name
  codecs[name] = {
    c_type = "beset_" .. name,
    write = function(block, word, value, label)
      if type(value) ~= "number" or not (value >= 0 and value < 2 ^ 53 and value % 1 == 0) then
        errors.expected(label, wanted, value)
      end
      block.u32[word], block.u32[word + 1] = value % 2 ^ 24, math.floor(value / 2 ^ 24)
    end,
    read = function(block, word)
      local slot, generation = block.u32[word], block.u32[word + 1]
      if slot >= 2 ^ 24 or generation >= 2 ^ 29 then
        errors.fail("limit_reached", "a Lua handle holds 2^24 slots, each of 2^29 generations")
      end
      return generation > 0 and generation * 2 ^ 24 + slot or nil
    end,
    reset = reset_two_words,
  }
end

local function is_one_vector(value) return value.x ~= nil or type(value[1]) == "number" end

---@param c_type string
---@param has_w boolean
---@return beset.Codec
local function vector(c_type, has_w)
  local wanted = has_w and "a rotation, { x, y, z, w }" or "a point, { x, y } or { x, y, z }"
  local function pack(block, word, label, x, y, z, w)
    local floats = block.f32
    x, y, z = checks.number(x, label), checks.number(y, label), checks.number(z or 0, label)
    if has_w then floats[word + 3] = checks.number(w, label) end
    floats[word], floats[word + 1], floats[word + 2] = x, y, z
  end
  local function unpack(block, word)
    local floats = block.f32
    if has_w then return floats[word], floats[word + 1], floats[word + 2], floats[word + 3] end
    return floats[word], floats[word + 1], floats[word + 2]
  end
  return {
    c_type = c_type,
    is_one = is_one_vector,
    pack = pack,
    unpack = unpack,
    write = function(block, word, value, label)
      if type(value) ~= "table" or not is_one_vector(value) then
        errors.expected(label, wanted, value)
      elseif value.x then -- in the xz plane, it may have no y
        pack(block, word, label, value.x, value.y or (value.z and 0), value.z, value.w)
      else
        pack(block, word, label, value[1], value[2], value[3], value[4])
      end
    end,
    read = function(block, word, into)
      into = into or {}
      into.x, into.y, into.z, into.w = unpack(block, word)
      return into
    end,
    reset = function(block, word) pack(block, word, c_type, 0, 0, 0, 0) end,
  }
end

codecs.vec3 = vector("beset_vec3", false)
codecs.quat = vector("beset_quat", true)

codecs.range = {
  c_type = "beset_range",
  write = function(block, word, value, label)
    local least, most = value, value
    if type(value) == "table" then least, most = value.low or value[1], value.high or value[2] end
    block.f32[word], block.f32[word + 1] = checks.number(least, label), checks.number(most, label)
  end,
  read = function(block, word) return { low = block.f32[word], high = block.f32[word + 1] } end,
  reset = function(block, word) block.f32[word], block.f32[word + 1] = 0, 0 end,
}

local function reset_pointer(block, word) memory.write_pointer(block, word, nil, nil) end

codecs.string = {
  c_type = "const char*",
  has_pointers = true,
  write = function(block, word, value, label)
    memory.write_pointer(block, word, checks.name(value, label), value)
  end,
  read = function(block, word)
    local pointer = memory.read_pointer(block, word)
    return pointer and ffi.string(pointer)
  end,
  reset = reset_pointer,
}

-- For allocators and threads. Lua cannot run on another thread, or be called from compiled code.
codecs.c_pointer = {
  c_type = "void*",
  has_pointers = true,
  write = function(block, word, value, label)
    if type(value) ~= "cdata" then errors.expected(label, "a C function or pointer", value) end
    memory.write_pointer(block, word, ffi.cast("void*", value), value)
  end,
  read = function(block, word) return memory.read_pointer(block, word) end,
  reset = reset_pointer,
}

-- An instance's transform is a list of floats, and its type is named after its layout.
for layout, length in pairs({ columns_4x4 = 16, rows_3x4 = 12, rows_2x4 = 8, pose = 8 }) do
  codecs[layout] = {
    c_type = ("struct { float floats[%d]; }"):format(length),
    write = function(block, word, value, label)
      for index = 1, length do
        block.f32[word + index - 1] = checks.number(checks.table(value, label)[index], label)
      end
    end,
    read = function(block, word, into)
      into = into or {}
      for index = 1, length do into[index] = block.f32[word + index - 1] end
      return into
    end,
    reset = function(block, word)
      for index = 0, length - 1 do block.f32[word + index] = 0 end
    end,
  }
end

return codecs
