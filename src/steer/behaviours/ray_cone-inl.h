// ray_cone: cast a cone of rays from the nose on every tick, and take the one furthest from harm.
#include <hwy/cache_control.h>

#include "horde/flight-inl.h"
#include "steer/backing_out-inl.h"
#include "steer/lookout-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::ray_cone {

// After the words for backing out: where the last hits lay, to its left and above.
enum Word : uint8_t { danger = Headway<3>::words, words = danger + 2 };
inline constexpr Behaviour table{.name = "ray_cone",
                                 .meaning = "Dodges what a cone of rays finds ahead.",
                                 .parameters = cone::parameters,
                                 .say = Say::last_word,
                                 .words = words,
                                 .clocks = Headway<3>::clocks,
                                 .needs = need::cone,
                                 .admit = cone::admit,
                                 .shift = shift_place<Headway<3>::caught_at>};

template <uint32_t To, uint32_t From>
HWY_INLINE Vectors<To> recast(const Vectors<From>& a) {
  return {a.x, a.y, a.z};
}

template <uint32_t D>
HWY_INLINE Lookouts lookouts(const Hunters<D>& me, const Part<D>& part, const ConeShape& shape,
                             const Headway<D>& headway) {
  Vectors<3> nose = recast<3>(me.rows.get(me.columns.facing));
  Vectors<3> up = D == 3 ? recast<3>(me.rows.get(me.columns.up)) : Vectors<3>{0.0F, 0.0F, 1.0F};
  if (const Mask starts = part.on & is_zero(nose); any(starts)) {
    nose = select(starts, recast<3>(headway.way), nose);
    up = D == 3 ? select(starts, first_up(nose, me.stage.horde.upright), up) : up;
  }
  // What lies beyond where it is going is no danger. In a crowd, that is the rim of the pile.
  const Mask chases = me.hunting & has(me.doing, mark::pursuing) & !headway.backing;
  const Lanes pile = only(me.held_up > 0.1F, me.target.crowd_radius() * 1.5F);
  const Lanes to_target = select(chases, me.distance - me.touch - me.kind.reach - pile, infinity);
  const Lanes to_go = smaller(to_target, select(headway.backing, infinity, me.to_point));
  const Lanes full = length_of(shape, me.rows.get(me.columns.speed), me.radius);
  return {part.on & !is_zero(nose),
          !headway.trusts_route,
          me.slots,
          recast<3>(me.position),
          nose,
          up,
          recast<3>(select(chases & me.in_sight, me.straight, headway.way)),
          me.radius + shape.margin,
          full,
          clamp(to_go, 0.0F, full),
          part.flag(cone::lead) ? me.tick.rate / me.pace : 0.0F,
          &shape,
          table.name};
}

// Turning straight back would meet the same thing on the next tick, and make its nose shake. Across
// that direction it turns more freely, which is what takes it round the side of a large rock.
template <uint32_t D>
HWY_INLINE Vectors<D> eased_back(const Hunters<D>& me, const Part<D>& part, const Lookouts& ships,
                                 const Vectors<D>& way, Lanes recovered) {
  constexpr float brisk_turn_rate = 360;
  constexpr float share_across = 0.4F;
  const float radians = std::min(std::min(me.kind.turn_rate_in(D), brisk_turn_rate) *
                                     me.tick.seconds * (std::numbers::pi_v<float> / 180),
                                 0.5F);
  const Vectors<2> kept = part.memory.template vector<2>(danger);
  const Vectors<D> nose = recast<D>(ships.nose);
  const Vectors<D> side =
      direction(recast<D>(cross_product(ships.up, ships.nose) * kept.x + ships.up * kept.y));
  const Vectors<D> aside = across(way, nose);
  const Vectors<D> turn = select(dot(way, nose) > 0.0F, aside, direction(aside));
  const Lanes back = larger(dot(turn, side), 0.0F);
  const Lanes allowed = recovered * recovered * radians;
  return direction(nose + side * smaller(back, allowed) +
                   capped(turn - side * back,
                          larger(allowed, only(!is_zero(side), Lanes(radians * share_across)))));
}

// What is kept by slot lies all over memory, so it is sent for a few vectors early.
inline void send_ahead(const Stage& stage, uint32_t row) {
  const Horde& horde = stage.horde;
  const uint32_t first = row + 2 * lane_count;
  for (uint32_t next = first; next < std::min(first + lane_count, horde.count()); ++next) {
    const size_t slot = horde.columns.slot[next];
    hwy::Prefetch(&horde.memory[slot * horde.memory_words]);
    if (!stage.cones.sightings.empty()) {
      hwy::Prefetch(&stage.cones.sightings[slot]);
    }
  }
}

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  send_ahead(me.stage, me.rows.row(0));
  const ConeShape shape = me.stage.cones.shape_of(me.batch.role);
  const Headway<D> headway(me, part, shape);
  const Lookouts ships = lookouts(me, part, shape, headway);
  const Outlook outlook = look_out(me.stage, ships);
  const Mask dodges = outlook.hit & headway.moves & !headway.pivoting;
  headway.note_dodges(part, dodges);
  part.memory.keep(danger, dodges, Vectors<2>{outlook.danger.y, outlook.danger.z, 0.0F});

  const Lanes per_length = inverse(ships.length);
  const Lanes braked = larger(outlook.free * per_length * 0.5F, 0.05F);
  const Lanes careful = clamp(outlook.ahead * per_length * 2.0F, 0.25F, 1.0F);
  const Vectors<D> dodge =
      recast<D>(outlook.way) * select(outlook.free < ships.length, braked, careful);

  // A graze needs only a touch on the helm, and a full turn for one tick would show as a twitch.
  const Lanes urgency =
      select(outlook.ahead < ships.length, 1.0F, saturate(outlook.share * (D == 3 ? 4.0F : 2.0F)));
  const Words gentle =
      floor_to_words(smaller((1.0F - urgency) * 8.0F, 7.0F)) * (1U << mark::gentle_shift);

  // Near its goal, there is no time to turn back gently.
  const Lanes recovered = headway.since_dodge * inverse(part.number(cone::recovery)) +
                          saturate(1.0F - ships.length * 2.0F / ships.full_length) * 2.0F;
  const Mask recovers = headway.moves & !headway.pivoting & (headway.since_dodge > 0.0F) &
                        (recovered < 1.0F) & (part.number(cone::recovery) > 0.0F);
  const Vectors<D> onward =
      any(recovers)
          ? select(recovers, eased_back(me, part, ships, headway.way, recovered), headway.way)
          : headway.way;
  // Its pull now lies near its nose, so it must slow itself if it is not to overshoot.
  const Lanes rounding = rounding_speed(recast<D>(ships.nose), headway.way, me.distance_to_go(),
                                        me.kind.rounding_rate(D));
  const Lanes speed =
      select(headway.pivoting, 0.03F, smaller(headway.speed, larger(rounding / me.pace, 0.25F)));
  return {only(dodges | recovers | headway.backing, select(dodges, dodge, onward) * speed),
          select(dodges, gentle | mark::avoiding, only(recovers, Words(1U << mark::gentle_shift))) |
              only(headway.backing, Words(mark::backing_out))};
}

}  // namespace beset::internal::HWY_NAMESPACE::ray_cone
HWY_AFTER_NAMESPACE();
