// flee: run from the target, and among walls, make for an exit.
#include "ai/steering/entry-inl.h"
#include "ai/steering/probes.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::flee {

enum : uint8_t { within = 1 };
inline constexpr std::array parameters{
    weight,
    Parameter{"within", infinity, 0, infinity, "it stops this far from the target's centre"},
};
enum Word : uint8_t { is_walled, escape, words = escape + vector_words };
inline constexpr Behaviour table{.name = "flee",
                                 .meaning = "Runs from the target.",
                                 .parameters = parameters,
                                 .priority = Priority::approach,
                                 .words = words,
                                 .needs = need::own_route};

template <uint32_t D>
HWY_INLINE void look_for_walls(const Hunters<D>& me, const SteerEntry<D>& entry, Mask due) {
  const SteeringView& view = me.view;

  const EachLane<float> sights = each_lane(larger(me.radius * escape_sight_in_radii, me.pace));
  EachVector<D> escapes;
  EachLane<float> walled{};
  for (const uint32_t lane : LanesIn(due)) {
    const uint32_t row = me.rows.row(lane);
    const uint32_t target = view.choice.target[row];
    const std::optional<Vec> direction =
        way_to_flee(view.navigator, view.nav,
                    errand_to(view, row, view.targets.handle_of(target),
                              view.targets.spot(target).with_radius(0)),
                    sights[lane], me.tick);
    walled[lane] = direction ? 1 : 0;
    escapes.set(lane, direction.value_or(Vec{}));
  }
  entry.memory.keep(is_walled, due, load(walled.data()));
  entry.memory.keep(escape, due, escapes.all());
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Lanes rise = me.squared_rise_to_target();
  const Lanes room = entry.number(within) -
                     select(rise > 0.0F, sqrt(me.distance * me.distance + rise), me.distance);
  entry.show_circle(BESET_DEBUG_RANGE, entry.on, me.target.position(), entry.number(within));
  Vectors<D> direction = select(is_zero(me.straight), Vectors<D>(Vec{1, 0}), me.straight * -1.0F);
  Mask is_cornered = no_lanes();
  if (D == 2 && me.tick.has_walls) {
    look_for_walls(
        me, entry,
        me.leave_to_share(entry.on & (room > 0.0F)) & me.every(seconds_between::fast_checks));
    const Mask walled = entry.memory.number(is_walled) > 0.0F;
    const Vectors<D> way = entry.memory.template vector<D>(escape);
    is_cornered = walled & is_zero(way);
    // In a crowd it keeps pressing into its corner, or the others would push it out again.
    direction = select(walled & !(is_cornered & (me.blockage > 0.0F)), way, direction);
  }
  return {direction * saturate(room / me.radius),
          only((room < me.radius) | is_cornered, Words(steering_flag::arrived))};
}

}  // namespace beset::internal::HWY_NAMESPACE::flee
HWY_AFTER_NAMESPACE();
