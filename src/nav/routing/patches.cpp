#include "nav/routing/patches.h"

#include "common/math/bits.h"
#include "nav/routing/tolls.h"

namespace beset::internal {

void Patches::clear() {
  blocks_.clear();
  known_.clear();
  members_.clear();
  ways_.clear();
}

// The ways of a patch depend on the blocks round it, and so on their tiles.
bool Patches::pay_round(Cell block) {
  const Cell low = (block - Cell{1, 1}) * Roadmap::block_cells;
  const Cell high = (block + Cell{1, 1}) * Roadmap::block_cells;
  return tiles_holding({low, high}).all([&](Cell tile) { return nodes_->pay_for(tile); });
}

std::optional<RouteNode> Patches::node_near(const Walls& walls, const Lattice& lattice) {
  const Spot& anchor = walls.spot();
  const Cell own = lattice.cell_at(anchor.centre);
  if (!pay_round(Roadmap::block_with(own))) {
    return std::nullopt;
  }
  RouteNodes::Found found;
  CellBox{own, own}.widened(1).for_each([&](Cell cell) { nodes_->list_in(cell, found); });
  std::optional<RouteNode> nearest;
  float least = infinity;
  for (const RouteNode node : found.all()) {
    const Spot spot = nodes_->spot(node);
    const float squared = length_squared(spot.feet() - anchor.feet());
    if (squared < least && walls.is_clear_to(spot, anchor.centre, 0)) {
      least = squared;
      nearest = node;
    }
  }
  return nearest;
}

uint32_t Patches::add_patch(RouteNode first) {
  const Cell block = Roadmap::block_with(first.cell);
  const uint32_t begin = members_.count();
  if (!members_.push(first)) {
    return unknown;
  }
  for (uint32_t done = begin; done < members_.count(); ++done) {
    RouteNodes::Found found;
    nodes_->list_steps(members_[done], found);
    for (const RouteNode node : found.all()) {
      if (Roadmap::block_with(node.cell) == block &&
          std::find(&members_[begin], members_.end(), node) == members_.end() &&
          !members_.push(node)) {
        return unknown;
      }
    }
  }
  // So that nothing depends on which node it was found by.
  const std::span<RouteNode> members(&members_[begin], members_.end());
  std::ranges::sort(
      members, {}, [](RouteNode node) { return std::tuple(node.cell.y, node.cell.x, node.index); });

  Roadmap::Ground ground{nodes_->spot(members[0]), 0, 0, block, 0};
  const float each = 1 / static_cast<float>(members.size());
  Vec middle = ground.spot.centre;
  for (const RouteNode node : members) {
    middle = middle + (nodes_->spot(node).centre - ground.spot.centre) * each;
    ground.cost += cost_of_toll(nodes_->toll(node)) * each;
    ground.cells |= Roadmap::bit_of(node.cell);
  }
  ground.area = static_cast<float>(std::popcount(ground.cells)) / square(Roadmap::block_cells);
  ground.spot = nodes_->spot(std::ranges::min(members, {}, [&](RouteNode node) {
    return length_squared(nodes_->spot(node).centre - middle);
  }));
  return known_.push({ground, unknown, begin, members_.count() - begin}) ? known_.count() - 1
                                                                         : unknown;
}

uint32_t Patches::patch_with(RouteNode node) {
  const Cell place = Roadmap::block_with(node.cell);
  const uint64_t key = joint_key(key_, pair_key(place.x, place.y));
  Block* block = blocks_.find(key);
  block = block != nullptr ? block : blocks_.add({key, unknown});
  if (block == nullptr) {
    return unknown;
  }
  for (uint32_t at = block->first; at != unknown; at = known_[at].next_in_block) {
    const auto members =
        std::span(members_).subspan(known_[at].first_member, known_[at].member_count);
    if (std::ranges::find(members, node) != members.end()) {
      return at;
    }
  }
  const uint32_t patch = add_patch(node);
  if (patch != unknown) {
    known_[patch].next_in_block = std::exchange(block->first, patch);
  }
  return patch;
}

bool Patches::find_ways(uint32_t patch, float least_length) {
  const Known own = known_[patch];
  const uint32_t first_way = ways_.count();
  for (uint32_t member = 0; member < own.member_count; ++member) {
    RouteNodes::Found found;
    nodes_->list_steps(members_[own.first_member + member], found);
    for (const RouteNode node : found.all()) {
      const uint32_t to =
          Roadmap::block_with(node.cell) != own.ground.block ? patch_with(node) : patch;
      if (to == unknown) {
        return false;
      }
      if (to == patch ||
          std::ranges::count(std::span(ways_).subspan(first_way), to, &Roadmap::Way::to) > 0) {
        continue;
      }
      const Roadmap::Ground& other = known_[to].ground;
      const float apart =
          std::max(length(other.spot.centre - own.ground.spot.centre), least_length);
      if (!ways_.push(
              {to, apart * (own.ground.cost + other.cost) / 2, nodes_->spot(node).centre})) {
        return false;
      }
    }
  }
  known_[patch].first_way = first_way;
  known_[patch].way_count = ways_.count() - first_way;
  return true;
}

bool Patches::offer(uint32_t patch, uint16_t parent, float distance) {
  Known& known = known_[patch];
  if (known.search == searches_ && distance >= known.distance) {
    return true;
  }
  known.search = searches_;
  known.distance = distance;
  known.parent = parent;
  known.place = Roadmap::none;
  if (!open_.push({distance, offers_++, patch})) {
    return false;
  }
  std::push_heap(open_.begin(), open_.end(), std::greater());
  return true;
}

bool Patches::search(uint32_t start, float distance, Roadmap& map) {
  ++searches_;
  offers_ = 0;
  open_.clear();
  mapped_.clear();
  bool has_memory = mapped_.reserve(Roadmap::most_patches) && offer(start, 0, distance);
  while (has_memory && !open_.empty() && mapped_.size() < Roadmap::most_patches) {
    std::pop_heap(open_.begin(), open_.end(), std::greater());
    const Open nearest = open_[open_.size() - 1];
    open_.truncate(open_.size() - 1);
    if (nearest.distance > known_[nearest.patch].distance ||
        !pay_round(known_[nearest.patch].ground.block)) {
      continue;
    }
    has_memory =
        known_[nearest.patch].first_way != unknown || find_ways(nearest.patch, map.lattice.spacing);
    Known& known = known_[nearest.patch];
    known.place = static_cast<uint16_t>(mapped_.size());
    mapped_.push_reserved(nearest.patch);
    for (uint32_t way = 0; has_memory && way < known.way_count; ++way) {
      const Roadmap::Way& next = ways_[known.first_way + way];
      has_memory = offer(next.to, known.place, known.distance + next.length);
    }
  }
  return has_memory;
}

void Patches::copy_to(Roadmap& map) {
  for (const uint32_t patch : mapped_) {
    const Known& known = known_[patch];
    const auto first_way = static_cast<uint16_t>(map.ways.size());
    for (const Roadmap::Way& way : std::span(ways_).subspan(known.first_way, known.way_count)) {
      if (known_[way.to].place != Roadmap::none && map.ways.size() < Roadmap::most_ways) {
        map.ways.push_reserved({known_[way.to].place, way.length, way.via});
      }
    }
    map.add({known.ground, known.distance, known.parent, Roadmap::none, first_way,
             static_cast<uint16_t>(map.ways.size() - first_way)});
  }
}

void Patches::map_round(const Walls& walls, RouteNodes& nodes, uint64_t key, Roadmap& map) {
  constexpr size_t most_kept = size_t{8} * Roadmap::most_patches;
  if (std::exchange(revision_, walls.revision()) != walls.revision() || known_.size() > most_kept) {
    clear();
  }
  nodes_ = &nodes;
  key_ = key;
  if (const std::optional<RouteNode> node = node_near(walls, map.lattice)) {
    const uint32_t start = patch_with(*node);
    if (start != unknown &&
        search(start, length(known_[start].ground.spot.centre - walls.spot().centre), map)) {
      copy_to(map);
    }
  }
}

}  // namespace beset::internal
