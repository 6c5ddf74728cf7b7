#include "level_case.h"

#include <filesystem>

#include "core/lists.h"
#include "core/queries/wall_shapes.h"
#include "level_hunt.h"
#include "level_race.h"

namespace beset::bench {

namespace {

constexpr size_t probe_ticks = 300;
constexpr size_t ticks_between_barricades = 120;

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

}  // namespace

void run_encircle(const char* name, const std::string& map) {
  constexpr size_t enemies = 10000;
  constexpr size_t players = 4;
  if (!is_present(name, map)) {
    return;
  }
  const lab::Level level = read_level_file(map);
  LevelHunt seeking(level.get(), enemies, players, level_ticks);
  LevelHunt encircling(level.get(), enemies, players, level_ticks, "encircle");
  fmt::print("{} on {}\n", name, std::filesystem::path(map).filename().string());
  race({{"seek", enemies, [&](size_t tick) { seeking.step(tick); }},
        {"encircle", enemies, [&](size_t tick) { encircling.step(tick); }}},
       false);
}

void run_level(const LevelCase& test, const std::string& map, bool with_peers) {
  if (!is_present(test.name, map)) {
    return;
  }
  const lab::Level level = read_level_file(map);
  LevelHunt level_hunt(level.get(), test.enemies, test.players, level_ticks + 2 * probe_ticks);
  lab::Play& play = level_hunt.play;
  const size_t detour_agents = std::min(test.enemies, most_detour_agents);
  const auto with_y_up = [](Vec place) { return Vec{place.x, 0, place.y}; };
  const std::vector<Scene::Body> sample = lab::even_sample(play.scene().enemies, detour_agents);
  std::vector<Vec> places(sample.size());
  std::ranges::transform(sample, places.begin(), with_y_up, &Scene::Body::position);
  std::vector<std::vector<Vec>> run = level_hunt.run;
  for (std::vector<Vec>& players : run) {
    std::ranges::transform(players, players.begin(), with_y_up);
  }
  Navmesh navmesh(lab::shapes_of(play.world())[0].def);
  // It has one navmesh, so every agent is like the first.
  DetourLevel detour(navmesh, places, sample[0].radius, sample[0].top_speed, std::move(run));
  Hunt hunt(level_hunt, test.has_barricades);
  fmt::print("{} on {}\n", test.name, std::filesystem::path(map).filename().string());
  race({{fmt::format("Beset {}", beset_simd_name(play.world().simd())), play.world().enemy_count(),
         [&](size_t) { hunt.step(); }}},
       with_peers, &detour);
  hunt.print_delays();
}

}  // namespace beset::bench
