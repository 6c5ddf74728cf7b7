// Recast finds where a body can stand, and outlines it. Nothing is eroded.
#include "surface/tile.h"

#include <map>
#include <memory>
#include <numbers>

#include "common/parameter.h"
#include "surface/bake.h"

namespace beset::internal::bake {

namespace {

template <class Thing>
using RecastOwned = std::unique_ptr<Thing, void (*)(Thing*)>;

constexpr int field_side = BakeTile::side + 2 * BakeTile::border;

// Recast's own filter also takes ramps for ledges when the step is low.
void remove_ledges(rcHeightfield& field, int headroom, int climb) {
  const auto is_open = [&](int x, int z, int height) {
    for (const rcSpan* span = field.spans[x + z * field_side]; span != nullptr; span = span->next) {
      if (span->smax >= height - climb && span->smin < height + headroom) {
        return false;
      }
    }
    return true;
  };
  for (int z = 1; z < field_side - 1; ++z) {
    for (int x = 1; x < field_side - 1; ++x) {
      for (rcSpan* span = field.spans[x + z * field_side]; span != nullptr; span = span->next) {
        for (int around = 0; around < 9 && span->area != RC_NULL_AREA; ++around) {
          if (around != 4 && is_open(x + around % 3 - 1, z + around / 3 - 1, span->smax)) {
            span->area = RC_NULL_AREA;
          }
        }
      }
    }
  }
}

class TileBaker {
 public:
  TileBaker(const BakeTile& tile, beset_error* error) : tile_(tile), error_(error) {}

  beset_status bake(std::vector<Triangle>& ground) {
    gather();
    if (floors_.empty()) {
      return BESET_OK;
    }
    BESET_TRY(rasterize());
    TileMesh mesh;
    BESET_TRY(triangulate(mesh));
    follow_heights(tile_, *open_, floors_, mesh);
    // Each makes room for the other.
    for (int round = 0; round < 3; ++round) {
      widen_to_walls(tile_, mesh);
      thin_boundary(tile_, mesh);
    }
    for (uint32_t index = 0; index < mesh.triangle_count(); ++index) {
      const auto [a, b, c] = mesh.triangle(index);
      if (mesh.triangle(index).normal().y > 0) {
        ground.push_back({tile_.to_level(a), tile_.to_level(b), tile_.to_level(c)});
      }
    }
    return BESET_OK;
  }

 private:
  void gather() {
    constexpr float low = -BakeTile::border;
    constexpr float high = BakeTile::side + BakeTile::border;
    const Box box{tile_.to_level({low, -infinity, low}), tile_.to_level({high, infinity, high})};
    tile_.level.each_in(box, [&](uint32_t index) {
      const Triangle& whole = tile_.level.triangles()[index];
      (is_flat_enough(whole, tile_.settings.slope) ? floors_ : walls_)
          .push_back(
              {tile_.from_level(whole.a), tile_.from_level(whole.b), tile_.from_level(whole.c)});
    });
  }

  beset_status rasterize() {
    beset_error* error = error_;
    const BakeSettings& settings = tile_.settings;
    Box box = box_around(floors_[0]);
    for (const Triangle& floor : floors_) {
      box = box.joined(box_around(floor));
    }
    const float range = box.high.y - box.low.y;
    BESET_FAIL_IF(range > most::height * settings.headroom, BESET_LIMIT_REACHED,
                  "its ground rises by %s in one place, and the limit is %s headrooms; if its "
                  "units are not the world's, set tile_size",
                  Digits(range).c_str(), Digits(most::height).c_str());
    const float voxel =
        std::max(settings.headroom / 128, (range + 3 * settings.headroom) / RC_SPAN_MAX_HEIGHT);
    const float base = std::floor((box.low.y - settings.headroom) / voxel) * voxel;
    const std::array<float, 3> low{-BakeTile::border, base, -BakeTile::border};
    const std::array<float, 3> high{low[0] + field_side, base + voxel * RC_SPAN_MAX_HEIGHT,
                                    low[2] + field_side};
    // Each is rounded so that a stair or a ceiling of just that height passes.
    const int climb = static_cast<int>(std::ceil(std::max(settings.step, tile_.rise()) / voxel));
    const int headroom = static_cast<int>(settings.headroom / voxel) - 2;
    const RecastOwned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
    BESET_NEED_MEMORY(solid && open_ &&
                      rcCreateHeightfield(&context_, *solid, field_side, field_side, low.data(),
                                          high.data(), 1, voxel));
    for (const auto* triangles : {&walls_, &floors_}) {
      for (const auto& [a, b, c] : *triangles) {
        const std::array corners{a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z};
        BESET_NEED_MEMORY(rcRasterizeTriangle(
            &context_, corners.data(), &corners[3], &corners[6],
            triangles == &floors_ ? RC_WALKABLE_AREA : RC_NULL_AREA, *solid, climb));
      }
    }
    rcFilterLowHangingWalkableObstacles(&context_, climb, *solid);
    rcFilterWalkableLowHeightSpans(&context_, headroom, *solid);
    remove_ledges(*solid, headroom, climb);
    for (const rcSpan* span : std::span(solid->spans, size_t{field_side} * field_side)) {
      uint32_t storeys = 0;
      for (; span != nullptr; span = span->next) {
        storeys += span->area != RC_NULL_AREA ? 1 : 0;
      }
      BESET_TRY(check_storeys(storeys, error));
    }
    BESET_NEED_MEMORY(rcBuildCompactHeightfield(&context_, headroom, climb, *solid, *open_));
    return BESET_OK;
  }

