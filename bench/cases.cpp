#include "cases.h"

#include "common/math/random.h"
#include "core/scenario/standard_scenes.h"
#include "roster.h"

namespace beset::bench {

namespace {

constexpr uint32_t horde = 10000;
constexpr float half_field = 100;  // of chase 10,000

std::function<lab::Scenario()> chase(lab::ChaseScene scene) {
  return [scene] { return lab::read_scenario(lab::scenario_text(scene), "chase"); };
}

// The horde shooter's kinds and walls, in its proportions, at the size and density of chase 10,000.
lab::Scenario mixed_roster() {
  lab::Scenario scenario = lab::read_scenario(
      roster_text, "horde_shooter.toml",
      {fmt::format("world.bounds = {{ min = [-{0}, -{0}], max = [{0}, {0}] }}", half_field),
       fmt::format("world.capacity = {}", horde), "run = { seconds = 10 }",
       fmt::format("target = {{ at = [{}, 0], bot = 'circle' }}", half_field / 2)});
  uint32_t written = 0;
  for (const lab::SpawnSpec& spawn : scenario.spawns) {
    written += spawn.count;
  }
  for (uint32_t left = horde; lab::SpawnSpec & spawn : scenario.spawns) {
    const uint32_t count = left * spawn.count / std::max(written, 1U);
    written -= spawn.count;
    left -= count;
    spawn = {.kind = spawn.kind,
             .count = count,
             .group = spawn.group,
             .region = {},
             .at = {},
             .facing = {},
             .up = {},
             .place = {}};
  }
  return scenario;
}

// Chase 10,000, in which berries that lie all over the field come before the player.
lab::Scenario lures(uint32_t count) {
  lab::Scenario scenario =
      lab::read_scenario(lab::scenario_text({.count = horde}), "lures",
                         {"enemy.kind0.hunts = [{ kind = 'berry', within = 8 }, 'player']"});
  internal::Random random(1, 0, 0, internal::Purpose::spawn_place);
  for (uint32_t index = 0; index < count; ++index) {
    lab::TargetSpec& berry = scenario.targets.emplace_back();
    berry.kind = "berry";
    berry.at = {random.between(-half_field, half_field), random.between(-half_field, half_field)};
    berry.radius = 0.25F;
    berry.solid = false;
  }
  return scenario;
}

}  // namespace

std::vector<Case> all_cases() {
  return {
      {"chase 100", chase({.count = 100}), Peers::both},
      {"chase 1,000", chase({.count = 1000}), Peers::both},
      {yardstick_name, chase({.count = horde}), Peers::both, true},
      {"chase 100,000", chase({.count = 100000}), Peers::box2d},
      {"pile", chase({.count = 1000, .pile = true}), Peers::both},
      {"four kinds 10,000", chase({.count = horde, .four_kinds = true}), Peers::none},
      {"3D chase 10,000", chase({.count = horde, .dimensions = 3}), Peers::none},
      {"mixed roster 10,000", mixed_roster, Peers::yardstick, true},
      {"encircle 10,000",
       [] {
         return lab::read_scenario(lab::scenario_text({.count = horde}), "encircle",
                                   {"enemy.kind0.steer = 'encircle'"});
       },
       Peers::yardstick},
      {"100 lures", [] { return lures(100); }, Peers::yardstick},
      {"1,000 lures", [] { return lures(1000); }, Peers::yardstick},
  };
}

}  // namespace beset::bench
