// Works out what the kinds' states ask of a step, whenever the game has changed them.
#pragma once

#include "horde/horde.h"
#include "space/walls.h"

namespace beset::internal {

// Of all the states together.
struct Needs {
  uint32_t work = 0;      // bits of `need`
  uint32_t mustered = 0;  // a bit for each behaviour whose muster must be held
  float longest_reach = 0;
  bool has_had_reach = false;
  bool deals_tokens = false;
  bool has_leashes = false;
};

// These fill plans and add to `needs`, but change nothing else.
void draft_plan(const Kind& kind, State& state, const Walls& walls, Needs& needs);
void draft_plans(Horde& horde, const Walls& walls, Needs& needs);
// Fills each state's plan and makes room for it. False when there is no memory.
[[nodiscard]] bool make_plans(Horde& horde, const Walls& walls, Needs& needs);

}  // namespace beset::internal
