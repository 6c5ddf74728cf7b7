#include "ai/states/transitions.h"

#include "agents/batches.h"
#include "agents/events.h"

#define HWY_TARGET_INCLUDE "ai/states/transitions.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "ai/states/facts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// Apart from those of behaviours, which start higher.
uint32_t salt_of(uint32_t role, uint32_t transition, uint32_t condition) {
  return 16 + (state_in(role) * limits::transitions_per_state + transition) * 4 + condition;
}

template <uint32_t D>
HWY_INLINE Lanes drawn(const Facts<D>& facts, beset_range range, uint32_t salt) {
  return draw(facts.view.agents, facts.tick, facts.slots, range, salt);
}

// An enemy that comes here when the target is near, and goes back when it is far, needs a margin
// between the two distances.
template <uint32_t D>
HWY_INLINE Lanes farther_with_margin(const Facts<D>& facts, const Batch& batch, uint32_t index) {
  const Transition& out = batch.state.transition_list[index];
  Lanes farther = drawn(facts, out.farther, salt_of(batch.role, index, 2));
  const State& other = batch.kind.states[out.to];
  for (uint32_t back = 0; back < other.transition_count; ++back) {
    const Transition& in = other.transition_list[back];
    if (in.to == state_in(batch.role) && in.nearer.high < infinity) {
      farther = larger(farther,
                       drawn(facts, in.nearer, salt_of(out.to, back, 1)) * (1 + batch.kind.margin));
    }
  }
  return farther;
}

// `clock` is the word of memory that times this transition, if it has an `after`.
template <uint32_t D>
HWY_INLINE Mask holds(const Facts<D>& facts, const Batch& batch, uint32_t index,
                      const Memory& memory, uint32_t clock) {
  const Transition& transition = batch.state.transition_list[index];
  Mask result = facts.rows.live() & facts.whether(transition.when);
  const Mask signalled =
      transition.signal ? has(facts.messages, 1U << index) & !has(facts.messages, ordered_state)
                        : all_if(true);
  if (!transition.is_timed()) {
    result = result & signalled;
  } else {
    // The time runs from the signal, or with none, for as long as `when` holds.
    const Lanes held_for = memory.clock(clock);
    const Mask runs = transition.signal ? signalled | (held_for >= 0.0F) : result;
    memory.start_clock(clock, runs & (held_for < 0.0F));
    memory.stop_clock(clock, (held_for >= 0.0F) & !runs);
    // A state's clocks are first looked at on the tick after it is entered.
    const float late =
        transition.when == BESET_WHEN_ALWAYS && !transition.signal ? facts.tick.seconds : 0;
    result = result & runs &
             (larger(held_for, 0.5F * facts.tick.seconds) + late >=
              drawn(facts, transition.after, salt_of(batch.role, index, 0)));
  }
  if (transition.nearer.high < infinity) {
    result =
        result & (facts.distance < drawn(facts, transition.nearer, salt_of(batch.role, index, 1)));
  }
  if (transition.farther.high > 0) {
    result = result & (facts.distance > farther_with_margin(facts, batch, index));
  }
  if (transition.target_kind) {
    result = result & facts.hunting &
             (facts.target.active_kind() == static_cast<float>(*transition.target_kind));
  }
  if (transition.enemy_kind) {
    result = result & facts.hunting &
             (facts.target.active_kind() == kind_of_prey(*transition.enemy_kind));
  }
  if ((transition.tag | transition.no_tag) != 0) {
    const Words tags = facts.rows.get_if_enabled(facts.view.traits.tags);
    result = result & ((tags & transition.tag) == transition.tag) & !has(tags, transition.no_tag);
  }
  return result;
}

constexpr uint32_t stays = UINT32_MAX;

