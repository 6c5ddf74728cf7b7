// A field that follows a target and the walls: the last finished search serves while the next one
// runs.
#pragma once

#include "horde/tick.h"
#include "route/field.h"

namespace beset::internal {

class FollowingField {
 public:
  explicit FollowingField(const Allocator& allocator)
      : fields_{Field(allocator), Field(allocator)} {}

  // Starts a search if one is due, and does this tick's share of it, but no more than `budget`
  // cells. With `spare` of them, it finishes early. Returns the cells that it took.
  int64_t advance(NavGrid& grid, const Recipe& recipe, const Tick& tick, int64_t budget,
                  int64_t spare);

  // The newest search and, while that runs, the one before. Asking is what keeps them up to date.
  std::array<const Field*, 2> ask() {
    wanted_ = true;
    return {&fields_[newest_], fields_[newest_].busy() ? finished() : nullptr};
  }

  [[nodiscard]] bool has_work() const { return wanted_ || fields_[newest_].busy(); }
  // The newest that is, or null.
  [[nodiscard]] const Field* finished() const {
    const Field& field = fields_[fields_[newest_].is_finished() ? newest_ : 1 - newest_];
    return field.is_finished() ? &field : nullptr;
  }

 private:
  [[nodiscard]] bool is_due(const NavGrid& grid, const Recipe& recipe, const Tick& tick) const;

  uint64_t started_ = 0;
  int64_t work_ = 0;  // of the newest search, so far
  int64_t expected_ = 0;
  bool wanted_ = false;
  uint32_t newest_ = 0;
  std::array<Field, 2> fields_;
};

}  // namespace beset::internal
