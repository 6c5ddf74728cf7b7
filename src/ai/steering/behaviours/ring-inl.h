// ring: form an evenly spaced circle round the target, wait, then charge together.
#include "ai/steering/goals-inl.h"
#include "ai/steering/groups/circle.h"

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
inline bool enlist(const SteeringView& view, Member& member) {
  return member.clock(formed_clock, view.tick) < 0 && enlist_by_bearing(view, member);
}

inline constexpr uint32_t sectors = 32;

inline constexpr double width_in_radii = 2.1;
// In 3D, leg_to has no use for this word.
inline constexpr uint32_t centre_z = goal_correction + 1;

// Half the depth of a band that has room for so many rows of bodies of that width.
inline float half_depth(float size, double rows, double width) {
  const double outer = std::sqrt(size * (size + 2 * width * std::max(rows - 1, 0.0)));
  return static_cast<float>(std::max(outer - size, 0.0) / 2);
}

inline void give_places_in_3d(const SteeringView& view, float size, std::span<Member> band) {
  double area = 0;
  for (const Member& member : band) {
    area += square(static_cast<float>(width_in_radii) * view.bodies.radius[member.row]);
  }
  const float half = half_depth(size, area / (4 * std::numbers::pi * size * size),
                                std::sqrt(area / static_cast<double>(band.size())));
  // With most of the sphere closed off, they share places.
  constexpr size_t most_places_each = 4;
  give_places_on_sphere(view, band, size, most_places_each * band.size(), place);
  for (const Member& member : band) {
    member.keep(depth, half);
  }
}

inline void give_places(const SteeringView& view, const Circle& circle, float size,
                        std::span<Member> band) {
  double girth = 0;
  for (const Member& member : band) {
    girth += width_in_radii * view.bodies.radius[member.row];
  }
  const auto count = static_cast<double>(band.size());
  const double rows = girth * sectors / (2 * std::numbers::pi * size * circle.open_count());
  const float half = half_depth(size, rows, girth / count);
  auto [first, start] = circle.fit(band);
  if (circle.open_count() < sectors) {
    // Half a step from the ends of the open part, where a place would flip across the closed one.
    start = (std::floor(start * count) + 0.5) / count;
  }
  for (size_t index = 0; index < band.size(); ++index) {
    const Member& member = band[(first + index) % band.size()];
    member.keep(place, 1 + circle.bearing_at(start + static_cast<double>(index) / count));
    member.keep(depth, half);
  }
}

inline void arrange(const SteeringView& view, std::span<Member> band) {
  bool all_there = true;
  float waited = 0;
  float allowed = 0;
  for (const Member& member : band) {
    all_there = all_there && (view.steering.flags[member.row] & steering_flag::arrived) != 0;
    waited = std::max(waited, member.clock(began_clock, view.tick));
    allowed = std::max(allowed, member.number(patience));
  }
  const Vec centre = view.targets.states[band[0].target].position;
  const float size = std::max(leader_of(band).middle_of(radius), limits::smallest_length);
  if (view.agents.dimensions == 3) {
    give_places_in_3d(view, size, band);
  } else {
    Circle(
        view.nav.from(view.targets.spot(band[0].target), view.agents.kind_of(band[0].row).filter()),
        size, sectors)
        .for_each_side(band, [&](const Circle& side, std::span<Member> members) {
          give_places(view, side, size, members);
        });
  }
  for (const Member& member : band.first(all_there || waited >= allowed ? band.size() : 0)) {
    member.start_clock(formed_clock, view.tick);
    member.keep(centre_x, centre.x);
    member.keep(centre_y, centre.y);
    if (view.agents.dimensions == 3) {
      member.keep(centre_z, centre.z);
    }
  }
}

inline void shift(uint32_t* memory, Vec offset) {
  shift_place<centre_x, 2>(memory, offset);
  shift_place<centre_z, 1>(memory, {offset.z});
}

inline constexpr SlotAssignment assignment{seconds_between::slow_checks, steering_flag::wants_place,
                                           enlist, arrange};
inline constexpr Behaviour table{
    .name = "ring",
    .meaning = "Forms a circle round the target, waits, then charges with the rest.",
    .parameters = parameters,
    .priority = Priority::approach,
    .words = words,
    .clocks = 1U << began_clock | 1U << formed_clock,
    .needs = need::route,

    .assignment = &assignment,
    .shift = shift};

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  const Memory& memory = entry.memory;
  const Lanes size = entry.number(radius);
  const Mask starts = entry.on & (me.has_new_target() | (memory.clock(began_clock) < 0.0F));
  if (any(starts)) {
    memory.start_clock(began_clock, starts);
    memory.stop_clock(formed_clock, starts);
    memory.keep(place, starts, 0.0F);
  }
  // How far a route leads is not known, so by default, time spent going along one is not counted.
  constexpr float far_side_in_rings = 4;  // of running, in their radii
  constexpr float spare_seconds = 2;
  const Mask travels = (memory.number(goal_passage) == passage::by_route) & !me.in_sight &
                       !me.is_cut_off() & (me.blockage < half_blocked);
  if (const Mask renews = starts | (entry.on & travels & me.every(seconds_between::slow_checks));
      any(renews)) {
    const Lanes run = smaller((me.distance + size * far_side_in_rings) / me.pace, limits::seconds);
    memory.keep(patience, renews,
                entry.number_or(timeout, memory.clock(began_clock) + run + spare_seconds));
  }
  const Lanes formed_for = memory.clock(formed_clock);
  const Mask formed = formed_for >= 0.0F;
  const Mask charges =
      (formed_for > entry.shared(wait)) & all_if(!me.batch.state.plan.waits_for_forming);
  Steering<D> steering{};
  if (any(entry.on & !charges)) {
    const SteerEntry<D> forming = entry.only_for(!charges);
    const Mask stays = formed & all_if(!entry.flag(follows));
    const Vectors<D> kept{memory.number(centre_x), memory.number(centre_y),
                          D == 3 ? memory.number(centre_z) : 0.0F};
    const Vectors<D> centre = select(stays, kept, me.target.position());
    const Lanes half = memory.number(depth);
    steering = take_place(me, forming,
                          {centre, only(!stays, me.target.velocity()), memory.number(place),
                           size + half, half, size + half * 2.0F});
  }
  if (any(entry.on & charges)) {
    entry.show_goal(charges, me.target.position());
    steering = select(charges, press_straight(me), steering);
  }
  return {steering.vector, steering.flags | only(formed, Words(steering_flag::formed))};
}

}  // namespace beset::internal::HWY_NAMESPACE::ring
HWY_AFTER_NAMESPACE();
