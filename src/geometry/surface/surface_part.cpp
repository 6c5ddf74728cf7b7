#include "geometry/surface/surface_part.h"

#include <numeric>
#include <tuple>

#include "common/axes.h"
#include "core/hasher.h"
#include "core/validation.h"

namespace beset::internal {
namespace {

auto sorting_key(Vec point) { return std::tuple(point.x, point.y, point.z); }

// Nothing if it has next to no area from above. The first corner is the least, so that repeats of a
// triangle come out alike.
std::optional<GroundTriangle> ground_between(std::array<Vec, 3> corners) {
  constexpr float least_width = 1e-5F;  // for its length
  std::ranges::sort(corners, comes_first);
  if (cross(corners[1] - corners[0], corners[2] - corners[0]) < 0) {
    std::swap(corners[1], corners[2]);
  }
  const Vec first = corners[1] - corners[0];
  const Vec second = corners[2] - corners[0];
  const Vec normal = cross_product(first, second);
  if (normal.z <= least_width * std::max(length_squared(first), length_squared(second))) {
    return std::nullopt;
  }
  return GroundTriangle{corners, -normal.x / normal.z, -normal.y / normal.z};
}

uint64_t hash_of_given(const GivenSurface& given) {
  Hasher hasher;
  const auto add = [&](const auto& list) {
    const uint64_t count = list.size();
    hasher.add(&count, sizeof count);
    hasher.add(list.data(), list.size() * sizeof *list.data());
  };
  add(given.vertices);
  add(given.indices);
  add(given.level_vertices);
  add(given.level_indices);
  add(given.links);
  add(std::array{given.radius, given.step, given.headroom});
  return hasher.result();
}

}  // namespace

beset_surface_def GivenSurface::def() const {
  return {.size = sizeof(beset_surface_def),
          .vertices = vertices.data(),
          .stride = sizeof(beset_vec3),
          .vertex_count = vertices.count(),
          .indices = indices.data(),
          .triangle_count = indices.count() / 3,
          .radius = radius,
          .step = step,
          .headroom = headroom,
          .level_vertices = level_vertices.data(),
          .level_vertex_count = level_vertices.count(),
          .level_indices = level_indices.data(),
          .level_triangle_count = level_indices.count() / 3,
          .links = links.data(),
          .link_count = links.count()};
}

bool GivenSurface::copy_from(const GivenSurface& other) {
  radius = other.radius;
  step = other.step;
  headroom = other.headroom;
  return vertices.assign(other.vertices) && indices.assign(other.indices) &&
         level_vertices.assign(other.level_vertices) && level_indices.assign(other.level_indices) &&
         links.assign(other.links);
}

bool SurfacePart::lay_triangles(const beset_world_def& axes, const Allocator& allocator) {
  constexpr uint32_t leaf_size = 4;
  Buffer<GroundTriangle> all(allocator);
  Buffer<Box> boxes(allocator);
  if (!all.reserve(given.indices.size() / 3) || !boxes.reserve(given.indices.size() / 3)) {
    return false;
  }
  const auto corner = [&](size_t index) {
    // Adding zero settles the sign of a zero.
    return swap_axes(axes, as_given(given.vertices[given.indices[index]])) + Vec{};
  };
  for (size_t first = 0; first < given.indices.size(); first += 3) {
    if (const auto made = ground_between({corner(first), corner(first + 1), corner(first + 2)})) {
      all.push_reserved(*made);
    }
  }
  const auto key_of = [](const GroundTriangle& any) {
    return std::tuple(sorting_key(any.corners[0]), sorting_key(any.corners[1]),
                      sorting_key(any.corners[2]));
  };
  std::ranges::sort(all, {}, key_of);
  all.truncate(all.size() - std::ranges::unique(all, {}, key_of).size());
  double twice_area = 0;
  for (const GroundTriangle& triangle : all) {
    boxes.push_reserved(triangle.box());
    twice_area += triangle.depth_of(triangle.corners[2], 0);
  }
  area = static_cast<float>(twice_area / 2);
  if (!tree.build(boxes, leaf_size) || !triangles.reserve(all.size())) {
    return false;
  }
  for (const uint32_t index : std::span(tree.order).first(all.size())) {
    triangles.push_reserved(all[index]);
  }
  return true;
}

// Edges are matched by place, since a navmesh seldom shares its vertices.
bool SurfacePart::join_triangles(const Allocator& allocator) {
  Buffer<uint32_t> order(allocator);  // three a triangle
  if (!order.resize(3 * triangles.size())) {
    return false;
  }
  std::iota(order.begin(), order.end(), 0U);
  const auto start = [&](uint32_t edge) { return triangles[edge / 3].start_of(edge % 3); };
  const auto ends = [&](uint32_t edge) {
    const auto first = sorting_key(start(edge));
    const auto second = sorting_key(triangles[edge / 3].end_of(edge % 3));
    return std::pair(std::min(first, second), std::max(first, second));
  };
  std::ranges::sort(order, {}, [&](uint32_t edge) { return std::pair(ends(edge), edge); });
  for (size_t first = 0, end = 0; first < order.size(); first = end) {
    for (; end < order.size() && ends(order[end]) == ends(order[first]); ++end) {
    }
    const bool is_shared = end == first + 2 && start(order[first]) != start(order[first + 1]);
    for (size_t place = first; place < end; ++place) {
      GroundTriangle& own = triangles[order[place] / 3];
      const uint32_t edge = order[place] % 3;
      own.beyond[edge] = is_shared ? order[2 * first + 1 - place] / 3 : rims.count();
      own.rims |= is_shared ? 0 : 1U << edge;
      if (!is_shared && !rims.push({order[place] / 3, edge})) {
        return false;
      }
    }
  }
  return true;
}

bool SurfacePart::build_cover(const beset_world_def& axes, const Allocator& allocator) {
  cover.hollow = true;
  if (!cover.vertices.assign(has_level() ? given.level_vertices : given.vertices) ||
      !cover.indices.assign(has_level() ? given.level_indices : given.indices)) {
    return false;
  }
  for (beset_vec3& vertex : cover.vertices) {
    const Vec inner = swap_axes(axes, as_given(vertex));
    vertex = {inner.x, inner.y, inner.z};
  }
  return cover.build(allocator);
}

// Over the middle of each triangle. It gives up once it is past the limit.
void SurfacePart::count_storeys() {
  for (const GroundTriangle& own : triangles) {
    const Vec middle = (own.corners[0] + own.corners[1] + own.corners[2]) * (1.0F / 3);
    std::array<float, limits::storeys + 1> heights;
    uint32_t count = 0;
    for_each_in({{middle.x, middle.y, -infinity}, {middle.x, middle.y, infinity}},
                [&](uint32_t index) {
                  const float height = triangles[index].height_at(middle);
                  const auto is_level = [&](float any) {
                    return std::abs(any - height) <= given.step + weld;
                  };
                  if (count < heights.size() && triangles[index].covers(middle) &&
                      std::ranges::none_of(std::span(heights).first(count), is_level)) {
                    heights[count++] = height;
                  }
                });
    storeys = std::max({storeys, count, 1U});
    if (storeys > limits::storeys) {
      return;
    }
  }
}

beset_status SurfacePart::build(const beset_world_def& axes, const Allocator& allocator,
                                beset_error* error) {
  constexpr float weld_in_headrooms = 0.01F;
  constexpr float precision = 1e-6F;  // of a coordinate, with room for several roundings
  BESET_NEED_MEMORY(lay_triangles(axes, allocator));
  BESET_FAIL_IF(triangles.empty(), BESET_INVALID_ARGUMENT,
                "the surface has no ground: seen from above, its triangles have no area. Up is "
                "%s in this world, by its plane",
                axes.plane == BESET_PLANE_XZ ? "y" : "z");
  BESET_FAIL_IF(area > limits::surface_area * square(given.headroom), BESET_LIMIT_REACHED,
                "a surface has a limit on its area of %s squared headrooms, and this has %s: is "
                "its headroom of %s in the same units as its points?",
                Digits(limits::surface_area).c_str(), Digits(area / square(given.headroom)).c_str(),
                Digits(given.headroom).c_str());
  weld = std::max(weld_in_headrooms * given.headroom,
                  precision * length(highest(extent().high, Vec{} - extent().low)));
  count_storeys();
  BESET_TRY(validate_length(storeys, limits::storeys, "a surface", "storeys", error));
  BESET_NEED_MEMORY(join_triangles(allocator) && build_cover(axes, allocator));
  hash = hash_of_given(given);
  return BESET_OK;
}

}  // namespace beset::internal
