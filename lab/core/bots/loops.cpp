// Loops are told apart by homology, with the tree-cotree method of Eppstein, "Dynamic Generators of
// Topologically Embedded Graphs" (2003). The shortest through a point is two shortest paths and a
// link: Erickson and Whittlesey, "Greedy Optimal Homotopy and Homology Generators" (2005).
#include "core/bots/loops.h"

#include <map>

#include "common/math/random.h"
#include "common/math/segment.h"
#include "common/math/trig.h"
#include "core/lists.h"

namespace beset::lab {

namespace {

using MapNode = WalkMap::Node;

// Gives each link a word. The exclusive or of those round a loop is the same for all loops that go
// round the same walls, and zero for one that goes round nothing.
class LinkWords {
 public:
  explicit LinkWords(const WalkMap& map) : map_(map), words_(2 * size_t{map.size()}) {
    Flood tree;
    const auto straight_only = [](MapNode, uint32_t step, uint32_t) {
      return step == Flood::per_cell ? step : 0;
    };
    tree.run(map, std::array{MapNode{0}}, straight_only, [](MapNode) { return false; });
    for_each_side([&](MapNode node, size_t direction, MapNode next) {
      if (tree.parent(node) == next || tree.parent(next) == node) {
        settle(node, direction, 0);
      }
    });
    // A link that the squares have not settled closes a loop round something new.
    internal::Random random(0, 0, 0, internal::Purpose::bot);
    for_each_side([&](MapNode node, size_t direction, MapNode) {
      if (!words_[side(node, direction)]) {
        const uint64_t high = random.word();
        settle(node, direction, high << 32U | random.word());
      }
    });
  }

  [[nodiscard]] uint64_t of(MapNode node, size_t direction) const {
    const auto word = [&](MapNode from, size_t way) { return words_[side(from, way)].value_or(0); };
    return direction % 2 == 0 ? word(node, direction)
                              : word(node, direction - 1) ^
                                    word(map_.links(node)[direction - 1], (direction + 1) % 8);
  }

  [[nodiscard]] uint64_t along(std::span<const MapNode> path) const {
    uint64_t sum = 0;
    for (size_t index = 1; index < path.size(); ++index) {
      const WalkMap::Links& links = map_.links(path[index - 1]);
      sum ^= of(path[index - 1],
                static_cast<size_t>(std::ranges::find(links, path[index]) - links.begin()));
    }
    return sum;
  }

 private:
  template <class Visit>
  void for_each_side(Visit visit) const {
    for (MapNode node = 0; node < map_.size(); ++node) {
      for (const size_t direction : {0U, 2U}) {
        if (const MapNode next = map_.links(node)[direction]; next != WalkMap::none) {
          visit(node, direction, next);
        }
      }
    }
  }

  // A link that is no diagonal belongs to the end with the lower x or y.
  [[nodiscard]] size_t side(MapNode node, size_t direction) const {
    return 2 * size_t{direction < 4 ? node : map_.links(node)[direction]} + direction / 2 % 2;
  }

  // A square goes round nothing, so three of its sides settle the fourth.
  void settle(MapNode first, size_t first_direction, uint64_t word) {
    words_[side(first, first_direction)] = word;
    std::vector<std::pair<MapNode, size_t>> settled{{first, first_direction}};
    while (!settled.empty()) {
      const auto [start, direction] = settled.back();
      settled.pop_back();
      for (const size_t turn : {1U, 7U}) {
        if (map_.links(start)[(direction + turn) % 8] == WalkMap::none) {
          continue;
        }
        uint64_t sum = 0;
        int unknown = 0;
        std::pair<MapNode, size_t> last;
        MapNode node = start;
        for (size_t index = 0, way = direction; index < 4; ++index, way = (way + 2 * turn) % 8) {
          const std::optional<uint64_t>& known = words_[side(node, way)];
          sum ^= known.value_or(0);
          unknown += known ? 0 : 1;
          last = known ? last : std::pair(node, way);
          node = map_.links(node)[way];
        }
        if (unknown == 1) {
          words_[side(last.first, last.second)] = sum;
          settled.push_back(last);
        }
      }
    }
  }

