#include "nav/grid/following.h"

namespace beset::internal {
namespace {

using FieldEntry = FlowField::Entry;

struct Waypoint {
  const FieldEntry* entry;
  Vec position;
};

// In a nook, a body may be able to step to none of the nodes next to its cell.
std::optional<Waypoint> waypoint_further_off(const PlacedField& placed, Tiles& tiles, Cell cell,
                                             const Ball& body) {
  std::optional<Waypoint> best;
  CellBox{cell, cell}.widened(2).for_each([&](Cell other) {
    const FieldEntry* entry = placed.field.find(other - placed.first);
    if (entry != nullptr && entry->is_reached() && !entry->is_blocked() &&
        (!best || entry->distance < best->entry->distance) &&
        is_passable(tiles.walls, body.centre, tiles.position(other), body.radius,
                    sweep_radius(body.centre, body.radius))) {
      best = {entry, tiles.position(other)};
    }
  });
  return best;
}

// Of the nodes round a body, the one nearest the target that it can step to. A body that heads for
// it keeps it in view, so each choice is at least as good as the last and there is no going round
// in circles. Failing that, the closest node in view, which it may slide to.
std::optional<Waypoint> best_waypoint(const PlacedField& placed, Tiles& tiles, Cell cell,
                                      const FieldEntry& own, const Ball& body) {
  std::array<Waypoint, steps.size() + 1> all;
  Waypoint* end = all.data();
  // A back way may run beside the cells round the target that it must not enter.
  const float least = placed.is_back_way && own.is_reached()
                          ? own.distance - longest_step * cost_of_toll(tiles.node(cell).toll)
                          : 0;
  // Between two ways that are as long, it must pick the one that it also runs parallel to.
  const Vec aim = own.is_reached() && own.is(node_flag::plain) ? own.aim() : Vec{};
  for (uint32_t step = 0; step <= steps.size(); ++step) {
    const Cell other = step < steps.size() ? cell + steps[step] : cell;
    if (const FieldEntry* entry = placed.field.find(other - placed.first);
        entry != nullptr && entry->is_reached() && entry->distance >= least &&
        dot((other - cell).as_vec(), aim) >= 0 &&
        (!entry->is_blocked() || entry == &own || dot((other - cell).as_vec(), own.aim()) > 0)) {
      *end++ = {entry, entry->is(node_flag::shifted) ? tiles.position(other)
                                                     : tiles.lattice.centre(other)};
    }
  }
  const auto first_that = [&](auto rank, auto accepts) -> std::optional<Waypoint> {
    // Picked one by one, since the first usually does, and a sort would not settle ties portably.
    for (Waypoint* next = all.data(); next != end; ++next) {
      std::iter_swap(next, std::ranges::min_element(next, end, {}, rank));
      if (accepts(*next)) {
        return *next;
      }
    }
    return std::nullopt;
  };
  const Vec position = body.centre;
  const float sweep = sweep_radius(position, body.radius);
  const auto can_go_to = [&](const Waypoint& next) {
    if (is_passable(tiles.walls, position, next.position, body.radius, sweep)) {
      return true;
    }
    // In a nook, its own node may lie beyond a pinch, and the way out be a crooked one.
    const std::optional<Vec> bend =
        next.entry->distance + 2 * longest_step < own.distance &&
                tiles.walls.is_clear(position, next.position, 0)
            ? ease_off_walls(tiles.walls, lerp(position, next.position, 0.5F), body.radius)
            : std::nullopt;
    return bend && is_passable(tiles.walls, position, *bend, body.radius, sweep) &&
           is_passable(tiles.walls, *bend, next.position, body.radius, sweep);
  };
  const auto best =
      first_that([](const Waypoint& next) { return next.entry->distance; }, can_go_to);
  const auto can_step_to = [&](Cell step) {
    return tiles.node(cell + step).is(node_flag::free) &&
           is_passable(tiles.walls, position, tiles.position(cell + step), body.radius, sweep);
  };
  // If it can step only to nodes that lead nowhere, one that it sees is beyond too narrow a gap.
  if (best || placed.needs_a_step || can_step_to({}) || std::ranges::any_of(steps, can_step_to)) {
    return best;
  }
  const std::optional<Waypoint> further =
      placed.is_back_way ? std::nullopt : waypoint_further_off(placed, tiles, cell, body);
  return further || placed.is_back_way
             ? further
             : first_that(
                   [&](const Waypoint& next) { return length_squared(next.position - position); },
                   [&](const Waypoint& next) {
                     return tiles.walls.is_clear(position, next.position, 0);
                   });
}

// As many of the next few steps from its node as the body can take in one, which cuts corners.
std::optional<Vec> farthest_ahead(const PlacedField& placed, const Tiles& tiles, Cell cell,
                                  const Ball& body) {
  std::array<Vec, 3> moves;  // in cells
  size_t count = 0;
  for (Vec sum; count < moves.size(); ++count) {
    const FieldEntry* next =
        placed.field.find(cell - placed.first + Cell{cell_of(sum.x + 0.5F), cell_of(sum.y + 0.5F)});
    if (next == nullptr || !next->is_reached() || next->is_source()) {
      break;
    }
    moves[count] = sum = sum + next->aim();
  }
  const float sweep = sweep_radius(body.centre, body.radius);
  while (count > 0) {
    const Vec move = moves[--count] * tiles.lattice.spacing;
    if (move != Vec{} && tiles.walls.is_clear(body.centre, body.centre + move, sweep)) {
      return move;
    }
  }
  return std::nullopt;
}

// Among walls, the way from a cell's node may not suit a body that is elsewhere in the cell.
std::optional<Heading> heading_among_walls(const PlacedField& placed, Tiles& tiles, Cell cell,
                                           const FieldEntry& own, const Ball& body) {
  constexpr float rounding_slack = 0.9F;
  constexpr float agreeing_cosine = 0.5F;
  const Vec position = body.centre;
  const float spacing = tiles.lattice.spacing;
  // A gathering's sources are all as good, so it would drift from one to the next.
  if (own.is_reached() && own.is_source() && placed.gathers) {
    return Heading{{}, own.distance};
  }
  // Keeping parallel to the node's way, where there is room, keeps a crowd abreast.
  const Vec parallel = own.is_reached() ? own.aim() * spacing : Vec{};
  const auto has_room = [&] {
    return parallel != Vec{} &&
           tiles.walls.is_clear(position, position + parallel, sweep_radius(position, body.radius));
  };
  const bool is_plain = own.is(node_flag::plain);
  if (const std::optional<Vec> ahead = is_plain && parallel != Vec{}
                                           ? farthest_ahead(placed, tiles, cell, body)
                                           : std::nullopt) {
    return Heading{*ahead, own.distance};
  }
  const std::optional<Waypoint> waypoint = best_waypoint(placed, tiles, cell, own, body);
  if (!waypoint) {
    return std::nullopt;
  }
  // A body that is already on the way from that node carries on.
  const bool is_last = waypoint->entry->is_source();
  const Vec after = is_last ? placed.anchor : waypoint->position + waypoint->entry->aim() * spacing;
  const float astray = length(position - nearest_on_segment(position, waypoint->position, after));
  const bool is_on_path =
      astray < body.radius * (1 - brush_share) &&
      (is_last ||
       tiles.walls.is_clear(position, after, rounding_slack * brush_share * body.radius));
  if (is_on_path && is_last) {
    return Heading{{}, waypoint->entry->distance};
  }
  const Vec direction = (is_on_path ? after : waypoint->position) - position;
  const bool agrees =
      dot(direction, parallel) > agreeing_cosine * length(direction) * length(parallel);
  return Heading{agrees && !is_plain && has_room() ? parallel : direction,
                 waypoint->entry->distance};
}

}  // namespace

std::optional<Heading> heading_in(const PlacedField& placed, Tiles& tiles, Cell cell,
                                  const Ball& body) {
  const FieldEntry* own = placed.field.find(cell - placed.first);
  if (own != nullptr && own->is(node_flag::tight)) {
    return heading_among_walls(placed, tiles, cell, *own, body);
  }
  return own != nullptr && own->is_reached() ? std::optional(Heading{own->aim(), own->distance})
                                             : std::nullopt;
}

}  // namespace beset::internal
