// The navigator of a flat world. It samples the walls themselves, and routes over grids.
#include "geometry/casts.h"
#include "nav/grid/detours.h"
#include "nav/grid/reach_test.h"

namespace beset::internal {
namespace {

class GridNavigator final : public Navigator {
 public:
  GridNavigator(const Allocator& allocator, const Scenery& scenery)
      : scenery_(scenery), routes_(allocator, scenery), reach_test_(routes_.allocator()) {}

  [[nodiscard]] LevelOutline outline() const override {
    return {scenery_.bounds(), scenery_.origin, walls(0).revision(), scenery_.walls.has_faces(),
            !scenery_.solids.empty()};
  }

  [[nodiscard]] bool is_clear(beset_layers over, Vec from, Vec to, float radius) const override {
    return walls(over).is_clear(from, to, radius);
  }
  [[nodiscard]] bool can_reach(beset_layers over, Vec from, Vec to, float radius) const override {
    return walls(over).is_clear(from, to, sweep_radius(from, radius));
  }
  [[nodiscard]] bool can_touch(beset_layers over, const Ball& body,
                               const Ball& target) const override {
    return in_plain_reach(walls(over), body.centre, body.radius, target.centre, target.radius);
  }
  [[nodiscard]] float open_share(beset_layers over, Vec from, Vec to) const override {
    return walls(over).open_share(from, to);
  }
  [[nodiscard]] float run_past_solids(const Ball& body, Vec direction, float most,
                                      beset_simd simd) const override {
    return cast_at_solids(scenery_.solids, {body.centre, direction, most, body.radius}, simd)
        .distance;
  }
  [[nodiscard]] bool is_in_sight(Vec from, Vec to, beset_simd simd) const override {
    return internal::is_in_sight(walls(0), from, to, simd);
  }

  [[nodiscard]] Gap nearest_wall(beset_layers over, Vec point, float range) const override {
    return walls(over).nearest(point, range);
  }
  [[nodiscard]] bool fits(beset_layers over, const Ball& body) const override {
    return !walls(over).in_outline(body.centre) &&
           walls(over).signed_distance(body.centre, 2 * body.radius) >= body.radius;
  }
  [[nodiscard]] std::optional<Vec> eased_off_walls(beset_layers over,
                                                   const Ball& body) const override {
    return ease_off_walls(walls(over), body.centre, body.radius);
  }
  [[nodiscard]] std::optional<Vec> nearest_free_place(beset_layers over,
                                                      const Ball& body) const override {
    return internal::nearest_free_place(walls(over), body.centre, body.radius);
  }

  [[nodiscard]] float toll_at(beset_layers over, Vec point) const override {
    const Footing footing = walls(over).footing_at(point);
    return footing.cost / footing.speed - 1;
  }
  [[nodiscard]] float speed_at(beset_layers over, Vec point) const override {
    return scenery_.grounds.has_faces() ? walls(over).footing_at(point).speed : 1;
  }
  [[nodiscard]] bool is_easy_going(beset_layers over, Vec from, Vec to) const override {
    return walls(over).is_easy_going(from, to);
  }

  void begin_tick(const RouteView& view, uint32_t budget) override {
    routes_.begin_tick(view, budget);
  }
  void find_detours(const RouteView& view) override {
    internal::find_detours(view, scenery_, routes_);
  }
  Vec detour_to(Vec place, const Kind& kind, const Ball& body, uint32_t& memory,
                const Tick& tick) override {
    return routes_.guide({{{}, place}, {place, 0}, kind, body}, false, memory, tick).detour;
  }
  std::optional<float> walking_distance(beset_target target, const Ball& anchor, const Kind& kind,
                                        const Ball& body, uint32_t flags, float most,
                                        const Tick& tick) override {
    const Errand errand{{target, {}}, anchor, kind, body};
    if (routes_.goes_straight(errand)) {
      return length(anchor.centre - body.centre);
    }
    return routes_.distance(errand, (flags & route_flag::no_route) != 0,
                            (flags & route_flag::window) >> route_flag::window_shift, most, tick);
  }
  std::optional<Vec> escape_from(beset_target target, Vec threat, const Kind& kind,
                                 const Ball& body, const Tick& tick) override {
    return routes_.escape({{target, threat}, {threat, 0}, kind, body}, tick);
  }
  void trace_route(beset_target target, const Kind& kind, const Ball& body, uint32_t flags,
                   float most, RouteTracer& tracer) override {
    const bool goes_behind = (flags & route_flag::back_way) != 0;
    routes_.trace({{target, {}}, {}, kind, body},
                  goes_behind ? std::optional(flags & route_flag::side) : std::nullopt, most,
                  tracer);
  }

  [[nodiscard]] bool begin_reach_test(AgentProfile profile, const Ball& anchor,
                                      float range) override {
    NavCache* cache = routes_.cache();
    return cache != nullptr &&
           reach_test_.start(*cache, scenery_, routes_.lattice_for(profile), anchor, range);
  }
  std::optional<bool> is_reachable(Vec place) override {
    return reach_test_.reaches(*routes_.cache(), scenery_, place);
  }

  void clear() override { routes_.clear(); }
  void note_change(const RouteView& view, const Box& change) override {
    look_sooner_near(view, change, routes_.note_change(change));
  }
  void preview_change(const Box& change) override {
    if (const Owned<NavCache>& cache = routes_.held_cache()) {
      cache->forget(change);
    }
  }

  void serialize(Serializer& serializer) override { routes_.serialize(serializer); }
  void inherit(Navigator& other) override {
    routes_.held_cache() = std::move(static_cast<GridNavigator&>(other).routes_.held_cache());
  }

 private:
  [[nodiscard]] Walls walls(beset_layers over) const { return Walls(scenery_, over); }

  const Scenery& scenery_;
  Routes routes_;
  ReachTest reach_test_;
};

}  // namespace

Owned<Navigator> make_navigator(const Allocator& allocator, const Scenery& scenery) {
  return make_owned<GridNavigator>(allocator, allocator, scenery);
}

}  // namespace beset::internal
