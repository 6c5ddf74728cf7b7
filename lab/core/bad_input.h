// The lab's one kind of failure: something that the user can put right.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <stdexcept>

#include "beset/beset.hpp"
#include "common/names.h"
#include "common/text/source.h"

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

// The place in `known` of a name that was typed on the command line.
template <class List, class NameOf = std::identity>
size_t index_of(const std::string& name, const char* what, const List& known, NameOf name_of = {}) {
  uint32_t index = 0;
  beset_error error;
  if (internal::find_name(what, name, known, &index, &error, name_of) != BESET_OK) {
    throw BadInput(error.message);
  }
  return index;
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
