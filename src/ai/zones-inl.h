// Each lane's patrol zone.
#if defined(BESET_AI_ZONES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef BESET_AI_ZONES_INL_H
#undef BESET_AI_ZONES_INL_H
#else
#define BESET_AI_ZONES_INL_H
#endif

#include "agents/columns/traits.h"
#include "agents/memory-inl.h"
#include "agents/random-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {

template <uint32_t D>
class Zone {
 public:
  HWY_INLINE Zone(const Agents& agents, const Traits& traits, const Tick& tick, Words slots,
                  const Zones& zones)
      : zones_(zones),
        size_{(zones.field.high.x - zones.field.low.x) / zones.columns,
              (zones.field.high.y - zones.field.low.y) / zones.rows,
              (zones.field.high.z - zones.field.low.z) / zones.layers} {
    if (traits.zones.is_enabled()) {
      own_low_ = gather_vectors<D>(traits.zones.corner, slots);
      own_size_ = gather_vectors<D>(traits.zones.size, slots);
    }
    if (zones.own.low < 0) {
      cell_ = cell_at(gather_vectors<D>(traits.homes.place, slots));
      return;
    }
    // The same salt in every state, so that all agree on the zone. Both ends of a range can come
    // up.
    constexpr uint32_t salt = 1;
    const beset_range numbers{std::floor(zones.own.low), std::floor(zones.own.high) + 0.999F};
    const Lanes number = smaller(floor(draw(agents, tick, slots, numbers, salt)),
                                 zones.columns * zones.rows * (D == 3 ? zones.layers : 1) - 1);
    const Lanes row = floor(number / zones.columns);
    const Lanes layer = D == 3 ? floor(row / zones.rows) : 0.0F;
    cell_ = {number - row * zones.columns, row - layer * zones.rows, layer};
  }

  // The point at that share of its size along every axis.
  [[nodiscard]] HWY_INLINE Vectors<D> at(float share) const {
    const Vec low = zones_.field.low;
    return select(
        own_size_.x > 0.0F, own_low_ + own_size_ * share,
        Vectors<D>{(cell_.x + share) * size_.x + low.x, (cell_.y + share) * size_.y + low.y,
                   (cell_.z + share) * size_.z + low.z});
  }

  // Whether the point is in it, or within `margin` of it. A field's outer zones reach out for ever.
  [[nodiscard]] HWY_INLINE Mask holds(const Vectors<D>& point, Lanes margin = 0.0F) const {
    const Vectors<D> slack{margin, margin, margin};
    const Vectors<D> off = point - own_low_ - own_size_ * 0.5F;
    return select(
        own_size_.x > 0.0F,
        is_within(Vectors<D>{abs(off.x), abs(off.y), abs(off.z)}, own_size_ * 0.5F + slack),
        is_within(cell_at(point - slack), cell_) & is_within(cell_, cell_at(point + slack)));
  }

  // How far outside a target must be to count as gone, so that one on the border causes no flicker.
  [[nodiscard]] HWY_INLINE Lanes margin_for(const Kind& kind) const {
    const Vectors<D> size = select(own_size_.x > 0.0F, own_size_, Vectors<D>(size_));
    return smaller(smaller(size.x, size.y), D == 3 ? size.z : size.y) * (kind.margin * 0.5F);
  }

 private:
  HWY_INLINE static Mask is_within(const Vectors<D>& a, const Vectors<D>& most) {
    const Mask in_plane = (a.x <= most.x) & (a.y <= most.y);
    return D == 3 ? in_plane & (a.z <= most.z) : in_plane;
  }

  [[nodiscard]] HWY_INLINE Vectors<D> cell_at(const Vectors<D>& point) const {
    const auto along = [&](Lanes place, uint32_t axis, float count) HWY_ATTR {
      return floor(clamp((place - zones_.field.low[axis]) / size_[axis], 0.0F, count - 1));
    };
    return {along(point.x, 0, zones_.columns), along(point.y, 1, zones_.rows),
            D == 3 ? along(point.z, 2, zones_.layers) : 0.0F};
  }

  const Zones& zones_;
  Vec size_;
  Vectors<D> cell_;
  Vectors<D> own_low_;
  Vectors<D> own_size_;  // zero where the game has given none
};

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
