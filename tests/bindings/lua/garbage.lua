-- Fails if a frame that uses every per-frame call makes garbage. Run it with the JIT on and off.
local beset = require("beset")

local world = beset.load([[
format = 1
wall = [{ circle = { center = [9, 9], radius = 2 } }]
wave = [{ enemy = "bat", count = 5, every = 0.1, cap = 100, distance = 6 }]
enemy.bat.state.fly.next = [{ signal = "horn", to = "fly" }]
enemy.bat.steer = "seek"
enemy.bat.attack = { range = 9, every = 0.2, wind_up = 0.05, shot_speed = 9 }
enemy.ship.steer = ["seek", "ray_cone"]
enemy.wolf.driven = true
]], "garbage", { capacity = 200 })
local player = world:add_target()
local rock = world:add_obstacle({ position = { -9, 9 } })
local wall = world:list_walls()[1]
local wolves = world:spawn("wolf", { { 30, 0 }, { 30, 5 } })
local ship = world:spawn("ship", { -500, 0 }):get(1)

local array = beset.array
local seen = {
  enemies = array("enemy"), positions = array("vec3"), flags = array("flags"),
  user_values = array("uint64"), orientations = array("quat"),
  prey = array("enemy"), tags = array("tags"), known_places = array("vec3"),
}
local instances = { kind = "bat", transforms = array("rows_2x4") }
local query = { most = 4, hits = array("hit", 64) }
local point = { x = 0, y = 0 }
local circle, box = { center = point, radius = 3 }, { center = point, extent = { 2, 2 } }
local cone = { apex = point, direction = { 1, 0 }, length = 5, angle = 90 }
local sweep, sweeps = { from = point, to = { 9, 0 }, radius = 0.2 }, array("sweep")
local blast = { center = point, radius = 3, impulse = 1 }
local drive = { enemies = wolves, positions = { { 30, 0 }, { 30, 5 } }, sights = true }
local where = { kind = "bat", target = player, distance = 6 }
local points, floats, booleans = array("vec3"), array("float"), array("boolean")
local spawned, rays, ray_hits = array("enemy"), array("ray"), array("ray_hit")
local snapshot, change = array("uint8", 2 ^ 20), { radius = 0.5 }
local shove, far = { 1, 0 }, { -500, 0 }
local noise = { position = point, source = player }
local counts = { events = 0, strikes = 0, hits = 0, read = 0 }

local function strike(hits)
  for _, hit in hits:each() do
    counts.hits = counts.hits + 1
    if world:alive(hit.enemy) and hit.kind == 0 then
      world:knock(hit.enemy, shove)
      world:slow(hit.enemy, 0.5, 0.1)
      world:stun(hit.enemy, 0.02)
      world:frighten(hit.enemy, 0.02, hit.position.x, hit.position.y)
      world:set_user_values(hit.enemy, hit.user_value + 1)
      world:set_tag(hit.enemy, "wounded", true)
      world:alert(hit.enemy, player)
      if hit.user_value == 5 then world:change_kind(hit.enemy, "bat") end
      if hit.user_value > 9 then world:remove(hit.enemy) end
    end
  end
end

local function frame(number)
  point.x, point.y = math.cos(number / 30), math.sin(number / 30)
  world:move_target(player, point.x, point.y)
  world:set_target(player, change)
  world:move_obstacles(rock, far)
  world:move_wall(wall, 0, 0)
  world:teleport(ship, far)
  world:drive(drive)
  floats:clear()
  for _, hit in world:cast_rays(world:rays(rays), ray_hits):each() do floats:push(hit.distance) end
  world:answer_rays(floats)
  world:signal_all("horn")
  world:make_noise(noise)
  seen.fraction = world:advance(1 / 60)
  for _, event in world:events():each() do
    if event.type == "state" then counts.events = counts.events + 1 end
    if event.type == "strike" and event.aim.x < 99 then counts.strikes = counts.strikes + 1 end
  end
  sweeps:clear()
  sweeps:push(sweep)
  strike(world:query_circles(circle, query))
  strike(world:query_boxes(box, query))
  strike(world:query_cones(cone, query))
  strike(world:query_sweeps(sweeps, query))
  strike(world:query_in_reach(player, query))
  world:query_sight(sweeps, 1, 0, booleans)
  world:wall_distances(world:query_moves(sweep, 1, 0, points), 9, floats)
  world:blast(blast)
  world:remove(world:spawn("bat", world:find_places(where, 2, points), spawned))
  world:get_target_velocity(player)
  world:read(seen)
  for index, x in seen.positions:each() do
    if x < 99 and not beset.has_flag(seen.flags:get(index), "outside") then
      counts.read = counts.read + math.min(1, beset.slot(seen.enemies:get(index)))
    end
  end
  world:read_transforms(instances)
  for _, floats_of_one in instances.transforms:each() do point.z = 0 * floats_of_one[4] end
  if number % 10 == 0 then world:save_into(snapshot) end
end

local function bytes_made_by(first, last)
  collectgarbage("stop")
  local before = collectgarbage("count")
  for number = first, last do frame(number) end
  return (collectgarbage("count") - before) * 1024
end

-- Arrays grow at first, and the compiler's own work counts as garbage until it has settled.
local frames = 0
local bytes
repeat
  bytes = bytes_made_by(frames + 1, frames + 200)
  frames = frames + 200
until bytes == 0 or frames >= (jit.status() and 20000 or 1000)
print(("JIT %s: %d bytes in frames %d to %d"):format(jit.status() and "on" or "off", bytes,
  frames - 199, frames))
assert(counts.events > frames and counts.hits > frames and counts.read > frames, "it was idle")
assert(counts.strikes > 0, "nothing attacked")
os.exit(bytes == 0)
