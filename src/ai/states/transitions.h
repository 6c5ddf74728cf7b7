// Changing state, and noticing that a target has come into reach.
#pragma once

#include "ai/states/view.h"

namespace beset::internal {

// In a tick, an enemy may lose one target's reach, gain another's, and then change state.
inline constexpr uint32_t most_changes_each = 3;
// The events are added in slot order.
void change_states(const StateView& view, Buffer<beset_event>& events);

}  // namespace beset::internal
