// waypoints: walk from point to point along a path.
#include "ai/steering/groups/slot_assignment.h"
#include "ai/steering/posts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::waypoints {

enum : uint8_t { path = 1, pause, once };
inline constexpr std::array parameters{
    weight,
    Parameter{"path", 0, 0, limits::paths - 1, "the name of one, or a list of points"}
        .of_type(BESET_PARAMETER_PATH)
        .by_default("the named one that passes nearest where it spawned"),
    time_parameter("pause", 0, "seconds that it stands at each point"),
    flag_parameter("once", false, "whether it stays at the last point"),
};
enum Word : uint8_t {
  progress,  // one of those below
  goal,
  goal_height = goal + vector_words,
  own_path,
  step,
  is_blocked,
  pause_clock,
  stall_clock,
  words
};
inline constexpr float unplanned = 0;
inline constexpr float walking = 1;
inline constexpr float pausing = 2;
inline constexpr float finished = 3;
inline constexpr float pathless = 4;

inline constexpr Behaviour table{.name = "waypoints",
                                 .meaning = "Walks a path: round a loop, or there and back.",
                                 .parameters = parameters,
                                 .priority = Priority::free,
                                 .words = words,
                                 .clocks = 1U << pause_clock | 1U << stall_clock,
                                 .needs = need::own_route,
                                 .shift = shift_place<goal>};

// Brings one enemy's memory up to date with its path, which the game may have changed. Returns
// whether its goal has moved.
inline bool follow_path(const SteeringView& view, uint32_t row, const Steer& steer, bool goes_on) {
  const uint32_t slot = view.agents.slot[row];
  const Member own{0, 0, 0, slot, row, &steer, view.memory.of_slot(slot) + steer.first_word};
  const Spot body = view.bodies.spot(row);
  const bool begins = own.number(progress) == unplanned || own.number(progress) == pathless;
  const auto whole = [](float number) {
    return static_cast<uint32_t>(std::clamp(number, 0.0F, 1e6F));
  };
  uint32_t index =
      whole(steer.settings[path].given ? steer.settings[path].numbers[0] : own.number(own_path));
  if (begins && !steer.settings[path].given) {
    index = view.paths.nearest_to(
        {{view.traits.homes.place[slot]}, view.bodies.grounding.home_height.value_or(slot)});
  }
  if (index >= view.paths.list.size() || view.paths.list[index].spots.empty()) {
    own.keep(progress, pathless);
    return false;
  }
  const Path& route = view.paths.list[index];
  uint32_t next = begins || index != whole(own.number(own_path)) ? join_path(route, body).step
                                                                 : whole(own.number(step));
  const bool ends = (steer.settings[once].numbers[0] != 0 || route.spots.size() == 1) &&
                    next + 1 >= route.spots.size();
  if (begins || goes_on || (own.number(progress) == finished && !ends)) {
    own.keep(progress, goes_on && ends ? finished : walking);
    next = goes_on && !ends ? next % route.steps() + 1 : next;
  }
  const Spot& point = route.at_step(next);
  const bool has_moved =
      begins || point.centre != Vec{own.number(goal), own.number(goal + 1), own.number(goal + 2)};
  own.keep(own_path, static_cast<float>(index));
  own.keep(step, static_cast<float>(next));
  for (uint32_t axis = 0; axis < vector_words; ++axis) {
    own.keep(goal + axis, point.centre[axis]);
  }
  own.keep(goal_height, point.height);
  return has_moved;
}

template <uint32_t D>
HWY_NOINLINE Mask follow_paths(const Hunters<D>& me, const SteerEntry<D>& entry, Mask due,
                               Mask goes_on) {
  EachLane<float> moved{};
  for (const uint32_t lane : LanesIn(due & me.acts())) {
    moved[lane] = follow_path(me.view, me.rows.row(lane), entry.steer(),
                              (lane_bits(goes_on) >> lane & 1U) != 0)
                      ? 1
                      : 0;
  }
  return load(moved.data()) > 0.0F;
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Memory& memory = entry.memory;
  const Lanes wait = entry.number(pause);
  Quads kept = memory.four(progress);
  const auto place = [&]() HWY_ATTR { return Vectors<D>{kept.second, kept.third, kept.fourth}; };
  const auto height = [&]() HWY_ATTR {
    return me.tick.has_surface ? memory.number(goal_height) : 0.0F;
  };
  const Mask is_walking = entry.on & (kept.first == walking);
  const Mask arrives = is_walking & (is_at_place(me, distance_to(me, place(), height())) |
                                     has_stalled(me, entry, stall_clock, is_walking));
  Mask goes_on = arrives & (wait == 0.0F);
  memory.start_clock(pause_clock, arrives & !goes_on);
  memory.keep(progress, arrives & !goes_on, pausing);
  if (const Mask waits = entry.on & (kept.first == pausing); any(waits)) {
    goes_on = goes_on | (waits & (memory.clock(pause_clock) >= wait));
  }
  Mask has_moved = no_lanes();
  if (const Mask due = goes_on | (entry.on & ((kept.first == unplanned) |
                                              me.every(seconds_between::rare_checks)));
      any(due)) {
    has_moved = follow_paths(me, entry, due, goes_on);
    kept = memory.four(progress);
  }

  const Mask walks = kept.first == walking;
  const Lanes distance = distance_to(me, place(), height());
  const Vectors<D> detour = me.tick.has_routes ? detour_to(me, entry.only_for(walks), is_blocked,
                                                           place(), height(), has_moved, 0)
                                               : Vectors<D>();
  const Mask direct = is_zero(detour);
  const Vectors<D> straight = normalized(place() - me.position);
  entry.show_goal(kept.first < pathless, place());
  me.to_point = smaller(me.to_point, select(walks & direct, distance, infinity));
  return {only(walks, select(direct, straight, normalized(detour))),
          only(kept.first == finished, Words(steering_flag::arrived)) | steering_flag::guided};
}

}  // namespace beset::internal::HWY_NAMESPACE::waypoints
HWY_AFTER_NAMESPACE();
