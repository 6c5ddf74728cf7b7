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

// Fills the steering columns. `work` is as in Needs.
void steer(const SteeringView& view, uint32_t work, const BatchSteerer& steerer);

}  // namespace beset::internal
