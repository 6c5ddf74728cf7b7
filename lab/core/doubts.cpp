#include "core/doubts.h"

#include "base/names.h"

namespace beset::lab {

namespace {

namespace limits = internal::limits;

class Doubts {
 public:
  explicit Doubts(Play& play) : play_(play), scenario_(play.scenario()) {}

  void check_prey(Kind kind) {
    const std::vector<std::string> hunted = hunted_by(kind);
    const auto is_hunted = [&](const TargetSpec& spec) { return lists(hunted, spec.kind); };
    if (!hunted.empty() && !scenario_.targets.empty() &&
        std::ranges::none_of(scenario_.targets, is_hunted)) {
      add({}, fmt::format("{} hunts \"{}\", but no target is of a kind that it hunts",
                          play_.kinds()[kind].name, hunted[0]));
    }
  }

  void check_states(Kind kind) {
    const KindDef& def = play_.kinds()[kind];
    std::vector<State> reached{def.start};
    for (size_t next = 0; next < reached.size(); ++next) {
      for (const State to : ways_out(kind, reached[next])) {
        if (std::ranges::count(reached, to) == 0) {
          reached.push_back(to);
        }
      }
    }
    const std::vector<StateDef>& states = play_.states(kind);
    for (State state = 0; state < states.size(); ++state) {
      if (std::ranges::count(reached, state) == 0) {
        add(scenario_.state_places[kind][state],
            fmt::format("the state \"{}\" of {} is unreachable: nothing leads to it from \"{}\"",
                        states[state].name, def.name, states[def.start].name));
      }
    }
  }

  void check_start(const TargetSpec& spec) {
    const Vec3 start = to_outer(play_.settings(), spec.at);
    float distance = 0;
    require(play_.world().wall_distances({&start, 1}, 0, &distance));
    if (distance < 0) {
      add(spec.place,
          fmt::format("a target of kind {} starts in a wall or outside the bounds", spec.kind));
    }
  }

  std::vector<std::string> found;

 private:
  template <class Names>
  static bool lists(const Names& names, std::string_view name) {
    return std::ranges::any_of(names,
                               [&](const auto& own) { return internal::same_name(own, name); });
  }

  void add(std::optional<Place> place, const std::string& doubt) {
    const std::string where =
        place && place->line > 0 ? fmt::format(":{}:{}", place->line, place->column) : "";
    found.push_back(fmt::format("{}{}: warning: {}", scenario_.name, where, doubt));
  }

  [[nodiscard]] std::vector<std::string> hunted_by(Kind kind) const {
    std::array<Hunt, limits::hunts_per_kind> hunts{};
    uint32_t count = 0;
    require(play_.world().get_hunts(kind, hunts, &count));
    std::vector<std::string> names;
    std::ranges::transform(std::span(hunts).first(count), std::back_inserter(names), &Hunt::kind);
    return names;
  }

  // Empty for a transition that can be taken.
  [[nodiscard]] std::string why_never(Kind kind, State state, const TransitionDef& way) const {
    std::array<const char*, limits::behaviours_per_state> steering{};
    uint32_t count = 0;
    require(play_.world().get_steering(kind, state, steering, &count));
    if (way.when == BESET_WHEN_FORMED && !lists(std::span(steering).first(count), "ring")) {
      return "it waits for a ring, and the state has none";
    }
    if (way.nearer.high < internal::infinity && way.nearer.high <= way.farther.low) {
      return "no distance is both that near and that far";
    }
    if (way.when == BESET_WHEN_NO_TARGET &&
        (way.nearer.high < internal::infinity || way.target != nullptr)) {
      return "it asks about a target, and for there to be none";
    }
    return {};
  }

  std::vector<State> ways_out(Kind kind, State state) {
    std::array<TransitionDef, limits::transitions_per_state> ways;
    uint32_t count = 0;
    require(play_.world().get_transitions(kind, state, ways, &count));
    const std::vector<StateDef>& states = play_.states(kind);
    std::vector<State> open;
    bool shadowed = false;
    for (const TransitionDef& way : std::span(ways).first(count)) {
      const std::string cause =
          shadowed ? "an earlier one always holds" : why_never(kind, state, way);
      if (cause.empty()) {
        open.push_back(way.to);
      } else {
        add(scenario_.state_places[kind][state],
            fmt::format("{} never goes from \"{}\" to \"{}\" by one of its transitions: {}",
                        play_.kinds()[kind].name, states[state].name, states[way.to].name, cause));
      }
      shadowed = shadowed || (way.when == BESET_WHEN_ALWAYS && way.after.high == 0 &&
                              way.nearer.low == internal::infinity && way.farther.high == 0 &&
                              way.target == nullptr && way.signal == nullptr);
    }
    return open;
  }

  Play& play_;
  const Scenario& scenario_;
};

}  // namespace

std::vector<std::string> doubts_about(Play& play) {
  Doubts doubts(play);
  for (Kind kind = 0; kind < play.kinds().size(); ++kind) {
    doubts.check_prey(kind);
    doubts.check_states(kind);
  }
  for (const TargetSpec& spec : play.scenario().targets) {
    doubts.check_start(spec);
  }
  return doubts.found;
}

}  // namespace beset::lab
