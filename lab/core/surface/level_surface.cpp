#include "core/surface/level_surface.h"

namespace beset::lab {

namespace {

// A level's vertices are packed.
std::vector<Triangle> triangles_in(const beset_world_def& settings, const Vec3* vertices,
                                   const uint32_t* indices, uint32_t count) {
  const auto corner = [&](size_t at) { return to_lab(settings, vertices[indices[at]]); };
  std::vector<Triangle> triangles(count);
  for (size_t index = 0; index < count; ++index) {
    triangles[index] = {corner(3 * index), corner(3 * index + 1), corner(3 * index + 2)};
  }
  return triangles;
}

}  // namespace

LevelSurface::LevelSurface(const beset_level* level) {
  require(Status::of(beset_level_get_surface, level, &def_));
  require(Status::of(beset_level_get_surface_info, level, &info_));
  settings_.plane = info_.z_up != 0 ? BESET_PLANE_XY : BESET_PLANE_XZ;
  settings_.capacity = 1;
  triangles_ = triangles_in(settings_, def_.vertices, def_.indices, def_.triangle_count);
  areas_.resize(info_.piece_count);
  for (size_t index = 0; index < triangles_.size(); ++index) {
    areas_[info_.pieces[index]] += std::abs(triangles_[index].normal().z) / 2;
  }
  home_ = is_largest_a_roof() ? 1 : 0;
  extent_ = extent_of(home_ground());
}

// It lies wholly above the next largest, which is no mere pit, and has more detail.
bool LevelSurface::is_largest_a_roof() const {
  constexpr double least_share = 0.05;
  if (areas_.size() < 2 || areas_[1] < least_share * areas_[0]) {
    return false;
  }
  const std::vector<Triangle> largest = triangles_of(std::array{0U});
  const std::vector<Triangle> next = triangles_of(std::array{1U});
  return next.size() > largest.size() && extent_of(largest).low.z > extent_of(next).high.z;
}

void LevelSurface::move_home_to(Vec player) {
  constexpr double smallest_home = 8;  // in squared headrooms
  if (const uint32_t piece = piece_at(player);
      areas_[piece] > smallest_home * internal::square(def_.headroom)) {
    home_ = piece;
    extent_ = extent_of(home_ground());
  }
}

uint32_t LevelSurface::piece_at(Vec point) const {
  const auto nearest = std::ranges::min_element(triangles_, {}, [&](const Triangle& triangle) {
    return length_squared(nearest_on_triangle(point, triangle) - point);
  });
  return info_.pieces[nearest - triangles_.begin()];
}

std::vector<Triangle> LevelSurface::triangles_of(std::span<const uint32_t> pieces) const {
  std::vector<Triangle> chosen;
  for (size_t index = 0; index < triangles_.size(); ++index) {
    if (std::ranges::find(pieces, info_.pieces[index]) != pieces.end()) {
      chosen.push_back(triangles_[index]);
    }
  }
  return chosen;
}

std::vector<Triangle> LevelSurface::scenery() const {
  return def_.level_triangle_count == 0
             ? triangles_
             : triangles_in(settings_, def_.level_vertices, def_.level_indices,
                            def_.level_triangle_count);
}

}  // namespace beset::lab
