// Picks out the rows that a stage has work for, a vector at a time.
#pragma once

#include "agents/agents.h"
#include "core/tick.h"

namespace beset::internal {

// A row passes if it has any flag of `with`, or lacks any of `without`, or if it has its turn.
struct RowSieve {
  // Enemies take turns by slot, once in `ticks`, which is a power of two.
  [[nodiscard]] RowSieve or_turn(const Tick& tick, uint32_t ticks,
                                 uint32_t bits = UINT32_MAX) const {
    RowSieve wider = *this;
    wider.turn_bits = bits;
    wider.turn = static_cast<uint32_t>(tick.number);
    wider.period = wider.other_period = ticks;
    return wider;
  }
  // Those with any of these flags have their turns once in `ticks` instead.
  [[nodiscard]] RowSieve but_with(uint32_t bits, uint32_t ticks) const {
    RowSieve changed = *this;
    changed.other = bits;
    changed.other_period = ticks;
    return changed;
  }

  [[nodiscard]] bool passes_all() const { return period == 1 && other == 0 && !is_inverted; }

  const uint32_t* flags = nullptr;
  uint32_t with = 0;
  uint32_t without = 0;
  bool is_by_role = false;  // the flags are, and not by row
  bool is_inverted = false;
  uint32_t turn = 0;
  uint32_t turn_bits = UINT32_MAX;  // as in Tick

  uint32_t period = 0;  // with 0, nobody has a turn
  uint32_t other = 0;
  uint32_t other_period = 0;
};

inline RowSieve rows_with(const Column<uint32_t>& flags, uint32_t bits) {
  return {.flags = flags.data(), .with = bits};
}
inline RowSieve rows_without(const Column<uint32_t>& flags, uint32_t bits) {
  return {.flags = flags.data(), .without = bits};
}
inline RowSieve rows_in_role(const Agents& agents, uint32_t bits) {
  return {.flags = agents.role_flags.data(), .with = bits, .is_by_role = true};
}
inline constexpr RowSieve all_rows{.period = 1};

// Lists the rows that pass, and returns their number. `picked` has room for all, and a vector more.
uint32_t sift_rows(const Agents& agents, const RowSieve& sieve, uint32_t first, uint32_t end,
                   uint32_t* picked);

}  // namespace beset::internal
