// Runs the beset command in a folder of its own.
#pragma once

#include "support/support.h"

namespace beset::test {

class Shell {
 public:
  struct Result {
    int status;
    std::string out;
    std::string err;
  };

  Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;
  ~Shell();

  // `line` is for the shell, with beset on its path.
  [[nodiscard]] Result run(const std::string& line) const;
  void write(const std::string& name, const std::string& text) const;

  std::filesystem::path folder;
};

}  // namespace beset::test
