// Lawson's incremental Delaunay triangulation.
#include "surface/tile_mesh.h"

#include <map>
#include <numeric>

namespace beset::internal::bake {

namespace {

// Whether the diagonal c-d is better than a-b, between the triangles a b c and b a d.
bool is_better_flipped(Vec a, Vec b, Vec c, Vec d) {
  const auto turn = [](Vec at, Vec p, Vec q) {
    return (double{p.z} - at.z) * (double{q.x} - at.x) -
           (double{p.x} - at.x) * (double{q.z} - at.z);
  };
  const auto lift = [&](Vec p) {
    return (double{p.x} - d.x) * (double{p.x} - d.x) + (double{p.z} - d.z) * (double{p.z} - d.z);
  };
  // Far over the rounding error in a tile, so that a flip is never undone.
  constexpr double least = 1e-4;
  return turn(c, a, d) > 0 && turn(d, b, c) > 0 &&
         lift(a) * turn(d, b, c) + lift(b) * turn(d, c, a) + lift(c) * turn(d, a, b) > least;
}

}  // namespace

void TileMesh::pair_up(uint32_t edge, uint32_t twin) {
  twins[edge] = twin;
  if (twin != none) {
    twins[twin] = edge;
  }
}

void TileMesh::connect() {
  twins.assign(corners.size(), none);
  std::map<std::pair<uint32_t, uint32_t>, uint32_t> unpaired;
  for (uint32_t edge = 0; edge < corners.size(); ++edge) {
    if (const auto twin = unpaired.extract({corners[next(edge)], corners[edge]})) {
      pair_up(edge, twin.mapped());
    } else {
      unpaired[{corners[edge], corners[next(edge)]}] = edge;
    }
  }
}

void TileMesh::make_delaunay() {
  std::vector<uint32_t> all(corners.size());
  std::iota(all.begin(), all.end(), 0U);
  flip_until_delaunay(std::move(all));
  changed.resize(triangle_count());
  std::iota(changed.begin(), changed.end(), 0U);
}

// Makes a triangle of the edge and the newest point. Returns the edge's new number.
uint32_t TileMesh::cut_from(uint32_t edge) {
  const auto made = static_cast<uint32_t>(corners.size());
  corners.insert(corners.end(),
                 {corners[edge], corners[next(edge)], static_cast<uint32_t>(points.size() - 1)});
  twins.resize(corners.size(), none);
  sheets.push_back(sheets[edge / 3]);
  pair_up(made, twins[edge]);
  changed.insert(changed.end(), {edge / 3, made / 3});
  return made;
}

void TileMesh::split_triangle(uint32_t index, Vec point) {
  points.push_back(point);
  const uint32_t first = 3 * index;
  const uint32_t second = cut_from(first + 1);
  const uint32_t third = cut_from(first + 2);
  corners[first + 2] = corners.back();
  pair_up(first + 1, second + 2);
  pair_up(second + 1, third + 2);
  pair_up(third + 1, first + 2);
  flip_until_delaunay({first, second, third});
}

void TileMesh::split_edge(uint32_t edge, Vec point) {
  points.push_back(point);
  std::vector<uint32_t> outer;
  // The half-edge keeps its first half. Returns the second.
  const auto halve = [&](uint32_t whole) {
    const uint32_t made = cut_from(next(whole));
    corners[next(whole)] = corners.back();
    pair_up(next(whole), made + 1);
    outer.insert(outer.end(), {made, next(next(whole))});
    return made + 2;
  };
  const uint32_t twin = twins[edge];
  const uint32_t rest = halve(edge);
  if (twin != none) {
    pair_up(edge, halve(twin));
    pair_up(twin, rest);
  }
  flip_until_delaunay(std::move(outer));
}

std::vector<uint32_t> TileMesh::fan_from(uint32_t edge) const {
  std::vector<uint32_t> fan;
  for (; edge != none; edge = twins[next(next(edge))]) {
    fan.push_back(edge);
  }
  return fan;
}

void TileMesh::collapse(std::span<const uint32_t> fan, bool forwards) {
  const uint32_t lost = forwards ? fan.front() : next(next(fan.back()));
  const uint32_t kept = corners[forwards ? next(lost) : lost];
  for (const uint32_t edge : fan) {
    corners[edge] = kept;
  }
  const auto [one, other] = std::minmax({twins[next(lost)], twins[next(next(lost))]});
  if (one != none) {
    pair_up(one, other);
  }
  for (const uint32_t edge : {lost, next(lost), next(next(lost))}) {
    corners[edge] = kept;
    twins[edge] = none;
  }
}

void TileMesh::flip_until_delaunay(std::vector<uint32_t> edges) {
  while (!edges.empty()) {
    const uint32_t edge = edges.back();
    const uint32_t twin = twins[edge];
    edges.pop_back();
    if (is_constrained(edge) ||
        !is_better_flipped(start(edge), end(edge), end(next(edge)), end(next(twin)))) {
      continue;
    }
    const uint32_t before = next(next(edge));
    const uint32_t before_twin = next(next(twin));
    corners[edge] = corners[before_twin];
    corners[twin] = corners[before];
    const uint32_t beyond = twins[before];
    pair_up(edge, twins[before_twin]);
    pair_up(twin, beyond);
    pair_up(before, before_twin);
    edges.insert(edges.end(), {edge, next(edge), twin, next(twin)});
    changed.insert(changed.end(), {edge / 3, twin / 3});
  }
}

}  // namespace beset::internal::bake
