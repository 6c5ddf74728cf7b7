// What a transition's `when` can ask.
#pragma once

#include <array>

#include "beset/beset.h"

// Its constant in beset.h, its word in a world file, what the step must work out for it, and its
// test. A test is an expression of the members of Facts.
// clang-format off
#define BESET_EACH_CONDITION(X)                                                           \
  X(BESET_WHEN_ALWAYS,       "always",       nothing, all_if(true))                       \
  X(BESET_WHEN_HAS_TARGET,   "has_target",   nothing, hunting)                            \
  X(BESET_WHEN_NO_TARGET,    "no_target",    nothing, !hunting)                           \
  X(BESET_WHEN_IN_SIGHT,     "in_sight",     sight,   sees())                             \
  X(BESET_WHEN_OUT_OF_SIGHT, "out_of_sight", sight,   !sees())                            \
  X(BESET_WHEN_IN_ZONE,      "in_zone",      zones,   in_zone(false))                     \
  X(BESET_WHEN_OUT_OF_ZONE,  "out_of_zone",  zones,   !in_zone(true))                     \
  X(BESET_WHEN_IN_REACH,     "in_reach",     reach,   has(flags, state_flag::in_reach))   \
  X(BESET_WHEN_OUT_OF_REACH, "out_of_reach", reach,   !has(flags, state_flag::in_reach))  \
  X(BESET_WHEN_ARRIVED,      "arrived",      nothing, is_doing(steering_flag::arrived))   \
  X(BESET_WHEN_FORMED,       "formed",       forming, is_doing(steering_flag::formed))    \
  X(BESET_WHEN_HAS_ROUTE,    "has_route",    route,   hunting & !is_cut_off())            \
  X(BESET_WHEN_NO_ROUTE,     "no_route",     route,   hunting & is_cut_off())             \
  X(BESET_WHEN_HIT_WALL,     "hit_wall",     impacts, has(flags, state_flag::hit_wall))   \
  X(BESET_WHEN_HIT_TARGET,   "hit_target",   impacts, has(flags, state_flag::hit_target)) \
  X(BESET_WHEN_ATTACKED,     "attacked",     nothing, has(flags, state_flag::attacked))   \
  X(BESET_WHEN_LOST,         "lost",         nothing, knows_by(sense_flag::lost))         \
  X(BESET_WHEN_HEARD,        "heard",        nothing, knows_by(sense_flag::heard))        \
  X(BESET_WHEN_ALERTED,      "alerted",      nothing, knows_by(sense_flag::alerted))
// clang-format on

namespace beset::internal {
struct Condition {
  enum class Needs : uint8_t { nothing, sight, zones, reach, forming, route, impacts };

  beset_when when;
  const char* word;
  Needs needs;
};

// By beset_when. The API refuses one that is not here.
inline constexpr std::array conditions{
#define BESET_ENTRY(when, word, needs, test) Condition{when, word, Condition::Needs::needs},
    BESET_EACH_CONDITION(BESET_ENTRY)
#undef BESET_ENTRY
};

inline constexpr auto condition_words = [] {
  std::array<const char*, conditions.size()> words{};
  for (const Condition& condition : conditions) {
    words[static_cast<size_t>(condition.when)] = condition.word;
  }
  return words;
}();

constexpr const Condition& condition_of(beset_when when) {
  return conditions[static_cast<size_t>(when)];
}

static_assert(
    [] {
      beset_when next = 0;
      for (const Condition& condition : conditions) {
        next += condition.when == next ? 1 : 0;
      }
      return static_cast<size_t>(next) == conditions.size();
    }(),
    "conditions must be listed in the order of their constants");

}  // namespace beset::internal
