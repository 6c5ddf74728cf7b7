// A long game of random changes. BESET_SOAK_TICKS in the environment sets its length.
#include "support/counted_heap.h"
#include "support/support.h"

namespace beset::test {
namespace {

constexpr uint64_t usual_soak_ticks = 15'000;
constexpr float soak_room = 12;
constexpr uint32_t soak_capacity = 48;

const char* const soak_kinds = R"(
enemy.grunt = { steer = ["seek", "flank"], size_scale = [0.8, 1.1] }
enemy.runner = { steer = ["intercept", "spread"], radius = 0.3, speed = 8, turn_rate = 400 }
[enemy.brute]
radius = 0.8
mass = 6
state.circle = { steer = "surround", next = [{ after = 4, to = "strike" }] }
state.strike = { tokens = 1, speed = 6, next = [{ after = 1, to = "circle" }] }
)";

// A wall across the room has two gaps, which the last two boxes close.
constexpr std::array<Box, 6> soak_boxes{{{{-0.5F, -12, -12}, {0.5F, -7, 12}},
                                         {{-0.5F, -4, -12}, {0.5F, 4, 12}},
                                         {{-0.5F, 6, -12}, {0.5F, 12, 12}},
                                         {{4, 3, -2}, {9, 3.2F, 2}},
                                         {{-0.2F, -7, -12}, {0.2F, -4, 12}},
                                         {{-0.2F, 4, -12}, {0.2F, 6, 12}}}};
constexpr size_t first_door = 4;
constexpr internal::Ball soak_pillar{{-6, 2}, 2};

class Soak {
 public:
  Soak(uint32_t dimensions, CountedHeap& heap)
      : dimensions_(dimensions), game_(soak_kinds, settings(dimensions, heap)) {
    for (size_t index = 0; index < soak_boxes.size(); ++index) {
      toggle_box(index);
    }
    game_.add_wall(BESET_SHAPE_CIRCLE, {soak_pillar.centre}, soak_pillar.radius);
    for (Target& target : targets_) {
      target = game_.add_target(anywhere());
    }
  }

  void play_a_tick() {
    for (size_t index = 0; index < targets_.size(); ++index) {
      run_about(targets_[index], goals_[index]);
    }
    if (below(4) == 0) {
      change_the_horde();
    }
    if (below(40) == 0) {
      change_the_world();
    }
    // A removed target's routes are kept for a second. With one at a time, memory has a ceiling.
    if (game_.world.tick() % (3 * uint64_t{second}) == 0) {
      Target& target = targets_[below(targets_.size())];
      require(game_.world.remove_target(target));
      target = game_.add_target(anywhere());
    }
    require(game_.world.step());
    ReadDef read;
    read.capacity = soak_capacity;
    read.enemies = {&bodies_[0].enemy, sizeof(Body)};
    read.positions = {&bodies_[0].position, sizeof(Body)};
    read.velocities = {&bodies_[0].velocity, sizeof(Body)};
    read.facings = {&bodies_[0].facing, sizeof(Body)};
    read.radii = {&bodies_[0].radius, sizeof(Body)};
    require(game_.world.read(read, &count_));
    body_ticks += count_;
  }

  [[nodiscard]] testing::AssertionResult is_sound() const {
    for (const Body& body : std::span(bodies_).first(count_)) {
      if (!std::isfinite(length(body.position) + length(body.velocity) + length(body.facing))) {
        return testing::AssertionFailure() << "a body is not finite";
      }
      // docs/limits.md allows 0.2% of the radius.
      if (const float gap = gap_at(body.position); gap < 0.995F * body.radius) {
        return testing::AssertionFailure() << "a body of radius " << body.radius << " at "
                                           << body.position << " is " << gap << " from a wall";
      }
    }
    return testing::AssertionSuccess();
  }

  uint64_t body_ticks = 0;

 private:
  struct Body {
    Enemy enemy;
    Vec position, velocity, facing;
    float radius;
  };

  static WorldDef settings(uint32_t dimensions, CountedHeap& heap) {
    WorldDef def;
    def.dimensions = dimensions;
    def.capacity = soak_capacity;
    def.allocator = heap.allocator();
    def.has_bounds = 1;
    def.bounds_min = {-soak_room, -soak_room, -soak_room};
    def.bounds_max = {soak_room, soak_room, soak_room};
    return def;
  }

