// The navigator of a flat world: every route that enemies have lately asked for, by the size of
// body.
#pragma once

#include "common/math/bits.h"
#include "nav/grid/back_ways.h"
#include "nav/grid/reach_test.h"
#include "nav/routing/obstructions.h"

namespace beset::internal {

class Routes final : public Router {
 public:
  Routes(const Allocator& allocator, const Scenery& scenery);

  // Counts the jams, starts the surveys that are due, and works on them.
  void begin_tick(const RouteView& view, uint32_t most_cells) override;
  // `choice` is as for window_for.
  Guidance guide(const Errand& errand, bool was_cut_off, uint32_t& choice,
                 const Tick& tick) override;

  bool has_back_ways(const Errand& errand, const Tick& tick) override {
    return ask_back_ways(errand, tick, [](BackWays& ways) { return ways.is_hemmed_in(); });
  }
  bool back_way_leads(const Errand& errand, uint32_t side, bool has_begun,
                      const Tick& tick) override {
    return ask_back_ways(errand, tick, [&](BackWays& ways) {
      return ways.leads_from(errand.body.centre, side, has_begun);
    });
  }
  std::optional<Detour> back_way(const Errand& errand, uint32_t side, const Tick& tick) override {
    const std::optional<Vec> direction = ask_back_ways(
        errand, tick, [&](BackWays& ways) { return ways.direction_from(errand.body, side); });
    return direction ? std::optional(Detour{*direction}) : std::nullopt;
  }

  void map_round(const Errand& errand, Roadmap& map, const Tick& tick) override;

  [[nodiscard]] bool begin_reach_test(const Kind& kind, const Spot& anchor, float range) override;
  std::optional<bool> is_reachable(const Spot& place) override {
    return reach_test_.reaches(*cache_, scenery_, place.centre);
  }
  std::optional<float> walk_from(const Spot& place) override {
    return reach_test_.walk_from(*cache_, scenery_, place.centre);
  }

  void clear() override;
  void preview_change(const Box& change, Changed what) override;
  void serialize(Serializer& serializer) override;
  void inherit(Navigator& other) override {
    cache_ = std::move(static_cast<Routes&>(other).cache_);
  }

 private:
  struct Size {
    Size(const Allocator& allocator, const Lattice& lattice)
        : key(key_for(lattice.profile)), terrain(allocator, lattice), routes(allocator) {}

    uint64_t key;
    uint64_t last_used = 0;
    Terrain terrain;
    Table<Route> routes;
  };
  static constexpr size_t most_changes = 64;

  static uint64_t key_for(AgentProfile profile) { return pair_key(profile.filter, profile.radius); }
  static Destination destination_of(const Errand& errand) {
    return {errand.target, errand.target.generation != 0 ? Vec{} : errand.anchor.centre};
  }
  static uint64_t key_for(const Destination& destination, RoutePurpose purpose);

  std::optional<float> distance(const Errand& errand, bool is_cut_off, uint32_t choice, float most,
                                const Tick& tick) override;
  void trace(const Errand& errand, std::optional<uint32_t> back_way, float most,
             RouteTracer& tracer) override;
  std::optional<Vec> way_out(const Errand& errand, const Tick& tick) override;
  float absorb(const Box& change, Changed what) override;

  // Returns what `ask` does with them, or with no memory, a default.
  template <class Ask>
  std::invoke_result_t<Ask, BackWays&> ask_back_ways(const Errand& errand, const Tick& tick,
                                                     Ask ask) {
    Size* size = size_for(errand, tick);
    Route* route = size != nullptr ? route_for(*size, errand, RoutePurpose::back_ways) : nullptr;
    if (route == nullptr) {
      return {};
    }
    Workshop shop = workshop_for(*size, tick);
    BackWays ways(shop, *route);
    return ask(ways);
  }

  // These are null when there is no memory.
  NavCache* cache();
  Guidance guide_in(Size& size, const Errand& errand, bool was_cut_off, uint32_t& choice,
                    const Tick& tick);
  Size* size_for(const Errand& errand, const Tick& tick);
  Route* route_for(Size& size, const Errand& errand, const Destination& destination,
                   RoutePurpose purpose, const std::optional<CellBox>& enclosure = {});
  Route* route_for(Size& size, const Errand& errand, RoutePurpose purpose,
                   const std::optional<CellBox>& enclosure = {}) {
    return route_for(size, errand, destination_of(errand), purpose, enclosure);
  }
  Workshop workshop_for(Size& size, const Tick& tick) {
    return {*cache_, scenery_, size.terrain, budget_, changes_, obstructions_, edition_, tick};
  }
  void feel_crowds(const RouteView& view);
  void search(const Tick& tick);
  // Gives each route that `wants` any work that much of it, from where the last tick left off.
  template <class Wants>
  bool take_turns(const Tick& tick, Wants wants);
  void sweep(const Tick& tick);
  void serialize_all(Serializer& serializer);

  Owned<NavCache> cache_;
  Tiling tiling_;  // as it was when the first of the sizes was added
  Table<Size> sizes_;
  ReachTest reach_test_;
  Buffer<Change> changes_;  // the latest, oldest first
  uint64_t edition_ = 0;
};

}  // namespace beset::internal
