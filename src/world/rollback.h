// A call that fails leaves the world as it was, though it had begun to make room.
#pragma once

#include "world/simulation.h"

namespace beset::internal {
// Unless the call gets as far as keep(), this takes back the kinds of target and the tags that it
// has named, and the columns that it has enabled. It cannot narrow the enemies' memory again, so
// StateMemory::widen must be the last thing that can fail.
class Rollback {
 public:
  explicit Rollback(Simulation& sim)
      : sim_(sim),
        target_kinds_(sim.targets.kind_names.size()),
        tags_(sim.agents.tag_names.size()),
        enabled_(sim.columns.enabled()) {}
  Rollback(const Rollback&) = delete;
  Rollback& operator=(const Rollback&) = delete;

  ~Rollback() {
    if (!is_kept_) {
      sim_.targets.kind_names.truncate(target_kinds_);
      sim_.agents.tag_names.truncate(tags_);
      sim_.columns.disable_all_but(enabled_);
    }
  }

  void keep() { is_kept_ = true; }

  // Keeps all if `fits`, and otherwise words the error.
  beset_status keep_if(bool fits, beset_error* error) {
    is_kept_ = fits;
    return fits ? BESET_OK : out_of_memory(error);
  }

 private:
  Simulation& sim_;
  size_t target_kinds_;
  size_t tags_;
  ColumnRegistry::Enabled enabled_;
  bool is_kept_ = false;
};

}  // namespace beset::internal
