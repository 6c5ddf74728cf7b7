// Works out what the kinds' states ask of a step, whenever the game has changed them.
#pragma once

#include "agents/lifecycle.h"
#include "nav/nav_query.h"

namespace beset::internal {
// Of all the states together.
struct Needs {
  uint32_t work = 0;          // bits of `need`
  uint64_t assigned = 0;      // a bit for each behaviour that has a slot assignment
  uint32_t memory_words = 0;  // for each enemy
  bool has_had_reach = false;
  bool has_changeable = false;
  bool deals_tokens = false;
  bool has_leashes = false;
  bool has_min_speed = false;
  bool has_transitions = false;
  bool has_attacks = false;
  bool has_prey = false;
  bool has_senses = false;
  bool has_hunts_by_state = false;
  bool feels_impacts = false;
};

// These fill plans and add to `needs`, but change nothing else.
void draft_plan(const Kind& kind, State& state, const LevelOutline& level, Needs& needs);
void draft_plans(std::span<Kind> kinds, const LevelOutline& level, Needs& needs);

// Kinds of nearly one size share routes. Their plans have been drafted.
void share_route_radii(std::span<Kind> kinds);

// What the plans will need once they are made. `before` is what the last ones did.
Needs foresee_needs(std::span<const Kind> kinds, const LevelOutline& level, const Needs& before);

// Fills each state's plan and role flags, and starts afresh the enemies whose states were replaced.
void make_plans(Agents& agents, Lifecycle& lifecycle, const LevelOutline& level, Needs& needs);

}  // namespace beset::internal
