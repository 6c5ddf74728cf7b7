// Every sample in the docs is built or run.
#include "shell.h"
#include "steer/behaviour.h"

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
  for (const auto& [language, file] : {std::pair("c", "examples/first.c"),
                                       {"cpp", "examples/first.cpp"},
                                       {"cmake", "examples/game/CMakeLists.txt"}}) {
    for (const std::string& sample : samples_in(language)) {
      EXPECT_THAT(read_text(source_file(file)), HasSubstr(sample));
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
  for (const std::string& sample : samples_in("sh")) {
    if (!sample.starts_with("./dev") && !sample.starts_with("cmake")) {
      const Shell::Result result = shell.run("set -e\n" + sample);
      EXPECT_EQ(result.status, 0) << result.err << sample;
    }
  }
}

TEST(Docs, EveryBehavioursTableIsInTheReference) {
  const std::string page = read_text(source_file("docs/behaviours.md"));
  for (const internal::Behaviour& behaviour : internal::behaviours()) {
    const size_t section = page.find(fmt::format("## {}\n", behaviour.name));
    ASSERT_NE(section, std::string::npos) << behaviour.name;
    for (const internal::Parameter& parameter : behaviour.parameters) {
      EXPECT_THAT(
          page.substr(section, page.find("\n## ", section) - section),
          HasSubstr(fmt::format("| `{}` | {}{} | {} |", parameter.name, parameter.fallback,
                                parameter.fallback_in_radii ? " radii" : "", parameter.meaning)));
    }
  }
}

}  // namespace
}  // namespace beset::test
