// A command's results, for a person or as JSON.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace beset::lab {

class Report {
 public:
  // An absent figure is null in JSON.
  using Figure = std::variant<std::string, uint64_t, std::optional<double>>;

  void add(const std::string& key, Figure figure) { rows_.emplace_back(key, std::move(figure)); }
  void print(bool as_json) const;

 private:
  std::vector<std::pair<std::string, Figure>> rows_;
};

}  // namespace beset::lab
