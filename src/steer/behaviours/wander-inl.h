// wander: stroll along a heading that curves at random.
#include "steer/press-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::wander {

enum : uint8_t { turn = 1, interval, range };
inline constexpr std::array parameters{
    weight,
    Parameter{"turn", 120, 0, 1e5F, "the most degrees that its heading turns in a second"},
    time_parameter("interval", 1, "seconds between changes of that turn"),
    Parameter{"range", infinity, 0, infinity, "it turns back this far from where it began"},
};
enum Word : uint8_t { heading_word = 0, start_word = vector_words, words = 2 * vector_words };
inline constexpr Behaviour table{.name = "wander",
                                 .meaning = "Strolls about at random.",
                                 .parameters = parameters,
                                 .say = Say::free,
                                 .words = words,
                                 .yields = Yields::always,
                                 .shift = shift_place<start_word>};

// It takes up the way that an escape has left it facing, and bounces off walls.
template <uint32_t D>
HWY_INLINE Vectors<D> present_heading(const Hunters<D>& me, const Part<D>& part) {
  Vectors<D> heading = part.memory.template vector<D>(heading_word);
  const Mask starts = is_zero(heading);
  if (const Mask adopts = part.on & (starts | has(me.marks, mark::escaping)); any(adopts)) {
    const Vectors<D> facing = me.rows.get(me.columns.facing);
    heading = select(
        adopts, select(is_zero(facing), part.luck().template direction<D>(part.salt(3)), facing),
        heading);
    part.memory.keep(start_word, starts, me.position);
  }
  if (me.tick.walled) {
    const Vectors<D> normal = me.nearest_wall(part.on, me.radius * 0.05F).normal;
    heading = heading - normal * (smaller(dot(heading, normal), 0.0F) * 2.0F);
  }
  return heading;
}

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  const Vectors<D> heading = present_heading(me, part);
  const Words spell = part.spell(part.number(interval));
  Vectors<D> side = sideways(part, heading, part.salt(0, spell));
  Lanes degrees = (part.luck().share(part.salt(2, spell)) * 2.0F - 1.0F) * part.number(turn);
  if (part.setting(range).given) {
    const Vectors<D> start = part.memory.template vector<D>(start_word);
    const Vectors<D> back = start - me.position;
    const Mask strays =
        (length(back) > part.number(range)) & (dot(direction(back), heading) < 0.9F);
    side = select(strays, side_of(back, heading, side), side);
    degrees = select(strays, larger(part.number(turn), 180.0F), degrees);
    part.show_circle(BESET_DEBUG_RANGE, part.on, start, part.number(range));
  }
  const Vectors<D> next =
      direction(turned(heading, side, degrees * (turns_per_degree * me.tick.seconds)));
  part.memory.keep(heading_word, part.on, next);
  return {next};
}

}  // namespace beset::internal::HWY_NAMESPACE::wander
HWY_AFTER_NAMESPACE();
