#include "crowd/right_of_way.h"

#include "agents/batches.h"
#include "crowd/lane.h"
#include "crowd/making_way.h"
#include "crowd/manoeuvres.h"

namespace beset::internal {
namespace {

// With these it looks more often, in a passage.
constexpr uint32_t in_dispute = crowd_flag::claiming | crowd_flag::yielding;
// With these it looks even if nothing holds it up.
constexpr uint32_t watchful = crowd_flag::yielding | crowd_flag::shoving | crowd_flag::stuck |
                              crowd_flag::promoted | crowd_flag::obstructs | crowd_flag::queuing;
constexpr float noticing_blockage = 0.15F;
// With less than this share of the speed that it wants, it is making no progress.
constexpr float least_progress = 0.2F;

// The seconds that a body is stuck before it claims the way. Contacts settle most meetings sooner.
namespace patience {
constexpr float opposed_at_a_wall = 0.4F;
constexpr float opposed = 1.5F;
constexpr float wedged = 1.5F;
constexpr float obstructed = 1.5F;  // in the open, before it has routes go round
constexpr float obstructed_afar = 5;
constexpr float overtaking = 2;
constexpr float outranked = 2.5F;
// After this it gives up instead, so that a pile which cannot be sorted comes to rest.
constexpr float disturbing = 3;
}  // namespace patience

// `seconds` is about how long it is since it last looked.
void note_progress(const Party& me, const Lane& lane, float seconds) {
  constexpr float spot_in_radii = 0.3F;
  Disputes& disputes = me.view.disputes;
  // Waiting for a gap in a stream is not being stuck.
  const auto streams_by = [&](const Lane::Blocker& each) {
    const Party other(me.view, each.row);
    return each.touches && (each.verdict == Verdict::queue || each.verdict == Verdict::wedge) &&
           !other.is_standing_still() && !other.is(crowd_flag::stuck);
  };
  // Nor is rocking on the spot getting free.
  const bool was_stuck = me.is(crowd_flag::stuck);
  const bool is_on_its_spot =
      was_stuck && length(me.position - disputes.stuck_at[me.slot]) < spot_in_radii * me.radius;
  const bool is_stuck = (is_on_its_spot || me.is_slower_than(least_progress)) &&
                        (!lane.has(Verdict::queue) || lane.has(Verdict::oppose)) &&
                        std::ranges::none_of(lane.blockers(), streams_by);
  if (is_stuck) {
    disputes.seconds_stuck[me.slot] = was_stuck ? me.seconds_stuck() + seconds : 0;
    disputes.stuck_at[me.slot] = is_on_its_spot ? disputes.stuck_at[me.slot] : me.position;
  }
  me.flags = (me.flags & ~crowd_flag::stuck) | (is_stuck ? crowd_flag::stuck : 0);
}

bool claims_from(const Party& me, const Party& other, const Lane& lane,
                 const Lane::Blocker& blocker, float stuck_for) {
  switch (blocker.verdict) {
    case Verdict::claim:
      return true;
    case Verdict::disturb:
      return !lane.has(Verdict::queue) && stuck_for < patience::disturbing;
    case Verdict::overtake:
      return stuck_for > patience::overtaking;
    case Verdict::wedge:
      return blocker.touches && stuck_for > patience::wedged &&
             (me.rank() > other.rank() || !other.is(crowd_flag::stuck));
    case Verdict::oppose:
      return blocker.touches && me.rank() > other.rank() &&
             (me.is(crowd_flag::claiming) ||
              stuck_for > (me.is_near_a_wall() ? patience::opposed_at_a_wall : patience::opposed));
    default:
      return false;
  }
}

float patience_with_obstruction(const Party& me) {
  if (me.is_near_a_wall()) {
    return 0;
  }
  return me.is_remote() ? patience::obstructed_afar : patience::obstructed;
}

struct Outcome {
  bool claims = false;
  bool is_stalled = false;  // by one that neither moves nor has to
  bool is_behind = false;
};

Outcome deal_with(const Party& me, const Lane& lane, float stuck_for) {
  Outcome outcome;
  for (const Lane::Blocker& blocker : lane.blockers()) {
    const Party other(me.view, blocker.row);
    const bool is_in_the_way = blocker.touches && other.is_standing_still();
    outcome.is_behind |=
        blocker.touches && dot(other.position - me.position, me.heading + other.heading) > 0;
    outcome.is_stalled |=
        is_in_the_way && (me.is(crowd_flag::yielding) || blocker.verdict == Verdict::wait);
    if (claims_from(me, other, lane, blocker, stuck_for)) {
      outcome.claims |=
          make_yield(me, other, blocker.verdict == Verdict::wedge || is_unwedging(me, other));
    } else if (blocker.verdict == Verdict::overtake) {
      outcome.claims |= overtake(me, other) && me.is_in_a_passage();
    } else if (blocker.verdict == Verdict::go_round && is_in_the_way &&
               stuck_for > patience_with_obstruction(me) &&
               (other.can_move() ? !has_same_errand(me, other) : !me.is_in_pile())) {
      other.flags |= crowd_flag::obstructs;
    }
  }
  return outcome;
}

// A gap that is a hair too narrow can hold a body whose route leads through it, still or rocking.
bool is_caught_on_walls(const Party& me) {
  return me.has_route_flag(route_flag::line_blocked) && me.does(steering_flag::pursuing) &&
         !me.kind().is_driven() && me.touches_a_wall() &&
         (me.is_standing_still() || me.is(crowd_flag::stuck));
}

void look_ahead(const Party& me, float seconds) {
  const bool is_yielding = me.is(crowd_flag::yielding);
  const bool is_on_its_way = me.can_move() && !me.is_at_rest();
  me.flags &= is_on_its_way ? ~crowd_flag::obstructs : UINT32_MAX;
  const bool is_caught = is_on_its_way && !is_yielding && is_caught_on_walls(me);
  const bool is_free = !is_caught && me.view.crowd.blockage[me.row] <= noticing_blockage &&
                       !me.is(watchful & ~crowd_flag::queuing);
  if (is_free || (!is_yielding && !is_on_its_way)) {
    me.flags &=
        ~(crowd_flag::queuing | crowd_flag::stuck | crowd_flag::shoving | crowd_flag::promoted);
    return;
  }
  if (me.is(crowd_flag::parking)) {
    head_for_lay_by(me, seconds);
  }
  const Lane lane(me);
  note_progress(me, lane, seconds);
  const float stuck_for = me.seconds_stuck();
  const auto [claims, is_stalled, is_behind] = deal_with(me, lane, stuck_for);

  const bool is_slow = me.is_slower_than(least_progress);
  if (!claims && !me.is(crowd_flag::parking) && (!is_slow || stuck_for > patience::outranked)) {
    me.flags &= ~crowd_flag::promoted;
  }
  const bool is_foremost = !is_behind && me.is_near_a_wall() && !me.is_in_pile() &&
                           me.view.crowd.blockage[me.row] > noticing_blockage;
  const bool only_queues =
      !me.is(crowd_flag::stuck) && !is_foremost &&
      (me.target() == no_target || me.view.targets.states[me.target()].crowd_opposed == 0) &&
      (lane.has(Verdict::queue) || !me.is_near_a_wall()) &&
      std::ranges::all_of(lane.blockers(), [](const Lane::Blocker& each) {
        return each.verdict == Verdict::queue || each.verdict == Verdict::wedge;
      });
  me.flags = (me.flags & ~(crowd_flag::shoving | crowd_flag::queuing)) |
             (only_queues ? crowd_flag::queuing : 0) | (claims ? crowd_flag::claiming : 0) |
             (lane.has(Verdict::oppose) ? crowd_flag::opposed : 0) |
             (is_foremost ? crowd_flag::foremost : 0);
  const bool is_in_reach = me.is_at_rest() && me.does(steering_flag::pressing) && !me.is_cut_off();
  if (is_stalled && stuck_for > patience::outranked && !me.is_in_pile() && !is_in_reach) {
    me.flags &= me.is_at_rest() ? UINT32_MAX : ~manoeuvres;
    promote(me);
  } else if (is_caught && lane.blockers().empty() && stuck_for > patience::wedged) {
    jiggle(me);
  } else if (!claims && !is_yielding && is_slow && lane.has(Verdict::go_round) &&
             !me.is_in_pile() && !me.has_route_flag(route_flag::line_blocked)) {
    step_round(me);
  }
}

}  // namespace

void settle_right_of_way(const RightOfWayView& view) {
  const Tick& tick = view.tick;
  const uint32_t often = tick.period(seconds_between::fast_checks);
  const uint32_t seldom = tick.period(seconds_between::slow_checks);
  const auto period_of = [&](uint32_t row) {
    const uint32_t flags = view.crowd.flags[row];
    const bool is_in_a_passage =
        tick.has_walls && (view.clearance.walls[row] < passage_in_radii * view.bodies.radius[row]);
    const bool is_remote = (view.steering.flags[row] & steering_flag::remote) != 0;
    const uint32_t doublings =
        (flags & crowd_flag::queuing) != 0 ? 2 : (is_remote && !is_in_a_passage ? 1 : 0);
    return is_in_a_passage && (flags & in_dispute) != 0 ? often : seldom << doublings;
  };
  const auto is_due = [&](uint32_t row) {
    constexpr float least_creep = 0.5F;  // in radii a second
    const float radius = view.bodies.radius[row];
    const float creep =
        std::abs(view.bodies.velocity.x[row]) + std::abs(view.bodies.velocity.y[row]);
    const float clearance = view.clearance.walls[row];
    const bool may_be_caught = tick.has_walls & (creep <= least_creep * radius) &
                               (clearance <= touching_in_radii * radius);
    const bool is_held_up = view.crowd.blockage[row] > noticing_blockage;
    const bool is_watchful = (view.crowd.flags[row] & watchful) != 0;
    const bool has_turn = ((tick.number + view.agents.slot[row]) & (period_of(row) - 1)) == 0;
    return has_turn & (may_be_caught | is_held_up | is_watchful);
  };
  const RowSieve may_be_due =
      rows_with(view.crowd.flags, 0).or_turn(tick, seldom).but_with(in_dispute, often);
  for_each_row_that(view.agents, {0, view.agents.count()}, may_be_due, is_due, [&](uint32_t row) {
    look_ahead(Party(view, row), static_cast<float>(period_of(row)) * tick.seconds);
  });
  steer_manoeuvres(view);
}

}  // namespace beset::internal
