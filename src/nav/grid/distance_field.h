// The distance to one anchor from every node, and the way there, at any angle.
//
// Tsitsiklis's method for the eikonal equation: Dijkstra's search, where a node may also be
// reached through a point between two of its neighbours. Every step is longer than a bucket of
// the queue is wide, so the queue needs no sorting. The search stops and resumes under a budget.
#pragma once

#include "nav/grid/nav_grid.h"

namespace beset::internal {

class DistanceField;

// What a search is for.
struct Recipe {
  enum class Purpose : uint8_t {
    nearby,     // the cells round the anchor
    whole,      // all that it can reach
    patch,      // the cells round a change, joined on to `base`, which is older than it
    back_way,   // routes that arrive from one side
    gathering,  // in each region, to the place that is nearest the anchor
  };

  Purpose purpose = Purpose::whole;
  Vec anchor;  // for a patch, the change
  float anchor_radius = 0;
  uint64_t edition = 0;  // of the walls
  uint32_t side = 0;     // a quarter of the compass
  const DistanceField* base = nullptr;
};

// How far out a back way is held to its side, in cells.
inline float gate_of(const NavGrid& grid) {
  constexpr float gate_in_radii = 12;
  constexpr float least_cells = 5;
  constexpr float most_cells = 24;
  return std::clamp(gate_in_radii * grid.radius() / grid.spacing(), least_cells, most_cells);
}

// In cells, between two nodes that have both been eased off their centres.
inline constexpr float longest_step = 2.5F;

class DistanceField {
 public:
  struct Entry {
    float distance = infinity;  // in cells
    int16_t aim_x = 0;          // from the node to the next point, in 1/8,192 of a cell
    int16_t aim_y = 0;

    [[nodiscard]] Vec aim() const { return Cell{aim_x, aim_y}.as_vec() * 0x1p-13F; }
    // From here a body goes straight for the target.
    [[nodiscard]] bool is_source() const { return aim_x == 0 && aim_y == 0; }
  };

  explicit DistanceField(const Allocator& allocator)
      : entries_(allocator), heads_(allocator), queue_(allocator), waiting_(allocator) {}

  static int64_t cells_for(const NavGrid& grid, Recipe::Purpose purpose);

  // Needed before the first search. A field keeps to one purpose.
  [[nodiscard]] bool reserve(const NavGrid& grid, Recipe::Purpose purpose);
  void start(NavGrid& grid, const Recipe& recipe);
  // Searches on, for about so many cells, and returns how many it took.
  int64_t advance(NavGrid& grid, int64_t budget);

  [[nodiscard]] bool busy() const {
    return phase_ == Phase::clearing || phase_ == Phase::searching;
  }
  [[nodiscard]] bool is_finished() const { return phase_ == Phase::finished; }
  [[nodiscard]] const Recipe& recipe() const { return recipe_; }
  // Otherwise it leads only as near as a body can get.
  [[nodiscard]] bool touches_anchor() const { return touches_anchor_; }
  [[nodiscard]] int64_t cell_count() const { return int64_t{size_.x} * size_.y; }
  // Whether a patch speaks for the cell.
  [[nodiscard]] bool is_inside_rim(Cell cell) const {
    const Cell off = cell - middle_;
    return std::max(std::abs(off.x), std::abs(off.y)) < reach_ - 1;
  }

  [[nodiscard]] bool in_window(Cell cell) const {
    return static_cast<uint32_t>(cell.x - corner_.x) < static_cast<uint32_t>(size_.x) &&
           static_cast<uint32_t>(cell.y - corner_.y) < static_cast<uint32_t>(size_.y);
  }
  // Null until the search has settled the cell.
  [[nodiscard]] const Entry* find(Cell cell) const {
    if (!in_window(cell)) {
      return nullptr;
    }
    const size_t index = index_of(cell);
    return index < entries_.size() && entries_[index].distance < settled_ ? &entries_[index]
                                                                          : nullptr;
  }

  void serialize(Serializer& serializer, const NavGrid& grid, Recipe::Purpose purpose);

