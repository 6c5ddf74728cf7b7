// The steering stage: which enemies are steered together, and on which threads.
#pragma once

#include "agents/batches.h"
#include "ai/steering/view.h"

namespace beset::internal {

// Steers one batch, with blend-inl.h. The crowd gives it, and so has its say in the same pass.
class BatchSteerer {
 public:
  virtual void steer(const SteeringView& view, const Batch& batch, bool only_seeks) const = 0;

 protected:
  ~BatchSteerer() = default;
};

// Whether enemies may coast while they move, and not only while they stand still.
bool lets_cruise(const SteeringView& view);

// Whether every enemy is of one kind and state, which only seeks.
bool is_one_chase(const Agents& agents);

// Fills the steering columns. `work` is as in Needs. Without `has_still`, no enemy has that flag.
void steer(const SteeringView& view, uint32_t work, bool has_still, const BatchSteerer& steerer);

}  // namespace beset::internal
