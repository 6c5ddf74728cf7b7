#include "nav/portals/portal_search.h"

namespace beset::internal {
namespace {

// A smaller improvement is not worth passing on.
constexpr float least_gain = 0.0625F;
// At full weight, a tile would often be visited before those beside it that have the better way,
// and all beyond it again.
constexpr float estimate_weight = 0.85F;

using Distances = std::array<float, Portal::most>;

// Offers every portal the way through the line between two others, whose distances are known. Its
// costs to their ends place it in the plane, and a straight wave crosses the line.
void spread_between(const PortalTile& tile, size_t index, const Distances& known, Distances& best) {
  const size_t count = tile.portals.size();
  const float* to_first = &tile.costs[index * count];
  const float* to_second = to_first + count;
  const float width = to_first[index + 1];
  const float slope = (known[index + 1] - known[index]) / width;
  // A jam on the line makes it no guide.
  const Portal& first = tile.portals[index];
  const Portal& second = tile.portals[index + 1];
  if (!(std::abs(slope) < 1) || width > 2.2F * static_cast<float>(std::abs(second.x - first.x) +
                                                                  std::abs(second.y - first.y))) {
    return;
  }
  const float across = std::sqrt(1 - square(slope));
  const float slant = slope / across;
  const float per_width = 0.5F / width;
  const float start = known[index];
  // Whole numbers order these floats as well, and compilers then use vectors.
  const auto bits = [](float number) { return std::bit_cast<int32_t>(number); };
  for (size_t other = 0; other < count; ++other) {
    const float squared = square(to_first[other]);
    const float along = (squared - square(to_second[other]) + square(width)) * per_width;
    const float off_squared = squared - square(along);
    const float off = std::sqrt(std::abs(off_squared));
    const float foot = along - off * slant;
    const float distance = start + slope * along + across * off;
    const int32_t crosses = -static_cast<int32_t>((foot > 0) & (foot < width) & (off_squared > 0));
    const int32_t offer = (bits(std::abs(distance)) & crosses) | (INT32_MAX & ~crosses);
    best[other] = std::bit_cast<float>(std::min(bits(best[other]), offer));
  }
}

// The best that each portal can do by way of the `fresh` ones, which have a bit each.
Distances spread(const PortalTile& tile, const float* own, uint64_t fresh) {
  const std::span<const Portal> portals = tile.portals;
  const size_t count = portals.size();
  Distances best;
  std::copy_n(own, count, best.data());
  for (uint64_t left = fresh; left != 0; left &= left - 1) {
    const auto index = static_cast<size_t>(std::countr_zero(left));
    const float* costs = &tile.costs[index * count];
    const float start = own[index];
    for (size_t other = 0; other < count; ++other) {
      best[other] = std::min(best[other], start + costs[other]);
    }
  }
  const Distances known = best;
  for (uint64_t left = fresh | fresh >> 1U; left != 0; left &= left - 1) {
    if (const auto index = static_cast<size_t>(std::countr_zero(left)); portals[index].joins_next) {
      spread_between(tile, index, known, best);
    }
  }
  return best;
}

}  // namespace

void PortalSearch::start(const Box& domain, const Box& towards) {
  domain_ = domain;
  towards_ = towards;
  lacked_memory_ = false;
  records_.clear();
  distances_.clear();
  queue_.clear();
}

float PortalSearch::estimate_from(Vec place) const {
  return estimate_weight * std::sqrt(towards_.squared_distance_to(place));
}

float PortalSearch::estimate_from_tile(TileKey key) const {
  const Vec corner = corner_of_tile(key);
  const Box tile{corner, corner + Vec{tile_cells, tile_cells}};
  return estimate_from(tile.nearest_to(towards_.low));
}

void PortalSearch::aim_at(const Box& towards) {
  if (std::exchange(towards_, towards) != towards) {
    for (Record& record : records_) {
      record.rank =
          record.offered < infinity ? record.offered + estimate_from_tile(record.key) : infinity;
    }
    queue_all();
  }
}

void PortalSearch::queue_all() {
  queue_.clear();
  for (const Record& record : records_) {
    lacked_memory_ =
        lacked_memory_ || (record.rank < infinity && !queue_.push({record.rank, record.key}));
  }
  std::make_heap(queue_.begin(), queue_.end());
}

PortalSearch::Record* PortalSearch::record_of(TileKey key) {
  Record* record = records_.find(key);
  if (record == nullptr && domain_.contains(corner_of_tile(key))) {
    record = records_.add({key});
    lacked_memory_ = lacked_memory_ || record == nullptr;
  }
  return record;
}

// If the tile's portals have changed since its last visit, those that remain keep their distances.
float* PortalSearch::distances_of(Record& record, const PortalTile& tile) {
  const auto [portals, ids, costs] = tile;
  if (ids != record.ids) {
    if (!distances_.reserve_more(portals.size())) {
      lacked_memory_ = true;
      return nullptr;
    }
    const uint32_t first = distances_.count();
    for (const Portal& portal : portals) {
      distances_.push_reserved(record.ids != 0 ? distance_at(record, portal.id) : infinity);
    }
    record.spreads_all |= record.ids != 0 ? 1U : 0U;
    record.ids = ids;
    record.exits &= ids;
    record.first = first;
  }
  return distances_.data() + record.first;
}

void PortalSearch::offer(TileKey key, float distance, float estimate) {
  if (Record* record = record_of(key)) {
    record->offered = std::min(record->offered, distance);
    if (const float rank = distance + estimate; rank < record->rank) {
      record->rank = rank;
      lacked_memory_ = lacked_memory_ || !queue_.push({rank, key});
      std::push_heap(queue_.begin(), queue_.end());
    }
  }
}

void PortalSearch::call_at(TileKey key, float distance) {
  offer(key, distance, estimate_from_tile(key));
}

void PortalSearch::seed(TileKey key, const PortalTile& tile, size_t index, float distance,
                        bool is_exit) {
  Record* record = record_of(key);
  float* distances = record != nullptr ? distances_of(*record, tile) : nullptr;
  if (distances != nullptr && distance < distances[index]) {
    distances[index] = distance;
    const uint64_t bit = tile.portals[index].bit();
    record->exits = (record->exits & ~bit) | (is_exit ? bit : 0);
    record->spreads_all = 1;
    call_at(key, distance);
  }
}

void PortalSearch::reopen(const Box& corners) {
  for (Record& record : records_) {
    if (record.ids != 0 && corners.contains(corner_of_tile(record.key))) {
      record.spreads_all = 1;
      call_at(record.key, std::ranges::min(
                              std::span(distances_).subspan(record.first, count_bits(record.ids))));
    }
  }
}

bool PortalSearch::has_come_to(const Box& corners) const {
  return std::ranges::any_of(
      records_, [&](const Record& record) { return corners.contains(corner_of_tile(record.key)); });
}

void PortalSearch::drop_spent() {
  while (!queue_.empty() && records_.find(queue_[0].key)->rank != queue_[0].rank) {
    std::pop_heap(queue_.begin(), queue_.end());
    queue_.truncate(queue_.size() - 1);
  }
}

// Queues the tiles beyond some portals. That may move the records.
void PortalSearch::pass_on(TileKey key, std::span<const Portal> portals, const float* own,
                           uint64_t to_pass_on) {
  const Vec corner = corner_of_tile(key);
  while (to_pass_on != 0) {
    const uint64_t beyond = portals[static_cast<size_t>(std::countr_zero(to_pass_on))].beyond;
    float distance = infinity;
    float rank = infinity;
    for (; to_pass_on != 0; to_pass_on &= to_pass_on - 1) {
      const auto index = static_cast<size_t>(std::countr_zero(to_pass_on));
      const Portal& portal = portals[index];
      if (portal.beyond != beyond) {
        break;
      }
      const Vec place = corner + Vec{static_cast<float>(portal.x), static_cast<float>(portal.y)};
      distance = std::min(distance, own[index]);
      rank = std::min(rank, own[index] + estimate_from(place));
    }
    offer(key + beyond, distance, rank - distance);
  }
}

int64_t PortalSearch::visit(TileKey key, const PortalTile& tile) {
  constexpr int64_t least_work = 12;
  constexpr int64_t costs_per_cell = 12;
  const std::span<const Portal> portals = tile.portals;
  const size_t count = portals.size();
  Record& record = *records_.find(key);
  record.offered = record.rank = infinity;
  float* own = distances_of(record, tile);
  const bool spreads_all = std::exchange(record.spreads_all, 0) != 0;
  if (own == nullptr) {
    drop_spent();
    return least_work;
  }

  uint64_t fresh = 0;  // by place in the list
  const Record* neighbour = nullptr;
  for (size_t index = 0; index < count; ++index) {
    const Portal& portal = portals[index];
    if (index == 0 || portal.beyond != portals[index - 1].beyond) {
      neighbour = records_.find(key + portal.beyond);
    }
    const float offered =
        neighbour != nullptr ? distance_at(*neighbour, portal.twin) + portal.crossing : infinity;
    const bool is_better = offered < own[index] - least_gain;
    if (is_better) {
      own[index] = offered;
      record.exits |= portal.bit();
    }
    fresh |= is_better || (spreads_all && own[index] < infinity) ? uint64_t{1} << index : 0;
  }

  const Distances best = spread(tile, own, fresh);
  uint64_t to_pass_on = 0;
  for (size_t index = 0; index < count; ++index) {
    if (best[index] < own[index] - least_gain) {
      own[index] = best[index];
      record.exits &= ~portals[index].bit();
      to_pass_on |= uint64_t{1} << index;
    }
  }
  // Seeds have yet to be passed on.
  for (uint64_t left = fresh; left != 0; left &= left - 1) {
    const auto index = static_cast<size_t>(std::countr_zero(left));
    to_pass_on |= (record.exits & portals[index].bit()) == 0 ? uint64_t{1} << index : 0;
  }
  pass_on(key, portals, own, to_pass_on);
  drop_spent();
  return least_work + static_cast<int64_t>(count * (2 * count_bits(fresh) + 6)) / costs_per_cell;
}

void PortalSearch::serialize(Serializer& serializer) {
  serializer(domain_, towards_, lacked_memory_);
  // A hash does without them: any difference soon shows in the enemies.
  if (serializer.hashes()) {
    return;
  }
  // Most have been visited and await nothing, so the rest of a record is stored only if it does.
  constexpr size_t least_bytes = 3 * sizeof(uint64_t) + sizeof(uint32_t);
  constexpr uint32_t awaits = 1U << 31U;
  const uint32_t count = serializer.length(records_.list.size(), UINT32_MAX, least_bytes);
  if (!serializer.allocated(!serializer.reads() || records_.list.resize(count))) {
    return;
  }
  for (Record& record : records_) {
    uint32_t first =
        record.first | (record.offered < infinity || record.spreads_all != 0 ? awaits : 0);
    serializer(record.key, record.ids, record.exits, first);
    if (serializer.reads()) {
      record.first = first & ~awaits;
    }
    if ((first & awaits) != 0) {
      serializer(record.spreads_all, record.offered, record.rank);
    }
  }
  serializer.array(distances_, UINT32_MAX);
  if (!serializer.reads()) {
    return;
  }
  uint32_t faults = 0;
  for (const float distance : distances_) {
    faults |= static_cast<uint32_t>(!(distance >= 0));
  }
  const auto is_sound = [&](const Record& record) {
    return uint64_t{record.first} + count_bits(record.ids) <= distances_.size() &&
           record.offered >= 0 && record.rank >= 0;
  };
  if (serializer.require(faults == 0 && std::ranges::all_of(records_, is_sound), "a search") &&
      serializer.allocated(records_.reindex()) &&
      serializer.require(std::ranges::all_of(records_,
                                             [&](const Record& any) {
                                               return any.rank == infinity || find(any.key) == &any;
                                             }),
                         "a search")) {
    const bool had_lacked = std::exchange(lacked_memory_, false);
    queue_all();
    serializer.allocated(!std::exchange(lacked_memory_, had_lacked));
  }
}

}  // namespace beset::internal
