#pragma once

#include <string>

namespace beset::lab {

// Quoted where CSV needs it. A leading apostrophe stops a spreadsheet running a name as a formula.
inline std::string csv_text(std::string text) {
  if (text.find_first_of("=+-@\t\r") == 0) {
    text.insert(0, 1, '\'');
  }
  if (text.find_first_of(",\"\r\n") == std::string::npos) {
    return text;
  }
  std::string quoted = "\"";
  for (const char letter : text) {
    quoted.append(letter == '"' ? 2 : 1, letter);
  }
  return quoted + '"';
}

}  // namespace beset::lab
