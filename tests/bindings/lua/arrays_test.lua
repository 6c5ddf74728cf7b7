local lu = require("luaunit")
local ffi = require("ffi")
local beset = require("beset")
local support = require("support")

local tests = {}

function tests.test_an_array_grows_and_keeps_its_entries()
  local array = beset.array("vec3", 1)
  for index = 1, 100 do array:push(index, -index) end
  array:set(2, { x = 7, z = 9 })
  lu.assertEquals({ array.count, array:get(100) }, { 100, 100, -100, 0 })
  lu.assertEquals({ array.data[0].x, array.data[1].y, array.data[1].z }, { 1, 0, 9 })
  array:clear()
  lu.assertEquals(array:to_table(), {})
end

function tests.test_a_struct_that_is_set_forgets_what_was_there()
  local array = beset.array("sweep")
  array:push({ from = { 1, 2 }, radius = 3 })
  array:set(1, { to = { 4, 5 } })
  lu.assertEquals(array:get(1),
    { from = { x = 0, y = 0, z = 0 }, to = { x = 4, y = 5, z = 0 }, radius = 0 })
end

function tests.test_a_transform_is_a_list_of_floats()
  local array = beset.array("pose")
  array:push({ 1, 2, 3, 4, 5, 6, 7, 8 })
  lu.assertEquals(array:get(1), { 1, 2, 3, 4, 5, 6, 7, 8 })
end

function tests.test_an_index_outside_is_refused()
  local array = beset.array("float", 8)
  array:push(1)
  for _, index in ipairs({ 0, 2, -1, 0.5, 0 / 0, "1" }) do
    support.invalid("an array of 1 has no entry", array.get, array, index)
    support.invalid("an array of 1 has no entry", array.set, array, index, 0)
  end
  support.invalid("must be a number", array.push, array, nil)
  lu.assertEquals(array.count, 1)
end

function tests.test_a_view_goes_in_and_out_of_the_game_s_own_structs()
  local world = support.world()
  local own = ffi.new("struct { float x, y, z, health; }[2]", { { 1, 2, 0, 50 }, { 8, 9, 0, 60 } })
  local view = beset.view("vec3", own, 32, 16)
  view:resize(2)
  world:spawn("post", view)
  world:shift(10, 0)
  world:read({ positions = view })
  lu.assertEquals({ own[0].x, own[0].health, own[1].x, own[1].y }, { 11, 50, 18, 9 })
  world:spawn("post", { 0, 0 })
  support.refused("buffer_too_small", "room for 2, and 3", world.read, world, { positions = view })
  support.invalid("cannot be a view with gaps", world.query_moves, world, {}, 1, 0, view)
end

function tests.test_a_view_must_fit_its_memory()
  local own = ffi.new("float[?]", 6)
  support.invalid("from 0 to 24", beset.view, "vec3", own, 36)
  support.invalid("at least 12", beset.view, "vec3", own, 24, 8)
  support.invalid("an FFI array or pointer", beset.view, "vec3", ffi.cast("void*", 0), 24)
  lu.assertEquals(beset.view("vec3", own, 8).capacity, 0)
end

function tests.test_longer_entries_from_a_later_library_are_cut_to_size()
  local later = ffi.new("float[4]", { 1, -1, 2, -1 })
  lu.assertEquals(require("beset.lists").to_table("float", later, 2, 8), { 1, 2 })
end

return tests
