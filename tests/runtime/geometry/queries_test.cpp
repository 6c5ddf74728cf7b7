#include <map>

#include "support/space_support.h"

namespace beset::test {
namespace {

// A hit's distance, from how far a body's centre is from the shape.
struct Verdict {
  double to_shape;
  double distance;
};
using Oracle = std::function<Verdict(Vec centre, float radius)>;

template <class Query>
std::vector<Hit> hits_of(const World& world, const Query& query, QueryDef def = {}) {
  uint32_t count = 0;
  require(world.query(def, {&query, 1}, &count));
  std::vector<Hit> hits(count);
  def.hits = hits.data();
  def.capacity = count;
  require(world.query(def, {&query, 1}, &count));
  EXPECT_EQ(count, hits.size());
  return hits;
}

// Three sizes in two layers. Half the time, it has been changed since its last step.
struct Rabble : Game {
  explicit Rabble(uint64_t seed, int walls = 0)
      : Game(fmt::format("world.dimensions = {}\n", 2 + seed % 2) +
                 "enemy.a = {}\nenemy.b = { radius = 0.1, layers = 2 }\nenemy.c = { radius = 3 }",
             settings_for(seed)),
        random(draws(seed)),
        dimensions(2 + seed % 2),
        spread(random.between(8, 90)) {
    add_random_walls(*this, random, dimensions == 2 ? walls : 0);
    add_random_obstacles(*this, random, walls / 2, 15);
    scatter(static_cast<int>(random.between(0, 900)));
    run(1);
    const std::vector<Enemy> all = enemies();
    for (size_t index = 0; seed / 2 % 2 == 0 && index + 2 < all.size(); index += 17) {
      const Vec3 place = outer(point());
      require(world.teleport({&all[index], 1}, &place));
      require(world.set_size_scale({&all[index + 1], 1}, 4));
      require(world.remove({&all[index + 2], 1}));
      scatter(static_cast<int>(index % 2));
    }
  }

  static WorldDef settings_for(uint64_t seed) {
    WorldDef def;
    const auto simd = static_cast<beset_simd>(seed / 4 % 6);
    def.simd = beset_simd_supported(simd) != 0 ? simd : BESET_SIMD_BEST;
    return def;
  }
  Vec point() { return draw_in(random, spread, dimensions); }
  float size() { return spread * random.share() * random.share(); }
  void scatter(int count) {
    for (int index = 0; index < count; ++index) {
      spawn({point()}, index % 40 == 1 ? 2 : random.word() % 2);
    }
  }

  template <class Query>
  void expect_as(const Query& query, const Oracle& oracle) {
    constexpr double rounding = 2e-3;
    QueryDef def;
    def.layers = random.word() % 3 == 0 ? 2 : BESET_ALL_LAYERS;
    const std::vector<Hit> hits = hits_of(world, query, def);
    std::map<uint32_t, Hit> found;
    for (const Hit& hit : hits) {
      EXPECT_TRUE(world.alive(hit.enemy) && found.emplace(hit.enemy.slot, hit).second);
    }
    const std::vector<Vec> places = positions();
    const std::vector<float> sizes = radii();
    const std::vector<Kind> kinds = column<Kind>(&beset_read_def::kinds);
    for (size_t index = 0; const Enemy enemy : enemies()) {
      const auto [to_shape, distance] = oracle(places[index], sizes[index]);
      const double gap = def.layers == 2 && kinds[index] != 1 ? 1 : to_shape - sizes[index];
      if (std::abs(gap) > rounding && (gap < 0) != found.contains(enemy.slot)) {
        ADD_FAILURE() << places[index] << " has a gap of " << gap;
      } else if (gap < -rounding) {
        EXPECT_NEAR(found[enemy.slot].distance, distance, 0.01);
        EXPECT_EQ(inner(found[enemy.slot].position), places[index]);
        EXPECT_EQ(found[enemy.slot].kind, kinds[index]);
      }
      ++index;
    }
    const auto rank = [](const Hit& hit) { return std::pair(hit.distance, hit.enemy.slot); };
    EXPECT_TRUE(std::ranges::is_sorted(hits, {}, rank));
    for (const uint32_t most : {1U, 5U}) {
      def.most = most;
      EXPECT_TRUE(std::ranges::equal(hits_of(world, query, def),
                                     std::span(hits).first(std::min<size_t>(most, hits.size())), {},
                                     rank, rank));
    }
    hits_seen += hits.size();
  }

