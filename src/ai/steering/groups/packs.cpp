#include "ai/steering/groups/packs.h"

namespace beset::internal {
void Packs::find_horde_centre(const PackView& view) {
  const Agents& agents = view.agents;
  Sum sum;
  for (uint32_t row = 0; row < agents.count(); ++row) {
    const bool is_out_of_formation =
        view.effects.has(row, effect_flag::overcome) ||
        (agents.role_flags[agents.role[row]] & role_flag::attacking) != 0;
    sum.add(view.bodies.position.get(row), is_out_of_formation ? 0 : 1);
  }
  horde_centre = sum.mean();
}

void Packs::sum(const PackView& view) {
  sums_.clear();
  (void)sums_.resize(view.targets.states.size());
  const uint32_t count = view.agents.count();
  const uint32_t* hunted = view.choice.target.data();
  const uint32_t* flags = view.steering.flags.data();
  const VectorColumn& position = view.bodies.position;
  const float* x = position.x.data();
  const float* y = position.y.data();
  const float* z = position.z.data();
  uint32_t* ranks = rank.data();
  for (uint32_t row = 0; row < count;) {
    const uint32_t target = hunted[row];
    // Neighbours mostly share a target, and a run of them is summed in registers.
    Sum sum = target == no_target ? Sum{} : sums_[target];
    for (; row < count && hunted[row] == target; ++row) {
      ranks[row] = sum.count;
      sum.add({x[row], y[row], z != nullptr ? z[row] : 0},
              (flags[row] & steering_flag::pursuing) / steering_flag::pursuing);
    }
    if (target != no_target) {
      sums_[target] = sum;
    }
  }
  view.targets.for_each_with_tracks([&](uint32_t slot) {
    view.targets.states[slot].pack_centre = sums_[slot].mean();
    view.targets.states[slot].pack_size = static_cast<float>(sums_[slot].count);
  });
}

}  // namespace beset::internal
