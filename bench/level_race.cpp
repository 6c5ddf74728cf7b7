#include "level_race.h"

#include <fmt/format.h>

#include <numeric>

#include "core/scenario/standard_scenes.h"
#include "stopwatch.h"

namespace beset::bench {

namespace {

constexpr size_t level_turn = 20;

struct RaceResult {
  double cost;  // nanoseconds an enemy-step
  double p99_over_median;
};

std::vector<RaceResult> take_turns(const std::vector<Racer>& racers) {
  std::vector<std::vector<double>> times(racers.size());
  for (size_t first = 0; first < level_ticks; first += level_turn) {
    for (size_t index = 0; index < racers.size(); ++index) {
      for (size_t tick = first; tick < first + level_turn; ++tick) {
        const double taken = nanoseconds_of([&] { racers[index].step(tick); });
        times[index].insert(times[index].end(), 2 * tick >= level_ticks ? 1 : 0, taken);
      }
    }
  }
  std::vector<RaceResult> results;
  for (size_t index = 0; index < racers.size(); ++index) {
    std::vector<double>& ticks = times[index];
    std::ranges::sort(ticks);
    results.push_back({std::accumulate(ticks.begin(), ticks.end(), 0.0) /
                           static_cast<double>(ticks.size() * racers[index].enemies),
                       ticks[ticks.size() * 99 / 100 - 1] / ticks[ticks.size() / 2]});
  }
  return results;
}

}  // namespace

void race(std::vector<Racer> racers, bool with_peers, DetourLevel* detour) {
  constexpr size_t yardstick_count = 10000;
  lab::Play chase(lab::read_scenario(lab::scenario_text({.count = yardstick_count}), "chase"));
  const PeerScene scene{chase.scene(), chase.kinds()[0].speed, level_tick_seconds};
  std::vector<std::unique_ptr<Crowd>> peers;
  peers.push_back(make_detour(scene));
  peers.push_back(make_box2d(scene));
  const size_t own = racers.size();
  const bool with_detour = with_peers && detour != nullptr;
  if (with_detour) {
    racers.push_back({fmt::format("DetourCrowd, {} agents", detour->count()),
                      static_cast<size_t>(detour->count()),
                      [&](size_t tick) { detour->step(tick); }});
  }
  const size_t shown = racers.size();
  for (const std::unique_ptr<Crowd>& peer : std::span(peers).first(with_peers ? 2 : 0)) {
    racers.push_back({"", yardstick_count, [&](size_t tick) {
                        const double seconds = static_cast<double>(tick) * level_tick_seconds;
                        peer->step(chase.trajectories()[0].at(seconds));
                      }});
  }
  const std::vector<RaceResult> results = take_turns(racers);
  for (size_t index = 0; index < shown; ++index) {
    const double cost = results[index].cost;
    fmt::print("  {:<26}{:>9.1f} ns", racers[index].name, cost);
    if (with_peers) {
      const double unit = std::min(results[shown].cost, results[shown + 1].cost) / units_per_peer;
      fmt::print(", {:.2f} units", cost / unit);
    }
    if (with_detour) {
      fmt::print(", {:.3f} of DetourCrowd", cost / results[own].cost);
    }
    fmt::print(", 99th-percentile tick {:.2f} times the median\n", results[index].p99_over_median);
  }
  if (with_detour) {
    fmt::print("  DetourCrowd's agents end at {:.0f}% of their speed\n", 100 * detour->mean_pace());
  }
}

}  // namespace beset::bench