  uint32_t below(size_t count) { return static_cast<uint32_t>(random_.word() % count); }
  Vec anywhere() { return draw_in(random_, soak_room, dimensions_); }

  [[nodiscard]] float gap_at(Vec point) const {
    float gap =
        std::min(length(point - soak_pillar.centre) - soak_pillar.radius,
                 soak_room - std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}));
    for (size_t index = 0; index < soak_boxes.size(); ++index) {
      if (boxes_[index].generation != 0) {
        gap = std::min(gap, std::sqrt(soak_boxes[index].squared_distance_to(point)));
      }
    }
    return gap;
  }

  void toggle_box(size_t index) {
    const std::array corners{outer(soak_boxes[index].low), outer(soak_boxes[index].high)};
    WallDef def;
    def.points = corners.data();
    def.point_count = 2;
    Wall& wall = boxes_[index];
    require(wall.generation == 0 ? game_.world.add_wall(def, &wall)
                                 : game_.world.remove_wall(std::exchange(wall, {})));
  }

  // Through walls too, which presses bodies against them.
  void run_about(Target target, Vec& goal) {
    TargetDef def;
    require(game_.world.get_target(target, def));
    const Vec way = goal - inner(def.position);
    require(game_.world.move_target(target, outer(inner(def.position) + capped(way, 0.07F))));
    goal = below(300) == 0 ? anywhere() : goal;
  }

  void change_the_horde() {
    World& world = game_.world;
    if (below(soak_capacity) >= count_) {
      const Vec place = anywhere();
      game_.spawn({place}, below(world.kind_count()));
      return;
    }
    const std::span enemy(&bodies_[below(count_)].enemy, 1);
    if (below(3) == 0) {
      require(world.remove(enemy));
    } else {
      require(world.set_target(enemy, below(2) == 0 ? targets_[below(targets_.size())] : Target{}));
    }
  }

  void change_the_world() {
    World& world = game_.world;
    const Target target = targets_[below(targets_.size())];
    BlastDef blast;
    switch (below(8)) {
      case 0:
      case 1:
        return toggle_box(first_door + below(2));
      case 2:
        return require(world.set_target_active(target, below(3) != 0));
      default:
        blast.center = outer(anywhere());
        blast.radius = random_.between(2, 10);
        blast.impulse = random_.between(-100, 300);
        return require(world.blast(blast));
    }
  }

  uint32_t dimensions_;
  Game game_;
  internal::Random random_ = draws(1);
  std::array<Wall, soak_boxes.size()> boxes_{};
  std::array<Target, 2> targets_{};
  std::array<Vec, 2> goals_{};
  std::array<Body, soak_capacity> bodies_{};
  uint32_t count_ = 0;
};

void soak_in(uint32_t dimensions) {
  const char* given = std::getenv("BESET_SOAK_TICKS");
  const uint64_t ticks = given != nullptr ? std::stoull(given) : usual_soak_ticks;
  CountedHeap heap;
  Soak soak(dimensions, heap);
  size_t early_peak = 0;
  for (uint64_t tick = 0; tick < ticks; ++tick) {
    soak.play_a_tick();
    ASSERT_TRUE(soak.is_sound()) << "on tick " << tick;
    early_peak = tick < ticks / 2 ? heap.peak : early_peak;
  }
  fmt::print("{} ticks, {} bodies; at most {} bytes in the first half, and {} in all\n", ticks,
             soak.body_ticks / std::max<uint64_t>(ticks, 1), early_peak, heap.peak);
  EXPECT_GT(soak.body_ticks, ticks * soak_capacity / 2);
  // A rare moment may want more distance fields than any before it.
  EXPECT_LE(heap.peak, early_peak + early_peak / 5);
}

TEST(Soak, In2DBodiesStayFiniteAndOutOfWallsAndMemoryStaysLevel) { soak_in(2); }
TEST(Soak, In3DBodiesStayFiniteAndOutOfWallsAndMemoryStaysLevel) { soak_in(3); }

}  // namespace
}  // namespace beset::test
