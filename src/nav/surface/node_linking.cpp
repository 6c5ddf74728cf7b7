// Finds the steps and the hops from a tile's nodes.
#include "nav/surface/node_map.h"

namespace beset::internal {
namespace {

// It is tested from the same end whichever asks, so that a step goes both ways.
bool can_step_between(const Walls& all, float radius, const GroundNode& one,
                      const GroundNode& other) {
  constexpr float steepest = 4;
  const bool is_first = comes_first({one.x, one.y, one.height}, {other.x, other.y, other.height});
  const GroundNode& from = is_first ? one : other;
  const GroundNode& to = is_first ? other : one;
  const float squared = length_squared(to.position() - from.position());
  const float rise = std::abs(to.height - from.height) - 2 * all.scenery().surface.step;
  if (rise > 0 && square(rise) > square(steepest) * squared) {
    return false;
  }
  const Walls walls = all.from(from.spot(radius));
  // No point on the way can be nearer a wall than this allows.
  const bool is_roomy =
      square(std::min(from.clearance, to.clearance)) - squared / 4 >= square(radius);
  return walls.leads_to(to.spot(radius)) &&
         ((is_roomy && all.scenery().surface.part_of(from.triangle).given.radius == 0) ||
          is_passable(walls, from.position(), to.position(), radius,
                      link_radius(from.position(), radius)));
}

// In cells: as far as a body could have run in the time.
float cost_of_link(const beset_link_def& link, const GroundNode& from, const GroundNode& to,
                   const Lattice& lattice) {
  // So that to go there and back is plainly worse than to stay.
  constexpr float least = 1.5F;
  const float per_height = link.sort == BESET_LINK_CLIMB ? 1 / climbing_share : 0.5F;
  const float run =
      length(to.position() - from.position()) + std::abs(to.height - from.height) * per_height;
  return std::max(run * lattice.per_length * link.cost, least);
}

}  // namespace

bool NodeMap::link_nodes(const Scenery& scenery, Cell place, NodeTile& tile) {
  std::array<const NodeTile*, 9> round{};
  tile.steps.clear();
  tile.consulted = CellBox{place, place}.widened(1);
  if (const NodeTile** next = round.data();
      !tile.nodes.empty() &&
      !tile.consulted.all([&](Cell any) { return (*next++ = placed(scenery, any)) != nullptr; })) {
    return false;
  }
  const Walls all = walls(scenery);
  for (GroundNode& node : tile.nodes) {
    std::array<NodeStep, 64> found;
    size_t count = 0;
    bool is_regular = node.is(GroundNode::centred);
    for (uint32_t way = 0; node.is(GroundNode::free) && way <= steps.size(); ++way) {
      const Cell cell = Cell{node.cell % tile_nodes, node.cell / tile_nodes} +
                        (way < steps.size() ? steps[way] : Cell{});
      const auto which = static_cast<uint8_t>(index_in(tile_of(cell) + Cell{1, 1}, 3));
      const auto [first, end] = round[which]->nodes_in(cell - tile_of(cell) * tile_cells);
      for (uint32_t index = first; index < end && count < found.size(); ++index) {
        const GroundNode& other = round[which]->nodes[index];
        if (&other != &node && other.is(GroundNode::free) &&
            can_step_between(all, lattice.profile.radius, node, other)) {
          const float units = length(other.position() - node.position()) * lattice.per_length *
                              NodeStep::units_per_cell;
          found[count++] = {
              static_cast<uint16_t>(index), which,
              static_cast<uint8_t>(std::clamp(units + 0.5F, NodeStep::units_per_cell / 2, 255.0F))};
          is_regular = is_regular && other.is(GroundNode::centred);
        }
      }
      is_regular = is_regular && count == std::min<size_t>(way + 1, steps.size());
    }
    is_regular = is_regular && count == steps.size();
    if (!tile.steps.reserve_more(count)) {
      return false;
    }
    node.first_step = tile.steps.count();
    for (size_t index = 0; index < count; index += is_regular ? 2 : 1) {
      tile.steps.push_reserved(found[index]);
    }
    node.step_count = static_cast<uint8_t>(tile.steps.count() - node.first_step);
    const bool is_inner = is_regular && std::ranges::all_of(tile.steps_of(node), [](NodeStep step) {
                            return step.tile == NodeStep::own_tile;
                          });
    node.flags = static_cast<uint8_t>((node.flags & ~(GroundNode::regular | GroundNode::inner)) |
                                      (is_regular ? GroundNode::regular : 0) |
                                      (is_inner ? GroundNode::inner : 0));
  }
  return true;
}

bool NodeMap::link_hops(const Scenery& scenery, NodeTile& tile) {
  const Links& all = scenery.surface.links;
  for (LinkHop& hop : tile.hops) {
    const Crossing back = hop.crossing.reversed();
    const Link& link = all.list[back.slot()];
    const Box end = link.ends[back.start()].box();
    tile.consulted = tile.consulted.joined(tiles_that_feel(scenery, in_plan(end)));
    hop.cost_out = hop.cost_in = infinity;
    const Spot there = spot_at_link(scenery, back, hop.sample);
    if (!there.is_grounded() || !tile.nodes[hop.node].is(GroundNode::free)) {
      continue;
    }
    hop.other_tile = tile_of(lattice.cell_at(there.centre));
    const NodeTile* other = placed(scenery, hop.other_tile);
    if (other == nullptr) {
      return false;
    }
    const LinkHop* twin = std::ranges::find_if(other->hops, [&](const LinkHop& any) {
      return any.crossing.word == back.word && any.sample == hop.sample;
    });
    if (twin != other->hops.end() && other->nodes[twin->node].is(GroundNode::free)) {
      const float cost =
          cost_of_link(link.given, tile.nodes[hop.node], other->nodes[twin->node], lattice);
      hop.other_node = twin->node;
      hop.cost_out = all.allows(hop.crossing) ? cost : infinity;
      hop.cost_in = all.allows(back) ? cost : infinity;
    }
  }
  return true;
}

}  // namespace beset::internal
