// Numbers in lanes: one enemy a lane, with the operators of plain arithmetic.
//
// Only operations that give the same bits on every instruction set are offered. That leaves out
// fused multiply-add, approximate reciprocals and sums of floats across lanes.
//
// Like every -inl.h file, this is compiled once an instruction set, hence the toggling guard.
#if defined(BESET_CORE_SIMD_LANES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_CORE_SIMD_LANES_INL_H
#undef BESET_CORE_SIMD_LANES_INL_H
#else
#define BESET_CORE_SIMD_LANES_INL_H
#endif

#include <bit>

#include "core/simd/instruction_set.h"
#include "core/simd/targets.h"
// Reads the settings above.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using FloatTag = hn::ScalableTag<float>;
using IntTag = hn::RebindToSigned<FloatTag>;
using WordTag = hn::RebindToUnsigned<FloatTag>;
inline constexpr uint32_t lane_count = hn::MaxLanes(FloatTag{});
static_assert(lane_count <= widest_lanes);

struct Mask {
  hn::Mask<FloatTag> raw;
};

struct Lanes {
  hn::Vec<FloatTag> raw;

  HWY_INLINE Lanes() : raw(hn::Zero(FloatTag{})) {}
  // Implicit, so that a formula can mix lanes and numbers.
  HWY_INLINE Lanes(float value) : raw(hn::Set(FloatTag{}, value)) {}
  HWY_INLINE Lanes(hn::Vec<FloatTag> vector) : raw(vector) {}
};

// Unsigned, so that arithmetic wraps.
struct Words {
  hn::Vec<WordTag> raw;

  HWY_INLINE Words(uint32_t value) : raw(hn::Set(WordTag{}, value)) {}
  HWY_INLINE Words(hn::Vec<WordTag> vector) : raw(vector) {}
};

HWY_INLINE Mask operator&(Mask a, Mask b) { return {hn::And(a.raw, b.raw)}; }
HWY_INLINE Mask operator|(Mask a, Mask b) { return {hn::Or(a.raw, b.raw)}; }
HWY_INLINE Mask operator^(Mask a, Mask b) { return {hn::Xor(a.raw, b.raw)}; }
HWY_INLINE Mask operator!(Mask a) { return {hn::Not(a.raw)}; }
HWY_INLINE bool any(Mask a) { return !hn::AllFalse(FloatTag{}, a.raw); }
HWY_INLINE Mask first_lanes(uint32_t count) {
  return {hn::FirstN(FloatTag{}, count < lane_count ? count : lane_count)};
}
// `a` has a lane set.
HWY_INLINE uint32_t first_set(Mask a) {
  return static_cast<uint32_t>(hn::FindFirstTrue(FloatTag{}, a.raw));
}

HWY_INLINE Mask no_lanes() { return first_lanes(0); }
HWY_INLINE Mask all_if(bool condition) { return first_lanes(condition ? lane_count : 0); }
HWY_INLINE Mask select(Mask mask, Mask yes, Mask no) { return (mask & yes) | (no & !mask); }

HWY_INLINE uint32_t lane_bits(Mask mask) {
  std::array<uint8_t, 8> bytes{};
  hn::StoreMaskBits(FloatTag{}, mask.raw, bytes.data());
  return uint32_t{bytes[0]} | uint32_t{bytes[1]} << 8U;
}

HWY_INLINE uint32_t count_of(Mask a) { return static_cast<uint32_t>(std::popcount(lane_bits(a))); }

// `a` has a lane set.
HWY_INLINE uint32_t last_set(Mask a) {
  return static_cast<uint32_t>(std::bit_width(lane_bits(a))) - 1;
}

// The numbers of the lanes that are set, for a range-based for.
class LanesIn {
 public:
  HWY_INLINE explicit LanesIn(Mask mask) : bits_(lane_bits(mask)) {}
  HWY_INLINE explicit LanesIn(uint32_t bits) : bits_(bits) {}
  [[nodiscard]] HWY_INLINE LanesIn begin() const { return *this; }
  [[nodiscard]] HWY_INLINE static uint32_t end() { return 0; }
  HWY_INLINE bool operator!=(uint32_t none) const { return bits_ != none; }
  HWY_INLINE uint32_t operator*() const { return static_cast<uint32_t>(std::countr_zero(bits_)); }
  HWY_INLINE void operator++() { bits_ &= bits_ - 1; }

 private:
  uint32_t bits_;
};

