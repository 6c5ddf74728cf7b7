// The crowd's part in steering: a turn round the pile before the behaviours, and passing after
// them.
//
// As stages of their own, these two made a step 5 to 25% slower. So they share steering's pass.
#pragma once

#include "ai/steering/steering.h"

namespace beset::internal {

class CrowdSteerer final : public BatchSteerer {
 public:
  CrowdSteerer(CrowdColumns& crowd, float longest_reach)
      : crowd_(crowd), longest_reach_(longest_reach) {}

  void steer(const SteeringView& view, const Batch& batch, bool only_seeks) const override;

 private:
  CrowdColumns& crowd_;  // for its flags
  float longest_reach_;
};

}  // namespace beset::internal
