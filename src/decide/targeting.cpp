#include "decide/targeting.h"

#define HWY_TARGET_INCLUDE "decide/targeting.cpp"
#include "simd/each_target.h"
// Once an instruction set:
#include "horde/quarries-inl.h"
#include "horde/rows-inl.h"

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
  Lanes lure;  // as in Quarry, and -1 with no target
  Lanes squared;
  Mask attached;
};

template <uint32_t D>
HWY_INLINE Lanes best_of_hunts(const TargetIndex& index, const Kind& kind, const Choosers<D>& from,
                               Vec typical, const Present& present, Mask looking) {
  // The present target counts as this much nearer, so that two equally far ones cause no flicker.
  const float loyalty = 1 - kind.margin;
  Lanes chosen = nobody;
  for (const Hunt& hunt : kind.hunts()) {
    const float forget = hunt.forget > 0 ? hunt.forget : hunt.within / loyalty;
    const float within = square(std::min(hunt.within, forget));
    const Mask keeps = (present.lure == static_cast<float>(hunt.target_kind)) &
                       (present.squared <= square(forget));
    const Lanes to_beat = select(keeps, smaller(present.squared * square(loyalty), within), within);
    Choice best{select(keeps, present.slot, nobody),
                select(looking & !(keeps & present.attached), to_beat, -1.0F)};
    search(index, index.roots[hunt.target_kind], from, typical, best);
    chosen = select(looking, best.slot, chosen);
    looking = looking & (chosen == nobody);
    if (!any(looking)) {
      break;
    }
  }
  return chosen;
}

// `alike` is empty when all kinds choose alike.
template <uint32_t D>
void choose_all(Horde& horde, const Targets& targets, const TargetIndex& index,
                std::span<const uint32_t> alike, uint32_t sole, Stretch stretch) {
  Columns& columns = horde.columns;
  for (uint32_t first = stretch.first; first < stretch.end; first += lane_count) {
    const Rows<D> rows(first, stretch.end);
    const Words before = rows.get(columns.target);
    if (sole != no_target && !any(rows.live() & !(before == sole))) {
      continue;
    }
    const Choosers<D> from{rows.get(columns.position),
                           horde.floor_gap < infinity ? rows.get(columns.height) : 0.0F,
                           horde.floor_gap};
    const Words marks = rows.get(columns.marks);
    const Mask hunting = rows.live() & !(before == no_target);
    const Quarries<D> target(targets, before, hunting);
    const Present present{to_lanes(only(hunting, before)), select(hunting, target.lure(), -1.0F),
                          from.squared_distance(target.position(), target.height()),
                          has(marks, mark::attached)};

    const Words kinds = only(rows.live(), shifted_down<state_bits>(rows.get(columns.role)));
    const Words choosers = alike.empty() ? Words(0U) : gather(alike.data(), kinds);
    const Mask ordered = has(marks, mark::ordered) & (present.lure >= 0.0F);
    Lanes chosen = present.slot;
    for (Mask waiting = rows.live() & !ordered; any(waiting);) {
      const uint32_t row = first + first_set(waiting);
      const uint32_t kind = alike.empty() ? 0 : alike[kind_in(columns.role[row])];
      const Mask same = waiting & (choosers == kind);
      chosen = select(
          same,
          best_of_hunts(index, horde.kinds[kind], from, columns.position.get(row), present, same),
          chosen);
      waiting = waiting & !same;
    }

    const Words after = select(chosen == nobody, no_target, floor_to_words(chosen));
    if (const Mask changed = rows.live() & !(after == before); any(changed)) {
      rows.set(columns.target, after);
      rows.set(columns.marks,
               select(changed, (marks & ~mark::about_target) | mark::new_target, marks));
    }
  }
}

}  // namespace
}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

namespace {

// The one target that every enemy would choose, wherever it stood, or no_target.
uint32_t sole_choice(const Horde& horde, const TargetIndex& index, const Caps& caps) {
  const auto choice_of = [&](const Kind& kind) {
    for (const Hunt& hunt : kind.hunts()) {
      if (const TargetIndex::Node root = index.roots[hunt.target_kind]; root.end > root.first) {
        const bool is_sure =
            root.end - root.first == 1 && hunt.within == infinity && hunt.forget == 0;
        return is_sure ? index.entries[root.first].slot : no_target;
      }
    }
    return no_target;
  };
  const uint32_t first = horde.kinds.empty() || caps.any() ? no_target : choice_of(horde.kinds[0]);
  return std::ranges::all_of(horde.kinds,
                             [&](const Kind& kind) { return choice_of(kind) == first; })
             ? first
             : no_target;
}

}  // namespace

bool Targeting::refresh(const Horde& horde, const Targets& targets) {
  if (!index_.reserve(targets) || !caps_.refresh(horde, targets) ||
      !alike_.reserve(horde.kinds.size())) {
    return false;
  }
  if (horde.needs_plans()) {
    alike_.clear();
    for (const Kind& kind : horde.kinds) {
      const Kind* first = std::ranges::find_if(horde.kinds, [&](const Kind& other) {
        return other.margin == kind.margin && std::ranges::equal(other.hunts(), kind.hunts());
      });
      alike_.push_reserved(static_cast<uint32_t>(first - horde.kinds.begin()));
    }
    if (std::ranges::all_of(alike_, [](uint32_t kind) { return kind == 0; })) {
      alike_.clear();
    }
  }
  return true;
}

void Targeting::choose(Horde& horde, const Targets& targets, const Tick& tick) {
  caps_.open(horde, targets);
  do {
    index_.update(targets, caps_.closed());
    const uint32_t sole = sole_choice(horde, index_, caps_);
    tick.workers.share(0, horde.count(), [&](const Stretch& stretch) {
      BESET_KERNEL(choose_all, tick.simd, horde.dimensions)(horde, targets, index_, alike_, sole,
                                                            stretch);
    });
  } while (caps_.turn_away_extras(horde, targets));
}

}  // namespace beset::internal
#endif
