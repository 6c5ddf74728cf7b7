// Where a scenario's files come from: a disk, or a browser's memory.
#pragma once

#include <optional>
#include <string>

namespace beset::lab {

class FileSource {
 public:
  virtual ~FileSource() = default;

  // Throws BadInput.
  [[nodiscard]] virtual std::string read(const std::string& path) const = 0;
  // The file that another means by that path, if there is one. Throws BadInput if it could be
  // either of two.
  [[nodiscard]] virtual std::optional<std::string> find(const std::string& path) const = 0;
};

}  // namespace beset::lab
