// wander: stroll along a heading that curves at random.
#include "ai/steering/press-inl.h"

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
                                 .priority = Priority::free,
                                 .words = words,
                                 .yields = Yields::always,
                                 .shift = shift_place<start_word>};

// It takes up the way that an escape has left it facing, and bounces off walls.
template <uint32_t D>
HWY_INLINE Vectors<D> present_heading(const Hunters<D>& me, const SteerEntry<D>& entry) {
  Vectors<D> heading = entry.memory.template vector<D>(heading_word);
  const Mask starts = is_zero(heading);
  if (const Mask adopts = entry.on & (starts | has(me.last_flags, steering_flag::escaping));
      any(adopts)) {
    const Vectors<D> facing = me.rows.get(me.view.bodies.facing);
    heading =
        select(adopts,
               select(is_zero(facing), entry.random().template direction<D>(entry.salt(3)), facing),
               heading);
    entry.memory.keep(start_word, starts, me.position);
  }
  if (me.tick.has_walls) {
    constexpr float touch_in_radii = 0.05F;
    const Vectors<D> normal = me.nearest_wall(entry.on, me.radius * touch_in_radii).normal;
    heading = heading - normal * (smaller(dot(heading, normal), 0.0F) * 2.0F);
  }
  return heading;
}

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Vectors<D> heading = present_heading(me, entry);
  const Words spell = entry.spell(entry.number(interval));
  Vectors<D> side = sideways(entry, heading, entry.salt(0, spell));
  Lanes degrees = (entry.random().share(entry.salt(2, spell)) * 2.0F - 1.0F) * entry.number(turn);
  if (entry.setting(range).given) {
    constexpr float homeward_cosine = 0.9F;
    constexpr float least_turn_back = 180;  // degrees a second
    const Vectors<D> start = entry.memory.template vector<D>(start_word);
    const Vectors<D> back = start - me.position;
    const Mask strays =
        (length(back) > entry.number(range)) & (dot(normalized(back), heading) < homeward_cosine);
    side = select(strays, side_of(back, heading, side), side);
    degrees = select(strays, larger(entry.number(turn), least_turn_back), degrees);
    entry.show_circle(BESET_DEBUG_RANGE, entry.on, start, entry.number(range));
  }
  const Vectors<D> next =
      normalized(turned(heading, side, degrees * (me.seconds() * turns_per_degree)));
  entry.memory.keep(heading_word, entry.on, next);
  return {next};
}

}  // namespace beset::internal::HWY_NAMESPACE::wander
HWY_AFTER_NAMESPACE();
