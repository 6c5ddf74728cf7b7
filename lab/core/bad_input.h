// The lab's one kind of failure: something that the user can put right.
#pragma once

#include <fmt/format.h>

#include <stdexcept>

#include "beset/beset.hpp"
#include "text/source.h"

namespace beset::lab {

using internal::Place;

struct BadInput : std::runtime_error {
  using std::runtime_error::runtime_error;
};

inline void require(const Status& status) {
  if (!status) {
    throw BadInput(status.message());
  }
}

// Where a value came from. Line 0 stands for --set.
[[noreturn]] inline void refuse(const std::string& file, Place place, const std::string& cause) {
  if (place.line == 0) {
    throw BadInput(file + ", as changed by --set: " + cause);
  }
  beset_error error;
  internal::refuse_text(file.c_str(), place, cause, &error);
  throw BadInput(error.message);
}

// For an error that already starts with "file:line:column: ".
inline std::string cause_of(const beset_error& error) {
  const std::string message = error.message;
  const std::string place = fmt::format(":{}:{}: ", error.line, error.column);
  const size_t at = message.find(place);
  return at == std::string::npos ? message : message.substr(at + place.size());
}

}  // namespace beset::lab
