// What the readers of plain text share: refusing a part of it, with its line and column.
#pragma once

#include <string>
#include <string_view>

#include "common/text/source.h"

namespace beset::internal {

class TextReader {
 public:
  TextReader(std::string_view text, const char* name, beset_error* error)
      : text_(text), name_(name), error_(error) {}

 protected:
  [[nodiscard]] beset_status refuse(std::string_view part, const std::string& cause,
                                    beset_status status = BESET_BAD_TEXT) const {
    return refuse_part(name_, text_, part, cause, error_, status);
  }

  std::string_view text_;

 private:
  const char* name_;
  beset_error* error_;
};

}  // namespace beset::internal
