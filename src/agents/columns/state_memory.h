// The words that an enemy's timers and behaviours remember. Its state's plan lays them out, and a
// new state starts with zeros.
#pragma once

#include "agents/columns/registry.h"

namespace beset::internal {

class StateMemory : public ColumnGroup, public AnyColumn {
 public:
  // Far more than any state can ask for.
  static constexpr uint32_t most_words = 1024;

  explicit StateMemory(ColumnRegistry& registry)
      : ColumnGroup(registry, always),
        AnyColumn(*this, {"memory", Lifetime::durable, Keyed::by_slot}, 0, false),
        columns_(registry) {}

  // For each enemy.
  [[nodiscard]] uint32_t words() const { return words_; }
  uint32_t* of_slot(size_t slot) {
    return reinterpret_cast<uint32_t*>(bytes_.data()) + slot * words_;
  }

  // Keeps what the first `slots` hold. It never narrows again.
  [[nodiscard]] bool widen(uint32_t words, size_t slots) {
    if (words <= words_) {
      return true;
    }
    if (!bytes_.resize(std::max(size_t{columns_.size()} * words * sizeof words, bytes_.size()))) {
      return false;
    }
    const uint32_t old_words = std::exchange(words_, words);
    // From the top down, so that nothing is overwritten before it has moved.
    while (slots-- > 0) {
      std::memmove(of_slot(slots), of_slot(0) + slots * old_words, old_words * sizeof words);
      std::fill_n(of_slot(slots) + old_words, words - old_words, 0U);
    }
    return true;
  }

 private:
  const ColumnRegistry& columns_;
};
BESET_VIEW_PART(StateMemory, memory);

}  // namespace beset::internal
