#include "motion/traversal.h"

#include "agents/batches.h"
#include "agents/events.h"
#include "geometry/surface/link_ends.h"
#include "motion/wall_sweep.h"

namespace beset::internal {
namespace {

// It runs up, crosses, and steps off. A point's z is its height.
struct LinkPath {
  static constexpr uint32_t crossing_leg = 1;

  static LinkPath of(const Traversals& all, uint32_t slot) {
    const Vec start = all.start[slot] + Vec{0, 0, all.start_height[slot]};
    const auto corner = [&](size_t first) {
      const auto& offsets = all.corners[slot];
      return start + Vec{offsets[first], offsets[first + 1], offsets[first + 2]};
    };
    return {{start, corner(0), corner(3), corner(6)}};
  }

  [[nodiscard]] Vec leg(uint32_t number) const { return corners[number + 1] - corners[number]; }
  [[nodiscard]] float length_to(float legs) const {
    float total = 0;
    for (uint32_t number = 0; number < 3; ++number) {
      total += length(leg(number)) * std::clamp(legs - static_cast<float>(number), 0.0F, 1.0F);
    }
    return total;
  }
  // A drop leaves level, and a jump rises above its higher end.
  [[nodiscard]] float arc(beset_link_sort sort) const {
    constexpr float rise_per_span = 0.15F;
    const Vec across = leg(crossing_leg);
    return sort == BESET_LINK_CLIMB
               ? 0
               : std::abs(across.z) / 4 +
                     (sort == BESET_LINK_JUMP ? rise_per_span * length(in_plan(across)) : 0);
  }
  [[nodiscard]] Vec at(float legs, beset_link_sort sort) const {
    const uint32_t number = std::min(static_cast<uint32_t>(legs), 2U);
    const float share = legs - static_cast<float>(number);
    const float lift = number == crossing_leg ? 4 * arc(sort) * share * (1 - share) : 0;
    return lerp(corners[number], corners[number + 1], share) + Vec{0, 0, lift};
  }

