// With a floor_gap, a distance that decides something counts the height between floors.
#include "support/support.h"

namespace beset::test {
namespace {

const std::string with_floors = "world.floor_gap = 2\n";

bool takes(const std::string& condition, Vec target) {
  Game game(with_floors + fmt::format("[enemy.grunt]\nsteer = 'seek'\nspeed = 0\n"
                                      "state.a.next = {{ {}, to = 'b' }}\nstate.b = {{}}",
                                      condition));
  game.add_target(target);
  game.spawn({{}});
  game.run(3);
  return game.states()[0] == 1;
}

TEST(Floors, NearerAndFartherCountTheHeightBetweenThem) {
  EXPECT_FALSE(takes("nearer = 4.9", {3, 0, 4}));
  EXPECT_TRUE(takes("nearer = 5.1", {3, 0, 4}));
  EXPECT_TRUE(takes("farther = 4.9", {3, 0, -4}));
  EXPECT_FALSE(takes("farther = 5.1", {3, 0, -4}));
  EXPECT_TRUE(takes("nearer = 3.1", {3, 0, 1.9F})) << "on one floor, bodies are level";
}

TEST(Floors, AnEnemyUnderItsTargetHasNotArrived) {
  EXPECT_TRUE(takes("when = 'arrived'", {1, 0, 1}));
  EXPECT_FALSE(takes("when = 'arrived'", {1, 0, 30}));
}

TEST(Floors, TheChoiceOfTargetMatchesBruteForce) {
  for_many_seeds(10, [](uint64_t seed) {
    internal::Random random = draws(seed);
    const auto place = [&] {
      return draw_in(random, 20) + Vec{0, 0, 6 * std::floor(random.between(0, 4))};
    };
    Game game(with_floors + "enemy.grunt.hunts = { kind = 'player', within = 9 }");
    std::vector<Vec> players(30);
    std::vector<Vec> enemies(100);
    std::ranges::generate(players, place);
    std::ranges::generate(enemies, place);
    for (const Vec player : players) {
      game.add_target(player);
    }
    game.spawn(enemies);
    game.run(1);
    for (size_t index = 0; const Target chosen : game.targets()) {
      const auto distance = [&](Vec player) { return length(player - enemies[index]); };
      const auto nearest = std::ranges::min_element(players, {}, distance);
      EXPECT_EQ(chosen.generation != 0 ? int64_t{chosen.slot} : -1,
                distance(*nearest) < 9 ? nearest - players.begin() : -1);
      ++index;
    }
  });
}

TEST(Floors, APlaceUnderACapAndATokenGoToTheEnemyBesideTheTarget) {
  for (uint32_t beset_target_def::* limit : {&beset_target_def::cap, &beset_target_def::tokens}) {
    Game game(with_floors + R"([enemy.grunt]
      speed = 0
      state.wait.next = { when = "has_target", to = "attack" }
      state.attack.tokens = 1)");
    TargetDef def;
    def.*limit = 1;
    Target target{};
    require(game.world.add_target(def, &target));
    game.spawn({{0, 0, 30}, {5, 0, 0}});
    game.run(5);
    EXPECT_EQ(game.states(), (std::vector<State>{0, 1}));
  }
}

TEST(Floors, ALeashFetchesOneFromFarBelowAndNobodyFleesFromFarAbove) {
  Game game(with_floors + "enemy.dog.leash = 20\nenemy.cat.steer = { do = 'flee', within = 10 }");
  game.add_target({0, 0, 30});
  game.spawn({{3, 0, 0}}, 0);
  game.spawn({{-3, 0, 0}}, 1);
  game.run(second);
  EXPECT_EQ(game.positions()[0].z, 30);
  EXPECT_EQ(game.positions()[1], (Vec{-3, 0, 0}));
}

}  // namespace
}  // namespace beset::test
