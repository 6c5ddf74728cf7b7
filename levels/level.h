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
  std::vector<beset_vec3> vertices;
  std::vector<uint32_t> indices;  // three a triangle; none in a 2D level
};

namespace beset::internal {

// Each takes a text as decode_text gives it.
beset_status read_moving_ai(std::string_view text, const char* name, beset_level& level,
                            beset_error* error);
bool is_obj(std::string_view text, std::string_view name);
beset_status read_obj(std::string_view text, const char* name, beset_level& level,
                      beset_error* error);

}  // namespace beset::internal
