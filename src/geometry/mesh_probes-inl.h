// One point or one ray against a mesh, with a box of its wide tree in each lane. Nodes and
// triangles are visited in the same order at any vector width.
#if defined(BESET_GEOMETRY_MESH_PROBES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_GEOMETRY_MESH_PROBES_INL_H
#undef BESET_GEOMETRY_MESH_PROBES_INL_H
#else
#define BESET_GEOMETRY_MESH_PROBES_INL_H
#endif

#include "geometry/mesh_casts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

using ChildBounds = std::array<float, WideTree::width>;

// `bound(node, first)` gives the least that each of those children could come to. `visit(first,
// children, bounds)` is given a bit for each item of a node that could beat `best`, and may lower
// it.
template <class Bound, class Visit>
HWY_INLINE void search(const WideTree& tree, const float& best, Bound bound, Visit visit) {
  struct Waiting {
    float bound;
    uint32_t node;
  };
  std::array<Waiting, WideTree::most_waiting> waiting;
  uint32_t count = 0;
  for (uint32_t index = 0;;) {
    const WideTree::Node& node = tree.nodes[index];
    ChildBounds bounds;
    uint32_t children = 0;
    for (uint32_t first = 0; first < WideTree::width; first += lane_count) {
      const Lanes these = bound(node, first);
      store(these, &bounds[first]);
      children |= lane_bits(these < best) << first;
    }
    if (node.is_last != 0 && children != 0) {
      visit(node.first, children, bounds);
    }
    // The most promising ends up on top.
    const uint32_t before = count;
    for (const uint32_t child : LanesIn(node.is_last != 0 ? 0 : children)) {
      const Waiting next{bounds[child], node.first + child};
      const bool goes_under = count > before && waiting[count - 1].bound <= next.bound;
      const uint32_t place = count - (goes_under ? 1 : 0);
      waiting[count] = waiting[count > 0 ? count - 1 : 0];
      waiting[place] = next;
      ++count;
    }
    do {
      if (count == 0) {
        return;
      }
    } while (waiting[--count].bound >= best);
    index = waiting[count].node;
  }
}

// The point is in the mesh's own axes and units.
inline Gap nearest_on_mesh(const Mesh& mesh, Vec point, float range) {
  Gap best{{}, range};
  float squared = square(range);
  const auto bound = [&](const WideTree::Node& node, uint32_t first) HWY_ATTR {
    Lanes sum = 0.0F;
    for (uint32_t axis = 0; axis < 3; ++axis) {
      const Lanes out = larger(larger(load(&node.low[axis][first]) - point[axis],
                                      point[axis] - load(&node.high[axis][first])),
                               0.0F);
      sum = sum + out * out;
    }
    return sum;
  };
  const auto visit = [&](uint32_t first, uint32_t children, const ChildBounds& bounds) HWY_ATTR {
    const auto test = [&](uint32_t child) HWY_ATTR {
      const Facet& facet = mesh.facets[first + child];
      if (bounds[child] >= squared || square(dot(point - facet.a, facet.normal)) >= squared) {
        return;
      }
      const Vec away = point - nearest_on_triangle(point, facet.triangle(), facet.normal);
      if (length_squared(away) < squared) {
        squared = length_squared(away);
        best.normal = squared > 0 ? away : normalized_or(facet.normal, {1, 0, 0});
      }
    };
    // The likeliest first, which rules out most of the others.
    auto likeliest = static_cast<uint32_t>(std::countr_zero(children));
    for (const uint32_t child : LanesIn(children)) {
      likeliest = bounds[child] < bounds[likeliest] ? child : likeliest;
    }
    test(likeliest);
    for (const uint32_t child : LanesIn(children & ~(1U << likeliest))) {
      test(child);
    }
  };
  squared = std::min(squared, 1e35F);  // or it would go down into a child that is not there
  search(mesh.wide_tree, squared, bound, visit);
  return best.normal == Vec{} ? best
                              : Gap{normalized_or(best.normal, {1, 0, 0}), std::sqrt(squared)};
}

// So is the ray.
inline float run_to_mesh(const Mesh& mesh, const Ray& ray) {
  const float thickness = padded_radius(mesh, ray.origin, ray.radius);
  std::array<float, 3> per_length{};
  std::array<float, 3> near_from{};
  std::array<float, 3> far_from{};
  for (uint32_t axis = 0; axis < 3; ++axis) {
    per_length[axis] = 1 / (std::abs(ray.direction[axis]) < 1e-18F ? 1e-18F : ray.direction[axis]);
    near_from[axis] = ray.origin[axis] + std::copysign(thickness, per_length[axis]);
    far_from[axis] = ray.origin[axis] - std::copysign(thickness, per_length[axis]);
  }
  const auto bound = [&](const WideTree::Node& node, uint32_t first) HWY_ATTR {
    Lanes enters = 0.0F;
    Lanes leaves = no_hit;
    for (uint32_t axis = 0; axis < 3; ++axis) {
      const bool rises = per_length[axis] > 0;
      const Lanes near = load(&(rises ? node.low : node.high)[axis][first]);
      const Lanes far = load(&(rises ? node.high : node.low)[axis][first]);
      enters = larger(enters, (near - near_from[axis]) * per_length[axis]);
      leaves = smaller(leaves, (far - far_from[axis]) * per_length[axis]);
    }
    return select(enters <= leaves, enters, infinity);
  };
  float run = ray.length;
  // Most rays come to no triangle, and never need this.
  float radius = ray.radius > 0 ? -1 : 0;
  const auto visit = [&](uint32_t first, uint32_t children, const ChildBounds&) HWY_ATTR {
    if (radius < 0) {
      radius =
          thickness_at(nearest_on_mesh(mesh, ray.origin, ray.radius * 1.03F).distance, ray.radius);
    }
    std::array<uint32_t, WideTree::width> facets;
    facets.fill(first);
    uint32_t count = 0;
    for (const uint32_t child : LanesIn(children)) {
      facets[count++] = first + child;
    }
    for (uint32_t place = 0; place < count; place += lane_count) {
      const Lanes distance = distance_to_facets(mesh, &facets[place], Vectors<3>(ray.origin),
                                                Vectors<3>(ray.direction), radius);
      run = std::min(run, least(select(first_lanes(count - place), distance, no_hit)));
    }
  };
  search(mesh.wide_tree, run, bound, visit);
  return run;
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
