local lu = require("luaunit")
local ffi = require("ffi")
local beset = require("beset")
local support = require("support")

local tests = {}

ffi.cdef([[
void* counted_allocate(void*, size_t, size_t);
void counted_release(void*, void*, size_t, size_t);
void counted_run(void*, beset_task, void*, uint32_t);
const beset_event* event_at(const beset_events*, uint32_t) asm("beset_event_at");
]])
local native = ffi.load(os.getenv("NATIVE_LIBRARY"))

local function chase()
  local world = support.world()
  local player = world:add_target()
  return world, world:spawn("grunt", { { 5, 0 }, { -5, 0 } }):get(1), player
end

function tests.test_version_is_the_header_s()
  local macros = require("beset.generated").macros
  lu.assertEquals(beset.version(),
    table.concat({ macros.VERSION_MAJOR, macros.VERSION_MINOR, macros.VERSION_PATCH }, "."))
end

function tests.test_settings_come_back_and_change_one_at_a_time()
  local world = beset.create({
    dimensions = 3, seed = 2 ^ 40 + 5, simd = "scalar", bounds_min = { -1, -2, -3 },
    bounds_max = { x = 4, y = 5, z = 6 },
  })
  world:set({ tick_rate = 30 })
  local def = world:get()
  lu.assertEquals({ def.dimensions, def.seed, def.tick_rate, def.has_bounds, def.plane },
    { 3, 2 ^ 40 + 5, 30, true, "xy" })
  lu.assertEquals(def.bounds_min, { x = -1, y = -2, z = -3 })
  lu.assertEquals(world:simd(), "scalar")
  local library = require("beset.library")
  local best = beset.create()
  lu.assertEquals(best:simd(),
    ffi.string(library.beset_simd_name(library.beset_world_simd(best.pointer))))
  lu.assertTrue(beset.simd_supported("scalar"))
  lu.assertFalse(beset.simd_supported("neon") and beset.simd_supported("sse4"))
  world:set(def)
  lu.assertEquals(world:get(), def)
end

function tests.test_advance_runs_whole_ticks_and_gives_the_rest()
  local world = beset.create({ tick_rate = 10 })
  lu.assertAlmostEquals(world:advance(0.25), 0.5, 1e-5)
  world:step()
  lu.assertEquals(world:tick(), 3)
end

function tests.test_reload_keeps_the_enemies()
  local world, enemy = chase()
  world:reload("format = 1\nenemy.grunt.speed = 9")
  lu.assertEquals(world:get_kind("grunt").speed, 9)
  lu.assertTrue(world:alive(enemy))
end

function tests.test_shift_moves_everything()
  local world, enemy = chase()
  world:shift(100, -50)
  support.near(support.position(world, enemy), { 105, -50, 0 })
end

function tests.test_a_snapshot_comes_back_from_a_string_or_an_array()
  local world = chase()
  local hash, text, bytes = world:hash(), world:save(), world:save_into(beset.array("uint8"))
  lu.assertStrMatches(hash, ("%x"):rep(16))
  lu.assertEquals(ffi.string(bytes.data, bytes.count), text)
  for _, snapshot in ipairs({ text, bytes }) do
    world:step()
    lu.assertNotEquals(world:hash(), hash)
    world:restore(snapshot)
    lu.assertEquals(world:hash(), hash)
  end
  support.refused("bad_snapshot", "snapshot", world.restore, world, text:sub(1, -9))
end

function tests.test_events_match_the_library_s_own()
  local world, enemy, player = chase()
  repeat world:step() until world:events().count > 0 or world:tick() > 600
  local library, raw = require("beset.library"), ffi.new("beset_events")
  library.beset_world_events(world.pointer, raw, nil)
  local second = ffi.load(os.getenv("BESET_LIBRARY")).event_at(raw, 1).enemy.slot
  local events, tick = world:events(), world:tick()
  world:destroy() -- they are a copy
  lu.assertEquals(events:get(1), {
    type = "touch", tick = tick, enemy = enemy, target = player, state = 0, previous_state = 0,
    aim = { x = 0, y = 0, z = 0 }, damage = 0, shot_speed = 0, sense = "none", phase = "steady",
  })
  lu.assertEquals(beset.slot(events:get(2).enemy), second)
end

function tests.test_debugging_says_why()
  local world, enemy, player = chase()
  world:set_debug(true)
  world:step()
  local why, shape = world:explain(enemy), world:debug_shapes()[1]
  lu.assertEquals({ why.target, #why.pulls, why.pulls[1].behaviour }, { player, 1, "seek" })
  support.near(why.pulls[1].pull, { x = -1, y = 0 })
  lu.assertEquals({ shape.layer, shape.behaviour, shape.enemy }, { "pull", "seek", enemy })
end

function tests.test_all_memory_goes_back_to_a_c_allocator_even_without_destroy()
  local held = ffi.new("int32_t[1]")
  local def = { allocator = {
    allocate = native.counted_allocate, release = native.counted_release, context = held,
  } }
  local world = beset.create(def)
  world:set({ capacity = 20000 })
  lu.assertTrue(held[0] > 0)
  world:destroy()
  lu.assertEquals(held[0], 0)
  beset.create(def)
  lu.assertTrue(held[0] > 0)
  collectgarbage()
  collectgarbage()
  lu.assertEquals(held[0], 0)
end

function tests.test_c_threads_are_used_and_change_nothing()
  local runs, hashes = ffi.new("int32_t[1]"), {}
  for count = 1, 2 do
    local world = chase()
    world:set({ threads = { run = native.counted_run, context = runs, count = count, grain = 16 } })
    for index = 1, 300 do world:spawn("grunt", { index, 9 }) end
    support.run(world, 5)
    hashes[count] = world:hash()
    lu.assertEquals(runs[0] > 0, count == 2)
  end
  lu.assertEquals(hashes[1], hashes[2])
  support.invalid("threads.run must be a C function", beset.create, { threads = { run = print } })
end

function tests.test_the_built_in_behaviours_are_listed()
  local named = {}
  for _, behaviour in ipairs(beset.behaviours()) do named[behaviour.name] = behaviour end
  local edge = named.cross.parameters[#named.cross.parameters]
  lu.assertEquals({ edge.name, edge.type, edge.words },
    { "edge", "choice", { "leave", "wrap", "turn" } })
  lu.assertEquals({ named.seek.works_in_3d, named.cross.works_in_3d }, { true, false })
end

return tests
