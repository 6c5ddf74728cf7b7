#include "nav/surface/field_reader.h"

namespace beset::internal {

bool FieldReader::turn_to(Cell place) {
  if (place_ != place) {
    place_ = place;
    distances_ = field_.distances_in(place);
    tile_ = distances_.empty() ? nullptr : shop_.map.linked(shop_.scenery, place);
    tile_ = tile_ != nullptr && tile_->nodes.size() == distances_.size() ? tile_ : nullptr;
  }
  return tile_ != nullptr;
}

FieldReader::Waypoint FieldReader::waypoint(Cell place, uint32_t index) {
  // A wall may have closed it since.
  return turn_to(place) && distances_[index] < infinity && tile_->nodes[index].is(GroundNode::free)
             ? Waypoint{tile_, &tile_->nodes[index], place, distances_[index]}
             : Waypoint{};
}

// The one at the centre of the body's cell, if that is plainly on its storey.
FieldReader::Waypoint FieldReader::own_waypoint(const Spot& body) {
  const Cell cell = shop_.map.lattice.cell_at(body.centre);
  const Cell place = tile_of(cell);
  if (!turn_to(place)) {
    return {};
  }
  for (auto [index, end] = tile_->nodes_in(cell - place * tile_cells); index < end; ++index) {
    const GroundNode& node = tile_->nodes[index];
    if (node.is(GroundNode::centred) &&
        std::abs(node.height - body.height) < shop_.scenery.surface.headroom / 3) {
      return waypoint(place, index);
    }
  }
  return {};
}

// It is one cell long, or zero.
Vec FieldReader::downhill(const Waypoint& from) {
  std::array<float, 4> falls{};
  for (size_t way = 0; const NodeStep step : from.tile->steps_of(*from.node)) {
    const bool is_known = turn_to(from.place + step.tile_offset());
    falls[way++] = is_known ? std::max(from.distance - distances_[step.node], 0.0F) : 0;
  }
  const auto along = [&](size_t axis) {
    return falls[axis] >= falls[axis + 2] ? falls[axis] : -falls[axis + 2];
  };
  return normalized_or({along(0), along(1)}, {}) * shop_.map.lattice.spacing;
}

FieldReader::Onwards FieldReader::onwards(const Waypoint& from) {
  // In cells. A crowd takes all of a ledge if it minds so little.
  constexpr float slack_for_a_link = 1;
  const GroundNode& node = *from.node;
  const std::span<const NodeStep> ways = from.tile->steps_of(node);
  Onwards best;
  float least = infinity;
  for (const NodeStep step : ways) {
    if (const Waypoint next = waypoint(from.place + step.tile_offset(), step.node);
        next && next.distance < from.distance && next.distance + step.cells() < least) {
      least = next.distance + step.cells();
      best = {next.node->position() - node.position(), next};
    }
  }
  if (node.is(GroundNode::regular)) {
    best.aim = downhill(from);
  } else if (node.is(GroundNode::has_hops) && field_.goal.sort != FieldGoal::Sort::refuge) {
    const LinkHop& hop = from.tile->hop_of(static_cast<uint32_t>(&node - from.tile->nodes.data()));
    const Waypoint next =
        hop.cost_out < infinity ? waypoint(hop.other_tile, hop.other_node) : Waypoint{};
    if (next && next.distance < from.distance &&
        next.distance + hop.cost_out < std::max(least, from.distance) + slack_for_a_link) {
      best = {next.node->position() - node.position(), next, hop.crossing};
    }
  }
  return best;
}

void FieldReader::gather(const Spot& body, int32_t reach, Nearby& nearby) {
  const Lattice& lattice = shop_.map.lattice;
  const Cell middle = lattice.cell_at(body.centre);
  const float highest =
      2 * shop_.scenery.surface.step + static_cast<float>(3 * reach) * lattice.spacing;
  nearby.count = 0;
  CellBox{middle, middle}.widened(reach).for_each([&](Cell cell) {
    const Cell place = tile_of(cell);
    if (!turn_to(place)) {
      return;
    }
    for (auto [index, end] = tile_->nodes_in(cell - place * tile_cells); index < end; ++index) {
      if (const Waypoint found = waypoint(place, index);
          found && nearby.count < nearby.list.size() &&
          std::abs(found.node->height - body.height) < highest) {
        nearby.list[nearby.count++] = found;
      }
    }
  });
}

// Of the nodes round a body, the one nearest the goal that it can step to. A body that heads for it
// keeps it in view, so each choice is at least as good as the last. In a nook it looks further, and
// then takes the closest in view, which it may slide to.
FieldReader::Waypoint FieldReader::best_waypoint(const Walls& walls, Nearby& nearby) {
  const Spot& body = walls.spot();
  const auto first_that = [&](auto rank, auto accepts) {
    // Picked one by one, since the first usually does, and a sort would not settle ties portably.
    const std::span<Waypoint> all = std::span(nearby.list).first(nearby.count);
    for (auto next = all.begin(); next != all.end(); ++next) {
      std::iter_swap(next, std::ranges::min_element(next, all.end(), {}, rank));
      if (walls.leads_to(next->node->spot(0)) && accepts(next->node->position())) {
        return *next;
      }
    }
    return Waypoint{};
  };
  const auto can_step_to = [&](Vec place) {
    return is_passable(walls, body.centre, place, body.radius,
                       sweep_radius(body.centre, body.radius));
  };
  for (const int32_t reach : {1, 2}) {
    gather(body, reach, nearby);
    if (const Waypoint best = first_that(&Waypoint::distance, can_step_to)) {
      return best;
    }
  }
  gather(body, 1, nearby);
  return first_that(
      [&](const Waypoint& any) { return length_squared(any.node->position() - body.centre); },
      [&](Vec place) { return walls.is_clear(body.centre, place, brush_share * body.radius); });
}

// A link that is nearly as good as the best way, and so serves a body that is pushed up to it.
Crossing FieldReader::crossing_among(const Walls& walls, const Nearby& nearby, float least) {
  constexpr float slack = 2.5F;  // in cells
  for (const Waypoint& any : std::span(nearby.list).first(nearby.count)) {
    if (any.node->is(GroundNode::has_hops) && any.distance < least + slack) {
      if (const Crossing crossing = onwards(any).crossing;
          crossing && walls.leads_to(any.node->spot(0)) &&
          walls.is_clear(walls.spot().centre, any.node->position(), 0)) {
        return crossing;
      }
    }
  }
  return {};
}

// Among walls, the way from a cell's node may not suit a body that is elsewhere in the cell.
std::optional<FieldHeading> FieldReader::heading_among_walls(const Spot& body,
                                                             const Waypoint& own) {
  constexpr float rounding_slack = 0.9F;
  constexpr float agreeing_cosine = 0.5F;
  const Walls walls = shop_.map.walls(shop_.scenery).from(body);
  const Vec position = body.centre;
  Nearby nearby;
  const Waypoint best = best_waypoint(walls, nearby);
  if (!best) {
    return std::nullopt;
  }
  const Onwards way = onwards(best);
  const Vec place = best.node->position();
  if (way.crossing) {
    return FieldHeading{{place - position + capped(way.aim, body.radius / 2), way.crossing},
                        best.distance};
  }
  const Crossing crossing = crossing_among(walls, nearby, best.distance);
  const FieldGoal::Sort sort = field_.goal.sort;
  const bool is_last = way.aim == Vec{};
  // All the ends of these are as good, so it would drift from one to the next.
  if (is_last && (sort == FieldGoal::Sort::gathering || sort == FieldGoal::Sort::refuge)) {
    const bool is_there = length(place - position) < shop_.map.lattice.spacing;
    return FieldHeading{{is_there ? Vec{} : place - position}, best.distance};
  }
  // A body that is already on the way from that node carries on.
  const Vec after = is_last ? field_.goal.anchor.centre : place + way.aim;
  const bool is_on_path =
      length(position - nearest_on_segment(position, place, after)) <
          body.radius * (1 - brush_share) &&
      (is_last || walls.is_clear(position, after, rounding_slack * brush_share * body.radius));
  if (is_on_path && is_last) {
    return FieldHeading{{}, best.distance};
  }
  // Keeping parallel to its own node's way, where there is room, keeps a crowd abreast.
  Vec direction = (is_on_path ? after : place) - position;
  const Onwards first = own ? onwards(own) : Onwards{};
  const bool looks_further = first.next && !first.crossing && !own.node->is(GroundNode::regular);
  const Vec parallel =
      first.aim + (looks_further ? capped(onwards(first.next).aim, 2 * body.radius) : Vec{});
  if (dot(direction, parallel) > agreeing_cosine * length(direction) * length(parallel) &&
      walls.is_clear(position, position + parallel, sweep_radius(position, body.radius))) {
    direction = parallel;
  }
  return FieldHeading{{direction, crossing}, best.distance};
}

std::optional<FieldHeading> FieldReader::heading(const Spot& body) {
  const Waypoint own = own_waypoint(body);
  if (own && own.node->is(GroundNode::regular)) {
    // There is room for a step of one cell, in any direction.
    const float needed =
        body.radius + shop_.map.lattice.spacing + length(own.node->position() - body.centre);
    if (own.node->clearance >= std::min(needed, shop_.map.roomy)) {
      return FieldHeading{{downhill(own)}, own.distance};
    }
  }
  return heading_among_walls(body, own);
}

std::optional<float> FieldReader::distance(const Spot& body) {
  const Walls walls = shop_.map.walls(shop_.scenery).from(body);
  Waypoint found = own_waypoint(body);
  if (!found || (found.node->clearance < shop_.map.roomy &&
                 !walls.is_clear(body.centre, found.node->position(), 0))) {
    Nearby nearby;
    found = best_waypoint(walls, nearby);
  }
  return found ? std::optional(found.distance) : std::nullopt;
}

// Steps that keep to a line make one leg.
void FieldReader::trace(const Spot& body, float most, RouteTracer& tracer) {
  constexpr float most_steps = 2048;
  const float straight_within = shop_.map.lattice.spacing / 2;
  Nearby nearby;
  Waypoint at = best_waypoint(shop_.map.walls(shop_.scenery).from(body), nearby);
  Vec corner = body.feet();
  Vec point = corner;
  Vec setting_out;
  for (int step = 0; at && static_cast<float>(step) < std::min(most, most_steps); ++step) {
    const Vec next = at.node->spot(0).feet();
    const Vec off_line = next - corner - setting_out * dot(next - corner, setting_out);
    if (setting_out != Vec{} && length(off_line) > straight_within) {
      tracer.add_leg(std::exchange(corner, point), point);
      setting_out = {};
    }
    setting_out = setting_out == Vec{} ? normalized_or(next - corner, {}) : setting_out;
    point = next;
    at = onwards(at).next;
  }
  if (point != corner) {
    tracer.add_leg(corner, point);
  }
}

}  // namespace beset::internal
