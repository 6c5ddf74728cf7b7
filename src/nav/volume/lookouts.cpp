// When each ship looks at its line to its target, and at its route where that is blocked.
#include "agents/batches.h"
#include "nav/volume/volume_router.h"

namespace beset::internal {

namespace {

// The navigator's own bits of the route flags.
constexpr uint32_t minds_rocks = 1U << 9U;  // since its cone alone did not get it past them
constexpr uint32_t wait_shift = 16;         // the ticks until it next looks
constexpr uint32_t wait_mask = 0xFFU << wait_shift;

constexpr float longest_wait_seconds = 1;
constexpr float longest_wait = 64;  // in ticks, since routes lapse in those
constexpr float hurried_seconds = 0.1F;
constexpr uint32_t idle_wait = 16;  // in ticks, for one that has no use for a route

class Lookout {
 public:
  Lookout(const RouteView& view, VolumeRouter& router, uint32_t row)
      : view_(view),
        router_(router),
        row_(row),
        flags_(view.routes.flags[row]),
        errand_(errand_to(view, row, view.choice.target[row])),
        was_on_route_((flags_ & route_flag::line_blocked) != 0),
        flyer_{errand_.kind, errand_.body, view.bodies.velocity.get(row), view.bodies.speed[row],
               was_on_route_ ? view.routes.detour.get(row) : Vec{}},
        line_(errand_.anchor.centre - errand_.body.centre) {}

  void look() {
    const bool is_stalled = (view_.steering.flags[row_] & steering_flag::stalled) != 0;
    if (view_.choice.is_new(row_)) {
      flags_ &= ~(route_flag::no_route | minds_rocks);
    }
    flags_ |= is_stalled && errand_.rock_radius > 0 ? minds_rocks : 0;
    const float rock_radius = (flags_ & minds_rocks) != 0 ? 0 : errand_.rock_radius;
    if (may_have_clear_line() && has_clear_line(rock_radius)) {
      flags_ &= is_stalled ? ~0U : ~minds_rocks;
      go_straight(rock_radius);
      return;
    }
    errand_.can_wait = (flags_ & minds_rocks) != 0 && has_clear_line(errand_.rock_radius);
    const VolumeRouter::Guidance guidance = router_.guide(errand_, flyer_, view_.tick);
    if (!guidance.course && errand_.can_wait) {
      go_straight(errand_.rock_radius);
      return;
    }
    follow(guidance);
    // Out of the hollow, it leaves the other rocks to its cone again.
    constexpr float nearly_straight = 1.1F;
    if (guidance.course && !guidance.is_cut_off && !is_stalled &&
        guidance.distance < nearly_straight * length(line_)) {
      flags_ &= ~minds_rocks;
    }
  }

 private:
  // Not while its route leads well to one side.
  [[nodiscard]] bool may_have_clear_line() const {
    constexpr float cosine = 0.9F;
    constexpr float short_leg_in_radii = 8;
    const float leg = length(flyer_.leg);
    return (flags_ & route_flag::line_tested) == 0 ||
           leg < short_leg_in_radii * flyer_.body.radius ||
           dot(flyer_.leg, line_) > cosine * leg * length(line_);
  }

  [[nodiscard]] bool has_clear_line(float rock_radius) const {
    return length(line_) < view_.clearance.solids[row_] ||
           StillSolids(router_.solids(), rock_radius).can_touch(errand_.body, errand_.anchor);
  }

  void go_straight(float rock_radius) {
    // A target that is near can soon be round a corner.
    constexpr float share_of_the_way = 0.25F;
    const StillSolids still(router_.solids(), rock_radius);
    const float limit = still.empty() ? infinity : speed_to_swing(flyer_, still, line_);
    const float distance = std::max(share_of_the_way * length(line_), view_.clearance.solids[row_]);
    keep({{}, limit}, 0,
         still.empty() ? longest_wait_seconds
                       : std::max(seconds_for(distance), 2 * hurried_seconds));
  }

  void follow(const VolumeRouter::Guidance& guidance) {
    constexpr float share_of_the_leg = 0.4F;
    if (!guidance.course) {
      // It carries on as it was, but not into a solid.
      const Vec leg = flyer_.leg != Vec{} ? flyer_.leg : line_;
      keep({leg, speed_to_stop(flyer_, StillSolids(router_.solids()), leg)},
           route_flag::line_blocked | (flags_ & route_flag::no_route), hurried_seconds / 2);
      return;
    }
    const bool is_waiting = guidance.is_cut_off && guidance.course->speed_limit == 0;
    keep(*guidance.course,
         route_flag::line_blocked | (guidance.is_cut_off ? route_flag::no_route : 0),
         seconds_for(share_of_the_leg * length(guidance.course->leg)));
    flags_ |= is_waiting ? 15U << wait_shift : 0;
  }

