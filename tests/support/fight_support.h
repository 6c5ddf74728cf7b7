// A scenario's text, played a little at a time.
#pragma once

#include "support/support.h"

namespace beset::test {

struct Fight {
  explicit Fight(const std::string& text, const std::vector<std::string>& changes = {},
                 std::optional<uint64_t> seed = std::nullopt)
      : play(lab::read_scenario(text, "fight.toml", changes), {.seed = seed}) {}

  const lab::Scene& scene() { return play.scene(); }
  // It throws if that enemy has gone.
  lab::Scene::Body body(uint32_t number) {
    const lab::Scene::Body* found = scene().find(number);
    return found != nullptr ? *found : throw std::out_of_range("no such enemy");
  }
  std::string state_of(uint32_t number) {
    const lab::Scene::Body found = body(number);
    return play.states(found.kind)[found.state].name;
  }
  [[nodiscard]] Vec player() const { return play.targets()[0].position; }
  [[nodiscard]] double seconds() const {
    return static_cast<double>(play.world().tick()) / play.settings().tick_rate;
  }

  void run(double for_seconds, const std::function<void()>& after_each = [] {}) {
    for (uint64_t left = play.ticks_in(for_seconds); left > 0; --left) {
      play.step();
      after_each();
    }
  }
  // Whether it came to hold, in that time and before the run ended.
  bool run_until(const std::function<bool()>& holds, double most_seconds = HUGE_VAL) {
    const double end = seconds() + most_seconds;
    while (!holds() && !play.finished() && seconds() < end) {
      play.step();
    }
    return holds();
  }

  lab::Play play;
};

}  // namespace beset::test