// One that lacks the tokens for a transition asks for them, and passes on to the next.
template <uint32_t D>
HWY_INLINE Words next_states(const Facts<D>& facts, const Batch& batch) {
  const Memory memory(facts.view.memory, facts.tick, facts.slots, 0, facts.rows.live());
  const Mask awake =
      !has(facts.rows.get_if_enabled(facts.view.effects.flags), effect_flag::stunned);
  const Words claim = facts.rows.get_if_enabled(facts.view.claims.claim);
  const Lanes granted = to_lanes(shifted_down<token_claim::granted_shift>(claim));
  Words next = select(has(facts.messages, ordered_state), facts.messages & ~ordered_state, stays);
  Words asked = 0U;
  for (uint32_t index = 0, clock = 0; index < batch.state.transition_count; ++index) {
    const Transition& transition = batch.state.transition_list[index];
    Mask takes = (next == stays) & awake & holds(facts, batch, index, memory, clock);
    if (const uint32_t tokens = batch.kind.states[transition.to].tokens;
        tokens > batch.state.tokens) {
      asked = select(takes & (asked == 0U), tokens, asked);
      takes = takes & (granted >= static_cast<float>(tokens));
    }
    next = select(takes, transition.to, next);
    clock += transition.is_timed() ? 1U : 0U;
  }
  asked = only(next == stays, asked);
  if (any(!(asked == 0U))) {
    facts.rows.set(facts.view.claims.claim,
                   (claim & ~token_claim::asked) | larger(asked, claim & token_claim::asked));
  }
  return next;
}

void report_reach(const StateView& view, uint32_t row, Buffer<beset_event>& events) {
  beset_target& reached = view.states.reached[view.agents.slot[row]];
  if (reached.generation != 0) {
    events.push_reserved(make_event(view.tick, BESET_EVENT_OUT_OF_REACH, view.agents.handle_of(row),
                                    std::exchange(reached, {})));
  }
  if ((view.states.flags[row] & state_flag::in_reach) != 0 && view.agents.kind_of(row).reach > 0 &&
      !view.choice.is_on_track(row)) {
    reached = view.targets.handle_of(view.choice.target[row]);
    events.push_reserved(
        make_event(view.tick, BESET_EVENT_IN_REACH, view.agents.handle_of(row), reached));
  }
}

// Without the memory for their events it gives false, and the rest change on a later tick.
template <uint32_t D>
bool change_batch(const StateView& view, const Batch& batch, Buffer<beset_event>& events) {
  for (uint32_t first = batch.first; first < batch.end; first += lane_count) {
    if (!events.reserve_more(size_t{most_changes_each} * std::min(batch.end - first, lane_count))) {
      return false;
    }
    const Rows<D> rows(batch.list, first, batch.end);
    const Words before = rows.get(view.states.flags);
    const Facts<D> facts(view, batch, rows);
    if (any(rows.live() & !(facts.flags == before))) {
      rows.set(view.states.flags, facts.flags);
    }
    const Mask reach_changed = has(facts.flags ^ before, state_flag::in_reach) |
                               (has(before, state_flag::in_reach) & facts.has_new_target);
    for (const uint32_t lane : LanesIn(rows.live() & reach_changed)) {
      report_reach(view, rows.row(lane), events);
    }

    const Words next = next_states(facts, batch);
    const EachLane<uint32_t> states = each_lane(next);
    for (const uint32_t lane : LanesIn(rows.live() & !(next == stays))) {
      const uint32_t row = rows.row(lane);
      view.lifecycle.enter_state(row, states[lane]);
      beset_event event = hunters_event(view, BESET_EVENT_STATE, row);
      event.state = states[lane];
      event.previous_state = state_in(batch.role);
      events.push_reserved(event);
    }
    for (const uint32_t lane : LanesIn(rows.live() & !(facts.messages == 0U))) {
      view.states.message[view.agents.slot[rows.row(lane)]] = 0;
    }
  }
  return true;
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void change_states(const StateView& view, Buffer<beset_event>& events) {
  const size_t earlier = events.size();
  const auto kernel = BESET_KERNEL(change_batch, view.tick.simd, view.agents.dimensions);
  const bool reviews_all = view.states.needs_review;
  bool is_done = true;
  for_each_batch(view.agents, {0, view.agents.count()},
                 reviews_all ? all_rows : rows_in_role(view.agents, role_flag::changeable),
                 [&](const Batch& batch) { is_done = is_done && kernel(view, batch, events); });
  view.states.needs_review = reviews_all && !is_done;

  sort_by_enemy(events, earlier, std::negate());
}

}  // namespace beset::internal
#endif