 private:
  enum class Phase : uint8_t { idle, clearing, searching, finished };
  enum class Access : uint8_t { body, sight, any };
  static constexpr uint32_t ring_size = 128;
  static constexpr float bucket_width = 0.5F;
  static_assert(longest_step * NavGrid::highest_cost < ring_size * bucket_width);

  // One of a bucket's list. The spent ones make a list too.
  struct Queued {
    Cell cell;
    uint32_t next;
  };
  struct Seed {
    Entry entry;
    Cell cell;
  };

  static uint32_t bucket_of(float distance) {
    return static_cast<uint32_t>(distance / bucket_width);
  }
  [[nodiscard]] Cell corner_for(Cell middle) const {
    return reach_ > 0 ? middle - Cell{reach_ + 1, reach_ + 1} : Cell{};
  }
  // Of a window that is smaller than the grid. At the grid's own edge, links stop by themselves.
  [[nodiscard]] bool on_edge(Cell cell) const {
    const Cell off = cell - middle_;
    return reach_ > 0 && (recipe_.purpose == Recipe::Purpose::patch
                              ? std::max(std::abs(off.x), std::abs(off.y)) >= reach_
                              : off.x * off.x + off.y * off.y >= reach_ * reach_);
  }
  [[nodiscard]] size_t index_of(Cell cell) const {
    return static_cast<size_t>(cell.y - corner_.y) * static_cast<size_t>(size_.x) +
           static_cast<size_t>(cell.x - corner_.x);
  }

  int64_t clear(int64_t budget);
  int64_t search(NavGrid& grid, int64_t budget);
  int64_t next_bucket(NavGrid& grid);
  void expand_in_the_open(NavGrid& grid, Cell cell);
  void expand(NavGrid& grid, Cell cell);
  void offer(Entry& entry, Cell cell, float distance, Vec aim);

  // In field_sources.cpp. Those that return a number give the work that they took.
  int64_t seed_anchor(NavGrid& grid);
  bool seed(NavGrid& grid, Vec anchor, Access access, int32_t reach);
  void copy_rim(NavGrid& grid, const DistanceField& base);
  void admit_waiting();
  int64_t seed_ring(NavGrid& grid);
  void keep_to_side();

  // In serialize.cpp.
  void serialize_entries(Serializer& serializer);
  void serialize_front(Serializer& serializer, const NavGrid& grid);

  Phase phase_ = Phase::idle;
  Recipe recipe_;
  bool touches_anchor_ = true;
  bool minds_crowds_ = false;
  bool has_tolls_ = false;
  Cell middle_;
  int32_t reach_ = 0;  // from there to its window's edge; 0 if it has all the grid
  Cell corner_;
  Cell size_;
  float range_ = infinity;
  float settled_ = 0;  // every distance below this is final
  uint32_t bucket_ = 0;
  int32_t ring_ = 0;  // how far out a gathering has looked
  size_t queued_ = 0;
  uint32_t spent_ = 0;
  Buffer<Entry> entries_;
  Buffer<uint32_t> heads_;  // by bucket, as places in the queue. Place 0 is none
  Buffer<Queued> queue_;
  Buffer<Seed> waiting_;  // the nearest last
};

inline void DistanceField::offer(Entry& entry, Cell cell, float distance, Vec aim) {
  if (distance >= entry.distance) {
    return;
  }
  const uint32_t bucket = bucket_of(distance);
  if (entry.distance == infinity || bucket != bucket_of(entry.distance)) {
    // Without memory there is no route. Enemies go straight, and a later tick tries again.
    if (spent_ == 0 && !queue_.push({})) {
      phase_ = Phase::idle;
      return;
    }
    const uint32_t place =
        spent_ != 0 ? std::exchange(spent_, queue_[spent_].next) : queue_.count() - 1;
    queue_[place] = {cell, std::exchange(heads_[bucket % ring_size], place)};
    ++queued_;
  }
  entry = {distance, static_cast<int16_t>(aim.x * 0x1p13F), static_cast<int16_t>(aim.y * 0x1p13F)};
}

}  // namespace beset::internal
