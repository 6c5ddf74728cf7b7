// cross: run a straight line across the field, ignoring the target.
#include "steer/part-inl.h"
#include "steer/probes.h"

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
                                 .say = Say::free,
                                 .words = words,
                                 .needs = need::departures,
                                 .entry_marks = mark::passing,
                                 .works_in_3d = false,
                                 .shift = shift};

// What the bounds and the target's view have in common. It may be endless.
template <uint32_t D>
struct Field {
  HWY_INLINE explicit Field(const Hunters<D>& me) {
    const Box bounds = me.stage.walls.bounds().value_or(Quarry{}.view);
    const Vectors<D> least(bounds.low);
    const Vectors<D> most(bounds.high);
    const Vectors<D> viewer = only(me.hunting, me.target.position());
    low = select(me.hunting, clamp(viewer + me.target.view_low(), least, most), least);
    high = select(me.hunting, clamp(viewer + me.target.view_high(), least, most), most);
    middle = select(high.x < infinity, (low + high) * 0.5F, viewer);
  }

  Vectors<D> low, high, middle;
};

// Along one axis: the jump back across the field, once it is `margin` past the edge that it faces.
HWY_INLINE Lanes jump_back(Lanes at, Lanes heading, Lanes low, Lanes high, Lanes margin) {
  const Lanes width = high - low + abs(margin) * 2.0F;
  return only((heading < -1e-4F) & (at < low - margin), width) -
         only((heading > 1e-4F) & (at > high + margin), width);
}

// Zero to go straight on, and nothing at a dead end. It keeps to one side of a wall until its line
// is open again, and runs right up to one that is too long to go round.
inline std::optional<Vec> swerve_round(const Walls& walls, Fan fan) {
  constexpr float widest_detour_in_radii = 24;
  if (!fan.one_sided &&
      !can_reach(walls, fan.from, fan.from + fan.wanted * fan.sight, fan.radius)) {
    fan.side = side_past_wall(walls, fan, widest_detour_in_radii * fan.radius);
    fan.one_sided = true;
    if (fan.side == 0) {
      return can_reach(walls, fan.from, fan.from + fan.wanted * fan.radius, fan.radius)
                 ? std::optional(Vec{})
                 : std::nullopt;
    }
  } else if (!fan.one_sided) {
    return Vec{};
  }
  std::optional<Vec> way = first_open_way(walls, fan);
  if (!way) {
    // Close to a wall, or in a narrow place, it does without the room to spare.
    fan.radius *= 0.7F;
    fan.sight /= 2;
    way = first_open_way(walls, fan);
  }
  return way == fan.wanted ? Vec{} : way;
}

// Returns the lanes that are at a dead end.
template <uint32_t D>
HWY_INLINE Mask look_for_walls(const Hunters<D>& me, const Part<D>& part, const Vectors<D>& heading,
                               const Vectors<D>& rejoining) {
  const Mask due = part.on & me.every(0.07F);
  const EachVector<D> rejoinings(rejoining);
  EachLane<float> fenced{};
  const EachVector<D> headings(heading);
  const EachLane<float> sights = each_lane(larger(me.radius * 4.0F, me.pace * 0.4F));
  EachVector<D> swerves(part.memory.template vector<D>(swerve));
  EachLane<float> dead_end{};
  for (const uint32_t lane : LanesIn(due)) {
    const uint32_t row = me.rows.row(lane);
    const float side = internal::cross(headings[lane], swerves[lane]);
    const bool left = side != 0 ? side > 0 : (me.columns.slot[row] & 1U) != 0;
    const Fan fan{me.columns.position.get(row),
                  headings[lane],
                  me.columns.radius[row],
                  sights[lane],
                  left ? 1.0F : -1.0F,
                  0.25F,
                  side != 0,
                  true};
    const std::optional<Vec> way = swerve_round(me.stage.walls, fan);
    fenced[lane] =
        can_reach(me.stage.walls, fan.from, fan.from + rejoinings[lane] * (2 * sights[lane]),
                  me.columns.radius[row])
            ? 0
            : 1;
    dead_end[lane] = way ? 0 : 1;
    swerves.set(lane, way.value_or(Vec{}));
  }
  part.memory.keep(swerve, due, swerves.all());
  part.memory.keep(is_fenced, due, load(fenced.data()));
  return load(dead_end.data()) > 0.0F;
}

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  const Field<D> field(me);
  part.show_box(field.low, field.high);
  Vectors<D> heading = part.memory.template vector<D>(line);
  const Mask starts = is_zero(heading);
  if (any(part.on & starts)) {
    const Vectors<D> inwards{sign_if(me.position.x <= field.middle.x), 0.0F, 0.0F};
    heading =
        select(starts,
               part.setting(degrees).given ? at_bearing<D>(part.number(degrees) * turns_per_degree)
                                           : inwards,
               heading);
  }
  const auto at_edge = static_cast<Edge>(part.shared(edge));
  const Lanes margin = at_edge == turn ? me.radius * -1.5F : me.radius;
  const Vectors<D> jump{jump_back(me.position.x, heading.x, field.low.x, field.high.x, margin),
                        jump_back(me.position.y, heading.y, field.low.y, field.high.y, margin),
                        0.0F};
  Mask past = part.on & !is_zero(jump);
  // Shoved off its line, it edges back, or a row of them would be worn down into a file.
  const Vectors<D> left = perpendicular(heading);
  const Lanes own_track = select(starts, dot(me.position, left), part.memory.number(track));
  const Lanes astray =
      clamp((own_track - dot(me.position, left)) / (me.radius * 6.0F), -0.4F, 0.4F);
  const Vectors<D> rejoining = direction(heading + left * astray);
  Mask turns = me.tick.routed ? look_for_walls(me, part, heading, rejoining) : no_lanes();
  if (at_edge == leave && any(turns)) {
    // A level's outer wall is as good as the edge behind it.
    const Vectors<D> beyond = me.position + heading * (me.radius * 12.0F);
    past = past | (turns & !is_zero(clamp(beyond, field.low, field.high) - beyond));
  }
  if (at_edge == turn) {
    turns = turns | (past & (dot(heading, me.position - field.middle) > 0.0F));
  } else if (any(past)) {
    const EachVector<D> jumps(at_edge == wrap ? jump : Vectors<D>());
    for (const uint32_t lane : LanesIn(past)) {
      me.stage.departures.add(me.columns.slot[me.rows.row(lane)], jumps[lane]);
    }
  }
  const Lanes onwards = sign_if(!turns);
  part.memory.keep(line, starts | turns, heading * onwards);
  part.memory.keep(track, starts | turns | past,
                   (at_edge == wrap ? own_track + dot(jump, left) : own_track) * onwards);
  Vectors<D> way = rejoining;
  if (me.tick.routed) {
    const Vectors<D> aside = part.memory.template vector<D>(swerve);
    way = select(is_zero(aside), select(part.memory.number(is_fenced) > 0.0F, heading, way), aside);
  }
  return {select(turns, heading * -1.0F, way),
          only(past, Words(mark::arrived)) | (mark::passing | mark::guided)};
}

}  // namespace beset::internal::HWY_NAMESPACE::cross
HWY_AFTER_NAMESPACE();
