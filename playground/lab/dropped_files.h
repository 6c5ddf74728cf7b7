// The files that the page has been given, in place of a disk.
#pragma once

#include <map>
#include <set>

#include "core/scenario/file_source.h"

namespace beset::lab {

class DroppedFiles : public FileSource {
 public:
  void put(const std::string& path, std::string bytes) { files_[path] = std::move(bytes); }

  [[nodiscard]] std::string read(const std::string& path) const override;
  [[nodiscard]] std::optional<std::string> find(const std::string& path) const override;

  // The name that a file was put under. Files that are dropped one by one come without their
  // folders, so this is the one whose path ends most like `path`. Throws BadInput on a tie.
  [[nodiscard]] std::optional<std::string> name_of(const std::string& path) const;

  // Every path that has been looked for, whether or not it was found.
  mutable std::set<std::string> asked;

 private:
  std::map<std::string, std::string> files_;
};

}  // namespace beset::lab
