#include "level_case.h"

#include <filesystem>
#include <numeric>

#include "core/lists.h"
#include "core/scenario/standard_scenes.h"
#include "detour_level.h"
#include "level_hunt.h"
#include "stopwatch.h"

namespace beset::bench {

namespace {

constexpr size_t level_ticks = 600;
constexpr size_t probe_ticks = 300;
constexpr size_t level_turn = 20;
constexpr size_t ticks_between_barricades = 120;
constexpr size_t most_detour_agents = 2000;

using lab::Box;

class Hunt {
 public:
  Hunt(LevelHunt& hunt, bool has_barricades)
      : hunt_(hunt), run_(hunt.run), has_barricades_(has_barricades) {}

  // A barricade is put up 12 behind one of the players, and the last one taken down, every 2 s.
  void step() {
    ++tick_;
    if (has_barricades_ && tick_ % ticks_between_barricades == 0 && tick_ < level_ticks) {
      if (barricade_.generation != 0) {
        lab::require(world().remove_wall(barricade_));
      }
      const Vec place = run_[tick_ - std::min<size_t>(tick_, 144)]
                            [tick_ / ticks_between_barricades % run_[0].size()];
      barricade_ = add(BESET_SHAPE_BOX, {point_at(place - Vec{2, 2}), point_at(place + Vec{2, 2})});
    }
    hunt_.move_players(tick_, is_caged_ ? 1 : 0);
    lab::require(world().step());
  }

  // Cages the first player, and lets it out. Its hunters' flags show when their routes follow.
  void print_delays() {
    const Vec place = run_[tick_][0];
    const std::vector<bool> was_cut_off = cut_off(place, internal::infinity, false);
    is_caged_ = true;
    keep_targets();
    std::vector<Vec3> corners;
    for (const uint32_t corner : {0U, 1U, 3U, 2U, 0U}) {
      corners.push_back(point_at(corner_of(Box{place, place}.widened(0.6F), corner)));
    }
    const Wall cage = add(BESET_SHAPE_LINE, corners);
    const auto none = [&](float within, bool hunters_with_routes) {
      const std::vector<bool> found = cut_off(place, within, hunters_with_routes);
      return std::ranges::equal(found, was_cut_off, [](bool is, bool was) { return !is || was; });
    };
    const size_t shut = ticks_until([&] { return none(internal::infinity, true); });
    lab::require(world().remove_wall(cage));
    const size_t near = ticks_until([&] { return none(24, false); });
    const size_t far = near + ticks_until([&] { return none(internal::infinity, false); });
    fmt::print(
        "  routes follow a cage in {} ticks, and its removal in {} nearby and {} everywhere\n",
        shut, near, far);
  }

 private:
  World& world() { return hunt_.world(); }

  // Or they would turn to the other players.
  void keep_targets() {
    std::vector<Enemy> enemies(world().enemy_count());
    std::vector<Target> targets(enemies.size());
    ReadDef read;
    read.capacity = world().enemy_count();
    read.enemies.data = enemies.data();
    read.targets.data = targets.data();
    lab::require(world().read(read));
    for (size_t index = 0; index < enemies.size(); ++index) {
      lab::require(world().set_target({&enemies[index], 1}, targets[index]));
    }
  }

  Wall add(beset_shape shape, const std::vector<Vec3>& points) {
    WallDef def;
    def.shape = shape;
    def.points = points.data();
    def.point_count = static_cast<uint32_t>(points.size());
    Wall wall{};
    lab::require(world().add_wall(def, &wall));
    return wall;
  }

  // By slot: the first player's hunters that have no route, or with `inverted`, that have one.
  std::vector<bool> cut_off(Vec place, float within, bool inverted) {
    const uint32_t count = world().enemy_count();
    std::vector<Vec3> positions(count);
    std::vector<beset_flags> flags(count);
    std::vector<Target> targets(count);
    ReadDef read;
    read.capacity = count;
    read.positions.data = positions.data();
    read.flags.data = flags.data();
    read.targets.data = targets.data();
    lab::require(world().read(read));
    std::vector<bool> found(count);
    for (uint32_t slot = 0; slot < count; ++slot) {
      const float distance = length(internal::as_given(positions[slot]) - place);
      const bool counts =
          targets[slot].slot == hunt_.targets[0].slot && distance > 1.5F && distance < within;
      const bool has_flag = (flags[slot] & BESET_FLAG_NO_ROUTE) != 0;
      found[slot] = is_caged_ ? counts && has_flag != inverted : has_flag;
    }
    return found;
  }

