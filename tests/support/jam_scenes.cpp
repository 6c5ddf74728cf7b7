#include "support/jam_scenes.h"

#include <fmt/format.h>

#include <algorithm>

#include "common/math/random.h"
#include "common/math/trig.h"
#include "replay/busy_game.h"
#include "support/random_siege.h"

namespace beset::test {
namespace {

using internal::Box;
using internal::Vec;

// A world whose lengths are all given, and read back, as they are with seed 0.
class Stage {
 public:
  Stage(uint64_t seed, const Watcher& watcher)
      : random_(seed, 3, 0, internal::Purpose::spawn_place), watcher_(watcher) {
    constexpr std::array scales{1.0F, 32.0F, 0.25F};
    scale_ = scales[seed % scales.size()];
    const uint64_t quarters = seed / 4;
    const double turns = seed % 4 < 2 ? static_cast<double>(quarters) / 4 : random_.between(0, 1);
    x_ = internal::turned(Vec{1, 0}, turns);
    y_ = left_of(x_) * (seed % 2 == 0 ? 1.0F : -1.0F);
    WorldDef def;
    def.seed = seed;
    def.capacity = 400;
    insist(world_.create(def));
  }

  struct Breed {
    float radius = 0.5F, speed = 3, mass = 1, reach = 0;
    const char* more = "";  // of its table
  };
  // All of them, before any spawn.
  void add_breeds(const std::vector<Breed>& breeds) {
    std::string text = "format = 1\n";
    for (size_t index = 0; const Breed& breed : breeds) {
      text += fmt::format("[enemy.k{}]\nradius = {}\nspeed = {}\nmass = {}\nreach = {}\n{}\n",
                          index++, breed.radius * scale_, breed.speed * scale_, breed.mass,
                          breed.reach * scale_, breed.more);
    }
    insist(world_.reload(text));
  }

  void add_line(const std::vector<Vec>& points, beset_shape shape = BESET_SHAPE_LINE) {
    std::vector<Vec3> placed;
    placed.reserve(points.size());
    for (const Vec point : points) {
      placed.push_back(place(point));
    }
    WallDef def;
    def.shape = shape;
    def.points = placed.data();
    def.point_count = static_cast<uint32_t>(placed.size());
    Wall wall{};
    insist(world_.add_wall(def, &wall));
  }
  void add_block(const Box& box) {
    add_line({box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}},
             BESET_SHAPE_POLYGON);
  }
  void add_room(const Box& box) {
    add_line({box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}, box.low});
  }
  void add_target(Vec at, const char* kind = "player") {
    TargetDef def;
    def.kind = kind;
    def.position = place(at);
    def.radius = 0.5F * scale_;
    Target target{};
    insist(world_.add_target(def, &target));
  }

  std::vector<Enemy> spawn_at(Kind kind, Vec at) {
    std::vector<Enemy> made(1);
    insist(world_.spawn(kind, std::array{place(at)}, made.data()));
    return made;
  }
  // Bodies of radius 0.5, apart if they will fit.
  std::vector<Enemy> spawn(Kind kind, int count, const Box& area) {
    std::vector<Enemy> made;
    std::vector<Vec> taken;
    const Box inside = area.widened(-0.5F);
    for (float apart = 1; std::ssize(taken) < count; apart -= 1e-4F) {
      const Vec at{random_.between(inside.low.x, inside.high.x),
                   random_.between(inside.low.y, inside.high.y)};
      if (std::ranges::none_of(taken, [&](Vec other) { return length(other - at) < apart; })) {
        taken.push_back(at);
        made.push_back(spawn_at(kind, at)[0]);
      }
    }
    return made;
  }
  void frighten(const std::vector<Enemy>& enemies, Vec threat) {
    const Vec3 from = place(threat);
    insist(world_.frighten(enemies, &from, INFINITY));
  }

  // In the order of spawning.
  std::span<const Vec> places() {
    std::vector<Vec3> read(world_.enemy_count());
    insist(world_.read_positions(read));
    places_.clear();
    for (const Vec3 each : read) {
      places_.push_back(Vec{dot({each.x, each.y}, x_), dot({each.x, each.y}, y_)} * (1 / scale_));
    }
    return places_;
  }

