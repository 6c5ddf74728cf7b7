// A Detour navmesh, baked by Recast as a game would, with y up. The tests use it too.
#pragma once

#include <DetourNavMeshQuery.h>

#include <vector>

#include "beset/beset.hpp"
#include "common/math/random.h"
#include "common/math/triangle.h"
#include "common/parameter.h"

struct rcPolyMesh;
struct rcPolyMeshDetail;

namespace beset::bench {

class Navmesh {
 public:
  using Vec = internal::Vec;

  // Whom it is baked for. The last three are the defaults of Beset's own bake.
  struct Body {
    float radius = 0.3F;
    float step = 0.7F;
    float slope = 45;
    float headroom = 1.8F;
  };

  // Two cells a tile, and one of them kept clear of the walls. Rows run along z.
  explicit Navmesh(const beset_wall_def& tiles);
  // By the stages of Recast's own solo-mesh sample, with cells of half a radius. Ground that is
  // higher than `roof` does not count towards the largest piece.
  Navmesh(const beset_mesh_def& level, const Body& body, float roof = internal::infinity);

  [[nodiscard]] dtNavMesh& detour() { return mesh_; }
  // The rest are for one that was baked from a mesh.

  // Its detail triangles, as a game would hand them over.
  [[nodiscard]] SurfaceDef surface() const;
  // Evenly over the largest connected piece.
  [[nodiscard]] Vec random_place(internal::Random& random) const;
  // Likewise, and no two within a body's width of each other.
  [[nodiscard]] std::vector<Vec> scatter(internal::Random& random, size_t count) const;
  // Detour's straight path, with a point on each edge that it crosses, so that it follows the
  // ground. Throws if there is none.
  [[nodiscard]] std::vector<Vec> path(Vec from, Vec to) const;
  [[nodiscard]] float path_length(Vec from, Vec to) const;
  [[nodiscard]] Vec ground_near(Vec point) const;

 private:
  void build(rcPolyMesh& polygons, const rcPolyMeshDetail* detail);
  void keep_triangles(const rcPolyMesh& polygons, const rcPolyMeshDetail& detail, float roof);
  dtPolyRef polygon_near(Vec point, Vec* nearest) const;

  Body body_;
  dtNavMesh mesh_;
  dtNavMeshQuery query_;
  std::vector<Vec3> vertices_;
  std::vector<uint32_t> indices_;
  std::vector<internal::Triangle> connected_;
  std::vector<float> area_up_to_;  // of each of those and all before it
};

}  // namespace beset::bench
