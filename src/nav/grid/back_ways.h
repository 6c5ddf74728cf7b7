// Routes that arrive at a target from one side. Each is a single flow field round the target.
#pragma once

#include "nav/grid/route.h"

namespace beset::internal {

class BackWays {
 public:
  // The route is one for that purpose.
  BackWays(Workshop& shop, Route& route);

  // Whether the target is in a corridor or a small room. In the open, behaviours go round it by
  // themselves.
  [[nodiscard]] bool is_hemmed_in() const { return route_.is_hemmed_in; }
  // Whether a body there has a way to arrive from that side, other than the straight one. One that
  // `has_begun` it keeps on, however straight it becomes.
  bool leads_from(Vec position, uint32_t side, bool has_begun);
  std::optional<Vec> direction_from(const Ball& body, uint32_t side);

 private:
  // Null unless it has a field.
  Window* window_of(uint32_t side);

  Workshop& shop_;
  Route& route_;
};

}  // namespace beset::internal
