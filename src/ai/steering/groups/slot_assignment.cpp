#include "ai/steering/groups/slot_assignment.h"

#include <tuple>

#include "agents/batches.h"
#include "ai/steering/behaviour.h"

namespace beset::internal {

bool SlotAssignments::enlist(const SteeringView& view, uint32_t behaviour) {
  const SlotAssignment& assignment = *built_in_behaviour(behaviour).assignment;
  members_.clear();
  bool fits = true;
  for_each_with(view.agents, view.steering.flags, assignment.flag, [&](uint32_t row) {
    const std::span<const Steer> steering = view.agents.state_of(row).steering();
    const auto steer = std::ranges::find(steering, behaviour, &Steer::behaviour);
    if (steer == steering.end() || !has_weight(*steer)) {
      return;
    }
    const uint32_t group = view.traits.group.value_or(view.agents.slot[row]);
    Member member{group != 0 ? group : (uint64_t{1} << 32U) + kind_in(view.agents.role[row]),
                  view.choice.target[row],
                  0,
                  view.agents.slot[row],
                  row,
                  &*steer,
                  view.memory.of_slot(view.agents.slot[row]) + steer->first_word};
    if (assignment.enlist(view, member)) {
      fits = fits && members_.push(member);
    }
  });
  return fits;
}

void SlotAssignments::hold(const SteeringView& view, uint64_t assigned) {
  for (; assigned != 0; assigned &= assigned - 1) {
    const auto behaviour = static_cast<uint32_t>(std::countr_zero(assigned));
    const SlotAssignment& assignment = *built_in_behaviour(behaviour).assignment;
    // Each behaviour on a tick of its own, which keeps ticks even.
    if ((view.tick.number + behaviour) % view.tick.period(assignment.seconds) != 0 ||
        !enlist(view, behaviour)) {
      continue;
    }
    std::ranges::sort(members_, [](const Member& a, const Member& b) {
      return std::tie(a.group, a.target, a.order, a.slot) <
             std::tie(b.group, b.target, b.order, b.slot);
    });
    for (Member* first = members_.begin(); first != members_.end();) {
      Member* end = std::find_if(first, members_.end(), [&](const Member& other) {
        return other.group != first->group || other.target != first->target;
      });
      assignment.arrange(view, {first, end});
      first = end;
    }
  }
}

}  // namespace beset::internal
