// flank: step sideways, away from the centre of the pack that hunts the same target. The pack
// opens into two wings that close round the target, so running in a circle no longer escapes it.
#include "ai/steering/groups/packs.h"
#include "ai/steering/press-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::flank {

enum : uint8_t { fade = 1, wall_fade };
inline constexpr std::array parameters{
    weight,
    length_parameter("fade", 6, "the gap to the target over which the nudge dies away"),
    length_parameter("wall_fade", 3, "the gap to a wall over which a nudge towards it dies away"),
};
inline constexpr Behaviour table{
    .name = "flank",
    .meaning = "Steps away from the middle of the pack, so that it opens into two wings.",
    .parameters = parameters,
    .priority = Priority::reaction,
    .needs = need::back_ways | need::route | need::pack,
    .entry_flags = steering_flag::pursuing};

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  constexpr float in_line_in_radii = 0.002F;
  constexpr float wings_meet_in_radii = 4;
  const Vectors<D> centre = me.target.pack_centre();
  const Vectors<D> outwards = across(me.position - centre, me.direction);
  const Lanes off_line = length(outwards);

  // Enemies in line with the centre have no outward side, so they take one by turns.
  const Lanes turn = sign_if((me.rows.get(me.view.packs.rank) & 1U) == 0U);
  const Vectors<D> side = select(off_line > me.radius * in_line_in_radii,
                                 outwards * inverse(off_line), perpendicular(me.direction) * turn);

  // Across the target from the centre the wings have met, and a full nudge would only waver. That
  // goes by the straight line, or a straggler could rock for ever between two legs of a route.
  const Lanes on_my_side = larger(dot(me.target.position() - centre, me.straight), 0.0F);
  const Lanes unmet = saturate((length(across(me.position - centre, me.straight)) + on_my_side) /
                               (me.radius * wings_meet_in_radii));

  const Lanes far_from_target =
      saturate((me.gap - me.kind.reach) / larger(entry.number(fade), negligible));

  // In the crush at a gate, a nudge would only keep it from the opening.
  const Lanes free = select(me.in_sight, 1.0F, me.freedom());

  // A route may turn a right angle between two cells. Full nudges on both sides would cancel out.
  constexpr float share_on_a_route = 0.7F;
  const Lanes share = select(me.in_sight, Lanes(1), share_on_a_route);

  const Mask in_pack = me.target.pack_size() > 1.0F;
  entry.show_circle(BESET_DEBUG_CENTER, in_pack, centre, me.kind.radius);
  const Lanes strength =
      unmet * free * share * far_from_target *
      room_beside(me, entry.on, side, entry.number(wall_fade), all_if(D == 3) & !me.in_sight);
  // A back way is a flanking move already.
  return {side * only(in_pack & !me.has_route_flag(route_flag::back_way), strength),
          steering_flag::pursuing};
}

}  // namespace beset::internal::HWY_NAMESPACE::flank
HWY_AFTER_NAMESPACE();
