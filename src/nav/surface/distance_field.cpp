#include "nav/surface/distance_field.h"

#include <numbers>

namespace beset::internal {
namespace {

// No step is shorter, so nodes whose distances are this close cannot change each other's.
constexpr float pass_width = 0.5F;
constexpr size_t most_field_nodes = size_t{1} << 23U;

// The way from a node's neighbour may pass between it and a nearer one beside it.
float step_across(float here, float beside, uint8_t toll) {
  const float fall = here - std::min(here, beside);
  return std::sqrt(1 - square(std::min(toll == 0 ? fall : fall / cost_of_toll(toll),
                                       std::numbers::sqrt2_v<float> / 2)));
}

// A tile has many nodes and few storeys, so it looks up each storey's jam once.
class JamsOfTile {
 public:
  JamsOfTile(const FieldShop& shop, Cell place) : shop_(shop), place_(place) {}

  const Crowding::Jam* at(float height) {
    const uint8_t band = shop_.band_of(height);
    if (!is_known_[band]) {
      is_known_[band] = true;
      jams_[band] = shop_.crowding->find(place_, band);
    }
    return jams_[band];
  }

 private:
  const FieldShop& shop_;
  Cell place_;
  std::array<bool, UINT8_MAX + 1> is_known_{};
  std::array<const Crowding::Jam*, UINT8_MAX + 1> jams_;
};

}  // namespace

const NodeTile* FieldShop::pay_for(Cell place) {
  const bool is_new = budget != nullptr && paid->find(tile_key(place)) == nullptr;
  if (is_new && !budget->building.allows()) {
    return nullptr;
  }
  const NodeTile* tile = map.linked(scenery, place);
  if (tile == nullptr || (is_new && paid->add({tile_key(place)}) == nullptr)) {
    lacked_memory = true;
    return nullptr;
  }
  if (is_new) {
    budget->building.credit -= tile->work;
  }
  return tile;
}

void DistanceField::reset(const FieldGoal& end) {
  goal = end;
  frontier = infinity;
  settled = stage_ = 0;
  is_frozen = met_jams = false;
  pages_.clear();
  distances_.clear();
  tolls_.clear();
  open_.clear();
  bindings_.clear();
}

uint32_t DistanceField::page_for(FieldShop& shop, Cell place, const DistanceField* from_threat) {
  const NodeTile* tile = is_frozen ? nullptr : shop.map.placed(shop.scenery, place);
  const size_t count = tile != nullptr ? tile->nodes.size() : 0;
  if (const Page* known = pages_.find(tile_key(place)); known != nullptr && tile != nullptr) {
    // Only a damaged snapshot could differ.
    is_frozen = known->count != count;
    return is_frozen ? 0 : static_cast<uint32_t>(known - pages_.begin()) + 1;
  }
  const bool is_too_large = distances_.size() + count > most_field_nodes;
  if (tile == nullptr || is_too_large || !distances_.reserve_more(count) ||
      !tolls_.reserve_more(count) || !bindings_.reserve_more(1) ||
      pages_.add({tile_key(place), distances_.count(), static_cast<uint32_t>(count)}) == nullptr) {
    shop.lacked_memory = shop.lacked_memory || !(is_frozen || is_too_large);
    is_frozen = true;
    return 0;
  }
  bindings_.push_reserved({});
  const std::span<const float> danger =
      from_threat != nullptr ? from_threat->distances_in(place) : std::span<const float>();
  const bool minds_jams = shop.crowding != nullptr && !shop.crowding->empty() &&
                          goal.sort != FieldGoal::Sort::gathering;
  JamsOfTile jams(shop, place);
  for (size_t index = 0; index < count; ++index) {
    const GroundNode& node = tile->nodes[index];
    uint8_t more = 0;
    if (goal.sort == FieldGoal::Sort::refuge) {
      more = index < danger.size() && danger[index] < infinity
                 ? danger_toll(danger[index], shop.map.lattice)
                 : blocked_toll;
    } else if (const Crowding::Jam* jam = minds_jams ? jams.at(node.height) : nullptr) {
      more = jam->tolls[node.cell];
      met_jams = true;
    }
    distances_.push_reserved(infinity);
    tolls_.push_reserved(both_tolls(node.toll, more));
  }

  return pages_.list.count();
}

uint32_t DistanceField::page_beside(FieldShop& shop, uint32_t page, NodeStep step) {
  if (bindings_[page].round[step.tile] == 0) {
    const uint32_t found = page_for(shop, tile_with(pages_.list[page].key) + step.tile_offset());
    bindings_[page].round[step.tile] = found;
  }
  return bindings_[page].round[step.tile];
}

// Many fields share the nodes, so those are seldom in the cache. A node is fetched as it opens, and
// its steps while it waits.
void DistanceField::open_node(Open open) {
  is_frozen = !open_.push(open) || is_frozen;
  if (const NodeTile* tile = bindings_[open.page].tile; tile != nullptr && !is_frozen) {
    BESET_PREFETCH(&tile->nodes[open.at - pages_.list[open.page].first].first_step);
  }
}

void DistanceField::offer(uint32_t page, uint32_t node, float distance) {
  const uint32_t at = pages_.list[page].first + node;
  if (distance < distances_[at]) {
    if (distances_[at] == infinity) {
      open_node({page, at});
    }
    distances_[at] = distance;
    frontier = std::min(frontier, distance);
  }
}

// Exact distances over a patch, and not one point, keep the directions true further out.
void DistanceField::seed_anchor(FieldShop& shop, int32_t reach, const Obstructions* obstructions) {
  const Lattice& lattice = shop.map.lattice;
  const Spot& anchor = goal.anchor;
  const Cell middle = lattice.cell_at(anchor.centre);
  const Walls walls = shop.map.walls(shop.scenery);
  CellBox{middle, middle}.widened(reach).for_each([&](Cell cell) {
    const uint32_t page = page_for(shop, tile_of(cell));
    const NodeTile* tile = page != 0 ? shop.map.placed(shop.scenery, tile_of(cell)) : nullptr;
    if (tile == nullptr) {
      return;
    }
    for (auto [index, end] = tile->nodes_in(cell - tile_of(cell) * tile_cells); index < end;
         ++index) {
      const Spot body = tile->nodes[index].spot(lattice.profile.radius);
      if (tile->nodes[index].is(GroundNode::free) && in_plain_reach(walls.from(body), anchor) &&
          (obstructions == nullptr || !obstructions->lie_across(body, anchor))) {
        offer(page - 1, index, length(body.centre - anchor.centre) * lattice.per_length);
      }
    }
  });
}

void DistanceField::start(FieldShop& shop, const FieldGoal& end, const Obstructions* obstructions) {
  // In cells. A large target can be touched from further off.
  constexpr int32_t usual_reach = 2;
  constexpr int32_t farthest_reach = 7;
  constexpr int64_t work_to_start = 300;
  reset(end);
  if (goal.sort == FieldGoal::Sort::gathering) {
    frontier = 0;
    return;
  }
  if (goal.anchor.is_grounded()) {
    seed_anchor(shop, usual_reach, obstructions);
    if (open_.empty()) {
      seed_anchor(shop, farthest_reach, nullptr);
    }
  }
  if (shop.budget != nullptr) {
    shop.budget->searching.credit -= work_to_start;
  }
}

// The places to run to are the rim, and the dead ends.
void DistanceField::start_from(FieldShop& shop, const DistanceField& from_threat) {
  const Lattice& lattice = shop.map.lattice;
  reset({FieldGoal::Sort::refuge, 0, from_threat.goal.anchor});
  const float least = cost_of_refuge(
      from_threat.frontier < infinity ? from_threat.frontier + 2 : 4 * safe_distance(lattice),
      false, lattice);
  for (const Page& known : from_threat.pages_) {
    const Cell place = tile_with(known.key);
    const uint32_t page = page_for(shop, place, &from_threat);
    const NodeTile* tile = page != 0 ? shop.map.linked(shop.scenery, place) : nullptr;
    for (uint32_t index = 0; tile != nullptr && index < known.count; ++index) {
      const float distance = from_threat.distances_[known.first + index];
      const auto is_further = [&](NodeStep step) {
        const std::span<const float> beyond = from_threat.distances_in(place + step.tile_offset());
        return step.node >= beyond.size() || beyond[step.node] > distance;
      };
      const bool is_on_rim = distance >= from_threat.frontier;
      if (distance < infinity &&
          (is_on_rim || std::ranges::none_of(tile->steps_of(tile->nodes[index]), is_further))) {
        offer(page - 1, index,
              std::max(cost_of_refuge(distance, !is_on_rim, lattice) - least, 0.0F));
      }
    }
  }
}

// Each ring of tiles is seeded as the search comes to the least that it could offer. A seed is a
// node that is nearer the anchor than all that it can step to.
bool DistanceField::seed_gathering(FieldShop& shop) {
  const Lattice& lattice = shop.map.lattice;
  const Box& extent = shop.scenery.surface.history.extent;
  const CellBox all{tile_of(lattice.cell_at(extent.low)), tile_of(lattice.cell_at(extent.high))};
  const Cell middle = tile_of(lattice.cell_at(extent.nearest_to(goal.anchor.centre)));
  const auto remoteness = [&](const GroundNode& node) {
    return length(Vec{node.x, node.y, node.height} - goal.anchor.feet());
  };
  const auto seed = [&](Cell place) {
    const NodeTile* tile = shop.pay_for(place);
    const uint32_t page = tile != nullptr ? page_for(shop, place) : 0;
    for (uint32_t index = 0; page != 0 && index < tile->nodes.size(); ++index) {
      const GroundNode& node = tile->nodes[index];
      const auto is_nearer = [&](NodeStep step) {
        const NodeTile* other = step.tile == NodeStep::own_tile
                                    ? tile
                                    : shop.map.placed(shop.scenery, place + step.tile_offset());
        return other != nullptr && remoteness(other->nodes[step.node]) < remoteness(node);
      };
      if (node.is(GroundNode::free) && std::ranges::none_of(tile->steps_of(node), is_nearer)) {
        offer(page - 1, index, gathering_weight * remoteness(node) * lattice.per_length);
      }
    }
    return page != 0;
  };
  for (;; ++stage_) {
    const auto ring = static_cast<int32_t>(stage_);
    const CellBox inner = CellBox{middle, middle}.widened(ring - 1);
    if (inner.holds(all.low) && inner.holds(all.high)) {
      return true;
    }
    const float least = gathering_weight * tile_cells * static_cast<float>(std::max(ring - 2, 0));
    if (least > frontier + pass_width) {
      // The next pass must stop short of that ring.
      return true;
    }
    if (!inner.widened(1).within(all).all(
            [&](Cell place) { return inner.holds(place) || seed(place); })) {
      frontier = std::min(frontier, least);
      return false;
    }
  }
}

// The search's front is dropped but on one side. What it has settled is never entered again, so
// that becomes a barrier which routes from the other sides must go round.
void DistanceField::keep_to_side(FieldShop& shop) {
  stage_ = 1;
  open_.erase_if([&](Open open) {
    const Page& page = pages_.list[open.page];
    const NodeTile* tile = shop.map.placed(shop.scenery, tile_with(page.key));
    const bool is_dropped =
        tile != nullptr && tile->nodes.size() == page.count &&
        !is_on_side(tile->nodes[open.at - page.first].position() - goal.anchor.centre, goal.side);
    distances_[open.at] = is_dropped ? infinity : distances_[open.at];
    return is_dropped;
  });
}

// Whether that step leaves the anchor's storey on any side but the goal's.
bool DistanceField::is_barred(FieldShop& shop, const GroundNode& from, uint32_t page,
                              uint32_t node) const {
  const auto is_level = [&](const GroundNode& any) {
    return std::abs(any.height - goal.anchor.height) < shop.scenery.surface.headroom / 2;
  };
  if (!is_level(from) || is_on_side(from.position() - goal.anchor.centre, goal.side)) {
    return false;
  }
  const NodeTile* tile = bindings_[page].tile;
  tile = tile != nullptr ? tile : shop.map.placed(shop.scenery, tile_with(pages_.list[page].key));
  return tile == nullptr || !is_level(tile->nodes[node]);
}

// The same as below for most nodes, with no branch on what it finds.
void DistanceField::expand_in_the_open(Open open, std::span<const NodeStep> ways, uint32_t first) {
  float* distances = distances_.data();
  const float here = distances[open.at];
  std::array<uint32_t, 4> at;
  std::array<float, 4> before;
  for (size_t way = 0; way < 4; ++way) {
    before[way] = distances[at[way] = first + ways[way].node];
  }
  const std::array cells{step_across(here, std::min(before[1], before[3]), tolls_[open.at]),
                         step_across(here, std::min(before[0], before[2]), tolls_[open.at])};
  std::array<Open, 5> opened;
  size_t count = 0;
  for (size_t way = 0; way < 4; ++way) {
    const float offered = here + cells[way % 2] * cost_of_toll(tolls_[at[way]]);
    distances[at[way]] = std::min(offered, before[way]);
    frontier = std::min(frontier, offered < before[way] ? offered : infinity);
    opened[count] = {open.page, at[way]};
    count += before[way] == infinity ? 1U : 0U;
  }
  for (const Open each : std::span(opened).first(count)) {
    open_node(each);
  }
}

void DistanceField::expand(FieldShop& shop, Open open) {
  const NodeTile& tile = *bindings_[open.page].tile;
  const uint32_t index = open.at - pages_.list[open.page].first;
  const GroundNode& node = tile.nodes[index];
  const float here = distances_[open.at];
  if (node.is(GroundNode::inner) && goal.sort != FieldGoal::Sort::stairs) {
    expand_in_the_open(open, tile.steps_of(node), open.at - index);
    return;
  }
  const auto reach = [&](uint32_t page, uint32_t other, float cells) {
    const uint32_t at = pages_.list[page].first + other;
    if (distances_[at] > here &&
        (goal.sort != FieldGoal::Sort::stairs || !is_barred(shop, node, page, other))) {
      offer(page, other, here + cells * cost_of_toll(tolls_[at]));
    }
  };
  const std::span<const NodeStep> ways = tile.steps_of(node);
  std::array<uint32_t, 64> pages;
  for (size_t way = 0; way < ways.size(); ++way) {
    pages[way] = ways[way].tile == NodeStep::own_tile ? open.page
                                                      : page_beside(shop, open.page, ways[way]) - 1;
  }
  if (is_frozen) {
    return;
  }
  if (node.is(GroundNode::regular)) {
    const auto beside = [&](size_t way) {
      return distances_[pages_.list[pages[way]].first + ways[way].node];
    };
    for (size_t axis = 0; axis < 2; ++axis) {
      const float cells =
          step_across(here, std::min(beside(1 - axis), beside(3 - axis)), tolls_[open.at]);
      reach(pages[axis], ways[axis].node, cells);
      reach(pages[axis + 2], ways[axis + 2].node, cells);
    }
    return;
  }
  for (size_t way = 0; way < ways.size(); ++way) {
    reach(pages[way], ways[way].node, ways[way].cells());
  }
  // Nothing flees by a link, so nor does it fear one.
  if (node.is(GroundNode::has_hops) && goal.sort != FieldGoal::Sort::refuge) {
    const LinkHop& hop = tile.hop_of(index);
    if (const uint32_t page = hop.cost_in < infinity ? page_for(shop, hop.other_tile) : 0;
        page != 0) {
      reach(page - 1, hop.other_node, hop.cost_in);
    }
  }
}

// Returns false if it must wait for the budget.
bool DistanceField::take_pass(FieldShop& shop) {
  if (goal.sort == FieldGoal::Sort::corridor && stage_ == 0 &&
      frontier >= gate_of(shop.map.lattice)) {
    keep_to_side(shop);
  }
  due_.clear();
  if (!due_.reserve_more(open_.size())) {
    is_frozen = shop.lacked_memory = true;
    return false;
  }
  const float limit = std::max(frontier + pass_width, std::nextafter(frontier, infinity));
  bool is_paid = true;
  size_t kept = 0;
  frontier = infinity;
  for (const Open open : open_) {
    const float distance = distances_[open.at];
    const NodeTile*& tile = bindings_[open.page].tile;
    if (distance < limit && tile == nullptr && is_paid) {
      tile = shop.pay_for(tile_with(pages_.list[open.page].key));
      is_paid = tile != nullptr;
      is_frozen = is_frozen || (is_paid && tile->nodes.size() != pages_.list[open.page].count);
    }
    if (tile != nullptr && !is_frozen) {
      BESET_PREFETCH(tile->steps_of(tile->nodes[open.at - pages_.list[open.page].first]).data());
    }
    if (distance < limit && tile != nullptr) {
      due_.push_reserved(open);
    } else {
      open_[kept++] = open;
      frontier = std::min(frontier, distance);
    }
  }
  open_.truncate(kept);
  for (size_t next = 0; next < due_.size() && !is_frozen; ++next) {
    expand(shop, due_[next]);
  }
  settled += due_.count();
  return is_paid;
}

int64_t DistanceField::advance(FieldShop& shop, float reach, int64_t most) {
  constexpr int64_t scanned_per_cell = 8;
  const bool gathers = goal.sort == FieldGoal::Sort::gathering;
  for (Binding& binding : bindings_) {
    binding.tile = nullptr;
  }
  int64_t work = 0;
  for (bool goes_on = true; goes_on && can_pass(reach) && work < most &&
                            (shop.budget == nullptr || shop.budget->searching.credit > work);) {
    goes_on =
        (!gathers || seed_gathering(shop)) && take_pass(shop) && (!gathers || seed_gathering(shop));
    work += 1 + due_.count() + open_.count() / scanned_per_cell;
    due_.clear();
  }
  if (shop.budget != nullptr) {
    shop.budget->searching.credit -= work;
  }
  return work;
}

bool DistanceField::has_come_to(const CellBox& tiles) const {
  return std::ranges::any_of(pages_,
                             [&](const Page& page) { return tiles.holds(tile_with(page.key)); });
}

void DistanceField::lose(const CellBox& tiles) {
  for (Page& page : pages_) {
    if (tiles.holds(tile_with(page.key))) {
      page.count = 0;
      is_frozen = true;
      open_.clear();
    }
  }
}

void DistanceField::serialize(Serializer& serializer) {
  Spot& anchor = goal.anchor;
  serializer(goal.sort, goal.side, anchor.centre, anchor.radius, anchor.height, anchor.triangle,
             frontier, settled, is_frozen, met_jams, stage_);
  // A hash does without them: any difference soon shows in the enemies.
  if (serializer.hashes()) {
    return;
  }
  serializer.array(pages_.list, UINT32_MAX);
  serializer.array(distances_, most_field_nodes);
  serializer.array(tolls_, most_field_nodes);
  serializer.array(open_, most_field_nodes);
  if (!serializer.reads()) {
    return;
  }
  const auto is_sound = [&](const Page& page) {
    return uint64_t{page.first} + page.count <= distances_.size() &&
           CellBox().widened(1 << 24).holds(tile_with(page.key));
  };
  const auto is_listed = [&](Open open) {
    return open.page < pages_.list.size() &&
           open.at - pages_.list[open.page].first < pages_.list[open.page].count;
  };
  serializer.require(goal.sort <= FieldGoal::Sort::refuge && goal.side < 4 && frontier >= 0 &&
                         stage_ < 1U << 24U && is_modest_size(anchor.radius) &&
                         tolls_.size() == distances_.size() &&
                         std::ranges::all_of(
                             distances_, [](float any) { return any >= 0; }) &&
                         std::ranges::all_of(pages_, is_sound) &&
                         std::ranges::all_of(open_, is_listed),
                     "a search");
  serializer.allocated(pages_.reindex() && bindings_.resize(pages_.list.size()));
}

}  // namespace beset::internal
