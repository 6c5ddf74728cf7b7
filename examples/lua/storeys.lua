-- An imp drops from a deck to reach the player under it.
local beset = require("beset")

local world = beset.load("format = 1\nenemy.imp.links = ['drop']")
world:add_surface({
  vertices = { -- z is up: a floor, and a deck over half of it
    { 0, 0, 0 }, { 8, 0, 0 }, { 8, 8, 0 }, { 0, 8, 0 },
    { 0, 0, 3 }, { 8, 0, 3 }, { 8, 4, 3 }, { 0, 4, 3 },
  },
  indices = { 0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7 }, -- from 0, as in a mesh
  links = { { sort = "drop", from = { 4, 3.5, 3 }, to = { 4, 5, 0 } } },
})
world:spawn("imp", { 1, 1, 3 })
world:add_target({ position = { 1, 1, 0 } })

local drops, positions = 0, beset.array("vec3")
for _ = 1, 300 do
  world:step()
  for _, event in world:events():each() do
    if event.type == "link_end" then drops = drops + 1 end
  end
end
world:read({ positions = positions })
print(("%d drop, and a height of %g"):format(drops, select(3, positions:get(1))))