  internal::Random random;
  uint32_t dimensions;
  float spread;
  static inline size_t hits_seen = 0;
};

void for_many_rabbles(const std::function<void(Rabble&)>& trial) {
  Rabble::hits_seen = 0;
  for_many_seeds(48, [&](uint64_t seed) {
    Rabble rabble(seed);
    for (int count = 0; count < 8; ++count) {
      trial(rabble);
    }
  });
  EXPECT_GT(Rabble::hits_seen, 500);
}

double to_segment(Vec point, Vec a, Vec b) {
  const float share =
      a == b ? 0 : std::clamp(dot(point - a, b - a) / length_squared(b - a), 0.0F, 1.0F);
  return length(point - lerp(a, b, share));
}

TEST(Queries, CirclesAndTheNearestEqualBruteForce) {
  for_many_rabbles([](Rabble& rabble) {
    const Vec centre = rabble.point() * 1.5F;
    const float reach = rabble.random.word() % 4 == 0 ? internal::infinity : rabble.size();
    rabble.expect_as(CircleQuery{outer(centre), reach}, [&](Vec place, float radius) {
      return Verdict{length(place - centre) - reach, length(place - centre) - radius};
    });
  });
}

TEST(Queries, BoxesEqualBruteForce) {
  for_many_rabbles([](Rabble& rabble) {
    const Vec centre = rabble.point();
    const Vec half{rabble.size(), rabble.size(), rabble.size()};
    const Quat turn =
        rabble.dimensions == 3 ? draw_rotation(rabble.random) : Quat{0, 0, 0.6F, -0.8F};
    rabble.expect_as(BoxQuery{outer(centre), outer(half), turn}, [&](Vec place, float radius) {
      const Vec own = rotated(place - centre, Quat{-turn.x, -turn.y, -turn.z, turn.w});
      return Verdict{std::sqrt(box_about({}, half).squared_distance_to(own)),
                     length(place - centre) - radius};
    });
  });
}

TEST(Queries, ConesEqualBruteForce) {
  for_many_rabbles([](Rabble& rabble) {
    const Vec apex = rabble.point();
    const Vec axis = rabble.random.direction(rabble.dimensions);
    const float reach = rabble.size();
    const float angle = std::min(rabble.random.between(0, 400), 360.0F);
    rabble.expect_as(ConeQuery{outer(apex), outer(axis * 3), reach, angle}, [&](Vec place,
                                                                                float radius) {
      // The nearest ray of the cone is the one that is turned as far towards the body as it may be.
      const Vec ray = rotated(axis, normalized_or(cross_product(axis, place - apex), {}),
                              std::min<double>(degrees_apart(axis, place - apex), angle / 2));
      return Verdict{to_segment(place, apex, apex + ray * reach), length(place - apex) - radius};
    });
  });
}

TEST(Queries, SweepsEqualBruteForce) {
  for_many_rabbles([](Rabble& rabble) {
    const Vec from = rabble.point();
    const Vec to =
        rabble.random.word() % 8 == 0 ? from : lerp(from, rabble.point(), rabble.random.share());
    const float thickness = rabble.random.word() % 2 == 0 ? 0 : rabble.size() / 4;
    rabble.expect_as(Sweep{outer(from), outer(to), thickness}, [&](Vec place, float radius) {
      float low = 0;
      float high = 1;
      for (int halving = 0; halving < 20; ++halving) {
        const float share = (low + high) / 2;
        (to_segment(place, from, lerp(from, to, share)) <= radius + thickness ? high : low) = share;
      }
      return Verdict{to_segment(place, from, to) - thickness, low * length(to - from)};
    });
  });
}

double to_scenery(const World& world, Vec point) {
  return std::min(wall_distance_oracle(world, point), obstacle_distance_oracle(world, point));
}

// How far a ball gets along the line, in steps that are each known to be clear.
float free_run(const World& world, Vec from, Vec to, float radius) {
  float run = 0;
  for (int step = 0; step < 2000 && run < length(to - from); ++step) {
    const double room = to_scenery(world, from + normalized_or(to - from, {}) * run) - radius;
    if (room < 1e-4) {
      return run;
    }
    run += static_cast<float>(std::min(room, 100.0));
  }
  return std::min(run, length(to - from));
}

TEST(Queries, WallsStopSweepsBlockSightAndHideAsTheOracleSays) {
  int stopped = 0;
  for_many_seeds(24, [&](uint64_t seed) {
    Rabble rabble(seed, 8);
    QueryDef walled;
    walled.wall_layers = BESET_ALL_LAYERS;
    for (int trial = 0; trial < 8; ++trial) {
      const Vec from = draw_in(rabble.random, 18, rabble.dimensions);
      const Vec to = draw_in(rabble.random, 18, rabble.dimensions);
      if (to_scenery(rabble.world, from) < 0.5) {
        continue;
      }
      const Sweep sweep{outer(from), outer(to), 0.2F};
      const float run = free_run(rabble.world, from, to, sweep.radius);
      const bool is_stopped = run < length(to - from);
      std::vector<Hit> all = hits_of(rabble.world, sweep);
      int32_t clear = -1;
      require(rabble.world.query_sight({&sweep, 1}, BESET_ALL_LAYERS, BESET_ALL_LAYERS, &clear));
      EXPECT_EQ(clear != 0, !is_stopped && all.empty());
      require(rabble.world.query_sight({&sweep, 1}, BESET_ALL_LAYERS, 0, &clear));
      EXPECT_EQ(clear != 0, !is_stopped);
      std::erase_if(all, [&](const Hit& hit) { return hit.distance > run; });
      const std::vector<Hit> hits = hits_of(rabble.world, sweep, walled);
      ASSERT_EQ(hits.size(), all.size() + (is_stopped ? 1 : 0));
      if (is_stopped) {
        ++stopped;
        EXPECT_EQ(hits.back().enemy.generation, 0);
        EXPECT_NEAR(hits.back().distance, run, 0.02);
      }
      std::vector<Hit> seen = hits_of(rabble.world, CircleQuery{outer(from), 4});
      std::erase_if(seen, [&](const Hit& hit) {
        return free_run(rabble.world, from, inner(hit.position), 0) <
               length(inner(hit.position) - from);
      });
      EXPECT_EQ(hits_of(rabble.world, CircleQuery{outer(from), 4}, walled).size(), seen.size());
    }
  });
  EXPECT_GT(stopped, 15);
}

TEST(Queries, AMoveNeverEndsInAWallOrAnEnemyAndIsWholeWhenNothingIsNear) {
  int hindered = 0;
  for_many_seeds(24, [&](uint64_t seed) {
    Rabble rabble(seed, 8);
    const auto room_at = [&](Vec place) {
      double room = to_scenery(rabble.world, place);
      const std::vector<float> sizes = rabble.radii();
      for (size_t index = 0; const Vec other : rabble.positions()) {
        room = std::min<double>(room, length(other - place) - sizes[index++]);
      }
      return room - 0.5;
    };
    for (int trial = 0; trial < 30; ++trial) {
      const Vec from = draw_in(rabble.random, 18, rabble.dimensions);
      const Vec to = from + draw_in(rabble.random, 2, rabble.dimensions);
      const Sweep move{outer(from), outer(to), 0.5F};
      Vec3 end{};
      require(rabble.world.query_moves({&move, 1}, BESET_ALL_LAYERS, BESET_ALL_LAYERS, &end));
      const double room = room_at(from);
      hindered += room > 0 && length(inner(end) - to) > 0.1F ? 1 : 0;
      EXPECT_TRUE(room < 0 || room_at(inner(end)) > -0.02) << from << " to " << to;
      EXPECT_TRUE(room < length(to - from) || length(inner(end) - to) < 1e-4F);
    }
  });
  EXPECT_GT(hindered, 30);
}

TEST(Queries, AMoveSlidesAlongOnlyTheWallsThatItNames) {
  const Game game("wall = { line = [[1, -50], [1, 50]], layers = 2 }");
  const Sweep move{{}, {30, 4, 0}, 0.5F};
  Vec3 end{};
  require(game.world.query_moves({&move, 1}, 2, 0, &end));
  EXPECT_LT(length(inner(end) - Vec{0.5F, 4}), 0.01F);
  require(game.world.query_moves({&move, 1}, 1, 0, &end));
  EXPECT_EQ(inner(end), (Vec{30, 4}));
}

TEST(Queries, InReachEqualsBruteForce) {
  Game game("wall.line = [[2, -3], [2, 3]]\nenemy.fist = {}\nenemy.spear = { reach = 3 }");
  const Target target = game.add_target({});
  game.spawn(block({-12, -6}, 4, 20));
  game.spawn(block({3, -4}, 4, 28), 1);
  size_t seen = 0;
  game.run(6 * second, [&] {
    std::array<Hit, 48> hits{};
    QueryDef def;
    def.hits = hits.data();
    def.capacity = hits.size();
    uint32_t count = 0;
    require(game.world.query_in_reach(def, {&target, 1}, &count));
    for (uint32_t slot = 0; const Vec place : game.positions()) {
      const bool is_hidden = place.x > 2 && std::abs(place.y / place.x) < 1.5F;
      EXPECT_EQ(std::ranges::count(std::span(hits).first(count), slot,
                                   [](const Hit& hit) { return hit.enemy.slot; }),
                length(place) <= (slot < 20 ? 1.05F : 4.05F) && !is_hidden ? 1 : 0);
      ++slot;
    }
    seen += count;
  });
  EXPECT_GT(seen, 1000);
}

TEST(Queries, ABatchIsInOrderAndSaysHowMuchRoomItNeeds) {
  Game game;
  const std::vector<Enemy> enemies = game.spawn(block({}, 5, 5, 2));
  const std::array<uint64_t, 5> values{10, 11, 12, 13, uint64_t{1} << 60U};
  require(game.world.set_user_values(enemies, values.data()));
  std::array<Sweep, 3> sweeps{
      {{{9, 0, 0}, {5, 0, 0}, 0}, {{0, 9, 0}, {9, 9, 0}, 0}, {{-2, 0, 0}, {0, 0, 0}, 0}}};
  std::array<Hit, 3> hits{};
  QueryDef def;
  def.hits = hits.data();
  def.capacity = 2;
  uint32_t count = 0;
  expect_refused(game.world.query(def, sweeps, &count), BESET_BUFFER_TOO_SMALL, "3 are needed");
  EXPECT_EQ(count, 3);
  def.capacity = 3;
  require(game.world.query(def, sweeps, &count));
  EXPECT_EQ((std::array{hits[0].query, hits[1].query, hits[2].query}), (std::array{0U, 0U, 2U}));
  EXPECT_EQ((std::array{hits[0].user_value, hits[1].user_value, hits[2].user_value}),
            (std::array{values[4], values[3], values[0]}));
  sweeps[1].to.y = NAN;
  expect_refused(game.world.query(def, sweeps, &count), BESET_INVALID_ARGUMENT,
                 "the end of sweep 1");
}

}  // namespace
}  // namespace beset::test
