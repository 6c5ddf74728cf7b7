#include "ai/targeting/targeting.h"

#include <atomic>

#include "agents/batches.h"
#include "ai/targeting/walking_choice.h"

#define HWY_TARGET_INCLUDE "ai/targeting/targeting.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "agents/rows-inl.h"
#include "agents/targets-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// Slots are held as floats here, so that a tie can go to the lower. This is above them all.
constexpr float nobody = 2.0F * limits::targets;

struct Choice {
  Lanes slot;
  Lanes squared;  // the distance to beat; negative in a lane that is not looking
};

// Where the enemies in the lanes are.
template <uint32_t D>
struct Choosers {
  Vectors<D> position;
  Lanes height;
  float floor_gap;

  [[nodiscard]] HWY_INLINE Lanes squared_distance(const Vectors<D>& place, Lanes its_height) const {
    const Vectors<D> offset = place - position;
    return D == 2 && floor_gap < infinity
               ? dot(offset, offset) + squared_rise(height, its_height, floor_gap)
               : dot(offset, offset);
  }
};

// Neighbouring rows are near each other, so all lanes go down the tree together.
template <uint32_t D>
HWY_INLINE void search(const TargetIndex& index, TargetIndex::Node root, const Choosers<D>& from,
                       Vec typical, Choice& best) {
  std::array<TargetIndex::Node, 32> stack;
  size_t depth = 0;
  for (stack[depth++] = root; depth > 0;) {
    const TargetIndex::Node node = stack[--depth];
    if (node.is_leaf()) {
      for (uint32_t at = node.first; at < node.end; ++at) {
        const TargetIndex::Entry& entry = index.entries[at];
        const Lanes squared = from.squared_distance(Vectors<D>(entry.position), entry.height);
        const Lanes slot = static_cast<float>(entry.slot);
        // Written so that the next entry need not wait for this one's masks.
        const Lanes in_a_tie = select(squared == best.squared, slot, nobody);
        best = {select(squared < best.squared, slot, smaller(in_a_tie, best.slot)),
                smaller(squared, best.squared)};
      }
      continue;
    }
    const TargetIndex::Split& split = index.splits[node.middle()];
    const Vectors<D> offset =
        clamp(from.position, Vectors<D>(split.box.low), Vectors<D>(split.box.high)) - from.position;
    if (any(dot(offset, offset) <= best.squared)) {
      const bool lower_first = typical[split.axis] < split.at;
      stack[depth++] = lower_first ? node.upper() : node.lower();
      stack[depth++] = lower_first ? node.lower() : node.upper();
    }
  }
}

// The target that each lane has now.
struct Present {
  Lanes slot;
  Lanes active_kind;  // as in TargetState, and -1 with no target
  Lanes squared;
  Mask keeps_target;
};

HWY_INLINE Mask is_kept_by(const Kind& kind, const Hunt& hunt, const Present& present) {
  return (present.active_kind == static_cast<float>(hunt.target_kind)) &
         (present.squared <= square(hunt.keeps_within(kind.margin)));
}

HWY_INLINE Mask is_kept_by_any(const Agents& agents, uint32_t role, const Present& present) {
  const Kind& kind = agents.kinds[kind_in(role)];
  Mask is_kept = no_lanes();
  for (const Hunt& hunt : agents.hunts_of(role)) {
    is_kept = is_kept | is_kept_by(kind, hunt, present);
  }
  return is_kept;
}

template <uint32_t D>
HWY_INLINE Lanes best_of_hunts(const TargetIndex& index, const Agents& agents, uint32_t role,
                               const Choosers<D>& from, Vec typical, const Present& present,
                               Mask looking) {
  const Kind& kind = agents.kinds[kind_in(role)];
  // The present target counts as this much nearer, so that two equally far ones cause no flicker.
  const float loyalty = 1 - kind.margin;
  Lanes chosen = nobody;
  for (const Hunt& hunt : agents.hunts_of(role)) {
    if (!hunt.is_for_targets()) {
      continue;
    }
    const float within = square(hunt.draws_within(kind.margin));
    const Mask keeps = is_kept_by(kind, hunt, present);
    const Lanes to_beat = select(keeps, smaller(present.squared * square(loyalty), within), within);
    Choice best{select(keeps, present.slot, nobody),
                select(looking & !(keeps & present.keeps_target), to_beat, -1.0F)};
    search(index, index.roots[hunt.target_kind], from, typical, best);
    chosen = select(looking, best.slot, chosen);
    looking = looking & (chosen == nobody);
    if (!any(looking)) {
      break;
    }
  }
  return chosen;
}

