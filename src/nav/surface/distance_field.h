// How far a body has to walk from each node of a surface, worked out only as far as it is wanted.
//
// This is Dijkstra's search, from the goal. Among regular nodes it solves the eikonal equation, so
// its ways are at any angle. It can stop after any pass, and go on in a later tick.
#pragma once

#include "common/inline.h"
#include "nav/routing/router.h"
#include "nav/surface/node_map.h"

namespace beset::internal {

// The tiles of a map that routes have already paid for.
struct PaidTile {
  TileKey key = 0;
};

// All that work on a field needs. Without the last three it is free, and knows of no bodies.
struct FieldShop {
  // Null if it is new and the budget is spent, or there is no memory.
  const NodeTile* pay_for(Cell place);
  // Jams are kept by bands of height.
  [[nodiscard]] uint8_t band_of(float height) const {
    // So that a floor at a round height is not on the border between two.
    constexpr float offset = 0.37F;
    return static_cast<uint8_t>(cell_of(height / scenery.surface.headroom + offset));
  }

  const Scenery& scenery;
  NodeMap& map;
  Budget* budget = nullptr;
  Table<PaidTile>* paid = nullptr;
  Crowding* crowding = nullptr;
  bool lacked_memory = false;
};

// What a field leads to. Every length in a field is in cells.
struct FieldGoal {
  enum class Sort : uint8_t {
    anchor,
    gathering,  // the nearest place to it that can be reached
    corridor,   // it, arriving from one side
    stairs,     // it, coming on to its storey on one side
    refuge,     // away from it
  };

  Sort sort = Sort::anchor;
  uint32_t side = 0;
  Spot anchor;
};

class DistanceField {
 public:
  explicit DistanceField(const Allocator& allocator)
      : pages_(allocator),
        distances_(allocator),
        tolls_(allocator),
        open_(allocator),
        due_(allocator),
        bindings_(allocator) {}

  // Forgets all. `obstructions` may be null.
  void start(FieldShop& shop, const FieldGoal& end, const Obstructions* obstructions);
  // The same for a refuge, given the distances from the threat. It covers what they do.
  void start_from(FieldShop& shop, const DistanceField& from_threat);
  // Goes on until it has passed `reach` or done about `most` work, if the budget allows. Returns
  // the work that it did.
  int64_t advance(FieldShop& shop, float reach, int64_t most = INT64_MAX);

  // The tiles now have other nodes. If it had come to any, it forgets them and can go no further.
  void lose(const CellBox& tiles);
  [[nodiscard]] bool has_come_to(const CellBox& tiles) const;

  // By node, with infinity for those that it has not reached. It may be shorter than the tile.
  [[nodiscard]] std::span<const float> distances_in(Cell tile) const {
    const Page* page = pages_.find(tile_key(tile));
    return page != nullptr ? std::span(distances_).subspan(page->first, page->count)
                           : std::span<const float>();
  }
  [[nodiscard]] bool is_exhausted() const { return !is_frozen && frontier == infinity; }
  [[nodiscard]] bool can_pass(float reach) const { return !is_frozen && frontier < reach; }

  void serialize(Serializer& serializer);

  FieldGoal goal;
  float frontier = infinity;  // no distance under this can change
  uint32_t settled = 0;       // nodes
  bool is_frozen = true;
  bool met_jams = false;

 private:
  struct Page {
    TileKey key = 0;
    uint32_t first = 0;  // of its distances
    uint32_t count = 0;
  };
  struct Open {
    uint32_t page;
    uint32_t at;  // in the distances
  };
  // What has been looked up about a page.
  struct Binding {
    const NodeTile* tile = nullptr;   // only during one call, and once it is paid for
    std::array<uint32_t, 9> round{};  // the pages beside it, from 1
  };

  void reset(const FieldGoal& end);
  // These give a page's place from 1, or 0 if the field can go no further.
  uint32_t page_for(FieldShop& shop, Cell place, const DistanceField* from_threat = nullptr);
  uint32_t page_beside(FieldShop& shop, uint32_t page, NodeStep step);
  BESET_ALWAYS_INLINE void open_node(Open open);
  void offer(uint32_t page, uint32_t node, float distance);
  void seed_anchor(FieldShop& shop, int32_t reach, const Obstructions* obstructions);
  // False if it must wait for the budget.
  bool seed_gathering(FieldShop& shop);
  void keep_to_side(FieldShop& shop);
  bool take_pass(FieldShop& shop);
  void expand_in_the_open(Open open, std::span<const NodeStep> ways, uint32_t first);
  void expand(FieldShop& shop, Open open);
  bool is_barred(FieldShop& shop, const GroundNode& from, uint32_t page, uint32_t node) const;

  Table<Page> pages_;
  Buffer<float> distances_;
  Buffer<uint8_t> tolls_;  // as they were when it came to each page
  Buffer<Open> open_;
  uint32_t stage_ = 0;  // the rings of tiles that a gathering has seeded, or 1 once past a gate

  Buffer<Open> due_;
  Buffer<Binding> bindings_;
};

}  // namespace beset::internal
