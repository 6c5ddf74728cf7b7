#include "ai/states/pending.h"

#include <cstring>

#include "agents/columns/states.h"

namespace beset::internal {

namespace {

bool time_the_same(const Transition& a, const Transition& b) {
  return a.signal && b.signal ? same_name(a.signal->c_str(), b.signal->c_str())
                              : !a.signal && !b.signal && a.when == b.when;
}

// Zero is a timer that is not running.
uint32_t timer_for(const Transition& wanted, const State& state, const uint32_t* timers) {
  for (const Transition& transition : state.transitions()) {
    if (transition.is_timed() && time_the_same(transition, wanted)) {
      return *timers;
    }
    timers += transition.is_timed() ? 1 : 0;
  }
  return 0;
}

}  // namespace

uint32_t listeners(const State& state, const char* signal) {
  uint32_t bits = 0;
  for (uint32_t index = 0; index < state.transition_count; ++index) {
    const std::optional<Name>& name = state.transition_list[index].signal;
    bits |= name && same_name(name->c_str(), signal) ? 1U << index : 0;
  }
  return bits;
}

uint32_t inherit_signals(uint32_t message, const State& before, const State& after) {
  if ((message & ordered_state) != 0) {
    return message;
  }
  uint32_t inherited = 0;
  for (uint32_t index = 0; index < before.transition_count; ++index) {
    const std::optional<Name>& name = before.transition_list[index].signal;
    inherited |= name && (message & 1U << index) != 0 ? listeners(after, name->c_str()) : 0;
  }
  return inherited;
}

void inherit_timers(std::span<uint32_t> memory, const State& before, const State& after) {
  std::array<uint32_t, limits::transitions_per_state> timers{};
  size_t count = 0;
  for (const Transition& transition : after.transitions()) {
    if (transition.is_timed()) {
      timers[count++] = timer_for(transition, before, memory.data());
    }
  }
  // The behaviours' words follow the timers.
  if (const size_t old_count = before.timer_count(); count != old_count) {
    const size_t kept = memory.size() - std::max(count, old_count);
    std::memmove(memory.data() + count, memory.data() + old_count, kept * sizeof(uint32_t));
    std::ranges::fill(memory.subspan(count + kept), 0U);
  }
  std::copy_n(timers.begin(), count, memory.begin());
}

}  // namespace beset::internal
