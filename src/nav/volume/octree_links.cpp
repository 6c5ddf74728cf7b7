// Joins the nodes whose cubes share a face, where the body can get from one to the other.
#include "nav/volume/octree.h"
#include "nav/volume/squeeze.h"

namespace beset::internal {

// It gives the same answer both ways.
Octree::Passage Octree::passage_between(const Node& one, const Node& other) const {
  const auto& [from, to] =
      comes_first(one.place, other.place) ? std::tie(one, other) : std::tie(other, one);
  // Where the balls of free space round the two meet in a circle that is wide enough.
  const auto covered = [&](const Node& node) {
    return std::sqrt(std::max(square(node.clearance) - square(radius), 0.0F));
  };
  if (covered(from) + covered(to) >= length(to.place - from.place) ||
      solids().is_clear({from.place, radius}, to.place)) {
    return Passage::clear;
  }
  return squeeze_past(solids(), {from.place, radius}, to.place) ? Passage::tight : Passage::none;
}

bool Octree::find_neighbours(Block& block) {
  const bool lacked_before = std::exchange(lacked_memory, false);
  uint64_t serials = 0;
  block.beside.clear();
  for (uint32_t face = 0; face < 6; ++face) {
    for_each_block_in(block.cube.cells().beyond(face), [&](Block& other) {
      serials = joint_key(serials, other.serial);
      const bool is_listed = std::ranges::find(block.beside, &other) != block.beside.end();
      lacked_memory = lacked_memory || (!is_listed && !block.beside.push(&other));
    });
  }
  if (std::exchange(block.serials_beside, serials) != serials) {
    block.links.clear();
    for (Node& node : block.nodes) {
      node.first_link = unlinked;
    }
  }
  block.edition = lacked_memory ? 0 : edition_;
  return !std::exchange(lacked_memory, lacked_memory || lacked_before);
}

std::span<const Octree::Link> Octree::links_of(Block& block, uint32_t node) {
  if (block.edition != edition_ && !find_neighbours(block)) {
    return {};
  }
  Node& own = block.nodes[node];
  if (own.first_link != unlinked) {
    return {block.links.data() + own.first_link, own.link_count};
  }
  const uint64_t key = block.cube.key();
  // Within a block, the other may have asked already.
  const auto passage_found_by = [&](const Node& other) {
    for (const Link link : std::span(block.links).subspan(other.first_link, other.link_count)) {
      if (link.block == key && link.node == node) {
        return link.is_tight != 0 ? Passage::tight : Passage::clear;
      }
    }
    return Passage::none;
  };
  const uint32_t first = block.links.count();
  bool fits = true;
  const auto link_within = [&](const Block& holder, const VoxelBox& cells) {
    holder.for_each_node_in(cells, [&](uint32_t index) {
      const Node& other = holder.nodes[index];
      const Passage passage = &other == &own ? Passage::none
                              : &holder == &block && other.first_link != unlinked
                                  ? passage_found_by(other)
                                  : passage_between(own, other);
      if (passage != Passage::none) {
        fits = fits && block.links.push({holder.cube.key() & (UINT64_MAX >> 11U), index & node_mask,
                                         passage == Passage::tight});
      }
    });
  };
  const VoxelBox cells = block.cube_of(own).cells();
  link_within(block, cells);
  for (uint32_t face = 0; face < 6; ++face) {
    const VoxelBox layer = cells.beyond(face);
    if (block.cube.cells().meets(layer)) {
      link_within(block, layer);
      continue;
    }
    for (const Block* other : block.beside) {
      link_within(*other, layer);
    }
  }
  if (!fits) {
    block.links.truncate(first);
    lacked_memory = true;
    return {};
  }
  own.first_link = first;
  own.link_count = (block.links.count() - first) & 0x1FFFFFU;
  return {block.links.data() + first, own.link_count};
}

}  // namespace beset::internal
