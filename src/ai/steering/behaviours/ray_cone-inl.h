// ray_cone: cast a cone of rays from the nose on every tick, and take the one furthest from harm.
#include <hwy/cache_control.h>

#include "agents/orientation-inl.h"
#include "ai/steering/avoidance/backing_out-inl.h"
#include "ai/steering/avoidance/ray_avoidance-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::ray_cone {

// After the words for backing out: where the last hits lay, to its left and above.
enum Word : uint8_t { danger = Headway<3>::words, words = danger + 2 };
inline constexpr Behaviour table{.name = "ray_cone",
                                 .meaning = "Dodges what a cone of rays finds ahead.",
                                 .parameters = cone::parameters,
                                 .priority = Priority::last_word,
                                 .words = words,
                                 .clocks = Headway<3>::clocks,
                                 .needs = need::cone,
                                 .is_restless = true,
                                 .validate = cone::validate,
                                 .shift = shift_place<Headway<3>::caught_at>};

template <uint32_t To, uint32_t From>
HWY_INLINE Vectors<To> recast(const Vectors<From>& a) {
  return {a.x, a.y, a.z};
}

// A cone would shy at every door. So a ship that flies a line that the navigator has found clear
// leaves out the solids that were tested.
template <uint32_t D>
HWY_INLINE Lanes most_bulk(const Hunters<D>& me, const Headway<D>& headway, Lanes length) {
  constexpr float on_line_cosine = 0.95F;
  if (D == 2 || !me.tick.has_routes) {
    return infinity;
  }
  const Plan& plan = me.batch.state.plan;
  const Mask is_on_line = me.hunting & all_if(plan.needs_route) &
                          !has(me.flags, steering_flag::waiting) &
                          (dot(headway.direction, me.direction) > on_line_cosine);
  // A place beside a wall has been tested too, and the cone would keep it from settling there.
  const Mask is_landing = me.to_point < length;
  return select(me.is_on_errand | (is_on_line & !me.in_sight), 0.0F,
                select(is_on_line | is_landing, Lanes(plan.rock_radius), infinity));
}

template <uint32_t D>
HWY_INLINE ShipCones ship_cones(const Hunters<D>& me, const SteerEntry<D>& entry,
                                const ConeShape& shape, const Headway<D>& headway) {
  constexpr float in_pile_blockage = 0.1F;
  constexpr float rim_in_piles = 1.5F;
  Vectors<3> nose = recast<3>(me.rows.get(me.view.bodies.facing));
  Vectors<3> up = D == 3 ? recast<3>(me.rows.get(me.view.bodies.up)) : Vectors<3>{0.0F, 0.0F, 1.0F};
  if (const Mask starts = entry.on & is_zero(nose); any(starts)) {
    nose = select(starts, recast<3>(headway.direction), nose);
    up = D == 3 ? select(starts, first_up(nose, me.view.bodies.upright), up) : up;
  }
  // What lies beyond where it is going is no danger. In a crowd, that is the rim of the pile.
  const Mask chases = me.hunting & has(me.flags, steering_flag::pursuing) & !headway.backing;
  const Lanes pile = only(me.blockage > in_pile_blockage, me.target.crowd_radius() * rim_in_piles);
  const Lanes to_target = select(chases, me.distance - me.touch - me.kind.reach - pile, infinity);
  const Lanes to_go = smaller(to_target, select(headway.backing, infinity, me.to_point));
  const Lanes full = length_of(shape, me.rows.get(me.view.bodies.speed), me.radius);
  return {entry.on & !is_zero(nose),
          !headway.trusts_route,
          most_bulk(me, headway, full),
          me.slots,
          recast<3>(me.position),
          nose,
          up,
          recast<3>(select(chases & me.in_sight, me.straight, headway.direction)),
          me.radius + shape.margin,
          full,
          clamp(to_go, 0.0F, full),
          entry.flag(cone::lead) ? me.tick.rate / me.pace : 0.0F,
          &shape,
          table.name};
}

