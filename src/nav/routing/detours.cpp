#include "nav/routing/detours.h"

#include "agents/batches.h"
#include "nav/nav_query.h"
#include "nav/routing/askers.h"

namespace beset::internal {

namespace {

// It skips every other turn while it coasts, or far off, while it is remote and on a route.
bool has_turn_to_look(const RouteView& view, uint32_t row, uint32_t turn) {
  const uint32_t flags = view.routes.flags[row];
  const uint32_t steering = view.tick.is_large ? view.steering.flags[row] : 0;
  const bool is_far = (flags & route_flag::far_off) != 0;
  const bool is_led_from_afar =
      (flags & route_flag::line_blocked) != 0 && (steering & steering_flag::remote) != 0;
  const bool can_wait = is_far ? is_led_from_afar : (steering & steering_flag::coasting) != 0;
  const uint32_t period =
      (is_far ? far_ticks_between_looks : ticks_between_looks) * (can_wait ? 2 : 1);
  return ((turn + view.agents.slot[row]) & (period - 1)) == 0;
}

// An enemy that leaves a back way, for whatever reason, takes no other until its target has moved
// on. Otherwise the back way and the direct way could undo each other for ever. To fit in the
// flags, the target's place is rounded to a square of this many radii.
constexpr float target_square_in_radii = 12;
// Only an enemy within this many radii of its target starts on one.
constexpr float back_way_range_in_radii = 128;
constexpr float gives_up_blockage = 0.75F;
constexpr float far_in_radii = 48;

uint32_t turned_back_flags(Vec target, float radius) {
  const auto byte_of = [&](float coordinate) {
    return static_cast<uint32_t>(cell_of(coordinate / (target_square_in_radii * radius))) & 0xFFU;
  };
  return route_flag::turned_back | byte_of(target.x) << route_flag::square_x_shift |
         byte_of(target.y) << route_flag::square_y_shift;
}

// The next square does not count, since a target may stand on the border between two.
bool has_moved_on(uint32_t then, uint32_t now) {
  const auto differs_at = [&](uint32_t shift) {
    return (((now >> shift) - (then >> shift) + 1) & 0xFFU) > 2;
  };
  return differs_at(route_flag::square_x_shift) || differs_at(route_flag::square_y_shift);
}

bool doubles_back(Vec direction, Vec last_direction) {
  constexpr float cosine = -0.5F;
  return dot(direction, last_direction) < cosine * length(direction) * length(last_direction);
}

class DetourFinder {
 public:
  DetourFinder(const RouteView& view, Router& router, uint32_t turn)
      : view_(view), router_(router), tick_(view.tick), turn_(turn) {}

  void guide(uint32_t row) {
    uint32_t& flags = view_.routes.flags[row];
    const State& state = view_.agents.state_of(row);
    if (view_.choice.target[row] == no_target || !state.plan.needs_route) {
      flags = (flags & ~route_flag::line_blocked) | route_flag::line_tested | route_flag::far_off;
      keep(row, {}, 0);
      return;
    }
    // One that is between two storeys, or has lost its own, asks again as soon as it is on one.
    if (tick_.has_surface && view_.bodies.grounding.triangle[row] == stranded) {
      flags = (flags & ~route_flag::line_tested) | route_flag::line_blocked;
      return;
    }
    const bool was_on_back_way = (view_.routes.flags[row] & route_flag::back_way) != 0;
    if ((flags & route_flag::line_tested) == 0 || has_turn_to_look(view_, row, turn_)) {
      look(row, state);
    }
    uint32_t path_flags = flags & ~kept_flags;
    if ((flags & route_flag::line_blocked) == 0) {
      const bool waits =
          (path_flags & route_flag::turned_back) != 0 && !has_moved_on(path_flags, turn_back(row));
      keep(row, {}, waits ? path_flags & route_flag::about_turning_back : 0);
      return;
    }
    const Errand errand = errand_of(row);
    if ((path_flags & route_flag::back_way) != 0) {
      const std::optional<Detour> detour =
          router_.back_way(errand, path_flags & route_flag::side, tick_);
      // Beside the cells that its search shut out, two cells of a back way may point at each other.
      if (detour &&
          !(was_on_back_way && doubles_back(detour->direction, view_.routes.detour.get(row)))) {
        keep(row, *detour, path_flags);
        return;
      }
      path_flags = turn_back(row);
    }
    uint32_t choice = (flags & route_flag::window) >> route_flag::window_shift;
    const bool was_cut_off = (flags & route_flag::no_route) != 0;
    Guidance guidance = errand.slack > 0
                            ? router_.guide(router_.shared(errand), was_cut_off, choice, tick_)
                            : router_.guide(errand, was_cut_off, choice, tick_);
    if ((view_.crowd.flags[row] & crowd_flag::stuck) != 0) {
      guidance.detour = router_.way_off_obstruction(errand, guidance.detour, tick_);
    }
    flags = (flags & ~route_flag::window) | choice << route_flag::window_shift;
    // Until a field reaches it, it carries on as it was.
    if (guidance.status != Guidance::Status::unknown) {
      keep(row, guidance.detour,
           (path_flags & route_flag::about_turning_back) |
               (guidance.status == Guidance::Status::cut_off ? route_flag::no_route : 0));
    }
    flags |=
        guidance.status == Guidance::Status::unknown || guidance.is_late ? route_flag::waiting : 0;
  }

