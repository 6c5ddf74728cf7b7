// The distance to a goal from the portals of a graph, worked out only as far as it is wanted.
//
// This is A* from the goal towards a box, a tile at a time (Yap and others' Block A*). A tile takes
// its neighbours' distances, spreads them among its own portals, and queues each neighbour that it
// has improved on. A way may also cross between two portals, so distances hold at any angle.
#pragma once

#include <optional>

#include "core/serializer.h"
#include "core/table.h"
#include "nav/portals/portal_graph.h"

namespace beset::internal {

// Unless it is built for a newer processor, std::popcount is a call.
inline size_t count_bits(uint64_t bits) {
  bits -= bits >> 1U & 0x5555555555555555U;
  bits = (bits & 0x3333333333333333U) + (bits >> 2U & 0x3333333333333333U);
  return static_cast<size_t>(
      (((bits + (bits >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U) >> 56U);
}

class PortalSearch {
 public:
  // A tile that the search has come to.
  struct Record {
    TileKey key = 0;
    uint64_t ids = 0;          // of the portals that it has distances for
    uint64_t exits = 0;        // of those whose way leaves the tile there
    uint32_t first = 0;        // of its distances
    uint32_t spreads_all = 0;  // on its next visit, and not only what its neighbours improve
    float offered = infinity;  // the least distance that awaits that visit
    float rank = infinity;     // in the queue
  };

  explicit PortalSearch(const Allocator& allocator)
      : records_(allocator), distances_(allocator), queue_(allocator) {}

  // Forgets all. It will enter only the tiles whose corners are in `domain`.
  void start(const Box& domain, const Box& towards);
  void aim_at(const Box& towards);
  // Gives a portal a distance, if that is less than it has.
  void seed(TileKey key, const PortalTile& tile, size_t index, float distance,
            bool is_exit = false);
  // Has a tile visited once the frontier comes to that distance.
  void call_at(TileKey key, float distance);
  // After the portals of the tiles whose corners are in the box have changed.
  void reopen(const Box& corners);

  // The tile to visit next, or nothing once all that can be reached has been.
  [[nodiscard]] std::optional<TileKey> next() const {
    return queue_.empty() ? std::nullopt : std::optional(queue_[0].key);
  }
  // Returns the work that it took, in cells.
  int64_t visit(TileKey key, const PortalTile& tile);

  // A place's distance is final if that, with its estimate, is under this.
  [[nodiscard]] float frontier() const { return queue_.empty() ? infinity : queue_[0].rank; }
  [[nodiscard]] float estimate_from(Vec place) const;
  [[nodiscard]] const Box& domain() const { return domain_; }
  [[nodiscard]] const Box& towards() const { return towards_; }
  [[nodiscard]] bool lacked_memory() const { return lacked_memory_; }

  [[nodiscard]] const Record* find(TileKey key) const { return records_.find(key); }
  [[nodiscard]] float distance_at(const Record& record, uint8_t id) const {
    const uint64_t bit = uint64_t{1} << id;
    return (record.ids & bit) != 0 ? distances_[record.first + count_bits(record.ids & (bit - 1))]
                                   : infinity;
  }
  [[nodiscard]] size_t tile_count() const { return records_.list.size(); }
  [[nodiscard]] bool has_come_to(const Box& corners) const;

  void serialize(Serializer& serializer);

 private:
  struct Queued {
    float rank;
    TileKey key;

    // The order is total, so that every library's heap gives the same turns.
    bool operator<(const Queued& other) const {
      return rank != other.rank ? rank > other.rank : key > other.key;
    }
  };

  Record* record_of(TileKey key);
  // Null when there is no memory.
  float* distances_of(Record& record, const PortalTile& tile);
  void offer(TileKey key, float distance, float estimate);
  [[nodiscard]] float estimate_from_tile(TileKey key) const;
  void pass_on(TileKey key, std::span<const Portal> portals, const float* own, uint64_t to_pass_on);
  void drop_spent();
  void queue_all();

  Box domain_;
  Box towards_;
  bool lacked_memory_ = false;
  Table<Record> records_;
  Buffer<float> distances_;
  Buffer<Queued> queue_;  // a heap. An entry is spent once its record has another rank
};

}  // namespace beset::internal
