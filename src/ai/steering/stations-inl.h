// Steering for an enemy that has been given a station, to cut its target off.
#if defined(BESET_AI_STEERING_STATIONS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_STEERING_STATIONS_INL_H
#undef BESET_AI_STEERING_STATIONS_INL_H
#else
#define BESET_AI_STEERING_STATIONS_INL_H
#endif

#include "ai/steering/goals-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

inline constexpr float prowl_lap_seconds = 4;

template <uint32_t D>
HWY_INLINE Lanes prowl_radius(const Hunters<D>& me) {
  constexpr float seconds_of_its_run = 0.3F;
  constexpr float most_in_radii = 3;
  return smaller(me.pace * seconds_of_its_run, me.radius * most_in_radii);
}

// Goes to its station, and prowls round it with its eyes on the target.
template <uint32_t D>
HWY_NOINLINE Steering<D> take_station(const Hunters<D>& me, const SteerEntry<D>& entry) {
  constexpr float prowl_begins_in_rounds = 2.5F;
  Stations& stations = me.view.stations;
  // Not by gather_vectors, which reads into the next slot: another task may be writing that one.
  const Vec& waypoints = stations.waypoint[0];
  const Words places = me.slots * 3U;
  const Vectors<D> first{gather(&waypoints.x, places), gather(&waypoints.y, places),
                         D == 3 ? gather(&waypoints.z, places) : Lanes()};
  const Vectors<D> second = gather_vectors<D>(stations.next_waypoint, me.slots);
  const Lanes distance = length(first - me.position);
  for (const uint32_t lane : LanesIn(
           entry.on & me.acts() & (distance < larger(me.radius * 0.5F, me.pace * me.seconds())))) {
    const uint32_t slot = me.view.agents.slot[me.rows.row(lane)];
    stations.waypoint[slot] = stations.next_waypoint[slot];
  }
  entry.show_goal(entry.on, second);
  const Lanes onward = length(second - first);
  const Lanes round = prowl_radius(me);
  const Lanes prowls =
      only(entry.on & (onward == 0.0F), saturate(prowl_begins_in_rounds - distance / round));
  Vectors<D> way = first - me.position;
  Vectors<D> drift;
  if (any(prowls > 0.0F)) {
    const double laps = static_cast<double>(me.tick.number) * me.tick.seconds / prowl_lap_seconds;
    const Lanes hand = sign_if((me.slots & 4U) == 0U);
    const Lanes bearing =
        entry.random().share(entry.salt(0)) + hand * static_cast<float>(laps - std::floor(laps));
    const Vectors<D> spoke = at_bearing<D>(bearing) * (round * prowls);
    way = select(prowls > 0.0F, way + spoke, way);
    drift = only(prowls > 0.0F, perpendicular(spoke) *
                                    (hand * (2 * std::numbers::pi_v<float> / prowl_lap_seconds)));
  }
  const Lanes left = length(way);
  me.to_point = select(entry.on, smaller(me.to_point, left + onward), me.to_point);
  return {settle(me, way * inverse(left), left + onward, drift),
          only(prowls == 1.0F, Words(steering_flag::strafing)) |
              (steering_flag::guided | steering_flag::deploying)};
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
