#include "core/warnings/state_warnings.h"

#include "core/lists.h"
#include "core/queries/roles.h"
#include "core/queries/world_queries.h"
#include "core/warnings/fight_warnings.h"

namespace beset::lab {

namespace {

using internal::infinity;
using internal::same_name;

bool same_or_none(const char* a, const char* b) {
  return a == nullptr || b == nullptr || same_name(a, b);
}

bool same_given(const char* a, const char* b) {
  return a != nullptr && b != nullptr && same_name(a, b);
}

// It knows of a target that it does not see.
bool is_of_memory(beset_when when) {
  return when == BESET_WHEN_LOST || when == BESET_WHEN_HEARD || when == BESET_WHEN_ALERTED;
}

// It must happen afresh in each state.
bool is_an_event(beset_when when) {
  return when == BESET_WHEN_ARRIVED || when == BESET_WHEN_FORMED || when == BESET_WHEN_HIT_WALL ||
         when == BESET_WHEN_HIT_TARGET || when == BESET_WHEN_ATTACKED;
}

bool are_opposed(beset_when one, beset_when other) {
  if (is_of_memory(one)) {
    return (is_of_memory(other) && other != one) || other == BESET_WHEN_IN_SIGHT ||
           other == BESET_WHEN_IN_REACH;
  }
  // The first conditions come in pairs, the odd one first.
  return one < BESET_WHEN_NO_ROUTE && !is_an_event(one) && one % 2 == 1 && other == one + 1;
}

bool needs_target(const TransitionDef& transition) {
  return transition.nearer.high < infinity || transition.target != nullptr ||
         transition.enemy != nullptr || is_of_memory(transition.when) ||
         transition.when == BESET_WHEN_HAS_TARGET || transition.when == BESET_WHEN_IN_SIGHT ||
         transition.when == BESET_WHEN_IN_ZONE || transition.when == BESET_WHEN_IN_REACH;
}

// Whether `first` is sure to hold whenever `second` does.
bool covers(const TransitionDef& first, const TransitionDef& second) {
  const auto implied = [](const char* asked, const char* known) {
    return asked == nullptr || same_given(asked, known);
  };
  return (first.when == BESET_WHEN_ALWAYS || first.when == second.when) && first.after.high == 0 &&
         first.nearer.low >= second.nearer.high && first.farther.high <= second.farther.low &&
         implied(first.target, second.target) && implied(first.signal, second.signal) &&
         implied(first.enemy, second.enemy) && implied(first.tag, second.tag) &&
         implied(first.no_tag, second.no_tag);
}

// Whether one place of the target can satisfy both. The margin parts a direct pair's distances.
bool can_both_hold(const TransitionDef& a, const TransitionDef& b, bool direct) {
  const auto excludes = [&](const TransitionDef& one, const TransitionDef& other) {
    const bool opposite = are_opposed(one.when, other.when) || same_given(one.tag, other.no_tag) ||
                          (one.target != nullptr && other.enemy != nullptr);
    const bool is_near = one.nearer.high < infinity || one.when == BESET_WHEN_IN_REACH;
    const bool apart =
        is_near && other.farther.high > 0 &&
        (direct || one.nearer.high == infinity || one.nearer.high <= other.farther.low);
    return opposite || apart || (one.when == BESET_WHEN_NO_TARGET && needs_target(other));
  };
  return !excludes(a, b) && !excludes(b, a) && same_or_none(a.target, b.target) &&
         same_or_none(a.enemy, b.enemy);
}

bool is_instant(const TransitionDef& transition) {
  return transition.after.high == 0 && transition.signal == nullptr &&
         !is_an_event(transition.when);
}

// Whether none of these behaviours makes for a place.
bool is_aimless(const std::vector<std::string>& steering) {
  const std::vector<std::string> aimless{"flank",  "wander",   "align", "cohere",
                                         "spread", "separate", "repel", "avoid_walls"};
  return std::ranges::all_of(steering,
                             [&](const std::string& name) { return contains_name(aimless, name); });
}

class Checker {
 public:
  Checker(Play& play, Kind kind)
      : play_(play), kind_(kind), def_(play.kinds()[kind]), states_(play.states(kind)) {
    for (State state = 0; state < states_.size(); ++state) {
      transitions_.push_back(live_transitions(state));
    }
  }

  // Returns the rest.
  std::vector<State> find_unreachable() {
    std::vector<State> reached{def_.start};
    for (size_t next = 0; next < reached.size(); ++next) {
      for (const TransitionDef& transition : transitions_[reached[next]]) {
        add_unique(reached, transition.to);
      }
    }
    for (State state = 0; state < states_.size(); ++state) {
      if (std::ranges::count(reached, state) == 0) {
        found.push_back(
            {state,
             fmt::format("the state \"{}\" of {} is unreachable: nothing leads to it from \"{}\"",
                         states_[state].name, def_.name, states_[def_.start].name)});
      }
    }
    return reached;
  }

  void find_flicker() {
    for (State state = 0; state < states_.size(); ++state) {
      if (std::vector<const TransitionDef*> path; loops(state, state, path)) {
        found.push_back(
            {state,
             fmt::format(
                 "{} can change state on every tick, from \"{}\" to \"{}\" and back, since all "
                 "the conditions can hold at once; add an after, or a nearer to match a farther",
                 def_.name, states_[state].name, states_[path[0]->to].name)});
      }
    }
  }

  void find_idle_flank() {
    for (State state = 0; state < states_.size(); ++state) {
      const std::vector<std::string> steering = steering_of(play_.world(), kind_, state);
      if (contains_name(steering, "flank") && is_aimless(steering)) {
        found.push_back(
            {state, fmt::format("{} never approaches: flank only steps sideways, so write steer = "
                                "[\"seek\", \"flank\"]",
                                def_.name)});
      }
    }
  }

