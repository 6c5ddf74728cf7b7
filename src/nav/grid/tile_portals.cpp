// Finds a tile's portals, and the cost of walking between them.
#include "common/inline.h"
#include "nav/grid/tile.h"

namespace beset::internal {
namespace {

// A stretch of a side has a portal at each end, and if it is longer than this, one in its middle.
constexpr int32_t longest_between_portals = 8;

// Costs are found for so many portals at once, in small whole numbers that compilers vectorise.
constexpr size_t portals_at_once = 16;
using Walked = std::array<int16_t, portals_at_once>;
constexpr int16_t straight_step = 17;
constexpr int16_t diagonal_step = 24;
constexpr int16_t knights_move = 38;
constexpr int16_t no_way = INT16_MAX / 2;
constexpr int32_t work_per_sweep = 70;  // in cells of flow field

Cell cell_on_side(uint32_t side, int32_t along) {
  const int32_t line = side < 2 ? tile_cells : 0;
  return side % 2 == 0 ? Cell{line, along} : Cell{along, line};
}

// Two tiles that share a side find the same portals on it, since they have the same nodes there.
void add_portals(const Tile& tile, uint32_t side, std::array<Portal, Portal::most>& all,
                 size_t& count) {
  const Cell out = steps[size_t{2} * side];
  const auto add = [&](int32_t along, bool joins_next) {
    const Cell cell = cell_on_side(side, along);
    all[count++] = {
        .beyond = tile_key(out) - tile_key({}),
        .id = static_cast<uint8_t>(static_cast<int32_t>(side) * tile_nodes + along),
        .twin = static_cast<uint8_t>(static_cast<int32_t>(side ^ 2U) * tile_nodes + along),
        .x = static_cast<uint8_t>(cell.x),
        .y = static_cast<uint8_t>(cell.y),
        .joins_next = joins_next};
  };
  const uint32_t onwards = side % 2 == 0 ? 2 : 0;
  for (int32_t first = 0, last = 0; first < tile_nodes; first = ++last) {
    const Node node = tile.at(cell_on_side(side, first));
    if (!node.is(node_flag::free)) {
      continue;
    }
    while (tile.at(cell_on_side(side, last)).leads(onwards) &&
           tile.at(cell_on_side(side, last + 1)).toll == node.toll) {
      ++last;
    }
    const bool is_smooth = node.toll <= dearest_smooth_toll;
    const int32_t longest = is_smooth ? longest_between_portals : longest_between_portals / 2;
    const int32_t pieces = (last - first + longest - 1) / longest;
    for (int32_t piece = 0; piece < pieces; ++piece) {
      add(first + (last - first) * piece / pieces, is_smooth);
    }
    add(last, false);
  }
}

// The shortest walks by the eight steps and the eight knight's moves, by sweeping to and fro until
// nothing changes.
class StepCounter {
 public:
  StepCounter(const Tile& tile, std::span<const uint8_t> jams) {
    std::array<uint8_t, nodes_per_tile> tolls{};
    for (size_t index = 0; index < nodes_per_tile; ++index) {
      tolls[index] = both_tolls(tile.nodes[index].toll, jams.empty() ? 0 : jams[index]);
    }
    std::array<int16_t, offsets.size()> none{};
    none.fill(no_way);
    steps_.fill(none);
    for (size_t index = 0; index < nodes_per_tile; ++index) {
      const Node node = tile.nodes[index];
      const auto toll_after = [&](size_t move) { return tolls[index + offsets[move]]; };
      // A flow field makes a way over costly ground a little longer than it is. This must not be
      // less.
      const auto allow = [&](size_t move, int length, uint8_t passed = 0) {
        constexpr int per_cost = static_cast<int>(tolls_per_cost);
        const int toll = std::max({tolls[index], toll_after(move), passed});
        steps_[margin + index][move] =
            toll == blocked_toll
                ? no_way
                : static_cast<int16_t>(length * (per_cost + toll + toll / 16) / per_cost);
      };
      // A knight's move is two neighbouring steps, which must be open in either order.
      const auto leads = [&](uint32_t first, uint32_t second) {
        const Cell step = steps[first];
        return node.leads(first) && tile.nodes[index + Tile::index_of(step)].leads(second);
      };
      for (uint32_t step = 0; step < 4 && node.links != 0; ++step) {
        if (node.leads(step) && step % 2 == 0) {
          allow(step, straight_step);
        } else if (node.leads(step)) {
          // Nor does it slip between two costly cells that meet at a corner.
          allow(step, diagonal_step,
                std::min(toll_after(step - 1), tolls[index + Tile::index_of(steps[step + 1])]));
        }
        if (leads(step, step + 1) && leads(step + 1, step)) {
          allow(4 + step, knights_move,
                std::max(toll_after(step), tolls[index + Tile::index_of(steps[step + 1])]));
        }
      }
      if (node.links != 0) {
        linked_[linked_count_++] = static_cast<uint16_t>(margin + index);
      }
    }
  }

