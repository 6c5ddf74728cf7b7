// cross: run a straight line across the field, ignoring the target.
#include "ai/steering/departures.h"
#include "ai/steering/entry-inl.h"
#include "ai/steering/probes.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::cross {

enum Edge : uint8_t { leave, wrap, turn };
inline constexpr std::array edge_words{"leave", "wrap", "turn"};

enum : uint8_t { degrees = 1, edge };
inline constexpr std::array parameters{
    weight,
    Parameter{"angle", 0, -360, 360, "its direction, in degrees from the first axis"}.by_default(
        "along the first axis, towards the middle"),
    choice_parameter("edge", edge_words, "what it does at the far edge"),
};
enum Word : uint8_t {
  line = 0,    // its direction
  swerve = 2,  // its way round a wall, or zero
  track = 4,   // how far to the left of the origin its line runs
  is_fenced,   // a wall stands between it and that line
  words
};
inline void shift(uint32_t* memory, Vec offset) {
  const Vec heading{std::bit_cast<float>(memory[line]), std::bit_cast<float>(memory[line + 1])};
  shift_place<track, 1>(memory, {dot(offset, left_of(heading))});
}
inline constexpr Behaviour table{.name = "cross",
                                 .meaning = "Runs a straight line, and ignores the target.",
                                 .parameters = parameters,
                                 .priority = Priority::free,
                                 .words = words,
                                 .needs = need::departures,
                                 .entry_flags = steering_flag::ignores_bounds,
                                 .works_in_3d = false,
                                 .shift = shift};

// What the bounds and the target's view have in common. It may be endless.
template <uint32_t D>
struct Arena {
  HWY_INLINE explicit Arena(const Hunters<D>& me) {
    const Box bounds = me.view.nav.bounds.value_or(TargetState{}.view);
    const Vectors<D> least(bounds.low);
    const Vectors<D> most(bounds.high);
    const Vectors<D> viewer = only(me.hunting, me.target.position());
    low = select(me.hunting, clamp(viewer + me.target.view_low(), least, most), least);
    high = select(me.hunting, clamp(viewer + me.target.view_high(), least, most), most);
    middle = select(high.x < infinity, (low + high) * 0.5F, viewer);
  }

  Vectors<D> low, high, middle;
};

inline constexpr float least_heading = 1e-4F;  // along an axis, to face its edge

// Along one axis: the jump back across the field, once it is `margin` past the edge that it faces.
HWY_INLINE Lanes jump_back(Lanes at, Lanes heading, Lanes low, Lanes high, Lanes margin) {
  const Lanes width = high - low + abs(margin) * 2.0F;
  return only((heading < -least_heading) & (at < low - margin), width) -
         only((heading > least_heading) & (at > high + margin), width);
}

// Zero to go straight on, and nothing at a dead end. It keeps to one side of a wall until its line
// is open again, and runs right up to one that is too long to go round.
inline std::optional<Vec> swerve_round(const NavView& nav, Fan fan) {
  constexpr float widest_detour_in_radii = 24;
  constexpr float squeezed_share = 0.7F;  // of its radius
  if (!fan.one_sided && !nav.can_reach(fan.from, fan.from + fan.wanted * fan.sight, fan.radius)) {
    fan.side = side_past_wall(nav, fan, widest_detour_in_radii * fan.radius);
    fan.one_sided = true;
    if (fan.side == 0) {
      return nav.can_reach(fan.from, fan.from + fan.wanted * fan.radius, fan.radius)
                 ? std::optional(Vec{})
                 : std::nullopt;
    }
  } else if (!fan.one_sided) {
    return Vec{};
  }
  std::optional<Vec> direction = first_open_direction(nav, fan);
  if (!direction) {
    // Close to a wall, or in a narrow place, it does without the room to spare.
    fan.radius *= squeezed_share;
    fan.sight /= 2;
    direction = first_open_direction(nav, fan);
  }
  return direction == fan.wanted ? Vec{} : direction;
}

