#include "decide/transitions.h"

#include "horde/batches.h"

#define HWY_TARGET_INCLUDE "decide/transitions.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "decide/facts-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// Apart from those of behaviours, which start higher.
uint32_t salt_of(uint32_t role, uint32_t transition, uint32_t condition) {
  return 16 + (state_in(role) * limits::transitions_per_state + transition) * 4 + condition;
}

template <uint32_t D>
HWY_INLINE Lanes drawn(const Facts<D>& facts, beset_range range, uint32_t salt) {
  return draw(facts.horde, facts.tick, facts.slots, range, salt);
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
             (facts.target.lure() == static_cast<float>(*transition.target_kind));
  }
  return result;
}

constexpr uint32_t stays = UINT32_MAX;

// One that lacks the tokens for a transition asks for them, and passes on to the next.
template <uint32_t D>
HWY_INLINE Words next_states(Horde& horde, const Facts<D>& facts, const Batch& batch) {
  const Memory memory(horde, facts.tick, facts.slots, 0, facts.rows.live());
  const Mask awake = !has(facts.status_bits, status::stunned);
  const Lanes granted = to_lanes(shifted_down<status::granted_shift>(facts.status_bits));
  Words next = select(has(facts.messages, ordered_state), facts.messages & ~ordered_state, stays);
  Words asked = 0U;
  for (uint32_t index = 0, clock = 0; index < batch.state.transition_count; ++index) {
    const Transition& transition = batch.state.transition_list[index];
    Mask takes = (next == stays) & awake & holds(facts, batch, index, memory, clock);
    if (const uint32_t tokens = batch.kind.states[transition.to].tokens;
        tokens > batch.state.tokens) {
      asked = select(takes & (asked == 0U), tokens << status::asked_shift, asked);
      takes = takes & (granted >= static_cast<float>(tokens));
    }
    next = select(takes, transition.to, next);
    clock += transition.is_timed() ? 1U : 0U;
  }
  asked = only(next == stays, asked);
  if (any(!(asked == 0U))) {
    facts.rows.set(horde.columns.status, facts.status_bits | asked);
  }
  return next;
}

void report_reach(Horde& horde, const Targets& targets, const Tick& tick, uint32_t row,
                  Buffer<beset_event>& events) {
  beset_target& reached = horde.traits[horde.columns.slot[row]].reached;
  if (reached.generation != 0) {
    events.push_reserved({tick.number,
                          BESET_EVENT_OUT_OF_REACH,
                          horde.handle_of(row),
                          std::exchange(reached, {}),
                          0,
                          0,
                          {}});
  }
  if ((horde.columns.marks[row] & mark::in_reach) != 0 && horde.kind_of(row).reach > 0) {
    reached = targets.handle_of(horde.columns.target[row]);
    events.push_reserved(
        {tick.number, BESET_EVENT_IN_REACH, horde.handle_of(row), reached, 0, 0, {}});
  }
}

template <uint32_t D>
void change_batch(Horde& horde, const Targets& targets, const Walls& walls, const Tick& tick,
                  const Batch& batch, Buffer<beset_event>& events) {
  Columns& columns = horde.columns;
  for (uint32_t first = batch.first; first < batch.end; first += lane_count) {
    const Rows<D> rows(batch.list, first, batch.end);
    const Words before = rows.get(columns.marks);
    const Facts<D> facts(horde, targets, walls, tick, batch, rows, before,
                         rows.get(columns.target));
    if (any(rows.live() & !(facts.marks == before))) {
      rows.set(columns.marks, facts.marks);
    }
    const Mask reach_changed = has(facts.marks ^ before, mark::in_reach) |
                               (has(before, mark::in_reach) & has(before, mark::new_target));
    for (const uint32_t lane : LanesIn(rows.live() & reach_changed)) {
      report_reach(horde, targets, tick, rows.row(lane), events);
    }

    const Words next = next_states(horde, facts, batch);
    const EachLane<uint32_t> states = each_lane(next);
    for (const uint32_t lane : LanesIn(rows.live() & !(next == stays))) {
      const uint32_t row = rows.row(lane);
      horde.enter_state(row, states[lane]);
      events.push_reserved({tick.number,
                            BESET_EVENT_STATE,
                            horde.handle_of(row),
                            targets.handle_of(columns.target[row]),
                            states[lane],
                            state_in(batch.role),
                            {}});
    }
  }
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

void change_states(Horde& horde, const Targets& targets, const Walls& walls, const Tick& tick,
                   Buffer<beset_event>& events) {
  const size_t earlier = events.size();
  const auto kernel = BESET_KERNEL(change_batch, tick.simd, horde.dimensions);
  for_each_batch(
      horde,
      [&](const Batch& batch) {
        if ((batch.state.plan.entry_marks & mark::changeable) != 0 || horde.needs_review) {
          kernel(horde, targets, walls, tick, batch, events);
        }
      },
      horde.needs_review ? 0 : mark::changeable);
  if (std::exchange(horde.needs_review, false)) {
    for (Traits& traits : horde.traits) {
      traits.message = 0;
    }
  }
  // An enemy loses one target's reach, gains another's, and then changes state.
  std::ranges::sort(events.begin() + earlier, events.end(), {}, [](const beset_event& event) {
    return std::pair(event.enemy.slot, -event.type);
  });
}

}  // namespace beset::internal
#endif
