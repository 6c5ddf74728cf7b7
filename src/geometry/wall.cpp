#include "geometry/wall.h"

#include <array>

#include "common/axes.h"
#include "common/math/segment.h"
#include "core/hasher.h"
#include "core/table.h"

namespace beset::internal {
namespace {

// Each of these gives the share of `move` from `start` at which a line first meets the shape, or 1.

float share_to_ball(Vec start, Vec move, Vec centre, float radius) {
  const Vec offset = centre - start;
  const float nearest = dot(offset, move) / length_squared(move);
  const float room = square(radius) - length_squared(offset - move * nearest);
  return nearest > 0 && room >= 0
             ? std::clamp(nearest - std::sqrt(room / length_squared(move)), 0.0F, 1.0F)
             : 1;
}

float share_to_segment(Vec start, Vec move, Vec a, Vec b) {
  const float slant = cross(move, b - a);
  return slant != 0 && segments_cross(start, start + move, a, b)
             ? std::clamp(cross(a - start, b - a) / slant, 0.0F, 1.0F)
             : 1;
}

bool solid_tile(const Wall& wall, int32_t column, int32_t row) {
  const auto x = static_cast<uint32_t>(column);
  const auto y = static_cast<uint32_t>(row);
  return x < wall.columns && y < wall.rows && wall.tiles[size_t{y} * wall.columns + x] != 0;
}

// A line between two rows of tiles, or two columns. Each straight stretch of it that parts solid
// from open is one face, so that a body sliding along it meets no seams.
struct TileLine {
  [[nodiscard]] bool is_border(int32_t step) const {
    return along_x ? solid_tile(wall, step, line - 1) != solid_tile(wall, step, line)
                   : solid_tile(wall, line - 1, step) != solid_tile(wall, line, step);
  }
  void offer(int32_t start, int32_t end, FaceVisitor& visitor) const {
    const auto corner = [&](int32_t step) {
      const Vec tiles{static_cast<float>(along_x ? step : line),
                      static_cast<float>(along_x ? line : step)};
      return wall.points[0] + tiles * wall.tile_size;
    };
    if (end > start) {
      visitor.visit({corner(start), corner(end), 0, wall.mask(), wall.slot});
    }
  }

