// A level, whatever file it came from.
#pragma once

#include <string_view>
#include <vector>

#include "beset/levels.h"

struct beset_level {
  const char* format = "";
  const char* rule = "";
  uint32_t columns = 0;
  uint32_t rows = 0;
  float tile_size = 1;
  std::vector<uint8_t> solid;  // row after row
};

namespace beset::internal {

beset_status read_moving_ai(std::string_view bytes, const char* name, beset_level& level,
                            beset_error* error);

}  // namespace beset::internal
