// Finds drops, jumps and climbs by probing out from the ground's boundary at short intervals, and
// merges the probes that agree into ledges.
#include <map>
#include <queue>
#include <set>
#include <tuple>

#include "surface/bake.h"

namespace beset::internal::bake {

namespace {

// One way across, from a point on the boundary.
struct Crossing {
  TriangleTree::Hit from, to;
};

struct BoundaryPoint {
  TriangleTree::Hit place;
  Vec outward;
};

// The boundary's edges in order, a list for each loop.
std::vector<std::vector<Ground::Edge>> boundary_loops(const Ground& ground) {
  const auto key_of = [](Vec point) { return std::tuple(point.x, point.y, point.z); };
  std::multimap<std::tuple<float, float, float>, Ground::Edge> unused;
  for (const Ground::Edge& edge : ground.boundary) {
    unused.emplace(key_of(edge.from), edge);
  }
  std::vector<std::vector<Ground::Edge>> loops;
  while (!unused.empty()) {
    std::vector<Ground::Edge>& loop = loops.emplace_back();
    for (auto at = unused.begin(); at != unused.end(); at = unused.find(key_of(loop.back().to))) {
      loop.push_back(unused.extract(at).mapped());
    }
  }
  return loops;
}

class LinkFinder {
 public:
  LinkFinder(const Ground& ground, const TriangleTree& level, const BakeSettings& settings)
      : ground_(ground), level_(level), settings_(settings), pace_(settings.headroom / 6) {}

  std::vector<FoundLink> run() {
    for (const std::vector<Ground::Edge>& loop : boundary_loops(ground_)) {
      std::vector<Crossing> drops, jumps, climbs;
      const auto add = [](std::vector<Crossing>& list, const std::optional<Crossing>& found) {
        if (found) {
          list.push_back(*found);
        }
      };
      for (const BoundaryPoint& point : points_along(loop)) {
        if (!is_clear(point.place.point, point.place.point + point.outward * pace_)) {
          continue;
        }
        const auto down = way_down(point);
        const float depth = down ? down->from.point.y - down->to.point.y : 0;
        add(drops, depth <= settings_.drop ? down : std::nullopt);
        add(climbs, down && depth <= settings_.climb ? way_up(point, *down) : std::nullopt);
        add(jumps, way_over(point, down.has_value()));
      }
      merge(BESET_LINK_DROP, drops);
      merge(BESET_LINK_JUMP, jumps);
      merge(BESET_LINK_CLIMB, climbs);
    }
    return std::move(links_);
  }

 private:
  using Hit = TriangleTree::Hit;

  [[nodiscard]] std::vector<BoundaryPoint> points_along(std::span<const Ground::Edge> loop) const {
    std::vector<BoundaryPoint> points;
    for (const auto& [from, to, triangle] : loop) {
      const float count = std::round(length(flattened(to - from)) / pace_);
      for (int index = 0; index < static_cast<int>(count); ++index) {
        points.push_back({{triangle, lerp(from, to, (static_cast<float>(index) + 0.5F) / count)},
                          normalized_or(inward_of(from - to), {})});
      }
    }
    return points;
  }

  // Over the ground's own error, and under any railing.
  [[nodiscard]] float shin() const { return settings_.headroom / 6; }

  // Neighbouring probes overlap, so that no post slips between them.
  [[nodiscard]] bool is_clear(Vec from, Vec to, float extra_height = 0) const {
    const float half_width = 0.75F * pace_;
    const float top = 0.9F * settings_.headroom + extra_height;
    return level_.corners_in({from, to, -half_width, half_width, shin(), top}).empty();
  }

  // Out over the edge, and then straight down. A wall that leans or has a foot needs more room.
  [[nodiscard]] std::optional<Crossing> way_down(const BoundaryPoint& point) const {
    const Vec lip = point.place.point;
    const float deepest = std::max(settings_.drop, settings_.climb);
    for (const float paces : {2.0F, 3.0F, 4.0F}) {
      const Vec over = lip + point.outward * (paces * pace_);
      const auto landing = ground_.tree.ground_at(over, deepest, settings_.step);
      if (!landing) {
        continue;
      }
      const Vec half = point.outward * (0.75F * pace_);
      const float depth = lip.y - landing->point.y;
      if (depth <= settings_.step || !is_clear(lip, over + half)) {
        break;
      }
      if (is_clear(landing->point - half, landing->point + half, depth)) {
        return Crossing{point.place, *landing};
      }
    }
    return std::nullopt;
  }

  // From as near the foot of the ledge as there is ground, to a pace beyond its lip.
  [[nodiscard]] std::optional<Crossing> way_up(const BoundaryPoint& point,
                                               const Crossing& down) const {
    const auto top = ground_near(point.place.point - point.outward * pace_);
    Hit foot = down.to;
    float stride = length(flattened(down.to.point - down.from.point));
    const float depth = down.from.point.y - down.to.point.y;
    for (int round = 0; round < 5; ++round) {
      stride /= 2;
      const auto nearer = ground_near(foot.point - point.outward * stride);
      foot = nearer && is_clear(nearer->point, down.to.point, depth) ? *nearer : foot;
    }
    return top ? std::optional(Crossing{foot, *top}) : std::nullopt;
  }

  [[nodiscard]] std::optional<Hit> ground_near(Vec point) const {
    return ground_.tree.ground_at(point, settings_.step / 2 + shin(), settings_.step / 2 + shin());
  }

