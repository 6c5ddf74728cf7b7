#include "drawing/solids.h"

#include "core/queries/wall_shapes.h"
#include "core/queries/world_queries.h"
#include "drawing/view.h"

namespace beset::lab {

void ShownSolid::add_cover(std::vector<Ball>& balls) const {
  // A sample of a large mesh's vertices frames it as well as all would.
  for (uint32_t index = 0; index < mesh.vertex_count; index += mesh.vertex_count / 2000 + 1) {
    balls.push_back({place(internal::as_given(mesh.vertices[index])), 0});
  }
  const bool is_box = def.shape == BESET_SHAPE_BOX;
  for (uint32_t corner = 0; def.shape != BESET_SHAPE_MESH && corner < 8; corner += is_box ? 1 : 7) {
    balls.push_back(
        {place(corner_of(box_about({}, extent), corner)), is_box ? 0 : def.radius * def.scale});
  }
}

std::vector<ShownSolid> solids_of(const World& world) {
  const WorldDef settings = settings_of(world);
  const std::vector<Obstacle> obstacles = obstacles_of(world);
  std::vector<ShownSolid> solids;
  for (const Obstacle obstacle : obstacles) {
    ShownSolid& solid = solids.emplace_back();
    require(world.get_obstacle(obstacle, solid.def));
    if (solid.def.shape == BESET_SHAPE_MESH) {
      require(world.get_mesh(solid.def.mesh, solid.mesh));
    }
    solid.position = to_lab(settings, solid.def.position);
    solid.extent = to_lab(settings, solid.def.extent);
    solid.axes = axes_of(to_inner(settings, solid.def.rotation));
  }
  for (const WallShape& wall :
       settings.dimensions == 3 ? shapes_of(world) : std::vector<WallShape>()) {
    const Box core{wall.points.front(), wall.points.back()};
    ShownSolid& solid = solids.emplace_back();
    solid.def.shape = wall.def.shape;
    solid.def.radius = wall.def.radius;
    solid.position = core.middle();
    solid.extent = core.high - core.middle();
  }
  return solids;
}

}  // namespace beset::lab
