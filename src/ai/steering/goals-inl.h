// Making for a point near the target, among walls.
//
// A point in or behind a wall is pulled in until it is in plain view of the target. An enemy that
// cannot go straight to it, or only through costly ground, follows the target's route, which is
// sure to bring it into view.
#if defined(BESET_AI_STEERING_GOALS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_GOALS_INL_H
#undef BESET_AI_STEERING_GOALS_INL_H
#else
#define BESET_AI_STEERING_GOALS_INL_H
#endif

#include "ai/steering/groups/sphere.h"
#include "ai/steering/press-inl.h"
#include "ai/steering/probes.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// A behaviour that uses leg_to leaves these words at the start of its memory to it. In 3D the
// correction is one number: the share of the way to the centre by which the point is pulled in.
enum GoalWord : uint8_t { goal_correction = 0, goal_passage = 2, goal_words };

template <uint32_t D>
struct Aim {
  Vectors<D> centre;
  Vectors<D> offset;
  Lanes keep_out;  // how far from the centre it stays while the point is on another side
  Mask changed;    // the point has jumped
};

template <uint32_t D>
struct Leg {
  Vectors<D> direction;  // of length one, or zero
  Lanes distance;        // to the point, in a straight line
  Mask direct;           // it is not following the route
  Mask open;             // nor have walls changed its way round
};

// Just clear of the target's body.
template <uint32_t D>
HWY_INLINE Lanes close_shave(const Hunters<D>& me) {
  return me.touch + me.radius;
}

template <uint32_t D>
HWY_INLINE Vectors<D> within_bounds(const Hunters<D>& me, const Vectors<D>& point) {
  const std::optional<Box>& bounds = me.view.nav.bounds;
  const Vectors<D> inset{me.radius, me.radius, me.radius};
  return bounds ? clamp(point, Vectors<D>(bounds->low) + inset, Vectors<D>(bounds->high) - inset)
                : point;
}

// From one offset to another, round a circle about their origin. It turns in towards a point that
// is inside the circle only as it comes to that point's side. It goes the shorter way, unless
// `hand` is 1 for the left or -1 for the right.
template <uint32_t D>
HWY_NOINLINE Vectors<D> direction_round(const Vectors<D>& from, const Vectors<D>& to,
                                        Lanes keep_out, Lanes hand = 0.0F) {
  // Of `keep_out`. A point nearer the centre than this has no side.
  constexpr float least_offset = 0.01F;
  constexpr float same_side_cosine = 0.97F;
  constexpr float turn_in_sharpness = 8;
  // Of the gate, so that the line to the gate does not cut the circle.
  constexpr float circle_share = 0.97F;
  constexpr float push_out_sharpness = 3;
  const Lanes from_size = length(from);
  const Lanes to_size = length(to);
  const Vectors<D> out = from * inverse(from_size);
  const Vectors<D> towards = to * inverse(to_size);
  const Lanes elsewhere =
      only(to_size > keep_out * least_offset,
           saturate((same_side_cosine - dot(out, towards)) * turn_in_sharpness));
  const Lanes gate = to_size + larger(keep_out - to_size, 0.0F) * elsewhere;
  const Lanes circle = smaller(keep_out, gate * circle_share);

  const Vectors<D> chord = towards * gate - from;
  const Lanes chord_size = length(chord);
  const Vectors<D> along = chord * inverse(chord_size);
  const Lanes nearest_at = 0.0F - dot(from, along);
  const Mask cuts = (nearest_at > 0.0F) & (nearest_at < chord_size) &
                    (from_size * from_size - nearest_at * nearest_at < circle * circle);
  const Lanes sine = smaller(circle * inverse(from_size), 1.0F);
  const Lanes outwards = saturate((1.0F - from_size * inverse(circle)) * push_out_sharpness) -
                         sqrt(1.0F - sine * sine);
  const Vectors<D> side =
      select(hand == 0.0F, side_of(to, out, perpendicular(out)), perpendicular(out) * hand);
  return select(cuts, normalized(side * sine + out * outwards), along);
}

// How an enemy is getting to its point. Memory starts as `untested`.
namespace passage {
inline constexpr float untested = 0;
inline constexpr float open = 1;
// Walls block the wide way round. Once near, it keeps to these four, or it would dither.
inline constexpr float tight_left = 2;
inline constexpr float tight_right = 3;
inline constexpr float straight = 4;  // since a wall has stopped it even so
inline constexpr float inwards = 5;
inline constexpr float by_route = 6;
// Going round took it out of sight, and the route would only bring it back to try again.
inline constexpr float led_astray = 7;
}  // namespace passage

