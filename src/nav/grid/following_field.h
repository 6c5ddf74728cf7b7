// A field that follows a target and the walls: the last finished search serves while the next one
// runs.
#pragma once

#include "core/tick.h"
#include "nav/grid/distance_field.h"

namespace beset::internal {

// What a field has yet to do.
struct Workload {
  uint64_t deadline = 0;  // the tick by which it should be done
  int64_t cells = 0;
};

class FollowingField {
 public:
  explicit FollowingField(const Allocator& allocator)
      : fields_{DistanceField(allocator), DistanceField(allocator)} {}

  // Once a tick. Nothing, unless a search is running or due.
  std::optional<Workload> review(const NavGrid& grid, const Recipe& recipe, const Tick& tick);
  // Works on that for about `budget` cells, and returns how many it took.
  int64_t advance(NavGrid& grid, const Recipe& recipe, const Tick& tick, int64_t budget);

  // The newest search and, while that runs, the one before. Asking is what keeps them up to date.
  std::array<const DistanceField*, 2> ask() {
    wanted_ = true;
    return {&fields_[newest_], fields_[newest_].busy() ? finished() : nullptr};
  }
  [[nodiscard]] bool has_work() const { return wanted_ || fields_[newest_].busy(); }
  // The newest that is, or null.
  [[nodiscard]] const DistanceField* finished() const {
    const DistanceField& field = fields_[fields_[newest_].is_finished() ? newest_ : 1 - newest_];
    return field.is_finished() ? &field : nullptr;
  }

  void serialize(Serializer& serializer, const NavGrid& grid, Recipe::Purpose purpose,
                 uint64_t tick);

 private:
  [[nodiscard]] bool start(NavGrid& grid, const Recipe& recipe, const Tick& tick);

  uint64_t started_ = 0;
  uint64_t reviewed_ = 0;
  uint64_t deadline_ = 0;       // of the newest search
  uint64_t next_deadline_ = 0;  // 0 until something has changed since that started
  int64_t work_ = 0;            // of the newest search, so far
  int64_t expected_ = 0;
  bool wanted_ = false;
  uint32_t newest_ = 0;
  std::array<DistanceField, 2> fields_;
};

}  // namespace beset::internal
