-- Queries and rays.
local folder = (...):match("^(.*[./])world[./]")
local C = require(folder .. "library")
local call = require(folder .. "call") ---@module "beset.call"
local checks = require(folder .. "checks") ---@module "beset.checks"
local lists = require(folder .. "lists") ---@module "beset.lists"
local structs = require(folder .. "structs") ---@module "beset.structs"

local check, readable, writable = call.check, call.readable, call.writable

---@class beset.World
local World = require(folder .. "world").World

---@param world beset.World
---@param ask any a function of the library
---@param entry string
---@param shapes beset.List
---@param def? beset.QueryDef
---@return beset.Array
local function query(world, ask, entry, shapes, def)
  local pointer, struct = readable(world), structs.query_def
  local list = lists.take(entry, shapes, "queries")
  struct:fill(def)
  local hits, status = lists.output("hit", def and def.hits, 0), 0
  repeat
    if status ~= 0 then hits:reserve(call.result_of("uint32", 0)) end
    struct:point("hits", hits)
    struct:set("capacity", hits.capacity)
    status = ask(pointer, struct.address, list.address, list.stride, list.count, call.result,
      call.error)
  until not call.needs_more_room(status)
  hits.count = call.result_of("uint32", status)
  return hits
end

-- Each of these gives `def.hits`, grown as needed, or without that, a new array.

---@param circles beset.List of beset.CircleQuery
---@param def? beset.QueryDef
---@return beset.Array hits
function World:query_circles(circles, def)
  return query(self, C.beset_query_circles, "circle_query", circles, def)
end

---@param boxes beset.List of beset.BoxQuery
---@param def? beset.QueryDef
---@return beset.Array hits
function World:query_boxes(boxes, def)
  return query(self, C.beset_query_boxes, "box_query", boxes, def)
end

---@param cones beset.List of beset.ConeQuery
---@param def? beset.QueryDef
---@return beset.Array hits
function World:query_cones(cones, def)
  return query(self, C.beset_query_cones, "cone_query", cones, def)
end

---@param sweeps beset.List of beset.Sweep
---@param def? beset.QueryDef
---@return beset.Array hits
function World:query_sweeps(sweeps, def)
  return query(self, C.beset_query_sweeps, "sweep", sweeps, def)
end

---@param targets beset.List
---@param def? beset.QueryDef
---@return beset.Array hits
function World:query_in_reach(targets, def)
  return query(self, C.beset_query_in_reach, "target", targets, def)
end

---@param world beset.World
---@param ask any a function of the library
---@param entry string of each answer
---@param sweeps beset.List
---@param wall_layers beset.Layers
---@param enemy_layers? beset.Layers
---@param into? beset.Array
---@return beset.Array
local function answer_each(world, ask, entry, sweeps, wall_layers, enemy_layers, into)
  local pointer, list = readable(world), lists.take("sweep", sweeps, "queries")
  local answers = lists.output(entry, into, list.count)
  check(ask(pointer, list.address, list.stride, list.count,
    checks.whole(wall_layers, "wall_layers"), checks.whole(enemy_layers or 0, "enemy_layers"),
    answers.address, call.error))
  answers.count = list.count
  return answers
end

---@param lines beset.List of beset.Sweep
---@param wall_layers beset.Layers
---@param enemy_layers? beset.Layers
---@param into? beset.Array
---@return beset.Array clear a boolean for each
function World:query_sight(lines, wall_layers, enemy_layers, into)
  return answer_each(self, C.beset_query_sight, "boolean", lines, wall_layers, enemy_layers, into)
end

---@param moves beset.List of beset.Sweep
---@param wall_layers beset.Layers
---@param enemy_layers? beset.Layers
---@param into? beset.Array
---@return beset.Array ends a vec3 for each
function World:query_moves(moves, wall_layers, enemy_layers, into)
  return answer_each(self, C.beset_query_moves, "vec3", moves, wall_layers, enemy_layers, into)
end

---@param rays beset.List of beset.Ray
---@param into? beset.Array
---@return beset.Array hits a beset.RayHit for each
function World:cast_rays(rays, into)
  local world, list = readable(self), lists.take("ray", rays, "rays")
  local hits = lists.output("ray_hit", into, list.count)
  check(C.beset_rays_cast(world, list.address, list.stride, list.count, hits.address, call.error))
  hits.count = list.count
  return hits
end

---The rays that "ray_cone" will cast in the coming tick.
---@param into? beset.Array
---@return beset.Array rays
function World:rays(into)
  local world, rays, array = writable(self), structs.rays, lists.output("ray", into, 0)
  check(C.beset_world_rays(world, rays.address, call.error))
  return lists.copy(array, rays:get("first"), rays:get("count"), rays:get("stride"))
end

---@param distances beset.List with math.huge for a clear ray
function World:answer_rays(distances)
  local world, list = writable(self), lists.take("float", distances, "distances")
  check(C.beset_world_answer_rays(world, list.address, list.stride, list.count, call.error))
end
