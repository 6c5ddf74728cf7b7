// flank: step sideways, away from the centre of the pack that hunts the same target. The pack
// opens into two wings that close round the target, so running in a circle no longer escapes it.
#ifndef BESET_STEER_FLANK_TABLE
#define BESET_STEER_FLANK_TABLE

#include "steer/behaviour.h"

namespace beset::internal {

enum FlankParameter : uint8_t { flank_fade = 1, flank_wall_fade };
inline constexpr std::array flank_parameters{
    weight,
    Parameter{"fade", 6, 0, limits::largest_length,
              "the gap to the target over which the nudge dies away", true},
    Parameter{"wall_fade", 3, 0, limits::largest_length,
              "the gap to a wall over which a nudge towards it dies away", true},
};
inline constexpr Behaviour flank_behaviour{.name = "flank",
                                           .parameters = flank_parameters,
                                           .needs_pack = true,
                                           .wall_range = flank_wall_fade};

}  // namespace beset::internal
#endif

#if defined(BESET_STEER_FLANK_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_STEER_FLANK_INL_H
#undef BESET_STEER_FLANK_INL_H
#else
#define BESET_STEER_FLANK_INL_H
#endif

#include "steer/hunters-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

template <uint32_t D>
HWY_INLINE Vectors<D> flank(const Hunters<D>& me, const Values& values) {
  const Vectors<D> centre = me.target.pack_centre();
  const Vectors<D> outwards = across(me.position - centre, me.way);
  const Lanes off_line = length(outwards);

  // Enemies in line with the centre have no outward side, so they take one by turns.
  const Lanes turn = select((me.pack_rank() & 1U) == 0U, Lanes(1), Lanes(-1));
  const Vectors<D> side = select(off_line > me.radius * 0.002F, outwards * inverse(off_line),
                                 perpendicular(me.way) * turn);

  // Across the target from the centre the wings have met, and a full nudge would only waver.
  const Lanes on_my_side = larger(dot(me.target.position() - centre, me.way), 0.0F);
  const Lanes unmet = saturate((off_line + on_my_side) / (me.radius * 4.0F));

  const Lanes far_from_target = saturate(me.gap / std::max(values[flank_fade], negligible));
  const Lanes near_wall =
      saturate(1.0F - me.wall_gap() / std::max(values[flank_wall_fade], negligible));
  const Lanes into_wall = saturate(dot(side, me.wall_normal()) * -2.0F);

  // In the crush at a gate, a nudge would only keep it from the opening.
  const Lanes free = saturate(1.0F - only(!me.in_sight, me.held_up) * 2.0F);

  const Lanes strength = unmet * free * far_from_target * (1.0F - near_wall * into_wall);
  return side * only(me.target.pack_size() > 1.0F, strength);
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
