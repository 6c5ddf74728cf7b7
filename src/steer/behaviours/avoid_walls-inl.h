// avoid_walls: see a wall coming, and turn before touching it.
#include "steer/part-inl.h"
#include "steer/probes.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::avoid_walls {

enum : uint8_t { sight = 1 };
inline constexpr std::array parameters{
    weight,
    length_parameter("sight", 0, "how far ahead it looks")
        .by_default("a second's run, and at least 4 radii"),
};
// `swerve` is zero when nothing is in the way.
enum Word : uint8_t { swerve = 0, lean = 2, words };
inline constexpr Behaviour table{.name = "avoid_walls",
                                 .meaning = "Turns before it touches a wall.",
                                 .parameters = parameters,
                                 .say = Say::last_word,
                                 .words = words,
                                 .works_in_3d = false};

// On a route, the wall ahead is one that it means to pass. It only leans to the side with more
// room, which in the middle of a door is neither. Positive is to the left.
inline float lean_off_walls(const Walls& walls, Vec position, float radius, Vec way) {
  const auto room = [&](float side) {
    return walls.nearest(position + (way * 1.5F + left_of(way) * side) * radius, 1.5F * radius)
        .distance;
  };
  return 0.7F * (room(0.75F) - room(-0.75F)) / (1.5F * radius);
}

inline Vec swerve_from_walls(const Walls& walls, Fan fan) {
  for (int tries = 0; tries < 2; ++tries, fan.sight /= 3) {
    if (const std::optional<Vec> way = first_open_way(walls, fan)) {
      return *way == fan.wanted ? Vec{} : *way;
    }
  }
  return {};
}

template <uint32_t D>
HWY_INLINE void look(const Hunters<D>& me, const Part<D>& part, Mask due, Mask guided,
                     const Vectors<D>& wanted) {
  const Columns& columns = me.columns;
  const EachVector<D> ways(wanted);
  const Lanes ahead = part.number_or(sight, larger(me.radius * 4.0F, me.pace));
  const EachLane<float> sights = each_lane(ahead);
  const Mask near_a_wall = due & (me.rows.get(columns.clearance) < ahead + me.radius * 3.0F);
  EachVector<D> swerves;
  EachLane<float> leans{};
  for (const uint32_t lane : LanesIn(near_a_wall & guided)) {
    const uint32_t row = me.rows.row(lane);
    leans[lane] =
        lean_off_walls(me.stage.walls, columns.position.get(row), columns.radius[row], ways[lane]);
  }
  for (const uint32_t lane : LanesIn(near_a_wall & !guided)) {
    const uint32_t row = me.rows.row(lane);
    const float turning = internal::cross(ways[lane], columns.facing.get(row));
    // Once well turned it keeps to that side, or a pull into the wall would make it waver.
    swerves.set(lane, swerve_from_walls(
                          me.stage.walls,
                          {columns.position.get(row), ways[lane], columns.radius[row], sights[lane],
                           turning < 0 ? -1.0F : 1.0F, 0.5F, std::abs(turning) > 0.5F, false}));
  }
  part.memory.keep(swerve, due, swerves.all());
  part.memory.keep(lean, due, load(leans.data()));
}

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  if (!me.tick.walled) {
    return {};
  }
  const Lanes speed = smaller(length(me.wanted), 1.0F);
  const Vectors<D> wanted = direction(me.wanted);
  const Mask moves = part.on & (speed > 0.05F) & !has(me.doing, mark::passing | mark::arrived);
  const Mask guided = has(me.doing, mark::guided);
  if (const Mask due = moves & me.every(0.07F); any(due)) {
    look(me, part, due, guided, wanted);
  }
  const Vectors<D> aside = part.memory.template vector<D>(swerve);
  const Mask swerves = moves & !guided & !is_zero(aside);
  // Not so near its target that it would miss, nor in a crush.
  const Lanes free = saturate(1.0F - me.held_up * 2.0F) *
                     select(me.hunting, saturate(me.gap / (me.radius * 4.0F)), 1.0F);
  const Lanes turn = only(moves & guided, part.memory.number(lean) * free);
  const Vectors<D> leaning =
      only(!(turn == 0.0F), direction(wanted + perpendicular(wanted) * turn));
  return {select(swerves, aside, leaning) * speed, only(swerves, Words(mark::avoiding))};
}

}  // namespace beset::internal::HWY_NAMESPACE::avoid_walls
HWY_AFTER_NAMESPACE();
