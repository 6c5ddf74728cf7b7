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

// Two blocks of 5,000 at the density of chase 10,000, which meet along a front and fight.
lab::Scenario two_armies() {
  std::string text = "format = 1\nrun.seconds = 10\n[[target]]\nat = [0, 150]\n";
  for (const auto& [own, other, side] : {std::tuple("red", "blue", -1.0F), {"blue", "red", 1.0F}}) {
    text += fmt::format(
        "[enemy.{0}]\nspeed = 4\nhunts = [{{ enemy = '{1}' }}]\n"
        "attack = {{ range = 0.5, every = 1, wind_up = 0.3 }}\n"
        "[[spawn]]\nenemy = '{0}'\ncount = {2}\nlayout = 'grid'\nscatter = 0.4\n"
        "area = {{ min = [{3}, -{5}], max = [{4}, {5}] }}\n",
        own, other, horde / 2, std::min(0.0F, side * half_field), std::max(0.0F, side * half_field),
        half_field);
  }
  return lab::read_scenario(text, "two armies");
}

// Chase 10,000, in which they wander among pillars until they see the player. With alerts, the
// first to see him sets the whole horde on its way to him.
lab::Scenario guards(float alerts) {
  std::string text = lab::scenario_text({.count = horde});
  constexpr int pillars_a_side = 10;
  for (int index = 0; index < pillars_a_side * pillars_a_side; ++index) {
    const auto along = [](int step) { return 20 * step - 90; };
    const int x = along(index % pillars_a_side);
    const int y = along(index / pillars_a_side);
    text += fmt::format("[[wall]]\nbox = {{ min = [{}, {}], max = [{}, {}] }}\n", x - 1, y - 1,
                        x + 1, y + 1);
  }
  return lab::read_scenario(
      text, "guards",
      {fmt::format("enemy.kind0.senses = {{ sight = 15, cone = 100, alerts = {} }}", alerts),

       "enemy.kind0.state.watch = { steer = 'wander', next = [{ when = 'has_target', to = 'hunt' "
       "}] }",
       "enemy.kind0.state.hunt = { steer = 'seek', next = [{ when = 'no_target', to = 'watch' }] "
       "}"});
}

// Chase 10,000, in which they hold their ground and do not notice the player.
lab::Scenario idle_guards() {
  return lab::read_scenario(lab::scenario_text({.count = horde}), "idle guards",
                            {"enemy.kind0.steer = [{ do = 'hold', face = false }]"});
}

}  // namespace

void scale_spawns(lab::Scenario& scenario, uint32_t total) {
  uint32_t written = 0;
  for (const lab::SpawnSpec& spawn : scenario.spawns) {
    written += spawn.count;
  }
  for (uint32_t left = total; lab::SpawnSpec & spawn : scenario.spawns) {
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
}

lab::Scenario mixed_roster(uint32_t count) {
  const double half = std::sqrt(count);
  lab::Scenario scenario = lab::read_scenario(
      roster_text, "horde_shooter.toml",
      {fmt::format("world.bounds = {{ min = [-{0}, -{0}], max = [{0}, {0}] }}", half),
       fmt::format("world.capacity = {}", count), "run = { seconds = 10 }",
       fmt::format("target = {{ at = [{}, 0], bot = 'circle' }}", half / 2)});
  scale_spawns(scenario, count);
  return scenario;
}

std::vector<Case> all_cases() {
  return {
      {"chase 100", chase({.count = 100}), Peers::both},
      {"chase 1,000", chase({.count = 1000}), Peers::both},
      {yardstick_name, chase({.count = horde}), Peers::both, true},
      {"chase 100,000", chase({.count = 100000}), Peers::box2d},
      {"pile", chase({.count = 1000, .pile = true}), Peers::both},
      {"four kinds 10,000", chase({.count = horde, .four_kinds = true}), Peers::none},
      {"3D chase 10,000", chase({.count = horde, .dimensions = 3}), Peers::none},
      {"mixed roster 200", [] { return mixed_roster(200); }, Peers::yardstick},
      {"mixed roster 10,000", [] { return mixed_roster(horde); }, Peers::yardstick, true},
      {"encircle 10,000",
       [] {
         return lab::read_scenario(lab::scenario_text({.count = horde}), "encircle",
                                   {"enemy.kind0.steer = 'encircle'"});
       },
       Peers::yardstick},
      {"100 lures", [] { return lures(100); }, Peers::yardstick},
      {"1,000 lures", [] { return lures(1000); }, Peers::yardstick},
      {"two armies", two_armies, Peers::yardstick, true},
      {"guards 10,000", [] { return guards(0); }, Peers::yardstick, true},
      {"idle guards 10,000", idle_guards, Peers::yardstick},
      {"alarm 10,000", [] { return guards(3); }, Peers::yardstick, true},

  };
}

}  // namespace beset::bench
