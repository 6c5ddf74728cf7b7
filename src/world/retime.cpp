#include "world/retime.h"

#include "ai/steering/behaviour.h"

namespace beset::internal {

namespace {

uint32_t scaled_ticks(uint32_t ticks, double ratio, uint32_t most) {
  return static_cast<uint32_t>(std::min<double>(std::floor(ticks * ratio + 0.5), most));
}

// A clock holds the tick that it started on, or zero when it is stopped.
void retime_clock(uint32_t& started, uint32_t now, double ratio) {
  if (started != 0) {
    started = std::max(now - scaled_ticks((now - started) & INT32_MAX, ratio, INT32_MAX / 2), 1U);
  }
}

void retime_countdown(uint32_t& ticks, double ratio) {
  if (ticks != 0 && ticks != for_ever) {
    ticks = std::max(scaled_ticks(ticks, ratio, for_ever - 1), 1U);
  }
}

void retime_memory(uint32_t* memory, const State& state, uint32_t now, double ratio) {
  retime_clocks({memory, state.timer_count()}, now, ratio);
  for (const Steer& steer : state.steering()) {
    for (uint32_t clocks = behaviour_of(steer).clocks; clocks != 0; clocks &= clocks - 1) {
      const auto word = static_cast<uint32_t>(std::countr_zero(clocks));
      retime_clock(memory[steer.first_word + word], now, ratio);
    }
  }
}

}  // namespace

void retime_clocks(std::span<uint32_t> clocks, uint64_t tick, double ratio) {
  for (uint32_t& clock : clocks) {
    retime_clock(clock, static_cast<uint32_t>(tick), ratio);
  }
}

void retime(const Agents& agents, StateMemory& memory, Effects& effects, uint64_t tick,
            double ratio) {
  for (uint32_t row = 0; row < agents.count(); ++row) {
    // A state that is about to restart has no memory laid out yet.
    if (const State& state = agents.state_of(row); !state.restarts) {
      retime_memory(memory.of_slot(agents.slot[row]), state, static_cast<uint32_t>(tick), ratio);
    }
  }
  for (uint32_t slot = 0; effects.is_enabled() && slot < agents.slots.used(); ++slot) {
    retime_countdown(effects.stun_ticks[slot], ratio);
    retime_countdown(effects.fear_ticks[slot], ratio);
    for (uint32_t& ticks : effects.slow_ticks[slot]) {
      retime_countdown(ticks, ratio);
    }
  }
}

}  // namespace beset::internal
