// Choosing whom to hunt.
#pragma once

#include "ai/targeting/caps.h"
#include "ai/targeting/target_index.h"
#include "core/tick.h"

namespace beset::internal {

// In place of the role that one chooses like.
inline constexpr uint32_t by_senses = UINT32_MAX;

class Targeting {
 public:
  explicit Targeting(const Allocator& allocator)
      : index_(allocator), caps_(allocator), alike_(allocator) {}

  // Call it after a change to the kinds or the targets.
  [[nodiscard]] bool refresh(const Agents& agents, const Targets& targets);

  // Before anything chooses. Returns the targets that take new hunters.
  const TargetIndex& open(const TargetingView& view);

  // Gives each enemy the nearest target of the best kind that it hunts and has in range. Among
  // walls, that is the nearest by walking, of those that it can reach. It leaves alone those that
  // have senses, or are on a track.
  void choose(const TargetingView& view);

  // Once all have chosen, in a world where some choose only now and then.
  static void note_choices(const Agents& agents, TargetChoice& choice);
  // After steering, no target is new any more.
  static void settle(const Agents& agents, TargetChoice& choice);

 private:
  TargetIndex index_;
  Caps caps_;
  Buffer<uint32_t> alike_;  // for each role, the first that chooses as it does
};

}  // namespace beset::internal
