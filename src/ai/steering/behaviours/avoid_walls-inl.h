// avoid_walls: see a wall coming, and turn before touching it.
#include "ai/steering/entry-inl.h"
#include "ai/steering/probes.h"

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
                                 .priority = Priority::last_word,
                                 .words = words,
                                 .works_in_3d = false};

// On a route, the wall ahead is one that it means to pass. It only leans to the side with more
// room, which in the middle of a door is neither. Positive is to the left.
inline float lean_off_walls(const NavView& nav, Vec position, float radius, Vec direction) {
  constexpr float ahead_in_radii = 1.5F;
  constexpr float aside_in_radii = 0.75F;
  constexpr float strength = 0.7F;
  const auto room = [&](float side) {
    return nav
        .nearest_wall(position + (direction * ahead_in_radii + left_of(direction) * side) * radius,
                      ahead_in_radii * radius)
        .distance;
  };
  return strength * (room(aside_in_radii) - room(-aside_in_radii)) / (ahead_in_radii * radius);
}

inline Vec swerve_from_walls(const NavView& nav, Fan fan) {
  constexpr float shortening = 3;  // of the sight, for a second try
  for (int tries = 0; tries < 2; ++tries, fan.sight /= shortening) {
    if (const std::optional<Vec> direction = first_open_direction(nav, fan)) {
      return *direction == fan.wanted ? Vec{} : *direction;
    }
  }
  return {};
}

template <uint32_t D>
HWY_INLINE void look(const Hunters<D>& me, const SteerEntry<D>& entry, Mask due, Mask guided,
                     const Vectors<D>& wanted) {
  constexpr float side_room_in_radii = 3;
  constexpr float widest_turn = 0.5F;
  constexpr float well_turned_sine = 0.5F;
  const SteeringView& view = me.view;
  const EachVector<D> directions(wanted);
  const Lanes ahead = entry.number_or(sight, larger(me.radius * least_sight_in_radii, me.pace));
  const EachLane<float> sights = each_lane(ahead);
  const Mask near_a_wall =
      due & (me.rows.get(view.clearance.walls) < ahead + me.radius * side_room_in_radii);
  EachVector<D> swerves;
  EachLane<float> leans{};
  for (const uint32_t lane : LanesIn(near_a_wall & guided)) {
    const uint32_t row = me.rows.row(lane);
    leans[lane] = lean_off_walls(me.nav(lane), view.bodies.position.get(row),
                                 view.bodies.radius[row], directions[lane]);
  }
  for (const uint32_t lane : LanesIn(near_a_wall & !guided)) {
    const uint32_t row = me.rows.row(lane);
    const float turning = internal::cross(directions[lane], view.bodies.facing.get(row));
    // Once well turned it keeps to that side, or steering into the wall would make it waver.
    swerves.set(
        lane, swerve_from_walls(me.nav(lane),
                                {view.bodies.position.get(row), directions[lane],
                                 view.bodies.radius[row], sights[lane], turning < 0 ? -1.0F : 1.0F,
                                 widest_turn, std::abs(turning) > well_turned_sine, false}));
  }
  entry.memory.keep(swerve, due, swerves.all());
  entry.memory.keep(lean, due, load(leans.data()));
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  if (!me.tick.has_walls) {
    return {};
  }
  const Lanes speed = smaller(length(me.wanted), 1.0F);
  const Vectors<D> wanted = normalized(me.wanted);
  const Mask moves = entry.on & (speed > least_move) &
                     !has(me.flags, steering_flag::ignores_bounds | steering_flag::arrived);
  const Mask guided = has(me.flags, steering_flag::guided);
  if (const Mask due = moves & me.every(seconds_between::fast_checks); any(due)) {
    look(me, entry, due, guided, wanted);
  }
  const Vectors<D> aside = entry.memory.template vector<D>(swerve);
  const Mask swerves = moves & !guided & !is_zero(aside);
  // Not so near its target that it would miss, nor in a crush.
  const Lanes free =
      me.freedom() * select(me.hunting, saturate(me.gap / (me.radius * strike_in_radii)), 1.0F);
  const Lanes turn = only(moves & guided, entry.memory.number(lean) * free);
  const Vectors<D> leaning =
      only(!(turn == 0.0F), normalized(wanted + perpendicular(wanted) * turn));
  return {select(swerves, aside, leaning) * speed, only(swerves, Words(steering_flag::avoiding))};
}

}  // namespace beset::internal::HWY_NAMESPACE::avoid_walls
HWY_AFTER_NAMESPACE();
