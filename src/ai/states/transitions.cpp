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

template <uint32_t D>
void review_batch(const StateView& view, const Batch& batch) {
  for (uint32_t first = batch.first; first < batch.end; first += lane_count) {
    const Rows<D> rows(batch.list, first, batch.end);
    const Words before = rows.get(view.states.flags);
    const Facts<D> facts(view, batch, rows);
    const Mask reach_changed = has(facts.flags ^ before, state_flag::in_reach) |
                               (has(before, state_flag::in_reach) & facts.has_new_target);
    const Words next = next_states(facts, batch);
    const Mask changes = rows.live() & !(next == stays);
    const Words flags = facts.flags | only(reach_changed, Words(state_flag::new_reach)) |
                        only(changes, Words(state_flag::new_state));
    if (any(rows.live() & !(flags == before))) {
      rows.set(view.states.flags, flags);
    }
    const EachLane<uint32_t> orders = each_lane(only(changes, next | ordered_state));
    for (const uint32_t lane : LanesIn(changes | (rows.live() & !(facts.messages == 0U)))) {
      view.states.message[view.agents.slot[rows.row(lane)]] = orders[lane];
    }
  }
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

namespace {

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

void carry_out(const StateView& view, uint32_t row, Buffer<beset_event>& events) {
  uint32_t& flags = view.states.flags[row];
  const uint32_t news =
      std::exchange(flags, flags & ~(state_flag::new_reach | state_flag::new_state));
  if ((news & state_flag::new_reach) != 0) {
    report_reach(view, row, events);
  }
  uint32_t& message = view.states.message[view.agents.slot[row]];
  if ((message & ordered_state) != 0) {
    const uint32_t previous = state_in(view.agents.role[row]);
    const uint32_t next = std::exchange(message, 0) & ~ordered_state;
    view.lifecycle.enter_state(row, next);
    beset_event event = hunters_event(view, BESET_EVENT_STATE, row);
    event.state = next;
    event.previous_state = previous;
    events.push_reserved(event);
  }
}

}  // namespace

void change_states(const StateView& view, Buffer<beset_event>& events) {
  const Agents& agents = view.agents;
  const auto kernel = BESET_KERNEL(review_batch, view.tick.simd, agents.dimensions);
  const RowSieve due =
      view.states.needs_review ? all_rows : rows_in_role(agents, role_flag::changeable);
  view.tick.workers.share(0, agents.count(), [&](const RowRange& range) {
    for_each_batch(agents, range, due, [&](const Batch& batch) { kernel(view, batch); });
  });
  const size_t earlier = events.size();
  // Without the memory for their events, the rest change on a later tick.
  view.states.needs_review = false;
  for_each_with(agents, view.states.flags, state_flag::new_reach | state_flag::new_state,
                [&](uint32_t row) {
                  if (events.reserve_more(most_changes_each)) {
                    carry_out(view, row, events);
                  } else {
                    view.states.needs_review = true;
                  }
                });
  sort_by_enemy(events, earlier, std::negate());
}

}  // namespace beset::internal
#endif
