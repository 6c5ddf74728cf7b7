// spread: break away from the edge of a clump. The unit vectors to the neighbours cancel in the
// middle of one, and add up on its edge.
#include "ai/steering/groups/slot_assignment.h"
#include "ai/steering/nearby-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::spread {

enum : uint8_t { radius = 1, threshold, duration, cooldown, cap };
inline constexpr std::array parameters{
    weight,
    length_parameter("radius", 5, "the distance between centres within which others count"),
    Parameter{"threshold", 1.5F, 0, 1e6F, "how long the sum of the unit vectors to them must be"},
    time_parameter("duration", 1, "seconds that it breaks away for"),
    time_parameter("cooldown", 1, "seconds after that before it may again"),
    Parameter{"cap", infinity, 0, infinity, "the most of its group that spread at once"}.of_type(
        BESET_PARAMETER_WHOLE),
};
// `urge` is the length of the sum while it waits for leave to go.
enum Word : uint8_t { urge, began_clock, away, words = away + vector_words };

// Those already spreading come first, and then those that are most plainly on an edge.
inline bool enlist(const SteeringView& view, Member& member) {
  const bool spreads = (view.steering.flags[member.row] & steering_flag::spreading) != 0;
  member.target = 0;
  member.order = spreads ? -infinity : -member.number(urge);
  return true;
}

inline void arrange(const SteeringView& view, std::span<Member> band) {
  float spreading = 0;
  for (const Member& member : band) {
    if (member.order == -infinity) {
      ++spreading;
    } else if (spreading < member.middle_of(cap)) {
      ++spreading;

      member.start_clock(began_clock, view.tick);
    }
  }
}

inline constexpr SlotAssignment assignment{
    seconds_between::checks, steering_flag::wants_to_spread | steering_flag::spreading, enlist,
    arrange};
inline constexpr Behaviour table{.name = "spread",
                                 .meaning = "Breaks away from the edge of a clump for a moment.",
                                 .parameters = parameters,
                                 .priority = Priority::escape,
                                 .words = words,
                                 .clocks = 1U << began_clock,
                                 .assignment = &assignment};

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Lanes since = entry.memory.clock(began_clock);
  const Lanes lasts = entry.number(duration);
  const Mask ready = (since < 0.0F) | (since > lasts + entry.number(cooldown));
  Mask wants = ready & has(me.last_flags, steering_flag::wants_to_spread);
  if (const Mask due = entry.on & ready & me.every(seconds_between::slow_checks); any(due)) {
    const Tally<D> tally = tally_nearby(me, Term::bearing, due, entry.number(radius));
    const Lanes size = length(tally.sum);
    const Mask on_edge = due & (tally.count >= 2.0F) & (size > entry.number(threshold));
    wants = select(due, on_edge, wants);
    entry.memory.keep(urge, on_edge, size);
    entry.memory.keep(away, on_edge, tally.sum * (0.0F - inverse(size)));
  }
  const Mask active = (since >= 0.0F) & (since < lasts);
  return {
      any(entry.on & active) ? only(active, entry.memory.template vector<D>(away)) : Vectors<D>(),
      only(active, Words(steering_flag::spreading)) |
          only(wants, Words(steering_flag::wants_to_spread))};
}

}  // namespace beset::internal::HWY_NAMESPACE::spread
HWY_AFTER_NAMESPACE();