template <uint32_t D>
HWY_NOINLINE void correct_goals(const Hunters<D>& me, const SteerEntry<D>& entry, Mask due,
                                const Vectors<D>& centre, const Vectors<D>& goal) {
  const NavQuery& nav = me.view.nav;
  const EachVector<D> centres(centre);
  const EachVector<D> goals(goal);
  const EachVector<D> targets(me.target.position());
  const EachLane<float> centre_radii = each_lane(me.target.radius());
  EachVector<D> corrections;
  for (const uint32_t lane : LanesIn(due)) {
    const float radius = me.view.bodies.radius[me.rows.row(lane)];
    Vec open = goals[lane];
    if (D == 2 && me.tick.has_routes) {
      // A target that is off the edge of the ground is stood for by the nearest place on it.
      const NavView near = me.nav_at_target(lane);
      const bool is_target = centres[lane] == targets[lane];
      open = goal_in_the_open(is_target ? near : near.from(near.locate(centres[lane])),
                              centre_radii[lane], open);
    }
    corrections.set(
        lane, goal_clear_of_solids(nav, centres[lane], open, radius, me.tick.simd) - goals[lane]);
  }
  if constexpr (D == 2) {
    entry.memory.keep(goal_correction, due, corrections.all());
  } else {
    entry.memory.keep(goal_correction, due,
                      length(corrections.all()) * inverse(length(goal - centre)));
  }
}

template <uint32_t D>
HWY_NOINLINE Lanes test_passages(const Hunters<D>& me, Mask due, Lanes was, const Aim<D>& aim,
                                 const Vectors<D>& goal, const Vectors<D>& wide) {
  constexpr float straight_cosine = 0.995F;
  constexpr float near_in_circles = 1.5F;
  constexpr float least_look_in_radii = 3;
  // So that a point on the far side still has a half-way.
  constexpr float side_bias = 0.1F;
  const Lanes from_centre = length(me.position - aim.centre);
  const Mask skirts = dot(wide, normalized(goal - me.position)) < straight_cosine;
  const Mask is_near = from_centre < aim.keep_out * near_in_circles;
  const Mask has_tried = !(was == passage::by_route) & is_near & !aim.changed;
  const Mask gave_up = (was > passage::open) & has_tried;
  const Lanes look =
      larger(sqrt(larger(from_centre * from_centre - aim.keep_out * aim.keep_out, 0.0F)),
             me.radius * least_look_in_radii);
  const auto test = [&](Mask asking, const Vectors<D>& end, bool is_by_target = false) HWY_ATTR {
    const EachVector<D> ends(end);
    const EachVector<D> centres(aim.centre);
    EachLane<float> clear{};
    for (const uint32_t lane : LanesIn(due & asking)) {
      const NavView nav = me.nav(lane);
      const std::optional<Box>& bounds = nav.bounds;
      const auto [from, radius] = Ball(nav.spot());
      const bool is_clear = (!bounds || bounds->contains(ends[lane])) &&
                            (!is_by_target || !me.tick.has_surface ||
                             nav.leads_to(me.nav_at_target(lane).locate(ends[lane]))) &&
                            nav.can_reach(from, ends[lane], radius) &&
                            !wades_needlessly(nav, from, ends[lane], centres[lane], radius);
      clear[lane] = is_clear ? 1 : 0;
    }
    return load(clear.data()) > 0.0F;
  };
  // A glimpse of the point must not draw it off a back way.
  const Mask sees_goal = test(!me.has_route_flag(route_flag::back_way), goal, true);
  const Mask goes_wide =
      test(skirts & (sees_goal | me.in_sight) & !gave_up, me.position + wide * look);
  // The shorter way may lead between the target and a wall.
  const Vectors<D> out = normalized(me.position - aim.centre);
  const Vectors<D> side = side_of(goal - aim.centre, out, perpendicular(out));
  const Mask keeps_hand =
      gave_up & (was < passage::inwards) & (from_centre < close_shave(me) * 2.0F);
  const Vectors<D> midpoint =
      aim.centre +
      normalized(out + normalized(goal - aim.centre) + side * side_bias) * close_shave(me);
  const Mask takes_shorter = test(skirts & sees_goal & !goes_wide & !keeps_hand, midpoint);
  const Mask left = dot(side, perpendicular(out)) * sign_if(takes_shorter) > 0.0F;
  const Mask is_stopped = (me.blockage == 0.0F) &
                          (length(me.rows.get(me.view.bodies.velocity)) < me.pace * stopped_speed);
  const Lanes hand =
      select(keeps_hand, was, select(left, Lanes(passage::tight_left), passage::tight_right));
  const Lanes tight =
      select(gave_up & (is_stopped | (was == passage::straight)), passage::straight, hand);
  const Lanes routed =
      select(has_tried & (was > passage::untested), Lanes(passage::led_astray), passage::by_route);
  const Lanes otherwise =
      select(sees_goal, tight, select(skirts & me.in_sight, Lanes(passage::inwards), routed));
  return select(goes_wide | (sees_goal & !skirts), passage::open, otherwise);
}