  float run_until(float most_seconds, const std::function<bool(std::span<const Vec>)>& holds) {
    while (seconds() < most_seconds && (world_.tick() % 6 != 0 || !holds(places()))) {
      insist(world_.step());
      if (watcher_) {
        watcher_(world_);
      }
    }
    return seconds();
  }
  [[nodiscard]] float seconds() const { return static_cast<float>(world_.tick()) / 60; }
  float number(float low, float high) { return random_.between(low, high); }

 private:
  [[nodiscard]] Vec3 place(Vec point) const {
    const Vec placed = (x_ * point.x + y_ * point.y) * scale_;
    return {placed.x, placed.y, 0};
  }

  internal::Random random_;
  const Watcher& watcher_;
  float scale_;
  Vec x_, y_;
  World world_;
  std::vector<Vec> places_;
};

using Places = std::span<const Vec>;

bool all_east_of(Places places, float x) {
  return std::ranges::all_of(places, [&](Vec place) { return place.x > x; });
}
bool all_west_of(Places places, float x) {
  return std::ranges::all_of(places, [&](Vec place) { return place.x < x; });
}
bool all_near(Places places, Vec point, float distance) {
  return std::ranges::all_of(places, [&](Vec place) { return length(place - point) < distance; });
}

template <bool IsSealed>
float nearer_player_is_behind_walls(uint64_t seed, float seconds, const Watcher& watcher) {
  Stage stage(seed, watcher);
  stage.add_breeds({{}});
  stage.add_room({{-20, -12}, {20, 12}});
  if (IsSealed) {
    stage.add_room({{-2, -2}, {2, 2}});
  } else {
    stage.add_line({{18, -2}, {-2, -2}, {-2, 2}, {18, 2}});
  }
  stage.add_target({});
  const Vec other = IsSealed ? Vec{12, 0} : Vec{6, 7};
  stage.add_target(other);
  stage.spawn(0, 20, {{-16, -5}, {-8, 5}});
  return stage.run_until(2 * seconds, [&](Places all) { return all_near(all, other, 5); });
}

float brute_at_a_door(uint64_t seed, float seconds, const Watcher& watcher) {
  Stage stage(seed, watcher);
  stage.add_breeds({{}, {.radius = 1.5F, .mass = 10}});
  stage.add_room({{-20, -10}, {14, 10}});
  stage.add_block({{0, -10}, {1, -1}});
  stage.add_block({{0, 1}, {1, 10}});
  stage.add_target({8, 0});
  stage.spawn(0, 30, {{-19, -6}, {-11, 6}});
  stage.spawn_at(1, {-4, 0});
  return stage.run_until(2 * seconds, [](Places all) { return all_east_of(all.first(30), 1); });
}

template <bool IsPet>
float body_in_one_of_two_doors(uint64_t seed, float seconds, const Watcher& watcher) {
  Stage stage(seed, watcher);
  stage.add_breeds({{}, {.radius = 0.7F, .speed = 0, .mass = 1000, .more = ""}});
  stage.add_room({{-15, -10}, {15, 12}});
  stage.add_block({{0, -10}, {1, -1}});
  stage.add_block({{0, 1}, {1, 7}});
  stage.add_block({{0, 9}, {1, 12}});
  stage.add_target({8, 0});
  stage.spawn(0, 10, {{-12, -3}, {-6, 3}});
  if (IsPet) {
    stage.add_target({0.5F, 0}, "pet");
  } else {
    stage.spawn_at(1, {0.5F, 0});
  }
  return stage.run_until(2 * seconds, [](Places all) { return all_east_of(all.first(10), 1); });
}

