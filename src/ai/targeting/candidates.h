// What an enemy could hunt: the game's targets and other enemies, the nearest first.
#pragma once

#include "ai/targeting/target_index.h"
#include "ai/targeting/view.h"

namespace beset::internal {

// A target of the game's, or an enemy, or neither.
struct Candidate {
  explicit operator bool() const { return target != no_target || prey.generation != 0; }
  [[nodiscard]] bool is(const Candidate& other) const {
    return target == other.target && prey.slot == other.prey.slot &&
           prey.generation == other.prey.generation;
  }

  uint32_t target = no_target;
  beset_enemy prey{};
};

// What the enemy in that row hunts or remembers. A prey is alive.
Candidate present_of(const TargetingView& view, uint32_t row);
Spot body_of(const TargetingView& view, const Candidate& candidate);
// Whether it is of the sort that the entry is for, however far off.
bool is_hunted_by(const TargetingView& view, uint32_t row, const Hunt& hunt,
                  const Candidate& candidate);
// By any entry of its state.
bool is_hunted_by(const TargetingView& view, uint32_t row, const Candidate& candidate);
// It then hunts that, or nothing. This leaves its senses alone.
void take_up(const TargetingView& view, uint32_t row, const Candidate& candidate);

// Lists of enemies, one for each sort that is hunted. Most ticks need none, so each is made when it
// is first asked for, and becomes a tree only if many ask. Either way, the answers are exact.
class Candidates {
 public:
  explicit Candidates(const Allocator& allocator) : trees_(allocator), lists_(allocator) {}

  // After a change to the kinds or the capacity.
  [[nodiscard]] bool reserve(const Agents& agents);
  void begin_tick(const TargetIndex& targets) {
    targets_ = &targets;
    lists_.clear();
  }

  // Visits up to 16 that `passes(entry)`, nearest first, each with its squared distance. `visit`
  // returns the squared distance within which it wants the next, or a negative one.
  template <class Test, class Visit>
  void for_each(const TargetingView& view, uint32_t row, const Hunt& hunt, float squared_range,
                Test passes, Visit visit) {
    constexpr int most = 16;
    const bool is_for_prey = hunt.is_for_prey();
    const uint32_t own_slot = is_for_prey ? view.agents.slot[row] : UINT32_MAX;
    const bool by_group = is_for_prey && hunt.same_group && view.traits.is_enabled();
    const Vec place = view.bodies.position.get(row);
    const float height = view.bodies.height_of(row);
    const float floor_gap = view.bodies.floor_gap;
    const auto measure = [&](const PointTrees::Entry& entry) {
      const float rise = std::abs(entry.height - height);
      const bool is_wanted =
          entry.slot != own_slot && passes(entry) &&
          (!by_group || view.traits.group[entry.slot] == view.traits.group[own_slot]);
      return is_wanted
                 ? length_squared(entry.position - place) + (rise < floor_gap ? 0 : square(rise))
                 : infinity;
    };
    PointTrees::Found last;
    for (int tried = 0;
         tried < most && squared_range >= 0 && (is_for_prey || hunt.is_for_targets()); ++tried) {
      PointTrees::Found next{std::min(squared_range, square(vast)), no_target};
      if (!is_for_prey) {
        targets_->find_next(targets_->roots[hunt.target_kind], place, last, measure, next);
      } else if (const List& list = list_for(view, hunt); list.is_tree()) {
        trees_.find_next(list.root, place, last, measure, next);
      } else {
        trees_.scan_for_next(list.root, last, measure, next);
      }
      last = next;
      squared_range =
          next.slot == no_target
              ? -1
              : visit(is_for_prey
                          ? Candidate{no_target, view.agents.slots.handle<beset_enemy>(next.slot)}
                          : Candidate{next.slot},
                      next.squared);
    }
  }

 private:
  struct List {
    // A tree takes about as long to build as so many scans.
    static constexpr uint32_t most_scans = 24;
    [[nodiscard]] bool is_tree() const { return asked > most_scans; }

    uint32_t kind;
    beset_tags tag;
    PointTrees::Node root;
    uint32_t asked;
  };

  const List& list_for(const TargetingView& view, const Hunt& hunt);

  const TargetIndex* targets_ = nullptr;
  PointTrees trees_;
  Buffer<List> lists_;
};

// How often those that hunt enemies choose, in ticks. A whole kind does so at once, to share a
// list.
inline bool has_turn_at_prey(const Tick& tick, uint32_t period, uint32_t role) {
  constexpr uint32_t spread = 7;
  return ((static_cast<uint32_t>(tick.number) + kind_in(role) * spread) & (period - 1)) == 0;
}

}  // namespace beset::internal