 private:
  static constexpr uint32_t kept_flags = route_flag::about_the_line | route_flag::window;

  void keep(uint32_t row, const Detour& detour, uint32_t path_flags) {
    view_.routes.detour.set(row, detour.direction);
    view_.traversals.want(row, detour.crossing);
    view_.routes.flags[row] = (view_.routes.flags[row] & kept_flags) | path_flags;
  }

  [[nodiscard]] uint32_t turn_back(uint32_t row) const {
    return turned_back_flags(view_.targets.states[view_.choice.target[row]].position,
                             view_.bodies.radius[row]);
  }

  [[nodiscard]] Errand errand_of(uint32_t row) const {
    return errand_to(view_, row, view_.choice.target[row]);
  }

  // A hunter crosses hazards for as long as that is its only way. It waits first, or a player who
  // ran through a fire would lead the horde into it.
  void choose_whether_to_wade(uint32_t row) {
    constexpr float patience_in_seconds = 2;

    uint32_t& flags = view_.hazards.flags[row];
    const bool wades = (flags & hazard_flag::wading) != 0;
    const bool is_cut_off = (view_.routes.flags[row] & route_flag::no_route) != 0;
    const bool is_far = (view_.routes.flags[row] & route_flag::far_off) != 0;
    const auto ticks = static_cast<float>(is_far ? far_ticks_between_looks : ticks_between_looks);
    float& waited = view_.hazards.seconds_cut_off[view_.agents.slot[row]];
    const Attack* attack = view_.agents.kind_of(row).attack_in(view_.agents.state_of(row));
    // A shooter first looks for a shot from its own bank.
    const bool is_waiting = attack == nullptr || attack->shot_speed == 0 ||
                            view_.clearance.walls[row] < view_.bodies.radius[row];
    const bool needs_way =
        is_cut_off && (view_.steering.flags[row] & steering_flag::finds_shot) == 0;
    waited = needs_way
                 ? std::min(waited + (is_waiting ? ticks * tick_.seconds : 0), patience_in_seconds)
                 : 0;
    if ((flags & hazard_flag::in_hazard) != 0 || (!wades && waited < patience_in_seconds)) {
      return;
    }
    Errand other = errand_of(row);
    other.filter ^= wall_filter::avoids_hazards;
    const std::optional<float> walk =
        router_.walking_distance(other, wades ? route_flag::no_route : 0, infinity, tick_);
    if (walk.value_or(infinity) < infinity || (wades && is_cut_off)) {
      flags ^= hazard_flag::wading;
      keep(row, {}, 0);
    }
  }

  // Ground that it could walk straight over may still hide its target, as the top of a stair does.
  [[nodiscard]] bool would_stop_with_no_shot(const Errand& errand) const {
    const float range =
        (errand.kind.reach + errand.body.radius + errand.anchor.radius) * leave_beyond;
    return tick_.has_surface && errand.kind.reach > 0 &&
           length_squared(errand.anchor.centre - errand.body.centre) < square(range) &&
           !has_line_of_sight(router_.scenery(), errand.body,
                              errand.kind.tallness(errand.body.radius), errand.anchor, tick_.simd);
  }

  // A shooter need not go round a fence, a pit or a fire.
  [[nodiscard]] bool has_clear_way(uint32_t row, const Errand& errand, bool was_blocked) const {
    // A far obstruction may be gone by then. Once it has turned aside it keeps on, or it would
    // dither.
    const float sight =
        was_blocked || tick_.has_surface ? infinity : far_in_radii * errand.body.radius;
    const Scenery& scenery = router_.scenery();
    const bool may_shoot_over =
        scenery.walls.has_any(shape_sort::see_through) ||
        scenery.grounds.has_any(shape_sort::dangerous) ||
        (tick_.has_surface && errand.kind.attack_in(view_.agents.state_of(row)) != nullptr);
    return (router_.goes_straight(errand, sight) && !would_stop_with_no_shot(errand)) ||
           (may_shoot_over && errand.kind.reach > 0 &&
            (view_.choice.flags[row] & target_flag::remembering) == 0 &&
            router_.goes_straight_to_shoot(errand, errand.kind.reach, tick_.simd));
  }

  // Before a far enemy would look again.
  [[nodiscard]] bool may_meet_a_wall(uint32_t row, const Walls& walls) const {
    const float run = view_.bodies.speed[row] * tick_.seconds * far_ticks_between_looks;
    const float range = run + view_.bodies.radius[row];
    return view_.clearance.walls[row] < run &&
           walls.nearest(view_.bodies.position.get(row), range, false).distance < range;
  }

