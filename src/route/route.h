// The way to one target or place for bodies of one radius.
#pragma once

#include "horde/targets.h"
#include "horde/tick.h"
#include "route/field.h"

namespace beset::internal {

// A field that follows a target: the last finished search serves while the next one runs.
class FollowingField {
 public:
  FollowingField(const Allocator& allocator, float range, float rest_seconds)
      : rest_seconds_(rest_seconds), fields_{Field(allocator, range), Field(allocator, range)} {}

  int64_t advance(NavGrid& grid, Vec anchor, float anchor_radius, const Tick& tick, int64_t budget);

  // The newest search and, while that runs, the one before. Asking is what keeps them up to date.
  std::array<const Field*, 2> ask() {
    wanted_ = true;
    return {&fields_[newest_], fields_[newest_].busy() ? &fields_[1 - newest_] : nullptr};
  }

  [[nodiscard]] bool has_finished_one() const {
    return fields_[1 - newest_].anchor() || (fields_[newest_].anchor() && !fields_[newest_].busy());
  }

 private:
  float rest_seconds_;  // from the start of one search to the next, unless the target is far away
  uint64_t started_ = 0;
  bool wanted_ = false;
  uint32_t newest_ = 0;
  std::array<Field, 2> fields_;
};

// What a route leads to: a target, or with none, a fixed place.
struct Destination {
  beset_target target{};
  Vec place;

  bool operator==(const Destination& other) const {
    return target.slot == other.target.slot && target.generation == other.target.generation &&
           place == other.place;
  }
};

struct Route {
  // The near field is small enough to follow a running target closely on a level of any size.
  static constexpr float near_cells = 32;

  Route(const Allocator& allocator, const Destination& end, uint32_t grid_index)
      : destination(end),
        grid(grid_index),
        nearby(allocator, near_cells, 0),
        whole(allocator, infinity, 2) {}

  // A vector of any length, or zero to go straight for the target.
  Vec way_from(NavGrid& nodes, Vec position);

  Destination destination;
  Vec anchor;  // where the destination is now
  uint32_t grid;
  uint64_t last_used = 0;
  bool wants_whole = false;  // an enemy has been beyond the near field
  bool has_whole = false;    // and there was room for one more large field
  FollowingField nearby;
  FollowingField whole;
};

}  // namespace beset::internal