  // Returns the sweeps that it took.
  int32_t count_from(std::span<const Portal> portals, std::span<const uint8_t> lanes,
                     size_t first_lane) {
    Walked none;
    none.fill(no_way);
    walked_.fill(none);
    for (size_t index = 0; index < portals.size(); ++index) {
      if (const size_t lane = lanes[index] - first_lane; lane < portals_at_once) {
        walked_[margin + Tile::index_of({portals[index].x, portals[index].y})][lane] = 0;
      }
    }
    sweep<true>();
    int32_t sweeps = 2;
    for (; sweeps % 2 == 0 ? sweep<false>() : sweep<true>(); ++sweeps) {
    }
    return sweeps;
  }

  [[nodiscard]] const Walked& at(const Portal& portal) const {
    return walked_[margin + Tile::index_of({portal.x, portal.y})];
  }

 private:
  static constexpr size_t row = tile_nodes;
  static constexpr std::array<size_t, 8> offsets{1,       row + 1,     row,         row - 1,
                                                 row + 2, 2 * row + 1, 2 * row - 1, row - 2};
  static constexpr size_t margin = 2 * row + 1;  // so that no move leaves the arrays

  template <bool Forwards>
  bool sweep() {
    Walked changes{};
    for (size_t turn = 0; turn < linked_count_; ++turn) {
      const size_t index = linked_[Forwards ? turn : linked_count_ - 1 - turn];
      Walked best = walked_[index];
      // The cell just before comes last, since its answer is the latest to be ready.
      for (const size_t step : {7U, 6U, 5U, 4U, 3U, 2U, 1U, 0U}) {
        const size_t other = Forwards ? index - offsets[step] : index + offsets[step];
        const int16_t cost = steps_[Forwards ? other : index][step];
        const Walked from = walked_[other];
        BESET_VECTORISED
        for (size_t lane = 0; lane < portals_at_once; ++lane) {
          const auto through = static_cast<int16_t>(from[lane] + cost);
          best[lane] = through < best[lane] ? through : best[lane];
        }
      }
      BESET_VECTORISED
      for (size_t lane = 0; lane < portals_at_once; ++lane) {
        changes[lane] = static_cast<int16_t>(changes[lane] | (best[lane] ^ walked_[index][lane]));
      }
      walked_[index] = best;
    }
    return changes != Walked{};
  }

  std::array<std::array<int16_t, offsets.size()>, nodes_per_tile + 2 * margin> steps_;
  std::array<Walked, nodes_per_tile + 2 * margin> walked_;
  std::array<uint16_t, nodes_per_tile> linked_;
  size_t linked_count_ = 0;
};

// Exact where the way is straight. Elsewhere a count is too high by up to a fortieth.
float length_of(int16_t count, Cell apart) {
  constexpr float usual_share = 0.986F;
  const int32_t longer = std::max(std::abs(apart.x), std::abs(apart.y));
  const int32_t shorter = std::min(std::abs(apart.x), std::abs(apart.y));
  const int32_t knights = std::min(shorter, longer - shorter);
  const int32_t least = knights * knights_move + (shorter - knights) * diagonal_step +
                        (longer - shorter - knights) * straight_step;
  return length(apart.as_vec()) + static_cast<float>(count - least) * (usual_share / straight_step);
}

}  // namespace

bool find_portals(Tile& tile) {
  std::array<Portal, Portal::most> all;
  size_t count = 0;
  for (uint32_t side = 0; side < 4; ++side) {
    add_portals(tile, side, all, count);
  }
  if (!tile.portals.assign({all.data(), count}) || !tile.costs.resize(count * count)) {
    return false;
  }
  for (const Portal& portal : tile.portals) {
    tile.portal_ids |= portal.bit();
  }
  tile.work += find_portal_costs(tile, {}, tile.costs);
  return true;
}

int32_t find_portal_costs(const Tile& tile, std::span<const uint8_t> jams, std::span<float> costs) {
  const std::span<const Portal> portals = tile.portals;
  const size_t count = portals.size();
  if (count == 0) {
    return 0;
  }
  // Portals in different regions can share a lane.
  std::array<uint8_t, Portal::most> regions{};
  std::array<uint8_t, Portal::most> lanes{};
  std::array<uint8_t, nodes_per_tile> taken{};
  size_t lane_count = 0;
  for (size_t index = 0; index < count; ++index) {
    regions[index] = tile.region_of(portals[index]);
    lanes[index] = taken[regions[index]]++;
    lane_count = std::max<size_t>(lane_count, taken[regions[index]]);
  }
  std::ranges::fill(costs, infinity);
  StepCounter counter(tile, jams);
  int32_t sweeps = 0;
  for (size_t first_lane = 0; first_lane < lane_count; first_lane += portals_at_once) {
    sweeps += counter.count_from(portals, lanes, first_lane);
    for (size_t from = 0; from < count; ++from) {
      const size_t lane = lanes[from] - first_lane;
      for (size_t to = from; lane < portals_at_once && to < count; ++to) {
        if (regions[to] == regions[from]) {
          const Cell apart{portals[to].x - portals[from].x, portals[to].y - portals[from].y};
          // A flow field must not find the way through an obstruction longer than this does.
          constexpr float through_obstruction = 8 * blocked_cost;
          const int16_t steps_between = counter.at(portals[to])[lane];
          costs[to * count + from] = costs[from * count + to] =
              steps_between < no_way ? length_of(steps_between, apart) : through_obstruction;
        }
      }
    }
  }
  return sweeps * work_per_sweep;
}

}  // namespace beset::internal
