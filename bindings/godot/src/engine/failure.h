// How a method fails. No exception leaves the extension, or passes through the runtime.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace beset::godot {

// The values of Godot's `Error` that the extension gives.
enum class Error : int64_t {
  ok = 0,
  unavailable = 2,
  unconfigured = 3,
  parameter_range = 5,
  out_of_memory = 6,
  invalid_data = 30,
  invalid_parameter = 31,
  does_not_exist = 33,
  parse = 43,
  busy = 44
};

struct Failure : std::runtime_error {
  explicit Failure(const std::string& message, Error why = Error::invalid_parameter)
      : std::runtime_error(message), code(why) {}

  Error code;
  uint32_t line = 0;  // from 1, if the fault is in a text
  uint32_t column = 0;
};

}  // namespace beset::godot
