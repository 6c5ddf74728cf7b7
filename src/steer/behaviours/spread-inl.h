// spread: break away from the edge of a clump. The unit vectors to the neighbours cancel in the
// middle of one, and add up on its edge.
#include "steer/musters.h"
#include "steer/nearby-inl.h"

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
// `wish` is the length of the sum while it waits for leave to go.
enum Word : uint8_t { wish, began_clock, away, words = away + vector_words };

// Those already spreading come first, and then those that are most plainly on an edge.
inline bool enlist(const Stage& stage, Member& member) {
  const bool spreads = (stage.horde.columns.marks[member.row] & mark::spreading) != 0;
  member.target = 0;
  member.order = spreads ? -infinity : -member.number(wish);
  return true;
}

inline void arrange(const Stage& stage, std::span<Member> band) {
  float spreading = 0;
  for (const Member& member : band) {
    if (member.order == -infinity) {
      ++spreading;
    } else if (spreading < member.middle_of(cap)) {
      ++spreading;

      member.start_clock(began_clock, stage.tick);
    }
  }
}

inline constexpr Muster muster{0.14F, mark::restless | mark::spreading, enlist, arrange};
inline constexpr Behaviour table{.name = "spread",
                                 .meaning = "Breaks away from the edge of a clump for a moment.",
                                 .parameters = parameters,
                                 .say = Say::escape,
                                 .words = words,
                                 .clocks = 1U << began_clock,
                                 .muster = &muster};

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  const Lanes since = part.memory.clock(began_clock);
  const Lanes lasts = part.number(duration);
  const Mask ready = (since < 0.0F) | (since > lasts + part.number(cooldown));
  Mask wishes = ready & has(me.marks, mark::restless);
  if (const Mask due = part.on & ready & me.every(0.27F); any(due)) {
    const Tally<D> tally = tally_nearby(me, Term::bearing, due, part.number(radius));
    const Lanes size = length(tally.sum);
    const Mask on_edge = due & (tally.count >= 2.0F) & (size > part.number(threshold));
    wishes = select(due, on_edge, wishes);
    part.memory.keep(wish, on_edge, size);
    part.memory.keep(away, on_edge, tally.sum * (0.0F - inverse(size)));
  }
  const Mask active = (since >= 0.0F) & (since < lasts);
  return {any(part.on & active) ? only(active, part.memory.template vector<D>(away)) : Vectors<D>(),
          only(active, Words(mark::spreading)) | only(wishes, Words(mark::restless))};
}

}  // namespace beset::internal::HWY_NAMESPACE::spread
HWY_AFTER_NAMESPACE();
