-- A behaviour written in Lua: a moth circles a lamp.
local beset = require("beset")

---@param batch beset.Batch
local function orbit(batch)
  for index, x, y in batch.positions:each() do
    local target_x, target_y = batch.target_positions:get(index)
    local way_x, way_y = batch.ways:get(index)
    local distance = math.sqrt((target_x - x) ^ 2 + (target_y - y) ^ 2)
    local inwards = 4 * (distance - batch.parameters.distance)
    batch.pulls:set(index, way_x * inwards - way_y, way_y * inwards + way_x)
  end
end

local world = beset.load("format = 1\nenemy.moth.steer = { do = 'orbit', distance = 8 }", "moths", {
  behaviours = {
    { name = "orbit", steer = orbit, parameters = { { name = "distance", fallback = 5 } } },
  },
})

world:add_target()
world:spawn("moth", { 20, 0 })
for _ = 1, 600 do world:step() end
local positions = beset.array("vec3")
world:read({ positions = positions })
local x, y = positions:get(1)
print(("the moth is %.0f from the lamp"):format(math.sqrt(x * x + y * y)))
