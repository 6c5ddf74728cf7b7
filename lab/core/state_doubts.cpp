#include "core/state_doubts.h"

#include "core/world_queries.h"

namespace beset::lab {

namespace {

namespace limits = internal::limits;
using internal::infinity;
using internal::same_name;
using Way = TransitionDef;

bool same_or_none(const char* a, const char* b) {
  return a == nullptr || b == nullptr || same_name(a, b);
}

bool needs_target(const Way& way) {
  return way.nearer.high < infinity || way.target != nullptr || way.when == BESET_WHEN_HAS_TARGET ||
         way.when == BESET_WHEN_IN_SIGHT || way.when == BESET_WHEN_IN_ZONE ||
         way.when == BESET_WHEN_IN_REACH;
}

// Whether `first` is sure to hold whenever `second` does.
bool covers(const Way& first, const Way& second) {
  const auto implied = [](const char* asked, const char* known) {
    return asked == nullptr || (known != nullptr && same_name(asked, known));
  };
  return (first.when == BESET_WHEN_ALWAYS || first.when == second.when) && first.after.high == 0 &&
         first.nearer.low >= second.nearer.high && first.farther.high <= second.farther.low &&
         implied(first.target, second.target) && implied(first.signal, second.signal);
}

// Whether one place of the target can satisfy both. The margin parts a direct pair's distances.
bool can_both_hold(const Way& a, const Way& b, bool direct) {
  const auto excludes = [&](const Way& one, const Way& other) {
    // Conditions come in pairs, the odd one first.
    const bool opposite = one.when % 2 == 1 && other.when == one.when + 1;
    const bool is_near = one.nearer.high < infinity || one.when == BESET_WHEN_IN_REACH;
    const bool apart =
        is_near && other.farther.high > 0 &&
        (direct || one.nearer.high == infinity || one.nearer.high <= other.farther.low);
    return opposite || apart || (one.when == BESET_WHEN_NO_TARGET && needs_target(other));
  };
  return !excludes(a, b) && !excludes(b, a) && same_or_none(a.target, b.target);
}

bool is_instant(const Way& way) {
  return way.after.high == 0 && way.signal == nullptr && way.when != BESET_WHEN_ARRIVED &&
         way.when != BESET_WHEN_FORMED;
}

// Whether none of these behaviours makes for a place.
bool is_aimless(const std::vector<std::string>& steering) {
  const std::vector<std::string> aimless{"flank",  "wander",   "align", "cohere",
                                         "spread", "separate", "repel", "avoid_walls"};
  return std::ranges::all_of(steering,
                             [&](const std::string& name) { return lists(aimless, name); });
}

class Checker {
 public:
  Checker(Play& play, Kind kind)
      : play_(play), kind_(kind), def_(play.kinds()[kind]), states_(play.states(kind)) {
    for (State state = 0; state < states_.size(); ++state) {
      ways_.push_back(live_ways(state));
    }
  }

  void find_unreachable() {
    std::vector<State> reached{def_.start};
    for (size_t next = 0; next < reached.size(); ++next) {
      for (const Way& way : ways_[reached[next]]) {
        if (std::ranges::count(reached, way.to) == 0) {
          reached.push_back(way.to);
        }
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
  }

  void find_flicker() {
    for (State state = 0; state < states_.size(); ++state) {
      if (std::vector<const Way*> path; loops(state, state, path)) {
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
      if (lists(steering, "flank") && is_aimless(steering)) {
        found.push_back(
            {state, fmt::format("{} never approaches: flank only steps sideways, so write steer = "
                                "[\"seek\", \"flank\"]",
                                def_.name)});
      }
    }
  }

  std::vector<StateDoubt> found;

 private:
  // Each loop is found once, from its lowest state.
  bool loops(State start, State at, std::vector<const Way*>& path) const {
    constexpr size_t longest = 4;
    for (const Way& way : ways_[at]) {
      const bool direct = way.to == start && path.size() == 1;
      if (way.to < start || !is_instant(way) ||
          !std::ranges::all_of(
              path,
              [&](const Way* earlier) {
                return earlier->to != way.to && can_both_hold(*earlier, way, direct);
              })) {
        continue;
      }
      path.push_back(&way);
      if (way.to == start || (path.size() < longest && loops(start, way.to, path))) {
        return true;
      }
      path.pop_back();
    }
    return false;
  }

  // Null for a transition that can be taken.
  [[nodiscard]] const char* why_never(State state, const Way& way) const {
    const std::vector<std::string> steering = steering_of(play_.world(), kind_, state);
    if (way.when == BESET_WHEN_FORMED && !lists(steering, "ring")) {
      return "it waits for a ring, and the state has none";
    }
    if (way.when == BESET_WHEN_ARRIVED && is_aimless(steering)) {
      return "it waits for an arrival, and nothing in the state makes for a place";
    }
    if (way.nearer.high <= way.farther.low && way.nearer.high < infinity) {
      return "no distance is both that near and that far";
    }
    if (way.when == BESET_WHEN_NO_TARGET && needs_target(way)) {
      return "it asks about a target, and for there to be none";
    }
    return nullptr;
  }

  // What only the game or the target can bring about. Empty if there is no doubt.
  [[nodiscard]] std::string why_unlikely(const Way& way) const {
    if (way.target != nullptr && !lists(prey_of(play_.world(), kind_), way.target)) {
      return fmt::format("it does not hunt \"{}\"", way.target);
    }
    if (way.nearer.high <= def_.radius * def_.size_scale.low + def_.reach) {
      return "nearer is between centres, and it stops further out than that";
    }
    return {};
  }

  std::vector<Way> live_ways(State state) {
    std::array<Way, limits::transitions_per_state> all;
    uint32_t count = 0;
    require(play_.world().get_transitions(kind_, state, all, &count));
    std::vector<Way> live;
    for (const Way& way : std::span(all).first(count)) {
      const auto add = [&](const char* how, const std::string& cause) {
        found.push_back(
            {state, fmt::format("{} {} take a transition from \"{}\" to \"{}\": {}", def_.name, how,
                                states_[state].name, states_[way.to].name, cause)});
      };
      const bool shadowed =
          std::ranges::any_of(live, [&](const Way& earlier) { return covers(earlier, way); });
      if (const char* cause =
              shadowed ? "an earlier one holds whenever it does" : why_never(state, way)) {
        add("can never", cause);
        continue;
      }
      if (const std::string cause = why_unlikely(way); !cause.empty()) {
        add("may never", cause);
      }
      live.push_back(way);
    }
    return live;
  }

  Play& play_;
  Kind kind_;
  const KindDef& def_;
  const std::vector<StateDef>& states_;
  std::vector<std::vector<Way>> ways_;  // by state, without those that never hold
};

}  // namespace

std::vector<StateDoubt> doubts_about_states(Play& play, Kind kind) {
  Checker checker(play, kind);
  checker.find_unreachable();
  checker.find_flicker();
  checker.find_idle_flank();
  return checker.found;
}

}  // namespace beset::lab
