#include "support/support.h"

namespace beset::test {
namespace {

struct Drifter {
  Drifter() {
    behaviour.name = "drift";
    behaviour.context = this;
    behaviour.needs_target = 0;
    behaviour.memory = 1;
    behaviour.parameters = &north;
    behaviour.parameter_count = 1;
    behaviour.steer = [](void* context, const beset_batch* batch) {
      auto& self = *static_cast<Drifter*>(context);
      for (uint32_t index = 0; index < batch->count; ++index) {
        self.ticks_seen[batch->enemies[index].slot] = ++batch->memory[index];
        batch->pulls[index] = {0, batch->user_values[index] == 0 ? batch->parameters[0] : NAN, 0};
      }
    };
    def.behaviours = &behaviour;
    def.behaviour_count = 1;
  }

  beset_parameter_def north{"north", 1, -1, 1};
  BehaviourDef behaviour;
  WorldDef def;
  std::array<float, 300> ticks_seen{};
};

TEST(Customs, BlendLikeAnyOtherAndKeepTheirMemoryAndParameters) {
  Drifter drifter;
  Game game(steered_by("'seek', { do = 'Drift', north = -0.5, weight = 2 }"), drifter.def);
  game.add_target({1e6F, 0});
  const std::vector<Enemy> enemies = game.spawn(block({}, 20, 300, 9));
  const uint64_t spoils = 1;
  require(game.world.set_user_values({enemies.data(), 1}, &spoils));
  game.run(second);
  EXPECT_THAT(drifter.ticks_seen, testing::Each(60));
  EXPECT_NEAR(degrees_of(game.velocities()[0]), 0, 0.1);
  EXPECT_NEAR(degrees_of(game.velocities()[299]), -45, 0.1);
  require(game.world.set_parameter(0, "drift.north", 0.5F));
  game.run(second);
  EXPECT_NEAR(degrees_of(game.velocities()[299]), 45, 0.1);
}

TEST(Customs, OneKeepsItsNameThoughABuiltInOneHasIt) {
  Drifter drifter;
  drifter.behaviour.name = "charge";
  Game game(steered_by("{ do = 'charge', north = -1 }"), drifter.def);
  game.add_target({99, 0});
  game.spawn({{}});
  std::string bytes;
  require(game.world.save(bytes));
  require(game.world.restore(bytes));
  game.run(second);
  EXPECT_NEAR(degrees_of(game.velocities()[0]), -90, 0.1);
}

TEST(Customs, FaultsAreNamed) {
  Drifter drifter;
  World world;
  const auto load = [&](const char* steer) {
    return world.load("format = 1\n" + steered_by(steer), "a", drifter.def);
  };
  expect_refused(load("'drif'"), BESET_BAD_TEXT, "the nearest is \"drift\"");
  expect_refused(load("{ do = 'drift', north = 2 }"), BESET_BAD_TEXT, "north must be from -1 to 1");
  require(load("'drift'"));
  std::string bytes;
  require(world.save(bytes));
  expect_refused(Game().world.restore(bytes), BESET_NOT_FOUND, "unknown behaviour \"drift\"");
  drifter.north.name = "weight";
  expect_refused(world.create(drifter.def), BESET_INVALID_ARGUMENT, "that is taken");
  drifter.behaviour.name = "seek";
  expect_refused(world.create(drifter.def), BESET_INVALID_ARGUMENT, "cannot be named \"seek\"");
}

}  // namespace
}  // namespace beset::test
