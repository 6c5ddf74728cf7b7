#include "support/blockout.h"

namespace beset::test {

using internal::Triangle;

namespace {

// The share of the way at which it passes through the triangle.
std::optional<float> crossing_of(const Triangle& triangle, Vec from, Vec to) {
  const auto& [a, b, c] = triangle;
  const auto side = [&](Vec p, Vec q) { return dot(cross_product(p - from, q - from), to - from); };
  const auto [least, most] = std::minmax({side(a, b), side(b, c), side(c, a)});
  const float share = dot(a - from, triangle.normal()) / dot(to - from, triangle.normal());
  return (least >= 0 || most <= 0) && least != most && share >= 0 && share <= 1
             ? std::optional(share)
             : std::nullopt;
}

}  // namespace

Blockout& Blockout::quad(Vec a, Vec b, Vec c, Vec d) {
  triangles.insert(triangles.end(), {{a, b, c}, {a, c, d}});
  return *this;
}

Blockout& Blockout::floor(Vec low, Vec high) {
  return quad(low, {low.x, low.y, high.z}, high, {high.x, high.y, low.z});
}

Blockout& Blockout::wall(Vec foot, Vec top) {
  return quad(foot, {foot.x, top.y, foot.z}, top, {top.x, foot.y, top.z});
}

Blockout& Blockout::box(Vec low, Vec high) {
  const auto at = [&](uint32_t corner) { return corner_of(Box{low, high}, corner); };
  for (const auto& [a, b, c, d] : std::initializer_list<std::array<uint32_t, 4>>{
           {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}, {0, 4, 6, 2}, {1, 3, 7, 5}}) {
    quad(at(a), at(b), at(c), at(d));
  }
  return *this;
}

Blockout Blockout::changed(const std::function<Vec(Vec)>& change) const {
  Blockout made;
  for (const auto& [a, b, c] : triangles) {
    made.triangles.push_back({change(a), change(b), change(c)});
  }
  return made;
}

Blockout Blockout::inside_out() const {
  Blockout made = *this;
  for (Triangle& triangle : made.triangles) {
    std::swap(triangle.b, triangle.c);
  }
  return made;
}

std::string Blockout::obj() const {
  std::string text;
  for (const auto& [a, b, c] : triangles) {
    for (const Vec corner : {a, b, c}) {
      text += fmt::format("v {} {} {}\n", corner.x, corner.y, corner.z);
    }
    text += "f -3 -2 -1\n";
  }
  return text;
}

Vec turned(Vec point, float degrees) {
  const float angle = degrees * std::numbers::pi_v<float> / 180;
  return {point.x * std::cos(angle) + point.z * std::sin(angle), point.y,
          point.z * std::cos(angle) - point.x * std::sin(angle)};
}

std::vector<Triangle> triangles_of(const Vec3* vertices, const uint32_t* indices, uint32_t count) {
  std::vector<Triangle> triangles;
  for (size_t first = 0; first < 3 * size_t{count}; first += 3) {
    triangles.push_back({inner(vertices[indices[first]]), inner(vertices[indices[first + 1]]),
                         inner(vertices[indices[first + 2]])});
  }
  return triangles;
}

Baked::Baked(Level loaded) : level(std::move(loaded)) {
  status =
      level.status ? Status::of(beset_level_get_surface, level.level.get(), &def) : level.status;
  if (status) {
    require(Status::of(beset_level_get_surface_info, level.level.get(), &info));
    require(Status::of(beset_level_get, level.level.get(), &level.info));
    ground = triangles_of(def.vertices, def.indices, def.triangle_count);
    solid = triangles_of(def.level_vertices, def.level_indices, def.level_triangle_count);
  }
}

std::optional<Baked::Footing> Baked::ground_at(Vec point, float reach) const {
  require(status);
  std::optional<Footing> found;
  for (size_t index = 0; index < ground.size(); ++index) {
    if (const auto share =
            crossing_of(ground[index], point - Vec{0, reach}, point + Vec{0, reach})) {
      const float height = point.y + (2 * *share - 1) * reach;
      if (!found || std::abs(height - point.y) < std::abs(found->height - point.y)) {
        found = {height, info.pieces[index]};
      }
    }
  }
  return found;
}

bool Baked::joins(Vec one, Vec other) const {
  const auto start = ground_at(one);
  const auto end = ground_at(other);
  return start && end && start->piece == end->piece;
}

std::vector<beset_link_def> Baked::links(beset_link_sort sort) const {
  require(status);
  std::vector<beset_link_def> found(def.links, def.links + def.link_count);
  std::erase_if(found, [&](const beset_link_def& link) { return (link.sort & sort) == 0; });
  return found;
}

bool Baked::level_is_between(Vec from, Vec to) const {
  return std::ranges::any_of(
      solid, [&](const Triangle& one) { return crossing_of(one, from, to).has_value(); });
}

float Baked::distance_to_level(Vec point) const {
  float nearest = 1;
  for (const auto& [a, b, c] : solid) {
    if (Box{lowest(a, lowest(b, c)), highest(a, highest(b, c))}.squared_distance_to(point) <
        nearest * nearest) {
      nearest = std::min(nearest, length(nearest_on_triangle(point, {a, b, c}) - point));
    }
  }
  return nearest;
}

std::vector<Vec> Baked::random_points(internal::Random& random, int count) const {
  require(status);
  std::vector<Vec> points;
  for (const Triangle& triangle : ground) {
    const double due = std::abs(triangle.normal().y) / 2 / info.area * count;
    for (auto left = static_cast<int>(due + random.between(0, 1)); left > 0; --left) {
      points.push_back(lerp(triangle.a, lerp(triangle.b, triangle.c, random.between(0, 1)),
                            std::sqrt(random.between(0, 1))));
    }
  }
  return points;
}

}  // namespace beset::test
