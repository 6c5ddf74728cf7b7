#include "doors.h"

#include <fmt/format.h>

#include "core/metrics/mean.h"
#include "core/metrics/measures.h"
#include "crowd.h"

namespace beset::bench {
namespace {

constexpr int count = 300;
constexpr float speed = 3;
constexpr float tick_seconds = 1.0F / 60;
constexpr Vec target{200, 0};

// Bodies are 1 wide.
float packed_rate(float width) { return speed * (1 + std::floor((width - 1) / 0.866F)); }

Scenario door_scenario(float width, uint64_t seed) {
  return lab::read_scenario(fmt::format(R"(format = 1
      world = {{ seed = {1}, bounds = {{ min = [-40, -40], max = [240, 40] }} }}
      wall = [{{ box = {{ min = [0, -40], max = [1, -{0}] }} }}, {{ box = {{ min = [0, {0}], max = [1, 40] }} }}]
      enemy.grunt.speed = {2}
      target.at = [{3}, 0]
      [spawn]
      enemy = "grunt"
      count = {4}
      layout = "grid"
      scatter = 0.1
      area = {{ min = [-22, -13], max = [-2.5, 13] }})",
                                        width / 2, seed, speed, target.x, count),
                            "door");
}

struct Flow {
  // From when a tenth have passed until nine tenths have, or the time is up.
  void add(Crowd& crowd, Scene scene, float width) {
    const float most_seconds = 10 + 4 * count / packed_rate(width);
    std::optional<std::pair<float, ptrdiff_t>> start;
    float now = 0;
    ptrdiff_t passed = 0;
    for (int tick = 1; passed < count * 9 / 10 && now < most_seconds; ++tick) {
      crowd.step(target);
      crowd.read_positions(scene.enemies);
      now = static_cast<float>(tick) * tick_seconds;
      passed = std::ranges::count_if(scene.enemies,
                                     [](const Scene::Body& body) { return body.position.x > 1; });
      start = start || passed < count / 10 ? start : std::pair(now, passed);
      for (const float each :
           start&& tick % 10 == 0 ? lab::deepest_overlaps(scene, 2) : std::vector<float>()) {
        overlap.add(each);
      }
    }
    rate.add(start ? static_cast<float>(passed - start->second) / (now - start->first) : 0);
  }

  void print(const char* who, float width) const {
    fmt::print("    {:<6}{:>6.2f} a second, {:>4.0f}% of that, overlap {:.4f}\n", who,
               rate.value().value_or(0), 100 * rate.value().value_or(0) / packed_rate(width),
               overlap.value().value_or(0));
  }

  lab::Mean rate, overlap;
};

}  // namespace

void run_doors(const char* name, bool with_peers) {
  constexpr uint64_t seeds = 3;
  fmt::print("{}: {} enemies, and the mean of {} seeds\n", name, count, seeds);
  for (const float width : {1.2F, 2.0F, 3.0F, 4.0F, 8.0F}) {
    const float half = width / 2;
    // The nearest point of the doorway that a body fits.
    const auto waypoint = [&](Vec body, Vec end) {
      return body.x < 0 && std::abs(body.y) > half - 0.5F
                 ? Vec{0, std::copysign(half - 0.5F, body.y)}
                 : end;
    };
    Flow own;
    Flow peer;
    for (uint64_t seed = 1; seed <= seeds; ++seed) {
      lab::Play play(door_scenario(width, seed));
      own.add(*make_beset(play.scenario(), BESET_SIMD_BEST), play.scene(), width);
      if (with_peers) {
        peer.add(*make_box2d({play.scene(),
                              speed,
                              tick_seconds,
                              {{{0, -40}, {1, -half}}, {{0, half}, {1, 40}}},
                              waypoint}),
                 play.scene(), width);
      }
    }
    fmt::print("  {} diameters wide, where packed lanes would pass {:.0f} a second\n", width,
               packed_rate(width));
    own.print("Beset", width);
    if (with_peers) {
      peer.print("Box2D", width);
    }
  }
}

}  // namespace beset::bench
