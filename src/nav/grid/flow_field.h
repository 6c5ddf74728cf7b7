// The distance to some seeds from every node of a square of tiles, and the way there, at any angle.
#pragma once

#include <optional>

#include "common/inline.h"
#include "nav/grid/tile.h"

namespace beset::internal {

struct Seed {
  enum class Sort : uint16_t {
    source,       // from here, a body goes straight for the target
    exit,         // on the rim, where the way leads out
    joined_exit,  // and so it does all along from the seed before
  };

  uint8_t x = 0;
  uint8_t y = 0;
  Sort sort = Sort::source;
  float distance = 0;
};

// Near the seeds, a back way's search goes on from one quarter of the compass only.
struct Gate {
  Cell middle;
  uint32_t side = 0;
  float distance = 0;
};

// All that a field depends on, beside its tiles.
struct Recipe {
  int32_t span = 2;  // in tiles
  std::span<const Seed> seeds;
  std::span<const uint8_t> jams;  // a toll for each node, or none
  std::optional<Gate> gate;

  [[nodiscard]] int32_t side() const { return span * tile_cells + 1; }
};

struct FlowField {
  struct Entry {
    float distance = infinity;
    // The aim, from the node to the next point: 16 bits an axis, in 1/8,192 of a cell. The lowest
    // bits are its node's flags instead.
    uint32_t packed = 0;

    static constexpr uint32_t flag_bits = 15;
    static uint32_t pack(Vec aim) {
      return (static_cast<uint32_t>(static_cast<int32_t>(aim.x * 0x1p9F)) << 4U & UINT16_MAX) |
             static_cast<uint32_t>(static_cast<int32_t>(aim.y * 0x1p13F)) << 16U;
    }
    [[nodiscard]] Vec aim() const {
      return Cell{static_cast<int16_t>(packed & ~flag_bits), static_cast<int16_t>(packed >> 16U)}
                 .as_vec() *
             0x1p-13F;
    }
    [[nodiscard]] bool is_reached() const { return distance < infinity; }
    [[nodiscard]] bool is(uint8_t flag) const { return (packed & flag) != 0; }
    // By an obstruction, if it is reached at all. Its distance may be that of the far side.
    [[nodiscard]] bool is_blocked() const { return !is(node_flag::free); }
    [[nodiscard]] bool is_source() const { return packed <= flag_bits; }
  };

  explicit FlowField(const Allocator& allocator) : entries(allocator) {}

  // Null outside it.
  [[nodiscard]] const Entry* find(Cell cell) const {
    return static_cast<uint32_t>(cell.x) < side && static_cast<uint32_t>(cell.y) < side
               ? &entries[static_cast<size_t>(cell.y) * side + static_cast<size_t>(cell.x)]
               : nullptr;
  }

  Buffer<Entry> entries;
  uint32_t side = 0;
  int64_t work = 0;                 // that it took, in cells
  mutable uint32_t last_sweep = 0;  // of the cache, before which it was in use
};

// Tsitsiklis's method for the eikonal equation: Dijkstra's search, where a node may also be reached
// through a point between two of its neighbours. Every step is longer than a bucket of the queue is
// wide, so the queue needs no sorting.
class FlowSolver {
 public:
  explicit FlowSolver(const Allocator& allocator)
      : nodes_(allocator), shifts_(allocator), queue_(allocator), waiting_(allocator) {}

  // The tiles are row after row. False when there is no memory.
  [[nodiscard]] bool solve(std::span<const Tile* const> tiles, const Recipe& recipe,
                           FlowField& field);

 private:
  static constexpr uint32_t ring_size = 4096;
  static constexpr float bucket_width = 0.5F;
  static_assert(longest_step * blocked_cost < ring_size * bucket_width);

  // One of a bucket's list.
  struct Queued {
    uint32_t index;
    uint32_t next;
  };
  struct Offer {
    float distance;
    uint32_t index;
    uint32_t aim;
  };
  // Local to a search, so that it can stay in registers. Place 0 of the queue is none.
  struct Front {
    Queued* queue;
    uint32_t used = 1;
    uint32_t taken = 1;
  };

  static uint32_t bucket_of(float distance) {
    return static_cast<uint32_t>(static_cast<int32_t>(distance / bucket_width));
  }
  void gather_nodes(std::span<const Tile* const> tiles, const Recipe& recipe);
  [[nodiscard]] bool list_seeds(const Recipe& recipe);
  // Returns how many nodes it reached.
  int64_t search(const std::optional<Gate>& gate);
  void keep_to_side(const Gate& gate, uint32_t bucket, Front& front);
  BESET_ALWAYS_INLINE void expand_in_the_open(const uint32_t* nodes, size_t count,
                                              Offer*& offers) const;
  BESET_ALWAYS_INLINE void expand(uint32_t index, Offer*& offers) const;
  BESET_ALWAYS_INLINE void take(Front& front, const Offer& offer);

  FlowField::Entry* entries_ = nullptr;
  int32_t side_ = 0;
  std::array<int32_t, steps.size()> offsets_{};
  bool has_shifts_ = false;
  std::array<uint32_t, ring_size> heads_{};  // by bucket
  Buffer<Node> nodes_;
  Buffer<Shift> shifts_;
  Buffer<Queued> queue_;
  Buffer<Offer> waiting_;  // seeds, the nearest first
};

}  // namespace beset::internal
