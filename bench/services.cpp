#include "services.h"

#include <box2d/box2d.h>

#include "common/math/random.h"
#include "core/lists.h"
#include "core/scenario/standard_scenes.h"
#include "crowd.h"
#include "stopwatch.h"

namespace beset::bench {

namespace {

constexpr int chase_ticks = 300;

lab::Play chase_under_way(uint32_t count) {
  lab::Play play(lab::read_scenario(lab::scenario_text({.count = count}), "chase"));
  for (int tick = 0; tick < chase_ticks; ++tick) {
    play.step();
  }
  return play;
}

// Each starts at a random place in the box round the horde, and flies 5 in a random direction.
std::vector<Sweep> projectiles_in(const Scene& scene, size_t count) {
  const lab::Box box =
      lab::box_around(scene.enemies, [](const Scene::Body& any) { return any.position; });
  internal::Random random(1, 0, 0, internal::Purpose::spawn_place);
  std::vector<Sweep> sweeps(count);
  for (Sweep& sweep : sweeps) {
    const Vec from{random.between(box.low.x, box.high.x), random.between(box.low.y, box.high.y)};
    const Vec to = from + random.direction(2) * 5;
    sweep = {{from.x, from.y, 0}, {to.x, to.y, 0}, 0};
  }
  return sweeps;
}

class Box2dRays : b2RayCastCallback {
 public:
  explicit Box2dRays(const Scene& scene) {
    for (const Scene::Body& enemy : scene.enemies) {
      b2BodyDef def;
      def.type = b2_dynamicBody;
      def.position = {enemy.position.x, enemy.position.y};
      b2CircleShape circle;
      circle.m_radius = enemy.radius;
      world_.CreateBody(&def)->CreateFixture(&circle, 1);
    }
  }

  uint32_t count_hits(const std::vector<Sweep>& sweeps) {
    uint32_t hits = 0;
    for (const Sweep& sweep : sweeps) {
      first_ = nullptr;
      world_.RayCast(this, {sweep.from.x, sweep.from.y}, {sweep.to.x, sweep.to.y});
      hits += first_ != nullptr ? 1 : 0;
    }
    return hits;
  }

 private:
  float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                      float fraction) override {
    first_ = fixture;
    return fraction;
  }

  b2World world_{b2Vec2(0, 0)};
  b2Fixture* first_ = nullptr;
};

}  // namespace

void run_sweeps(const char* name, bool with_peers) {
  lab::Play play = chase_under_way(10000);
  const std::vector<Sweep> sweeps = projectiles_in(play.scene(), 20000);
  std::vector<Hit> hits(sweeps.size());
  QueryDef def;
  def.most = 1;
  def.hits = hits.data();
  def.capacity = static_cast<uint32_t>(hits.size());
  Box2dRays box2d(play.scene());
  std::array<std::vector<double>, 2> times;
  std::array<uint32_t, 2> counts{};
  for (int round = 0; round < 41; ++round) {
    times[0].push_back(
        nanoseconds_of([&] { lab::require(play.world().query(def, sweeps, counts.data())); }));
    times[1].push_back(
        nanoseconds_of([&] { counts[1] = with_peers ? box2d.count_hits(sweeps) : 0; }));
  }
  const double own = median_of(times[0]) / def.capacity;
  const double peer = median_of(times[1]) / def.capacity;
  fmt::print("{}\n  Beset {:<10}{:>9.1f} ns a sweep, {} hit\n", name,
             beset_simd_name(play.world().simd()), own, counts[0]);
  if (with_peers) {
    fmt::print("  {:<16}{:>9.1f} ns a ray, {} hit: {:.1f} times as long\n", "Box2D", peer,
               counts[1], peer / own);
  }
}

void run_snapshots(const char* name, bool with_peers) {
  lab::Play play(lab::read_scenario(lab::scenario_text({.count = 10000}), "chase"));
  const PeerScene scene{play.scene(), play.kinds()[0].speed, 1 / play.settings().tick_rate};
  const std::array peers{make_detour(scene), make_box2d(scene)};
  World& world = play.world();
  std::vector<char> bytes;
  std::array<std::vector<double>, 5> times;
  for (int tick = 0; tick < 2 * chase_ticks; ++tick) {
    play.step();
    const Vec target = play.trajectories()[0].at(tick * double{scene.tick_seconds});
    const std::array taken{nanoseconds_of([&] { lab::require(world.save(bytes)); }),
                           nanoseconds_of([&] { lab::require(world.restore(bytes)); }),
                           nanoseconds_of([&] { (void)world.hash(); }),
                           nanoseconds_of([&] { with_peers ? peers[0]->step(target) : void(); }),
                           nanoseconds_of([&] { with_peers ? peers[1]->step(target) : void(); })};
    for (size_t which = 0; tick >= chase_ticks && which < taken.size(); ++which) {
      times[which].push_back(taken[which] / world.enemy_count());
    }
  }
  const double unit = std::min(median_of(times[3]), median_of(times[4])) / units_per_peer;
  fmt::print("{}, of {} bytes an enemy\n", name, bytes.size() / world.enemy_count());
  for (size_t which = 0; const char* what : {"save", "restore", "hash"}) {
    const double cost = median_of(times[which++]);
    fmt::print("  {:<16}{:>9.1f} ns{}\n", what, cost,
               with_peers ? fmt::format(", {:.2f} units", cost / unit) : "");
  }
}

}  // namespace beset::bench
