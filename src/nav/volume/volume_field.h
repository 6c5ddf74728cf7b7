// The way from the nodes of an octree to one goal. It is an A* search out from the goal, towards a
// box round those who have asked, and it can stop and go on at any node.
#pragma once

#include "core/heap.h"
#include "core/serializer.h"
#include "nav/routing/budget.h"
#include "nav/volume/octree.h"

namespace beset::internal {

struct PaidBlock {
  uint64_t key;
};

// What a search works with.
struct Airspace {
  Octree& map;
  float turning_room = 0;    // the clearance below which a body that cannot stop is loath to go
  Budget* budget = nullptr;  // with none, work is free
  Table<PaidBlock>* paid = nullptr;
};

class VolumeField {
 public:
  // A node that the search has settled.
  struct Foothold {
    uint32_t node;
    float distance;  // from the place that was asked about, with tolls
  };

  // With a `greed` over 1 it is a weighted A*, whose ways need not be the shortest.
  explicit VolumeField(const Allocator& allocator, float greed = 1)
      : greed_(greed), pages_(allocator), entries_(allocator), open_(allocator) {}

  void start(Airspace& space, const Ball& goal, const Box& towards);
  void clear();
  // Turns the search towards another box.
  void aim(Airspace& space, const Box& towards);
  // Goes on as far as `reach`, for about so much work in the budget's cells. Returns what it did.
  int64_t advance(Airspace& space, float reach, int64_t most_work);
  void note_change(const VoxelLattice& lattice, const Box& change);

  // Every node in the box that is nearer the goal than this is settled.
  [[nodiscard]] float frontier() const { return open_.empty() ? infinity : open_.top().rank; }
  [[nodiscard]] uint32_t settled() const { return settled_; }
  [[nodiscard]] const Box& box() const { return box_; }
  [[nodiscard]] const Ball& goal() const { return goal_; }
  [[nodiscard]] bool is_outdated() const { return is_outdated_; }
  // It has found all that has a way to the goal.
  [[nodiscard]] bool is_whole() const { return is_started_ && open_.empty() && !is_outdated_; }

  // The best node that is next to a place, and in plain view of it.
  [[nodiscard]] std::optional<Foothold> foothold(Octree& map, Vec place) const;
  // Lists the nodes from that one on towards the goal, each with its clearance. Returns how many.
  // `node` becomes the next, or `no_node` at the end.
  size_t follow(Octree& map, uint32_t& node, std::span<Ball> path) const;

  void serialize(Serializer& serializer);

  static constexpr int64_t cost_of_settling = 10;
  static constexpr uint32_t no_node = UINT32_MAX >> 1U;

 private:
  // The entries of one block's nodes. A node is named by its page and its place there.
  struct Page {
    uint64_t key;
    uint32_t first;
    uint32_t count;  // 0 once a change has renumbered the block
  };

  struct Entry {
    static constexpr uint32_t is_settled = ~no_node;

    float distance = infinity;
    uint32_t next = no_node;  // towards the goal, with the flag above
  };

  struct Open {
    bool operator<(const Open& other) const { return rank < other.rank; }

    float rank;
    uint32_t node;
    Vec trail;  // from the node to a point that is dragged along behind the search
  };

  [[nodiscard]] const Octree::Block* block_of(Octree& map, const Page& page) const;
  [[nodiscard]] const Page* page_at(Voxel cell) const;
  [[nodiscard]] std::optional<uint32_t> page_for(const Octree::Block& block);
  [[nodiscard]] float rank_of(Vec place, float distance) const;
  void offer(uint32_t node, Vec place, const Entry& entry, Vec trail);
  void settle(Airspace& space, Octree::Block& block, const Open& open);

  float greed_;
  Table<Page> pages_;
  Buffer<Entry> entries_;
  Heap<Open> open_;
  Ball goal_;
  Box box_;
  uint32_t settled_ = 0;
  bool is_started_ = false;
  bool is_outdated_ = false;  // the level has changed under it, or it lacked memory
};

}  // namespace beset::internal
