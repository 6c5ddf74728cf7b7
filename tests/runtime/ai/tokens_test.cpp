#include "support/support.h"

namespace beset::test {
namespace {

struct Brawl : Game {
  explicit Brawl(uint32_t budget) {
    require(world.load(read_text(source_file("scenarios/brawl.toml"))));
    TargetDef def;
    def.tokens = budget;
    require(world.add_target(def, &target));
  }

  [[nodiscard]] uint32_t held() const {
    uint32_t tokens = 0;
    require(world.get_tokens_held(target, &tokens));
    return tokens;
  }
  Enemy first_attacker() {
    run_until(20 * second, [&] { return held() > 0; });
    const std::vector<State> all = states();
    return enemies().at(static_cast<size_t>(std::ranges::find(all, 1U) - all.begin()));
  }

  Target target{};
};

TEST(Tokens, AWeightedBudgetIsNeverExceededAndAllTakeTurns) {
  Brawl brawl(3);
  brawl.spawn(block({-12, -4}, 4, 12));
  brawl.spawn({{12, 0}, {12, 4}}, 1);
  std::array<int, 14> attacks{};
  std::vector<State> first_ones_states;
  uint32_t most = 0;
  brawl.run(90 * second, [&] {
    uint32_t weight = 0;
    for (size_t index = 0; const State state : brawl.states()) {
      weight += state == 0 ? 0U : (index < 12 ? 1U : 2U);
      ++index;
    }
    ASSERT_EQ(brawl.held(), weight);
    most = std::max(most, weight);
    for (const Event& event : brawl.events_of(BESET_EVENT_STATE)) {
      attacks[event.enemy.slot] += event.state == 1 ? 1 : 0;
      first_ones_states.insert(first_ones_states.end(), event.enemy.slot == 0 ? 1 : 0, event.state);
    }
  });
  EXPECT_EQ(most, 3);
  EXPECT_GE(std::ranges::min(attacks), 6);
  EXPECT_LE(std::ranges::max(attacks) - std::ranges::min(attacks), 2);
  first_ones_states.resize(5);
  EXPECT_EQ(first_ones_states, (std::vector<State>{1, 2, 3, 4, 0}));
  EXPECT_LT(brawl.farthest_from({}), 9);
}

TEST(Tokens, AreFreedByAStunFearOrAnotherTarget) {
  const std::array<std::function<Status(Brawl&, std::span<const Enemy>)>, 3> upsets{
      [](Brawl& brawl, auto one) { return brawl.world.stun(one, 5); },
      [](Brawl& brawl, auto one) { return brawl.world.frighten(one, nullptr, 5); },
      [](Brawl& brawl, auto one) {
        return brawl.world.set_target(one, brawl.add_target({90, 0}));
      }};
  for (const auto& upset : upsets) {
    Brawl brawl(1);
    brawl.spawn({{5, 0}, {-5, 0}});
    const Enemy holder = brawl.first_attacker();
    require(upset(brawl, {&holder, 1}));
    EXPECT_EQ(brawl.held(), 0);
    brawl.run(2);
    EXPECT_EQ(brawl.states()[holder.slot], 0);
    EXPECT_EQ(brawl.states()[1 - holder.slot], 1);
  }
}

TEST(Tokens, ASlowedHolderDiesAndItsSlotInheritsNothing) {
  Brawl brawl(1);
  brawl.spawn({{5, 0}, {-5, 0}});
  const Enemy holder = brawl.first_attacker();
  const uint64_t value = 7;
  require(brawl.world.slow({&holder, 1}, 0.1F, 100));
  require(brawl.world.set_user_values({&holder, 1}, &value));
  brawl.run(5);
  require(brawl.world.remove({&holder, 1}));
  ASSERT_EQ(brawl.spawn({{100, 0}})[0].slot, holder.slot);
  EXPECT_EQ(brawl.held(), 0);
  EXPECT_EQ(brawl.positions(0)[holder.slot], (Vec{100, 0}));
  EXPECT_EQ(brawl.column<uint64_t>(&beset_read_def::user_values)[holder.slot], 0);
  brawl.run(second / 2);
  EXPECT_NEAR(length(brawl.velocities()[holder.slot]), 3, 1e-3);
  EXPECT_EQ(brawl.states()[1 - holder.slot], 1);
}

TEST(Tokens, AReloadDoesNotOverdrawTheBudget) {
  const std::string kind = "format = 1\n[enemy.grunt]\nstate.rest = {}\n";
  const std::string waiting = kind + "state.wait.next = { nearer = 99, to = 'attack' }\n";
  for (const std::string& edited :
       {waiting + "state.attack.tokens = 2", kind + "state.attack.tokens = 1\nstart = 'attack'"}) {
    Brawl brawl(2);
    require(brawl.world.reload(waiting + "state.attack.tokens = 1\nstart = 'wait'"));
    Kind grunt = 0;
    require(brawl.world.find_kind("grunt", &grunt));
    brawl.spawn(block({5, 0}, 2, 6), grunt);
    brawl.run(5);
    ASSERT_EQ(brawl.held(), 2);
    require(brawl.world.reload(edited));
    EXPECT_LE(brawl.held(), 2);
    brawl.run(5, [&] { EXPECT_LE(brawl.held(), 2); });
  }
}

TEST(Tokens, AnAttackerLeavesThePack) {
  Brawl brawl(0);
  brawl.spawn({{7, 0}});
  const Enemy holder = brawl.first_attacker();
  EXPECT_EQ(brawl.flags()[holder.slot] & (BESET_FLAG_ATTACKING | BESET_FLAG_PURSUING),
            BESET_FLAG_ATTACKING);
}

}  // namespace
}  // namespace beset::test
