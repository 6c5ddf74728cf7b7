// Making for a point near the target, among walls.
//
// A point in or behind a wall is pulled in until it is in plain view of the target. An enemy that
// cannot go straight to it, or only through costly ground, follows the target's route, which is
// sure to bring it into view.
#if defined(BESET_STEER_GOALS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_STEER_GOALS_INL_H
#undef BESET_STEER_GOALS_INL_H
#else
#define BESET_STEER_GOALS_INL_H
#endif

#include "steer/press-inl.h"
#include "steer/probes.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// A behaviour that uses leg_to leaves these words at the start of its memory to it. In 3D there is
// no passage, and the correction takes all three.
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
  Vectors<D> way;  // of length one, or zero
  Lanes distance;  // to the point, in a straight line
  Mask direct;     // it is not following the route
  Mask open;       // nor have walls changed its way round
};

// Just clear of the target's body.
template <uint32_t D>
HWY_INLINE Lanes close_shave(const Hunters<D>& me) {
  return me.touch + me.radius;
}

template <uint32_t D>
HWY_INLINE Vectors<D> within_bounds(const Hunters<D>& me, const Vectors<D>& point) {
  const std::optional<Box>& bounds = me.stage.walls.bounds();
  const Vectors<D> inset{me.radius, me.radius, me.radius};
  return bounds ? clamp(point, Vectors<D>(bounds->low) + inset, Vectors<D>(bounds->high) - inset)
                : point;
}

