// Works out what the kinds' states ask of a step, whenever the game has changed them.
#pragma once

#include "horde/horde.h"
#include "space/walls.h"

namespace beset::internal {

// Of all the states together.
struct Needs {
  uint32_t work = 0;          // bits of `need`
  uint32_t mustered = 0;      // a bit for each behaviour whose muster must be held
  uint32_t memory_words = 0;  // for each enemy
  float longest_reach = 0;
  bool has_had_reach = false;
  bool deals_tokens = false;
  bool has_leashes = false;
  bool has_transitions = false;
  bool keeps_traits = false;
};

// These fill plans and add to `needs`, but change nothing else.
void draft_plan(const Kind& kind, State& state, const Walls& walls, Needs& needs);
void draft_plans(Horde& horde, const Walls& walls, Needs& needs);

// What the plans will need once they are made. `before` is what the last ones did.
Needs foresee_needs(const Horde& horde, const Walls& walls, const Needs& before);
// For all of that but the enemies' memory. False when there is none to be had.
[[nodiscard]] bool make_room_for_plans(Horde& horde, const Needs& needs);
// Fills each state's plan, and starts afresh the enemies whose states were replaced.
void make_plans(Horde& horde, const Walls& walls, Needs& needs);

}  // namespace beset::internal