// Turning straight back would meet the same thing on the next tick, and make its nose shake. Across
// that direction it turns more freely, which is what takes it round the side of a large rock.
template <uint32_t D>
HWY_INLINE Vectors<D> eased_back(const Hunters<D>& me, const SteerEntry<D>& entry,
                                 const ShipCones& ships, const Vectors<D>& direction,
                                 Lanes recovered) {
  constexpr float brisk_turn_rate = 360;
  constexpr float share_across = 0.4F;
  constexpr float most_radians = 0.5F;
  const float radians = std::min(std::min(me.kind.turn_rate_in(D), brisk_turn_rate) *
                                     me.tick.seconds * (std::numbers::pi_v<float> / 180),
                                 most_radians);
  const Vectors<2> kept = entry.memory.template vector<2>(danger);
  const Vectors<D> nose = recast<D>(ships.nose);
  const Vectors<D> side =
      normalized(recast<D>(cross_product(ships.up, ships.nose) * kept.x + ships.up * kept.y));
  const Vectors<D> aside = across(direction, nose);
  const Vectors<D> turn = select(dot(direction, nose) > 0.0F, aside, normalized(aside));
  const Lanes back = larger(dot(turn, side), 0.0F);
  const Lanes allowed = recovered * recovered * radians;
  return normalized(nose + side * smaller(back, allowed) +
                    capped(turn - side * back,
                           larger(allowed, only(!is_zero(side), Lanes(radians * share_across)))));
}

// What is kept by slot lies all over memory, so it is sent for a few vectors early.
inline void send_ahead(const SteeringView& view, uint32_t row) {
  const uint32_t first = row + 2 * lane_count;
  for (uint32_t next = first; next < std::min(first + lane_count, view.agents.count()); ++next) {
    const size_t slot = view.agents.slot[next];
    hwy::Prefetch(view.memory.of_slot(slot));
    if (!view.cones.sightings.empty()) {
      hwy::Prefetch(&view.cones.sightings[slot]);
    }
  }
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  // Speeds, as shares of its top speed.
  constexpr float least_braked_speed = 0.05F;
  constexpr float least_careful_speed = 0.25F;
  constexpr float pivot_speed = 0.03F;
  // With one ray in this many hit, it turns at its full rate.
  constexpr float urgent_one_in = D == 3 ? 4 : 2;
  send_ahead(me.view, me.rows.row(0));
  const ConeShape shape = me.view.cones.shape_of(me.batch.role);
  const Headway<D> headway(me, entry, shape);
  const ShipCones ships = ship_cones(me, entry, shape, headway);
  const ConeHits hits = cast_cones(me.view, ships);
  const Mask dodges = hits.hit & headway.moves & !headway.pivoting;
  headway.note_dodges(entry, dodges);
  entry.memory.keep(danger, dodges, Vectors<2>{hits.danger.y, hits.danger.z, 0.0F});

  const Lanes per_length = inverse(ships.length);
  const Lanes braked = larger(hits.free * per_length * 0.5F, least_braked_speed);
  const Lanes careful = clamp(hits.ahead * per_length * 2.0F, least_careful_speed, 1.0F);
  const Vectors<D> dodge =
      recast<D>(hits.direction) * select(hits.free < ships.length, braked, careful);

  // A graze needs only a touch on the helm, and a full turn for one tick would show as a twitch.
  const Lanes urgency =
      select(hits.ahead < ships.length, 1.0F, saturate(hits.share * urgent_one_in));
  const Words gentle = floor_to_words(smaller((1.0F - urgency) * steering_flag::gentle_steps,
                                              steering_flag::gentle_steps - 1)) *
                       (1U << steering_flag::gentle_shift);

  // Near its goal, there is no time to turn back gently.
  const Lanes recovered = headway.since_dodge * inverse(entry.number(cone::recovery)) +
                          saturate(1.0F - ships.length * 2.0F / ships.full_length) * 2.0F;
  const Mask recovers = headway.moves & !headway.pivoting & (headway.since_dodge > 0.0F) &
                        (recovered < 1.0F) & (entry.number(cone::recovery) > 0.0F);
  const Vectors<D> onward =
      any(recovers) ? select(recovers, eased_back(me, entry, ships, headway.direction, recovered),
                             headway.direction)
                    : headway.direction;
  // Its steering now lies near its nose, so it must slow itself if it is not to overshoot.
  const Lanes rounding = rounding_speed(recast<D>(ships.nose), headway.direction,
                                        me.distance_to_go(), me.kind.rounding_rate(D));
  const Lanes speed =
      select(headway.pivoting, pivot_speed,
             smaller(headway.speed, larger(rounding / me.pace, least_careful_speed)));
  return {only(dodges | recovers | headway.backing, select(dodges, dodge, onward) * speed),
          select(dodges, gentle | steering_flag::avoiding,
                 only(recovers, Words(1U << steering_flag::gentle_shift))) |
              only(headway.backing, Words(steering_flag::backing_out)) |
              only(headway.needs_route & all_if(D == 3), Words(steering_flag::stalled))};
}

}  // namespace beset::internal::HWY_NAMESPACE::ray_cone
HWY_AFTER_NAMESPACE();
