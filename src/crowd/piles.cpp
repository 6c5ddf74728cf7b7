#include "crowd/piles.h"
#include "geometry/casts.h"

#define HWY_TARGET_INCLUDE "crowd/piles.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "agents/rows-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// A target's sums, still in lanes. Adding across lanes is slow, so it waits until the target
// changes or they might overflow.
class LaneSums {
 public:
  HWY_INLINE LaneSums() {}

  template <uint32_t D>
  HWY_INLINE void add(uint32_t slot, Mask same, const Vectors<D>& direction, Lanes size,
                      Mask opposed, LeanTally& tally) {
    if (slot != slot_ || vectors_ == most_vectors) {
      hand_to(tally);
      slot_ = slot;
    }
    ++vectors_;
    x_ = x_ + floor_to_words(direction.x + 0.5F);
    y_ = y_ + floor_to_words(direction.y + 0.5F);
    z_ = D == 3 ? z_ + floor_to_words(direction.z + 0.5F) : z_;
    sizes_ = sizes_ + floor_to_words(only(same, size) * LeanSum::size_unit);
    count_ = count_ + only(same, Words(1));
    opposed_ = opposed_ + only(same & opposed, Words(1));
  }

  HWY_INLINE void hand_to(LeanTally& tally) {
    if (vectors_ > 0) {
      LeanSum& sum = tally.for_target(slot_);
      sum.x += sum_of_lanes(x_);
      sum.y += sum_of_lanes(y_);
      sum.z += sum_of_lanes(z_);
      sum.sizes += sum_of_lanes(sizes_);
      sum.count += sum_of_lanes(count_);
      sum.opposed += sum_of_lanes(opposed_);
      x_ = y_ = z_ = sizes_ = count_ = opposed_ = 0U;
      vectors_ = 0;
    }
  }

  static constexpr float largest_size = 1e4F;

 private:
  static constexpr auto most_vectors =
      static_cast<uint32_t>(0x1p31F / (largest_size * LeanSum::size_unit * lane_count));

  Words x_ = 0U, y_ = 0U, z_ = 0U, sizes_ = 0U, count_ = 0U, opposed_ = 0U;
  uint32_t slot_ = no_target;
  uint32_t vectors_ = 0;
};

template <uint32_t D>
void add_leans(const CrowdView& view, RowRange range, LeanTally& tally) {
  LaneSums sums;
  for (uint32_t first = range.first; first < range.end; first += lane_count) {
    const Rows<D> rows(first, range.end);
    const Words hunted = rows.get(view.choice.target);
    Mask waiting = rows.live() & (rows.get(view.crowd.blockage) > 0.0F) & !(hunted == no_target) &
                   has(rows.get(view.steering.flags), steering_flag::pressing);
    if (view.tick.has_detours) {
      const Vectors<D> detour = rows.get(view.routes.detour);
      waiting = waiting & !(dot(detour, detour) > 0.0F);
    }
    while (any(waiting)) {
      const uint32_t slot = view.choice.target[first + first_set(waiting)];
      const Mask same = waiting & (hunted == slot);
      const Vectors<D> offset =
          Vectors<D>(view.targets.states[slot].position) - rows.get(view.bodies.position);
      const Vectors<D> direction = only(same, normalized(offset)) * LeanSum::one;
      const Lanes size = smaller(rows.get(view.bodies.radius) / view.agents.kinds[0].radius,
                                 LaneSums::largest_size);
      sums.add(slot, same, direction, size, has(rows.get(view.crowd.flags), crowd_flag::opposed),
               tally);
      waiting = waiting & !same;
    }
  }
  sums.hand_to(tally);
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

namespace {

struct OpenGround {
  // Of a crowd that fills it. Beside a wall or in a corner that is not zero, and a crowd that leans
  // just so has nowhere better to go.
  Vec lean;
  float share = 1;  // of all that is within reach
};

OpenGround open_ground_round(const Walls& walls, Vec centre, float reach) {
  static constexpr std::array in_a_plane{-0.83F, -0.5F, -0.17F, 0.17F, 0.5F, 0.83F};
  static constexpr std::array in_a_volume{-0.75F, -0.25F, 0.25F, 0.75F};
  const std::optional<Box>& bounds = walls.bounds();
  const bool flat = walls.dimensions == 2;
  const std::span<const float> samples = flat ? std::span<const float>(in_a_plane) : in_a_volume;
  const size_t side = samples.size();
  if (std::min(walls.nearest(centre, reach).distance,
               walls.solids.nearest(centre, reach, false).distance) >= reach) {
    return {};
  }
  Vec total;
  float open = 0;
  float all = 0;
  for (size_t index = 0; index < side * side * (flat ? 1 : side); ++index) {
    const Vec offset{samples[index % side], samples[index / side % side],
                     flat ? 0 : samples[index / (side * side)]};
    const Vec point = centre + offset * reach;
    all += length_squared(offset) <= 1 ? 1.0F : 0;
    if (length_squared(offset) <= 1 && (!bounds || bounds->contains(point)) &&
        (flat ? walls.is_clear(centre, point, 0) && !walls.solids.holds(point)
              : is_in_sight(walls, centre, point, walls.solids.simd))) {
      total = total - normalized_or(offset, {});
      ++open;
    }
  }
  return {total * (1 / std::max(open, 1.0F)), open / all};
}

}  // namespace

void Piles::survey(const CrowdView& view, const Walls& walls) {
  // A pile that a wall cuts into reaches about this much further.
  constexpr float room_among_walls = 1.25F;
  constexpr float hemmed_in_share = 0.55F;
  constexpr float free_share = 0.85F;
  const Tick& tick = view.tick;
  const Agents& agents = view.agents;

  leans_.clear();
  (void)leans_.resize(view.targets.states.size());
  SpinLock lock;
  const bool is_shared = tick.workers.parts_for(agents.count()) > 1;
  tick.workers.share(0, agents.count(), [&](const RowRange& range) {
    LeanTally tally(leans_, is_shared ? &lock : nullptr);
    BESET_KERNEL(add_leans, tick.simd, agents.dimensions)(view, range, tally);
    tally.hand_in();
  });

  view.targets.for_each_with_tracks([&](uint32_t slot) {
    // In a battle most prey have a hunter or two, and those are no pile.
    constexpr int64_t fewest_round_prey = 4;
    const LeanSum& sum = leans_[slot];
    if (view.targets.is_track(slot) && sum.count < fewest_round_prey) {
      return;
    }
    TargetState& target = view.targets.states[slot];
    target.crowd_lean = sum.mean();
    target.crowd_opposed =
        static_cast<float>(sum.opposed) / static_cast<float>(std::max<int64_t>(sum.count, 1));
    target.crowd_radius = sum.pile_radius(agents.kinds.empty() ? 0 : agents.kinds[0].radius);
    if ((tick.has_walls || !walls.solids.empty()) && sum.count > 0) {
      const Spot spot = view.targets.spot(slot);
      const OpenGround open =
          open_ground_round(walls.from(spot), spot.centre, room_among_walls * target.crowd_radius);
      // On a landing or a walkway there is no way round, and to seek one only stirs the pile.
      const float freedom =
          tick.has_surface
              ? std::clamp((open.share - hemmed_in_share) / (free_share - hemmed_in_share), 0.0F,
                           1.0F)
              : 1;
      target.crowd_lean = (target.crowd_lean - open.lean) * freedom;
    }
  });
}

}  // namespace beset::internal
#endif
