// The detail mesh, by Garland and Heckbert's greedy insertion ("Fast Polygonal Approximation of
// Terrains and Height Fields", 1995). Recast's own has no bound on its error, and takes the tops of
// voxels for the ground.
#include <queue>

#include "common/parameter.h"
#include "surface/tile.h"

namespace beset::internal::bake {

namespace {

// Visits the cells of the field whose centres a triangle covers.
template <class Visit>
void each_cell_in(const Triangle& triangle, Visit visit) {
  const auto cells_between = [](float low, float high) {
    return std::pair(std::max(-cell_of(0.5F - low), -BakeTile::border),
                     std::min(cell_of(high - 0.5F), BakeTile::side + BakeTile::border - 1));
  };
  const Box box = box_around(triangle);
  const Vec normal = triangle.normal();
  const auto& [a, b, c] = triangle;
  const auto [first_row, last_row] = cells_between(box.low.z, box.high.z);
  for (int z = first_row; z <= last_row && normal.y != 0; ++z) {
    const float line = static_cast<float>(z) + 0.5F;
    float low = infinity;
    float high = -infinity;
    for (const auto& [from, to] : {std::pair(a, b), std::pair(b, c), std::pair(c, a)}) {
      if (from.z != to.z && (from.z - line) * (to.z - line) <= 0) {
        const float x = from.x + (to.x - from.x) * (line - from.z) / (to.z - from.z);
        low = std::min(low, x);
        high = std::max(high, x);
      }
    }
    const auto [first, last] = cells_between(low, high);
    for (int x = first; x <= last; ++x) {
      const float middle = static_cast<float>(x) + 0.5F;
      const float height = a.y - (normal.x * (middle - a.x) + normal.z * (line - a.z)) / normal.y;
      visit(x, z, Vec{middle, height, line});
    }
  }
}

uint32_t end_of(const rcCompactCell& cell) { return uint32_t{cell.index} + cell.count; }

class HeightFitter {
 public:
  HeightFitter(const BakeTile& tile, const rcCompactHeightfield& field, TileMesh& mesh)
      : tile_(tile),
        field_(field),
        mesh_(mesh),
        tolerance_(std::max(tile.settings.step / 4, tile.settings.headroom / 50)) {}

  // The height of the level's own triangles at the centre of each span.
  void measure(std::span<const Triangle> floors) {
    heights_.assign(static_cast<size_t>(field_.spanCount), -infinity);
    for (const Triangle& floor : floors) {
      each_cell_in(floor, [&](int x, int z, Vec point) {
        const rcCompactCell& cell = cell_at(x, z);
        for (uint32_t span = cell.index; span < end_of(cell); ++span) {
          const float depth = top_of(span) - point.y;
          if (depth >= -field_.ch && depth <= tile_.rise() + 2 * field_.ch) {
            heights_[span] = std::max(heights_[span], point.y);
          }
        }
      });
    }
    for (uint32_t span = 0; span < heights_.size(); ++span) {
      heights_[span] = heights_[span] == -infinity ? top_of(span) - field_.ch / 2 : heights_[span];
    }
  }

  // Beside a riser, any height between its treads will do, so a flight of stairs becomes a ramp.
  void allow_for_risers() {
    ranges_.assign(heights_.size(), {infinity, -infinity});
    const float riser = tile_.rise() + field_.ch;
    each_neighbour([&](uint32_t span, uint32_t other) {
      if (std::abs(heights_[span] - heights_[other]) > riser) {
        ranges_[span].include({heights_[other], heights_[other]});
        ranges_[span].include({heights_[span], heights_[span]});
      }
    });
    const std::vector<Range> beside = ranges_;
    each_neighbour([&](uint32_t span, uint32_t other) { ranges_[span].include(beside[other]); });
    for (size_t span = 0; span < heights_.size(); ++span) {
      ranges_[span].include({heights_[span], heights_[span]});
    }
  }

  void refine() {
    for (Vec& point : mesh_.points) {
      point = on_ground(point);
    }
    std::priority_queue<Fault> faults;
    std::vector<uint32_t> versions;
    // One a span would fit exactly, so this only stops a mesh that Recast has tangled.
    for (size_t spare = heights_.size(); spare > 0; --spare) {
      std::ranges::sort(mesh_.changed);
      mesh_.changed.erase(std::ranges::unique(mesh_.changed).begin(), mesh_.changed.end());
      versions.resize(mesh_.triangle_count());
      for (const uint32_t triangle : std::exchange(mesh_.changed, {})) {
        Fault fault = worst_in(triangle);
        fault.version = ++versions[triangle];
        if (fault.error > tolerance_) {
          faults.push(fault);
        }
      }
      while (!faults.empty() && faults.top().version != versions[faults.top().triangle]) {
        faults.pop();
      }
      if (faults.empty()) {
        return;
      }
      if (const Fault& fault = faults.top(); fault.edge != TileMesh::none) {
        mesh_.split_edge(fault.edge, on_ground(fault.point));
      } else {
        mesh_.split_triangle(fault.triangle, fault.point);
      }
    }
  }

 private:
  struct Range {
    void include(Range other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }

    float low, high;
  };

  struct Fault {
    // Edges come first, since no point within a triangle can mend one.
    bool operator<(const Fault& other) const {
      return std::pair(edge != TileMesh::none, error) <
             std::pair(other.edge != TileMesh::none, other.error);
    }