// `alike` is empty when all roles choose alike. Returns whether any is switching.
template <uint32_t D>
bool choose_all(const TargetingView& view, const TargetIndex& index,
                std::span<const uint32_t> alike, uint32_t sole, const uint32_t* list,
                RowRange range) {
  bool has_switched = false;
  for (uint32_t first = range.first; first < range.end; first += lane_count) {
    const Rows<D> rows(list, first, range.end);
    const Words before = rows.get(view.choice.target);
    if (sole != no_target && !any(rows.live() & !(before == sole))) {
      continue;
    }
    const Words flags = rows.get(view.choice.flags);
    const Words choosers =
        alike.empty() ? Words(0U)
                      : gather(alike.data(), only(rows.live(), rows.get(view.agents.role)));
    const Mask is_free =
        rows.live() & !has(flags, target_flag::on_track) & !(choosers == by_senses);
    if (!any(is_free)) {
      continue;
    }
    const Choosers<D> from{rows.get(view.bodies.position),
                           view.bodies.has_floors() ? rows.get(view.bodies.height) : 0.0F,
                           view.bodies.floor_gap};

    const Mask is_settled = !has(flags, target_flag::switching);
    const Mask hunting = rows.live() & !(before == no_target);
    const TargetLanes<D> target(view.targets, before, hunting);
    const Present present{
        to_lanes(only(hunting, before)), select(hunting, target.active_kind(), -1.0F),
        from.squared_distance(target.position(), target.height()),
        is_settled & has(rows.get(view.steering.flags), steering_flag::keeps_target)};

    const Mask ordered =
        is_settled & has(flags, target_flag::ordered) & (present.active_kind >= 0.0F);
    Lanes chosen = present.slot;
    Mask tempted = no_lanes();
    for (Mask waiting = is_free & !ordered; any(waiting);) {
      const uint32_t row = rows.row(first_set(waiting));
      const uint32_t role = alike.empty() ? 0 : alike[view.agents.role[row]];
      const Mask same = waiting & (choosers == role);
      chosen = select(same,
                      best_of_hunts(index, view.agents, role, from, view.bodies.position.get(row),
                                    present, same),
                      chosen);
      if (const Mask differs = same & !(chosen == present.slot);
          view.tick.has_routes && any(differs)) {
        tempted = tempted | (differs & is_kept_by_any(view.agents, role, present));
      }
      waiting = waiting & !same;
    }

    const Words after = select(tempted | !is_free, before,
                               select(chosen == nobody, no_target, floor_to_words(chosen)));
    const Mask changed = rows.live() & !(after == before);
    const Words new_flags = (flags & ~target_flag::tempted) |
                            only(tempted, Words(target_flag::tempted)) |
                            only(changed, Words(target_flag::switching));
    if (any(changed | (rows.live() & !(new_flags == flags)))) {
      rows.set(view.choice.target, after);
      rows.set(view.choice.flags, new_flags);
      has_switched = has_switched || any(changed);
    }
  }
  return has_switched;
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

namespace {

// The one target that every enemy would choose, wherever it stood, or no_target. Among walls it
// may be out of reach, so there must be no other.
uint32_t sole_choice(const Agents& agents, const TargetIndex& index, const Caps& caps,
                     bool has_routes) {
  const auto has_any = [&](const Hunt& hunt) {
    return hunt.is_for_targets() &&
           index.roots[hunt.target_kind].end > index.roots[hunt.target_kind].first;
  };
  const auto choice_of = [&](const Kind& kind) {
    const std::span<const Hunt> hunts = kind.hunts.all();
    const auto hunt = std::ranges::find_if(hunts, has_any);
    if (hunt == hunts.end() || (has_routes && std::ranges::count_if(hunts, has_any) > 1) ||
        kind.has_senses() || kind.has_hunts_by_state()) {
      return no_target;
    }
    const TargetIndex::Node root = index.roots[hunt->target_kind];
    const bool is_sure =
        root.end - root.first == 1 && hunt->within == infinity && hunt->forget == 0;
    return is_sure ? index.entries[root.first].slot : no_target;
  };
  const uint32_t first =
      agents.kinds.empty() || caps.any() ? no_target : choice_of(agents.kinds[0]);
  return std::ranges::all_of(agents.kinds,
                             [&](const Kind& kind) { return choice_of(kind) == first; })
             ? first
             : no_target;
}

// One that coasts keeps its target for a few ticks. All of those choose on the same tick, in place.
uint32_t flags_that_wait(const Tick& tick) {
  const uint32_t period = coasting::period(tick);
  if (!tick.is_large || tick.number % (uint64_t{2} * period) == 0) {
    return 0;
  }
  return tick.number % period == 0 ? steering_flag::remote : steering_flag::coasting;
}

// Leaves it empty if all choose alike.
void find_alike(const Agents& agents, Buffer<uint32_t>& alike) {
  alike.clear();
  for (uint32_t role = 0; role < role_of(agents.kinds.count(), 0); ++role) {
    const Kind& kind = agents.kinds[kind_in(role)];
    const auto is_like = [&](uint32_t other) {
      return alike[other] == other && agents.kinds[kind_in(other)].margin == kind.margin &&
             std::ranges::equal(agents.hunts_of(other), agents.hunts_of(role));
    };
    const bool exists = state_in(role) < kind.states.size();
    uint32_t first = 0;
    while (exists && first < role && !is_like(first)) {
      ++first;
    }
    alike.push_reserved(exists && kind.has_senses() ? by_senses : first);
  }
  if (std::ranges::all_of(alike, [](uint32_t role) { return role == 0; })) {
    alike.clear();
  }
}

}  // namespace

bool Targeting::refresh(const Agents& agents, const Targets& targets) {
  if (!index_.reserve(targets) || !caps_.refresh(agents, targets) ||
      !alike_.reserve(role_of(agents.kinds.count(), 0))) {
    return false;
  }
  if (agents.needs_plans()) {
    find_alike(agents, alike_);
  }
  return true;
}

const TargetIndex& Targeting::open(const TargetingView& view) {
  caps_.open(view);
  index_.update(view.targets, caps_.closed());
  return index_;
}

void Targeting::choose(const TargetingView& view) {
  const auto kernel = BESET_KERNEL(choose_all, view.tick.simd, view.agents.dimensions);
  std::atomic<bool> has_switched = false;
  for (;;) {
    const uint32_t sole = sole_choice(view.agents, index_, caps_, view.tick.has_routes);
    const auto choose_for = [&](const uint32_t* list, const RowRange& range) {
      if (kernel(view, index_, alike_, sole, list, range)) {
        has_switched.store(true, std::memory_order_relaxed);
      }
    };
    const uint32_t waiting = sole == no_target ? flags_that_wait(view.tick) : 0;
    view.tick.workers.share(0, view.agents.count(), [&](const RowRange& range) {
      if (waiting == 0) {
        choose_for(nullptr, range);
        return;
      }
      for_each_list(view.agents, range, rows_without(view.steering.flags, waiting),
                    [&](std::span<uint32_t> rows) {
                      choose_for(rows.data(), {0, static_cast<uint32_t>(rows.size())});
                    });
    });
    if (view.tick.has_routes && sole == no_target && choose_by_walking(view, index_)) {
      has_switched.store(true, std::memory_order_relaxed);
    }
    if (!caps_.turn_away_extras(view)) {
      break;
    }
    index_.update(view.targets, caps_.closed());
  }
  // Only now, so that one that a cap has turned away forgets nothing.
  if (has_switched.load(std::memory_order_relaxed)) {
    for_each_with(view.agents, view.choice.flags, target_flag::switching,
                  [&](uint32_t row) { view.lifecycle.note_new_target(row); });
  }
}

void Targeting::note_choices(const Agents& agents, TargetChoice& choice) {
  for (uint32_t& flags : choice.flags.first(agents.count())) {
    flags |= target_flag::has_chosen;
  }
}

void Targeting::settle(const Agents& agents, TargetChoice& choice) {
  if (std::exchange(choice.may_be_new, false)) {
    for (uint32_t& flags : choice.flags.first(agents.count())) {
      flags &= ~target_flag::is_new;
    }
  }
}

}  // namespace beset::internal
#endif
