// The words that enemies remember from tick to tick, in lanes. A new state starts with zeros.
#if defined(BESET_AGENTS_MEMORY_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AGENTS_MEMORY_INL_H
#undef BESET_AGENTS_MEMORY_INL_H
#else
#define BESET_AGENTS_MEMORY_INL_H
#endif

#include "agents/columns/state_memory.h"
#include "core/simd/quads-inl.h"
#include "core/simd/vectors-inl.h"
#include "core/tick.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

class Memory {
 public:
  // Only `active` lanes are ever written.
  HWY_INLINE Memory(StateMemory& memory, const Tick& tick, Words slots, uint32_t first_word,
                    Mask active)
      : words_(memory.of_slot(0) + first_word),
        tick_(tick),
        places_(each_lane(slots * memory.words())),
        active_(active) {}

  [[nodiscard]] HWY_INLINE Lanes number(uint32_t word) const { return from_bits(bits(word)); }
  // What is read past a behaviour's words is still its enemy's own, since a plan has words to
  // spare.
  [[nodiscard]] HWY_INLINE Quads four(uint32_t word) const {
    return gather_quads<1>(reinterpret_cast<const float*>(words_ + word), places_.data());
  }
  template <uint32_t D>
  [[nodiscard]] HWY_INLINE Vectors<D> vector(uint32_t word) const {
    const Quads words = four(word);
    return {words.first, words.second, words.third};
  }

  // Each writes the lanes in `where`.
  HWY_INLINE void keep(uint32_t word, Mask where, Lanes value) const {
    write(word, where, bits_of(value));
  }
  template <uint32_t D>
  HWY_INLINE void keep(uint32_t word, Mask where, const Vectors<D>& value) const {
    keep(word, where, value.x);
    keep(word + 1, where, value.y);
    if constexpr (D == 3) {
      keep(word + 2, where, value.z);
    }
  }

  // A word can be a clock, which runs from a start until it is stopped.
  HWY_INLINE void start_clock(uint32_t word, Mask where) const {
    write(word, where, tick_.stamp());
  }
  HWY_INLINE void stop_clock(uint32_t word, Mask where) const { write(word, where, 0U); }
  // In seconds, or -1 when it is not running. Half a tick is added, so that a time that is a whole
  // number of ticks is reached on that tick, however it rounds.
  [[nodiscard]] HWY_INLINE Lanes clock(uint32_t word) const { return time_on(bits(word)); }
  [[nodiscard]] HWY_INLINE Lanes time_on(Words started) const {
    const Lanes ticks = to_lanes((Words(tick_.stamp()) - started) & 0x7FFFFFFFU);
    return select(started == 0U, -1.0F, (ticks + 0.5F) * tick_.seconds);
  }

 private:
  [[nodiscard]] HWY_INLINE Words bits(uint32_t word) const {
    return gather(words_ + word, places_.data());
  }

  HWY_INLINE void write(uint32_t word, Mask where, Words value) const {
    if (any(where & active_)) {
      scatter(words_ + word, places_, where & active_, value);
    }
  }

  HWY_NOINLINE static void scatter(uint32_t* words, const EachLane<uint32_t>& place, Mask where,
                                   Words value) {
    const EachLane<uint32_t> values = each_lane(value);
    for (const uint32_t lane : LanesIn(where)) {
      words[place[lane]] = values[lane];
    }
  }

  uint32_t* words_;
  const Tick& tick_;
  EachLane<uint32_t> places_;
  Mask active_;
};

// Each lane's entry of a column that is kept by slot.
template <uint32_t D>
HWY_INLINE Vectors<D> gather_vectors(const Column<Vec>& column, Words slots) {
  const EachLane<uint32_t> places = each_lane(slots * (sizeof(Vec) / sizeof(float)));
  const Quads four = gather_quads<1>(&column.data()->x, places.data());
  return {four.first, four.second, four.third};
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
