-- Paints the level once, from the walls that the world holds.
local graphics = love.graphics

local scenery = {
  PIXELS = 16, -- to a tile
  MARGIN = 14, -- tiles of forest round the level
}
local TILE, MARGIN = scenery.PIXELS, scenery.MARGIN * scenery.PIXELS

local function fill(red, green, blue, x, y, width, height)
  graphics.setColor(red, green, blue)
  graphics.rectangle("fill", x, y, width, height)
end

---@param width number in pixels
---@param height number
---@param random table
local function paint_grass(width, height, random)
  for y = 0, height - 1, 4 do
    for x = 0, width - 1, 4 do
      local shade = math.floor(3 * love.math.noise(x / 130, y / 130) + random:random() / 2) / 70
      fill(0.13 + shade, 0.22 + 1.5 * shade, 0.2 + shade / 2, x, y, 4, 4)
    end
  end
  for count = 1, width * height / 450 do
    local x, y = random:random(width), random:random(height)
    fill(0.22, 0.36, 0.27, x, y, 1, 3)
    fill(0.2, 0.33, 0.26, x + 2, y + 1, 1, 2)
    if count % 14 == 0 then fill(0.62, 0.58, 0.75, x - 1, y - 1, 2, 2) end
  end
end

---A worn round of flagstones, and paths from it.
---@param width number
---@param height number
---@param random table
local function paint_paving(width, height, random)
  for y = 0, height - 1, 8 do
    for x = y % 16 * 0.75, width - 1, 12 do
      local across, down = math.abs(x + 6 - width / 2), math.abs(y + 4 - height / 2)
      local wear = math.min(math.sqrt(across ^ 2 + 2 * down ^ 2) / 110, across / 22, down / 18)
      if wear + 0.6 * random:random() < 1.1 then
        local shade = 0.26 + 0.05 * random:random()
        fill(0.15, 0.2, 0.22, x, y, 12, 8)
        fill(shade, shade + 0.03, shade + 0.07, x, y, 11, 7)
      end
    end
  end
end

---@param wall beset.WallDef
local function paint_stone(wall)
  local stone, left, top = graphics.newImage("stone.png"), wall.points[1].x, wall.points[1].y
  for index, tile in ipairs(wall.tiles --[[@as integer[] ]]) do
    local x = (left + (index - 1) % wall.columns) * TILE
    local y = (top + math.floor((index - 1) / wall.columns)) * TILE
    if tile ~= 0 then
      graphics.setColor(1, 1, 1)
      graphics.draw(stone, x, y)
      if wall.tiles[index + wall.columns] ~= 1 then -- its face shows, and casts a shadow
        graphics.setColor(0.05, 0.04, 0.14, 0.5)
        graphics.rectangle("fill", x, y + TILE - 7, TILE, 11)
      end
    end
  end
end

---@param x number
---@param y number
---@param radius number
---@param light number
---@param random table
local function paint_leaves(x, y, radius, light, random)
  graphics.setColor(0.03, 0.04, 0.1, 0.6)
  graphics.circle("fill", x + 1, y + 3, radius + 1)
  for layer = 0, 3 do
    graphics.setColor(light * (0.14 + 0.08 * layer), light * (0.33 + 0.11 * layer),
      light * (0.3 + 0.04 * layer))
    local spread = radius * (1 - 0.22 * layer) - 4
    graphics.circle("fill", x - layer, y - 1.5 * layer, spread)
    for angle = 0, 2 * math.pi, 0.5 do
      graphics.circle("fill", x - layer + spread * math.cos(angle),
        y - 1.5 * layer + spread * math.sin(angle), random:random(3, 5) - layer / 2, 8)
    end
  end
end

---@param wall beset.WallDef
---@param random table
local function paint_thicket(wall, random)
  local x, y = wall.points[1].x * TILE, wall.points[1].y * TILE
  paint_leaves(x, y, wall.radius * TILE, 1, random)
  for _ = 1, 7 do
    fill(0.9, 0.35, 0.4, x + random:random(-10, 10), y + random:random(-10, 10), 2, 2)
  end
end

---@param width number
---@param height number
---@param random table
local function paint_forest(width, height, random)
  for y = -MARGIN, height + MARGIN, 26 do
    for x = -MARGIN + y % 52 / 2, width + MARGIN, 32 do
      if x < 0 or x > width or y < 0 or y > height then
        paint_leaves(x + random:random(-8, 8), y + random:random(-6, 6), random:random(17, 24),
          0.35 + 0.2 * random:random(), random)
      end
    end
  end
end

---@param world beset.World
---@return table canvas
function scenery.paint(world)
  local corner, random = assert(world:get().bounds_max), love.math.newRandomGenerator(1)
  local width, height = corner.x * TILE, corner.y * TILE
  local canvas = graphics.newCanvas(width + 2 * MARGIN, height + 2 * MARGIN)
  canvas:setFilter("nearest")
  canvas:renderTo(function()
    graphics.push()
    graphics.translate(MARGIN, MARGIN)
    paint_forest(width, height, random)
    paint_grass(width, height, random)
    paint_paving(width, height, random)
    for _, handle in ipairs(world:list_walls()) do
      local wall = world:get_wall(handle)
      if wall.shape == "tiles" then paint_stone(wall) end
      if wall.shape == "circle" then paint_thicket(wall, random) end
    end
    graphics.pop()
  end)
  return canvas
end

return scenery
