// A call that fails leaves the world as it was, though it had begun to make room.
#pragma once

#include "world/world.h"

namespace beset::internal {

// Unless the call gets as far as keep(), this takes back the kinds of target that it has named,
// and the optional columns that it has begun. It cannot narrow the enemies' memory again, so
// Horde::keep_memory must be the last thing that can fail.
class Rollback {
 public:
  explicit Rollback(World& world) : world_(world), target_kinds_(world.targets.kind_names.size()) {
    for_each_column([&](auto& column, uint32_t bit) { were_empty_ |= column.empty() ? bit : 0; });
  }
  Rollback(const Rollback&) = delete;
  Rollback& operator=(const Rollback&) = delete;
  ~Rollback() {
    if (is_kept_) {
      return;
    }
    world_.targets.kind_names.truncate(target_kinds_);
    for_each_column([&](auto& column, uint32_t bit) {
      if ((were_empty_ & bit) != 0) {
        column.clear();
      }
    });
  }

  void keep() { is_kept_ = true; }

 private:
  template <class Visit>
  void for_each_column(Visit visit) {
    const auto each = [&](auto&... columns) {
      uint32_t index = 0;
      (visit(columns, 1U << index++), ...);
    };
    Horde& horde = world_.horde;
    each(horde.traits, horde.conditions, horde.reins, horde.banks, horde.columns.status,
         horde.columns.route_notes, horde.columns.height, horde.columns.leeway, horde.scratch.core,
         horde.scratch.to_go);
  }

  World& world_;
  size_t target_kinds_;
  uint32_t were_empty_ = 0;
  bool is_kept_ = false;
};

}  // namespace beset::internal
