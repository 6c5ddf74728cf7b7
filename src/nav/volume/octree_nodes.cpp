// Divides space into cubes, and finds a place for the body in each.
#include "nav/volume/octree.h"

namespace beset::internal {

namespace {

constexpr float half_diagonal = 0.867F;  // of a cube, in its sides
constexpr float sight_in_sides = 2;

}  // namespace

Octree::Octree(const Allocator& allocator, const Scenery& scenery, Gauge gauge)
    : radius(gauge.radius),
      lattice(gauge, scenery.origin),
      allocator_(allocator),
      scenery_(&scenery),
      blocks_(allocator) {}

Octree::Block* Octree::block(uint64_t key) {
  if (Entry* known = blocks_.find(key)) {
    return known->block.get();
  }
  Owned<Block> made = make_owned<Block>(allocator_, allocator_, Cube::with_key(key));
  Entry* entry =
      made != nullptr && divide(*made, made->cube) ? blocks_.add({key, std::move(made)}) : nullptr;
  if (entry == nullptr) {
    lacked_memory = true;
    return nullptr;
  }
  entry->block->serial = ++serials_;
  return entry->block.get();
}

void Octree::forget(const Box& change) {
  ++edition_;
  blocks_.erase_if([&](const Entry& entry) {
    return lattice.box_of(entry.block->cube, sight_in_sides + half_diagonal).meets(change);
  });
}

bool Octree::renumbers(const VoxelLattice& lattice, uint64_t key, const Box& change) {
  return lattice.box_of(Cube::with_key(key), half_diagonal - 0.5F).meets(change);
}

bool Octree::is_open(const Ball& ball) const {
  const std::optional<Box>& bounds = scenery_->bounds();
  return (!bounds || bounds->contains(ball.centre)) &&
         scenery_->solids.nearest(ball.centre, ball.radius, true, 0).distance >= ball.radius;
}

Gap Octree::gap_in(const Cube& cube, Vec point) const {
  return solids().nearest(point, sight_in_sides * lattice.side_of(cube));
}

// Where in the cube the body is within the bounds. They divide no cube, so they cost no memory.
std::optional<Box> Octree::room_in(const Cube& cube) const {
  const Box box = lattice.box_of(cube);
  const std::optional<Box>& bounds = scenery_->bounds();
  if (!bounds) {
    return box;
  }
  const Vec inset{radius, radius, radius};
  const Box inner{lowest(bounds->low + inset, bounds->middle()),
                  highest(bounds->high - inset, bounds->middle())};
  return box.meets(inner)
             ? std::optional(Box{inner.nearest_to(box.low), inner.nearest_to(box.high)})
             : std::nullopt;
}

// A node is pushed off the solids within its cube, so a tunnel need not line up with the cells.
std::optional<Octree::Node> Octree::node_near(Vec start, Gap gap, const Cube& cube) const {
  constexpr int rounds = 6;
  constexpr float spare = 1.02F;  // of the radius
  constexpr float near_enough = 0.99F;
  const Box room = room_in(cube).value_or(Box{});
  for (const float wanted : {std::max(lattice.spacing / 2, spare * radius), spare * radius}) {
    Vec place = start;
    Gap left = gap;
    for (int round = 0; round < rounds && left.distance < near_enough * wanted; ++round) {
      const Vec pushed = room.nearest_to(place + left.normal * (wanted - left.distance));
      if (std::exchange(place, pushed) == pushed) {
        break;
      }
      left = gap_in(cube, place);
    }
    if (left.distance >= near_enough * wanted) {
      return Node{place, left.distance};
    }
  }
  return std::nullopt;
}

bool Octree::add_node(Block& block, const Cube& cube, std::optional<Node> node) const {
  if (!node) {
    return true;
  }
  if (!block.grid.empty()) {
    node->cube = (cube.level << 9U | Block::index_of(cube.low)) & 0x7FFU;
    const int32_t side = cube.side();
    for (int32_t cell = 0; cell < side * side * side; ++cell) {
      uint16_t& first =
          block.grid[Block::index_of({cube.low[0] + cell % side, cube.low[1] + cell / side % side,
                                      cube.low[2] + cell / side / side})];
      first = std::min(first, static_cast<uint16_t>(block.nodes.size()));
    }
  }
  return block.nodes.push(*node);
}

// False when there is no memory.
bool Octree::divide(Block& block, const Cube& cube) const {
  const std::optional<Box> room = room_in(cube);
  if (!room) {
    return true;
  }
  const Vec middle = room->middle();
  const float corner = length(room->high - middle);
  const Gap gap = gap_in(cube, middle);
  if (gap.distance <= -corner) {
    return true;
  }
  if (gap.distance >= std::max(corner, lattice.spacing) || cube.level == 0) {
    if (!add_node(block, cube, node_near(middle, gap, cube))) {
      return false;
    }
    // A thin wall may leave room on both its sides.
    if (gap.distance >= (lattice.spacing - radius) / 2) {
      return true;
    }
    const Vec behind = room->nearest_to(middle - gap.normal * (lattice.spacing / 2));
    const Gap other = gap_in(cube, behind);
    return dot(other.normal, gap.normal) >= 0 ||
           add_node(block, cube, node_near(behind, other, cube));
  }
  if (cube.level > Cube::brick_level) {
    block.is_split = true;
    return true;
  }
  if (cube.level == Cube::brick_level) {
    if (!block.grid.resize(size_t{1} << 3 * Cube::brick_level)) {
      return false;
    }
    std::ranges::fill(block.grid, Block::no_node);
  }
  for (int32_t child = 0; child < 8; ++child) {
    if (!divide(block, cube.child(child))) {
      return false;
    }
  }
  return true;
}

}  // namespace beset::internal
