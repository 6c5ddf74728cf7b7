// What beset check says of attacks, senses, hunts, paths and a game's own behaviours.
#include "core/warnings/warnings.h"
#include "support/fight_support.h"

namespace beset::test {

namespace {

std::string warnings_for(const std::string& kind, const std::string& more = "") {
  Fight fight(
      "format = 1\nenemy.a = { " + kind + " }\n" + more +
      (more.find("spawn") == std::string::npos ? "\nspawn = { enemy = 'a', at = [5, 0] }" : "") +
      (more.find("target") == std::string::npos ? "\ntarget = {}" : ""));
  return fmt::format("{}", fmt::join(lab::warnings_about(fight.play), "\n"));
}

struct Slip {
  const char* kind;
  const char* more;
  const char* words;  // empty where there is nothing to warn of
};

void expect_warnings(std::initializer_list<Slip> slips) {
  for (const auto& [kind, more, words] : slips) {
    if (*words == '\0') {
      EXPECT_EQ(warnings_for(kind, more), "") << kind;
    } else {
      EXPECT_THAT(warnings_for(kind, more),
                  testing::AllOf(testing::StartsWith("fight.toml:2:"), HasSubstr(words)))
          << kind;
    }
  }
}

TEST(Check, NamesAnAttackThatCannotLand) {
  expect_warnings({
      {"attack = {}, hunts = []", "", "attack of a can never land: it hunts nothing"},
      {"attack.tokens = 3", "target.tokens = 2", "takes 3 tokens"},
      {"attack.tokens = 2", "target.tokens = 2", ""},
      {"attack = {}, senses.memory = 1", "", "no sight"},
      {"attack = {}, state.only.attack = false", "", "every state has its own, or none"},
      {"state = { idle = {}, hit.attack = {} }", "", "in \"hit\" can never land: nothing leads"},
      {"state = { hit = { attack.wind_up = 1, next = { after = 0.5, to = 'rest' } }, rest = {} }",
       "", "ends after 0.5 s, before its wind-up of 1 s"},
      {"attack.wind_up = 1, state = { one.next = { after = 0.5, to = 'two' }, two = {} }", "", ""},
      {"attack.range = 3, steer = { do = 'stand_off', distance = 8 }", "",
       "stand_off keeps it 7 from its target's body, beyond its range of 3"},
      {"attack.range = 7, steer = { do = 'stand_off', distance = 8 }", "", ""},
      {"attack.range = 3, steer = { do = 'strafe', near = 4, far = 6 }", "", "strafe keeps it 4"},
      {"attack.range = 3, reach = 5", "", "seek keeps it 5"},
      {"radius = 0.5, attack.shot_speed = 8, steer = { do = 'strafe', near = 8 }", "", ""},
      {"radius = 0.25, attack.shot_speed = 8, steer = { do = 'strafe', near = 8 }", "",
       "beyond its range of 4.5"},
      {"reach = 2, attack.shot_speed = 8, steer = { do = 'strafe', near = 8 }", "",
       "beyond its range of 2"},
      {"attack = {}, steer = { do = 'strafe', near = 8 }", "", "beyond its range of 0"},
  });
}

TEST(Check, IsRightThatThoseAttacksNeverLand) {
  for (const char* kind :
       {"attack.range = 3, senses.hearing = 20", "attack = { range = 3, tokens = 3 }",
        "state = { hit = { attack = { range = 3, wind_up = 1 }, next = { after = 0.5, to = 'rest' "
        "} "
        "}, rest.next = { after = 1, to = 'hit' } }"}) {
    const std::string more = "target = { tokens = 2, noises = [1, 4] }\nrun.warm_up = 0";
    EXPECT_THAT(warnings_for(kind, more), HasSubstr("can never land"));
    EXPECT_EQ(play_text(fmt::format("format = 1\nenemy.a = {{ speed = 0, {} }}\n{}\nrun.seconds = "
                                    "8\nspawn = {{ enemy = 'a', at = [3, 0] }}",
                                    kind, more))
                  .hits,
              0)
        << kind;
  }
}

TEST(Check, NamesASenseThatNothingUses) {
  expect_warnings({
      {"senses.hearing = 9", "", "nothing uses the hearing of a"},
      {"senses.hearing = 9", "target.weapon = 'beam'", ""},
      {"senses.hearing = 9", "target = []", ""},
      {"senses.cone = 90", "", "nothing uses the cone of a: it has no sight"},
      {"senses = { sight = 9, alerts = 5 }", "", "nothing uses the alerts of a"},
      {"senses = { sight = 9, alerts = 5 }", "spawn = { enemy = 'a', at = [[4, 0], [6, 0]] }", ""},
      {"senses.sight = 9, hunts = []", "", "nothing uses the senses of a"},
      {"senses.sight = 9, state = { a.next = { when = 'heard', to = 'b' }, b = {} }", "",
       "have no hearing"},
      {"state = { a.next = { when = 'lost', to = 'b' }, b = {} }", "", "only a kind with senses"},
  });
}

TEST(Check, NamesAHuntForWhatIsNotThereAndAnEmptyPath) {
  expect_warnings({
      {"hunts = ['berry', 'player']", "", "a hunts \"berry\", but no target is of that kind"},
      {"hunts = ['berry', 'player']", "target = []", ""},
      {"hunts = ['knight', 'player']", "enemy.knight = {}", "write { enemy = \"knight\" }"},
      {"state.only.hunts = 'knight'", "enemy.knight = {}\ntarget = []", "write { enemy ="},
      {"steer = { do = 'waypoints', path = 'beat' }", "", "the path \"beat\" has no points"},
      {"steer = 'waypoints'", "", "there is no [[path]]"},
      {"steer = 'waypoints'", "path = { name = 'beat', points = [[0, 0], [1, 1]] }", ""},
      {"steer = { do = 'waypoints', path = [[0, 0], [1, 1]] }", "", ""},
  });
}

TEST(Check, NamesAMisspeltTagButNotOneOfTheGames) {
  const char* const elite = "spawn = { enemy = 'a', at = [5, 0], tags = 'elite' }";
  expect_warnings({
      {"hunts = { tag = 'wonded' }", "",
       R"("wonded", which nothing here gives; the nearest is "wounded")"},
      {"state = { x.next = { tag = 'wouned', to = 'y' }, y = {} }", "", R"(nearest is "wounded")"},
      {"state = { x.next = { no_tag = 'elit', to = 'y' }, y = {} }", elite,
       R"(nearest is "elite")"},
      {"hunts = [{ tag = 'elite' }, { tag = 'Wounded' }, { tag = 'burning' }]", elite, ""},
  });
}

TEST(Check, NamesSensesThatNoticeNothingAndPreyThatNeverComes) {
  expect_warnings({
      {"senses = {}", "", "the senses of a notice nothing"},
      {"senses = {}", "enemy.b.senses = { sight = 9, alerts = 5 }", ""},
      {"hunts = { enemy = 'b' }", "enemy.b = {}", "a hunts enemies of kind b, but no spawn"},
      {"hunts = { enemy = 'b' }", "enemy.b = {}\ntarget = []", ""},
      {"hunts = { enemy = 'b' }", "enemy.b = {}\nspawn = []", ""},
      {"hunts = { enemy = 'b' }", "enemy.b = {}\nwave = { enemy = 'b', count = 1, distance = 9 }",
       ""},
  });
}

TEST(Check, NamesSteeringThatCannotWork) {
  const char* const yard =
      "world.bounds = { min = [-10, -10], max = [10, 10] }\n"
      "path = [{ name = 'rounds', points = [[0, 0], [10, 1]] }, { name = 'exit', points = [[0, 0], "
      "[0, 11]] }]";
  expect_warnings({
      {"state.x = { speed = 0, steer = 'charge' }", "", "a stands instead of charging"},
      {"speed = 0, steer = 'charge'", "", "a stands instead of charging"},
      {"steer = 'charge', state = { x = { speed = 0, next = { after = 1, to = 'y' } }, y = {} }",
       "", ""},
      {"steer = { do = 'strafe', near = 8, far = 3 }", "", "near of 8, which is over its far of 3"},
      {"steer = { do = 'strafe', near = 3, far = 3 }", "", ""},
      {"steer = { do = 'waypoints', path = [[0, 0], [50, 0]] }", yard, "[50, 0]: it is outside"},
      {"steer = 'waypoints'", yard, R"([0, 11] of "exit": it is outside)"},
      {"steer = { do = 'waypoints', path = 'rounds' }", yard, ""},
      {"steer = { do = 'waypoints', path = 'round' }", yard, R"(the nearest is "rounds")"},
  });
}

TEST(Check, NamesGroundWhoseDamageIsNeverDealt) {
  const auto with = [](const char* keys) {
    return warnings_for(
        "", fmt::format("ground = {{ circle = {{ center = [3, 3], radius = 1 }}, {} }}", keys));
  };
  EXPECT_THAT(with("damage = 5"),
              testing::AllOf(testing::StartsWith("fight.toml:3:"), HasSubstr("does no damage")));
  for (const char* keys :
       {"damage = 5, hazard = true", "damage = 5, lands_in = 1", "speed = 0.5"}) {
    EXPECT_EQ(with(keys), "") << keys;
  }
}

TEST(Check, KnowsTheConditionsOfAFight) {
  const auto pair = [](const char* there, const char* back) {
    return warnings_for(fmt::format(
        "attack = {{}}, senses.sight = 9, hunts = ['player', {{ enemy = 'a' }}], state = "
        "{{ x.next = {{ {}, to = 'y' }}, y.next = {{ {}, to = 'x' }} }}",
        there, back));
  };
  EXPECT_EQ(pair("tag = 'hot'", "no_tag = 'hot'"), "");
  EXPECT_EQ(pair("target = 'player'", "enemy = 'a'"), "");
  EXPECT_EQ(pair("when = 'lost'", "when = 'in_sight'"), "");
  EXPECT_EQ(pair("when = 'attacked'", "when = 'always'"), "");
  EXPECT_THAT(pair("tag = 'hot'", "no_tag = 'cold'"), HasSubstr("on every tick"));
  EXPECT_THAT(pair("when = 'lost'", "when = 'has_target'"), HasSubstr("on every tick"));
  expect_warnings({
      {"state = { x.next = { when = 'attacked', to = 'y' }, y = {} }", "", "the state has none"},
      {"state = { x.next = { enemy = 'a', to = 'y' }, y = {} }", "", "does not hunt enemies"},
      {"state = { x.next = [{ tag = 'p', to = 'y' }, { tag = 'q', to = 'z' }], y = {}, z = {} }",
       "", ""},
  });
}

TEST(StandIns, PlayAGamesOwnBehaviourAsAChaseWithANote) {
  const std::string text = R"(format = 1
    enemy.a.state.only.steer = [{ do = "burrow", depth = 2, weight = 3 }, "separate"]
    wave = { enemy = "a", count = 1, distance = 9 }
    target = {}
    run = { seconds = 6, warm_up = 0 })";
  Fight fight(text);
  EXPECT_THAT(lab::warnings_about(fight.play),
              testing::ElementsAre(testing::StartsWith(
                  "fight.toml:2:40: warning: \"burrow\" is not a built-in behaviour")));
  EXPECT_GT(measure(fight.play).hits, 0);
}

TEST(StandIns, AreNotGivenToAMisspellingUnlessTheFileSaysItIsNone) {
  for (const char* name :
       {"sek", "seke", "Flnak", "suround", "standoff", "waypoint", "encir", "peek"}) {
    const std::string kind = fmt::format("steer = '{}'", name);
    EXPECT_THAT([&] { warnings_for(kind); },
                testing::ThrowsMessage<lab::BadInput>(HasSubstr("the nearest is")))
        << name;
    EXPECT_THAT(warnings_for(kind, fmt::format("run.own_behaviours = '{}'", name)),
                HasSubstr("stands in"));
  }
  for (const char* name : {"hide", "fly", "orbit", "zigzag", "seek_cover"}) {
    EXPECT_THAT(warnings_for(fmt::format("steer = '{}'", name)), HasSubstr("stands in"));
  }
}

TEST(Scenario, RefusesBadKeysOfAFightAtTheirPlace) {
  for (const auto& row : std::initializer_list<std::pair<const char*, const char*>>{
           {"target.dash.distance = 0.1", "slower than the target's own speed"},
           {"target = { dash = true, dodges = false }", "needs dodges = true"},
           {"target.weapon = { type = 'beam', lands_in = 1 }", "only a blast has lands_in"},
           {"target.noises = { loudness = 2 }", "needs the key at"},
           {"spawn = { enemy = 'a', at = [1, 1], health = 2 }", "cannot start with more"},
           {"spawn = { enemy = 'a', at = [1, 1], tags = [''] }", "needs a name"},
           {"target.blocked = true\nworld.dimensions = 3\nspawn = []", "is for a 2D world"},
           {"target.turn_rate = 90", "is for a bot that flies"}}) {
    EXPECT_THAT([&] { warnings_for("", row.first); },
                testing::ThrowsMessage<lab::BadInput>(
                    testing::AllOf(testing::StartsWith("fight.toml:3:"), HasSubstr(row.second))));
  }
}

}  // namespace

}  // namespace beset::test
