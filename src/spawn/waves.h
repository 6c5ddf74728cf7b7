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
    BESET_FIELD(beset_wave_def, by_route, flag, 0, 0, 1),
    BESET_FIELD(beset_wave_def, directed, flag, 1, 0, 1),
};

struct Wave {
  static constexpr uint32_t no_slot = UINT32_MAX;

  // What it has still to do, which an edit leaves as it is.
  struct Progress {
    static constexpr float most_surplus = 0.999F;

    uint32_t owed = 0;
    uint32_t sends = 0;  // by the game, since the last tick
    float surplus = 0;   // by which its scaled counts have been rounded up, so far
    beset_side directed_side = BESET_SIDE_AROUND;
  };

  beset_wave_def def{};  // its target is the next field
  uint32_t target_kind = 0;
  uint32_t slot = no_slot;
  bool is_added = false;  // by itself, so it outlasts a reload
  Progress progress;

  [[nodiscard]] bool has_definition_of(const Wave& other) const;
};

// What the director wants of the waves that come for one kind of target.
struct WaveOrders {
  uint32_t target_kind;
  float scale;
  float behind;  // a share of the times, as is the next
  float ahead;
};

class Waves {
 public:
  // The rest of a large wave comes a few ticks later, so that none is a spike.
  static constexpr uint32_t most_a_tick = 128;

  explicit Waves(const Allocator& allocator)
      : slots(allocator), list(allocator), stragglers_(allocator) {}

  [[nodiscard]] bool reserve(const Agents& agents);
  // The handle is not stale.
  [[nodiscard]] const Wave& at(beset_wave handle) const {
    return *std::ranges::find(list, handle.slot, &Wave::slot);
  }
  [[nodiscard]] Wave& at(beset_wave handle) {
    return *std::ranges::find(list, handle.slot, &Wave::slot);
  }
  [[nodiscard]] beset_wave handle_of(const Wave& wave) const {
    return slots.handle<beset_wave>(wave.slot);
  }
  // There is room for it in the slots and the list. One that comes once, and is late, comes now.
  beset_wave add(Wave wave);
  void remove(beset_wave handle);
  // Swaps in a new list, for which there is room in the slots. A wave that is in both lists keeps
  // its handle and still owes what it did, even if it was edited.
  void replace(Buffer<Wave>& waves);

  void mark_as_from_text();
  // The waves of a reloaded text replace all but those that were added. The draft is spent.
  beset_status prepare_merge(Waves& draft, beset_error* error);
  void merge(Waves& draft);

  void send(const SpawnView& view, uint32_t capacity, const std::optional<WaveOrders>& orders,
            Buffer<beset_event>& events);

  // As fields of the present record. Reading checks them against so many kinds of each sort.
  void serialize(Serializer& serializer, size_t kinds, size_t target_kinds);

  Slots slots;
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
