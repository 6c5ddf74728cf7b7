// One state of a kind: how its enemies steer, and what makes them change.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include "agents/attack.h"
#include "agents/hunt.h"
#include "common/math/vec.h"
#include "common/names.h"
#include "common/parameter.h"

namespace beset::internal {

// The value of one parameter.
struct Setting {
  std::array<float, limits::numbers_per_parameter> numbers{};
  uint8_t count = 0;
  bool given = false;  // one that is not follows its default when the radius changes

  [[nodiscard]] beset_range range() const { return {numbers[0], numbers[count == 2 ? 1 : 0]}; }
  [[nodiscard]] float middle() const {
    return count == 2 ? (numbers[0] + numbers[1]) / 2 : numbers[0];
  }
  [[nodiscard]] Vec point() const { return {numbers[0], numbers[1], numbers[2]}; }
};

inline constexpr uint32_t most_parameters = 10;

// The words of memory that a vector takes.
inline constexpr uint32_t vector_words = 3;

struct Behaviour;

// One entry of a `steer` list.
struct Steer {
  const Behaviour* table = nullptr;
  uint32_t behaviour = 0;  // its place among the built-in ones. The game's come after those
  std::array<Setting, most_parameters> settings{};  // in the order of the behaviour's table
  uint32_t first_word = 0;                          // of its part of an enemy's memory
};

struct Transition {
  uint32_t to = 0;
  beset_when when = BESET_WHEN_ALWAYS;
  beset_range after{};
  beset_range nearer{};
  beset_range farther{};
  std::optional<uint32_t> target_kind;
  std::optional<Name> signal;
  std::optional<uint32_t> enemy_kind;
  beset_tags tag = 0;
  beset_tags no_tag = 0;

  [[nodiscard]] bool is_timed() const { return after.high > 0; }
};

// A field divided into equal boxes, numbered row by row, and in 3D layer by layer, from its low
// corner.
struct Zones {
  Box field;
  float columns = 2;
  float rows = 2;
  float layers = 2;
  beset_range own{-1, -1};  // negative for the one that the enemy spawned in
};

// What follows from a state's lists, worked out when they change.
struct Plan {
  uint32_t words = 0;        // of memory an enemy: one a timed transition, then the behaviours'
  uint32_t entry_flags = 0;  // what an enemy counts as doing before it is first steered
  std::array<uint8_t, limits::behaviours_per_state>
      order{};  // that the behaviours have their say in
  bool has_approach = false;
  bool needs_route = false;
  bool takes_back_ways = false;
  float rock_radius = 0;   // in 3D, it leaves rocks up to this size to its cone
  bool may_share = false;  // as in steering_flag::shares
  bool may_coast = true;   // it need not be steered on every tick

  bool may_rest = true;  // even where it stands, since it waits for no clock
  bool needs_sight = false;
  bool needs_reach = false;
  bool feels_impacts = false;
  bool charges = false;
  bool waits_for_hunts = false;    // its target may be that of the state before, for a tick
  float cone_cosine = -1;          // of half of its kind's cone of sight
  bool is_changeable = false;      // it has transitions or an attack, or needs the reach
  bool waits_for_forming = false;  // a transition, not the ring, says when to charge
  uint32_t soft_body_word = 0;     // where a soft body's memory starts
  bool has_zones = false;
  Zones zones;
};

struct State {
  Name name;
  float speed = BESET_SPEED_OF_KIND;
  uint32_t tokens = 0;
  std::array<Steer, limits::behaviours_per_state> steer_list{};
  uint32_t steer_count = 0;
  std::array<Transition, limits::transitions_per_state> transition_list{};
  uint32_t transition_count = 0;
  Hunts hunts;  // with none, its kind's
  Attack attack{BESET_ATTACK_OF_KIND};
  Plan plan;
  bool restarts = false;  // its lists have been replaced since the last tick

  [[nodiscard]] std::span<const Steer> steering() const { return {steer_list.data(), steer_count}; }
  [[nodiscard]] std::span<const Transition> transitions() const {
    return {transition_list.data(), transition_count};
  }
  [[nodiscard]] uint32_t timer_count() const {
    return static_cast<uint32_t>(std::ranges::count_if(transitions(), &Transition::is_timed));
  }
};

// A kind and one of its states in one word, which is what the `role` column holds.
inline constexpr uint32_t state_bits = 5;
static_assert(limits::states_per_kind == 1U << state_bits);
constexpr uint32_t role_of(uint32_t kind, uint32_t state) { return kind << state_bits | state; }
constexpr uint32_t kind_in(uint32_t role) { return role >> state_bits; }
constexpr uint32_t state_in(uint32_t role) { return role & (limits::states_per_kind - 1); }

}  // namespace beset::internal