  const WalkMap& map_;
  std::vector<std::optional<uint64_t>> words_;
};

auto cost_with_berth(const WalkMap& map, float berth) {
  return [&map, berth](MapNode node, uint32_t step, uint32_t) {
    const float lack = std::clamp((berth - map.room(node)) / berth, 0.0F, 1.0F);
    return step + static_cast<uint32_t>(4 * lack * static_cast<float>(step));
  };
}

struct FoundLoop {
  uint32_t cost = Flood::unreached;
  Loop nodes;
};
using LoopsByWord = std::map<uint64_t, FoundLoop>;

// Keeps whichever is cheaper, of each loop that the shortest paths from the root close.
void add_loops_from(MapNode root, const WalkMap& map, const LinkWords& words, float berth,
                    LoopsByWord& found) {
  Flood flood;
  flood.run(map, {&root, 1}, cost_with_berth(map, berth), [](MapNode) { return false; });
  std::vector<uint64_t> sums(map.size());
  for (const MapNode node : std::span(flood.order()).subspan(1)) {
    sums[node] = sums[flood.parent(node)] ^ words.along(std::array{flood.parent(node), node});
  }
  std::map<uint64_t, std::tuple<uint32_t, MapNode, MapNode>> closings;
  for (const MapNode node : flood.order()) {
    for (const size_t direction : {0U, 2U}) {
      const MapNode next = map.links(node)[direction];
      const uint64_t word =
          next == WalkMap::none ? 0 : sums[node] ^ words.of(node, direction) ^ sums[next];
      if (word != 0) {
        const std::tuple closing(flood.cost(node) + flood.cost(next), node, next);
        auto& best = closings.try_emplace(word, closing).first->second;
        best = std::min(best, closing);
      }
    }
  }
  for (const auto& [word, closing] : closings) {
    const auto [through_root, one, other] = closing;
    const Loop out = flood.path_to(one);
    const Loop home = flood.path_to(other);
    // The stem that the two paths share is no part of the loop.
    const auto [out_fork, home_fork] = std::ranges::mismatch(out, home);
    const uint32_t cost = through_root - 2 * flood.cost(out_fork[-1]);
    if (FoundLoop& kept = found[word]; cost < kept.cost) {
      kept = {cost, Loop(out_fork - 1, out.end())};
      kept.nodes.insert(kept.nodes.end(), home.rbegin(), std::make_reverse_iterator(home_fork));
    }
  }
}

// Two shortest paths cannot go round many walls that have ways between them. So this takes the
// widest circuit, and pulls it tight by short cuts that pass no wall on its other side.
void add_outer_loop(const WalkMap& map, const LinkWords& words, float berth, LoopsByWord& found) {
  constexpr size_t pulls = 144;
  const Box extent = map.extent();
  Loop loop = round_loop(map, extent.middle(), length(extent.high - extent.low) / 2, berth);
  Flood flood;
  for (size_t pull = 0; pull < pulls && loop.size() > 2; ++pull) {
    const auto stretch = std::span(loop).first(loop.size() / (size_t{3} << (pull % 4)) + 2);
    flood.run(map, stretch.first(1), cost_with_berth(map, berth),
              [&](MapNode node) { return node == stretch.back(); });
    if (Loop cut = flood.path_to(stretch.back()); words.along(cut) == words.along(stretch)) {
      cut.insert(cut.end(), loop.begin() + std::ssize(stretch), loop.end());
      loop = std::move(cut);
    }
    std::ranges::rotate(loop, loop.begin() + std::ssize(loop) / 11);
  }
  const uint64_t closing = loop.size() > 2 ? words.along(std::array{loop.back(), loop[0]}) : 0;
  if (const uint64_t word = words.along(loop) ^ closing; word != 0 && loop.size() > 2) {
    found.try_emplace(word, FoundLoop{Flood::unreached, loop});
  }
}

// Douglas and Peucker's method. It adds the first point and leaves out the last.
void add_corners(std::span<const Vec> way, float tolerance, std::vector<Vec>& corners) {
  const auto stray = [&](Vec point) {
    return length(point - internal::nearest_on_segment(point, way.front(), way.back()));
  };
  const auto farthest = static_cast<size_t>(std::ranges::max_element(way, {}, stray) - way.begin());
  if (stray(way[farthest]) <= tolerance) {
    corners.push_back(way.front());
    return;
  }
  add_corners(way.first(farthest + 1), tolerance, corners);
  add_corners(way.subspan(farthest), tolerance, corners);
}

}  // namespace

std::vector<Loop> loops_of(const WalkMap& map, float berth, float longest) {
  constexpr MapNode roots = 12;
  constexpr size_t most_loops = 16;
  const LinkWords words(map);
  LoopsByWord found;
  for (MapNode index = 0; index < roots; ++index) {
    add_loops_from(index * map.size() / roots, map, words, berth, found);
  }
  const auto sample_within = [&](float most) {
    std::vector<std::pair<float, uint64_t>> lengths;
    for (const auto& [word, loop] : found) {
      if (const float around = lap_length(lap_along(map, loop.nodes)); around <= most) {
        lengths.emplace_back(around, word);
      }
    }
    std::ranges::sort(lengths, std::greater());
    return even_sample(lengths, most_loops);
  };
  // A loop bulges out to the root that it was found from. One on its far side draws that in.
  for (const auto& [around, word] : sample_within(1.5F * longest)) {
    const Loop& nodes = found[word].nodes;
    add_loops_from(nodes[nodes.size() / 2], map, words, berth, found);
  }
  if (found.size() > 1) {
    add_outer_loop(map, words, berth, found);
  }
  std::vector<Loop> loops;
  for (const auto& [around, word] : sample_within(longest)) {
    loops.insert(loops.begin(), found[word].nodes);
  }
  return loops;
}

Loop loop_through(const WalkMap& map, const Loop& stops, float berth) {
  Loop loop{stops[0]};
  Flood flood;
  for (size_t index = 0; index < stops.size(); ++index) {
    const MapNode next = stops[(index + 1) % stops.size()];
    flood.run(map, {&stops[index], 1}, cost_with_berth(map, berth),
              [&](MapNode node) { return node == next; });
    const Loop leg = flood.path_to(next);
    for (const MapNode node : std::span(leg).subspan(1)) {
      loop.push_back(node);
    }
  }
  loop.resize(std::max<size_t>(loop.size() - 1, 1));
  return loop;
}

Loop round_loop(const WalkMap& map, Vec centre, float radius, float berth) {
  constexpr int corners = 16;
  Loop stops;
  for (int index = 0; index < corners; ++index) {
    MapNode node = map.nearest_node(
        centre + internal::turned({radius, 0}, static_cast<double>(index) / corners));
    const auto room = [&](MapNode any) { return any == WalkMap::none ? 0 : map.room(any); };
    while (room(node) < berth) {
      const MapNode roomier = std::ranges::max(map.links(node), {}, room);
      if (room(roomier) <= room(node) || roomier == WalkMap::none) {
        break;
      }
      node = roomier;
    }
    stops.push_back(node);
  }
  return loop_through(map, stops, berth);
}

std::vector<Vec> lap_along(const WalkMap& map, const Loop& loop) {
  float per_unit = 1;
  while (per_unit * map.cell_size() < 50) {
    per_unit *= 10;
  }
  std::vector<Vec> way;
  for (size_t index = 0; index <= loop.size(); ++index) {
    const Vec place = map.place(loop[index % loop.size()]) * per_unit;
    way.push_back({std::round(place.x) / per_unit, std::round(place.y) / per_unit,
                   std::round(place.z) / per_unit});
  }
  std::vector<Vec> lap;
  add_corners(way, 0.6F * map.cell_size(), lap);
  return lap;
}

float lap_length(std::span<const Vec> lap) {
  float total = 0;
  for (size_t index = 0; index < lap.size(); ++index) {
    total += length(lap[(index + 1) % lap.size()] - lap[index]);
  }
  return total;
}

std::vector<Vec> longest_lap(const WalkMap& map, const TargetSpec& player) {
  const float longest = longest_lap_seconds * player.speed;
  const float berth = usual_berth(player);
  // A person laps wide. Close to a wall, it would run into the tail of the horde that follows it.
  for (const float any : {std::max(berth, player.speed), berth}) {
    if (const std::vector<Loop> loops = loops_of(map, any, longest); !loops.empty()) {
      return lap_along(map, loops.back());
    }
  }
  const Box extent = map.extent();
  float radius = length(extent.high - extent.low) / 2;
  while (radius > berth) {
    std::vector<Vec> lap = lap_along(map, round_loop(map, extent.middle(), radius, berth));
    if (lap_length(lap) <= longest) {
      return lap;
    }
    radius *= 0.8F;
  }
  return {map.place(0)};
}

}  // namespace beset::lab
