#include "support/support.h"

#include <gtest/gtest-spi.h>
#include <rapidcheck.h>

#include <complex>
#include <cstring>
#include <fstream>
#include <numeric>

#include "core/hasher.h"

namespace beset::test {
namespace {

using Point = std::complex<double>;

double segment_distance(Point point, Point from, Point to) {
  const double share = from == to ? 0 : std::clamp(((point - from) / (to - from)).real(), 0.0, 1.0);
  return std::abs(point - from - (to - from) * share);
}

double box_distance(Vec point, Vec low, Vec high, uint32_t dimensions) {
  double outside = 0;
  double inside = -1e30;
  for (uint32_t axis = 0; axis < dimensions; ++axis) {
    const double beyond =
        std::max(double{low[axis]} - point[axis], double{point[axis]} - high[axis]);
    outside = std::hypot(outside, std::max(beyond, 0.0));
    inside = std::max(inside, beyond);
  }
  return outside > 0 ? outside : inside;
}

// Inside is told by the winding angle.
double chain_distance(Vec at, const beset_wall_def& wall) {
  const Point point(at.x, at.y);
  const bool closed = wall.shape == BESET_SHAPE_POLYGON;
  double nearest = 1e30;
  double winding = 0;
  for (uint32_t i = 0; i + (closed ? 0 : 1) < wall.point_count; ++i) {
    const Vec3& next = wall.points[(i + 1) % wall.point_count];
    const Point from(wall.points[i].x, wall.points[i].y);
    const Point to(next.x, next.y);
    nearest = std::min(nearest, segment_distance(point, from, to));
    winding += std::arg((to - point) / (from - point));
  }
  return closed && std::abs(winding) > 3 ? -nearest : nearest;
}

double shape_distance(Vec point, const beset_wall_def& wall, uint32_t dimensions) {
  const Vec first = inner(wall.points[0]);
  if (wall.shape == BESET_SHAPE_BOX) {
    return box_distance(point, first, inner(wall.points[1]), dimensions);
  }
  if (wall.shape == BESET_SHAPE_CIRCLE) {
    return length(point - first) - wall.radius;
  }
  if (wall.shape != BESET_SHAPE_TILES) {
    return chain_distance(point, wall);
  }
  double nearest = 1e30;
  for (uint32_t tile = 0; tile < wall.columns * wall.rows; ++tile) {
    const uint32_t row = tile / wall.columns;
    const Vec low = first + Vec{static_cast<float>(tile % wall.columns), static_cast<float>(row)} *
                                wall.tile_size;
    if (wall.tiles[tile] != 0) {
      nearest = std::min(nearest, box_distance(point, low, low + Vec{1, 1} * wall.tile_size, 2));
    }
  }
  return nearest;
}

}  // namespace

Game::Game(const std::string& text, const beset_world_def& def) {
  require(world.load("format = 1\n" + text, "test", def));
}

std::vector<Enemy> Game::spawn(const std::vector<Vec>& places, Kind kind) {
  std::vector<Vec3> points(places.size());
  std::ranges::transform(places, points.begin(), outer);
  std::vector<Enemy> enemies(places.size());
  require(world.spawn(kind, points, enemies.data()));
  return enemies;
}

Target Game::add_target(Vec place, const char* kind, bool solid) {
  TargetDef def;
  def.kind = kind;
  def.position = outer(place);
  def.solid = solid ? 1 : 0;
  Target target{};
  require(world.add_target(def, &target));
  return target;
}

void Game::add_wall(beset_shape shape, const std::vector<Vec>& points, float radius) {
  std::vector<Vec3> given(points.size());
  std::ranges::transform(points, given.begin(), outer);
  WallDef def;
  def.shape = shape;
  def.points = given.data();
  def.point_count = static_cast<uint32_t>(given.size());
  def.radius = radius;
  require(world.add_wall(def));
}

void Game::run(int ticks, const std::function<void()>& after_each) {
  for (int tick = 0; tick < ticks && !testing::Test::HasFatalFailure(); ++tick) {
    require(world.step());
    if (after_each) {
      after_each();
    }
  }
}

std::vector<Vec> Game::positions(float fraction) const {
  return column<Vec>(&beset_read_def::positions, fraction);
}
std::vector<Vec> Game::velocities() const { return column<Vec>(&beset_read_def::velocities); }
std::vector<Vec> Game::facings() const { return column<Vec>(&beset_read_def::facings); }
std::vector<float> Game::radii() const { return column<float>(&beset_read_def::radii); }
std::vector<Target> Game::targets() const { return column<Target>(&beset_read_def::targets); }

int Game::count_with(beset_flags flag) const {
  return static_cast<int>(
      std::ranges::count_if(flags(), [&](beset_flags own) { return (own & flag) != 0; }));
}

std::vector<Event> Game::events_of(beset_event_type type) const {
  std::vector<Event> found;
  for (const Event& event : world.events()) {
    if (event.type == type) {
      found.push_back(event);
    }
  }
  return found;
}

Vec Game::goal_of(Enemy enemy) const {
  Explanation why;
  require(world.explain(enemy, why));
  EXPECT_EQ(why.has_goal, 1);
  return inner(why.goal);
}

int Game::run_until(int most, const std::function<bool()>& holds) {
  for (int ticks = 1; ticks < most; ++ticks) {
    run(1);
    if (holds()) {
      return ticks;
    }
  }
  return most;
}

void Game::run_moving(Target target, Vec velocity, int ticks,
                      const std::function<void()>& after_each) {
  TargetDef def;
  require(world.get_target(target, def));
  for (int tick = 1; tick <= ticks; ++tick) {
    require(world.move_target(
        target, outer(inner(def.position) + velocity * (static_cast<float>(tick) / second))));
    run(1, after_each);
  }
}

std::vector<float> Game::overlaps() const {
  const std::vector<Vec> places = positions();
  const std::vector<float> sizes = radii();
  std::vector<float> deepest(places.size());
  for (size_t i = 0; i < places.size(); ++i) {
    for (size_t j = 0; j < places.size(); ++j) {
      deepest[i] = std::max(deepest[i],
                            i == j ? 0 : 1 - length(places[i] - places[j]) / (sizes[i] + sizes[j]));
    }
  }
  std::ranges::sort(deepest);
  return deepest;
}

namespace {

// NaN wins, so that a test of the result also tests that all is finite.
float longest_from(const std::vector<Vec>& vectors, Vec origin) {
  float longest = 0;
  for (const Vec vector : vectors) {
    const float size = length(vector - origin);
    longest = std::isnan(size) || size > longest ? size : longest;
  }
  return longest;
}

}  // namespace

float Game::fastest() const { return longest_from(velocities(), {}); }
float Game::farthest_from(Vec place) const { return longest_from(positions(), place); }

float Game::nearest_to(Vec place) const {
  float nearest = INFINITY;
  for (const Vec position : positions()) {
    nearest = std::min(nearest, length(position - place));
  }
  return nearest;
}

std::vector<double> bearing_gaps(const std::vector<Vec>& places, Vec centre) {
  std::vector<double> gaps(places.size());
  std::ranges::transform(places, gaps.begin(),
                         [&](Vec place) { return degrees_of(place - centre); });
  std::ranges::sort(gaps);
  const double wrapping = gaps.front() + 360 - gaps.back();
  std::adjacent_difference(gaps.begin(), gaps.end(), gaps.begin());
  gaps[0] = wrapping;
  std::ranges::sort(gaps);
  return gaps;
}

std::vector<Vec> block(Vec corner, int columns, int count, float spacing) {
  std::vector<Vec> places;
  for (int index = 0; index < count; ++index) {
    const int row = index / columns;
    places.push_back(corner +
                     Vec{static_cast<float>(index % columns), static_cast<float>(row)} * spacing);
  }
  return places;
}

double wall_distance_oracle(const World& world, Vec point) {
  WorldDef settings;
  require(world.get(settings));
  double nearest = settings.has_bounds == 0
                       ? 1e30
                       : -box_distance(point, inner(settings.bounds_min),
                                       inner(settings.bounds_max), settings.dimensions);
  uint32_t count = 0;
  require(world.list_walls({}, &count));
  std::vector<Wall> walls(count);
  require(world.list_walls(walls, &count));
  for (const Wall wall : walls) {
    WallDef def;
    beset_wall_get(world.handle(), wall, &def, nullptr);
    nearest = std::min(nearest, shape_distance(point, def, settings.dimensions));
  }
  return nearest;
}

lab::Metrics play_text(const std::string& text, const std::vector<std::string>& changes,
                       uint64_t seed) {
  lab::Play play(lab::read_scenario(text, "test", changes), {.seed = seed});
  return lab::measure(play);
}

std::string with_checksum(std::string snapshot) {
  const size_t end = snapshot.size() - sizeof(uint64_t);
  internal::Hasher hasher;
  hasher.add(snapshot.data(), end);
  const uint64_t checksum = hasher.result();
  std::memcpy(&snapshot[end], &checksum, sizeof checksum);
  return snapshot;
}

std::string read_text(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) {
    throw std::runtime_error("cannot read " + path.string());
  }
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

// RC_PARAMS, if it is set, overrides the seed and the number of trials.
void for_many_seeds(int trials, const std::function<void(uint64_t)>& property) {
  rc::detail::TestParams params = rc::detail::configuration().testParams;
  if (std::getenv("RC_PARAMS") == nullptr) {
    params.seed = 1;
    params.maxSuccess = trials;
  }
  const auto trial = [&] {
    const auto seed =
        *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<uint32_t>()));
    testing::TestPartResultArray failures;
    {
      const testing::ScopedFakeTestPartResultReporter intercept(&failures);
      property(seed);
    }
    if (failures.size() > 0) {
      RC_FAIL(testing::PrintToString(failures.GetTestPartResult(0)));
    }
  };
  const rc::detail::TestResult result =
      rc::detail::checkTestable(trial, rc::detail::TestMetadata{}, params);
  if (!result.is<rc::detail::SuccessResult>()) {
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    ADD_FAILURE() << message.str();
  }
}

void add_random_walls(Game& game, internal::Random& random, int count) {
  for (int index = 0; index < count; ++index) {
    const Vec at = draw_in(random, 16);
    if (index % 4 == 0) {
      game.add_wall(BESET_SHAPE_BOX,
                    {at, at + Vec{random.between(0.1F, 5), random.between(0.1F, 5)}});
    } else if (index % 4 == 1) {
      game.add_wall(BESET_SHAPE_CIRCLE, {at}, random.between(0.1F, 3));
    } else {
      game.add_wall(index % 4 == 2 ? BESET_SHAPE_POLYGON : BESET_SHAPE_LINE,
                    {at, at + draw_in(random, 6), at + draw_in(random, 6)});
    }
  }
}

}  // namespace beset::test