HWY_INLINE Lanes operator+(Lanes a, Lanes b) { return hn::Add(a.raw, b.raw); }
HWY_INLINE Lanes operator-(Lanes a, Lanes b) { return hn::Sub(a.raw, b.raw); }
HWY_INLINE Lanes operator*(Lanes a, Lanes b) { return hn::Mul(a.raw, b.raw); }
HWY_INLINE Lanes operator/(Lanes a, Lanes b) { return hn::Div(a.raw, b.raw); }
HWY_INLINE Mask operator<(Lanes a, Lanes b) { return {hn::Lt(a.raw, b.raw)}; }
HWY_INLINE Mask operator>(Lanes a, Lanes b) { return {hn::Gt(a.raw, b.raw)}; }
HWY_INLINE Mask operator<=(Lanes a, Lanes b) { return {hn::Le(a.raw, b.raw)}; }
HWY_INLINE Mask operator>=(Lanes a, Lanes b) { return b <= a; }
HWY_INLINE Mask operator==(Lanes a, Lanes b) { return {hn::Eq(a.raw, b.raw)}; }
HWY_INLINE Lanes abs(Lanes a) { return hn::Abs(a.raw); }
// Adding zero makes the sign of a zero the same everywhere.
HWY_INLINE Lanes floor(Lanes a) { return Lanes(hn::Floor(a.raw)) + 0.0F; }
HWY_INLINE Lanes sqrt(Lanes a) { return hn::Sqrt(a.raw); }
HWY_INLINE Lanes select(Mask mask, Lanes yes, Lanes no) {
  return hn::IfThenElse(mask.raw, yes.raw, no.raw);
}
// `a` where the mask is set, else zero.
HWY_INLINE Lanes only(Mask mask, Lanes a) { return hn::IfThenElseZero(mask.raw, a.raw); }

// Instruction sets disagree on signed zeros and NaN. The x86 answer is a plain select.
#if HWY_ARCH_X86 && HWY_TARGET != HWY_SCALAR
HWY_INLINE Lanes smaller(Lanes a, Lanes b) { return hn::Min(a.raw, b.raw); }
HWY_INLINE Lanes larger(Lanes a, Lanes b) { return hn::Max(a.raw, b.raw); }
#elif HWY_TARGET == HWY_WASM
HWY_INLINE Lanes smaller(Lanes a, Lanes b) {
  return hn::Vec<FloatTag>{wasm_f32x4_pmin(b.raw.raw, a.raw.raw)};
}
HWY_INLINE Lanes larger(Lanes a, Lanes b) {
  return hn::Vec<FloatTag>{wasm_f32x4_pmax(b.raw.raw, a.raw.raw)};
}
#else
HWY_INLINE Lanes smaller(Lanes a, Lanes b) { return select(a < b, a, b); }
HWY_INLINE Lanes larger(Lanes a, Lanes b) { return select(a > b, a, b); }
#endif
HWY_INLINE Lanes clamp(Lanes a, Lanes low, Lanes high) { return smaller(larger(a, low), high); }
HWY_INLINE Lanes saturate(Lanes a) { return clamp(a, 0.0F, 1.0F); }
// Of all the lanes, which hold no NaN. Adding zero makes the sign of a zero the same everywhere.
HWY_INLINE float least(Lanes a) { return hn::GetLane(hn::MinOfLanes(FloatTag{}, a.raw)) + 0.0F; }
HWY_INLINE float most(Lanes a) { return hn::GetLane(hn::MaxOfLanes(FloatTag{}, a.raw)) + 0.0F; }
// 1 where the mask is set, else -1.
HWY_INLINE Lanes sign_if(Mask mask) { return select(mask, Lanes(1), Lanes(-1)); }

