// Every body's position, as CSV.
#pragma once

#include "cli/output/files.h"
#include "core/play/play.h"

namespace beset::lab {

class Trace {
 public:
  Trace(const std::string& path, const Play& play);

  void add(const Scene& scene);
  void commit() { file_.commit(); }

 private:
  OutputFile file_;
  Space space_;
  std::vector<std::string> enemy_kinds_;
  std::vector<std::vector<std::string>> states_;  // by kind
  std::vector<std::string> target_kinds_;
};

}  // namespace beset::lab
