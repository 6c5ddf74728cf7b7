// The navigator of a 3D world: every route that ships have lately asked for, by their size.
#pragma once

#include "core/pool.h"
#include "nav/navigator.h"
#include "nav/routing/upkeep.h"
#include "nav/volume/pilot.h"
#include "nav/volume/volume_route.h"

namespace beset::internal {

class VolumeRouter final : public Navigator {
 public:
  struct Guidance {
    std::optional<Course> course;  // nothing until a way is known
    bool is_cut_off = false;       // then it leads to where the body should wait
    float distance = 0;
  };

  VolumeRouter(const Allocator& allocator, const Scenery& scenery);

  void begin_tick(const RouteView& view, uint32_t most_cells) override;
  void find_detours(const RouteView& view) override;
  Detour detour_for(const Errand& errand, uint32_t& memory, const Tick& tick) override;
  std::optional<float> walking_distance(const Errand& errand, uint32_t flags, float most,
                                        const Tick& tick) override;
  // In a volume there is nearly always room to fly straight away, and no ring of exits to close.
  std::optional<Vec> escape(const Errand& /*errand*/, const Tick& /*tick*/) override { return {}; }
  void map_round(const Errand& /*errand*/, Roadmap& /*map*/, const Tick& /*tick*/) override {}
  void trace_route(const Errand& errand, uint32_t flags, float most, RouteTracer& tracer) override;

  [[nodiscard]] bool begin_reach_test(const Kind& kind, const Spot& anchor, float range) override;
  std::optional<bool> is_reachable(const Spot& place) override;
  std::optional<float> walk_from(const Spot& place) override;

  bool is_shut_in(float range) override;

  void clear() override;
  void note_change(const RouteView& view, const Box& change, Changed what) override;
  void preview_change(const Box& change, Changed what) override;
  void serialize(Serializer& serializer) override;
  void inherit(Navigator& other) override;

  // For a body whose line to the errand's end is blocked.
  Guidance guide(const Errand& errand, const Flyer& flyer, const Tick& tick);
  [[nodiscard]] const Solids& solids() const { return scenery_.solids; }

 private:
  struct Size {
    Size(const Allocator& allocator, Gauge its_gauge, float its_turning_room);

    static uint64_t key_of(Gauge gauge, float turning_room) {
      return joint_key(gauge.key(), pair_key(turning_room, 0U));
    }

    uint64_t key;
    Gauge gauge;
    float turning_room;
    uint64_t last_used = 0;
    Table<PaidBlock> paid;
    Table<VolumeRoute> routes;
  };

  // No result depends on what is here, and no snapshot holds any of it.
  struct Cache {
    struct Entry {
      uint64_t key;
      Owned<Octree> map;
    };

    explicit Cache(const Allocator& source) : pool(source), maps(pool.allocator()) {}

    Pool pool;
    Table<Entry> maps;
  };

  struct Found {
    float radius = 0;
    Octree* map = nullptr;
    VolumeRoute* route = nullptr;
    VolumeRoute::Answer answer;
  };

  // These give null when there is no memory.
  Octree* map_for(Gauge gauge);
  VolumeRoute* route_for(Size& size, const Errand& errand, bool is_nearby);

  static uint64_t key_for(const Errand& errand, bool is_nearby);
  [[nodiscard]] Errand shared(const Errand& errand) const;
  Found ask(Gauge gauge, const Errand& errand, float most, const Tick& tick);
  Found ask(const Errand& errand, float most, const Tick& tick);
  Found ask_finely(const Found& usual, const Errand& errand, float most, const Tick& tick);
  std::optional<Found> ask_coarsely(Found fine, const Errand& errand, float most, const Tick& tick);
  bool trace_at(Gauge gauge, const Errand& errand, float most, RouteTracer& tracer);
  void sweep(const Tick& tick);
  void serialize_size(Serializer& serializer, uint32_t index);

  const Allocator& source_;
  const Scenery& scenery_;
  Pool pool_;
  Budget budget_;
  Owned<Cache> cache_;
  Table<Size> sizes_;
  VolumeField reach_test_;
  Gauge tested_;
};

}  // namespace beset::internal
