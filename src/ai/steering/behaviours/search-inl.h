// search: go to where the target was last known to be, then walk about there and look round.
#include "ai/steering/posts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::search {

enum : uint8_t { range = 1, pause };
inline constexpr std::array parameters{
    weight,
    length_parameter("range", 12, "how far from that place it searches"),
    time_parameter("pause", 1.5F, "seconds that it looks round at each stop"),
};
enum Word : uint8_t {
  progress,  // one of those below
  goal,
  centre = goal + vector_words,
  centre_height = centre + vector_words,
  is_blocked,
  pause_clock,
  stall_clock,
  words
};
inline constexpr float unplanned = 0;
inline constexpr float coming = 1;  // to the centre
inline constexpr float walking = 2;
inline constexpr float looking = 3;

inline void shift(uint32_t* memory, Vec offset) {
  shift_place<goal>(memory, offset);
  shift_place<centre>(memory, offset);
}

inline constexpr Behaviour table{
    .name = "search",
    .meaning = "Looks round the place where it last knew the target to be.",
    .parameters = parameters,
    .priority = Priority::free,
    .words = words,
    .clocks = 1U << pause_clock | 1U << stall_clock,
    .needs = need::own_route,
    .is_restless = true,
    .shift = shift};

// Fresh news starts the search again. Returns the lanes in which it has.
template <uint32_t D>
HWY_INLINE Mask note_centre(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Memory& memory = entry.memory;
  Mask starts = entry.on & (memory.number(progress) == unplanned);
  Vectors<D> place = select(me.hunting, me.target.position(), me.position);
  Lanes height = me.view.bodies.has_floors()
                     ? select(me.hunting, me.target.height(), me.rows.get(me.view.bodies.height))
                     : 0.0F;
  if (me.kind.has_senses()) {
    place = gather_vectors<D>(me.view.senses.place, me.slots);
    height = gather(me.view.senses.height.data(), me.slots);
    const Lanes moved =
        length(place - memory.vector<D>(centre)) + abs(height - memory.number(centre_height));
    starts = starts | (entry.on & (moved > me.radius));
  }
  memory.keep(progress, starts, coming);
  memory.keep(centre, starts, place);
  memory.keep(goal, starts, place);
  memory.keep(centre_height, starts, height);
  return starts;
}

// The longest of a few straight walks, each towards a random point in range. So it tends to go
// through a door, and never faces a wall from close up.
template <uint32_t D>
HWY_NOINLINE void pick_next_stop(const Hunters<D>& me, const SteerEntry<D>& entry, Mask due) {
  constexpr uint32_t tries = 3;
  constexpr float clear_in_radii = 2;
  const RandomLanes random = entry.random();
  Vectors<D> best;
  for (uint32_t draw = 0; draw < tries; ++draw) {
    const Vectors<D> point =
        entry.memory.template vector<D>(centre) +
        random.direction<D>(entry.salt(3 * draw, me.tick.stamp())) *
            (sqrt(random.share(entry.salt(3 * draw + 2, me.tick.stamp()))) * entry.number(range));
    EachVector<D> walks(within_bounds(me, point) - me.position);
    for (const uint32_t lane : LanesIn(due & all_if(me.tick.has_routes))) {
      const NavView nav = me.nav(lane);
      const Vec direction = normalized_or(walks[lane], {});
      const float room = clear_in_radii * nav.spot().radius;
      walks.set(lane, direction * std::max(open_length(nav, nav.spot().centre, direction,
                                                       length(walks[lane]) + room) -
                                               room,
                                           0.0F));
    }
    best = select(length(walks.all()) > length(best), walks.all(), best);
  }
  entry.memory.keep(goal, due, me.position + best);
}

// To its left, to its right and back, at the least pace that turns a body.
template <uint32_t D>
HWY_INLINE Vectors<D> look_round(const Hunters<D>& me, Lanes share, Lanes seconds) {
  constexpr float turns_in_all = 300 * turns_per_degree;
  const Vectors<D> facing = me.rows.get(me.view.bodies.facing);
  const Lanes turns =
      sign_if(abs(share - 0.5F) > 0.25F) * (turns_in_all * me.tick.seconds) / larger(seconds, 1.0F);
  return normalized(turned(facing, perpendicular(facing), turns)) * (1.5F * least_steering);
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Memory& memory = entry.memory;
  const Mask starts = note_centre(me, entry);
  const Lanes now = memory.number(progress);
  const Vectors<D> place = memory.vector<D>(goal);
  const Lanes height = memory.number(centre_height);
  const Mask comes = entry.on & (now == coming);
  const Mask moves = entry.on & (now < looking);
  const Lanes distance = select(comes, distance_to(me, place, height), length(place - me.position));
  const Mask arrives =
      moves & (is_at_place(me, distance) | has_stalled(me, entry, stall_clock, moves));
  memory.keep(progress, arrives, looking);
  memory.start_clock(pause_clock, arrives);
  const Lanes wait = entry.number(pause);
  const Lanes share = memory.clock(pause_clock) / larger(wait, me.tick.seconds);
  if (const Mask goes_on = entry.on & !moves & (share >= 1.0F); any(goes_on)) {
    pick_next_stop(me, entry, goes_on);
    memory.keep(progress, goes_on, walking);
  }
  const Vectors<D> detour = me.tick.has_routes
                                ? detour_to(me, entry.only_for(comes), is_blocked, place, height,
                                            starts, usual_slack_in_radii * me.kind.radius)
                                : Vectors<D>();
  const Mask direct = is_zero(detour);
  entry.show_goal(entry.on, place);
  entry.show_circle(BESET_DEBUG_RANGE, entry.on, memory.vector<D>(centre), entry.number(range));
  me.to_point = smaller(me.to_point, select(moves & direct, distance, infinity));
  return {select(moves, normalized(select(direct, place - me.position, detour)),
                 look_round(me, share, wait)),
          only(now == looking, Words(steering_flag::arrived)) | steering_flag::guided};
}

}  // namespace beset::internal::HWY_NAMESPACE::search
HWY_AFTER_NAMESPACE();
