#include "threads.h"

#include <numeric>

#include "cases.h"
#include "core/play/lent_threads.h"
#include "core/scenario/standard_scenes.h"
#include "level_hunt.h"
#include "level_race.h"
#include "stopwatch.h"

namespace beset::bench {
namespace {

constexpr uint32_t large_horde = 20000;

// Arithmetic that touches no memory, and keeps a core's vector units as busy as a kernel does.
void compute(void* results, uint32_t index) {
  std::array<float, 64> values{};
  values.fill(static_cast<float>(index));
  for (int round = 0; round < 40000; ++round) {
    for (float& value : values) {
      value = value * 0.999F + 1;
    }
  }
  static_cast<float*>(results)[index] = std::ranges::max(values);
}

struct Stepper {
  World& world;
  std::function<double(size_t tick)> timed_step;
};

Stepper stepper_of(lab::Play& play) {
  return {play.world(), [&play](size_t) {
            play.before_step();
            const double taken = nanoseconds_of([&] { lab::require(play.world().step()); });
            play.after_step();
            return taken;
          }};
}

Stepper stepper_of(LevelHunt& hunt) {
  return {hunt.world(), [&hunt](size_t tick) { return nanoseconds_of([&] { hunt.step(tick); }); }};
}

// The gain is the median over the turns, since the machine may stall in any one.
void compare(const char* scene, const Stepper& alone, const Stepper& shared,
             const beset_threads& threads) {
  std::array<float, 8> results{};
  const std::array<std::function<double(size_t)>, 4> work{
      alone.timed_step, shared.timed_step,
      [&](size_t) {
        return nanoseconds_of([&] {
          for (uint32_t index = 0; index < results.size(); ++index) {
            compute(results.data(), index);
          }
        });
      },
      [&](size_t) {
        return nanoseconds_of(
            [&] { threads.run(threads.context, compute, results.data(), results.size()); });
      }};
  constexpr size_t turn = 20;
  std::vector<double> ticks;
  std::vector<double> gains;
  std::vector<double> loop_gains;
  for (size_t first = 0; first < level_ticks; first += turn) {
    std::array<double, 4> taken{};
    for (size_t which = 0; which < work.size(); ++which) {
      for (size_t tick = first; tick < first + turn; ++tick) {
        taken[which] += work[which](tick);
      }
    }
    if (2 * first >= level_ticks) {
      ticks.push_back(taken[0] / turn);
      gains.push_back(taken[0] / taken[1]);
      loop_gains.push_back(taken[2] / taken[3]);
    }
  }
  const double gain = median_of(gains);
  const double loop_gain = median_of(loop_gains);
  fmt::print(
      "  {:<21}{:.2f} ms on one; {:.2f} times as fast on two, and a plain loop {:.2f}: {:.2f} of "
      "its gain; the hashes {}\n",
      scene, median_of(ticks) / 1e6, gain, loop_gain, gain / loop_gain,
      alone.world.hash() == shared.world.hash() ? "agree" : "DIFFER");
}

void compare(const char* scene, const lab::Scenario& scenario, const beset_threads& threads) {
  lab::Play alone(scenario, {.simd = usual_simd()});
  lab::Play shared(scenario, {.simd = usual_simd(), .threads = threads});
  compare(scene, stepper_of(alone), stepper_of(shared), threads);
}

}  // namespace

void run_threads(const char* name, const std::string& map) {
  lab::LentThreads pool(2);
  const beset_threads threads = pool.lend();
  fmt::print("{}\n", name);
  compare("chase 100,000", lab::read_scenario(lab::scenario_text({.count = 100000}), "chase"),
          threads);
  compare("mixed roster 20,000", mixed_roster(large_horde), threads);
  if (is_present("level 20,000", map)) {
    constexpr size_t players = 4;
    const lab::Level level = read_level_file(map);
    LevelHunt alone(level.get(), large_horde, players, level_ticks);
    LevelHunt shared(level.get(), large_horde, players, level_ticks, "seek", threads);
    compare("level 20,000", stepper_of(alone), stepper_of(shared), threads);
  }
}

}  // namespace beset::bench