float heavy_guard_in_the_only_door(uint64_t seed, float seconds, const Watcher& watcher) {
  Stage stage(seed, watcher);
  stage.add_breeds({{}, {.radius = 0.7F, .mass = 1000, .more = "steer = 'hold'"}});
  stage.add_room({{-15, -10}, {15, 10}});
  stage.add_block({{0, -10}, {1, -1}});
  stage.add_block({{0, 1}, {1, 10}});
  stage.add_target({8, 0});
  stage.spawn(0, 10, {{-12, -3}, {-6, 3}});
  stage.spawn_at(1, {0.5F, 0});
  return stage.run_until(2 * seconds, [](Places all) { return all_east_of(all.first(10), 1); });
}

template <int Count>
float both_ways_in_single_file(uint64_t seed, float seconds, const Watcher& watcher) {
  Stage stage(seed, watcher);
  stage.add_breeds({{.more = "hunts = 'east'"}, {.more = "hunts = 'west'"}});
  stage.add_room({{-20, -8}, {20, 8}});
  stage.add_block({{-5, -8}, {5, -0.75F}});
  stage.add_block({{-5, 0.75F}, {5, 8}});
  stage.add_target({17, 0}, "east");
  stage.add_target({-17, 0}, "west");
  stage.spawn(0, Count, {{-14, -5}, {-8, 5}});
  stage.spawn(1, Count, {{8, -5}, {14, 5}});
  return stage.run_until(2 * seconds, [](Places all) {
    return all_east_of(all.first(Count), 6) && all_west_of(all.last(Count), -6);
  });
}

float crowds_both_ways(uint64_t seed, float seconds, const Watcher& watcher) {
  Stage stage(seed, watcher);
  stage.add_breeds({{.more = "hunts = 'east'"}, {.more = "hunts = 'west'"}});
  stage.add_room({{-40, -12}, {40, 12}});
  stage.add_block({{-8, -12}, {8, -2}});
  stage.add_block({{-8, 2}, {8, 12}});
  stage.add_target({33, 0}, "east");
  stage.add_target({-33, 0}, "west");
  stage.spawn(0, 50, {{-24, -5}, {-12, 5}});
  stage.spawn(1, 50, {{12, -5}, {24, 5}});
  return stage.run_until(2 * seconds, [](Places all) {
    return all_east_of(all.first(50), 24) && all_west_of(all.last(50), -24);
  });
}

float runners_behind_shamblers(uint64_t seed, float seconds, const Watcher& watcher) {
  Stage stage(seed, watcher);
  stage.add_breeds({{.speed = 6}, {.speed = 1}});
  stage.add_room({{-20, -2}, {62, 2}});
  stage.add_target({60, 0});
  stage.spawn(0, 10, {{-19, -2}, {-12, 2}});
  stage.spawn(1, 12, {{-6, -2}, {2, 2}});
  return stage.run_until(2 * seconds, [](Places all) {
    return all_east_of(all.first(10), std::ranges::max(all.last(12), {}, &Vec::x).x);
  });
}

float melee_behind_archers(uint64_t seed, float seconds, const Watcher& watcher) {
  Stage stage(seed, watcher);
  stage.add_breeds({{}, {.reach = 7}});
  stage.add_room({{-30, -1.5F}, {2, 1.5F}});
  stage.add_target({});
  stage.spawn(0, 10, {{-29, -1.5F}, {-21, 1.5F}});
  stage.spawn(1, 12, {{-19, -1.5F}, {-10, 1.5F}});
  return stage.run_until(2 * seconds, [](Places all) {
    return std::ranges::any_of(all.first(10), [](Vec place) { return length(place) < 1.05F; });
  });
}

template <bool AreFrightened>
float flight_from_a_room(uint64_t seed, float seconds, const Watcher& watcher) {
  Stage stage(seed, watcher);
  stage.add_breeds({{.more = AreFrightened ? "" : "steer = 'flee'"}});
  stage.add_room({{-30, -30}, {30, 30}});
  stage.add_line({{1.5F, 6}, {6, 6}, {6, -6}, {-6, -6}, {-6, 6}, {-1.5F, 6}});
  stage.add_target({-4, 0});
  const std::vector<Enemy> runners = stage.spawn(0, 8, {{0, -3}, {4, 3}});
  if (AreFrightened) {
    stage.frighten(runners, {-4, 0});
  }
  return stage.run_until(2 * seconds, [](Places all) {
    return std::ranges::none_of(all,
                                [](Vec place) { return Box{{-6, -6}, {6, 6}}.contains(place); });
  });
}