HWY_INLINE Words operator+(Words a, Words b) { return hn::Add(a.raw, b.raw); }
HWY_INLINE Words operator-(Words a, Words b) { return hn::Sub(a.raw, b.raw); }
HWY_INLINE Words operator*(Words a, Words b) { return hn::Mul(a.raw, b.raw); }
HWY_INLINE Words operator&(Words a, Words b) { return hn::And(a.raw, b.raw); }
HWY_INLINE Words operator|(Words a, Words b) { return hn::Or(a.raw, b.raw); }
HWY_INLINE Words operator^(Words a, Words b) { return hn::Xor(a.raw, b.raw); }
template <int Bits>
HWY_INLINE Words shifted_up(Words a) {
  return hn::ShiftLeft<Bits>(a.raw);
}
template <int Bits>
HWY_INLINE Words shifted_down(Words a) {
  return hn::ShiftRight<Bits>(a.raw);
}
HWY_INLINE Mask operator==(Words a, Words b) {
  return {hn::RebindMask(FloatTag{}, hn::Eq(a.raw, b.raw))};
}
HWY_INLINE Words select(Mask mask, Words yes, Words no) {
  return hn::IfThenElse(hn::RebindMask(WordTag{}, mask.raw), yes.raw, no.raw);
}
// Whether any of `bits` is set.
HWY_INLINE Mask has(Words a, Words bits) { return !((a & bits) == 0U); }
HWY_INLINE Words lane_numbers() { return hn::Iota(WordTag{}, 0); }
HWY_INLINE Words only(Mask mask, Words a) {
  return hn::IfThenElseZero(hn::RebindMask(WordTag{}, mask.raw), a.raw);
}
// Sets `more`, which is clear in `bits`, where the mask is set.
HWY_INLINE Words with_bits(Words bits, Mask mask, Words more) {
#if HWY_TARGET == HWY_AVX3
  return hn::Vec<WordTag>{
      _mm512_mask_or_epi32(bits.raw.raw, mask.raw.raw, bits.raw.raw, more.raw.raw)};
#else
  return bits | only(mask, more);
#endif
}
// As signed numbers.
HWY_INLINE Mask is_below(Words a, Words b) {
  return {hn::RebindMask(FloatTag{},
                         hn::Lt(hn::BitCast(IntTag{}, a.raw), hn::BitCast(IntTag{}, b.raw)))};
}
// The sum of the squares of a word's two signed halves.
HWY_INLINE Words squared_halves(Words a) {
#if HWY_TARGET == HWY_SCALAR
  const uint32_t word = hn::GetLane(a.raw);
  const auto squared = [](int16_t half) { return static_cast<uint32_t>(half * half); };
  return squared(static_cast<int16_t>(word)) + squared(static_cast<int16_t>(word >> 16U));
#else
  const auto halves = hn::BitCast(hn::Repartition<int16_t, WordTag>{}, a.raw);
  auto second = hn::Zero(IntTag{});
  const auto first =
      hn::ReorderWidenMulAccumulate(IntTag{}, halves, halves, hn::Zero(IntTag{}), second);
  return hn::BitCast(WordTag{}, hn::RearrangeToOddPlusEven(first, second));
#endif
}
// `number` is below 32.
HWY_INLINE Words single_bit(Words number) { return hn::Shl(Words(1).raw, number.raw); }
// The inverse: a power of two's exponent as a float.
HWY_INLINE Words bit_number(Words bit) {
  const auto real = hn::ConvertTo(FloatTag{}, hn::BitCast(IntTag{}, bit.raw));
  return (Words(hn::ShiftRight<23>(hn::BitCast(WordTag{}, real))) & 0xFFU) - 127U;
}
HWY_INLINE Words larger(Words a, Words b) { return hn::Max(a.raw, b.raw); }
HWY_INLINE uint32_t first_lane(Words a) { return hn::GetLane(a.raw); }
HWY_INLINE uint32_t least(Words a) { return hn::GetLane(hn::MinOfLanes(WordTag{}, a.raw)); }
HWY_INLINE uint32_t most(Words a) { return hn::GetLane(hn::MaxOfLanes(WordTag{}, a.raw)); }
// Exact, unlike a sum of floats, so the vector's width does not show in it.
HWY_INLINE int32_t sum_of_lanes(Words a) {
  return static_cast<int32_t>(hn::GetLane(hn::SumOfLanes(WordTag{}, a.raw)));
}
// Rounds down. `a` fits in 32 signed bits.
HWY_INLINE Words floor_to_words(Lanes a) {
  return hn::BitCast(WordTag{}, hn::ConvertTo(IntTag{}, hn::Floor(a.raw)));
}

// `a` is below 2^31.
HWY_INLINE Lanes to_lanes(Words a) {
  return hn::ConvertTo(FloatTag{}, hn::BitCast(IntTag{}, a.raw));
}
HWY_INLINE Words bits_of(Lanes a) { return hn::BitCast(WordTag{}, a.raw); }
HWY_INLINE Lanes from_bits(Words a) { return hn::BitCast(FloatTag{}, a.raw); }

HWY_INLINE Lanes load(const float* from) { return hn::LoadU(FloatTag{}, from); }
HWY_INLINE Words load(const uint32_t* from) { return hn::LoadU(WordTag{}, from); }
HWY_INLINE void store(Lanes a, float* to) { hn::StoreU(a.raw, FloatTag{}, to); }
HWY_INLINE void store(Words a, uint32_t* to) { hn::StoreU(a.raw, WordTag{}, to); }

