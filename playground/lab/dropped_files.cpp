#include "dropped_files.h"

#include <filesystem>

#include "common/names.h"
#include "core/bad_input.h"

namespace beset::lab {

namespace {

std::filesystem::path tidied(std::string path) {
  std::ranges::replace(path, '\\', '/');
  return std::filesystem::path(path).lexically_normal();
}

// How many of their last parts agree, in any letter case, as on Windows and macOS.
size_t shared_ending(const std::filesystem::path& one, const std::filesystem::path& other) {
  size_t shared = 0;
  for (auto a = one.end(), b = other.end(); a != one.begin() && b != other.begin(); ++shared) {
    if (!internal::same_name((--a)->string(), (--b)->string())) {
      break;
    }
  }
  return shared;
}

}  // namespace

std::optional<std::string> DroppedFiles::name_of(const std::string& path) const {
  const std::filesystem::path wanted = tidied(path);
  if (files_.contains(wanted.string())) {
    return wanted.string();
  }
  std::vector<std::string> best;
  size_t most = 1;
  for (const auto& [name, bytes] : files_) {
    if (const size_t shared = shared_ending(name, wanted); shared >= most) {
      best.resize(shared > std::exchange(most, shared) ? 0 : best.size());
      best.push_back(name);
    }
  }
  if (best.size() > 1) {
    throw BadInput(fmt::format("{} could be {} or {}", path, best[0], best[1]));
  }
  return best.empty() ? std::nullopt : std::optional(best[0]);
}

std::optional<std::string> DroppedFiles::find(const std::string& path) const {
  asked.insert(tidied(path).string());
  return name_of(path) ? std::optional(path) : std::nullopt;
}

std::string DroppedFiles::read(const std::string& path) const {
  const std::optional<std::string> name = name_of(path);
  if (!name) {
    throw BadInput(path + " is not here; drop it in too");
  }
  return files_.at(*name);
}

}  // namespace beset::lab
