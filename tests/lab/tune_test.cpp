#include <nlohmann/json.hpp>

#include "core/editing/toml_editor.h"
#include "support/shell.h"

namespace beset::test {

namespace {

// It is 9.95 from its first hit, so that comes at 9.95 / speed.
const char* const walker = R"(# My horde
format = 1

[enemy.a]   # the only kind
  acceleration = inf
  speed        = 1   # too slow

[[spawn]]
enemy = "a"
at = [11, 0]

[[target]]

[run]
seconds = 12
warm_up = 0
)";

TEST(Tune, FindsTheValueThatGeometryGivesAndKeepsTheLayout) {
  const Shell shell;
  shell.write("a.toml", walker);
  const Shell::Result result = shell.run(
      "beset tune a.toml --vary enemy.a.speed=0.5..9 --goal first_hit=3.9..4.1 --seeds 2 "
      "--fresh-seeds 3 --json");
  ASSERT_EQ(result.status, 0) << result.err << result.out;
  const auto found = nlohmann::json::parse(result.out);
  const double speed = found["values"]["enemy.a.speed"];
  EXPECT_NEAR(speed, 9.95 / 4, 0.07);
  EXPECT_EQ(found["first_fresh_seed"], 3);
  std::string expected = walker;
  EXPECT_EQ(read_text(shell.folder / "a.tuned.toml"),
            expected.replace(expected.find("= 1   #"), 3, fmt::format("= {}", speed)));
}

TEST(Tune, SaysSoWhenAGoalIsOutOfReach) {
  const Shell shell;
  shell.write("a.toml", std::string(walker) + "[[expect]]\nfirst_hit = { max = 2 }");
  const Shell::Result result =
      shell.run("beset tune a.toml --vary enemy.a.speed=1..3 --seeds 1 --fresh-seeds 1");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(
      result.out,
      HasSubstr("missed first_hit against the file's player: 3.3, for a goal of at most 2"));
  EXPECT_THAT(result.out, HasSubstr("could not be met. enemy.a.speed is at the end of its range"));
}

TEST(Tune, KeepsACountWholeAndALevelInReachFromAnotherFolder) {
  const Shell::Result result = Shell().run(
      "mkdir out && beset tune scenarios/crypt.toml --vary spawn.0.count=1..6 --goal "
      "'wall_depth<=1' --set run.seconds=1 "
      "--seeds 1 --fresh-seeds 1 --out out/b.toml && beset run out/b.toml");
  EXPECT_EQ(result.status, 0) << result.err;
  EXPECT_THAT(result.out, testing::ContainsRegex("spawn.0.count = [1-6]\n.*ticks +60\n"));
}

TEST(Tune, BadInputIsNamedAndWritesNothing) {
  const Shell shell;
  shell.write("a.toml", walker);
  for (const auto& [arguments, words] : std::vector<std::pair<std::string, const char*>>{
           {"enemy.a.speed --goal still=4", "write a key and a range"},
           {"enemy.a.speed=3..1 --goal still=4", "the lower number comes first"},
           {"enemy.a.sped=1..3 --goal still=4", "the nearest is \"speed\""},
           {"enemy.a.speed=-1..3 --goal still=4", "as changed by --vary"},
           {"enemy.a.speed=1..3", "give a goal"},
           {"enemy.a.speed=1..3 --goal stil=4", "the nearest is \"still\""},
           {"enemy.a.speed=1..3 --goal still=many", "\"many\" is not a number"},
           {"enemy.a.speed=1..3 --goal seconds_survived=4", "no player has health"},
           {"enemy.a.speed=1..3 --goal still=..4 --goal still=9..", "another goal asks for more"},
           {"enemy.a.steer.flank.weight=0..1 --set enemy.a.steer=seek --goal still=4",
            "has no flank"},
           {"enemy.a.speed=1..3 --goal edge=4", "the edge bot needs bounds"},
           {"enemy.a.speed=1..3 --goal still=4 --out a.toml", "already uses that file"}}) {
    const Shell::Result result = shell.run("beset tune a.toml --vary " + arguments);
    EXPECT_EQ(result.status, 2) << arguments;
    EXPECT_THAT(result.err, HasSubstr(words));
  }
  EXPECT_FALSE(std::filesystem::exists(shell.folder / "a.tuned.toml"));
}

TEST(TomlEditor, MakesTheEditThatAPersonWould) {
  for (const auto& [before, change, after] : std::vector<std::array<std::string, 3>>{
           {"'é' = { x = 1_0, y = 2 } # c", "'é'.y=2.5", "'é' = { x = 1_0, y = 2.5 } # c"},
           {"a = [1, 2] # range", "a=3", "a = 3 # range"},
           {"a = { x = 1 }", "a.y=2", "a = { x = 1, y = 2 }"},
           {"a = {}", "a.y=2", "a = { y = 2 }"},
           {"[a]\n  x = [\n1] # c\n\n[b]", "a.y=2", "[a]\n  x = [\n1] # c\n  y = 2\n\n[b]"},
           {"[a] # c\n[a.b]\nx = 1", "a.y=2", "[a] # c\ny = 2\n[a.b]\nx = 1"},
           {"[a.b]\nx = 1\n", "a.y=2", "[a.b]\nx = 1\n\n[a]\ny = 2\n"},
           {"[a]\nb.c.x = 1\n", "a.b.c.y=2", "[a]\nb.c.x = 1\nb.c.y = 2\n"},
           {"[[a]]\nx = 1\n[[a]]\nx = 1", "a.0.y=2", "[[a]]\nx = 1\ny = 2\n[[a]]\nx = 1"},
           {"x = 1\n[a]\n", "run.y=2", "x = 1\nrun = { y = 2 }\n[a]\n"},
           {"steer = [\n'seek', # c\n'flank']", "steer.flank.weight=2",
            "steer = [\n'seek', # c\n{ do = \"flank\", weight = 2 }]"},
           {"steer = 'flank'", "steer.weight=2", "steer = { do = \"flank\", weight = 2 }"},
           {"steer = {do='flank'}", "steer.weight=2", "steer = {do='flank', weight = 2}"},
           {"\xEF\xBB\xBF[A]\r\nX = 1\r\n", "a.x=2", "\xEF\xBB\xBF[A]\r\nX = 2\r\n"}}) {
    EXPECT_EQ(lab::edit_toml(before, "a.toml", change), after);
  }
}

}  // namespace

}  // namespace beset::test
