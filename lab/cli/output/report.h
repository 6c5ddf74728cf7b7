// A command's results, for a person or as JSON.
#pragma once

#include <variant>

#include "results/json.h"

namespace beset::lab {

class Report {
 public:
  // An absent figure is null in JSON.
  using Figure = std::variant<std::string, uint64_t, std::optional<double>>;

  void add(const std::string& key, const Figure& figure);
  // A person sees `shown` instead, and no row if that is empty.
  void add(const std::string& key, Json value, const std::string& shown);
  [[nodiscard]] const Json& json() const { return object_; }
  void print(bool as_json) const;

 private:
  Json object_ = Json::object();
  std::string text_;
};

}  // namespace beset::lab
