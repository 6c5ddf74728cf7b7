#include "support/shell.h"

#include <sys/wait.h>

#include <fstream>

namespace beset::test {

namespace fs = std::filesystem;

Shell::Shell() {
  std::string pattern = (fs::temp_directory_path() / "beset-test-XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) {
    throw std::runtime_error("cannot make " + pattern);
  }
  folder = pattern;
  // As in a checkout, so that the commands in the docs run as they are written.
  fs::create_directories(folder / "build/bin");
  fs::create_symlink(BESET_COMMAND, folder / "build/bin/beset");
  for (const char* name : {"scenarios", "examples"}) {
    fs::create_directory_symlink(source_file(name), folder / name);
  }
}

Shell::~Shell() {
  std::error_code ignored;
  fs::remove_all(folder, ignored);
}

Shell::Result Shell::run(const std::string& line) const {
  setenv("BESET_TEST_FOLDER", folder.c_str(), 1);
  const int status = std::system(
      ("cd \"$BESET_TEST_FOLDER\" && export HOME=\"$PWD\" PATH=\"$PWD/build/bin:$PATH\" && (" +
       line + "\n) >.out 2>.err")
          .c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_text(folder / ".out"),
          read_text(folder / ".err")};
}

void Shell::write(const std::string& name, const std::string& text) const {
  fs::create_directories((folder / name).parent_path());
  std::ofstream(folder / name, std::ios::binary) << text;
}

}  // namespace beset::test
