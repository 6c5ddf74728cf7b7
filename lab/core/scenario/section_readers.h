// What the readers of a scenario's sections share. Each leaves a fault with the entry's Reading.
#pragma once

#include "common/text/reader.h"
#include "core/scenario/scenario.h"

namespace beset::lab {

inline constexpr float longest_run = 1e6F;
inline constexpr internal::Parameter moment{"a time", 0, 0, longest_run, "seconds into the run"};

// Throws BadInput for its fault.
inline void require_read(const internal::Reading& reading) {
  if (reading.failed()) {
    refuse(reading.name, {reading.error.line, reading.error.column}, cause_of(reading.error));
  }
}

// A number will do.
inline std::string name_of(const internal::Entry& entry) {
  return entry.is(internal::Value::Type::number) ? std::to_string(entry.natural(0)) : entry.text();
}

inline std::vector<std::string> names_of(const internal::Entry& entry) {
  std::vector<std::string> names;
  std::ranges::transform(entry.one_or_more(), std::back_inserter(names),
                         [](const internal::Entry& any) { return name_of(any); });
  return names;
}

LevelSpec read_level(const internal::Entry& level);
TargetSpec read_target(const internal::Entry& entry, const Space& space);

}  // namespace beset::lab
