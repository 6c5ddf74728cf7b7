// What a behaviour declares about itself. The file reader, the API and the reference all go by
// these tables.
#pragma once

#include <bit>

#include "agents/columns/steering.h"
#include "agents/kind.h"
#include "ai/steering/behaviours/list.h"

namespace beset::internal {

// The first parameter of every behaviour.
inline constexpr Parameter weight{"weight", 1, 0, 1000, "its share in the blend of directions"};

// A length whose default is so many radii of the kind.
constexpr Parameter length_parameter(const char* name, float radii, const char* meaning) {
  return {name, radii, 0, limits::largest_length, meaning, true};
}
constexpr Parameter time_parameter(const char* name, float seconds, const char* meaning) {
  return {name, seconds, 0, 1e6F, meaning};
}
constexpr Parameter flag_parameter(const char* name, bool fallback, const char* meaning) {
  return Parameter{name, fallback ? 1.0F : 0.0F, 0, 1, meaning}.of_type(BESET_PARAMETER_FLAG);
}
constexpr Parameter point_parameter(const char* name, const char* fallback, const char* meaning) {
  return Parameter{name, 0, -limits::coordinate, limits::coordinate, meaning}
      .of_type(BESET_PARAMETER_POINT)
      .by_default(fallback);
}

// Behaviours have their say in this order.
enum class Priority : uint8_t {
  guard,      // can keep the next two waiting
  approach,   // needs a target, and is enough to hunt it with
  reaction,   // needs a target
  free,       // needs none
  escape,     // replaces the blend while it is active
  last_word,  // does so after all others
};

// When a behaviour may slow an approach in the same list, but not stop it.
enum class Yields : uint8_t { never, on_routes, always };

// What the step must work out for a behaviour.
namespace need {
inline constexpr uint32_t route = 1U << 0;
inline constexpr uint32_t pack = 1U << 1;    // its centre and size, and the enemy's rank in it
inline constexpr uint32_t centre = 1U << 2;  // of the whole horde
inline constexpr uint32_t departures = 1U << 3;
inline constexpr uint32_t cone = 1U << 5;  // of rays. A state has at most one
inline constexpr uint32_t encirclement = 1U << 6;
inline constexpr uint32_t back_ways = 1U << 7;  // other corridors, to get behind the target
inline constexpr uint32_t own_route = 1U << 8;  // to a place of its own
inline constexpr uint32_t the_game = 1U << 9;   // to say where it pulls
inline constexpr uint32_t charge = 1U << 10;    // its line held, and others knocked off it
}  // namespace need

struct SlotAssignment;
struct Custom;

struct Behaviour {
  const char* name;
  const char* meaning;
  std::span<const Parameter> parameters;
  Priority priority;
  uint32_t words = 0;   // of memory an enemy
  uint32_t clocks = 0;  // a bit for each of those that is a clock, and not a number
  // Raise it when those words change their meaning. Saved enemies then start their state afresh.
  uint32_t memory_version = 1;
  uint32_t needs = 0;
  uint32_t option = 0;       // a parameter without which it needs nothing; 0 for none
  uint32_t entry_flags = 0;  // as in Plan
  bool works_in_3d = true;
  bool is_restless = false;  // it must have its say on every tick
  Yields yields = Yields::never;
  const SlotAssignment* assignment = nullptr;
  // Changes the default zones into its own, if it has any.
  void (*divide)(const Steer& steer, Zones& zones) = nullptr;
  // Refuses settings that are each in range, but do not go together.
  beset_status (*validate)(const Steer& steer, beset_error* error) = nullptr;
  // Moves the places in one enemy's memory with the origin.
  void (*shift)(uint32_t* memory, Vec offset) = nullptr;
  const Custom* custom = nullptr;

  [[nodiscard]] bool needs_target() const {
    return priority == Priority::approach || priority == Priority::reaction;
  }
};

// A `shift` for a behaviour that remembers one place, in so many words from `First`.
template <uint32_t First, uint32_t Count = vector_words>
void shift_place(uint32_t* memory, Vec offset) {
  for (uint32_t axis = 0; axis < Count; ++axis) {
    memory[First + axis] =
        std::bit_cast<uint32_t>(std::bit_cast<float>(memory[First + axis]) + offset[axis]);
  }
}

// One of the game's. Its table points into it, so it stays where it is made.
struct Custom {
  Behaviour table{};
  std::array<Name, most_parameters> names;  // its own, then its parameters'
  std::array<Parameter, most_parameters> parameters{};
  void (*steer)(void* context, const beset_batch* batch) = nullptr;
  void* context = nullptr;
};

#define BESET_DECLARE(name, unit) extern const Behaviour* const name##_table;
BESET_EACH_BEHAVIOUR(BESET_DECLARE)
#undef BESET_DECLARE

uint32_t built_in_behaviour_count();
const Behaviour& built_in_behaviour(uint32_t index);
inline const Behaviour& behaviour_of(const Steer& steer) { return *steer.table; }
// With a weight of zero, a behaviour does nothing at all.
inline bool has_weight(const Steer& steer) { return steer.settings[0].range().high > 0; }

// Makes `steer` an entry for that behaviour.
beset_status find_behaviour(std::span<const Custom> customs, std::string_view name, Steer& steer,
                            beset_error* error);
beset_status find_parameter(const Behaviour& behaviour, std::string_view name, uint32_t* index,
                            beset_error* error);

beset_status validate_behaviour(const Behaviour& behaviour, uint32_t dimensions,
                                beset_error* error);

// Sets every parameter that was not given. Call it after a change to the steering or the radius.
void fill_defaults(Kind& kind);

}  // namespace beset::internal
