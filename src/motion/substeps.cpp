#include "motion/substeps.h"

namespace beset::internal {

uint32_t substeps_for(const Agents& agents, float tick_rate) {
  constexpr float least_rate = 30;
  // The host moves its bodies once a tick.
  return std::ranges::any_of(agents.kinds, &Kind::is_driven)
             ? 1
             : static_cast<uint32_t>(std::ceil(least_rate / tick_rate));
}

void Substeps::begin(const Agents& agents, const Bodies& bodies, const SteeringColumns& steering) {
  for (uint32_t row = 0; row < agents.count(); ++row) {
    const uint32_t slot = agents.slot[row];
    position[slot] = bodies.position.get(row);
    facing[slot] = bodies.facing.get(row);
    vector[slot] = steering.vector.get(row);
  }
}

void Substeps::resume(const Agents& agents, SteeringColumns& steering) const {
  for (uint32_t row = 0; row < agents.count(); ++row) {
    steering.vector.set(row, vector[agents.slot[row]]);
  }
}

void Substeps::end(const Agents& agents, Bodies& bodies) const {
  for (uint32_t row = 0; row < agents.count(); ++row) {
    bodies.last_position.set(row, position[agents.slot[row]]);
    bodies.last_facing.set(row, facing[agents.slot[row]]);
  }
}

}  // namespace beset::internal
