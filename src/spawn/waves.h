// Spawns enemies on a timetable.
#pragma once

#include "spawn/places.h"

namespace beset::internal {

inline constexpr std::array side_words{"around", "ahead", "behind"};
inline constexpr std::array when_full_words{"skip", "wait", "replace"};

// Every field of beset_wave_def but its kind and target.
inline constexpr std::array wave_fields{
    BESET_FIELD(beset_wave_def, count, whole, 1, 1, limits::capacity),
    BESET_FIELD(beset_wave_def, start, number, 0, 0, limits::seconds),
    BESET_FIELD(beset_wave_def, every, number, 0, 0, limits::seconds),
    BESET_FIELD(beset_wave_def, end, number, infinity, 0, infinity),
    BESET_CHOICE_FIELD(beset_wave_def, side, side_words),
    BESET_FIELD(beset_wave_def, distance, range, 0, 0, limits::largest_length),
    BESET_FIELD(beset_wave_def, cap, whole, 0, 0, limits::capacity),
    BESET_CHOICE_FIELD(beset_wave_def, when_full, when_full_words),
};

struct Wave {
  beset_wave_def def{};  // its target is the next field
  uint32_t target_kind = 0;
  uint32_t owed = 0;

  [[nodiscard]] bool has_definition_of(const Wave& other) const;
};

class Waves {
 public:
  // The rest of a large wave comes a few ticks later, so that none is a spike.
  static constexpr uint32_t most_a_tick = 128;

  explicit Waves(const Allocator& allocator) : list(allocator), stragglers_(allocator) {}

  [[nodiscard]] bool reserve(const Agents& agents);
  // Swaps in a new list. A wave that is in both lists still owes what it did, even if it was
  // edited.
  void replace(Buffer<Wave>& waves);
  void send(const SpawnView& view, uint32_t capacity, Buffer<beset_event>& events);

  // As fields of the present record. Reading checks them against so many kinds of each sort.
  void serialize(Serializer& serializer, size_t kinds, size_t target_kinds);

  Buffer<Wave> list;
  bool are_from_text = false;
  double clock = 0;  // in seconds, since the tick rate may change
  double looked_at = -1;

 private:
  struct Straggler {
    float squared;
    uint32_t slot;

    auto operator<=>(const Straggler&) const = default;
  };

  void list_stragglers(const SpawnView& view, uint32_t kind, uint32_t most);
  // Returns how many came.
  uint32_t spawn(const SpawnView& view, const Wave& wave, uint32_t count, uint32_t room,
                 Buffer<beset_event>& events);

  Buffer<Straggler> stragglers_;  // the farthest first
};

}  // namespace beset::internal
