// strafe: keep within a band of distances, sidestep, and keep a clear shot.
#include "ai/steering/firing_places.h"
#include "ai/steering/press-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::strafe {

enum : uint8_t { inner = 1, outer, speed, interval };
inline constexpr std::array parameters{
    weight,
    length_parameter("near", 0, "it backs away inside this gap")
        .by_default("a little over half of far"),
    length_parameter("far", 0, "it closes in outside this gap")
        .by_default("nine tenths of its attack's range or its reach, or else 16 radii"),
    Parameter{"speed", 0.5F, 0, 1, "the share of its speed at which it sidesteps"},
    time_parameter("interval", 2, "seconds between choices of a side"),
};
enum Word : uint8_t { mode, flips, recent_turns, goal, words = goal + 2 };
inline constexpr Behaviour table{
    .name = "strafe",
    .meaning = "Keeps its distance, sidesteps, and finds a clear shot.",
    .parameters = parameters,
    .priority = Priority::approach,
    .words = words,
    .needs = need::route,
    .entry_flags = steering_flag::pursuing,
    .shift = shift_place<goal, 2>};

// What it found when it last looked at the walls.
namespace modes {
inline constexpr float free = 0;
inline constexpr float hemmed_in = 1;  // it cannot sidestep, but may close in or back away
inline constexpr float cornered = 2;   // it can only sidestep
inline constexpr float standing = 3;
inline constexpr float seeking = 4;  // a shot, at its goal
inline constexpr float blind = 5;    // so it goes by the route
}  // namespace modes

inline float usual_gap(const Kind& kind, const State& state) {
  constexpr float share_of_range = 0.9F;
  constexpr float without_range_in_radii = 16;
  const Attack* attack = kind.attack_in(state);
  const float range = attack != nullptr ? kind.range_of(*attack) : kind.reach;
  return range > 0 ? share_of_range * range : without_range_in_radii * kind.radius;
}

// What one enemy keeps from look to look.
struct Footwork {
  float mode;
  float flips;  // 1 where walls have turned it from the side that it chose
  Vec goal;
};

// `radial` and `sideways` are the steps that it wants, and `side` is 1 for the left or -1.
inline Footwork plan_footwork(const Shooter& shooter, Footwork was, Vec radial, Vec sideways,
                              float side, bool may_search, uint32_t attempt) {
  // With less room than this to go back, it would only shiver.
  constexpr float least_steps_back = 3;
  const Vec from = shooter.nav.spot().centre;
  const float turned_back = 1 - was.flips;
  const bool is_too_far = length_squared(shooter.target.centre - from) >
                          square(shooter.farthest + shooter.nav.spot().radius);
  if (!is_too_far && shooter.has_shot(shooter.nav.spot())) {
    const auto can_step = [&](Vec step) {
      const Vec offset = shooter.target.centre - from;
      const float most = std::max(length_squared(offset),
                                  square(shooter.farthest + shooter.nav.spot().radius / 2));
      return step == Vec{} ||
             (length_squared(offset - step) <= most && shooter.can_shoot_from(from + step));
    };
    for (const auto& [found, step] :
         {std::pair(modes::free, radial), std::pair(modes::cornered, Vec{})}) {
      if (can_step(step + sideways)) {
        return {found, was.flips, from};
      }
      if (can_step(step - sideways) && can_step(step - sideways * least_steps_back)) {
        return {found, turned_back, from};
      }
      if (step == radial && can_step(radial)) {
        return {modes::hemmed_in, was.flips, from};
      }
    }
    return {modes::standing, was.flips, from};
  }
  if (was.mode == modes::seeking && shooter.is_good_place(was.goal)) {
    return was;
  }
  const std::optional<Vec> place =
      may_search || was.mode != modes::blind ? shooter.find_place(side, attempt) : std::nullopt;
  return {place ? modes::seeking : modes::blind, was.flips, place.value_or(from)};
}

template <uint32_t D>
struct Wants {
  Vectors<D> radial, sideways;  // as shares of its speed
  Lanes side, near_gap, far_gap;
};

