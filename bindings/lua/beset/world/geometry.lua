-- Walls, ground, meshes and obstacles.
local folder = (...):match("^(.*[./])world[./]")
local C = require(folder .. "library")
local call = require(folder .. "call") ---@module "beset.call"
local checks = require(folder .. "checks") ---@module "beset.checks"
local errors = require(folder .. "errors") ---@module "beset.errors"
local lists = require(folder .. "lists") ---@module "beset.lists"
local structs = require(folder .. "structs") ---@module "beset.structs"

local check, readable, writable = call.check, call.readable, call.writable

---@class beset.World
local World = require(folder .. "world").World

---@param def beset.WallDef
---@return ffi.cdata*
local function write_shape(def)
  local struct = structs.wall_def
  struct:fill(checks.table(def, struct.name))
  if def.points ~= nil then
    local points = lists.packed(lists.take("vec3", def.points, "wall_def.points"), "points")
    struct:point("points", points)
    struct:set("point_count", points.count)
  end
  if def.tiles ~= nil then
    local count = struct:get("columns") * struct:get("rows")
    local tiles = lists.matching("uint8", def.tiles, "wall_def.tiles", count)
    struct:point("tiles", lists.packed(tiles, "tiles"))
  end
  return struct.address
end

---@return beset.WallDef
local function read_shape()
  local struct = structs.wall_def
  local def, tiles = struct:to_table(), struct:get("tiles")
  def.points = lists.to_table("vec3", struct:get("points"), struct:get("point_count"))
  def.tiles = tiles and lists.to_table("uint8", tiles, def.columns * def.rows)
  return def
end

---@param def table
---@param changes any
---@return table
local function changed(def, changes)
  for key, value in pairs(checks.table(changes, "wall_def")) do def[key] = value end
  return def
end

---@param entry string
---@param list any a function of the library
---@param world ffi.cdata*
---@return integer[]
local function list_handles(entry, list, world)
  return call.list_of(entry, function(handles, capacity)
    return list(world, handles, capacity, call.result, call.error)
  end)
end

---@param def beset.WallDef
---@return beset.Wall
function World:add_wall(def)
  return call.result_of("wall",
    C.beset_wall_add(writable(self), write_shape(def), call.result, call.error))
end

---@param wall beset.Wall
function World:remove_wall(wall)
  check(C.beset_wall_remove(writable(self), call.handle("wall", wall), call.error))
end

---@param wall beset.Wall
---@return beset.WallDef
function World:get_wall(wall)
  check(C.beset_wall_get(readable(self), call.handle("wall", wall), structs.wall_def:fill(),
    call.error))
  return read_shape()
end

---@param wall beset.Wall
---@param changes beset.WallDef what it leaves out stays as it is
function World:set_wall(wall, changes)
  local world, def = writable(self), changed(self:get_wall(wall), changes)
  check(C.beset_wall_set(world, call.handle("wall", wall), write_shape(def), call.error))
end

---@param wall beset.Wall
---@param x number
---@param y number
---@param z? number
function World:move_wall(wall, x, y, z)
  check(C.beset_wall_move(writable(self), call.handle("wall", wall), call.vector("offset", x, y, z),
    call.error))
end

---@return beset.Wall[]
function World:list_walls()
  return list_handles("wall", C.beset_walls_list, readable(self))
end

---@param points beset.List
---@param range number
---@param into? beset.Array
---@return beset.Array distances
function World:wall_distances(points, range, into)
  local world, list = readable(self), lists.take("vec3", points, "points")
  local distances = lists.output("float", into, list.count)
  check(C.beset_wall_distances(world, list.address, list.stride, list.count,
    checks.number(range, "range"), distances.address, call.error))
  distances.count = list.count
  return distances
end

---@param area beset.WallDef
---@param def? beset.GroundDef
---@return beset.Ground
function World:add_ground(area, def)
  return call.result_of("ground", C.beset_ground_add(writable(self), write_shape(area),
    structs.ground_def:fill(def), call.result, call.error))
end

---@param ground beset.Ground
function World:remove_ground(ground)
  check(C.beset_ground_remove(writable(self), call.handle("ground", ground), call.error))
end

