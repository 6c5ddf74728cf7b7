#include "ai/targeting/prey_choice.h"

#include "agents/batches.h"
#include "ai/targeting/walking_choice.h"

namespace beset::internal {
namespace {

class PreyChooser {
 public:
  PreyChooser(const TargetingView& view, Candidates& candidates, uint32_t row)
      : view_(view),
        candidates_(candidates),
        row_(row),
        kind_(view.agents.kind_of(row)),
        present_(present_of(view, row)),
        is_cut_off_(view.tick.has_routes && present_ &&
                    (view.routes.flags[row] & route_flag::no_route) != 0) {}

  void choose() {
    for (const Hunt& hunt : kind_.hunts_in(view_.agents.state_of(row_))) {
      const Candidate best = best_of(hunt);
      if (best.prey.generation != 0) {
        take_up(view_, row_, best);
        return;
      }
      if (best) {
        break;
      }
    }
    // With nothing else that it can get to, it waits as near as it can.
    if (present_.prey.generation != 0 && (!is_in_range_ || has_found_target_)) {
      take_up(view_, row_, {});
    }
  }

 private:
  // Nothing until that is known.
  [[nodiscard]] std::optional<float> walk_to(const Candidate& candidate, float squared,
                                             float most) const {
    if (!view_.tick.has_routes) {
      return std::sqrt(squared);
    }
    const Spot body = body_of(view_, candidate);
    const Spot ground = candidate.target != no_target ? view_.targets.spot(candidate.target)
                        : body.is_grounded()          ? body
                                                      : view_.nav.ground_near(body);
    return walk_for_choice(
        view_, row_,
        {view_.targets.handle_of(candidate.target), body, ground, candidate.is(present_)}, most);
  }

  Candidate best_of(const Hunt& hunt) {
    const float within = square(hunt.draws_within(kind_.margin));
    Candidate best;
    float to_beat = infinity;
    if (present_ && is_hunted_by(view_, row_, hunt, present_)) {
      const Spot body = body_of(view_, present_);
      const float squared = view_.bodies.squared_distance(row_, body.centre, body.height);
      const bool is_in_range = squared <= square(hunt.keeps_within(kind_.margin));
      is_in_range_ = is_in_range_ || is_in_range;
      const bool is_blocked =
          view_.tick.has_routes && (view_.routes.flags[row_] & route_flag::line_blocked) != 0;
      const float walk =
          !is_in_range ? infinity
          : is_blocked ? walk_to(present_, squared, infinity).value_or(is_cut_off_ ? infinity : 0)
                       : std::sqrt(squared);
      if (walk < infinity) {
        best = present_;
        // One that is at its prey stays with it.
        const bool is_loyal =
            hunt.is_for_targets() || (view_.steering.flags[row_] &
                                      (steering_flag::keeps_target | steering_flag::arrived)) != 0;
        to_beat = is_loyal ? 0 : walk * (1 - kind_.margin);
      }
    }
    const auto is_any = [](const PointTrees::Entry&) { return true; };
    candidates_.for_each(
        view_, row_, hunt, to_beat > 0 ? std::min(within, square(to_beat)) : -1, is_any,
        [&](const Candidate& next, float squared) {
          // With nothing to hunt, it sets off at once, and weighs that when it knows the way.
          const float unknown = present_ ? infinity : std::sqrt(squared);
          const float walk =
              next.is(present_) ? infinity : walk_to(next, squared, to_beat).value_or(unknown);
          if (walk < to_beat) {
            best = next;
            to_beat = walk;
          }
          return square(to_beat) > squared * 1.001F ? std::min(within, square(to_beat)) : -1;
        });
    has_found_target_ = best.target != no_target;
    return best;
  }

  const TargetingView& view_;
  Candidates& candidates_;
  uint32_t row_;
  const Kind& kind_;
  Candidate present_;
  bool is_cut_off_;
  bool is_in_range_ = false;  // the present one, of any entry
  bool has_found_target_ = false;
};

}  // namespace

void review_prey(const TargetingView& view) {
  TargetChoice& choice = view.choice;
  const Slots& slots = view.agents.slots;
  const uint32_t* generations = slots.generations();
  const uint32_t trusted = std::exchange(choice.needs_review, false) ? 0 : target_flag::has_chosen;
  const auto is_in_doubt = [&](size_t row) {
    const uint32_t generation = choice.prey.generation[row];
    return generation != 0 &&
           ((choice.flags[row] & trusted) == 0 || generations[choice.prey.slot[row]] != generation);
  };
  for_each_row_that(view.agents, is_in_doubt, [&](uint32_t row) {
    if (!is_hunted_by(view, row, {no_target, choice.prey.get(row)})) {
      view.lifecycle.drop_target(row);
      choice.flags[row] &= ~target_flag::has_chosen;
    }
  });
}

void choose_prey(const TargetingView& view, Candidates& candidates) {
  const Agents& agents = view.agents;
  const uint32_t period = view.tick.period(seconds_between::slow_checks);
  const auto is_due = [&](size_t row) {
    const uint32_t role = agents.role[row];
    const uint32_t flags = view.choice.flags[row];
    return (agents.role_flags[role] & (role_flag::hunts_prey | role_flag::senses)) ==
               role_flag::hunts_prey &&
           (flags & target_flag::ordered) == 0 &&
           ((flags & target_flag::has_chosen) == 0 || has_turn_at_prey(view.tick, period, role));
  };
  for_each_row_that(agents, is_due,
                    [&](uint32_t row) { PreyChooser(view, candidates, row).choose(); });
}

}  // namespace beset::internal