    uint32_t triangle;
    uint32_t edge = TileMesh::none;
    float error = 0;
    Vec point{};
    uint32_t version = 0;
  };

  [[nodiscard]] const rcCompactCell& cell_at(int x, int z) const {
    return field_.cells[x + BakeTile::border + (z + BakeTile::border) * field_.width];
  }
  [[nodiscard]] float top_of(uint32_t span) const {
    return field_.bmin[1] + static_cast<float>(field_.spans[span].y) * field_.ch;
  }

  template <class Visit>
  void each_neighbour(Visit visit) const {
    const std::array offsets{-1, field_.width, 1, -field_.width};
    for (int index = 0; index < field_.width * field_.height; ++index) {
      const rcCompactCell& cell = field_.cells[index];
      for (uint32_t span = cell.index; span < end_of(cell); ++span) {
        for (size_t way = 0; way < offsets.size(); ++way) {
          const int layer = rcGetCon(field_.spans[span], static_cast<int>(way));
          if (layer != RC_NOT_CONNECTED) {
            visit(span, field_.cells[index + offsets[way]].index + static_cast<uint32_t>(layer));
          }
        }
      }
    }
  }

  [[nodiscard]] std::optional<uint32_t> span_at(int x, int z, uint16_t sheet) const {
    // On a far seam, it takes the span of the next tile, as that tile does.
    const int own_x = std::min(x, BakeTile::side - 1);
    const int own_z = std::min(z, BakeTile::side - 1);
    const rcCompactCell& cell = cell_at(own_x, own_z);
    for (uint32_t span = cell.index; span < end_of(cell); ++span) {
      if (field_.spans[span].reg == sheet) {
        const int layer = rcGetCon(field_.spans[span], x > own_x ? 2 : 1);
        const bool crosses = (x > own_x) != (z > own_z) && layer != RC_NOT_CONNECTED;
        return crosses ? cell_at(x, z).index + static_cast<uint32_t>(layer) : span;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] Vec on_ground(Vec point) const {
    const float slack = 2 * (tile_.rise() + field_.ch);
    const auto hit =
        tile_.level.ground_at(tile_.to_level(point), slack + tile_.settings.step, slack / 2);
    return {point.x, hit ? hit->point.y : point.y, point.z};
  }

  // `point` is on the mesh.
  void weigh(Fault& worst, uint32_t edge, int x, int z, Vec point, float weight = 1) const {
    if (const auto span = span_at(x, z, mesh_.sheets[worst.triangle])) {
      const float error =
          weight * std::max(ranges_[*span].low - point.y, point.y - ranges_[*span].high);
      if (error > worst.error) {
        worst = {worst.triangle, edge, error, {point.x, heights_[*span], point.z}};
      }
    }
  }

  // From the same end, and so at the same places, on both sides of a seam.
  void weigh_edge(Fault& worst, uint32_t edge) const {
    Vec from = mesh_.start(edge);
    Vec to = mesh_.end(edge);
    const Vec nudge =
        BakeTile::is_seam(from, to) ? Vec{} : normalized_or(inward_of(to - from), {}) * 0.25F;
    // Where two tiles do divide a seam differently, feet jump by the sum of their errors.
    const float weight = BakeTile::is_seam(from, to) ? 2 : 1;
    if (comes_first(flattened(to), flattened(from))) {
      std::swap(from, to);
    }
    const int count = static_cast<int>(length(flattened(to - from)) + 0.01F);
    for (int index = 1; index < count; ++index) {
      const Vec point =
          from + (to - from) * (static_cast<float>(index) / static_cast<float>(count));
      const Vec within = point + nudge + Vec{0.01F, 0, 0.01F};
      weigh(worst, edge, cell_of(within.x), cell_of(within.z), point, weight);
    }
  }

  [[nodiscard]] Fault worst_in(uint32_t triangle) const {
    Fault worst{triangle};
    for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
      if (mesh_.is_constrained(edge)) {
        weigh_edge(worst, edge);
      }
    }
    if (worst.error > tolerance_) {
      return worst;
    }
    each_cell_in(mesh_.triangle(triangle), [&](int x, int z, Vec point) {
      Fault worse = worst;
      weigh(worse, TileMesh::none, x, z, point);
      if (worse.error > std::max(worst.error, tolerance_) && has_room(triangle, point)) {
        worst = worse;
      }
    });
    return worst;
  }

  // A point too near a fixed edge or a corner would make a sliver.
  [[nodiscard]] bool has_room(uint32_t triangle, Vec point) const {
    constexpr float least = 0.3F;
    for (uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
      const Vec from = flattened(mesh_.start(edge));
      const Vec to = mesh_.is_constrained(edge) ? flattened(mesh_.end(edge)) : from;
      if (length(flattened(point) - nearest_on_segment(flattened(point), from, to)) < least) {
        return false;
      }
    }
    return true;
  }

  const BakeTile& tile_;
  const rcCompactHeightfield& field_;
  TileMesh& mesh_;
  float tolerance_;
  std::vector<float> heights_;  // by span
  std::vector<Range> ranges_;   // likewise: the heights that count as right
};

}  // namespace

void follow_heights(const BakeTile& tile, const rcCompactHeightfield& field,
                    std::span<const Triangle> floors, TileMesh& mesh) {
  HeightFitter fitter(tile, field, mesh);
  fitter.measure(floors);
  fitter.allow_for_risers();
  fitter.refine();
}

}  // namespace beset::internal::bake