float mean_overlap(Places all) {
  std::vector<Vec> sorted(all.begin(), all.end());
  std::ranges::sort(sorted, {}, &Vec::x);
  std::vector<float> deepest(sorted.size());
  float sum = 0;
  for (size_t first = 0; first < sorted.size(); sum += deepest[first++]) {
    for (size_t second = first + 1;
         second < sorted.size() && sorted[second].x < sorted[first].x + 1; ++second) {
      const float overlap = 1 - length(sorted[first] - sorted[second]);
      deepest[first] = std::max(deepest[first], overlap);
      deepest[second] = std::max(deepest[second], overlap);
    }
  }
  return sum / static_cast<float>(sorted.size());
}

}  // namespace

std::span<const JamScene> jam_scenes() {
  static constexpr std::array<JamScene, 13> all{{
      {"ASealedPlayerIsPassedOver", 20, nearer_player_is_behind_walls<true>},
      {"TheNearerPlayerIsTheShorterWalk", 15, nearer_player_is_behind_walls<false>},
      {"ABruteStandsClearOfADoor", 30, brute_at_a_door},
      {"APetInADoorIsGoneRound", 20, body_in_one_of_two_doors<true>},
      {"AStatueInADoorIsGoneRound", 20, body_in_one_of_two_doors<false>},
      {"AGuardInTheOnlyDoorMakesWayInTheEnd", 30, heavy_guard_in_the_only_door},
      {"APairPassesInSingleFile", 30, both_ways_in_single_file<1>},
      {"TwoFilesPassInSingleFile", 45, both_ways_in_single_file<15>},
      {"TwoCrowdsShareACorridor", 60, crowds_both_ways},
      {"RunnersOvertakeShamblers", 15, runners_behind_shamblers},
      {"ArchersLetMeleeThrough", 15, melee_behind_archers},
      {"FleeFindsTheDoor", 15, flight_from_a_room<false>},
      {"FearFindsTheDoor", 15, flight_from_a_room<true>},
  }};
  return all;
}

DoorFlow flow_through_door(float width, uint64_t seed, float speed, int count,
                           const Watcher& after_each_tick) {
  Stage stage(seed, after_each_tick);
  stage.add_breeds({{.speed = speed}});
  stage.add_block({{0, -60}, {1, -width / 2}});
  stage.add_block({{0, width / 2}, {1, 60}});
  stage.add_room({{-40, -60}, {240, 60}});
  stage.add_target({200, 0});
  const int columns = static_cast<int>(std::sqrt(static_cast<float>(count) * 4 / 3));
  for (int index = 0; index < count; ++index) {
    const int row = index / columns;
    const Vec spot{-2.4F - static_cast<float>(row),
                   static_cast<float>(index % columns) - static_cast<float>(columns - 1) / 2};
    stage.spawn_at(0, spot * 1.3F + Vec{stage.number(-0.1F, 0.1F), stage.number(-0.1F, 0.1F)});
  }
  const auto passed = [](Places all) {
    return std::ranges::count_if(all, [](Vec place) { return place.x > 1; });
  };
  const float packed = packed_rate(width, 1, speed);
  const float most_seconds = 10 + 4 * static_cast<float>(count) / packed;
  const float start =
      stage.run_until(most_seconds, [&](Places all) { return passed(all) >= count / 10; });
  const ptrdiff_t before = passed(stage.places());
  float overlaps = 0;
  int samples = 0;
  int calls = 0;
  const float end = stage.run_until(most_seconds, [&](Places all) {
    if (calls++ % 10 == 0) {
      overlaps += mean_overlap(all);
      ++samples;
    }
    return passed(all) >= count * 9 / 10;
  });
  return {static_cast<float>(passed(stage.places()) - before) / (end - start) / packed,
          overlaps / static_cast<float>(samples)};
}

}  // namespace beset::test