template <uint32_t D>
HWY_NOINLINE void look_about(const Hunters<D>& me, const SteerEntry<D>& entry, Mask due,
                             const Wants<D>& wants) {
  constexpr float look_seconds = 0.4F;
  // How far ahead it foresees the target. These were tuned among pillars.
  constexpr float soon_seconds = 0.25F;
  constexpr float later_seconds = 1.3F;
  const SteeringView& view = me.view;
  const Lanes look = larger(me.pace * look_seconds, me.radius * 2.0F);
  const EachVector<D> radials(normalized(wants.radial) *
                              only(length(wants.radial) > least_move, look * length(wants.radial)));
  const EachVector<D> sidesteps(wants.sideways * look);
  const EachLane<float> sides = each_lane(wants.side);
  const EachLane<float> nearest = each_lane(wants.near_gap * 0.5F + me.touch);
  const EachLane<float> farthest = each_lane(wants.far_gap + me.touch);
  const EachLane<float> searches =
      each_lane(only(me.every(seconds_between::slow_checks), Lanes(1)));
  const uint32_t attempt = me.tick.stamp() / me.tick.period(seconds_between::slow_checks);
  EachLane<float> found = each_lane(entry.memory.number(mode));
  EachLane<float> flipped = each_lane(entry.memory.number(flips));
  EachVector<2> goals(Vectors<2>{entry.memory.number(goal), entry.memory.number(goal + 1), 0.0F});
  for (const uint32_t lane : LanesIn(due)) {
    const uint32_t row = me.rows.row(lane);
    const Shooter shooter{view.nav,
                          view.grid,
                          view.bodies,
                          row,
                          me.nav(lane),
                          me.kind.tallness(view.bodies.radius[row]),
                          foreseen(view.nav, view.targets, view.choice.target[row], soon_seconds),
                          foreseen(view.nav, view.targets, view.choice.target[row], later_seconds),
                          nearest[lane],
                          farthest[lane],
                          me.tick.simd};
    const Footwork next =
        D == 2 ? plan_footwork(shooter, {found[lane], flipped[lane], goals[lane]}, radials[lane],
                               sidesteps[lane], sides[lane], searches[lane] > 0, attempt)
               : Footwork{shooter.has_shot(shooter.nav.spot()) ? modes::free : modes::blind, 0, {}};
    found[lane] = next.mode;
    flipped[lane] = next.flips;
    goals.set(lane, next.goal);
  }
  entry.memory.keep(mode, due, load(found.data()));
  entry.memory.keep(flips, due, load(flipped.data()));
  entry.memory.keep(goal, due, goals.all());
}

// Each turns from the side on which it has closer neighbours, so that a band of shooters fans out.
template <uint32_t D>
HWY_NOINLINE void turn_from_neighbours(const Hunters<D>& me, const SteerEntry<D>& entry, Mask due,
                                       const Vectors<D>& sidestep) {
  constexpr float elbow_room_in_radii = 6;
  const Bodies& bodies = me.view.bodies;
  const EachVector<D> steps(sidestep);
  EachLane<float> flipped = each_lane(entry.memory.number(flips));
  for (const uint32_t lane : LanesIn(due)) {
    const Spot body = bodies.spot(me.rows.row(lane));
    const float room = square(elbow_room_in_radii * body.radius);
    // One that is about as near on each side is no reason to turn.
    float crowding = -length(steps[lane]) * body.radius * room;
    me.view.grid.for_each_near(body.centre, elbow_room_in_radii * body.radius, [&](uint32_t other) {
      const Vec offset = bodies.position.get(other) - body.centre;
      const float nearness = std::max(room - length_squared(offset), 0.0F);
      crowding += bodies.is_on_floor(other, body.height) ? dot(offset, steps[lane]) * nearness : 0;
    });
    flipped[lane] = crowding > 0 ? 1 - flipped[lane] : flipped[lane];
  }
  entry.memory.keep(flips, due, load(flipped.data()));
}

template <uint32_t D>
HWY_INLINE Lanes side_of(const SteerEntry<D>& entry, Lanes chosen) {
  return chosen * (1.0F - entry.memory.number(flips) * 2.0F);
}