  beset_status triangulate(TileMesh& mesh) {
    beset_error* error = error_;
    if (open_->spanCount == 0) {
      return BESET_OK;
    }
    // In cells. Smaller islands would be left out as specks in any case.
    constexpr int least_island = 8;
    constexpr float keeps_every_corner = 0.01F;
    const RecastOwned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    const RecastOwned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    BESET_NEED_MEMORY(contours && polygons);
    bool is_built = rcBuildRegionsMonotone(&context_, *open_, BakeTile::border, least_island, 0) &&
                    rcBuildContours(&context_, *open_, keeps_every_corner, 0, *contours, 0);
    for (int index = 0; is_built && index < contours->nconts; ++index) {
      simplify_walls(contours->conts[index]);
    }
    is_built = is_built && rcBuildPolyMesh(&context_, *contours, 3, *polygons);
    BESET_FAIL_IF(!is_built, BESET_LIMIT_REACHED,
                  "its ground is too intricate to bake; leave out foliage and small props");
    copy(*polygons, mesh);
    join_into_sheets(*open_, mesh);
    mesh.make_delaunay();
    straighten_seams(mesh);
    mesh.make_delaunay();
    return BESET_OK;
  }

  // Welds too, since Recast leaves a corner twice if two regions differ on its height.
  void copy(const rcPolyMesh& polygons, TileMesh& mesh) const {
    std::map<std::pair<float, float>, std::vector<uint32_t>> columns;
    const auto point_of = [&](size_t vertex) {
      const unsigned short* at = &polygons.verts[3 * vertex];
      const Vec point{static_cast<float>(at[0]),
                      open_->bmin[1] + static_cast<float>(at[1]) * open_->ch,
                      static_cast<float>(at[2])};
      std::vector<uint32_t>& column = columns[{point.x, point.z}];
      for (const uint32_t known : column) {
        if (std::abs(mesh.points[known].y - point.y) <= tile_.settings.step) {
          return known;
        }
      }
      mesh.points.push_back(point);
      return column.emplace_back(mesh.points.size() - 1);
    };
    for (size_t index = 0; index < static_cast<size_t>(polygons.npolys); ++index) {
      const unsigned short* corners = &polygons.polys[6 * index];
      mesh.corners.insert(mesh.corners.end(),
                          {point_of(corners[0]), point_of(corners[1]), point_of(corners[2])});
      mesh.sheets.push_back(polygons.regs[index]);
    }
    mesh.connect();
  }

  const BakeTile& tile_;
  beset_error* error_;
  rcContext context_{false};
  std::vector<Triangle> floors_, walls_;
  RecastOwned<rcCompactHeightfield> open_{rcAllocCompactHeightfield(), rcFreeCompactHeightfield};
};

}  // namespace

float BakeTile::rise() const {
  return std::min(1.1F * cell * std::tan(settings.slope * std::numbers::pi_v<float> / 180),
                  settings.headroom / 2);
}

std::vector<Vec> BakeTile::walls_beside(Vec from, Vec to, float near_side, float far_side) const {
  return level.corners_in({to_level(from), to_level(to), near_side, far_side,
                           settings.step / 2 + rise(), settings.headroom - rise()});
}

bool BakeTile::is_clear(Vec from, Vec to) const {
  const float margin = 0.55F * settings.crack();
  const float slack = settings.step / 2 + rise();
  const int count = static_cast<int>(length(flattened(to - from))) + 2;
  bool is_sound = walls_beside(from, to, -margin, margin).empty();
  for (int index = 1; is_sound && index < count; ++index) {
    const Vec point = lerp(from, to, static_cast<float>(index) / static_cast<float>(count));
    is_sound = level.ground_at(to_level(point), slack, slack).has_value();
  }
  return is_sound;
}

std::optional<float> BakeTile::height_after(Vec point, Vec move) const {
  const float slack = settings.crack();
  const auto old = level.ground_at(to_level(point), slack, slack);
  if (!old || !is_flat_enough(level.triangles()[old->triangle], settings.slope)) {
    return std::nullopt;
  }
  const Vec normal = level.triangles()[old->triangle].normal();
  const Vec place = to_level(point + move) - upward(dot(normal, move) * cell / normal.y);
  const auto found = level.ground_at(place, 2 * slack, 2 * slack);
  return found ? std::optional(found->point.y) : std::nullopt;
}

beset_status bake_tile(const BakeTile& tile, std::vector<Triangle>& ground, beset_error* error) {
  return TileBaker(tile, error).bake(ground);
}

}  // namespace beset::internal::bake
