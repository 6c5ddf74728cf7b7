// A file's expectations pass only if something was checked.
#include <nlohmann/json.hpp>

#include "support/shell.h"

namespace beset::test {
namespace {

class Expectations : public testing::Test {
 protected:
  Expectations() {
    const std::string scene = "format = 1\n" + room(10) + R"(enemy.a = {}
      spawn = { enemy = "a", at = [3, 0] }
      target = { at = [5, 0] }
      run = { seconds = 2, warm_up = 1 }
)";
    shell.write("still.toml", scene + "expect = { bot = 'still', hits = { max = 9 } }");
    shell.write("gap.toml", scene + "expect = { bot = 'gap', hits = { max = 9 } }");
    shell.write("both.toml", scene +
                                 "expect = [{ bot = 'gap', hits = { max = 9 } },"
                                 "{ bot = 'still', hits = { max = 9 } }]");
  }

  void expect_exit(const std::string& line, int status, const std::string& words) const {
    const Shell::Result result = shell.run(line);
    EXPECT_EQ(result.status, status) << line;
    EXPECT_THAT(result.err, HasSubstr(words)) << line;
  }

  // Directly, and by way of shards.
  static std::array<std::string, 2> comparisons_of(const std::string& arguments) {
    const std::string line = "beset compare --seeds 2 " + arguments;
    return {line, fmt::format("({0} --shard 1/2 && {0} --shard 2/2) >log 2>&1 && "
                              "beset merge beset-shards",
                              line)};
  }

  Shell shell;
};

TEST_F(Expectations, ARunThatChecksNoneFails) {
  expect_exit("beset run gap.toml", 1, "gap.toml: none of its expectations was checked");
  expect_exit("beset run still.toml --no-metrics", 1, "none of its expectations was checked");
  EXPECT_EQ(shell.run("beset run still.toml").status, 0);
  EXPECT_EQ(shell.run("beset run gap.toml --no-metrics --set 'expect=[]'").status, 0);
}

TEST_F(Expectations, AComparisonFailsForEachFileThatHadNoneChecked) {
  for (const std::string& line : comparisons_of("still.toml gap.toml --bot still")) {
    const Shell::Result result = shell.run(line + " --json");
    EXPECT_EQ(result.status, 1) << line;
    EXPECT_EQ(nlohmann::json::parse(result.out)["failures"],
              nlohmann::json::array({"gap.toml: none of its expectations was checked, for gap"}));
  }
  EXPECT_EQ(shell.run("beset compare --seeds 1 still.toml gap.toml --bot still,gap").status, 0);
}

TEST_F(Expectations, OneThatIsPassedOverBesideOneThatIsCheckedGetsANote) {
  const char* note = "is not checked, since gap does not play";
  expect_exit("beset run both.toml", 0, note);
  for (const std::string& line : comparisons_of("both.toml --bot still")) {
    expect_exit(line, 0, note);
  }
  expect_exit("beset tune both.toml --vary enemy.a.speed=1..2 --goal hits=..9 --seeds 1", 0,
              "--goal replaces its expectations");
}

TEST_F(Expectations, ABoundOnHitsFailsIfTheRunEndsBeforeHitsCount) {
  const std::string brief = " still.toml --set run.warm_up=5";
  expect_exit("beset run" + brief, 1, "expected a figure for hits");
  expect_exit("beset compare --bot still --seeds 2" + brief, 1, "2 runs gave none");
  EXPECT_EQ(shell.run("beset tune --vary enemy.a.speed=1..2 --trials 2 --seeds 1" + brief).status,
            1);
}

}  // namespace
}  // namespace beset::test