  const Wall& wall;
  bool along_x;
  int32_t line;
};

void list_tile_borders(const Wall& wall, bool along_x, FaceVisitor& visitor) {
  const auto lines = static_cast<int32_t>(along_x ? wall.rows : wall.columns);
  const auto steps = static_cast<int32_t>(along_x ? wall.columns : wall.rows);
  for (TileLine line{wall, along_x, 0}; line.line <= lines; ++line.line) {
    for (int32_t start = 0, step = 0; step <= steps; ++step) {
      if (!line.is_border(step)) {
        line.offer(std::exchange(start, step + 1), step, visitor);
      }
    }
  }
}

void list_chain(std::span<const Vec> points, bool closed, const Wall& wall, FaceVisitor& visitor) {
  for (size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
    visitor.visit({points[i], points[(i + 1) % points.size()], 0, wall.mask(), wall.slot});
  }
}

// The tiles' part of a wall's hash is the sum of these, so that one can change by itself.
uint64_t hash_of_tile(size_t index, uint8_t value) {
  return value != 0 ? joint_key(index, value) : 0;
}

uint64_t hash_without_tiles(const Wall& wall) {
  Hasher hasher;
  const std::array sizes{wall.radius,       wall.tile_size, wall.footing.speed,
                         wall.footing.cost, wall.lands_in,  wall.damage};
  const std::array<uint32_t, 4> counts{static_cast<uint32_t>(wall.shape), wall.columns, wall.rows,
                                       wall.mask()};
  hasher.add(sizes.data(), sizeof sizes);
  hasher.add(counts.data(), sizeof counts);
  hasher.add(wall.points_as_given.data(), wall.points_as_given.size() * sizeof(beset_vec3));
  return hasher.result();
}

// By the even-odd rule.
bool polygon_encloses(std::span<const Vec> corners, Vec point) {
  bool inside = false;
  Vec from = corners.back();
  for (const Vec to : corners) {
    if ((from.y > point.y) != (to.y > point.y) &&
        (cross(to - from, point - from) > 0) == (to.y > from.y)) {
      inside = !inside;
    }
    from = to;
  }
  return inside;
}

}  // namespace

// A face is a circle if it has a radius, and otherwise an edge.
float share_to_face(Vec start, Vec end, const Face& face) {
  return face.radius > 0 ? share_to_ball(start, end - start, face.a, face.radius)
                         : share_to_segment(start, end - start, face.a, face.b);
}

Box Wall::extent() const {
  Box box{points[0], points[0]};
  if (shape == BESET_SHAPE_TILES) {
    box.high = box.low + Vec{static_cast<float>(columns), static_cast<float>(rows)} * tile_size;
  }
  for (const Vec point : points) {
    box = box.joined({point, point});
  }
  return box.widened(radius);
}

void Wall::list_faces(FaceVisitor&& visitor) const {
  const Vec first = points[0];
  const Vec last = points[points.size() - 1];
  if (shape == BESET_SHAPE_CIRCLE) {
    visitor.visit({first, last, radius, mask(), slot});
  } else if (shape == BESET_SHAPE_TILES) {
    list_tile_borders(*this, true, visitor);
    list_tile_borders(*this, false, visitor);
  } else if (shape == BESET_SHAPE_BOX) {
    const std::array corners{first, Vec{last.x, first.y}, last, Vec{first.x, last.y}};
    list_chain(corners, true, *this, visitor);
  } else {
    list_chain(points, shape == BESET_SHAPE_POLYGON, *this, visitor);
  }
}

bool Wall::copy_from(const Wall& other) {
  static_cast<WallFacts&>(*this) = other;
  return points.assign(other.points) && points_as_given.assign(other.points_as_given) &&
         tiles.assign(other.tiles);
}

bool Wall::convert_points(const beset_world_def& axes) {
  if (!points.resize(points_as_given.size())) {
    return false;
  }
  heights = {infinity, -infinity};
  for (size_t index = 0; const beset_vec3& point : points_as_given) {
    const float height = swap_axes(axes, as_given(point)).z;
    heights = {std::min(heights.low, height), std::max(heights.high, height)};
    points[index++] = to_inner(axes, point);
  }
  return true;
}

beset_vec3 Wall::moved_point(size_t index, const beset_world_def& axes,
                             const beset_vec3& offset) const {
  return to_outer(axes, points[index] + to_inner(axes, offset),
                  height_of(axes, points_as_given[index]) + height_of(axes, offset));
}

void Wall::measure() {
  face_count = 0;
  list_faces(VisitFaces([&](const Face&) { ++face_count; }));
  hash = hash_without_tiles(*this);
  for (size_t index = 0; index < tiles.size(); ++index) {
    hash += hash_of_tile(index, tiles[index]);
  }
}

bool Wall::differs_only_in_tiles(const Wall& other) const {
  return shape == BESET_SHAPE_TILES && hash_without_tiles(*this) == hash_without_tiles(other);
}

Box Wall::box_of_tile(uint32_t column, uint32_t row) const {
  const Vec low{static_cast<float>(column), static_cast<float>(row)};
  return {points[0] + low * tile_size, points[0] + (low + Vec{1, 1}) * tile_size};
}

void Wall::set_tile(uint32_t column, uint32_t row, uint8_t value, FaceVisitor&& gone,
                    FaceVisitor&& come) {
  const size_t index = size_t{row} * columns + column;
  const uint8_t old = std::exchange(tiles[index], value);
  hash += hash_of_tile(index, value) - hash_of_tile(index, old);
  for (int32_t side = 0; side < 4 && (old != 0) != (value != 0); ++side) {
    const bool along_x = side < 2;
    const TileLine line{*this, along_x, static_cast<int32_t>(along_x ? row : column) + side % 2};
    const auto step = static_cast<int32_t>(along_x ? column : row);
    int32_t start = step;
    int32_t end = step + 1;
    for (; line.is_border(start - 1); --start) {
    }
    for (; line.is_border(end); ++end) {
    }
    const size_t pieces = (start < step ? 1U : 0U) + (end > step + 1 ? 1U : 0U);
    if (line.is_border(step)) {
      line.offer(start, step, gone);
      line.offer(step + 1, end, gone);
      line.offer(start, end, come);
      face_count = face_count + 1 - pieces;
    } else {
      line.offer(start, end, gone);
      line.offer(start, step, come);
      line.offer(step + 1, end, come);
      face_count = face_count + pieces - 1;
    }
  }
}

bool Wall::encloses(Vec point) const {
  if (shape == BESET_SHAPE_TILES) {
    const Vec offset = point - points[0];
    return solid_tile(*this, cell_of(offset.x / tile_size), cell_of(offset.y / tile_size));
  }
  if (shape == BESET_SHAPE_BOX) {
    return Box{points[0], points[1]}.contains(point);
  }
  if (shape == BESET_SHAPE_CIRCLE) {
    return length_squared(point - points[0]) < square(radius);
  }
  return shape == BESET_SHAPE_POLYGON && polygon_encloses(points, point);
}

}  // namespace beset::internal
