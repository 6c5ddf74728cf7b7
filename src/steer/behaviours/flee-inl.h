// flee: run from the target, and along a wall instead of into it.
#include "steer/part-inl.h"
#include "steer/probes.h"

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
                                 .say = Say::approach,
                                 .words = words};

template <uint32_t D>
HWY_INLINE void look_for_walls(const Hunters<D>& me, const Part<D>& part, Mask due) {
  const EachVector<D> threats(me.target.position());
  const EachLane<float> sights = each_lane(larger(me.radius * 8.0F, me.pace));
  EachVector<D> escapes;
  EachLane<float> walled{};
  for (const uint32_t lane : LanesIn(due)) {
    const uint32_t row = me.rows.row(lane);
    const std::optional<Vec> way = best_escape(me.stage.walls, me.columns.position.get(row),
                                               me.columns.radius[row], threats[lane], sights[lane]);
    walled[lane] = way ? 1 : 0;
    escapes.set(lane, way.value_or(Vec{}));
  }
  part.memory.keep(is_walled, due, load(walled.data()));
  part.memory.keep(escape, due, escapes.all());
}

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  const Lanes rise = me.squared_rise_to_target();
  const Lanes room = part.number(within) -
                     select(rise > 0.0F, sqrt(me.distance * me.distance + rise), me.distance);
  part.show_circle(BESET_DEBUG_RANGE, part.on, me.target.position(), part.number(within));
  Vectors<D> way = select(is_zero(me.straight), Vectors<D>(Vec{1, 0}), me.straight * -1.0F);
  if (D == 2 && me.tick.walled) {
    look_for_walls(me, part, part.on & (room > 0.0F) & me.every(0.14F));
    way = select(part.memory.number(is_walled) > 0.0F, part.memory.template vector<D>(escape), way);
  }
  return {way * saturate(room / me.radius),
          only((room < me.radius) | is_zero(way), Words(mark::arrived))};
}

}  // namespace beset::internal::HWY_NAMESPACE::flee
HWY_AFTER_NAMESPACE();