---@param ground beset.Ground
---@return beset.WallDef area
---@return beset.GroundDef def
function World:get_ground(ground)
  check(C.beset_ground_get(readable(self), call.handle("ground", ground), structs.wall_def:fill(),
    structs.ground_def:fill(), call.error))
  return read_shape(), structs.ground_def:to_table()
end

---What these leave out stays as it is.
---@param ground beset.Ground
---@param area_changes? beset.WallDef
---@param changes? beset.GroundDef
function World:set_ground(ground, area_changes, changes)
  local world, area = writable(self), self:get_ground(ground)
  check(C.beset_ground_set(world, call.handle("ground", ground),
    write_shape(changed(area, area_changes or {})), structs.ground_def:change(changes or {}),
    call.error))
end

---@return beset.Ground[]
function World:list_grounds()
  return list_handles("ground", C.beset_grounds_list, readable(self))
end

---@param def beset.MeshDef whose indices count from 0, as in a model's file
---@return beset.Mesh
function World:add_mesh(def)
  local world, struct = writable(self), structs.mesh_def
  struct:fill(checks.table(def, struct.name))
  local vertices = lists.take("vec3", def.vertices, "mesh_def.vertices")
  local indices = lists.packed(lists.take("uint32", def.indices, "mesh_def.indices"), "indices")
  if indices.count % 3 ~= 0 then
    errors.refuse("mesh_def.indices has %d entries, and needs three a triangle", indices.count)
  end
  struct:point("vertices", vertices)
  struct:set("stride", vertices.stride)
  struct:set("vertex_count", vertices.count)
  struct:point("indices", indices)
  struct:set("triangle_count", indices.count / 3)
  return call.result_of("mesh", C.beset_mesh_add(world, struct.address, call.result, call.error))
end

---@param mesh beset.Mesh
function World:remove_mesh(mesh)
  check(C.beset_mesh_remove(writable(self), call.handle("mesh", mesh), call.error))
end

---@param mesh beset.Mesh
---@return beset.MeshDef
function World:get_mesh(mesh)
  local struct = structs.mesh_def
  check(C.beset_mesh_get(readable(self), call.handle("mesh", mesh), struct:fill(), call.error))
  local def, stride = struct:to_table(), struct:get("stride")
  def.vertices = lists.to_table("vec3", struct:get("vertices"), struct:get("vertex_count"),
    stride > 0 and stride or nil)
  def.indices = lists.to_table("uint32", struct:get("indices"), 3 * struct:get("triangle_count"))
  return def
end

---@param def? beset.ObstacleDef
---@return beset.Obstacle
function World:add_obstacle(def)
  return call.result_of("obstacle",
    C.beset_obstacle_add(writable(self), structs.obstacle_def:fill(def), call.result, call.error))
end

---@param obstacle beset.Obstacle
function World:remove_obstacle(obstacle)
  check(C.beset_obstacle_remove(writable(self), call.handle("obstacle", obstacle), call.error))
end

---@param obstacle beset.Obstacle
---@return beset.ObstacleDef
function World:get_obstacle(obstacle)
  check(C.beset_obstacle_get(readable(self), call.handle("obstacle", obstacle),
    structs.obstacle_def:fill(), call.error))
  return structs.obstacle_def:to_table()
end

---@param obstacle beset.Obstacle
---@param changes beset.ObstacleDef what it leaves out stays as it is
function World:set_obstacle(obstacle, changes)
  local world, handle, def = writable(self), call.handle("obstacle", obstacle), structs.obstacle_def
  check(C.beset_obstacle_get(world, handle, def:fill(), call.error))
  check(C.beset_obstacle_set(world, handle, def:change(changes), call.error))
end

---@return beset.Obstacle[]
function World:list_obstacles()
  return list_handles("obstacle", C.beset_obstacles_list, readable(self))
end

---@param obstacles beset.List
---@param positions? beset.List
---@param rotations? beset.List
function World:move_obstacles(obstacles, positions, rotations)
  local world = writable(self)
  local list = lists.packed(lists.take("obstacle", obstacles, "obstacles"), "obstacles")
  local places = positions and lists.matching("vec3", positions, "positions", list.count) or nil
  local turns = rotations and lists.matching("quat", rotations, "rotations", list.count) or nil
  check(C.beset_obstacles_move(world, list.address, list.count,
    places and places.address, places and places.stride or 0,
    turns and turns.address, turns and turns.stride or 0, call.error))
end
