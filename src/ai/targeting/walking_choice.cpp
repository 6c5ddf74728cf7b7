#include "ai/targeting/walking_choice.h"

#include "agents/batches.h"

namespace beset::internal {
namespace {

// Of each entry of `hunts`, an enemy asks the way to only so many, the nearest first.
constexpr int most_candidates = 16;
// Walking distances are rough, so a switch by them must gain this much beyond the kind's margin.
constexpr float doubt_in_radii = 4;

// An archer need not be able to walk to what it can shoot. Another target must be wholly in reach,
// or the last steps towards it could take it out of sight again.
bool is_in_shot(const TargetingView& view, uint32_t row, const Prospect& other) {
  const Kind& kind = view.agents.kind_of(row);
  const Spot body = view.bodies.spot(row);
  const float range =
      (kind.reach + body.radius + other.body.radius) * (other.is_present ? leave_beyond : 1);
  return kind.reach > 0 &&
         view.bodies.squared_distance(row, other.body.centre, other.body.height) < square(range) &&
         view.nav.is_in_sight(body, kind.tallness(body.radius), other.body, view.tick.simd);
}

class Chooser {
 public:
  Chooser(const TargetingView& view, const TargetIndex& index, uint32_t row)
      : view_(view),
        index_(index),
        row_(row),
        kind_(view.agents.kind_of(row)),
        body_(view.bodies.spot(row)),
        present_(view.choice.target[row]) {}

  // The present target, unless another is known to be better.
  uint32_t choice() {
    const TargetState& own = view_.targets.states[present_];
    const float squared = view_.bodies.squared_distance(row_, own.position, own.height);
    const bool is_cut_off = (view_.routes.flags[row_] & route_flag::no_route) != 0 &&
                            !is_in_shot(view_, row_, prospect(present_));
    // A back way may pass nearer another target, whose own back way could lead to this one.
    const bool is_loyal = (view_.steering.flags[row_] & steering_flag::keeps_target) != 0 ||
                          (view_.routes.flags[row_] & route_flag::back_way) != 0;
    for (const Hunt& hunt : kind_.hunts_in(view_.agents.state_of(row_))) {
      if (!hunt.is_for_targets()) {
        continue;
      }
      const bool keeps = !is_cut_off && view_.targets.list[present_].kind == hunt.target_kind &&
                         squared <= square(hunt.keeps_within(kind_.margin));
      const uint32_t best = keeps && is_loyal ? present_ : best_of(hunt, keeps);
      if (keeps || best != present_) {
        return best;
      }
    }
    return present_;
  }

 private:
  [[nodiscard]] Prospect prospect(uint32_t slot) const {
    return {view_.targets.handle_of(slot), view_.targets.states[slot].body(),
            view_.targets.spot(slot), slot == present_};
  }
  [[nodiscard]] std::optional<float> walk_to(uint32_t slot, float most) const {
    return walk_for_choice(view_, row_, prospect(slot), most);
  }

  // With `keeps`, the present target is one of this entry's.
  [[nodiscard]] uint32_t best_of(const Hunt& hunt, bool keeps) const {
    const auto squared_distance = [&](const TargetIndex::Entry& entry) {
      return view_.bodies.squared_distance(row_, entry.position, entry.height);
    };
    const float within = hunt.draws_within(kind_.margin);
    uint32_t best = present_;
    float to_beat = infinity;
    TargetIndex::Found last;
    for (int tried = 0; tried < most_candidates; ++tried) {
      TargetIndex::Found next{square(std::min(within, to_beat)), no_target};
      index_.find_next(index_.roots[hunt.target_kind], body_.centre, last, squared_distance, next);
      last = next;
      if (next.slot == no_target) {
        break;
      }
      if (next.slot == present_) {
        continue;
      }
      // Only now that there is another is its own distance worth asking for.
      if (keeps && to_beat == infinity) {
        to_beat = walk_to(present_, infinity).value_or(infinity) * (1 - kind_.margin);
        if (to_beat == infinity || next.squared >= square(std::max(to_beat, 0.0F))) {
          break;
        }
      }
      if (const float walk = walk_to(next.slot, to_beat).value_or(infinity); walk < to_beat) {
        best = next.slot;
        to_beat = walk;
      }
    }
    return best;
  }

  const TargetingView& view_;
  const TargetIndex& index_;
  uint32_t row_;
  const Kind& kind_;
  Spot body_;
  uint32_t present_;
};

}  // namespace

std::optional<float> walk_for_choice(const TargetingView& view, uint32_t row, const Prospect& other,
                                     float most) {
  const float straight =
      std::sqrt(view.bodies.squared_distance(row, other.body.centre, other.body.height));
  // Its state may run from its target, or stand.
  if (!view.agents.state_of(row).plan.needs_route || is_in_shot(view, row, other)) {
    return straight;
  }
  const std::optional<float> walk = view.navigator.walking_distance(
      errand_to(view, row, other.target, other.ground), view.routes.flags[row], most, view.tick);
  if (!walk || *walk <= straight) {
    return walk ? std::optional(straight) : std::nullopt;
  }
  return *walk +
         (other.is_present ? -doubt_in_radii : doubt_in_radii) * view.bodies.radius[row] / 2;
}

bool choose_by_walking(const TargetingView& view, const TargetIndex& index) {
  // At high tick rates they are counted in ticks, since routes that nobody asks for lapse in those.
  const uint32_t often = std::min(view.tick.period(seconds_between::slow_checks), 32U);
  const auto turn = static_cast<uint32_t>(view.tick.number);
  const auto is_due = [&](size_t row) {
    const uint32_t flags = view.choice.flags[row];
    const uint32_t route = view.routes.flags[row];
    const bool is_tempted = (flags & target_flag::tempted) != 0;
    const bool has_weighed = (flags & target_flag::has_weighed) != 0;
    const bool is_remote = (view.steering.flags[row] & steering_flag::remote) != 0;
    const uint32_t period = (route & route_flag::far_off) != 0 ? (is_remote ? 8 : 4) * often
                                                               : (is_tempted ? often : 2 * often);
    const bool has_turn = ((turn + view.agents.slot[row]) & (period - 1)) == 0;
    return (is_tempted & !has_weighed) |
           (has_turn & (has_weighed | ((route & route_flag::line_blocked) != 0)));
  };
  bool has_switched = false;
  const RowSieve may_be_due =
      rows_with(view.choice.flags, target_flag::tempted).or_turn(view.tick, often);
  for_each_row_that(view.agents, {0, view.agents.count()}, may_be_due, is_due, [&](uint32_t row) {
    uint32_t& flags = view.choice.flags[row];
    uint32_t& target = view.choice.target[row];
    if (target == no_target || view.agents.kind_of(row).has_senses() ||
        (flags & (target_flag::ordered | target_flag::switching)) != 0) {
      return;
    }
    const uint32_t chosen = Chooser(view, index, row).choice();
    const bool switches = std::exchange(target, chosen) != chosen;
    const bool defies =
        switches ? (flags & target_flag::tempted) == 0 : (flags & target_flag::tempted) != 0;
    flags = (flags & ~target_flag::has_weighed) | (defies ? target_flag::has_weighed : 0) |
            (switches ? target_flag::switching : 0);
    has_switched = has_switched || switches;
  });
  return has_switched;
}

}  // namespace beset::internal
