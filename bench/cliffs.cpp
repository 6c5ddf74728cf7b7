#include "cliffs.h"

#include <numeric>

#include "common/math/random.h"
#include "core/metrics/measures.h"
#include "core/play/lent_threads.h"
#include "core/scenario/standard_scenes.h"
#include "crowd.h"
#include "level_hunt.h"
#include "stopwatch.h"

namespace beset::bench {

namespace {

constexpr uint32_t usual_count = 10000;
constexpr uint32_t usual_ticks = 600;
constexpr uint32_t turn = 20;

struct Entrant {
  Entrant(const char* title, const std::string& text, const lab::PlayOptions& options = {})
      : name(title), play(lab::read_scenario(text, title), options) {}

  // Only Beset's own calls are timed.
  void step() {
    play.before_step();
    times.push_back(nanoseconds_of([&] {
      meddle(play.world());
      lab::require(play.world().step());
    }));
    play.after_step();
  }

  // Of a tick, over the second half.
  [[nodiscard]] double mean() const {
    const std::span<const double> late = std::span(times).subspan(times.size() / 2);
    return std::reduce(late.begin(), late.end()) / static_cast<double>(late.size());
  }
  [[nodiscard]] double cost() const { return mean() / play.world().enemy_count(); }

  const char* name;
  lab::Play play;
  std::function<void(World&)> meddle = [](World&) {};
  std::vector<double> times;
};

void take_turns(const std::vector<Entrant*>& entrants, uint32_t ticks) {
  for (uint32_t tick = 0; tick < ticks; tick += turn) {
    for (Entrant* entrant : entrants) {
      for (uint32_t step = 0; step < turn; ++step) {
        entrant->step();
      }
    }
  }
}

std::string chase_text(uint32_t count = usual_count) {
  return lab::scenario_text({.count = count});
}

// A second chase 5,000, on the far side of the world.
std::string two_hordes() {
  return chase_text(usual_count / 2) + R"(
    [[spawn]]
    enemy = "kind0"
    count = 5000
    layout = "grid"
    scatter = 0.4
    area = { min = [99929.3, -70.7], max = [100070.7, 70.7] }
    [[target]]
    at = [100035.4, 0]
    center = [100000, 0]
    bot = "circle")";
}

// With the first, eight rows of eight, each on a small circle of its own.
std::string many_players() {
  std::string text = chase_text();
  for (int player = 1; player < 64; ++player) {
    const int x = player % 8 * 25 - 87;
    const int y = player / 8 * 25 - 87;
    text += fmt::format("[[target]]\nat = [{0}, {2}]\ncenter = [{1}, {2}]\nbot = 'circle'\n",
                        x + 10, x, y);
  }
  return text;
}

// A tenth die each second, and as many spawn at random places.
std::function<void(World&)> churn(lab::Play& play) {
  std::vector<Enemy> all(usual_count);
  for (uint32_t number = 0; number < usual_count; ++number) {
    all[number] = play.enemy(number);
  }
  return [all, random = internal::Random(1, 0, 0, internal::Purpose::spawn_place),
          next = size_t{0}](World& world) mutable {
    constexpr size_t each_tick = usual_count / 600 + 1;
    std::array<Vec3, each_tick> places{};
    std::array<Enemy, each_tick> dying{};
    // A stride that shares no factor with the count picks from all over the horde.
    const auto pick = [&](size_t index) -> Enemy& {
      return all[(next + index) * 7919 % all.size()];
    };
    for (size_t index = 0; index < each_tick; ++index) {
      dying[index] = pick(index);
      places[index] = {random.between(-100, 100), random.between(-100, 100), 0};
    }
    lab::require(world.remove(dying));
    lab::require(world.spawn(0, places, dying.data()));
    for (size_t index = 0; index < each_tick; ++index) {
      pick(index) = dying[index];
    }
    next += each_tick;
  };
}

void print(const Entrant& entrant, const Entrant& usual) {
  fmt::print("  {:<16}{:>9.1f} ns, {:.2f} times {}\n", entrant.name, entrant.cost(),
             entrant.cost() / usual.cost(), usual.name);
}

// The longest tick of one play is often a stall of the machine's. Every play does the same work, so
// each tick's cost is its median over several.
void print_stack(const char* name, const std::string& text) {
  constexpr size_t plays = 3;
  constexpr uint32_t ticks = 3 * usual_ticks;
  std::vector<std::vector<double>> costs(ticks);
  std::vector<float> overlaps;
  for (size_t play = 0; play < plays; ++play) {
    Entrant usual("chase 10,000", chase_text());
    Entrant stack(name, text);
    take_turns({&usual, &stack}, usual_ticks);
    take_turns({&stack}, ticks - usual_ticks);
    const double usual_tick = usual.mean();
    for (uint32_t tick = 0; tick < ticks; ++tick) {
      costs[tick].push_back(stack.times[tick] / usual_tick);
    }
    if (play == 0) {
      overlaps = lab::deepest_overlaps(stack.play.scene(), 2);
    }
  }
  double worst = 0;
  double worst_in_any_play = 0;
  for (const std::vector<double>& cost : costs) {
    worst = std::max(worst, median_of(cost));
    worst_in_any_play = std::max(worst_in_any_play, std::ranges::max(cost));
  }
  std::ranges::sort(overlaps);
  fmt::print(
      "  {:<16}the worst tick is {:.1f} usual ones ({:.1f} in any one play); after 30 s, p99 "
      "overlap is {:.4f}\n",
      name, worst, worst_in_any_play, overlaps[overlaps.size() * 99 / 100]);
}

}  // namespace