  template <class Holds>
  size_t ticks_until(Holds holds) {
    size_t ticks = 0;
    for (; !holds() && tick_ + 1 < run_.size(); ++ticks) {
      step();
    }
    return ticks;
  }

  LevelHunt& hunt_;
  const std::vector<std::vector<Vec>>& run_;
  bool has_barricades_;
  Wall barricade_{};
  size_t tick_ = 0;
  bool is_caged_ = false;
};

struct Timed {
  std::function<void(size_t tick)> step;
  std::vector<double> ticks = {};  // of the second half

  [[nodiscard]] double cost(size_t count) const {
    return std::accumulate(ticks.begin(), ticks.end(), 0.0) /
           static_cast<double>(ticks.size() * count);
  }
  [[nodiscard]] double p99_over_median() const {
    std::vector<double> sorted = ticks;
    std::ranges::sort(sorted);
    return sorted[sorted.size() * 99 / 100 - 1] / sorted[sorted.size() / 2];
  }
};

void take_turns(std::vector<Timed>& all) {
  for (size_t first = 0; first < level_ticks; first += level_turn) {
    for (Timed& timed : all) {
      for (size_t tick = first; tick < first + level_turn; ++tick) {
        const double taken = nanoseconds_of([&] { timed.step(tick); });
        timed.ticks.insert(timed.ticks.end(), 2 * tick >= level_ticks ? 1 : 0, taken);
      }
    }
  }
}

}  // namespace

void run_level(const LevelCase& test, const std::string& map, bool with_peers) {
  if (!is_present(test.name, map)) {
    return;
  }
  const lab::Level level = read_level_file(map);
  LevelHunt level_hunt(level.get(), test.enemies, test.players, level_ticks + 2 * probe_ticks);
  lab::Play& play = level_hunt.play;
  const size_t detour_agents = std::min(test.enemies, most_detour_agents);
  const float tick_seconds = 1 / play.settings().tick_rate;
  DetourLevel detour(lab::shapes_of(play.world())[0],
                     lab::even_sample(play.scene().enemies, detour_agents), tick_seconds);
  Hunt hunt(level_hunt, test.has_barricades);
  lab::Play chase(lab::read_scenario(lab::scenario_text({.count = 10000}), "chase"));
  const PeerScene scene{chase.scene(), chase.kinds()[0].speed, tick_seconds};
  std::vector<std::unique_ptr<Crowd>> peers;
  peers.push_back(make_detour(scene));
  peers.push_back(make_box2d(scene));
  std::vector<Timed> all{{[&](size_t) { hunt.step(); }}};
  if (with_peers) {
    all.push_back({[&](size_t tick) { detour.step(level_hunt.run[tick]); }});
    for (const std::unique_ptr<Crowd>& peer : peers) {
      all.push_back({[&](size_t tick) {
        peer->step(chase.trajectories()[0].at(static_cast<double>(tick) * tick_seconds));
      }});
    }
  }
  take_turns(all);
  const double unit =
      with_peers ? std::min(all[2].cost(10000), all[3].cost(10000)) / units_per_peer : 0;
  const auto print = [&](const std::string& who, const Timed& timed, size_t count) {
    fmt::print("  {:<26}{:>9.1f} ns{}, 99th-percentile tick {:.2f} times the median\n", who,
               timed.cost(count),
               with_peers ? fmt::format(", {:.2f} units", timed.cost(count) / unit) : "",
               timed.p99_over_median());
  };
  fmt::print("{} on {}\n", test.name, std::filesystem::path(map).filename().string());
  print(fmt::format("Beset {}", beset_simd_name(play.world().simd())), all[0],
        play.world().enemy_count());
  if (with_peers) {
    print(fmt::format("DetourCrowd, {} agents", detour_agents), all[1], detour_agents);
    fmt::print("  DetourCrowd's agents end at {:.0f}% of their speed\n", 100 * detour.mean_pace());
  }
  hunt.print_delays();
}

}  // namespace beset::bench
