// Every body's position, and what happened to it, as CSV.
#pragma once

#include <map>

#include "cli/output/files.h"
#include "core/play/play.h"

namespace beset::lab {

class Trace {
 public:
  Trace(const std::string& path, Play& play);

  // After every step. They go in the next rows that are added.
  void note_events();
  void add(const Scene& scene);
  void commit() { file_.commit(); }

 private:
  struct Noted {
    std::string events;
    std::optional<Vec> aim;
  };

  void note(size_t id, const char* event, std::optional<Vec> aim = std::nullopt);

  Play& play_;
  HitCounter hits_;
  std::map<size_t, Noted> noted_;  // by id
  std::vector<Vec> blasts_;
  OutputFile file_;
  Space space_;
  std::vector<std::string> enemy_kinds_;
  std::vector<std::vector<std::string>> states_;  // by kind
  std::vector<std::string> target_kinds_;
};

}  // namespace beset::lab
