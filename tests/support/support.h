// What the tests share: a world with short-hand, and slow, plain oracles.
#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <filesystem>
#include <functional>
#include <numbers>
#include <ostream>

#include "common/math/random.h"
#include "core/metrics/metrics.h"

namespace beset::internal {

inline std::ostream& operator<<(std::ostream& out, Vec point) {
  return out << "(" << point.x << ", " << point.y << ", " << point.z << ")";
}

}  // namespace beset::internal

namespace beset::test {

using internal::Box;
using internal::Vec;
using lab::require;
using testing::HasSubstr;

inline constexpr int second = 60;  // in ticks

inline Vec3 outer(Vec point) { return {point.x, point.y, point.z}; }
inline Vec inner(Vec3 point) { return {point.x, point.y, point.z}; }

// A failed call throws, which fails the test.
class Game {
 public:
  // The text of a world file, after its format line.
  explicit Game(const std::string& text = "[enemy.grunt]", const beset_world_def& def = WorldDef());

  std::vector<Enemy> spawn(const std::vector<Vec>& places, Kind kind = 0);
  Target add_target(Vec place, const char* kind = "player", bool solid = true);
  void add_wall(beset_shape shape, const std::vector<Vec>& points, float radius = 0);
  void run(int ticks, const std::function<void()>& after_each = {});

  [[nodiscard]] std::vector<Vec> positions(float fraction = 1) const;
  [[nodiscard]] std::vector<Vec> velocities() const;
  [[nodiscard]] std::vector<Vec> facings() const;
  [[nodiscard]] std::vector<float> radii() const;
  [[nodiscard]] std::vector<Target> targets() const;

  template <class T>
  [[nodiscard]] std::vector<T> column(beset_array beset_read_def::* array,
                                      float fraction = 1) const {
    std::vector<T> values(world.enemy_count());
    ReadDef def;
    def.capacity = world.enemy_count();
    def.fraction = fraction;
    (def.*array).data = values.data();
    require(world.read(def));
    return values;
  }
  [[nodiscard]] std::vector<State> states() const { return column<State>(&beset_read_def::states); }
  [[nodiscard]] std::vector<beset_flags> flags() const {
    return column<beset_flags>(&beset_read_def::flags);
  }
  [[nodiscard]] std::vector<Enemy> enemies() const {
    return column<Enemy>(&beset_read_def::enemies);
  }
  [[nodiscard]] int count_with(beset_flags flag) const;
  // Of the last tick.
  [[nodiscard]] std::vector<Event> events_of(beset_event_type type) const;
  // Debugging is on.
  [[nodiscard]] Vec goal_of(Enemy enemy) const;

  // Returns the ticks that it took, or `most` if it never held.
  int run_until(int most, const std::function<bool()>& holds);
  // Moves the target at a steady velocity from where it is.
  void run_moving(Target target, Vec velocity, int ticks,
                  const std::function<void()>& after_each = {});

  // By testing every pair: each enemy's deepest overlap as a share of the two radii, sorted.
  [[nodiscard]] std::vector<float> overlaps() const;
  [[nodiscard]] float fastest() const;
  [[nodiscard]] float farthest_from(Vec place) const;
  [[nodiscard]] float nearest_to(Vec place) const;

  World world;
};

// `count` places `spacing` apart, in rows of `columns` from `corner`.
std::vector<Vec> block(Vec corner, int columns, int count, float spacing = 1.1F);

inline double degrees_of(Vec vector) {
  return std::atan2(vector.y, vector.x) * 180 / std::numbers::pi;
}
// From one direction to another, in the plane: -180 to 180.
inline double degrees_between(Vec from, Vec to) {
  return degrees_of({dot(from, to), cross(from, to)});
}
// The angles between neighbouring bearings from `centre`, smallest first.
std::vector<double> bearing_gaps(const std::vector<Vec>& places, Vec centre = {});

// The text of one kind, grunt, that steers by this TOML list.
inline std::string steered_by(const std::string& list, const std::string& more = "") {
  return fmt::format("[enemy.grunt]\nsteer = [{}]\n{}\n", list, more);
}
// The text of square bounds round the origin. It goes before any heading.
inline std::string room(int half) {
  return fmt::format("world.bounds = {{ min = [-{0}, -{0}], max = [{0}, {0}] }}\n", half);
}

inline bool same(Target a, Target b) { return a.slot == b.slot && a.generation == b.generation; }

inline void expect_refused(const Status& status, beset_status code, const char* words) {
  EXPECT_EQ(status.code(), code) << words;
  EXPECT_THAT(status.message(), HasSubstr(words));
}

// Within this distance of their target, `count` enemies have arrived.
inline float arrival_distance(int count) {
  return 1.5F + 0.7F * std::sqrt(static_cast<float>(count));
}

// Exact for one wall, and the least over several; negative inside. Shares no code with the runtime.
double wall_distance_oracle(const World& world, Vec point);

lab::Metrics play_text(const std::string& text, const std::vector<std::string>& changes = {},
                       uint64_t seed = 1);

// A snapshot whose checksum has been mended after a change.
std::string with_checksum(std::string snapshot);

std::string read_text(const std::filesystem::path& path);
inline std::filesystem::path source_file(const char* path) {
  return std::filesystem::path(BESET_SOURCE_DIR) / path;
}

// Repeatable numbers for one trial of a property.
inline internal::Random draws(uint64_t seed) {
  return {seed, 0, 0, internal::Purpose::spawn_place};
}
inline Vec draw_in(internal::Random& random, float half, uint32_t dimensions = 2) {
  return {random.between(-half, half), random.between(-half, half),
          dimensions == 3 ? random.between(-half, half) : 0};
}

// Tries a property on seeds from RapidCheck, itself seeded so that runs repeat.
void for_many_seeds(int trials, const std::function<void(uint64_t)>& property);

// Boxes, circles, triangles and bent lines, scattered round the origin.
void add_random_walls(Game& game, internal::Random& random, int count);

}  // namespace beset::test