  std::vector<StateWarning> found;

 private:
  // Each loop is found once, from its lowest state.
  bool loops(State start, State at, std::vector<const TransitionDef*>& path) const {
    constexpr size_t longest = 4;
    for (const TransitionDef& transition : transitions_[at]) {
      const bool direct = transition.to == start && path.size() == 1;
      if (transition.to < start || !is_instant(transition) ||
          !std::ranges::all_of(
              path,
              [&](const TransitionDef* earlier) {
                return earlier->to != transition.to && can_both_hold(*earlier, transition, direct);
              })) {
        continue;
      }
      path.push_back(&transition);
      if (transition.to == start || (path.size() < longest && loops(start, transition.to, path))) {
        return true;
      }
      path.pop_back();
    }
    return false;
  }

  // Null for a transition that can be taken.
  [[nodiscard]] const char* why_never(State state, const TransitionDef& transition) const {
    const std::vector<std::string> steering = steering_of(play_.world(), kind_, state);
    if (transition.when == BESET_WHEN_FORMED && !contains_name(steering, "ring")) {
      return "it waits for a ring, and the state has none";
    }
    if (transition.when == BESET_WHEN_ARRIVED && is_aimless(steering)) {
      return "it waits for an arrival, and nothing in the state makes for a place";
    }
    if (transition.nearer.high <= transition.farther.low && transition.nearer.high < infinity) {
      return "no distance is both that near and that far";
    }
    if (transition.when == BESET_WHEN_NO_TARGET && needs_target(transition)) {
      return "it asks about a target, and for there to be none";
    }
    if (same_given(transition.tag, transition.no_tag)) {
      return "it asks for a tag, and for its absence";
    }
    if (transition.target != nullptr && transition.enemy != nullptr) {
      return "what it hunts is either a target or an enemy";
    }
    if (transition.when == BESET_WHEN_ATTACKED && !attack_of(play_.world(), kind_, state)) {
      return "it waits for an attack, and the state has none";
    }
    return why_never_sensed(transition.when);
  }

  [[nodiscard]] const char* why_never_sensed(beset_when when) const {
    const std::optional<SensesDef> senses = senses_of(play_.world(), kind_);
    if (when == BESET_WHEN_HEARD && (!senses || senses->hearing == 0)) {
      return "it waits for a noise, and the kind's senses have no hearing";
    }
    if (!senses) {
      return is_of_memory(when) ? "only a kind with senses remembers a target" : nullptr;
    }
    return when == BESET_WHEN_LOST && senses->sight == 0 ? "the kind's senses have no sight"
                                                         : nullptr;
  }

  // What only the game or the target can bring about. Empty if there is nothing to warn of.
  [[nodiscard]] std::string why_unlikely(State state, const TransitionDef& transition) const {
    const std::vector<HuntEntry> hunts = hunts_of(play_.world(), kind_, state);
    if (transition.target != nullptr && std::ranges::none_of(hunts, [&](const HuntEntry& any) {
          return same_name(any.kind, transition.target);
        })) {
      return fmt::format("it does not hunt \"{}\"", transition.target);
    }
    // An entry with only a tag may find any kind.
    if (transition.enemy != nullptr && std::ranges::none_of(hunts, [&](const HuntEntry& any) {
          return any.kind.empty() && (any.enemy.empty() || same_name(any.enemy, transition.enemy));
        })) {
      return fmt::format("it does not hunt enemies of the kind \"{}\"", transition.enemy);
    }
    if (hunts.empty() && (needs_target(transition) || transition.when == BESET_WHEN_HIT_TARGET)) {
      return "it hunts nothing in that state";
    }
    if (transition.nearer.high <= def_.radius * def_.size_scale.low + def_.reach &&
        !contains_name(steering_of(play_.world(), kind_, state), "charge")) {
      return "nearer is between centres, and it stops further out than that";
    }
    return {};
  }

  std::vector<TransitionDef> live_transitions(State state) {
    std::vector<TransitionDef> live;
    for (const TransitionDef& transition : transitions_of(play_.world(), kind_, state)) {
      const auto add = [&](const char* how, const std::string& cause) {
        found.push_back(
            {state, fmt::format("{} {} take a transition from \"{}\" to \"{}\": {}", def_.name, how,
                                states_[state].name, states_[transition.to].name, cause)});
      };
      const bool shadowed = std::ranges::any_of(
          live, [&](const TransitionDef& earlier) { return covers(earlier, transition); });
      if (const char* cause =
              shadowed ? "an earlier one holds whenever it does" : why_never(state, transition)) {
        add("can never", cause);
        continue;
      }
      if (const std::string cause = why_unlikely(state, transition); !cause.empty()) {
        add("may never", cause);
      }
      live.push_back(transition);
    }
    return live;
  }

  Play& play_;
  Kind kind_;
  const KindDef& def_;
  const std::vector<StateDef>& states_;
  std::vector<std::vector<TransitionDef>> transitions_;  // by state, without those that never hold
};

}  // namespace

std::vector<StateWarning> warnings_about_states(Play& play, Kind kind) {
  Checker checker(play, kind);
  const std::vector<State> reachable = checker.find_unreachable();
  checker.find_flicker();
  checker.find_idle_flank();
  for (const std::vector<StateWarning>& more :
       {warnings_about_hunts(play, kind), warnings_about_attacks(play, kind, reachable),
        warnings_about_senses(play, kind), warnings_about_tags(play, kind),
        warnings_about_steering(play, kind)}) {
    checker.found.insert(checker.found.end(), more.begin(), more.end());
  }
  return checker.found;
}

}  // namespace beset::lab
