// ring: form an evenly spaced circle round the target, wait, then charge together.
#include "steer/circle.h"
#include "steer/goals-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::ring {

enum : uint8_t { radius = 1, wait, follows, timeout };
inline constexpr std::array parameters{
    weight,
    length_parameter("radius", 12, "of the circle"),
    time_parameter("wait", 1, "seconds from forming to the charge").of_type(BESET_PARAMETER_SHARED),
    flag_parameter("follow", true, "whether a formed ring moves with the target"),
    time_parameter("timeout", 0, "seconds after which it counts as formed anyway")
        .of_type(BESET_PARAMETER_SHARED)
        .by_default("enough to run to the far side, and 2 more"),
};
enum Word : uint8_t {
  place = goal_words,  // its bearing plus 1, or 0 for none yet
  depth,               // half the width of a ring that has too many for one row
  patience,            // the seconds that it allows
  began_clock,
  formed_clock,
  centre_x,
  centre_y,
  words
};

// One that has formed is sealed, so later arrivals make a ring of their own.
inline bool enlist(const Stage& stage, Member& member) {
  return member.clock(formed_clock, stage.tick) < 0 && enlist_by_bearing(stage, member);
}

inline constexpr uint32_t sectors = 32;

inline void give_places(const Columns& columns, const Circle& circle, float size,
                        std::span<Member> band) {
  double girth = 0;
  for (const Member& member : band) {
    girth += 2.1 * columns.radius[member.row];
  }
  const auto count = static_cast<double>(band.size());
  const double rows = girth * sectors / (2 * std::numbers::pi * size * circle.open_count());
  // The outer radius of a band with room for that many rows.
  const double outer = std::sqrt(size * (size + 2 * girth / count * std::max(rows - 1, 0.0)));
  auto [first, start] = circle.fit(band);
  if (circle.open_count() < sectors) {
    // Half a step from the ends of the open part, where a place would flip across the closed one.
    start = (std::floor(start * count) + 0.5) / count;
  }
  for (size_t index = 0; index < band.size(); ++index) {
    const Member& member = band[(first + index) % band.size()];
    member.keep(place, 1 + circle.bearing_at(start + static_cast<double>(index) / count));
    member.keep(depth, static_cast<float>(std::max(outer - size, 0.0) / 2));
  }
}

inline void arrange(const Stage& stage, std::span<Member> band) {
  const Columns& columns = stage.horde.columns;
  bool all_there = true;
  float waited = 0;
  float allowed = 0;
  for (const Member& member : band) {
    all_there = all_there && (columns.marks[member.row] & mark::arrived) != 0;
    waited = std::max(waited, member.clock(began_clock, stage.tick));
    allowed = std::max(allowed, member.number(patience));
  }
  const Vec centre = stage.targets.quarries[band[0].target].position;
  const float size = std::max(leader_of(band).middle_of(radius), limits::smallest_length);
  Circle(stage.walls, centre, size, sectors)
      .for_each_side(band, [&](const Circle& side, std::span<Member> members) {
        give_places(columns, side, size, members);
      });
  for (const Member& member : band.first(all_there || waited >= allowed ? band.size() : 0)) {
    member.start_clock(formed_clock, stage.tick);
    member.keep(centre_x, centre.x);
    member.keep(centre_y, centre.y);
  }
}

inline constexpr Muster muster{0.27F, mark::placing, enlist, arrange};
inline constexpr Behaviour table{
    .name = "ring",
    .meaning = "Forms a circle round the target, waits, then charges with the rest.",
    .parameters = parameters,
    .say = Say::approach,
    .words = words,
    .clocks = 1U << began_clock | 1U << formed_clock,
    .needs = need::route,
    .works_in_3d = false,
    .muster = &muster,
    .shift = shift_place<centre_x, 2>};

template <uint32_t D>
HWY_NOINLINE Pull<D> steer(const Hunters<D>& me, const Part<D>& part) {
  const Memory& memory = part.memory;
  const Lanes size = part.number(radius);
  const Mask starts =
      part.on & (has(me.marks, mark::new_target) | (memory.clock(began_clock) < 0.0F));
  if (any(starts)) {
    memory.start_clock(began_clock, starts);
    memory.stop_clock(formed_clock, starts);
    memory.keep(place, starts, 0.0F);
  }
  // How far a route leads is not known, so by default, time spent going along one is not counted.
  constexpr float stopped_above = 0.5F;
  const Mask travels = (memory.number(goal_passage) == passage::by_route) & !me.in_sight &
                       !me.is_cut_off() & (me.held_up < stopped_above);
  if (const Mask renews = starts | (part.on & travels & me.every(0.27F)); any(renews)) {
    const Lanes run = smaller((me.distance + size * 4.0F) / me.pace, limits::seconds);
    memory.keep(patience, renews, part.number_or(timeout, memory.clock(began_clock) + run + 2.0F));
  }
  const Lanes formed_for = memory.clock(formed_clock);
  const Mask formed = formed_for >= 0.0F;
  const Mask charges =
      (formed_for > part.shared(wait)) & all_if(!me.batch.state.plan.waits_for_forming);
  Pull<D> pull{};
  if (any(part.on & !charges)) {
    const Part<D> forming = part.only_for(!charges);
    const Mask stays = formed & all_if(!part.flag(follows));
    const Vectors<D> centre = select(stays, memory.vector<D>(centre_x), me.target.position());
    const Lanes half = memory.number(depth);
    pull = take_place(me, forming,
                      {centre, only(!stays, me.target.velocity()), memory.number(place),
                       size + half, half, size + half * 2.0F});
  }
  if (any(part.on & charges)) {
    part.show_goal(charges, me.target.position());
    pull = select(charges, press_straight(me), pull);
  }
  return {pull.way, pull.marks | only(formed, Words(mark::formed))};
}

}  // namespace beset::internal::HWY_NAMESPACE::ring
HWY_AFTER_NAMESPACE();
