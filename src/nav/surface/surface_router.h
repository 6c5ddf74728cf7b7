// The navigator of a level with storeys: every route that enemies have lately asked for, by the
// size of body and the links that it takes.
#pragma once

#include "nav/surface/surface_route.h"

namespace beset::internal {

class SurfaceRouter final : public Router {
 public:
  SurfaceRouter(const Allocator& allocator, const Scenery& scenery);

  void begin_tick(const RouteView& view, uint32_t most_cells) override;
  Guidance guide(const Errand& errand, bool was_cut_off, uint32_t& choice,
                 const Tick& tick) override;

  bool has_back_ways(const Errand& errand, const Tick& tick) override;
  bool back_way_leads(const Errand& errand, uint32_t side, bool has_begun,
                      const Tick& tick) override;
  std::optional<Detour> back_way(const Errand& errand, uint32_t side, const Tick& tick) override;

  void map_round(const Errand& errand, Roadmap& map, const Tick& tick) override;

  [[nodiscard]] bool begin_reach_test(const Kind& kind, const Spot& anchor, float range) override;
  std::optional<bool> is_reachable(const Spot& place) override;
  std::optional<float> walk_from(const Spot& place) override;

  void clear() override;
  void preview_change(const Box& change, Changed what) override;
  void serialize(Serializer& serializer) override;
  void inherit(Navigator& other) override {
    cache_ = std::move(static_cast<SurfaceRouter&>(other).cache_);
  }

 private:
  using Purpose = SurfaceRoute::Purpose;

  // Whether a target is in a corridor or a small room.
  struct Surroundings {
    uint64_t key = 0;
    uint64_t looked = 0;  // the tick
    uint64_t is_hemmed_in = 0;
  };

  struct Size {
    Size(const Allocator& allocator, const WalkerProfile& walker)
        : key(walker.key()),
          profile(walker),
          paid(allocator),
          crowding(allocator),
          routes(allocator),
          surroundings(allocator) {}

    uint64_t key;
    WalkerProfile profile;
    uint64_t last_used = 0;
    Table<PaidTile> paid;
    Crowding crowding;
    Table<SurfaceRoute> routes;
    Table<Surroundings> surroundings;
  };

  // No result depends on what is here, and no snapshot holds any of it.
  struct Cache {
    struct Entry {
      uint64_t key;
      Owned<NodeMap> map;
    };

    explicit Cache(const Allocator& source) : pool(source), maps(pool.allocator()) {}

    Pool pool;
    Table<Entry> maps;
  };

  // What a body routes with.
  struct Kit {
    Size& size;
    FieldShop shop;
  };

  std::optional<float> distance(const Errand& errand, bool is_cut_off, uint32_t choice, float most,
                                const Tick& tick) override;
  void trace(const Errand& errand, std::optional<uint32_t> side, float most,
             RouteTracer& tracer) override;
  std::optional<Vec> way_out(const Errand& errand, const Tick& tick) override;
  float absorb(const Box& change, Changed what) override;

  [[nodiscard]] WalkerProfile profile_for(const Kind& kind, AgentProfile body) const;
  // The one that the kind's bodies share, and one that is as near the body's own as will matter.
  [[nodiscard]] std::array<WalkerProfile, 2> profiles_for(const Errand& errand) const;
  [[nodiscard]] Purpose back_way_for(const Errand& errand) const;
  static uint64_t key_for(const Errand& errand, Purpose purpose, uint32_t side = 0);

  // These give nothing when there is no memory.
  NodeMap* map_for(const WalkerProfile& profile);
  std::optional<Kit> kit_for(Size& size);
  std::optional<Kit> kit_for(const WalkerProfile& profile, const Tick& tick);

  SurfaceRoute::Answer ask(Kit& kit, const Errand& errand, Purpose purpose, float most, bool steers,
                           const Tick& tick, uint32_t side = 0);
  // By the nearby route if that serves, and otherwise the distant one.
  SurfaceRoute::Answer ask_the_way(const WalkerProfile& profile, const Errand& errand, float most,
                                   bool steers, const Tick& tick);
  SurfaceRoute::Answer ask_the_way(const Errand& errand, float most, bool steers, const Tick& tick);

  void feel_crowds(const RouteView& view);
  bool search(const Tick& tick, bool is_nearby);
  void sweep(const Tick& tick);
  void serialize_size(Serializer& serializer, uint32_t index);

  Owned<Cache> cache_;
  Table<Size> sizes_;
  DistanceField reach_test_;
  WalkerProfile tested_;
  float tested_range_ = 0;
};

}  // namespace beset::internal
