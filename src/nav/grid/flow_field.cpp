#include "nav/grid/flow_field.h"

#include <bit>
#include <numbers>
#include <tuple>
#include "nav/routing/router.h"

namespace beset::internal {
namespace {

// Gathering and clearing are this many times cheaper a node than searching.
constexpr int64_t cleared_per_cell = 8;
// Bucket numbers stay exact up to here.
constexpr float farthest_seed = 1e6F;

// For distances, which are never negative. Compilers would branch on floats.
float lesser(float a, float b) {
  return std::bit_cast<float>(std::min(std::bit_cast<int32_t>(a), std::bit_cast<int32_t>(b)));
}

// From the seed before, if it is joined to that, and otherwise 0.
int32_t cells_before(std::span<const Seed> seeds, size_t index) {
  if (index == 0 || index >= seeds.size() || seeds[index].sort != Seed::Sort::joined_exit) {
    return 0;
  }
  const Cell apart{seeds[index].x - seeds[index - 1].x, seeds[index].y - seeds[index - 1].y};
  return std::max(apart.x == 0 ? apart.y : apart.x, 0);
}

// A wave is curved, so distances sag between two seeds, by as much as those beside them show. A
// straight line would lead bodies to one seed or the other.
float sag_before(std::span<const Seed> seeds, size_t index) {
  const auto slope = [&](size_t end) {
    return (seeds[end].distance - seeds[end - 1].distance) /
           static_cast<float>(cells_before(seeds, end));
  };
  float sag = infinity;
  for (const size_t middle : {index - 1, index}) {
    const int32_t first = cells_before(seeds, middle);
    const int32_t second = cells_before(seeds, middle + 1);
    if (first > 0 && second > 0) {
      sag = std::min(sag, (slope(middle + 1) - slope(middle)) / static_cast<float>(first + second));
    }
  }
  // No distance can change faster than the way along the rim is long.
  const float steepest =
      (1 - std::abs(slope(index))) / static_cast<float>(cells_before(seeds, index));
  return sag < infinity ? std::max(std::min(sag, steepest), 0.0F) : 0;
}

}  // namespace

// Where two tiles share a node, each has its own links from it.
void FlowSolver::gather_nodes(std::span<const Tile* const> tiles, const Recipe& recipe) {
  const CellBox all{{}, {recipe.span - 1, recipe.span - 1}};
  const Tile* const* next = tiles.data();
  has_shifts_ = false;
  all.for_each([&](Cell place) {
    const Tile& tile = **next++;
    for (int32_t y = 0; y < tile_nodes; ++y) {
      const size_t first = index_in(place * tile_cells + Cell{0, y}, side_);
      const Node* from = &tile.nodes[Tile::index_of({0, y})];
      Node* to = &nodes_[first];
      const int32_t shared = y == 0 && place.y > 0 ? tile_nodes : (place.x > 0 ? 1 : 0);
      for (int32_t x = 0; x < shared; ++x) {
        const uint8_t links = to[x].links;
        to[x] = from[x];
        to[x].links |= links;
      }
      std::copy(from + shared, from + tile_nodes, to + shared);
      if (!tile.shifts.empty()) {
        has_shifts_ = true;
        std::copy_n(&tile.shifts[Tile::index_of({0, y})], tile_nodes, &shifts_[first]);
      }
    }
  });
  const size_t count = static_cast<size_t>(side_) * static_cast<size_t>(side_);
  for (size_t index = 0; index < recipe.jams.size(); ++index) {
    nodes_[index].toll = both_tolls(nodes_[index].toll, recipe.jams[index]);
  }
  for (size_t index = 0; index < count; ++index) {
    const Node node = nodes_[index];
    entries_[index] = {infinity, node.flags & ~(node.toll == blocked_toll ? node_flag::free : 0U)};
  }
}

bool FlowSolver::list_seeds(const Recipe& recipe) {
  waiting_.clear();
  bool fits = true;
  const auto add = [&](Cell cell, float distance, Cell aim) {
    const auto index = static_cast<uint32_t>(cell.y * side_ + cell.x);
    fits = fits && (!nodes_[index].is(node_flag::free) ||
                    waiting_.push({std::min(distance, farthest_seed), index,
                                   FlowField::Entry::pack(aim.as_vec())}));
  };
  const auto outwards = [&](Cell cell) {
    const auto along = [&](int32_t place) {
      return place == 0 ? -1 : (place == side_ - 1 ? 1 : 0);
    };
    return Cell{along(cell.x), along(cell.y)};
  };
  const std::span<const Seed> seeds = recipe.seeds;
  for (size_t index = 0; index < seeds.size(); ++index) {
    const Seed& seed = seeds[index];
    const Cell cell{seed.x, seed.y};
    add(cell, seed.distance, seed.sort == Seed::Sort::source ? Cell{} : outwards(cell));
    const int32_t count = cells_before(seeds, index);
    const Cell step = count > 0 && cell.x == seeds[index - 1].x ? Cell{0, 1} : Cell{1, 0};
    const float sag = count > 1 ? sag_before(seeds, index) : 0;
    for (int32_t back = 1; back < count; ++back) {
      const float share = static_cast<float>(back) / static_cast<float>(count);
      const float distance = seed.distance + (seeds[index - 1].distance - seed.distance) * share -
                             sag * static_cast<float>(back * (count - back));
      if (const Cell between = cell - step * back;
          nodes_[index_in(between, side_)].toll <= dearest_smooth_toll) {
        add(between, std::max(distance, 0.0F), outwards(between));
      }
    }
  }
  // They may be too far apart to be in the ring of buckets all at once.
  std::ranges::sort(waiting_, {}, [](const Offer& seed) {
    return std::tuple(seed.distance, seed.index, seed.aim);
  });
  return fits;
}

bool FlowSolver::solve(std::span<const Tile* const> tiles, const Recipe& recipe, FlowField& field) {
  side_ = recipe.side();
  const size_t count = static_cast<size_t>(side_) * static_cast<size_t>(side_);
  // A node is queued at most once from each side, and once as a seed.
  const size_t most_queued = (steps.size() + 1) * count + 2;
  if (!nodes_.resize(std::max(count, nodes_.size())) || !shifts_.resize(nodes_.size()) ||
      !queue_.resize(std::max(most_queued, queue_.size())) || !field.entries.resize(count)) {
    return false;
  }
  field.side = static_cast<uint32_t>(side_);
  field.work = static_cast<int64_t>(count) / cleared_per_cell;
  entries_ = field.entries.data();
  std::ranges::transform(steps, offsets_.begin(),
                         [&](Cell step) { return step.y * side_ + step.x; });
  gather_nodes(tiles, recipe);
  if (!list_seeds(recipe)) {
    return false;
  }
  field.work += search(recipe.gate);
  return true;
}

// The search's front is dropped but on one side. What it has settled is never entered again, so
// that becomes a barrier which routes from the other sides must go round.
void FlowSolver::keep_to_side(const Gate& gate, uint32_t bucket, Front& front) {
  for (uint32_t& head : heads_) {
    for (uint32_t* link = &head; *link != 0;) {
      const auto index = static_cast<int32_t>(queue_[*link].index);
      const Vec off = (Cell{index % side_, index / side_} - gate.middle).as_vec();
      float& distance = entries_[index].distance;
      if (distance >= static_cast<float>(bucket) * bucket_width && !is_on_side(off, gate.side)) {
        distance = infinity;
        *link = queue_[*link].next;
        ++front.taken;
      } else {
        link = &queue_[*link].next;
      }
    }
  }
}

// Whether an offer is taken is as good as random, so this has no branches.
void FlowSolver::take(Front& front, const Offer& offer) {
  const auto [distance, index, aim] = offer;
  FlowField::Entry& entry = entries_[index];
  const float old = entry.distance;
  const uint32_t bucket = bucket_of(distance);
  const uint32_t is_better = 0U - static_cast<uint32_t>(distance < old);
  const uint32_t moves =
      0U - static_cast<uint32_t>(static_cast<float>(bucket + 1) * bucket_width <= old);
  uint32_t& head = heads_[bucket % ring_size];
  front.queue[front.used] = {index, head};
  head ^= (head ^ front.used) & moves;
  front.used -= moves;
  entry.distance = lesser(old, distance);
  entry.packed ^= (entry.packed ^ aim) & is_better & ~FlowField::Entry::flag_bits;
}

// The same as below, where all eight neighbours are free and centred, as most are. There the ways
// between two cells serve for the diagonal steps too. It takes four nodes at once, with no
// branches, so that compilers use vectors.
void FlowSolver::expand_in_the_open(const uint32_t* nodes, size_t count, Offer*& offers) const {
  using Four = std::array<float, 4>;
  Four here;
  Four rate;
  std::array<Four, 4> before;  // by side
  for (size_t lane = 0; lane < 4; ++lane) {
    const uint32_t index = nodes[std::min(lane, count - 1)];
    const FlowField::Entry* const middle = &entries_[index];
    here[lane] = middle->distance;
    const Node node = nodes_[index];
    rate[lane] = cost_of_toll(node.toll);
    for (size_t side = 0; side < 4; ++side) {
      // Past the rim, it finds itself, which gives no slope and takes no offer.
      before[side][lane] =
          middle[offsets_[2 * side] &
                 -static_cast<int32_t>(node.leads(static_cast<uint32_t>(2 * side)))]
              .distance;
    }
  }
  for (size_t axis = 0; axis < 2; ++axis) {
    Four distance;
    Four slant;
    BESET_VECTORISED
    for (size_t lane = 0; lane < 4; ++lane) {
      const float first = before[1 - axis][lane];
      const float second = before[3 - axis][lane];
      const float steepest = rate[lane] * (std::numbers::sqrt2_v<float> / 2);
      const float fall = here[lane] - lesser(here[lane], lesser(first, second));
      const float drop = lesser(fall, steepest);
      const float cost = std::sqrt(square(rate[lane]) - square(drop));
      distance[lane] = here[lane] + cost;
      slant[lane] = std::bit_cast<float>(std::bit_cast<uint32_t>(drop / cost) |
                                         static_cast<uint32_t>(first > second) << 31U);
    }
    const Vec step = steps[2 * axis].as_vec();
    const auto offset = static_cast<uint32_t>(offsets_[2 * axis]);
    for (size_t lane = 0; lane < count; ++lane) {
      const uint32_t aside =
          FlowField::Entry::pack(axis == 0 ? Vec{0, slant[lane]} : Vec{slant[lane], 0});
      *offers = {distance[lane], nodes[lane] + offset,
                 aside | FlowField::Entry::pack(Vec{} - step)};
      offers += before[axis][lane] > distance[lane] ? 1 : 0;
      *offers = {distance[lane], nodes[lane] - offset, aside | FlowField::Entry::pack(step)};
      offers += before[axis + 2][lane] > distance[lane] ? 1 : 0;
    }
  }
}

void FlowSolver::expand(uint32_t index, Offer*& offers) const {
  const Node own = nodes_[index];
  const auto beside = [&](uint32_t step) { return index + static_cast<uint32_t>(offsets_[step]); };
  const auto shift_of = [&](uint32_t any) {
    return nodes_[any].is(node_flag::shifted) ? shifts_[any].in_cells() : Vec{};
  };
  const float here = entries_[index].distance;
  const float rate = cost_of_toll(own.toll);
  const float per_rate = 1 / rate;
  // Which neighbours can gain is as good as random, so it is found without branches.
  uint32_t gaining = 0;
  for (uint32_t step = 0; step < steps.size(); ++step) {
    const float there = entries_[own.leads(step) ? beside(step) : index].distance;
    gaining |= there > here + bucket_width ? 1U << step : 0U;
  }
  for (; gaining != 0; gaining &= gaining - 1) {
    const auto step = static_cast<uint32_t>(std::countr_zero(gaining));
    const uint32_t next = beside(step);
    const Node other = nodes_[next];
    Vec aim = Vec{} - steps[step].as_vec();
    float cost = std::numbers::sqrt2_v<float>;
    if (own.is(node_flag::shifted) || other.is(node_flag::shifted)) {
      // Two nodes may share a point on their cells' edge, and an aim of zero would mark a source.
      constexpr float shortest_aim = 0.01F;  // in cells
      const Vec between = aim + shift_of(index) - shift_of(next);
      aim = length(between) > shortest_aim ? between : aim * shortest_aim;
      cost = std::max(length(aim), bucket_width);
    } else if (step % 2 == 0) {
      // The way from `next` may pass between this cell and a nearer one beside it.
      const auto drop_towards = [&](uint32_t side, uint32_t diagonal) {
        const bool open = own.leads(side) && other.leads(diagonal) &&
                          !nodes_[beside(side)].is(node_flag::shifted);
        return open
                   ? std::clamp((here - entries_[beside(side)].distance) * per_rate, 0.0F, cost / 2)
                   : 0;
      };
      const float left = drop_towards((step + 2) % 8, (step + 3) % 8);
      const float right = drop_towards((step + 6) % 8, (step + 5) % 8);
      cost = std::sqrt(1 - square(std::max(left, right)));
      aim = aim + left_of(aim) * ((left >= right ? -left : right) / cost);
    }
    *offers++ = {here + cost * rate, next, FlowField::Entry::pack(aim)};
  }
}

int64_t FlowSolver::search(const std::optional<Gate>& gate) {
  constexpr size_t batch_size = 64;
  // Those near a wall need all their links, and no neighbour shifted.
  const uint8_t open_by_wall =
      has_shifts_ ? 0 : node_flag::free | node_flag::tight | node_flag::plain;
  Front front{queue_.data()};
  const Offer* seed = waiting_.begin();
  int64_t expanded = 0;
  heads_.fill(0);
  for (uint32_t bucket = 0; front.taken < front.used || seed != waiting_.end(); ++bucket) {
    bucket = front.taken < front.used ? bucket : std::max(bucket, bucket_of(seed->distance));
    for (; seed != waiting_.end() && bucket_of(seed->distance) <= bucket; ++seed) {
      take(front, *seed);
    }
    if (gate && bucket == bucket_of(gate->distance)) {
      keep_to_side(*gate, bucket, front);
    }
    const float least = static_cast<float>(bucket) * bucket_width;
    for (uint32_t place = std::exchange(heads_[bucket % ring_size], 0); place != 0;) {
      // No offer can change this bucket, so they are made in batches, which processors overlap.
      std::array<uint32_t, batch_size> open;
      std::array<uint32_t, batch_size> others;
      size_t open_count = 0;
      size_t count = 0;
      for (; place != 0 && open_count + count < batch_size;
           place = front.queue[place].next, ++front.taken) {
        const uint32_t index = open[open_count] = others[count] = front.queue[place].index;
        // A node is queued again when it moves to an earlier bucket, which leaves this entry stale.
        const auto is_fresh = static_cast<size_t>(entries_[index].distance >= least);
        const Node node = nodes_[index];
        const auto is_open =
            static_cast<size_t>((node.flags == node_flag::free) |
                                ((node.flags == open_by_wall) & (node.links == UINT8_MAX)));
        open_count += is_fresh & is_open;
        count += is_fresh & ~is_open;
      }
      std::array<Offer, batch_size * steps.size() + 1> offers;
      Offer* end = offers.data();
      for (size_t first = 0; first < open_count; first += 4) {
        expand_in_the_open(&open[first], std::min<size_t>(4, open_count - first), end);
      }
      for (const uint32_t index : std::span(others).first(count)) {
        expand(index, end);
      }
      for (const Offer& offer : std::span(offers.data(), end)) {
        take(front, offer);
      }
      expanded += static_cast<int64_t>(open_count + count);
    }
  }
  return expanded;
}

}  // namespace beset::internal
