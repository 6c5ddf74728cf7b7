// Bodies that have stood still for a while sleep: neither motors nor contacts work for them.
//
// About twice a second comes a doze, at which each body that has not moved since the last becomes
// `still`, or if it was, `drowsy`. Any move takes both away. A drowsy body is asleep on each tick
// on which nothing could move it, so a prod costs one tick of work, unless it does move the body.
#pragma once

#include "crowd/view.h"

namespace beset::internal {

using SleepView = View<const Agents, const TargetChoice, const Targets, const NeighbourGrid,
                       const CrowdColumns, SteeringColumns, Bodies>;

class Sleep {
 public:
  explicit Sleep(const Allocator& allocator) : stirring_(allocator) {}

  [[nodiscard]] bool reserve(const Agents& agents) {
    return stirring_.resize(agents.room() / rows_per_word + 1);
  }

  // Before steering: notes who has moved, and rouses those whose targets are moving. If the horde
  // `may_cruise`, that is only those who pursue them.
  void watch(const SleepView& view, bool may_cruise);
  // After it: decides who sleeps. With `is_shaken`, walls or bodies may have come or gone, which
  // prods all that lean on anything.
  void settle(const SleepView& view, bool is_shaken);

  [[nodiscard]] bool has_still() const { return has_still_; }
  [[nodiscard]] bool are_all_drowsy() const { return are_all_drowsy_; }
  // In this tick.
  [[nodiscard]] uint32_t sleepers() const { return sleepers_; }

  struct Census {
    uint32_t still = 0;
    uint32_t drowsy = 0;  // and not roused
  };
  static constexpr uint32_t rows_per_word = Workers::alignment;

 private:
  void wake_beside_runners(const SleepView& view);

  Buffer<uint16_t> stirring_;  // a bit for each row that is not still
  // These only save work, so no snapshot has them.
  bool has_still_ = true;
  bool has_drowsy_ = false;
  bool are_all_drowsy_ = false;

  uint32_t sleepers_ = 0;
};

}  // namespace beset::internal