  void look(uint32_t row, const State& state) {
    uint32_t& flags = view_.routes.flags[row];
    if (view_.choice.is_new(row)) {
      keep(row, {}, 0);
    }
    if (router_.scenery().grounds.has_any(shape_sort::hazard)) {
      choose_whether_to_wade(row);
    }
    const TargetState& target_state = view_.targets.states[view_.choice.target[row]];
    const Vec position = view_.bodies.position.get(row);
    const float radius = view_.bodies.radius[row];
    const float squared = length_squared(target_state.position - position);
    // Each needs routes of its own, which are too dear for every prey.
    const uint32_t back_way = state.plan.takes_back_ways && !view_.choice.is_on_track(row)
                                  ? choose_back_way(row, squared)
                                  : 0;
    const bool was_blocked = (flags & route_flag::line_blocked) != 0;
    flags = (flags & (route_flag::no_route | route_flag::window)) | back_way;
    const Errand errand = errand_of(row);
    const bool is_clear =
        (back_way & route_flag::back_way) == 0 && has_clear_way(row, errand, was_blocked);
    // A blend strays from the line that was tested, and could be behind a wall long before it knew.
    const bool is_far =
        squared > square(far_in_radii * radius) &&
        (!is_clear || state.steer_count < 2 || !may_meet_a_wall(row, router_.walls_for(errand)));
    flags |= route_flag::line_tested | (is_clear ? 0 : route_flag::line_blocked) |
             (is_far ? route_flag::far_off : 0);
  }

  // Each has a side of its own, by its slot, and a second for when the first is a wall.
  uint32_t choose_back_way(uint32_t row, float squared_distance) {
    const uint32_t path_flags = view_.routes.flags[row];
    if ((path_flags & route_flag::turned_back) != 0) {
      return path_flags & route_flag::about_turning_back;
    }
    const bool has_begun = (path_flags & route_flag::back_way) != 0;
    const bool is_in_range =
        squared_distance < square(back_way_range_in_radii * view_.bodies.radius[row]);
    if (!has_begun && !is_in_range) {
      return 0;
    }
    const Errand errand = errand_of(row);
    if (router_.has_back_ways(errand, tick_)) {
      return choose_side(row, errand, has_begun);
    }
    // On stairs, whether there are any depends on how far up it is.
    return has_begun && tick_.has_surface ? turn_back(row) : 0;
  }

  [[nodiscard]] uint32_t choose_side(uint32_t row, const Errand& errand, bool has_begun) const {
    const uint32_t path_flags = view_.routes.flags[row];
    const auto leads = [&](uint32_t side) {
      return router_.back_way_leads(errand, side, has_begun, tick_);
    };
    // If it is stopped, it may have met those who come the other way, and one must yield.
    if (has_begun) {
      const bool keeps_on =
          view_.crowd.blockage[row] < gives_up_blockage && leads(path_flags & route_flag::side);
      return keeps_on ? path_flags & (route_flag::back_way | route_flag::side) : turn_back(row);
    }
    const uint32_t own = (view_.agents.slot[row] * 0x9E3779B9U) >> 30U;
    for (const uint32_t side : {own, (own + 1) % 4}) {
      if (leads(side)) {
        return route_flag::back_way | side;
      }
    }
    return 0;
  }

  const RouteView& view_;
  Router& router_;
  const Tick& tick_;
  uint32_t turn_;
};

}  // namespace

void find_detours(const RouteView& view, Router& router, Askers askers) {
  const Tick& tick = view.tick;
  DetourFinder finder(view, router, turn_of(askers, tick));
  // A whole horde that is new would make one dear tick, so the rest wait for their turns.
  constexpr uint32_t least_early_looks = 256;
  uint32_t early_looks = least_early_looks + view.agents.count() / ticks_between_looks / 2;
  constexpr uint32_t at_once = 1024;
  std::array<uint32_t, at_once + widest_lanes> due;
  for (uint32_t first = 0; first < view.agents.count(); first += at_once) {
    const uint32_t end = std::min(first + at_once, view.agents.count());
    for (const uint32_t row :
         std::span(due).first(list_askers(view, askers, first, end, due.data()))) {
      const bool is_early = (view.routes.flags[row] & route_flag::line_tested) == 0 &&
                            (tick.number + view.agents.slot[row]) % ticks_between_looks != 0;
      if (!is_early || early_looks > 0) {
        early_looks -= is_early ? 1 : 0;
        finder.guide(row);
      }
    }
  }
}

void look_sooner_near(const RouteView& view, const Box& change, float reach) {
  for_each_with(view.agents, view.routes.flags, route_flag::far_off, [&](uint32_t row) {
    if (change.squared_distance_to(view.bodies.position.get(row)) < square(reach)) {
      view.routes.flags[row] &= ~route_flag::far_off;
    }
  });
}

}  // namespace beset::internal