// Turns those whose turn it is from neighbours and walls, and gives each one's mode. `wants` is as
// it was before any turn.
template <uint32_t D>
HWY_INLINE Lanes review_footing(const Hunters<D>& me, const SteerEntry<D>& entry, Mask is_near,
                                Mask is_placed, const Wants<D>& wants) {
  constexpr float crushed_blockage = 0.5F;
  constexpr float turns_forgotten_a_second = 0.25F;
  const Memory& memory = entry.memory;
  const Lanes old_flips = memory.number(flips);
  // In a crush, there is no better side.
  if (const Mask due = is_near & is_placed & (me.blockage < crushed_blockage) &
                       (entry.number(speed) > 0.0F) & me.every(seconds_between::rare_checks);
      any(due)) {
    turn_from_neighbours(me, entry, due, wants.sideways * side_of(entry, wants.side));
  }
  Lanes found = modes::free;
  if (me.tick.has_walls || me.view.nav.has_solids) {
    const Mask due = is_near & (me.every(seconds_between::checks) | me.has_new_target() |
                                !has(me.last_flags, steering_flag::guided));
    if (any(due)) {
      const Lanes side = side_of(entry, wants.side);
      look_about(me, entry, due,
                 {wants.radial, wants.sideways * side, side, wants.near_gap, wants.far_gap});
    }
    found = memory.number(mode);
  }
  const Lanes forgotten = me.seconds() * turns_forgotten_a_second;
  memory.keep(recent_turns, entry.on,
              larger(memory.number(recent_turns) - forgotten, 0.0F) +
                  abs(memory.number(flips) - old_flips));
  return found;
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  constexpr float usual_near_share = 5.0F / 9;
  constexpr float backing_speed = 0.8F;

  constexpr float looks_within_radii = 14;  // of its band
  const Lanes far_gap = entry.number_or(
      outer, larger(usual_gap(me.kind, me.batch.state), entry.number_or(inner, 0.0F)));
  const Lanes near_gap = smaller(entry.number_or(inner, far_gap * usual_near_share),
                                 larger(far_gap - me.radius * 2.0F, 0.0F));
  const Lanes gap = sqrt(me.distance * me.distance + me.squared_rise_to_target()) - me.touch;
  // Each fades out over the first radius inside the band.
  const Lanes closing = saturate((gap - far_gap) / me.radius + 1.0F);
  const Lanes backing = saturate((near_gap - gap) / me.radius + 1.0F) * backing_speed;
  // One that is hemmed in and keeps turning back stands for a while instead.
  constexpr float most_recent_turns = 1.5F;
  const Words spell = entry.spell(entry.number(interval));
  const Lanes chosen = sign_if(entry.random().share(entry.salt(2, spell)) < 0.5F);
  const Vectors<D> across_line = sideways(entry, me.straight, entry.salt(0, spell)) *
                                 only(entry.memory.number(recent_turns) < most_recent_turns,
                                      entry.number(speed) * me.freedom());
  const Vectors<D> radial = me.straight * (closing - backing);

  const Mask remembers = me.remembers();
  const Mask is_near = entry.on & !remembers & (gap < far_gap + me.radius * looks_within_radii);
  const Mask is_placed = gap <= far_gap;
  const Lanes found = review_footing(me, entry, is_near, is_placed,
                                     {radial, across_line, chosen, near_gap, far_gap});
  entry.show_circle(BESET_DEBUG_RANGE, entry.on, me.target.position(), far_gap + me.touch);
  // It makes way more readily, and keeps its eyes on its target, once it is in its band.
  // A ship would rather fly where it points, unless it has to point its guns.
  const Attack* attack = me.kind.attack_in(me.batch.state);
  const bool faces =
      me.kind.turn_rate_in(D) == infinity || (attack != nullptr && attack->cone < 360);
  const Words placed = steering_flag::arrived | (faces ? steering_flag::strafing : 0);
  const Mask goes_radially = found < modes::cornered;
  const Mask sidesteps = (found == modes::free) | (found == modes::cornered);
  Steering<D> steering{
      only(goes_radially, radial) + only(sidesteps, across_line * side_of(entry, chosen)),
      only(is_placed, placed) |
          (steering_flag::pursuing | steering_flag::watching | steering_flag::guided)};
  if (const Mask seeks = is_near & (found == modes::seeking); any(seeks)) {
    const Vectors<D> place{entry.memory.number(goal), entry.memory.number(goal + 1), 0.0F};
    entry.show_goal(seeks, place);
    steering = select(seeks,
                      Steering<D>{capped((place - me.position) * (1.0F / me.radius), 1.0F),
                                  steering_flag::pursuing | steering_flag::guided},
                      steering);
  }
  const Mask is_blind = remembers | (is_near & (found == modes::blind));
  const Mask is_far = (gap > far_gap + me.radius) & !(is_near & (found == modes::seeking));
  if (const Mask presses = entry.on & (is_blind | is_far); any(presses)) {
    entry.show_goal(presses, me.target.position());
    steering =
        select(presses, press(me, me.direction, only(remembers, Lanes(me.kind.reach))), steering);
  }
  if constexpr (D == 3) {
    // It works its way round what hides the target, if no route does.
    const Mask is_hidden = is_near & (found == modes::blind) & me.in_sight;
    steering.vector = select(
        is_hidden, normalized(me.straight * 0.5F + sideways(entry, me.straight, entry.salt(0))),
        steering.vector);
  }
  steering.flags =
      steering.flags | only(is_near & !(found == modes::blind), Words(steering_flag::finds_shot));
  return steering;
}

}  // namespace beset::internal::HWY_NAMESPACE::strafe
HWY_AFTER_NAMESPACE();
