#include "nav/volume/volume_field.h"

namespace beset::internal {

namespace {

// In the budget's cells.

constexpr int64_t cost_of_making_a_node = 24;
constexpr int64_t cost_of_making_a_block = 200;

constexpr uint32_t most_pages = VolumeField::no_node >> Octree::node_bits;

// What each unit of a way through that node counts as.
float toll_at(const Airspace& space, const Octree::Node& node) {
  constexpr float berth_in_radii = 4;
  constexpr float toll_of_scraping = 0.3F;
  constexpr float toll_of_no_room_to_turn = 5;
  const float room = (node.clearance - space.map.radius) / (berth_in_radii * space.map.radius);
  return 1 + toll_of_scraping * std::max(1 - room, 0.0F) +
         (node.clearance < space.turning_room ? toll_of_no_room_to_turn : 0);
}

// False if it must wait.
bool pay_for_block(Airspace& space, uint64_t key, int64_t& work) {
  if (space.paid->find(key) != nullptr) {
    return true;
  }
  const Octree::Block* block = space.budget->building.allows() ? space.map.block(key) : nullptr;
  if (block == nullptr || space.paid->add({key}) == nullptr) {
    return false;
  }
  const int64_t cost = cost_of_making_a_block + cost_of_making_a_node * block->nodes.count();
  space.budget->building.credit -= cost;
  work += cost;
  return true;
}

bool pay_for_bricks_in(Airspace& space, const VoxelBox& cells, const Cube& within, int64_t& work) {
  if (!within.cells().meets(cells)) {
    return true;
  }
  if (within.level == Cube::brick_level) {
    return pay_for_block(space, within.key(), work);
  }
  const Octree::Block* block = space.map.block(within.key());
  bool is_paid = block != nullptr;
  for (int32_t child = 0; is_paid && block->is_split && child < 8; ++child) {
    is_paid = pay_for_bricks_in(space, cells, within.child(child), work);
  }
  return is_paid;
}

// A block's links need all the blocks beside it. Round a large one, those take several ticks.
bool pay_to_enter(Airspace& space, uint64_t key, int64_t& work) {
  if (space.budget == nullptr || space.paid->find(key) != nullptr) {
    return true;
  }
  const Cube cube = Cube::with_key(key);
  for (uint32_t face = 0; cube.level > Cube::brick_level && face < 6; ++face) {
    if (!pay_for_bricks_in(space, cube.cells().beyond(face), {}, work)) {
      return false;
    }
  }
  return pay_for_block(space, key, work);
}

}  // namespace

void VolumeField::clear() {
  pages_.clear();
  entries_.clear();
  open_.list.clear();
  settled_ = 0;
  is_started_ = is_outdated_ = false;
}

void VolumeField::start(Airspace& space, const Ball& goal, const Box& towards) {
  // Round a vast goal, only the nodes near its middle are tried.
  constexpr float farthest_in_cells = 16;
  Octree& map = space.map;
  clear();
  goal_ = goal;
  box_ = towards;
  is_started_ = true;
  map.lacked_memory = false;
  const VoxelBox cells =
      map.lattice.cells_near(goal.centre, std::min(goal.radius + map.radius + map.lattice.spacing,
                                                   farthest_in_cells * map.lattice.spacing));
  map.for_each_block_in(cells, [&](const Octree::Block& block) {
    block.for_each_node_in(cells, [&](uint32_t index) {
      const Vec place = block.nodes[index].place;
      if (!map.solids().can_touch({place, map.radius}, goal)) {
        return;
      }
      if (const std::optional<uint32_t> page = page_for(block)) {
        offer(*page << Octree::node_bits | index, place, {length(goal.centre - place)},
              goal.centre - place);
      }
    });
  });
  is_outdated_ = is_outdated_ || map.lacked_memory;
}

float VolumeField::rank_of(Vec place, float distance) const {
  return distance + greed_ * std::sqrt(box_.squared_distance_to(place));
}

const Octree::Block* VolumeField::block_of(Octree& map, const Page& page) const {
  const Octree::Block* block = page.count > 0 ? map.block(page.key) : nullptr;
  return block != nullptr && block->nodes.size() == page.count ? block : nullptr;
}

void VolumeField::aim(Airspace& space, const Box& towards) {
  box_ = towards;
  for (Open& open : open_.list) {
    const Page& page = pages_.list[open.node >> Octree::node_bits];
    if (const Octree::Block* block = block_of(space.map, page)) {
      const uint32_t index = open.node & Octree::node_mask;
      open.rank = rank_of(block->nodes[index].place, entries_[page.first + index].distance);
    }
  }
  open_.reorder();
  if (space.budget != nullptr) {
    space.budget->searching.credit -= int64_t{2} * open_.list.count();
  }
}

// Nothing if the block has been renumbered since the search came to it.
std::optional<uint32_t> VolumeField::page_for(const Octree::Block& block) {
  const Page* page = pages_.find(block.cube.key());
  if (page == nullptr && pages_.list.size() < most_pages &&
      entries_.reserve_more(block.nodes.size())) {
    page = pages_.add({block.cube.key(), entries_.count(), block.nodes.count()});
    (void)entries_.resize(entries_.size() + (page != nullptr ? page->count : 0));
  }
  if (page == nullptr || page->count != block.nodes.size()) {
    is_outdated_ = true;
    return std::nullopt;
  }
  return static_cast<uint32_t>(page - pages_.begin());
}

void VolumeField::offer(uint32_t node, Vec place, const Entry& entry, Vec trail) {
  Entry& known =
      entries_[pages_.list[node >> Octree::node_bits].first + (node & Octree::node_mask)];
  if (entry.distance < known.distance && (known.next & Entry::is_settled) == 0) {
    known = entry;
    is_outdated_ = !open_.push({rank_of(place, entry.distance), node, trail}) || is_outdated_;
  }
}

// Steps along the axes would add up to 1.7 times a slanting line. So a step costs only what it
// moves a point that is dragged behind on a string, which runs down the middle of a staircase.
void VolumeField::settle(Airspace& space, Octree::Block& block, const Open& open) {
  constexpr float string_in_steps = 3;
  // In steps. A way round an edge is then always the better, and only a hole is squeezed through.
  constexpr float cost_of_brushing = 4;
  constexpr float least_cost = 0.1F;
  const uint32_t own_page = open.node >> Octree::node_bits;
  const uint32_t index = open.node & Octree::node_mask;
  Entry& entry = entries_[pages_.list[own_page].first + index];
  entry.next |= Entry::is_settled;
  ++settled_;
  const float distance = entry.distance;
  const Vec place = block.nodes[index].place;
  const float trailing = length(open.trail);
  const uint64_t own_key = block.cube.key();
  for (const Octree::Link link : space.map.links_of(block, index)) {
    const bool is_inside = link.block == own_key;
    const Octree::Block* holder = is_inside ? &block : space.map.block(link.block);
    const std::optional<uint32_t> page =
        is_inside ? own_page : (holder != nullptr ? page_for(*holder) : std::nullopt);
    const auto other_index = static_cast<uint32_t>(link.node);
    if (!page || (entries_[pages_.list[*page].first + other_index].next & Entry::is_settled) != 0) {
      continue;
    }
    const Octree::Node& other = holder->nodes[other_index];
    const float step = length(other.place - place);
    const Vec trail = open.trail + (place - other.place);
    const float cost = std::max(length(trail) - trailing, least_cost * step) +
                       (link.is_tight != 0 ? cost_of_brushing * step : 0);
    offer(*page << Octree::node_bits | other_index, other.place,
          {distance + cost * toll_at(space, other), open.node},
          capped(trail, string_in_steps * std::max(step, space.map.lattice.spacing)));
  }
}

int64_t VolumeField::advance(Airspace& space, float reach, int64_t most_work) {
  Budget* budget = space.budget;
  int64_t work = 0;
  space.map.lacked_memory = false;
  while (!open_.empty() && open_.top().rank <= reach && work < most_work &&
         (budget == nullptr || budget->searching.allows())) {
    const Page page = pages_.list[open_.top().node >> Octree::node_bits];
    if (!pay_to_enter(space, page.key, work)) {
      break;
    }
    const Open open = open_.pop();
    const uint32_t index = open.node & Octree::node_mask;
    if (index < page.count && (entries_[page.first + index].next & Entry::is_settled) == 0 &&
        block_of(space.map, page) != nullptr) {
      settle(space, *space.map.block(page.key), open);
      work += cost_of_settling;
      if (budget != nullptr) {
        budget->searching.credit -= cost_of_settling;
      }
    }
  }
  is_outdated_ = is_outdated_ || space.map.lacked_memory;
  return work;
}

void VolumeField::note_change(const VoxelLattice& lattice, const Box& change) {
  // With no pages, its goal was buried, and may no longer be.
  is_outdated_ = is_outdated_ || pages_.list.empty();
  for (Page& page : pages_) {
    page.count = Octree::renumbers(lattice, page.key, change) ? 0 : page.count;
    // A way may have opened from a block that is only near the change.
    is_outdated_ = is_outdated_ || lattice.box_of(Cube::with_key(page.key), 1).meets(change);
  }
}

const VolumeField::Page* VolumeField::page_at(Voxel cell) const {
  for (uint32_t level = Cube::brick_level;
       level <= Cube::root_level && VoxelLattice::covers(cell) && !pages_.list.empty(); ++level) {
    if (const Page* page = pages_.find(Cube::holding(cell, level).key())) {
      return page;
    }
  }
  return nullptr;
}

std::optional<VolumeField::Foothold> VolumeField::foothold(Octree& map, Vec place) const {
  struct Candidate {
    Foothold foothold;
    const Octree::Node* node;
  };
  // Two in each of 27 cells.
  std::array<Candidate, 54> list;
  Candidate* end = list.data();
  const auto look_in = [&](const Page* page, const VoxelBox& cells) {
    const Octree::Block* block = page != nullptr ? block_of(map, *page) : nullptr;
    if (block == nullptr) {
      return;
    }
    block->for_each_node_in(cells, [&](uint32_t index) {
      const Entry& entry = entries_[page->first + index];
      const Octree::Node& node = block->nodes[index];
      if ((entry.next & Entry::is_settled) != 0 && end != list.data() + list.size()) {
        *end++ = {{static_cast<uint32_t>(page - pages_.begin()) << Octree::node_bits | index,
                   entry.distance + length(node.place - place)},
                  &node};
      }
    });
  };
  // Sight is dear to test, so it tries the best first.
  const auto best_in_view = [&]() -> std::optional<Foothold> {
    while (end != list.data()) {
      Candidate* best = std::ranges::min_element(
          list.data(), end, {}, [](const Candidate& any) { return any.foothold.distance; });
      if (length(best->node->place - place) < best->node->clearance + map.radius / 2 ||
          map.solids().is_clear({place, map.radius / 2}, best->node->place)) {
        return best->foothold;
      }
      *best = *--end;
    }
    return std::nullopt;
  };
  const Voxel own = map.lattice.cell_at(place);
  look_in(page_at(own), Cube{own, 0}.cells());
  if (std::optional<Foothold> best = best_in_view()) {
    return best;
  }
  // Its own cell may have no node, or only one that is behind a wall.
  const VoxelBox cells{{own[0] - 1, own[1] - 1, own[2] - 1}, {own[0] + 2, own[1] + 2, own[2] + 2}};
  for (int32_t corner = 0; corner < 8; ++corner) {
    Voxel cell = cells.low;
    bool is_another_brick = true;
    for (size_t axis = 0; axis < 3; ++axis) {
      if ((corner >> axis & 1) != 0) {
        cell[axis] += 2;
        is_another_brick = is_another_brick && (cell[axis] & 7) < 2;
      }
    }
    look_in(is_another_brick ? page_at(cell) : nullptr, cells);
  }
  return best_in_view();
}

size_t VolumeField::follow(Octree& map, uint32_t& node, std::span<Ball> path) const {
  size_t count = 0;
  const Page* page = nullptr;
  const Octree::Block* block = nullptr;
  for (; count < path.size() && node != no_node; ++count) {
    if (const Page* next = &pages_.list[node >> Octree::node_bits]; next != page) {
      page = next;
      block = block_of(map, *page);
    }
    if (block == nullptr) {
      node = no_node;
      break;
    }
    const uint32_t index = node & Octree::node_mask;
    path[count] = {block->nodes[index].place, block->nodes[index].clearance};
    node = entries_[page->first + index].next & no_node;
  }
  return count;
}

void VolumeField::serialize(Serializer& serializer) {
  serializer(goal_.centre, goal_.radius, box_, settled_, is_started_, is_outdated_);
  serializer.array(pages_.list, most_pages);
  serializer.array(entries_, UINT32_MAX);
  serializer.array(open_.list, UINT32_MAX);
  if (!serializer.reads()) {
    return;
  }
  const auto is_sound_page = [&](const Page& page) {
    const Cube cube = Cube::with_key(page.key);
    return cube.level >= Cube::brick_level && cube.level <= Cube::root_level &&
           Cube::holding(cube.low, cube.level).key() == page.key &&
           uint64_t{page.first} + page.count <= entries_.size();
  };
  const auto is_node = [&](uint32_t node) {
    const uint32_t page = node >> Octree::node_bits;
    return page < pages_.list.size() &&
           (pages_.list[page].count == 0 || (node & Octree::node_mask) < pages_.list[page].count);
  };
  const auto is_sound_entry = [&](const Entry& entry) {
    return entry.distance >= 0 &&
           ((entry.next & no_node) == no_node || is_node(entry.next & no_node));
  };
  const auto is_sound_open = [&](const Open& open) {
    return open.rank >= 0 && is_node(open.node) && is_modest(open.trail);
  };
  serializer.require(is_modest_size(goal_.radius) && std::ranges::all_of(pages_, is_sound_page) &&
                         std::ranges::all_of(entries_, is_sound_entry) &&
                         std::ranges::all_of(open_.list, is_sound_open),
                     "a route");
  serializer.allocated(pages_.reindex());
}

}  // namespace beset::internal
