#include "agents/row_sieve.h"

#define HWY_TARGET_INCLUDE "agents/row_sieve.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "core/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

template <bool ByRole, bool HasTurns>
uint32_t sift_by(const Agents& agents, RowSieve sieve, uint32_t first, uint32_t end,
                 uint32_t* picked) {
  const uint32_t* slots = agents.slot.data();
  const uint32_t* roles = agents.role.data();
  const uint32_t* flags = sieve.flags != nullptr ? sieve.flags : slots;
  const Words wanted = sieve.with | sieve.without;
  const Mask inverts = all_if(sieve.is_inverted);
  uint32_t count = 0;
  const auto sift = [&](uint32_t row, Mask live, Words own) HWY_ATTR {
    Mask passes = has(own ^ sieve.without, wanted);
    if (HasTurns) {
      const Words late =
          select((own & sieve.other) == 0U, Words(sieve.period - 1), sieve.other_period - 1);
      passes = passes | ((((load(slots + row) & sieve.turn_bits) + sieve.turn) & late) == 0U);
    }
    count += store_packed(lane_numbers() + row, live & (passes ^ inverts), picked + count);
  };
  for (; first + lane_count <= end; first += lane_count) {
    sift(first, all_if(true),
         ByRole ? Words(load_each(WordTag{}, flags, roles + first)) : load(flags + first));
  }
  if (first < end) {
    const Mask live = first_lanes(end - first);
    sift(first, live,
         ByRole ? gather(flags, only(live, load(roles + first))) : load(flags + first));
  }
  return count;
}

// Most sieves pass nobody, which is quicker to see than to list.
bool has_any(const RowSieve& sieve, uint32_t first, uint32_t end) {
  Words found = 0U;
  for (; first + lane_count <= end; first += lane_count) {
    found = found | (load(sieve.flags + first) ^ sieve.without);
  }
  if (first < end) {
    found = found | only(first_lanes(end - first), load(sieve.flags + first) ^ sieve.without);
  }
  return any(has(found, sieve.with | sieve.without));
}

uint32_t sift(const Agents& agents, const RowSieve& sieve, uint32_t first, uint32_t end,
              uint32_t* picked) {
  if (sieve.is_by_role) {
    return (sieve.period > 0 ? sift_by<true, true> : sift_by<true, false>)(agents, sieve, first,
                                                                           end, picked);
  }
  if (sieve.period > 0) {
    return sift_by<false, true>(agents, sieve, first, end, picked);
  }
  return sieve.is_inverted || (sieve.flags != nullptr && has_any(sieve, first, end))
             ? sift_by<false, false>(agents, sieve, first, end, picked)
             : 0;
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

uint32_t sift_rows(const Agents& agents, const RowSieve& sieve, uint32_t first, uint32_t end,
                   uint32_t* picked) {
  return BESET_COPY_OF(sift, agents.simd)(agents, sieve, first, end, picked);
}

}  // namespace beset::internal
#endif
