// Every sample in the docs is built or run, and every link leads somewhere.
#include "core/queries/behaviour_list.h"
#include "support/shell.h"

namespace beset::test {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> pages() {
  std::vector<fs::path> found{source_file("README.md"), source_file("CHANGELOG.md")};
  std::ranges::copy_if(fs::recursive_directory_iterator(source_file("docs")),
                       std::back_inserter(found),
                       [](const fs::path& page) { return page.extension() == ".md"; });
  return found;
}

std::vector<std::string> all_between(const std::string& text, const std::string& opening,
                                     const std::string& closing) {
  std::vector<std::string> found;
  for (size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
    at += opening.size();
    const size_t end = std::min(text.find(closing, at), text.size());
    found.push_back(text.substr(at, end - at));
    at = end + 1;
  }
  return found;
}

struct Sample {
  std::string language;
  std::string text;
};

// Every fenced block, in a reader's order. World text with no format continues the last.
std::vector<Sample> samples() {
  std::vector<Sample> found;
  for (const fs::path& page : pages()) {
    std::string world;
    for (const std::string& block : all_between(read_text(page), "\n```", "\n```")) {
      const size_t start = block.find('\n');
      Sample sample{block.substr(0, start), block.substr(start + 1) + "\n"};
      if (sample.language == "toml") {
        if (sample.text.starts_with("format")) {
          world.clear();
        }
        world += sample.text;
        sample.text = world;
      }
      found.push_back(sample);
    }
  }
  return found;
}

std::vector<std::string> samples_in(const std::string& language) {
  std::vector<std::string> found;
  for (const Sample& sample : samples()) {
    if (sample.language == language) {
      found.push_back(sample.text);
    }
  }
  EXPECT_FALSE(found.empty()) << language;
  return found;
}

// As GitHub names them.
std::vector<std::string> anchors_of(const fs::path& page) {
  std::vector<std::string> anchors;
  for (const std::string& heading : all_between(read_text(page), "\n#", "\n")) {
    std::string& anchor = anchors.emplace_back();
    for (const char written : heading.substr(heading.find(' ') + 1)) {
      const int letter = static_cast<unsigned char>(written);
      if (std::isalnum(letter) != 0 || letter == '_' || letter == '-' || letter == ' ') {
        anchor += letter == ' ' ? '-' : static_cast<char>(std::tolower(letter));
      }
    }
  }
  return anchors;
}

// Those in prose: code has "](" too.
std::vector<std::string> links_in(const fs::path& page) {
  std::string text = read_text(page);
  for (const std::string& block : all_between(text, "\n```", "\n```")) {
    text.erase(text.find(block), block.size());
  }
  return all_between(text, "](", ")");
}

TEST(Docs, LinksLeadSomewhere) {
  for (const fs::path& page : pages()) {
    for (const std::string& link : links_in(page)) {
      const size_t mark = link.find('#');
      const fs::path file = mark == 0 ? page : page.parent_path() / link.substr(0, mark);
      if (!fs::exists(file)) {
        ADD_FAILURE() << page << " links to " << link;
      } else if (mark != std::string::npos) {
        EXPECT_THAT(anchors_of(file), testing::Contains(link.substr(mark + 1))) << page;
      }
    }
  }
}

TEST(Docs, TheReadmeListsEveryPage) {
  const std::vector<fs::path> all = pages();
  for (const fs::path& page : std::span(all).subspan(1)) {
    EXPECT_THAT(links_in(all[0]),
                testing::Contains(page.lexically_relative(all[0].parent_path()).string()));
  }
}

TEST(Docs, ProgramsAreTheExamplesThatAreBuilt) {
  std::string examples;
  for (const char* folder : {"examples", "bindings", "src"}) {
    for (const fs::path& file : fs::recursive_directory_iterator(source_file(folder))) {
      examples += fs::is_regular_file(file) ? read_text(file) : "";
    }
  }
  for (const char* language : {"c", "cpp", "cmake", "csharp", "gdscript", "lua", "ts"}) {
    for (const std::string& sample : samples_in(language)) {
      EXPECT_NE(examples.find(sample), std::string::npos) << sample;
    }
  }
}

TEST(Docs, WorldFilesRun) {
  const Shell shell;
  for (const std::string& sample : samples_in("toml")) {
    shell.write("sample.toml", sample);
    const Shell::Result result = shell.run("beset run sample.toml");
    EXPECT_EQ(result.status, 0) << result.err << sample;
  }
}

// ./dev and cmake are what run this test.
TEST(Docs, CommandsRun) {
  const Shell shell;
  // Stands in for ssh: a host is a folder here. As sshd does, it sets SHELL, without which parallel
  // runs nothing there.
  shell.write("ssh", R"(#!/bin/sh
while [ "${1#-}" != "$1" ]; do shift; done
export HOME="$BESET_TEST_FOLDER/$1" SHELL=/bin/sh
mkdir -p "$HOME" && cd && shift
[ "$1" != -- ] || shift
exec sh -c "$*")");
  fs::permissions(shell.folder / "ssh", fs::perms::owner_all);
  int commands = 0;
  for (const auto& [language, text] : samples()) {
    if (language == "toml") {
      shell.write("horde.toml", text);  // as the tutorial asks
    } else if (language == "sh" && !text.starts_with("./dev") && !text.starts_with("cmake")) {
      const Shell::Result result = shell.run("set -e; export PARALLEL_SSH=$PWD/ssh\n" + text);
      EXPECT_EQ(result.status, 0) << result.err << text;
      ++commands;
    }
  }
  EXPECT_GT(commands, 0);
}

TEST(Docs, EveryBehaviourHasItsTablePictureAndScenario) {
  const std::string page = read_text(source_file("docs/reference/behaviours.md"));
  for (const auto& [info, parameters] : lab::list_behaviours()) {
    const size_t start = page.find(fmt::format("### {}\n", info.name));
    ASSERT_NE(start, std::string::npos) << info.name;
    const std::string section = page.substr(start, page.find("\n##", start) - start);
    for (const ParameterInfo& parameter : std::span(parameters).subspan(1)) {
      EXPECT_THAT(section, HasSubstr(fmt::format("| `{}` | {} | {} |", parameter.name,
                                                 lab::default_of(parameter), parameter.meaning)));
    }
    for (const std::string& link : {fmt::format("../pictures/{}.png", info.name),
                                    fmt::format("../../scenarios/behaviours/{}.toml", info.name)}) {
      EXPECT_THAT(section, HasSubstr("(" + link + ")"));
      EXPECT_TRUE(fs::exists(source_file("docs/reference") / link)) << link;
    }
  }
}

}  // namespace
}  // namespace beset::test
