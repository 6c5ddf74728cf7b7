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

}  // namespace beset::lab