  std::array<Vec, 4> corners;
};

void report_link(const TraversalView& view, uint32_t row, beset_event_type type,
                 Buffer<beset_event>& events) {
  beset_event event = make_event(view.tick, type, view.agents.handle_of(row));
  event.link = view.traversals.link[view.agents.slot[row]];
  events.push_reserved(event);
}

// ---- Setting off ----

// Nothing if the body is not within `reach` of the link's start, or has no room at its end.
std::optional<LinkPath> path_across(const TraversalView& view, uint32_t row, Crossing crossing,
                                    float reach) {
  const Surface& surface = view.scenery.surface;
  const Spot body = view.bodies.spot(row);
  const float share = surface.links.start_of(crossing).share_beside(body.centre);
  const Vec lip = surface.links.start_of(crossing).at(share);
  if (length(in_plan(lip) - body.centre) > reach + surface.headroom ||
      std::abs(lip.z - body.height) >= surface.headroom) {
    return std::nullopt;
  }
  const Walls walls = view.walls_of(row);
  const Spot foot = standing_at_link(walls, lip, body.radius);
  const bool is_there = length(in_plan(lip) - body.centre) <= reach ||
                        (foot.is_grounded() && length(foot.centre - body.centre) < body.radius);
  const Spot end =
      is_there && foot.is_grounded() && walls.is_clear(body.centre, foot.centre, 0)
          ? standing_at_link(walls, surface.links.start_of(crossing.reversed()).at(share),
                             body.radius)
          : Spot{};
  if (!end.is_grounded()) {
    return std::nullopt;
  }
  if (surface.links.list[crossing.slot()].given.sort != BESET_LINK_CLIMB) {
    return LinkPath{{body.feet(), in_plan(lip) + Vec{0, 0, foot.height}, end.feet(), end.feet()}};
  }
  // It is on the lower side of the edge for the whole climb.
  const Vec column = end.height > foot.height ? foot.centre : end.centre;
  return LinkPath{
      {body.feet(), column + Vec{0, 0, foot.height}, column + Vec{0, 0, end.height}, end.feet()}};
}

// Two that are pressed into each other show that the ground there has no room for more.
bool is_overfull(const TraversalView& view, Vec place, float radius) {
  constexpr float near_in_radii = 6;
  constexpr float pressed_share = 0.95F;
  std::array<Ball, 40> near;
  size_t count = 0;
  bool is_pressed = false;
  view.grid.for_each_near(in_plan(place), near_in_radii * radius, [&](uint32_t row) {
    const Ball body = view.bodies.spot(row);
    if (count < near.size() && !view.traversals.is_under_way(row) &&
        view.traversals.wanted[row] == Crossing::none && view.bodies.is_on_floor(row, place.z) &&
        length(body.centre - in_plan(place)) < near_in_radii * radius) {
      is_pressed = is_pressed || std::ranges::any_of(std::span(near).first(count), [&](Ball other) {
                     return length(other.centre - body.centre) <
                            pressed_share * (other.radius + body.radius);
                   });
      near[count++] = body;
    }
  });
  return is_pressed;
}

// It leaves a gap behind the one before, lets a ladder clear, and does not land on a jam.
bool has_room_on(const TraversalView& view, uint32_t row, const LinkPath& path, beset_link link) {
  constexpr float near_in_radii = 5;
  const Traversals& all = view.traversals;
  const float radius = view.bodies.radius[row];
  const bool climbs = view.scenery.surface.links.list[link.slot].given.sort == BESET_LINK_CLIMB;
  const Vec end = path.corners[3];
  bool has_room = true;
  view.grid.for_each_near(in_plan(path.corners[1]), near_in_radii * radius, [&](uint32_t other) {
    const uint32_t slot = view.agents.slot[other];
    if (!all.is_under_way(other) || all.link[slot].slot != link.slot) {
      return;
    }
    const LinkPath theirs = LinkPath::of(all, slot);
    const float touch = radius + view.bodies.radius[other];
    const float lead =
        path.length_to(3) - (theirs.length_to(3) - theirs.length_to(all.legs_done[slot]));
    const float gap = climbs ? std::max(touch, view.agents.kind_of(row).tallness(radius)) : touch;
    const bool is_too_close = length(theirs.corners[3] - end) < touch && lead < gap;
    const bool is_oncoming = climbs && theirs.leg(1).z * path.leg(1).z < 0 &&
                             length(in_plan(theirs.corners[1] - path.corners[1])) < touch;
    has_room = has_room && !is_too_close && !is_oncoming;
  });
  view.grid.for_each_near(in_plan(end), radius, [&](uint32_t other) {
    // Two crowds that each waited for the other to leave would wait for ever.
    const bool stays = !all.is_under_way(other) && all.wanted[other] == Crossing::none;
    const bool covers =
        view.bodies.is_on_floor(other, end.z) &&
        length(view.bodies.position.get(other) - in_plan(end)) < radius + view.bodies.radius[other];
    const bool jams = stays && covers && view.crowd.blockage[other] > half_blocked;
    has_room = has_room && !jams;
  });
  return has_room && (!climbs || !is_overfull(view, end, radius));
}

void set_off(const TraversalView& view, uint32_t row, const LinkPath& path, beset_link link,
             Buffer<beset_event>& events) {
  Traversals& all = view.traversals;
  const uint32_t slot = view.agents.slot[row];
  all.wanted[row] = Crossing::none;
  all.sort[row] = view.scenery.surface.links.list[link.slot].given.sort;
  all.link[slot] = link;
  all.start[slot] = in_plan(path.corners[0]);
  all.start_height[slot] = path.corners[0].z;
  all.legs_done[slot] = 0;
  for (uint32_t word = 0; word < all.corners[slot].size(); ++word) {
    all.corners[slot][word] = (path.corners[1 + word / 3] - path.corners[0])[word % 3];
  }
  view.bodies.grounding.triangle[row] = stranded;
  view.clearance.walls[row] = 0;
  report_link(view, row, BESET_EVENT_LINK_START, events);
}

void take_wanted_link(const TraversalView& view, uint32_t row, Buffer<beset_event>& events) {
  const Links& links = view.scenery.surface.links;
  const Crossing crossing{view.traversals.wanted[row]};
  const Kind& kind = view.agents.kind_of(row);
  if (!links.allows(crossing) || (links.list[crossing.slot()].given.sort & kind.links) == 0 ||
      !view.bodies.spot(row).is_grounded() || view.bodies.speed[row] == 0 ||
      view.effects.has(row, effect_flag::overcome) ||
      (view.crowd.flags[row] & (crowd_flag::yielding | crowd_flag::lingering)) != 0) {
    return;
  }
  const auto link = links.slots.handle<beset_link>(crossing.slot());
  const std::optional<LinkPath> path =
      path_across(view, row, crossing, link_reach_in_radii * view.bodies.radius[row]);
  if (path && has_room_on(view, row, *path, link) && events.reserve_more(1)) {
    set_off(view, row, *path, link, events);
  }
}

// If the knock would carry its centre over the edge.
void fall_if_knocked_off(const TraversalView& view, uint32_t row, Buffer<beset_event>& events) {
  const Links& links = view.scenery.surface.links;
  const Kind& kind = view.agents.kind_of(row);
  Vec& knock = view.effects.knock[view.agents.slot[row]];
  const Spot body = view.bodies.spot(row);
  const float reach = link_reach_in_radii * body.radius + length(knock) * view.tick.seconds;
  links.for_each_end_in(box_about(body.centre, {}).widened(reach), [&](Crossing crossing) {
    if (!view.bodies.spot(row).is_grounded() || crossing.start() != 0 ||
        links.list[crossing.slot()].given.sort != BESET_LINK_DROP) {
      return;
    }
    const std::optional<LinkPath> path = path_across(view, row, crossing, reach);
    const Vec to_edge = path ? in_plan(path->leg(0)) : Vec{};
    if (path &&
        dot(knock, normalized_or(to_edge, in_plan(path->leg(1)))) / kind.knock_drag >
            length(to_edge) &&
        events.reserve_more(1)) {
      set_off(view, row, *path, links.slots.handle<beset_link>(crossing.slot()), events);
      knock = {};
    }
  });
}

// ---- On the way ----

// It is infinite for a climber that cannot move. Nothing holds back one that is in the air.
float seconds_of_leg(const TraversalView& view, uint32_t row, const LinkPath& path,
                     uint32_t number) {
  constexpr float gravity_in_headrooms = 10;
  const beset_link_sort sort = view.traversals.sort[row];
  const float pace = pace_of(view.bodies.speed[row], view.bodies.radius[row]);
  if (sort != BESET_LINK_CLIMB) {
    const float gravity = gravity_in_headrooms * view.scenery.surface.headroom;
    return std::max(length(in_plan(path.leg(number))) / pace,
                    number == LinkPath::crossing_leg ? std::sqrt(8 * path.arc(sort) / gravity) : 0);
  }
  const float slow = view.effects.has(row, effect_flag::slowed)
                         ? view.effects.slow_factor(view.agents.slot[row])
                         : 1;
  const float speed = pace * slow * (number == LinkPath::crossing_leg ? climbing_share : 1);
  return view.effects.has(row, effect_flag::stunned) || speed == 0
             ? infinity
             : length(path.leg(number)) / speed;
}

void go_along(const TraversalView& view, uint32_t row, Buffer<beset_event>& events) {
  Traversals& all = view.traversals;
  Bodies& bodies = view.bodies;
  const LinkPath path = LinkPath::of(all, view.agents.slot[row]);
  float& legs = all.legs_done[view.agents.slot[row]];
  const Vec before = path.at(legs, all.sort[row]);
  for (float seconds = view.tick.seconds; seconds > 0 && legs < 3;) {
    const float whole = seconds_of_leg(view, row, path, static_cast<uint32_t>(legs));
    const float next = std::floor(legs) + 1;
    const float left = (next - legs) * whole;
    legs = left <= seconds ? next : std::min(legs + seconds / whole, next);
    seconds -= left;
  }
  const Vec feet = path.at(legs, all.sort[row]);
  bodies.stand_at(row, {{in_plan(feet)}, feet.z, stranded});
  bodies.velocity.set(row, in_plan(feet - before) * view.tick.rate);
  bodies.facing.set(row, normalized_or(in_plan(path.corners[3] - path.corners[1]),
                                       normalized_or(in_plan(path.corners[3] - path.corners[0]),
                                                     bodies.last_facing.get(row))));
  if (legs == 3 && events.reserve_more(1)) {
    all.sort[row] = 0;
    put_on_ground(view, row, view.scenery.surface.headroom);
    free_from_walls(view, row);
    report_link(view, row, BESET_EVENT_LINK_END, events);
  }
}

}  // namespace

void traverse_links(const TraversalView& view, Buffer<beset_event>& events) {
  for_each_with(view.agents, view.traversals.sort, UINT32_MAX,
                [&](uint32_t row) { go_along(view, row, events); });
  for_each_with(view.agents, view.effects.flags, effect_flag::knocked, [&](uint32_t row) {
    if (const Kind& kind = view.agents.kind_of(row); kind.falls != 0 && !kind.is_driven()) {
      fall_if_knocked_off(view, row, events);
    }
  });
  for_each_row_that(
      view.agents, [&](size_t row) { return view.traversals.wanted[row] != Crossing::none; },
      [&](uint32_t row) { take_wanted_link(view, row, events); });
}

float link_progress(const Agents& agents, const Traversals& traversals, uint32_t row) {
  if (!traversals.is_under_way(row)) {
    return 0;
  }
  const LinkPath path = LinkPath::of(traversals, agents.slot[row]);
  return path.length_to(traversals.legs_done[agents.slot[row]]) /
         std::max(path.length_to(3), limits::smallest_length);
}

}  // namespace beset::internal
