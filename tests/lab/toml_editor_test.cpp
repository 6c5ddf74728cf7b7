#include "core/editing/toml_editor.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <array>
#include <bit>

namespace beset::test {

namespace {

// Each is the text before, the change, and the text after.
void expect_toml_edits(const std::vector<std::array<std::string, 3>>& edits) {
  for (const auto& [before, change, after] : edits) {
    EXPECT_EQ(lab::edit_toml(before, "a.toml", change), after) << change;
  }
}

TEST(TomlEditor, GivesANewEntryTheLayoutOfItsList) {
  expect_toml_edits({
      {"a = [ 'x' ] # c", "a=['x', 'y']", "a = [ 'x', \"y\" ] # c"},
      {"a = ['x']", "a=['y', 'x']", "a = [\"y\", 'x']"},
      {"a = []", "a=[1, 2]", "a = [1, 2]"},
      {"a = [ # none\n]", "a=[1]", "a = [ # none\n  1\n]"},
      {"a = [\n\t1, # one, first\n]", "a=[1, 2]", "a = [\n\t1, # one, first\n\t2,\n]"},
      {"a = [\n  1 # one\n]", "a=[1, 2]", "a = [\n  1, # one\n  2\n]"},
      {"a = [\n  1, # one\n  # three\n  3,\n]", "a=[1, 2, 3]",
       "a = [\n  1, # one\n  2,\n  # three\n  3,\n]"},
      {"a = [\r\n  1, # é\r\n]\r\n", "a=[1, 2]", "a = [\r\n  1, # é\r\n  2,\r\n]\r\n"},
  });
}

TEST(TomlEditor, LeavesTheCommentsOfAnEntryThatGoes) {
  expect_toml_edits({
      {"a = [ 1, 2, 0x3 ]", "a=[3]", "a = [ 0x3 ]"},
      {"a = [ 1, 2, 3 ]", "a=[1]", "a = [ 1 ]"},
      {"a = [\n  1,\n  2,\n  3,\n]", "a=[1, 3]", "a = [\n  1,\n  3,\n]"},
      {"a = [\n  1, # one\n  2, # two\n]", "a=[2]", "a = [\n  # one\n  2, # two\n]"},
      {"a = [1, # one\n  2]", "a=[1]", "a = [1 # one\n  ]"},
      {"a = [\n  1, # one\n  2, # two\n  3,\n]", "a=[9, 3]", "a = [\n  9, # one\n  # two\n  3,\n]"},
  });
}

TEST(TomlEditor, MovesTheCommentsWithinAReplacedValueAboveIt) {
  expect_toml_edits({
      {"  a = [1, # slow\n  2] # c", "a=3", "  # slow\n  a = 3 # c"},
      {"a = [\n  { b = [ # c\n  ] },\n  2,\n]", "a=[2]", "# c\na = [\n  2,\n]"},
      {"a = ['#', \"\\\"#\", '''\n#'''', \"\"] # c", "a=1", "a = 1 # c"},
  });
}

TEST(TomlEditor, KeepsEveryCommentWhicheverEntriesAreWanted) {
  for (const char* text : {"a = [ # A\n  0, # B\n  # C\n  2,\n  4 # D\n] # E",
                           "a = [0 # A\n  , 2 # B\n  # C\n  , 4, # D\n] # E",
                           "a = [0, 2, # A\n# B\n\n# C\n# D\n4] # E"}) {
    for (unsigned chosen = 0; chosen < 64; ++chosen) {
      std::vector<int> wanted;
      for (unsigned rest = chosen; rest != 0; rest &= rest - 1) {
        wanted.push_back(std::countr_zero(rest));
      }
      for (int turn = 0; turn < 2; ++turn, std::ranges::reverse(wanted)) {
        const std::string change = fmt::format("a=[{}]", fmt::join(wanted, ","));
        std::string edited = lab::edit_toml(text, "a.toml", change);
        EXPECT_THAT(edited, testing::MatchesRegex("a = \\[.*# A\n.*# B\n.*# C\n.*# D\n.*\\] # E"));
        std::erase_if(edited, [](char letter) { return letter < '0' || letter > '9'; });
        EXPECT_EQ(edited, fmt::format("{}", fmt::join(wanted, "")));
      }
    }
  }
}

TEST(TomlEditor, EndsLinesAsMostOfTheFileDoes) {
  expect_toml_edits({
      {"a = 1\r\n#\n#\n", "a=2", "a = 2\n#\n#\n"},
      {"a = 1\n#\r\n#\r\n", "a=2", "a = 2\r\n#\r\n#\r\n"},
  });
}

}  // namespace

}  // namespace beset::test
