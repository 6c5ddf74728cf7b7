#include "core/queries/roles.h"
#include "core/queries/world_queries.h"
#include "core/warnings/director_warnings.h"
#include "core/warnings/fight_warnings.h"

namespace beset::lab {

namespace {

// Why the attack that holds in one state fails there.
class AttackCheck {
 public:
  AttackCheck(const Play& play, Kind kind, State state, const AttackDef& attack)
      : play_(play),
        kind_(kind),
        state_(state),
        def_(play.kinds()[kind]),
        attack_(attack),
        hunts_(hunts_of(play.world(), kind, state)) {}

  // Each is empty if there is no such cause.
  [[nodiscard]] std::string why_never() const {
    if (hunts_.empty()) {
      return "it hunts nothing";
    }
    if (const std::optional<SensesDef> senses = senses_of(play_.world(), kind_);
        senses && senses->sight == 0 &&
        std::ranges::none_of(hunts_, [](const HuntEntry& any) { return any.rest.known != 0; })) {
      return "its senses have no sight, and it attacks only what it sees";
    }
    if (is_over_every_budget()) {
      return fmt::format("it takes {} tokens, which is more than any target that it hunts has",
                         attack_.tokens);
    }
    for (const TransitionDef& transition : transitions_of(play_.world(), kind_, state_)) {
      if (is_only_timed(transition) && transition.after.high < attack_.wind_up &&
          !carries_on_in(transition.to)) {
        return fmt::format("the state ends after {} s, before its wind-up of {} s does",
                           transition.after.high, attack_.wind_up);
      }
    }
    return {};
  }

  // Unless its target comes to it.
  [[nodiscard]] std::string why_unlikely() const {
    const float range = range_of_attack(attack_, def_);
    const std::vector<std::string> steering = steering_of(play_.world(), kind_, state_);
    if (steering.size() != 1) {
      return {};
    }
    const auto given = [&](const char* behaviour, const char* parameter) {
      const std::vector<float> numbers =
          internal::same_name(steering[0], behaviour)
              ? parameter_of(play_.world(), kind_, state_, 0, parameter)
              : std::vector<float>();
      return numbers.empty() ? 0 : numbers[0];
    };
    // That distance is between centres, and a range is between bodies.
    const float both_radii = def_.radius * def_.size_scale.high + widest_prey();
    const float gap =
        std::max({given("stand_off", "distance") - both_radii, given("strafe", "near"),
                  internal::same_name(steering[0], "seek") ? def_.reach : 0});
    return gap > range + (hit_reach - 1) * both_radii
               ? fmt::format("{} keeps it {:.3g} from its target's body, beyond its range of {:g}",
                             steering[0], gap, range)
               : "";
  }

 private:
  static bool is_only_timed(const TransitionDef& transition) {
    return transition.when == BESET_WHEN_ALWAYS && transition.nearer.low == internal::infinity &&
           transition.farther.high == 0 &&
           std::ranges::all_of(std::array{transition.target, transition.signal, transition.enemy,
                                          transition.tag, transition.no_tag},
                               [](const char* name) { return name == nullptr; });
  }

  // A wind-up outlasts a change of state that leaves the attack as it is.
  [[nodiscard]] bool carries_on_in(State next) const {
    return next == state_ || (uses_attack_of_kind(play_.world(), kind_, state_) &&
                              uses_attack_of_kind(play_.world(), kind_, next));
  }

  [[nodiscard]] std::vector<const TargetSpec*> hunted_targets() const {
    std::vector<const TargetSpec*> hunted;
    for (const TargetSpec& target : play_.scenario().targets) {
      if (std::ranges::any_of(hunts_, [&](const HuntEntry& entry) {
            return internal::same_name(entry.kind, target.kind);
          })) {
        hunted.push_back(&target);
      }
    }
    return hunted;
  }

  [[nodiscard]] bool hunts_enemies() const {
    return std::ranges::any_of(hunts_, [](const HuntEntry& any) { return any.kind.empty(); });
  }

  // Prey has no budget.
  [[nodiscard]] bool is_over_every_budget() const {
    const std::vector<const TargetSpec*> hunted = hunted_targets();
    return !hunts_enemies() && !hunted.empty() &&
           std::ranges::all_of(hunted, [&](const TargetSpec* any) {
             const uint32_t most = most_tokens_of(play_, *any);
             return most > 0 && most < attack_.tokens;
           });
  }

  // With nothing to go by, it is taken to be its own size.
  [[nodiscard]] float widest_prey() const {
    float widest = 0;
    for (const TargetSpec* target : hunted_targets()) {
      widest = std::max(widest, target->radius);
    }
    for (const KindDef& other : hunts_enemies() ? play_.kinds() : std::span<const KindDef>()) {
      widest = std::max(widest, other.radius * other.size_scale.high);
    }
    return widest > 0 ? widest : def_.radius;
  }

  const Play& play_;
  Kind kind_;
  State state_;
  const KindDef& def_;
  AttackDef attack_;
  std::vector<HuntEntry> hunts_;
};

// The rest of a sentence about the attack, or empty.
std::string fault_of_attack(const Play& play, Kind kind, State state, const AttackDef& attack,
                            bool is_reachable) {
  const AttackCheck check(play, kind, state, attack);
  if (const std::string cause = is_reachable ? check.why_never() : "nothing leads to that state";
      !cause.empty()) {
    return "can never land: " + cause;
  }
  const std::string cause = check.why_unlikely();
  return cause.empty() ? "" : "lands only if its target comes to it: " + cause;
}

}  // namespace

std::vector<StateWarning> warnings_about_attacks(const Play& play, Kind kind,
                                                 const std::vector<State>& reachable) {
  const World& world = play.world();
  const char* name = play.kinds()[kind].name;
  const std::vector<StateDef>& states = play.states(kind);
  std::vector<StateWarning> found;
  // The kind's own attack need only work in one of the states that use it.
  std::vector<StateWarning> of_kind;
  bool works = false;
  for (State state = 0; state < states.size(); ++state) {
    const std::optional<AttackDef> attack = attack_of(world, kind, state);
    if (!attack) {
      continue;
    }
    const bool is_shared = uses_attack_of_kind(world, kind, state);
    const std::string fault =
        fault_of_attack(play, kind, state, *attack, std::ranges::count(reachable, state) > 0);
    works = works || (is_shared && fault.empty());
    if (!fault.empty()) {
      const std::string where =
          states.size() > 1 ? fmt::format(" in \"{}\"", states[state].name) : "";
      (is_shared ? of_kind : found)
          .push_back({state, fmt::format("the attack of {}{} {}", name, where, fault)});
    }
  }
  if (!works && of_kind.empty() && attack_of(world, kind, BESET_WHOLE_KIND)) {
    of_kind.push_back(
        {BESET_WHOLE_KIND,
         fmt::format("the attack of {} can never land: every state has its own, or none", name)});
  }
  if (!works) {
    found.insert(found.end(), of_kind.begin(), of_kind.end());
  }
  return found;
}

}  // namespace beset::lab
