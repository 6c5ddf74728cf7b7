// What a group settles together: places in a ring, posts, and who may spread.
//
// Every so often, the enemies that use a behaviour are listed and sorted into bands. Nothing lasts
// between assignments but their own memory, so deaths, spawns and changes of state need no
// bookkeeping.
#pragma once

#include <bit>

#include "ai/steering/view.h"

namespace beset::internal {

struct Member {
  uint64_t group;   // its own, or one that stands for its kind
  uint32_t target;  // with `group`, its band
  float order;      // within the band
  uint32_t slot;
  uint32_t row;
  const Steer* steer;
  uint32_t* words;  // that behaviour's memory

  [[nodiscard]] float middle_of(uint32_t parameter) const {
    return steer->settings[parameter].middle();
  }
  // As in Memory.
  [[nodiscard]] float number(uint32_t word) const { return std::bit_cast<float>(words[word]); }
  void keep(uint32_t word, float value) const { words[word] = std::bit_cast<uint32_t>(value); }
  void start_clock(uint32_t word, const Tick& tick) const { words[word] = tick.stamp(); }
  [[nodiscard]] float clock(uint32_t word, const Tick& tick) const {
    return words[word] == 0 ? -1 : static_cast<float>(tick.stamp() - words[word]) * tick.seconds;
  }
};

// It speaks for a band whose settings differ. The first would not do, since the order keeps
// changing.
inline const Member& leader_of(std::span<const Member> band) {
  return *std::ranges::min_element(band, {}, &Member::slot);
}

struct SlotAssignment {
  float seconds;  // the longest between two
  uint32_t flag;  // that an enemy had to show in the last tick
  // Says whether the enemy takes part, and sets its `order`. It may change its `target`.
  bool (*enlist)(const SteeringView& view, Member& member);
  void (*arrange)(const SteeringView& view, std::span<Member> band);
};

class SlotAssignments {
 public:
  explicit SlotAssignments(const Allocator& allocator) : members_(allocator) {}

  [[nodiscard]] bool reserve(const Agents& agents) {
    constexpr uint32_t usual = 1024;
    return members_.reserve(std::min(agents.room(), usual));
  }
  // Holds those that are due, or with no memory for a long list, puts one off. `assigned` has a bit
  // a behaviour.
  void hold(const SteeringView& view, uint64_t assigned);

 private:
  // False when there is no memory.
  bool enlist(const SteeringView& view, uint32_t behaviour);

  Buffer<Member> members_;
};

}  // namespace beset::internal