  // One that is held up in a crowd has less need to look.
  [[nodiscard]] float seconds_for(float distance) const {
    constexpr float least_share = 0.4F;
    const float pace = pace_of(flyer_.speed, flyer_.body.radius);
    return distance / (view_.crowd.blockage[row_] > 0
                           ? std::max(length(flyer_.velocity), least_share * pace)
                           : pace);
  }

  void keep(const Course& course, uint32_t flags, float seconds) {
    seconds = std::min(seconds,
                       course.speed_limit < flyer_.speed ? hurried_seconds : longest_wait_seconds);
    // Cut short by turns, so that ships that began together do not look together.
    const auto ticks = static_cast<uint32_t>(std::min(seconds * view_.tick.rate, longest_wait));
    const uint32_t wait = ticks - (view_.tick.stamp() + view_.agents.slot[row_]) % (ticks / 4 + 1);
    view_.routes.detour.set(row_, course.leg);
    view_.courses.speed_limit[row_] = course.speed_limit;
    flags_ = (flags_ & minds_rocks) | flags | route_flag::line_tested | wait << wait_shift;
  }

  const RouteView& view_;
  VolumeRouter& router_;
  uint32_t row_;
  uint32_t& flags_;
  Errand errand_;
  bool was_on_route_;
  Flyer flyer_;
  Vec line_;
};

// A detour runs from the body to a point, so the body's last move comes off it.
void keep_legs_on_their_points(const RouteView& view) {
  const uint32_t* flags = view.routes.flags.data();
  for (Column<float> VectorColumn::* axis :
       {&VectorColumn::x, &VectorColumn::y, &VectorColumn::z}) {
    float* leg = (view.routes.detour.*axis).data();
    const float* now = (view.bodies.position.*axis).data();
    const float* before = (view.bodies.last_position.*axis).data();
    for (size_t row = 0, end = view.agents.count(); row < end; ++row) {
      const float moved = now[row] - before[row];
      leg[row] -= (flags[row] & route_flag::line_blocked) != 0 ? moved : 0;
    }
  }
}

}  // namespace

void VolumeRouter::find_detours(const RouteView& view) {
  uint32_t* flags = view.routes.flags.data();
  uint32_t any_flags = 0;
  for (size_t row = 0, end = view.agents.count(); row < end; ++row) {
    flags[row] -= (flags[row] & wait_mask) != 0 ? 1U << wait_shift : 0;
    any_flags |= flags[row];
  }
  if ((any_flags & route_flag::line_blocked) != 0) {
    keep_legs_on_their_points(view);
  }
  // A whole horde that is new would make one dear tick, so the rest wait a little.
  uint32_t first_looks = 256 + view.agents.count() / 16;
  const uint32_t* steering = view.steering.flags.data();
  const auto is_due = [=](size_t row) {
    const uint32_t stalled = (flags[row] & (minds_rocks | route_flag::line_blocked)) == 0
                                 ? steering[row] & steering_flag::stalled
                                 : 0;
    const uint32_t wait =
        ((~flags[row] & route_flag::line_tested) | stalled) == 0 ? flags[row] & wait_mask : 0;
    return (wait | (steering[row] & steering_flag::waiting)) == 0;
  };
  for_each_row_that(view.agents, is_due, [&](uint32_t row) {
    const bool is_first = (flags[row] & route_flag::line_tested) == 0;
    const Plan& plan = view.agents.state_of(row).plan;
    const bool has_only_rocks = StillSolids(solids(), plan.rock_radius).empty() &&
                                (view.steering.flags[row] & steering_flag::stalled) == 0 &&
                                (flags[row] & (minds_rocks | route_flag::line_blocked)) == 0;
    if (view.choice.target[row] == no_target || !plan.needs_route || has_only_rocks) {
      flags[row] = route_flag::line_tested | (idle_wait + view.agents.slot[row] % idle_wait)
                                                 << wait_shift;
      view.routes.detour.set(row, {});
      // One that steers to a place of its own sets its own limit.
      view.courses.speed_limit[row] = plan.may_share ? view.courses.speed_limit[row] : infinity;
    } else if (!is_first || first_looks > 0) {
      first_looks -= is_first ? 1 : 0;
      Lookout(view, *this, row).look();
    }
  });
}

}  // namespace beset::internal