// The same in 3D, where there is no hand to keep to. Rocks that its cone can dodge do not count.
template <uint32_t D>
HWY_NOINLINE Lanes test_flights(const Hunters<D>& me, Mask due, const Vectors<D>& goal,
                                const Vectors<D>& wide) {
  constexpr float straight_cosine = 0.995F;
  const EachVector<D> goals(goal);
  const EachVector<D> ways(wide * smaller(length(goal - me.position), me.distance));
  const uint32_t skirts = lane_bits(dot(wide, normalized(goal - me.position)) < straight_cosine);
  const uint32_t is_routed = lane_bits(!me.in_sight);
  EachLane<float> found{};
  for (const uint32_t lane : LanesIn(due)) {
    const Ball body = me.view.bodies.spot(me.rows.row(lane));
    const float rocks = (is_routed >> lane & 1U) != 0 ? 0 : me.batch.state.plan.rock_radius;
    const auto can_fly = [&](Vec end) { return me.view.nav.can_fly(body, end, rocks); };
    const bool is_wide_open = (skirts >> lane & 1U) == 0 || can_fly(body.centre + ways[lane]);
    found[lane] = can_fly(goals[lane]) ? (is_wide_open ? passage::open : passage::straight)
                                       : passage::by_route;
  }
  return load(found.data());
}

template <uint32_t D>
HWY_NOINLINE Vectors<D> corrections_by_the_host(const Hunters<D>& me) {
  EachVector<D> corrections;
  for (uint32_t lane = 0; lane < me.rows.count(); ++lane) {
    corrections.set(lane, me.view.host.goal_correction[me.view.agents.slot[me.rows.row(lane)]]);
  }
  return corrections.all();
}

template <uint32_t D>
HWY_NOINLINE Leg<D> leg_to(const Hunters<D>& me, const SteerEntry<D>& entry, const Aim<D>& aim) {
  Vectors<D> goal = within_bounds(me, aim.centre + aim.offset);
  const bool tests = (D == 2 && me.tick.has_walls) || me.tick.has_routes;
  Lanes how = tests ? entry.memory.number(goal_passage) : passage::open;
  const bool corrects = me.tick.has_routes || me.view.nav.has_solids;
  const Mask has_turn =
      entry.on & (me.every(seconds_between::checks) | aim.changed | (how == passage::untested));
  const Mask due = has_turn & all_if(tests);
  if (corrects) {
    if (any(has_turn)) {
      correct_goals(me, entry, has_turn, aim.centre, goal);
    }
    goal = goal + (D == 2 ? entry.memory.template vector<D>(goal_correction)
                          : (aim.centre - goal) * saturate(entry.memory.number(goal_correction)));
  }
  entry.show_goal(entry.on, goal);
  if (me.kind.is_driven()) {
    goal = goal + corrections_by_the_host(me);
  }
  const Vectors<D> from = me.position - aim.centre;
  Leg<D> leg{direction_round(from, goal - aim.centre, aim.keep_out), length(goal - me.position),
             entry.on, entry.on};
  if constexpr (D == 2) {
    if (any(due)) {
      how = select(due, test_passages(me, due, how, aim, goal, leg.direction), how);
      entry.memory.keep(goal_passage, due, how);
    }
    if (const Mask tight = entry.on & (how > passage::open) & (how < passage::inwards);
        any(tight)) {
      leg.direction = select(
          tight,
          direction_round(from, goal - aim.centre,
                          only(how < passage::straight, smaller(aim.keep_out, close_shave(me))),
                          sign_if(how == passage::tight_left)),
          leg.direction);
    }
    leg.open = how == passage::open;
    leg.direct = how < passage::inwards;
    leg.direction = select(leg.direct, leg.direction, me.direction);
  } else if (tests) {
    if (any(due)) {
      how = select(due, test_flights(me, due, goal, leg.direction), how);
      entry.memory.keep(goal_passage, due, how);
    }
    leg.open = how == passage::open;
    leg.direct = !(how == passage::by_route);
    leg.direction = select(leg.open, leg.direction,
                           select(leg.direct, normalized(goal - me.position), me.direction));
  }
  if (me.kind.is_driven()) {
    const Mask led = has(me.rows.get(me.view.host.flags), host_flag::led_round);
    leg = {select(led, me.direction, leg.direction), leg.distance, leg.direct & !led,
           leg.open & !led};
  }
  return leg;
}

