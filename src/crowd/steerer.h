// The crowd's part in steering: a turn round the pile, before the behaviours. As a stage of its own
// it made a step slower, so it shares steering's pass.
#pragma once

#include "ai/steering/steering.h"

namespace beset::internal {

class CrowdSteerer final : public BatchSteerer {
 public:
  void steer(const SteeringView& view, const Batch& batch, bool only_seeks) const override;
};

}  // namespace beset::internal