  // A body may fly level and then fall, or cut that corner.
  [[nodiscard]] bool can_leap(Vec lip, Vec far_side, Vec landing) const {
    const float fall = std::max(lip.y - landing.y, 0.0F);
    const Vec knee = upward(std::min(fall, settings_.step));
    return is_clear(lip, landing + upward(fall)) && is_clear(far_side, landing, fall) &&
           is_clear(lip + knee, landing + knee, -knee.y);
  }

  // To ground at about the same height, or where there is no drop, to lower ground too.
  [[nodiscard]] std::optional<Crossing> way_over(const BoundaryPoint& point, bool drops) const {
    const Vec lip = point.place.point;
    const float below = drops ? settings_.step : settings_.headroom;
    // The ground stops a little short of the ledge on each side.
    const float widest = settings_.jump > 0 ? settings_.jump + pace_ : 0;
    for (int count = 1; static_cast<float>(count) * pace_ / 2 <= widest; ++count) {
      const Vec over = lip + point.outward * (static_cast<float>(count) * pace_ / 2);
      const auto far_side = ground_.tree.ground_at(over, below, settings_.step);
      if (!far_side) {
        continue;
      }
      const auto landing = ground_near(far_side->point + point.outward * pace_);
      if (landing && can_leap(lip, far_side->point, landing->point)) {
        return Crossing{point.place, *landing};
      }
      break;
    }
    return std::nullopt;
  }

  // Whether each crossing is where the ledge between the first and the last would put it.
  [[nodiscard]] bool is_straight(std::span<const Crossing> run) const {
    const auto is_near = [&](Vec point, Vec from, Vec to, float across) {
      const Vec miss = point - nearest_on_segment(point, from, to);
      return length(flattened(miss)) <= across && std::abs(miss.y) <= shin();
    };
    return std::ranges::all_of(run, [&](const Crossing& one) {
      return is_near(one.from.point, run.front().from.point, run.back().from.point, pace_ / 3) &&
             is_near(one.to.point, run.front().to.point, run.back().to.point, pace_ / 2);
    });
  }

  // Whether the way halfway between two crossings is open too. Round a corner, it may not be.
  [[nodiscard]] bool are_side_by_side(const Crossing& one, const Crossing& other) const {
    const Vec from = lerp(one.from.point, other.from.point, 0.5F) + upward(settings_.headroom / 2);
    const Vec to = lerp(one.to.point, other.to.point, 0.5F) + upward(settings_.headroom / 2);
    const Vec turn = from.y > to.y ? Vec{to.x, from.y, to.z} : Vec{from.x, to.y, from.z};
    const Vec spread = other.to.point - one.to.point;
    return length(other.from.point - one.from.point) <= 2 * pace_ &&
           length(flattened(spread)) <= 2 * pace_ &&
           std::abs(spread.y) <= settings_.step + shin() &&
           ground_near(to - upward(settings_.headroom / 2)) && !level_.first_hit(from, turn) &&
           !level_.first_hit(turn, to);
  }

  void merge(beset_link_sort sort, std::span<const Crossing> crossings) {
    // In paces. One is no way for a horde, and the other bounds the work.
    constexpr size_t fewest = 2;
    constexpr size_t most = 256;
    while (!crossings.empty()) {
      size_t count = 1;
      while (count < std::min(crossings.size(), most) &&
             are_side_by_side(crossings[count - 1], crossings[count]) &&
             is_straight(crossings.first(count + 1))) {
        ++count;
      }
      const Crossing& first = crossings[0];
      const Crossing& last = crossings[count - 1];
      if (count >= fewest &&
          (saves_walking(crossings[count / 2]) || saves_walking(first) || saves_walking(last))) {
        links_.push_back({sort, first.from.point, last.from.point, first.to.point, last.to.point});
      }
      crossings = crossings.subspan(count);
    }
  }

  // A* through the portals, given up once the walk is long enough for the link to be worth having.
  [[nodiscard]] bool saves_walking(const Crossing& crossing) const {
    const auto& [start, goal] = crossing;
    if (ground_.piece_of[start.triangle] != ground_.piece_of[goal.triangle]) {
      return true;
    }
    struct Visit {
      bool operator<(const Visit& other) const { return estimate > other.estimate; }

      float estimate, walked;
      Hit place;
    };
    const float worth = 2 * length(goal.point - start.point) + 3 * settings_.headroom;
    std::priority_queue<Visit> open;
    std::set<uint32_t> closed;
    for (open.push({0, 0, start}); !open.empty() && open.top().estimate < worth;) {
      const Visit visit = open.top();
      open.pop();
      if (visit.place.triangle == goal.triangle) {
        return false;
      }
      if (!closed.insert(visit.place.triangle).second) {
        continue;
      }
      for (const auto& [from, to, beyond] : ground_.portals[visit.place.triangle]) {
        const Vec point = nearest_on_segment(visit.place.point, from, to);
        const float walked = visit.walked + length(point - visit.place.point);
        open.push({walked + length(goal.point - point), walked, {beyond, point}});
      }
    }
    return true;
  }

  const Ground& ground_;
  const TriangleTree& level_;
  const BakeSettings& settings_;
  float pace_;  // between probes, and about a body's radius
  std::vector<FoundLink> links_;
};

}  // namespace

std::vector<FoundLink> find_links(const Ground& ground, const TriangleTree& level,
                                  const BakeSettings& settings) {
  return LinkFinder(ground, level, settings).run();
}

}  // namespace beset::internal::bake
