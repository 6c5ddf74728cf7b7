#include "surface/ground.h"

#include <numeric>
#include <utility>

#include "common/parameter.h"

namespace beset::internal::bake {

namespace {

std::vector<Triangle> facing_up(std::vector<Triangle> triangles) {
  for (Triangle& triangle : triangles) {
    if (triangle.normal().y < 0) {
      std::swap(triangle.b, triangle.c);
    }
  }
  return triangles;
}

std::array<std::pair<Vec, Vec>, 3> sides_of(const Triangle& t) {
  return {{{t.a, t.b}, {t.b, t.c}, {t.c, t.a}}};
}

// Shares of an edge's length.
struct Stretch {
  // Keeps the part where a linear function, given at the edge's ends, is within `limit` of 0.
  void keep_within(float start, float end, float limit) {
    if (start == end) {
      high = std::abs(start) <= limit ? high : low;
      return;
    }
    const float one = (limit - start) / (end - start);
    const float other = (-limit - start) / (end - start);
    low = std::max(low, std::min(one, other));
    high = std::min(high, std::max(one, other));
  }

  float low, high;
};

// The part of an edge that another runs back along.
Stretch shared_stretch(Vec from, Vec to, Vec other_from, Vec other_to,
                       const BakeSettings& settings) {
  const Vec way = flattened(to - from);
  const float start = dot(other_to - from, way) / length_squared(way);
  const float end = dot(other_from - from, way) / length_squared(way);
  if (end <= start) {
    return {0, 0};
  }
  const Vec across = inward_of(way) * (1 / length(way));
  const Vec slope = (other_from - other_to) * (1 / (end - start));
  const Vec gap_at_start = other_to - from - slope * start;
  const Vec gap_at_end = other_to - to + slope * (1 - start);
  Stretch shared{std::max(start, 0.0F), std::min(end, 1.0F)};
  // Edges that only meet at a corner are close there too, but they part.
  for (const float share : {shared.low, shared.high}) {
    if (std::abs(dot(lerp(gap_at_start, gap_at_end, share), across)) > settings.crack()) {
      return {0, 0};
    }
  }
  shared.keep_within(gap_at_start.y, gap_at_end.y, settings.step + settings.crack() / 10);
  return shared;
}

}  // namespace

Ground::Ground(std::vector<Triangle> all, const BakeSettings& settings)
    : tree(facing_up(std::move(all))), portals(triangles().size()), settings_(settings) {
  for (uint32_t index = 0; index < triangles().size(); ++index) {
    for (const auto& [from, to] : sides_of(triangles()[index])) {
      if (length_squared(flattened(to - from)) > 0) {
        join_edge(index, from, to);
      }
    }
  }
  find_pieces();
}

void Ground::join_edge(uint32_t triangle, Vec from, Vec to) {
  const float run = length(flattened(to - from));
  const float least = std::min(3 * settings_.crack() / run, 0.5F);
  const Vec margin{settings_.crack(), settings_.step + settings_.crack(), settings_.crack()};
  std::vector<Stretch> joined;
  tree.each_in({lowest(from, to) - margin, highest(from, to) + margin}, [&](uint32_t other) {
    for (const auto& [start, end] : sides_of(triangles()[other])) {
      const Stretch shared = shared_stretch(from, to, start, end, settings_);
      if (other != triangle && shared.high - shared.low > least) {
        joined.push_back(shared);
        portals[triangle].push_back(
            {lerp(from, to, shared.low), lerp(from, to, shared.high), other});
      }
    }
  });
  std::ranges::sort(joined, {}, &Stretch::low);
  joined.push_back({1, 1});
  float reached = 0;
  for (const Stretch& stretch : joined) {
    if (stretch.low - reached > least) {
      boundary.push_back({lerp(from, to, reached), lerp(from, to, stretch.low), triangle});
    }
    reached = std::max(reached, stretch.high);
  }
}

// By union-find, since a portal that is barely wide enough may be seen from one side only.
void Ground::find_pieces() {
  std::vector<uint32_t> parents(triangles().size());
  std::iota(parents.begin(), parents.end(), 0U);
  const auto root_of = [&](uint32_t at) { return root_among(parents, at); };
  for (uint32_t index = 0; index < parents.size(); ++index) {
    for (const Edge& portal : portals[index]) {
      const uint32_t root = root_of(index);
      parents[root_of(portal.triangle)] = root;
    }
  }
  std::vector<double> areas(parents.size());
  std::vector<uint32_t> roots;
  for (uint32_t index = 0; index < parents.size(); ++index) {
    areas[root_of(index)] += area_from_above(triangles()[index]);
    if (parents[index] == index) {
      roots.push_back(index);
    }
  }
  std::ranges::sort(roots, {}, [&](uint32_t root) { return std::pair(-areas[root], root); });
  piece_of.resize(parents.size());
  for (const uint32_t root : roots) {
    piece_of[root] = static_cast<uint32_t>(pieces.size());
    pieces.push_back({areas[root]});
  }
  for (uint32_t index = 0; index < parents.size(); ++index) {
    piece_of[index] = piece_of[root_of(index)];
  }
  for (const Edge& edge : boundary) {
    pieces[piece_of[edge.triangle]].perimeter += length(flattened(edge.to - edge.from));
  }
}

uint32_t Ground::storeys() const {
  uint32_t most = 0;
  std::vector<float> heights;
  for (const Triangle& triangle : triangles()) {
    const Vec centre = centre_of(triangle);
    heights.clear();
    tree.each_in({centre - upward(infinity), centre + upward(infinity)}, [&](uint32_t other) {
      if (const std::optional<float> height = height_at(triangles()[other], centre)) {
        heights.push_back(*height);
      }
    });
    std::ranges::sort(heights);
    uint32_t count = 0;
    for (size_t index = 0; index < heights.size(); ++index) {
      count += index == 0 || heights[index] - heights[index - 1] > settings_.step ? 1U : 0U;
    }
    most = std::max(most, count);
  }
  return most;
}

}  // namespace beset::internal::bake
