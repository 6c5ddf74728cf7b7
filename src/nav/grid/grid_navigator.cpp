// The navigator of a flat world. It samples the walls themselves, and routes over grids.
#include "geometry/casts.h"
#include "nav/grid/detours.h"
#include "nav/grid/flood.h"

namespace beset::internal {
namespace {

class GridNavigator final : public Navigator {
 public:
  GridNavigator(const Allocator& allocator, const Scenery& scenery)
      : scenery_(scenery), cache_(allocator, scenery), flood_(allocator) {}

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
  [[nodiscard]] bool is_easy_going(beset_layers over, Vec from, Vec to) const override {
    return walls(over).is_easy_going(from, to);
  }

  void trace_route(beset_target target, const Kind& kind, const Ball& body, uint32_t flags,
                   RouteTracer& tracer) const override {
    if (const Route* route = cache_.known_route({target, {}}, profile_of(kind, body.radius))) {
      trace(*route, cache_.grid_of(*route), body.centre, flags, tracer);
    }
  }

  void find_detours(const RouteView& view, uint32_t budget) override {
    cache_.feel_crowds(view, view.tick);
    cache_.follow_targets(view.targets, view.tick, budget);
    internal::find_detours(view, scenery_, cache_, view.tick);
  }
  Vec detour_to(Vec place, const Kind& kind, const Ball& body, const Tick& tick) override {
    Route* route = cache_.route_to({{}, place}, place, profile_of(kind, body.radius), tick);
    return route != nullptr ? cache_.guidance_from(*route, body.centre).detour : Vec{};
  }

  [[nodiscard]] bool begin_reach_test(AgentProfile profile, const Ball& anchor, float range,
                                      const Tick& tick) override {
    flooded_ = cache_.start_flood(flood_, profile, anchor, range, tick);
    return flooded_ != nullptr;
  }
  bool is_reachable(Vec place) override { return flood_.reaches(*flooded_, place); }

  void clear() override { cache_.clear(); }
  void note_change(const RouteView& view, const Box& change) override {
    look_sooner_near(view, change, cache_.note_change(change));
  }
  void preview_change(const Box& change) override { cache_.forget_nodes(change); }

  void serialize(Serializer& serializer, uint64_t tick) override {
    cache_.serialize(serializer, tick);
  }

 private:
  [[nodiscard]] Walls walls(beset_layers over) const { return Walls(scenery_, over); }

  const Scenery& scenery_;
  RouteCache cache_;
  Flood flood_;
  NavGrid* flooded_ = nullptr;
};

}  // namespace

Owned<Navigator> make_navigator(const Allocator& allocator, const Scenery& scenery) {
  return make_owned<GridNavigator>(allocator, allocator, scenery);
}

}  // namespace beset::internal
