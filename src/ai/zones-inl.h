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
              (zones.field.high.y - zones.field.low.y) / zones.rows} {
    if (traits.has_own_zones) {
      own_low_ = gather_vectors<D>(traits.zone_corner, slots);
      own_size_ = gather_vectors<D>(traits.zone_size, slots);
    }
    if (zones.own.low < 0) {
      cell_ = cell_at(gather_vectors<D>(traits.home, slots));
      return;
    }
    // The same salt in every state, so that all agree on the zone. Both ends of a range can come
    // up.
    constexpr uint32_t salt = 1;
    const beset_range numbers{std::floor(zones.own.low), std::floor(zones.own.high) + 0.999F};
    const Lanes number =
        smaller(floor(draw(agents, tick, slots, numbers, salt)), zones.columns * zones.rows - 1);
    const Lanes row = floor(number / zones.columns);
    cell_ = {number - row * zones.columns, row, 0.0F};
  }

  // The point at these shares of its width and height.
  [[nodiscard]] HWY_INLINE Vectors<D> at(float across, float up) const {
    return select(own_size_.x > 0.0F,
                  own_low_ + Vectors<D>{own_size_.x * across, own_size_.y * up, 0.0F},
                  Vectors<D>{(cell_.x + across) * size_.x + zones_.field.low.x,
                             (cell_.y + up) * size_.y + zones_.field.low.y, 0.0F});
  }

  // Whether the point is in it, or within `margin` of it. A field's outer zones reach out for ever.
  [[nodiscard]] HWY_INLINE Mask holds(const Vectors<D>& point, Lanes margin = 0.0F) const {
    const Vectors<D> slack{margin, margin, 0.0F};
    const Vectors<D> low = cell_at(point - slack);
    const Vectors<D> high = cell_at(point + slack);
    const Vectors<D> off = point - own_low_ - own_size_ * 0.5F;
    return select(
        own_size_.x > 0.0F,
        (abs(off.x) <= own_size_.x * 0.5F + margin) & (abs(off.y) <= own_size_.y * 0.5F + margin),
        (low.x <= cell_.x) & (cell_.x <= high.x) & (low.y <= cell_.y) & (cell_.y <= high.y));
  }

  // How far outside a target must be to count as gone, so that one on the border causes no flicker.
  [[nodiscard]] HWY_INLINE Lanes margin_for(const Kind& kind) const {
    return select(own_size_.x > 0.0F, smaller(own_size_.x, own_size_.y),
                  std::min(size_.x, size_.y)) *
           (kind.margin * 0.5F);
  }

 private:
  [[nodiscard]] HWY_INLINE Vectors<D> cell_at(const Vectors<D>& point) const {
    return {floor(clamp((point.x - zones_.field.low.x) / size_.x, 0.0F, zones_.columns - 1)),
            floor(clamp((point.y - zones_.field.low.y) / size_.y, 0.0F, zones_.rows - 1)), 0.0F};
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
