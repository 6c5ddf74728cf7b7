#include "geometry/wall.h"

#include <array>

namespace beset::internal {
namespace {

bool solid_tile(const Wall& wall, int32_t column, int32_t row) {
  const auto x = static_cast<uint32_t>(column);
  const auto y = static_cast<uint32_t>(row);
  return x < wall.columns && y < wall.rows && wall.tiles[size_t{y} * wall.columns + x] != 0;
}

// The borders between solid and open tiles that run along one axis. Each straight stretch is one
// face, so that a body sliding along it meets no seams.
bool append_tile_borders(const Wall& wall, bool along_x, Buffer<Face>& faces) {
  const auto lines = static_cast<int32_t>(along_x ? wall.rows : wall.columns);
  const auto steps = static_cast<int32_t>(along_x ? wall.columns : wall.rows);
  const auto solid = [&](int32_t line, int32_t step) {
    return along_x ? solid_tile(wall, step, line) : solid_tile(wall, line, step);
  };
  const auto corner = [&](int32_t line, int32_t step) {
    const Vec tiles{static_cast<float>(along_x ? step : line),
                    static_cast<float>(along_x ? line : step)};
    return wall.points[0] + tiles * wall.tile_size;
  };
  for (int32_t line = 0; line <= lines; ++line) {
    int32_t start = 0;
    for (int32_t step = 0; step <= steps; ++step) {
      if (solid(line - 1, step) != solid(line, step)) {
        continue;
      }
      if (step > start && !faces.push({corner(line, start), corner(line, step)})) {
        return false;
      }
      start = step + 1;
    }
  }
  return true;
}

bool append_chain(std::span<const Vec> points, bool closed, Buffer<Face>& faces) {
  for (size_t i = 0; i + (closed ? 0 : 1) < points.size(); ++i) {
    if (!faces.push({points[i], points[(i + 1) % points.size()]})) {
      return false;
    }
  }
  return true;
}

bool append_outline(const Wall& wall, Buffer<Face>& faces) {
  const Vec first = wall.points[0];
  const Vec last = wall.points[wall.points.size() - 1];
  if (wall.shape == BESET_SHAPE_CIRCLE) {
    return faces.push({first, last, wall.radius});
  }
  if (wall.shape == BESET_SHAPE_TILES) {
    return append_tile_borders(wall, true, faces) && append_tile_borders(wall, false, faces);
  }
  if (wall.shape == BESET_SHAPE_BOX) {
    const std::array corners{first, Vec{last.x, first.y}, last, Vec{first.x, last.y}};
    return append_chain(corners, true, faces);
  }
  return append_chain(wall.points, wall.shape == BESET_SHAPE_POLYGON, faces);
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

bool Wall::append_faces(Buffer<Face>& faces) const {
  const size_t before = faces.size();
  const bool fits = append_outline(*this, faces);
  for (Face& face : std::span(faces).subspan(before)) {
    face.layers = layers;
    face.is_of_tiles = shape == BESET_SHAPE_TILES;
  }
  return fits;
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