// The steering that brings a body to rest on a point that moves at `drift`.
template <uint32_t D>
HWY_INLINE Vectors<D> settle(const Hunters<D>& me, const Vectors<D>& direction, Lanes distance,
                             const Vectors<D>& drift) {
  // Gentle over the last radius, so that a jostled body does not quiver.
  const Lanes speed = smaller(me.stoppable_speed(distance), me.pace * distance / me.radius);
  return capped((direction * speed + drift) * (1.0F / me.pace), 1.0F);
}

// On the point, or blocked by others within `crowd` of it. The second lasts while they touch.
template <uint32_t D>
HWY_INLINE Mask has_arrived(const Hunters<D>& me, Lanes distance, Lanes crowd) {
  constexpr float rim_in_radii = 3;
  const Mask was = has(me.last_flags, steering_flag::arrived);
  const Mask hemmed_in = me.blockage > select(was, Lanes(0), half_blocked);
  return distance < select(hemmed_in, crowd + me.radius * rim_in_radii,
                           me.radius * select(was, Lanes(2), 1.0F));
}

template <uint32_t D>
HWY_NOINLINE Steering<D> follow(const Hunters<D>& me, const Leg<D>& leg, const Vectors<D>& drift,
                                Lanes crowd) {
  const Lanes distance = select(leg.direct, leg.distance, larger(me.gap, 0.0F));
  me.to_point = smaller(me.to_point, distance);
  const Mask arrived = leg.direct & has_arrived(me, leg.distance, crowd) & me.is_on_its_floor();
  return {settle(me, leg.direction, distance, only(leg.direct, drift)),
          only(arrived, Words(steering_flag::arrived)) | steering_flag::guided};
}

// A point so far out may be nearer another target. Turning to that one would lead back again.
template <uint32_t D>
HWY_INLINE Words keeps_target_within(const Hunters<D>& me, Lanes distance) {
  constexpr float slack = 1.5F;
  constexpr float slack_in_radii = 4;
  return only(me.distance < distance * slack + me.radius * slack_in_radii,
              Words(steering_flag::keeps_target));
}

// The unit vector to a place on a circle, or in 3D, on a sphere.
template <uint32_t D>
HWY_INLINE Vectors<D> towards_place(Lanes place) {
  if constexpr (D == 2) {
    return at_bearing<D>(place);
  } else {
    const Lanes height = saturate((floor(place) - 1.0F) * (1 / sphere_heights)) * 2.0F - 1.0F;
    return at_bearing<D>(place) * sqrt(1.0F - height * height) + Vectors<D>{0.0F, 0.0F, height};
  }
}

// A place on a circle or a sphere, as a slot assignment gives it out.
template <uint32_t D>
struct Place {
  Vectors<D> centre;
  Vectors<D> drift;
  Lanes bearing;  // plus whole turns, or a place on a sphere. With 0, it keeps to its own side
  Lanes radius;
  Lanes crowd;  // how far those that share it reach
  Lanes rim;    // the radius of the outermost places
};

// It goes round outside those that are already there, and watches the target once it stands.
template <uint32_t D>
HWY_NOINLINE Steering<D> take_place(const Hunters<D>& me, const SteerEntry<D>& entry,
                                    const Place<D>& place) {
  constexpr float lane_in_radii = 2.5F;  // outside the rim
  const Mask has_one = place.bearing > 0.0F;
  const Vectors<D> side = select(has_one, towards_place<D>(place.bearing), me.straight * -1.0F);

  const Leg<D> leg = leg_to(me, entry,
                            {place.centre, side * place.radius,
                             place.rim + me.radius * lane_in_radii, me.has_new_target()});
  entry.show_circle(BESET_DEBUG_RANGE, entry.on, place.centre, place.radius);
  const Steering<D> steering = follow(me, leg, place.drift, place.crowd * 2.0F);
  return {steering.vector, select(has_one, steering.flags, steering_flag::guided) |
                               keeps_target_within(me, place.rim) |
                               (steering_flag::watching | steering_flag::wants_place)};
}

// The radius of a pile of all that are alive, which no crowd at one point can exceed.
template <uint32_t D>
HWY_INLINE Lanes largest_crowd(const Hunters<D>& me) {
  constexpr float looseness = 1.5F;
  return me.radius * (looseness * std::sqrt(static_cast<float>(me.view.agents.count())));
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
