// Every sample in the docs is built or run.
#include "core/behaviour_list.h"
#include "shell.h"

namespace beset::test {
namespace {

namespace fs = std::filesystem;

// The fenced blocks of one language, from every page.
std::vector<std::string> samples_in(const std::string& language) {
  std::vector<fs::path> pages{source_file("README.md")};
  std::ranges::copy_if(fs::directory_iterator(source_file("docs")), std::back_inserter(pages),
                       [](const fs::path& page) { return page.extension() == ".md"; });
  const std::string fence = "```" + language + "\n";
  std::vector<std::string> samples;
  for (const fs::path& page : pages) {
    const std::string text = read_text(page);
    for (size_t at = text.find(fence); at != std::string::npos; at = text.find(fence, at)) {
      at += fence.size();
      samples.push_back(text.substr(at, text.find("```", at) - at));
    }
  }
  EXPECT_FALSE(samples.empty()) << language;
  return samples;
}

TEST(Docs, ProgramsAreTheExamplesThatAreBuilt) {
  std::string examples;
  for (const char* folder : {"examples", "bindings"}) {
    for (const fs::path& file : fs::recursive_directory_iterator(source_file(folder))) {
      examples += fs::is_regular_file(file) ? read_text(file) : "";
    }
  }
  for (const char* language : {"c", "cpp", "cmake", "csharp", "lua", "ts"}) {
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
  for (const std::string& sample : samples_in("sh")) {
    if (!sample.starts_with("./dev") && !sample.starts_with("cmake")) {
      const Shell::Result result = shell.run("set -e; export PARALLEL_SSH=$PWD/ssh\n" + sample);
      EXPECT_EQ(result.status, 0) << result.err << sample;
    }
  }
}

TEST(Docs, EveryBehaviourHasItsTablePictureAndScenario) {
  const std::string page = read_text(source_file("docs/behaviours.md"));
  for (const auto& [info, parameters] : lab::list_behaviours()) {
    const size_t start = page.find(fmt::format("### {}\n", info.name));
    ASSERT_NE(start, std::string::npos) << info.name;
    const std::string section = page.substr(start, page.find("\n##", start) - start);
    for (const ParameterInfo& parameter : std::span(parameters).subspan(1)) {
      EXPECT_THAT(section, HasSubstr(fmt::format("| `{}` | {} | {} |", parameter.name,
                                                 lab::default_of(parameter), parameter.meaning)));
    }
    for (const std::string& link : {fmt::format("pictures/{}.png", info.name),
                                    fmt::format("../scenarios/behaviours/{}.toml", info.name)}) {
      EXPECT_THAT(section, HasSubstr("(" + link + ")"));
      EXPECT_TRUE(fs::exists(source_file("docs") / link)) << link;
    }
  }
}

}  // namespace
}  // namespace beset::test