// From one offset to another, round a circle about their origin. It turns in towards a point that
// is inside the circle only as it comes to that point's side. It goes the shorter way, unless
// `hand` is 1 for the left or -1 for the right.
template <uint32_t D>
HWY_NOINLINE Vectors<D> way_round(const Vectors<D>& from, const Vectors<D>& to, Lanes keep_out,
                                  Lanes hand = 0.0F) {
  const Lanes from_size = length(from);
  const Lanes to_size = length(to);
  const Vectors<D> out = from * inverse(from_size);
  const Vectors<D> towards = to * inverse(to_size);
  const Lanes elsewhere =
      only(to_size > keep_out * 0.01F, saturate((0.97F - dot(out, towards)) * 8.0F));
  const Lanes gate = to_size + larger(keep_out - to_size, 0.0F) * elsewhere;
  const Lanes circle = smaller(keep_out, gate * 0.97F);

  const Vectors<D> chord = towards * gate - from;
  const Lanes chord_size = length(chord);
  const Vectors<D> along = chord * inverse(chord_size);
  const Lanes nearest_at = 0.0F - dot(from, along);
  const Mask cuts = (nearest_at > 0.0F) & (nearest_at < chord_size) &
                    (from_size * from_size - nearest_at * nearest_at < circle * circle);
  const Lanes sine = smaller(circle * inverse(from_size), 1.0F);
  const Lanes outwards =
      saturate((1.0F - from_size * inverse(circle)) * 3.0F) - sqrt(1.0F - sine * sine);
  const Vectors<D> side =
      select(hand == 0.0F, side_of(to, out, perpendicular(out)), perpendicular(out) * hand);
  return select(cuts, direction(side * sine + out * outwards), along);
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
HWY_NOINLINE void correct_goals(const Hunters<D>& me, const Part<D>& part, Mask due,
                                const Vectors<D>& centre, const Vectors<D>& goal) {
  const Walls& walls = me.stage.walls;
  const EachVector<D> centres(centre);
  const EachVector<D> goals(goal);
  const EachLane<float> centre_radii = each_lane(me.target.radius());
  EachVector<D> corrections;
  for (const uint32_t lane : LanesIn(due)) {
    const float radius = me.columns.radius[me.rows.row(lane)];
    const Vec open = me.tick.routed ? goal_in_the_open(walls, centres[lane], centre_radii[lane],
                                                       goals[lane], radius)
                                    : goals[lane];
    corrections.set(lane,
                    goal_clear_of_solids(walls.solids, centres[lane], open, radius, me.tick.simd) -
                        goals[lane]);
  }
  part.memory.keep(goal_correction, due, corrections.all());
}

template <uint32_t D>
HWY_NOINLINE Lanes test_passages(const Hunters<D>& me, Mask due, Lanes was, const Aim<D>& aim,
                                 const Vectors<D>& goal, const Vectors<D>& wide) {
  const Walls& walls = me.stage.walls;

  const Lanes from_centre = length(me.position - aim.centre);
  const Mask skirts = dot(wide, direction(goal - me.position)) < 0.995F;
  const Mask is_near = from_centre < aim.keep_out * 1.5F;
  const Mask has_tried = !(was == passage::by_route) & is_near & !aim.changed;
  const Mask gave_up = (was > passage::open) & has_tried;
  const Lanes look =
      larger(sqrt(larger(from_centre * from_centre - aim.keep_out * aim.keep_out, 0.0F)),
             me.radius * 3.0F);
  const auto test = [&](Mask asking, const Vectors<D>& end) HWY_ATTR {
    const EachVector<D> ends(end);
    const EachVector<D> centres(aim.centre);
    EachLane<float> clear{};
    for (const uint32_t lane : LanesIn(due & asking)) {
      const uint32_t row = me.rows.row(lane);
      const std::optional<Box>& bounds = walls.bounds();
      const Vec from = me.columns.position.get(row);
      const float radius = me.columns.radius[row];
      const bool is_clear = (!bounds || bounds->contains(ends[lane])) &&
                            can_reach(walls, from, ends[lane], radius) &&
                            !wades_needlessly(walls, from, ends[lane], centres[lane], radius);
      clear[lane] = is_clear ? 1 : 0;
    }
    return load(clear.data()) > 0.0F;
  };
  // A glimpse of the point must not draw it off a back way.
  const Mask sees_goal = test(!me.has_route_note(route_note::back_way), goal);
  const Mask goes_wide =
      test(skirts & (sees_goal | me.in_sight) & !gave_up, me.position + wide * look);
  // The shorter way may lead between the target and a wall.
  const Vectors<D> out = direction(me.position - aim.centre);
  const Vectors<D> side = side_of(goal - aim.centre, out, perpendicular(out));
  const Mask keeps_hand =
      gave_up & (was < passage::inwards) & (from_centre < close_shave(me) * 2.0F);
  const Vectors<D> half_way =
      aim.centre + direction(out + direction(goal - aim.centre) + side * 0.1F) * close_shave(me);
  const Mask short_way = test(skirts & sees_goal & !goes_wide & !keeps_hand, half_way);
  const Mask left = dot(side, perpendicular(out)) * sign_if(short_way) > 0.0F;
  const Mask is_stopped =
      (me.held_up == 0.0F) & (length(me.rows.get(me.columns.velocity)) < me.pace * 0.1F);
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

template <uint32_t D>
HWY_NOINLINE Vectors<D> corrections_by_the_engine(const Hunters<D>& me) {
  EachVector<D> corrections;
  for (uint32_t lane = 0; lane < me.rows.count(); ++lane) {
    corrections.set(lane, me.stage.horde.reins[me.columns.slot[me.rows.row(lane)]].correction);
  }
  return corrections.all();
}

template <uint32_t D>
HWY_NOINLINE Leg<D> leg_to(const Hunters<D>& me, const Part<D>& part, const Aim<D>& aim) {
  Vectors<D> goal = within_bounds(me, aim.centre + aim.offset);
  const bool tests = D == 2 && (me.tick.walled || me.tick.routed);
  Lanes how = tests ? part.memory.number(goal_passage) : passage::open;
  const bool corrects = me.tick.routed || !me.stage.walls.solids.empty();
  const Mask has_turn = part.on & (me.every(0.14F) | aim.changed | (how == passage::untested));
  const Mask due = has_turn & all_if(tests);
  if (corrects) {
    if (any(has_turn)) {
      correct_goals(me, part, has_turn, aim.centre, goal);
    }
    goal = goal + part.memory.template vector<D>(goal_correction);
  }
  part.show_goal(part.on, goal);
  if (me.kind.driven) {
    goal = goal + corrections_by_the_engine(me);
  }
  const Vectors<D> from = me.position - aim.centre;
  Leg<D> leg{way_round(from, goal - aim.centre, aim.keep_out), length(goal - me.position), part.on,
             part.on};
  if constexpr (D == 2) {
    if (any(due)) {
      how = select(due, test_passages(me, due, how, aim, goal, leg.way), how);
      part.memory.keep(goal_passage, due, how);
    }
    if (const Mask tight = part.on & (how > passage::open) & (how < passage::inwards); any(tight)) {
      leg.way =
          select(tight,
                 way_round(from, goal - aim.centre,
                           only(how < passage::straight, smaller(aim.keep_out, close_shave(me))),
                           sign_if(how == passage::tight_left)),
                 leg.way);
    }
    leg.open = how == passage::open;
    leg.direct = how < passage::inwards;
    leg.way = select(leg.direct, leg.way, me.way);
  }
  if (me.kind.driven) {
    const Mask led = has(me.rows.get(me.columns.status), status::led_round);
    leg = {select(led, me.way, leg.way), leg.distance, leg.direct & !led, leg.open & !led};
  }
  return leg;
}

// The pull that brings a body to rest on a point that moves at `drift`.
template <uint32_t D>
HWY_INLINE Vectors<D> settle(const Hunters<D>& me, const Vectors<D>& way, Lanes distance,
                             const Vectors<D>& drift) {
  // Gentle over the last radius, so that a jostled body does not quiver.
  const Lanes speed = smaller(me.stoppable_speed(distance), me.pace * distance / me.radius);
  return capped((way * speed + drift) * (1.0F / me.pace), 1.0F);
}

// On the point, or held up by others within `crowd` of it. The second lasts while they touch.
template <uint32_t D>
HWY_INLINE Mask has_arrived(const Hunters<D>& me, Lanes distance, Lanes crowd) {
  const Mask was = has(me.marks, mark::arrived);
  const Mask hemmed_in = me.held_up > select(was, Lanes(0), 0.5F);
  return distance <
         select(hemmed_in, crowd + me.radius * 3.0F, me.radius * select(was, Lanes(2), 1.0F));
}

template <uint32_t D>
HWY_NOINLINE Pull<D> follow(const Hunters<D>& me, const Leg<D>& leg, const Vectors<D>& drift,
                            Lanes crowd) {
  const Lanes distance = select(leg.direct, leg.distance, larger(me.gap, 0.0F));
  me.to_point = smaller(me.to_point, distance);
  const Mask arrived =
      leg.direct & has_arrived(me, leg.distance, crowd) & (me.squared_rise_to_target() == 0.0F);
  return {settle(me, leg.way, distance, only(leg.direct, drift)),
          only(arrived, Words(mark::arrived)) | mark::guided};
}

// A point so far out may be nearer another target. Turning to that one would lead back again.
template <uint32_t D>
HWY_INLINE Words attached_within(const Hunters<D>& me, Lanes distance) {
  return only(me.distance < distance * 1.5F + me.radius * 4.0F, Words(mark::attached));
}

// A place on a circle, as a muster gives it out.
template <uint32_t D>
struct Place {
  Vectors<D> centre;
  Vectors<D> drift;
  Lanes bearing;  // plus whole turns. With 0, it has none yet and keeps to its own side
  Lanes radius;
  Lanes crowd;  // how far those that share it reach
  Lanes rim;    // the radius of the outermost places
};

// It goes round outside those that are already there, and watches the target once it stands.
template <uint32_t D>
HWY_NOINLINE Pull<D> take_place(const Hunters<D>& me, const Part<D>& part, const Place<D>& place) {
  const Mask has_one = place.bearing > 0.0F;
  const Vectors<D> side = select(has_one, at_bearing<D>(place.bearing), me.straight * -1.0F);

  const Leg<D> leg = leg_to(me, part,
                            {place.centre, side * place.radius, place.rim + me.radius * 2.5F,
                             has(me.marks, mark::new_target)});
  part.show_circle(BESET_DEBUG_RANGE, part.on, place.centre, place.radius);
  const Pull<D> pull = follow(me, leg, place.drift, place.crowd * 2.0F);
  return {pull.way, select(has_one, pull.marks, mark::guided) | attached_within(me, place.rim) |
                        (mark::watching | mark::placing)};
}

// The radius of a pile of all that are alive, which no crowd at one point can exceed.
template <uint32_t D>
HWY_INLINE Lanes largest_crowd(const Hunters<D>& me) {
  return me.radius * (1.5F * std::sqrt(static_cast<float>(me.stage.horde.count())));
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
