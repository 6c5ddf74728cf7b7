// A level file, with the files that it names.
#pragma once

#include <memory>

#include "core/level/markers.h"
#include "core/scenario/file_source.h"

namespace beset::lab {

using Level = std::unique_ptr<beset_level, decltype(&beset_level_destroy)>;

// As against a scenario.
bool is_a_level(const std::string& path, const std::string& bytes);

// `bytes` are those of `path`. The files that it names are added to `paths`. Throws BadInput.
Level load_level(const std::string& bytes, const std::string& path, const LevelSpec& spec,
                 const FileSource& files, std::vector<std::string>& paths);

using SharedLevel = std::shared_ptr<const beset_level>;

// Keeps meshes, so that a command that reads a scenario many times bakes its level once.
class LevelCache {
 public:
  // As load_level().
  SharedLevel load(const std::string& bytes, const std::string& path, const LevelSpec& spec,
                   const FileSource& files, std::vector<std::string>& paths);

 private:
  struct Loaded {
    std::string path;
    float tile_size = 1;
    BakeSpec bake;
    std::vector<std::string> named;
    SharedLevel level;
  };

  std::vector<Loaded> meshes_;  // newest first
};

}  // namespace beset::lab