// Returns the lanes that are at a dead end.
template <uint32_t D>
HWY_INLINE Mask look_for_walls(const Hunters<D>& me, const SteerEntry<D>& entry,
                               const Vectors<D>& heading, const Vectors<D>& rejoining) {
  constexpr float sight_seconds = 0.4F;
  constexpr float widest_turn = 0.25F;
  const Mask due = entry.on & me.every(seconds_between::fast_checks);
  const EachVector<D> rejoinings(rejoining);
  EachLane<float> fenced{};
  const EachVector<D> headings(heading);
  const EachLane<float> sights =
      each_lane(larger(me.radius * least_sight_in_radii, me.pace * sight_seconds));
  EachVector<D> swerves(entry.memory.template vector<D>(swerve));
  EachLane<float> dead_end{};
  for (const uint32_t lane : LanesIn(due)) {
    const uint32_t row = me.rows.row(lane);
    const float side = internal::cross(headings[lane], swerves[lane]);
    const bool left = side != 0 ? side > 0 : (me.view.agents.slot[row] & 1U) != 0;
    const Fan fan{me.view.bodies.position.get(row),
                  headings[lane],
                  me.view.bodies.radius[row],
                  sights[lane],
                  left ? 1.0F : -1.0F,
                  widest_turn,
                  side != 0,
                  true};
    const std::optional<Vec> direction = swerve_round(me.nav(lane), fan);
    fenced[lane] =
        me.nav(lane).can_reach(fan.from, fan.from + rejoinings[lane] * (2 * sights[lane]),
                               me.view.bodies.radius[row])
            ? 0
            : 1;
    dead_end[lane] = direction ? 0 : 1;
    swerves.set(lane, direction.value_or(Vec{}));
  }
  entry.memory.keep(swerve, due, swerves.all());
  entry.memory.keep(is_fenced, due, load(fenced.data()));
  return load(dead_end.data()) > 0.0F;
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  constexpr float turn_before_in_radii = 1.5F;  // the edge
  constexpr float rejoin_in_radii = 6;
  constexpr float steepest_rejoin = 0.4F;    // a tangent
  constexpr float outer_wall_in_radii = 12;  // from the edge
  const Arena<D> field(me);
  entry.show_box(field.low, field.high);
  Vectors<D> heading = entry.memory.template vector<D>(line);
  const Mask starts = is_zero(heading);
  if (any(entry.on & starts)) {
    const Vectors<D> inwards{sign_if(me.position.x <= field.middle.x), 0.0F, 0.0F};
    heading = select(starts,
                     entry.setting(degrees).given
                         ? at_bearing<D>(entry.number(degrees) * turns_per_degree)
                         : inwards,
                     heading);
  }
  const auto at_edge = static_cast<Edge>(entry.shared(edge));
  const Lanes margin = at_edge == turn ? me.radius * -turn_before_in_radii : me.radius;
  const Vectors<D> jump{jump_back(me.position.x, heading.x, field.low.x, field.high.x, margin),
                        jump_back(me.position.y, heading.y, field.low.y, field.high.y, margin),
                        0.0F};
  Mask past = entry.on & !is_zero(jump);
  // Shoved off its line, it edges back, or a row of them would be worn down into a file.
  const Vectors<D> left = perpendicular(heading);
  const Lanes own_track = select(starts, dot(me.position, left), entry.memory.number(track));
  const Lanes astray = clamp((own_track - dot(me.position, left)) / (me.radius * rejoin_in_radii),
                             -steepest_rejoin, steepest_rejoin);
  const Vectors<D> rejoining = normalized(heading + left * astray);
  Mask turns = me.tick.has_routes ? look_for_walls(me, entry, heading, rejoining) : no_lanes();
  if (at_edge == leave && any(turns)) {
    // A level's outer wall is as good as the edge behind it.
    const Vectors<D> beyond = me.position + heading * (me.radius * outer_wall_in_radii);
    past = past | (turns & !is_zero(clamp(beyond, field.low, field.high) - beyond));
  }
  if (at_edge == turn) {
    turns = turns | (past & (dot(heading, me.position - field.middle) > 0.0F));
  } else if (past = me.leave_to_share(past); any(past)) {
    const EachVector<D> jumps(at_edge == wrap ? jump : Vectors<D>());
    for (const uint32_t lane : LanesIn(past)) {
      me.view.departures.add(me.view.agents.slot[me.rows.row(lane)], jumps[lane]);
    }
  }
  const Lanes onwards = sign_if(!turns);
  entry.memory.keep(line, starts | turns, heading * onwards);
  entry.memory.keep(track, starts | turns | past,
                    (at_edge == wrap ? own_track + dot(jump, left) : own_track) * onwards);
  Vectors<D> direction = rejoining;
  if (me.tick.has_routes) {
    const Vectors<D> aside = entry.memory.template vector<D>(swerve);
    direction = select(is_zero(aside),
                       select(entry.memory.number(is_fenced) > 0.0F, heading, direction), aside);
  }
  return {select(turns, heading * -1.0F, direction),
          only(past, Words(steering_flag::arrived)) |
              (steering_flag::ignores_bounds | steering_flag::guided)};
}

}  // namespace beset::internal::HWY_NAMESPACE::cross
HWY_AFTER_NAMESPACE();
