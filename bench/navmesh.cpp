#include "navmesh.h"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <array>
#include <boost/pending/disjoint_sets.hpp>
#include <memory>
#include <stdexcept>

namespace beset::bench {

namespace {

using internal::Triangle;
using internal::Vec;

constexpr float voxel_height = 0.05F;
constexpr int most_path_polygons = 4096;

void insist_on(bool succeeded, const char* fault = "the level's navmesh could not be built") {
  if (!succeeded) {
    throw std::runtime_error(fault);
  }
}

template <class Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

// What Recast's stages hand on to each other.
struct RecastStages {
  rcContext context{false};
  Owned<rcHeightfield> heights{rcAllocHeightfield(), rcFreeHeightField};
  Owned<rcCompactHeightfield> compact{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
  Owned<rcContourSet> contours{rcAllocContourSet(), rcFreeContourSet};
  Owned<rcPolyMesh> polygons{rcAllocPolyMesh(), rcFreePolyMesh};

  // All in cells.
  void make_polygons(int headroom, int step, int radius, int longest_edge) {
    insist_on(rcBuildCompactHeightfield(&context, headroom, step, *heights, *compact) &&
              rcErodeWalkableArea(&context, radius, *compact) &&
              rcBuildDistanceField(&context, *compact) &&
              rcBuildRegions(&context, *compact, 0, 8, 400) &&
              rcBuildContours(&context, *compact, 1.3F, longest_edge, *contours) &&
              rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons));
  }
};

float area_from_above(const Triangle& triangle) { return std::abs(triangle.normal().y) / 2; }

}  // namespace

Navmesh::Navmesh(const beset_wall_def& tiles) : body_{.step = 1, .headroom = 1} {
  RecastStages stages;
  const std::array low{0.0F, -1.0F, 0.0F};
  const std::array high{static_cast<float>(tiles.columns), 9.0F, static_cast<float>(tiles.rows)};
  insist_on(
      rcCreateHeightfield(&stages.context, *stages.heights, static_cast<int>(2 * tiles.columns),
                          static_cast<int>(2 * tiles.rows), low.data(), high.data(), 0.5F, 1));
  for (uint32_t y = 0; y < 2 * tiles.rows; ++y) {
    for (uint32_t x = 0; x < 2 * tiles.columns; ++x) {
      insist_on(tiles.tiles[size_t{y / 2} * tiles.columns + x / 2] != 0 ||
                rcAddSpan(&stages.context, *stages.heights, static_cast<int>(x),
                          static_cast<int>(y), 0, 1, RC_WALKABLE_AREA, 1));
    }
  }
  stages.make_polygons(2, 1, 1, 48);
  build(*stages.polygons, nullptr);
}

Navmesh::Navmesh(const beset_mesh_def& level, const Body& body, float roof) : body_(body) {
  const float cell = body.radius / 2;
  const auto step = static_cast<int>(std::lround(body.step / voxel_height));
  const auto headroom = static_cast<int>(std::lround(body.headroom / voxel_height));
  const float* vertices = &level.vertices->x;
  const auto vertex_count = static_cast<int>(level.vertex_count);
  const auto triangle_count = static_cast<int>(level.triangle_count);
  const std::vector<int> indices(level.indices, level.indices + 3 * size_t{level.triangle_count});
  Vec low;
  Vec high;
  rcCalcBounds(vertices, vertex_count, &low.x, &high.x);
  high.y += body.headroom;
  int columns = 0;
  int rows = 0;
  rcCalcGridSize(&low.x, &high.x, cell, &columns, &rows);

  RecastStages stages;
  rcContext* context = &stages.context;
  std::vector<unsigned char> areas(level.triangle_count);
  rcMarkWalkableTriangles(context, body.slope, vertices, vertex_count, indices.data(),
                          triangle_count, areas.data());
  insist_on(rcCreateHeightfield(context, *stages.heights, columns, rows, &low.x, &high.x, cell,
                                voxel_height) &&
            rcRasterizeTriangles(context, vertices, vertex_count, indices.data(), areas.data(),
                                 triangle_count, *stages.heights, step));
  rcFilterLowHangingWalkableObstacles(context, step, *stages.heights);
  rcFilterLedgeSpans(context, headroom, step, *stages.heights);
  rcFilterWalkableLowHeightSpans(context, headroom, *stages.heights);
  stages.make_polygons(headroom, step, 2, 80);
  const Owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
  // The sample's own spacing and error of heights.
  insist_on(rcBuildPolyMeshDetail(context, *stages.polygons, *stages.compact, 1.8F, 0.2F, *detail));
  build(*stages.polygons, detail.get());
  keep_triangles(*stages.polygons, *detail, roof);
}

void Navmesh::build(rcPolyMesh& polygons, const rcPolyMeshDetail* detail) {
  std::fill_n(polygons.flags, polygons.npolys, 1);
  dtNavMeshCreateParams params{};
  params.verts = polygons.verts;
  params.vertCount = polygons.nverts;
  params.polys = polygons.polys;
  params.polyFlags = polygons.flags;
  params.polyAreas = polygons.areas;
  params.polyCount = polygons.npolys;
  params.nvp = polygons.nvp;
  if (detail != nullptr) {
    params.detailMeshes = detail->meshes;
    params.detailVerts = detail->verts;
    params.detailVertsCount = detail->nverts;
    params.detailTris = detail->tris;
    params.detailTriCount = detail->ntris;
  }
  std::copy_n(polygons.bmin, 3, params.bmin);
  std::copy_n(polygons.bmax, 3, params.bmax);
  params.cs = polygons.cs;
  params.ch = polygons.ch;
  params.walkableHeight = body_.headroom;
  params.walkableClimb = body_.step;
  params.buildBvTree = true;
  unsigned char* data = nullptr;
  int size = 0;
  insist_on(dtCreateNavMeshData(&params, &data, &size) &&
            dtStatusSucceed(mesh_.init(data, size, DT_TILE_FREE_DATA)) &&
            dtStatusSucceed(query_.init(&mesh_, UINT16_MAX)));
}

void Navmesh::keep_triangles(const rcPolyMesh& polygons, const rcPolyMeshDetail& detail,
                             float roof) {
  const auto count = static_cast<size_t>(polygons.npolys);
  const auto sides = static_cast<size_t>(polygons.nvp);
  for (size_t first = 0; first < 3 * static_cast<size_t>(detail.nverts); first += 3) {
    vertices_.push_back({detail.verts[first], detail.verts[first + 1], detail.verts[first + 2]});
  }
  boost::disjoint_sets_with_storage<> pieces(count);
  for (size_t polygon = 0; polygon < count; ++polygon) {
    for (const size_t beyond : std::span(polygons.polys + (2 * polygon + 1) * sides, sides)) {
      pieces.union_set(polygon, beyond < count ? beyond : polygon);
    }
  }
  std::vector<std::vector<Triangle>> by_piece(count);
  std::vector<float> areas(count);
  for (size_t polygon = 0; polygon < count; ++polygon) {
    const size_t piece = pieces.find_set(polygon);
    // Its first vertex, how many it has, its first triangle, and how many it has.
    const unsigned* part = detail.meshes + 4 * polygon;
    const auto corner = [&](size_t index) {
      const auto [x, y, z] = vertices_[indices_.emplace_back(part[0] + detail.tris[index])];
      return Vec{x, y, z};
    };
    for (size_t triangle = part[2]; triangle < part[2] + part[3]; ++triangle) {
      by_piece[piece].push_back(
          {corner(4 * triangle), corner(4 * triangle + 1), corner(4 * triangle + 2)});
      const Triangle& added = by_piece[piece].back();
      areas[piece] += added.a.y < roof ? area_from_above(added) : 0;
    }
  }
  connected_ = by_piece[static_cast<size_t>(std::ranges::max_element(areas) - areas.begin())];
  for (float total = 0; const Triangle& triangle : connected_) {
    total += area_from_above(triangle);
    area_up_to_.push_back(total);
  }
}

SurfaceDef Navmesh::surface() const {
  SurfaceDef def;
  def.vertices = vertices_.data();
  def.vertex_count = static_cast<uint32_t>(vertices_.size());
  def.indices = indices_.data();
  def.triangle_count = static_cast<uint32_t>(indices_.size() / 3);
  def.radius = body_.radius;
  def.step = body_.step;
  def.headroom = body_.headroom;
  return def;
}

Vec Navmesh::random_place(internal::Random& random) const {
  const auto found = std::ranges::lower_bound(area_up_to_, random.between(0, area_up_to_.back()));
  const auto& [a, b, c] = connected_[static_cast<size_t>(found - area_up_to_.begin())];
  const Vec opposite = lerp(b, c, random.between(0, 1));
  return lerp(a, opposite, std::sqrt(random.between(0, 1)));
}

std::vector<Vec> Navmesh::scatter(internal::Random& random, size_t count) const {
  std::vector<Vec> places;
  for (size_t tries = 0; places.size() < count; ++tries) {
    insist_on(tries < 100 * count, "the navmesh has no room for so many");
    const Vec place = random_place(random);
    if (std::ranges::none_of(places, [&](Vec other) {
          const Vec offset = other - place;
          return length(Vec{offset.x, offset.z}) < 2 * body_.radius &&
                 std::abs(offset.y) < body_.headroom;
        })) {
      places.push_back(place);
    }
  }
  return places;
}

dtPolyRef Navmesh::polygon_near(Vec point, Vec* nearest) const {
  const Vec within{body_.radius, body_.headroom, body_.radius};
  const dtQueryFilter any;
  dtPolyRef polygon = 0;
  *nearest = point;
  query_.findNearestPoly(&point.x, &within.x, &any, &polygon, &nearest->x);
  return polygon;
}

Vec Navmesh::ground_near(Vec point) const {
  polygon_near(point, &point);
  return point;
}

std::vector<Vec> Navmesh::path(Vec from, Vec to) const {
  const dtPolyRef first = polygon_near(from, &from);
  const dtPolyRef last = polygon_near(to, &to);
  const dtQueryFilter any;
  std::vector<dtPolyRef> corridor(most_path_polygons);
  int count = 0;
  query_.findPath(first, last, &from.x, &to.x, &any, corridor.data(), &count, most_path_polygons);
  insist_on(count > 0 && corridor[static_cast<size_t>(count) - 1] == last, "Detour found no path");
  std::vector<Vec> points(2 * static_cast<size_t>(count) + 2);
  query_.findStraightPath(&from.x, &to.x, corridor.data(), count, &points[0].x, nullptr, nullptr,
                          &count, static_cast<int>(points.size()), DT_STRAIGHTPATH_ALL_CROSSINGS);
  points.resize(static_cast<size_t>(count));
  return points;
}

float Navmesh::path_length(Vec from, Vec to) const {
  const std::vector<Vec> points = path(from, to);
  float total = 0;
  for (size_t index = 1; index < points.size(); ++index) {
    total += length(points[index] - points[index - 1]);
  }
  return total;
}

}  // namespace beset::bench
