// Every route that enemies have lately asked for, by the size of body.
#pragma once

#include "nav/grid/back_ways.h"
#include "nav/grid/obstructions.h"

namespace beset::internal {

// One body's wish to get somewhere.
struct Errand {
  Destination destination;
  Ball anchor;
  const Kind& kind;
  Ball body;
};

class Routes {
 public:
  Routes(const Allocator& allocator, const Scenery& scenery);

  // Drops the routes and the cache.
  void clear();
  // Of walls or ground. Returns how far from it routes follow at once.
  float note_change(const Box& change);
  // Counts the jams, starts the surveys that are due, and works on them.
  void begin_tick(const RouteView& view, uint32_t most_cells);

  // Whether no wall, other ground or obstruction is on the body's line to its target.
  [[nodiscard]] bool goes_straight(const Errand& errand) const;
  // These two are as in Navigator.
  std::optional<float> distance(const Errand& errand, bool is_cut_off, uint32_t choice, float most,
                                const Tick& tick);
  std::optional<Vec> escape(const Errand& errand, const Tick& tick);
  // `choice` is as for window_for.
  Guidance guide(const Errand& errand, bool was_cut_off, uint32_t& choice, const Tick& tick);
  // Returns what `ask` does with them, or with no memory, a default.
  template <class Ask>
  auto ask_back_ways(const Errand& errand, const Tick& tick, Ask ask) {
    Size* size = size_for(errand, tick);
    Route* route = size != nullptr ? route_for(*size, errand, RoutePurpose::back_ways) : nullptr;
    if (route == nullptr) {
      return std::invoke_result_t<Ask, BackWays&>{};
    }
    Workshop shop = workshop_for(*size, tick);
    BackWays ways(shop, *route);
    return ask(ways);
  }
  // It changes no route.
  void trace(const Errand& errand, std::optional<uint32_t> back_way, float most,
             RouteTracer& tracer);

  // The lattice that a route for that body would have now.
  [[nodiscard]] Lattice lattice_for(AgentProfile profile) const;
  [[nodiscard]] const Allocator& allocator() const { return pool_.allocator(); }
  // Null when there is no memory.
  NavCache* cache();
  Owned<NavCache>& held_cache() { return cache_; }

  void serialize(Serializer& serializer);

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

  static uint64_t key_for(AgentProfile profile) {
    return uint64_t{profile.flies_over} << 32U | std::bit_cast<uint32_t>(profile.radius);
  }
  static uint64_t key_for(const Destination& destination, RoutePurpose purpose);

  // These are null when there is no memory.
  Size* size_for(const Errand& errand, const Tick& tick);
  Route* route_for(Size& size, const Errand& errand, RoutePurpose purpose,
                   const std::optional<CellBox>& enclosure = {});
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

  const Allocator& source_;
  const Scenery& scenery_;
  Pool pool_;
  Owned<NavCache> cache_;
  Tiling tiling_;  // as it was when the first of the sizes was added
  Table<Size> sizes_;
  Budget budget_;
  Obstructions obstructions_;
  Buffer<Change> changes_;  // the latest, oldest first
  uint64_t edition_ = 0;
  bool is_near_first_ = true;
};

}  // namespace beset::internal
