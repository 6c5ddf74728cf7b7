#include "geometry/mesh.h"

#include <tuple>

#include "common/math/trig.h"
#include "common/parameter.h"
#include "core/hasher.h"

namespace beset::internal {

namespace {

auto order_of(Vec point) { return std::tuple(point.x, point.y, point.z); }

float per_length(Vec edge) { return length(edge) > 1e-15F ? 1 / length(edge) : 0; }

// Which side of an edge a point is on, seen along x: 1 or -1, or 0 for an edge seen end-on. The two
// triangles at an edge always get opposite answers, so a line through it meets exactly one.
int side_of_edge(Vec from, Vec to, Vec point) {
  const bool reversed = std::pair(from.y, from.z) > std::pair(to.y, to.z);
  if (reversed) {
    std::swap(from, to);
  }
  const double across = double{to.y} - from.y;
  const double up = double{to.z} - from.z;
  if (across == 0 && up == 0) {
    return 0;
  }
  const double area = across * (double{point.z} - from.z) - up * (double{point.y} - from.y);
  return (area >= 0) == reversed ? -1 : 1;
}

// How the line from `point` along x passes through the triangle: 1 or -1, or 0 if it misses.
int crossing(const Triangle& triangle, Vec point) {
  const int side = side_of_edge(triangle.a, triangle.b, point);
  const bool meets = side == side_of_edge(triangle.b, triangle.c, point) &&
                     side == side_of_edge(triangle.c, triangle.a, point);
  return meets && dot(triangle.a - point, triangle.normal()) * static_cast<float>(side) > 0 ? side
                                                                                            : 0;
}

}  // namespace

Vec Mesh::corner(size_t index) const {
  const beset_vec3& vertex = vertices[indices[index]];
  return Vec{vertex.x, vertex.y, vertex.z} - centre;
}

// Edges are matched by place, since engines split a vertex wherever its normal changes.
bool Mesh::find_skin(const Allocator& allocator) {
  const auto edge = [&](uint32_t index) {
    return std::pair(order_of(corner(index)),
                     order_of(corner(index - index % 3 + (index + 1) % 3)));
  };
  const auto undirected = [&](uint32_t index) {
    const auto [from, to] = edge(index);
    return std::pair(std::min(from, to), std::max(from, to));
  };
  Buffer<uint32_t> edges(allocator);
  if (!edges.reserve(indices.size())) {
    return false;
  }
  for (uint32_t index = 0; index < indices.count(); ++index) {
    if (const auto [from, to] = edge(index); from != to) {
      edges.push_reserved(index);
    }
  }
  std::ranges::sort(edges, {}, undirected);
  skin_ = Skin::closed_and_evenly_wound;
  int balance = 0;
  for (size_t place = 0; place < edges.size(); ++place) {
    balance += edge(edges[place]) == undirected(edges[place]) ? 1 : -1;
    if (place + 1 == edges.size() || undirected(edges[place + 1]) != undirected(edges[place])) {
      skin_ = balance == 0 ? skin_ : std::min(skin_, balance % 2 == 0 ? Skin::closed : Skin::open);
      balance = 0;
    }
  }
  return true;
}

// The normals lie on Fibonacci's spiral, which spreads them evenly over half a sphere.
void Mesh::find_wrap() {
  for (uint32_t slab = 0; slab < Wrap::slabs; ++slab) {
    const float height = (static_cast<float>(slab) + 0.5F) / Wrap::slabs;
    const Vec normal =
        turned({std::sqrt(1 - square(height))}, slab * std::numbers::phi) + Vec{0, 0, height};
    float low = infinity;
    float high = -infinity;
    for (const Facet& facet : facets) {
      low = std::min({low, dot(facet.a, normal), dot(facet.b, normal), dot(facet.c, normal)});
      high = std::max({high, dot(facet.a, normal), dot(facet.b, normal), dot(facet.c, normal)});
    }
    wrap.normal.set(slab, normal);
    wrap.low[slab] = low;
    wrap.high[slab] = high;
  }
}

bool Mesh::build(const Allocator& allocator) {
  Hasher hasher;
  hasher.add(vertices.data(), vertices.size() * sizeof(beset_vec3));
  hasher.add(indices.data(), indices.size() * sizeof(uint32_t));
  hash = hasher.result() + 2 * uint64_t{vertices.count()} + (hollow ? 1 : 0);
  const size_t count = indices.size() / 3;
  Box extent{corner(0), corner(0)};
  for (size_t index = 0; index < indices.size(); ++index) {
    extent = extent.joined({corner(index), corner(index)});
  }
  centre = extent.middle();
  const auto triangle = [&](size_t number) {
    return Triangle{corner(3 * number), corner(3 * number + 1), corner(3 * number + 2)};
  };
  Buffer<Box> boxes(allocator);
  if (!boxes.reserve(count)) {
    return false;
  }
  for (size_t number = 0; number < count; ++number) {
    const auto [a, b, c] = triangle(number);
    boxes.push_reserved({lowest(a, lowest(b, c)), highest(a, highest(b, c))});
    radius = std::max({radius, length(a), length(b), length(c)});
  }
  if (!tree.build(boxes, widest_lanes) || !wide_tree.build(tree, boxes) || !facets.reserve(count) ||
      !patches.resize((count - 1) / widest_lanes + 1)) {
    return false;
  }
  half = highest(tree.nodes[0].box.high, Vec{} - tree.nodes[0].box.low);
  for (uint32_t place = 0; place < count; ++place) {
    const auto [a, b, c] = triangle(tree.order[place]);
    const Vec middle = (a + b + c) * (1.0F / 3);
    const Vec normal = normalized_or(Triangle{a, b, c}.normal(), {});
    facets.push_reserved(
        {a, per_length(b - a), b, per_length(c - b), c, per_length(a - c), normal, 0});
    Patch& patch = patches[place / widest_lanes];
    const uint32_t lane = place % widest_lanes;
    patch.centre.set(lane, middle);
    patch.normal.set(lane, normal);
    patch.radius[lane] = std::max({length(a - middle), length(b - middle), length(c - middle)});
  }
  find_wrap();
  return hollow || find_skin(allocator);
}

// Counting crossings by their direction is right also where two parts of the mesh overlap.
bool Mesh::encloses(Vec point) const {
  if (skin_ == Skin::open || !tree.nodes[0].box.contains(point)) {
    return false;
  }
  int winding = 0;
  tree.search(
      point,
      [&](const Box& box) {
        return box.contains({std::max(point.x, box.low.x), point.y, point.z});
      },
      [&](uint32_t first, uint32_t count) {
        for (uint32_t lane = 0; lane < count; ++lane) {
          winding += crossing(facets[first + lane].triangle(), point);
        }
      });
  return (skin_ == Skin::closed ? winding % 2 : winding) != 0;
}

}  // namespace beset::internal
