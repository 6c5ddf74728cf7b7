// A 2D or 3D vector in each lane. Code written over these serves both dimensions.
#if defined(BESET_CORE_SIMD_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_CORE_SIMD_VECTORS_INL_H
#undef BESET_CORE_SIMD_VECTORS_INL_H
#else
#define BESET_CORE_SIMD_VECTORS_INL_H
#endif

#include "common/math/vec.h"
#include "core/simd/lanes-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

// In 2D, z stays zero and the compiler drops it.
template <uint32_t D>
struct Vectors {
  Lanes x, y, z;

  HWY_INLINE Vectors() : x(0.0F), y(0.0F), z(0.0F) {}
  HWY_INLINE Vectors(Lanes first, Lanes second, Lanes third)
      : x(first), y(second), z(D == 3 ? third : Lanes()) {}
  HWY_INLINE explicit Vectors(Vec same) : Vectors(same.x, same.y, same.z) {}
};

template <uint32_t D>
HWY_INLINE Vectors<D> operator+(const Vectors<D>& a, const Vectors<D>& b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}

template <uint32_t D>
HWY_INLINE Vectors<D> operator-(const Vectors<D>& a, const Vectors<D>& b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}

template <uint32_t D>
HWY_INLINE Vectors<D> operator*(const Vectors<D>& a, Lanes scale) {
  return {a.x * scale, a.y * scale, a.z * scale};
}

template <uint32_t D>
HWY_INLINE Lanes dot(const Vectors<D>& a, const Vectors<D>& b) {
  const Lanes flat = a.x * b.x + a.y * b.y;
  return D == 3 ? flat + a.z * b.z : flat;
}

template <uint32_t D>
HWY_INLINE Lanes length(const Vectors<D>& a) {
  return sqrt(dot(a, a));
}

template <uint32_t D>
HWY_INLINE Vectors<D> select(Mask mask, const Vectors<D>& yes, const Vectors<D>& no) {
  return {select(mask, yes.x, no.x), select(mask, yes.y, no.y), select(mask, yes.z, no.z)};
}

template <uint32_t D>
HWY_INLINE Vectors<D> only(Mask mask, const Vectors<D>& a) {
  return {only(mask, a.x), only(mask, a.y), only(mask, a.z)};
}

template <uint32_t D>
HWY_INLINE Mask is_zero(const Vectors<D>& a) {
  return dot(a, a) == 0.0F;
}

// As EachLane, for vectors.
template <uint32_t D>
class EachVector {
 public:
  HWY_INLINE explicit EachVector(const Vectors<D>& a = {})
      : x_(each_lane(a.x)), y_(each_lane(a.y)), z_(each_lane(a.z)) {}

  HWY_INLINE Vec operator[](uint32_t lane) const {
    return {x_[lane], y_[lane], D == 3 ? z_[lane] : 0};
  }
  HWY_INLINE void set(uint32_t lane, Vec value) {
    x_[lane] = value.x;
    y_[lane] = value.y;
    z_[lane] = value.z;
  }
  [[nodiscard]] HWY_INLINE Vectors<D> all() const {
    return {load(x_.data()), load(y_.data()), load(z_.data())};
  }

 private:
  EachLane<float> x_, y_, z_;
};

// Below this a length counts as none. Dividing by it stays finite.
inline constexpr float negligible = 1e-15F;

// 1 / `size`, or zero for a negligible one.
HWY_INLINE Lanes inverse(Lanes size) { return only(size > negligible, 1.0F / size); }

// Of length one, or zero.
template <uint32_t D>
HWY_INLINE Vectors<D> normalized(const Vectors<D>& a) {
  return a * inverse(length(a));
}

template <uint32_t D>
HWY_INLINE Vectors<D> capped(const Vectors<D>& a, Lanes longest) {
  const Lanes size = length(a);
  return a * select(size > longest, longest / size, 1.0F);
}

template <uint32_t D>
HWY_INLINE Vectors<D> clamp(const Vectors<D>& a, const Vectors<D>& low, const Vectors<D>& high) {
  return {clamp(a.x, low.x, high.x), clamp(a.y, low.y, high.y), clamp(a.z, low.z, high.z)};
}

// The part of `a` that is perpendicular to the unit vector `axis`.
template <uint32_t D>
HWY_INLINE Vectors<D> across(const Vectors<D>& a, const Vectors<D>& axis) {
  return a - axis * dot(a, axis);
}

// A unit vector perpendicular to the unit vector `axis`: in 2D, the one to its left.
template <uint32_t D>
HWY_INLINE Vectors<D> perpendicular(const Vectors<D>& axis) {
  const Vectors<D> left{0.0F - axis.y, axis.x, 0.0F};
  if constexpr (D == 2) {
    return left;
  } else {
    const Mask steep = axis.z * axis.z > 0.5F;
    return normalized(select(steep, Vectors<D>{0.0F, 0.0F - axis.z, axis.y}, left));
  }
}

// The unit vector perpendicular to the unit vector `axis` on the side where `a` lies, or `fallback`
// if it lies on the axis.
template <uint32_t D>
HWY_INLINE Vectors<D> side_of(const Vectors<D>& a, const Vectors<D>& axis,
                              const Vectors<D>& fallback) {
  const Vectors<D> aside = across(a, axis);
  const Lanes size = length(aside);
  return select(size > length(a) * 1e-3F, aside * inverse(size), fallback);
}

HWY_INLINE Vectors<3> cross_product(const Vectors<3>& a, const Vectors<3>& b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
