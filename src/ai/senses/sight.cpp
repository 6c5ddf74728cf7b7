#include "ai/senses/sight.h"

#include "agents/batches.h"
#include "ai/senses/knowledge.h"

namespace beset::internal {
namespace {

class Watcher {
 public:
  Watcher(const TargetingView& view, Candidates& candidates, uint32_t row)
      : view_(view),
        candidates_(candidates),
        row_(row),
        kind_(view.agents.kind_of(row)),
        state_(view.agents.state_of(row)),
        body_(view.bodies.spot(row)) {}

  void look() {
    if (view_.senses.has(row_, sense_flag::remembers) && has_run_out()) {
      forget(view_, row_);
    }
    const Candidate present = present_of(view_, row_);
    const bool is_aware = view_.senses.has(row_, sense_flag::aware);
    const bool remembers = view_.senses.has(row_, sense_flag::remembers);
    // What it remembers comes before a lesser thing that it merely knows of, such as its leader.
    bool has_memory = remembers && !present;
    for (const Hunt& hunt : kind_.hunts_in(state_)) {
      const bool is_its_entry = present && is_hunted_by(view_, row_, hunt, present);
      const Candidate best =
          hunt.is_known && has_memory
              ? Candidate{}
              : best_of(hunt, is_its_entry && !remembers ? present : Candidate{});
      if (best) {
        hunt.is_known ? follow(best)
                      : learn(view_, row_, {best, body_of(view_, best), view_.tick.stamp()},
                              sense_flag::sees);
        return;
      }
      has_memory = has_memory || (is_its_entry && is_aware);
    }
    if (!has_memory || has_run_out()) {
      forget(view_, row_);
    } else if (!remembers) {
      learn(view_, row_, knowledge_of(view_, row_), sense_flag::lost);
    }
  }

 private:
  [[nodiscard]] bool has_run_out() const {
    const uint32_t slot = view_.agents.slot[row_];
    return view_.tick.seconds_since(view_.senses.known_at[slot]) >
           kind_.senses.memory + view_.senses.grace[slot];
  }

  void follow(const Candidate& known) const {
    if (view_.senses.has(row_, sense_flag::aware)) {
      forget(view_, row_);
    }
    take_up(view_, row_, known);
  }

  // It feels what touches it, from any side.
  [[nodiscard]] bool touches(float squared, float radius) const {
    return squared <= square((body_.radius + radius) * leave_beyond);
  }
  [[nodiscard]] bool has_line_to(const Spot& other) const {
    return (view_.tick.has_surface || view_.bodies.is_on_floor(row_, other.height)) &&
           view_.nav.is_in_sight(body_, kind_.tallness(body_.radius), other, view_.tick.simd);
  }

  // `present` is the entry's one that it hunts now, if any. It keeps its eyes on that, whichever
  // way it faces.
  Candidate best_of(const Hunt& hunt, const Candidate& present) {
    const float sight = hunt.is_known ? infinity : kind_.senses.sight;
    float range = square(hunt.draws_within(kind_.margin));
    Candidate best;
    if (present) {
      const Spot other = body_of(view_, present);
      const float squared = view_.bodies.squared_distance(row_, other.centre, other.height);
      if (squared <= square(hunt.keeps_within(kind_.margin)) &&
          (squared <= square(sight * (1 + kind_.margin)) || touches(squared, other.radius)) &&
          (hunt.is_known || has_line_to(other))) {
        best = present;
        const bool is_loyal = (view_.steering.flags[row_] & steering_flag::keeps_target) != 0;
        range = is_loyal ? -1 : std::min(range, squared * square(1 - kind_.margin));
      }
    }
    const Vec facing = view_.bodies.facing.get(row_);
    const Vec ahead = facing != Vec{} ? facing : view_.bodies.first_facing;
    const float cosine = hunt.is_known ? -2 : state_.plan.cone_cosine;
    const auto is_in_view = [&](const PointTrees::Entry& entry) {
      const Vec offset = entry.position - body_.centre;
      const float squared = length_squared(offset);
      return touches(squared, entry.radius) ||
             (squared <= square(sight) && dot(offset, ahead) >= cosine * std::sqrt(squared));
    };
    // Past its sight, it can only feel, and it feels nothing much larger than itself.
    constexpr float felt_in_radii = 8;
    range = std::min(range, square(std::max(sight, felt_in_radii * body_.radius)));
    candidates_.for_each(view_, row_, hunt, range, is_in_view, [&](const Candidate& next, float) {
      if (!hunt.is_known && !has_line_to(body_of(view_, next))) {
        return range;
      }
      best = next;
      return -1.0F;
    });
    return best;
  }

  const TargetingView& view_;
  Candidates& candidates_;
  uint32_t row_;
  const Kind& kind_;
  const State& state_;
  Spot body_;
};

// Whether the game has taken away or switched off what it hunts, or its senses.
bool has_lost_its_subject(const TargetingView& view, uint32_t row) {
  const Candidate present = present_of(view, row);
  if (present) {
    return present.target != no_target && !view.targets.list[present.target].active;
  }
  const bool is_a_noise = (view.choice.flags[row] & target_flag::remembering) != 0 &&
                          view.senses.target[view.agents.slot[row]].generation == 0;
  return !is_a_noise;
}

}  // namespace

void look_for_targets(const TargetingView& view, Candidates& candidates) {
  const Agents& agents = view.agents;
  const uint32_t period = view.tick.period(seconds_between::checks);
  const uint32_t prey_period = view.tick.period(seconds_between::slow_checks);
  const auto turn = static_cast<uint32_t>(view.tick.number);
  const auto is_due = [&](size_t row) {
    const uint32_t role = agents.role[row];
    const bool has_turn = (agents.role_flags[role] & role_flag::hunts_prey) != 0
                              ? has_turn_at_prey(view.tick, prey_period, role)
                              : ((turn + agents.slot[row]) & (period - 1)) == 0;
    return has_turn || (view.choice.flags[row] & target_flag::has_chosen) == 0;
  };
  const auto has_work = [&](size_t row) {
    const bool is_aware = (view.senses.flags[row] & sense_flag::aware) != 0;
    const bool has_subject = view.choice.target[row] != no_target || view.choice.is_on_track(row);
    const bool has_senses = (agents.role_flags[agents.role[row]] & role_flag::senses) != 0;
    return (is_aware || has_senses) &&
           (view.choice.needs_review || (is_aware && !has_subject) || is_due(row));
  };
  for_each_row_that(agents, has_work, [&](uint32_t row) {
    const bool is_hunting =
        view.senses.has(row, sense_flag::aware) || view.choice.target[row] != no_target;
    const bool is_lost = is_hunting && has_lost_its_subject(view, row);
    const bool has_senses = (agents.role_flags[agents.role[row]] & role_flag::senses) != 0;
    if (!is_lost && (view.choice.flags[row] & target_flag::ordered) != 0) {
      view.senses.flags[row] = 0;
      return;
    }
    if (is_lost || !has_senses) {
      forget(view, row);
    }
    if (has_senses && (is_lost || is_due(row))) {
      Watcher(view, candidates, row).look();
    }
  });
}

}  // namespace beset::internal
