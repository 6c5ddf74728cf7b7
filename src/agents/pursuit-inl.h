// How the enemies in the lanes stand to their targets.
#if defined(BESET_AGENTS_PURSUIT_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AGENTS_PURSUIT_INL_H
#undef BESET_AGENTS_PURSUIT_INL_H
#else
#define BESET_AGENTS_PURSUIT_INL_H
#endif

#include "agents/columns/bodies.h"
#include "agents/columns/crowd.h"
#include "agents/columns/routes.h"
#include "agents/rows-inl.h"
#include "agents/targets-inl.h"
#include "core/tick.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// What is about the target means nothing in a lane that is not `hunting`.
template <uint32_t D>
class Pursuit {
 public:
  // The view has bodies, choice, crowd, routes and targets.
  template <class AnyView>
  HWY_INLINE Pursuit(const AnyView& view, const Rows<D>& these)
      : tick(view.tick),
        rows(these),
        hunting(rows.live() & !(rows.get(view.choice.target) == no_target)),
        in_sight(hunting),
        target(view.targets, rows.get(view.choice.target), hunting),
        position(rows.get(view.bodies.position)),
        radius(rows.get(view.bodies.radius)),
        blockage(rows.get(view.crowd.blockage)),
        touch(radius + target.radius()),
        distance(length(target.position() - position)),
        gap(distance - touch),
        straight((target.position() - position) * inverse(distance)),
        direction(straight),
        routes_(view.routes) {
    if (!tick.has_detours) {
      return;
    }
    const Mask blocked = has(rows.get(routes_.flags), route_flag::line_blocked);
    if (D == 2 && tick.has_surface) {
      // As in Bodies::squared_reach.
      const Lanes level = only(!blocked, radius * view.bodies.level_in_radii());
      const Lanes rise = squared_rise(rows.get(view.bodies.height), target.height(),
                                      larger(level, view.bodies.floor_gap));
      gap = select(rise > 0.0F, sqrt(distance * distance + rise) - touch, gap);
    }
    if (any(hunting & blocked)) {
      const Vectors<D> detour = rows.get(routes_.detour);
      const Mask hidden = blocked & !is_zero(detour);
      in_sight = hunting & !hidden;
      direction = select(hidden, normalized(detour), direction);
      gap = select(hidden, limits::coordinate, gap);
    }
  }

  [[nodiscard]] HWY_INLINE Mask has_route_flag(uint32_t flag) const {
    return tick.has_routes ? has(rows.get(routes_.flags), flag) : no_lanes();
  }
  [[nodiscard]] HWY_INLINE Mask is_cut_off() const { return has_route_flag(route_flag::no_route); }
  // From 1 when it runs freely, down to 0 in a crush.
  [[nodiscard]] HWY_INLINE Lanes freedom() const {
    return saturate(1.0F - blockage * (1 / half_blocked));
  }

  const Tick& tick;
  const Rows<D>& rows;
  Mask hunting;
  Mask in_sight;  // its body can go straight to the target
  TargetLanes<D> target;
  Vectors<D> position;
  Lanes radius;
  Lanes blockage;
  Lanes touch;           // its radius and the target's
  Lanes distance;        // between centres, in a straight line
  Lanes gap;             // between the two bodies; vast when a wall is in the way
  Vectors<D> straight;   // the unit vector to the target
  Vectors<D> direction;  // the same, or along the route to it

 private:
  const RouteColumns& routes_;
};

// Enemies take turns by slot, which keeps ticks even. `period` is a power of two.
HWY_INLINE Mask has_turn(const Tick& tick, Words slots, Words period) {
  return (((slots & tick.turn_bits) + static_cast<uint32_t>(tick.number)) & (period - 1U)) == 0U;
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