// Plain loads are faster than a gather instruction.
template <class Tag, class T>
HWY_INLINE hn::Vec<Tag> load_each(Tag tag, const T* from, const uint32_t* indices) {
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(tag, from[*indices]);
#else
  if constexpr (hn::MaxLanes(Tag{}) == 4) {
    auto four = hn::Set(tag, from[indices[0]]);
    four = hn::InsertLane(four, 1, from[indices[1]]);
    four = hn::InsertLane(four, 2, from[indices[2]]);
    return hn::InsertLane(four, 3, from[indices[3]]);
  } else {
    constexpr hn::Half<Tag> half;
    return hn::Combine(tag, load_each(half, from, indices + hn::MaxLanes(half)),
                       load_each(half, from, indices));
  }
#endif
}
template <class Tag, class T>
HWY_INLINE hn::Vec<Tag> load_each(Tag tag, const T* from, Words index) {
  std::array<uint32_t, lane_count> indices;
  store(index, indices.data());
  return load_each(tag, from, indices.data());
}
HWY_INLINE Lanes gather(const float* from, Words index) {
  return load_each(FloatTag{}, from, index);
}
HWY_INLINE Words gather(const uint32_t* from, Words index) {
  return load_each(WordTag{}, from, index);
}
static HWY_MAYBE_UNUSED HWY_NOINLINE Lanes gather(const float* from, const uint32_t* indices) {
  return load_each(FloatTag{}, from, indices);
}
static HWY_MAYBE_UNUSED HWY_NOINLINE Words gather(const uint32_t* from, const uint32_t* indices) {
  return load_each(WordTag{}, from, indices);
}

// In each lane, the lane of `a` that `lanes` names.
HWY_INLINE Lanes pick(Lanes a, Words lanes) {
  return hn::TableLookupLanes(a.raw,
                              hn::IndicesFromVec(FloatTag{}, hn::BitCast(IntTag{}, lanes.raw)));
}
HWY_INLINE Words pick(Words a, Words lanes) { return bits_of(pick(from_bits(a), lanes)); }
// The same from two vectors, end to end. A number past those picks any lane.
HWY_INLINE Lanes pick(Lanes a, Lanes b, Words lanes) {
#if HWY_TARGET == HWY_AVX3
  return hn::Vec<FloatTag>{_mm512_permutex2var_ps(a.raw.raw, lanes.raw.raw, b.raw.raw)};
#else
  const Words within = lanes & (lane_count - 1);
  return select(lanes == within, pick(a, within), pick(b, within));
#endif
}
HWY_INLINE Words pick(Words a, Words b, Words lanes) {
  return bits_of(pick(from_bits(a), from_bits(b), lanes));
}

// Writes a whole vector, of which the lanes that are set come first. Returns their number.
HWY_INLINE uint32_t store_packed(Words a, Mask mask, uint32_t* to) {
#if HWY_TARGET == HWY_AVX2
  // Highway's own copies its table to the stack on every call.
  static constexpr std::array<uint32_t, 256> nibbles = [] {
    std::array<uint32_t, 256> all{};
    for (uint32_t bits = 1; bits < all.size(); ++bits) {
      all[bits] = all[bits & (bits - 1)] << 4U | static_cast<uint32_t>(std::countr_zero(bits));
    }
    return all;
  }();
  const uint32_t bits = lane_bits(mask);
  store(pick(a, Words(hn::Shr(Words(nibbles[bits]).raw, shifted_up<2>(lane_numbers()).raw)) & 7U),
        to);
  return static_cast<uint32_t>(std::popcount(bits));
#else
  return static_cast<uint32_t>(
      hn::CompressStore(a.raw, hn::RebindMask(WordTag{}, mask.raw), WordTag{}, to));
#endif
}

// In each lane, the sum of those up to and including it.
HWY_INLINE Words running_sums(Words a) {
#if HWY_TARGET == HWY_AVX2
  // Shifts within each half are quicker than picks across both.
  a = a + Words(hn::ShiftLeftLanes<1>(WordTag{}, a.raw));
  a = a + Words(hn::ShiftLeftLanes<2>(WordTag{}, a.raw));
  return a + only(!first_lanes(4), pick(a, 3U));
#else
  for (uint32_t step = 1; step < lane_count; step *= 2) {
    a = a + select(first_lanes(step), 0U, pick(a, (lane_numbers() - step) & (lane_count - 1)));
  }
  return a;
#endif
}

// The lanes as an array, for work that goes one enemy at a time.
template <class T>
using EachLane = std::array<T, lane_count>;
HWY_INLINE EachLane<float> each_lane(Lanes a) {
  EachLane<float> lanes;
  store(a, lanes.data());
  return lanes;
}
HWY_INLINE EachLane<uint32_t> each_lane(Words a) {
  EachLane<uint32_t> lanes;
  store(a, lanes.data());
  return lanes;
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
