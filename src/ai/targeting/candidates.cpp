#include "ai/targeting/candidates.h"

#include "agents/batches.h"

namespace beset::internal {

Candidate present_of(const TargetingView& view, uint32_t row) {
  if ((view.choice.flags[row] & target_flag::remembering) == 0) {
    return {view.choice.target[row], view.choice.prey.get(row)};
  }
  const beset_target known = view.senses.target[view.agents.slot[row]];
  return {view.targets.slots.holds(known) ? known.slot : no_target, view.choice.prey.get(row)};
}

Spot body_of(const TargetingView& view, const Candidate& candidate) {
  return candidate.target != no_target
             ? view.targets.states[candidate.target].body()
             : view.bodies.spot(view.agents.row_of_slot[candidate.prey.slot]);
}

bool is_hunted_by(const TargetingView& view, uint32_t row, const Hunt& hunt,
                  const Candidate& candidate) {
  if (candidate.target != no_target) {
    const Target& target = view.targets.list[candidate.target];
    return target.active && target.kind == hunt.target_kind;
  }
  if (!view.agents.slots.holds(candidate.prey)) {
    return false;
  }
  const uint32_t other = view.agents.row_of_slot[candidate.prey.slot];
  const auto& groups = view.traits.group;
  return other != row &&
         hunt.takes_in(kind_in(view.agents.role[other]), view.traits.tags.value_or(other)) &&
         (!hunt.same_group ||
          groups.value_or(candidate.prey.slot) == groups.value_or(view.agents.slot[row]));
}

bool is_hunted_by(const TargetingView& view, uint32_t row, const Candidate& candidate) {
  return std::ranges::any_of(
      view.agents.kind_of(row).hunts_in(view.agents.state_of(row)),
      [&](const Hunt& hunt) { return is_hunted_by(view, row, hunt, candidate); });
}

void take_up(const TargetingView& view, uint32_t row, const Candidate& candidate) {
  const bool remembers = (view.choice.flags[row] & target_flag::remembering) != 0;
  if (!remembers && present_of(view, row).is(candidate)) {
    return;
  }
  view.lifecycle.drop_target(row);
  if (candidate) {
    view.choice.target[row] = candidate.target;
    view.lifecycle.note_new_target(row);
    view.choice.prey.set(row, candidate.prey);
    view.choice.flags[row] |= candidate.target == no_target ? target_flag::on_prey : 0;
  }
}

// An enemy is in at most one list by its kind alone, and in two more for each tag.
bool Candidates::reserve(const Agents& agents) {
  size_t lists = 0;
  bool by_kind_alone = false;
  std::array<beset_tags, 2> tags{};
  for (const Kind& kind : agents.kinds) {
    for (const State& state : kind.states) {
      for (const Hunt& hunt : kind.hunts_in(state)) {
        lists += hunt.is_for_prey() ? 1U : 0U;
        by_kind_alone = by_kind_alone || (hunt.is_for_prey() && hunt.tag == 0);
        tags[hunt.enemy_kind == no_kind ? 0 : 1] |= hunt.tag;
      }
    }
  }
  const size_t entries =
      agents.room() * static_cast<size_t>((by_kind_alone ? 1 : 0) + std::popcount(tags[0]) +
                                          std::popcount(tags[1]));
  return entries <= UINT32_MAX / 2 && lists_.reserve(lists) && trees_.entries.resize(entries) &&
         trees_.splits.resize(entries);
}

const Candidates::List& Candidates::list_for(const TargetingView& view, const Hunt& hunt) {
  List* list = std::ranges::find_if(
      lists_, [&](const List& any) { return any.kind == hunt.enemy_kind && any.tag == hunt.tag; });
  if (list == lists_.end()) {
    const uint32_t first = lists_.empty() ? 0 : list[-1].root.end;
    lists_.push_reserved({hunt.enemy_kind, hunt.tag, {first, first}, 0});
    const Bodies& bodies = view.bodies;
    const auto is_listed = [&](size_t row) {
      return hunt.takes_in(kind_in(view.agents.role[row]), view.traits.tags.value_or(row));
    };
    for_each_row_that(view.agents, is_listed, [&](uint32_t row) {
      trees_.entries[list->root.end++] = {bodies.position.get(row), bodies.radius[row],
                                          bodies.height_of(row), view.agents.slot[row]};
    });
  }
  if (list->asked++ == List::most_scans) {
    trees_.build(list->root);
  }
  return *list;
}

}  // namespace beset::internal
