-- What tells the player that an attack is coming. A `share` runs from 0 to 1 over a wind-up.
local graphics = love.graphics

local warnings = {}

---Makes a function that takes a place and an angle, and draws there along the first axis.
local function placed(draw)
  return function(x, y, angle, ...)
    graphics.push()
    graphics.translate(x, y)
    graphics.rotate(angle)
    draw(...)
    graphics.pop()
  end
end

-- The reach of a blow, which fills up.
warnings.blow = placed(function(reach, share)
  graphics.setColor(1, 0.2, 0.15, 0.25)
  graphics.arc("fill", 0, 0, reach, -1, 1, 16)
  graphics.setColor(1, 0.3, 0.2, 0.5)
  graphics.arc("fill", 0, 0, reach * share, -1, 1, 16)
end)

-- A dashed line that grows from the bow.
warnings.shot = placed(function(reach, share)
  for along = 0.6, 0.6 + (reach - 3) * share, 0.4 do
    graphics.setColor(1, 0.3, 0.2, 0.95 - 0.6 * along / reach)
    graphics.rectangle("fill", along, -0.04, 0.24, 0.08)
  end
end)

-- The way that a charge will go.
warnings.lane = placed(function(radius, now)
  for along = 0.8 + 4 * now % 0.8, 7, 0.8 do
    graphics.setColor(1, 0.25, 0.15, 0.75 - 0.09 * along)
    for side = -radius, radius, 2 * radius do
      graphics.polygon("fill", along - 0.25, side, along, side, along + 0.35, 0, along + 0.1, 0)
    end
  end
end)

function warnings.dust(x, y, along_x, along_y)
  for puff = 1, 5 do
    graphics.setColor(0.8, 0.75, 0.65, 0.5 - 0.08 * puff)
    graphics.circle("fill", x - 0.45 * puff * along_x,
      y + 0.2 - 0.45 * puff * along_y + 0.1 * (-1) ^ puff, 0.16 + 0.04 * puff, 10)
  end
end

function warnings.stars(x, y, now)
  graphics.setColor(1, 0.88, 0.4)
  for star = 1, 3 do
    local angle = 6 * now + star * 2 * math.pi / 3
    graphics.circle("fill", x + 0.45 * math.cos(angle), y + 0.15 * math.sin(angle), 0.11, 4)
  end
end

return warnings