void run_cliffs(const char* name, bool /*with_peers*/) {
  Entrant usual("chase 10,000", chase_text());
  Entrant boss("a boss", chase_text() +
                             "[enemy.boss]\nradius = 15\nspeed = 4\nmass = 900\n"
                             "[[spawn]]\nenemy = 'boss'\nat = [[-120, 0]]");
  Entrant apart("two hordes", two_hordes());
  Entrant churning("churn", chase_text());
  churning.meddle = churn(churning.play);
  Entrant players("64 players", many_players());
  take_turns({&usual, &boss, &apart, &churning, &players}, usual_ticks);
  fmt::print("{}\n", name);
  for (const Entrant* entrant : {&boss, &apart, &churning, &players}) {
    print(*entrant, usual);
  }
}

void run_stack(const char* name, bool /*with_peers*/) {
  const std::string text = R"(
    format = 1
    enemy.grunt.speed = 4
    spawn = { enemy = "grunt", count = 10000, at = [[0, 0]] }
  )";
  fmt::print("{}\n", name);
  print_stack("with no target", text);
  print_stack("chasing", text + "target = { at = [50, 0], bot = 'circle' }");
}

void run_spread_and_piled(const char* name, bool /*with_peers*/) {
  // So far apart that none meets another within the run.
  Entrant spread(
      "spread out",
      "format = 1\nenemy.grunt.speed = 4\ntarget = {}\nspawn = { enemy = 'grunt', count = "
      "5000, layout = 'grid', area = { min = [-999, -999], max = [999, 999] } }");
  Entrant piled("piled", lab::scenario_text({.count = 5000, .pile = true}));
  take_turns({&spread, &piled}, 4 * usual_ticks);
  fmt::print("{}\n", name);
  print(piled, spread);
}

void run_million(const char* name, bool /*with_peers*/) {
  lab::LentThreads pool(2);
  Entrant usual("chase 10,000", chase_text(), {.simd = usual_simd()});
  Entrant alone("one thread", chase_text(1000000), {.simd = usual_simd()});
  Entrant shared("two threads", chase_text(1000000),
                 {.simd = usual_simd(), .threads = pool.lend()});
  take_turns({&usual, &alone, &shared}, usual_ticks);
  fmt::print("{}\n", name);
  print(alone, usual);
  fmt::print("  a tick takes {:.1f} ms on one thread and {:.1f} on two, where a frame is 16.7\n",
             alone.mean() / 1e6, shared.mean() / 1e6);
}

}  // namespace beset::bench
