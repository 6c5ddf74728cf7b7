// Moving AI's .map: the lines "type octile", "height H", "width W" and "map", then a letter a tile.
#include <algorithm>
#include <charconv>
#include <system_error>

#include "common/names.h"
#include "common/text/source.h"
#include "level.h"
#include "lines.h"
#include "text_reader.h"

namespace beset::internal {
namespace {

constexpr std::string_view floor_letters = ".GSgs";
constexpr std::string_view wall_letters = "@OTWotw";

class MapReader : TextReader {
 public:
  using TextReader::TextReader;

  beset_status read_header(beset_level& level) {
    for (std::string_view line = lines_.next(); !same_name(line, "map"); line = lines_.next()) {
      std::string_view value = line;
      const std::string_view word = take_word(value);
      if (same_name(word, "height")) {
        BESET_TRY(read_side(value, "height", level.rows));
      } else if (same_name(word, "width")) {
        BESET_TRY(read_side(value, "width", level.columns));
      } else if (!same_name(word, "type")) {
        return refuse(line,
                      "expected the header of a Moving AI map: type, height, width and map; "
                      "or a Tiled, LDtk or OBJ file");
      }
    }
    if (level.rows == 0 || level.columns == 0) {
      return refuse(lines_.last(), "the header needs a height and a width before the line \"map\"");
    }
    return BESET_OK;
  }

  beset_status read_tiles(beset_level& level) {
    level.edges = {{}, {static_cast<double>(level.columns), static_cast<double>(level.rows)}};
    std::vector<uint8_t>& solid =
        level.walls.grids.emplace_back(TileGrid{{}, 1, level.columns, level.rows, {}}).solid;
    for (uint32_t row = 0; row < level.rows; ++row) {
      const std::string_view line = lines_.next();
      if (line.empty()) {
        return refuse(line, "the map ends after " + std::to_string(row) +
                                " rows, but its height is " + std::to_string(level.rows));
      }
      for (size_t column = 0; column < line.size() && column < level.columns; ++column) {
        const bool wall = wall_letters.find(line[column]) != std::string_view::npos;
        if (!wall && floor_letters.find(line[column]) == std::string_view::npos) {
          return refuse(line.substr(column), "unknown tile; . G S are floor, and @ O T W are wall");
        }
        solid.push_back(wall ? 1 : 0);
      }
      if (line.size() != level.columns) {
        return refuse(line.substr(std::min<size_t>(line.size(), level.columns)),
                      "this row has " + std::to_string(line.size()) + " tiles, but the width is " +
                          std::to_string(level.columns));
      }
    }
    const std::string_view extra = lines_.next();
    return extra.empty() ? BESET_OK
                         : refuse(extra, "there are more rows than the height, " +
                                             std::to_string(level.rows));
  }

 private:
  beset_status read_side(std::string_view value, const std::string& what, uint32_t& side) const {
    const char* end = value.data() + value.size();
    const auto [stop, fault] = std::from_chars(value.data(), end, side);
    if (fault == std::errc::result_out_of_range || side > limits::tiles_per_side) {
      return refuse(value,
                    "the " + what + " is over the limit of " +
                        std::to_string(limits::tiles_per_side) + " tiles",
                    BESET_LIMIT_REACHED);
    }
    if (fault != std::errc{} || stop != end || side == 0) {
      return refuse(value, "the " + what + " must be a whole number, from 1");
    }
    return BESET_OK;
  }

  Lines lines_{text_};
};

}  // namespace

beset_status read_moving_ai(std::string_view text, const char* name, beset_level& level,
                            beset_error* error) {
  level.format = "movingai";
  level.rule = "the tiles @, O, T and W";
  MapReader reader(text, name, error);
  BESET_TRY(reader.read_header(level));
  BESET_TRY(reader.read_tiles(level));
  level.wall_area = area_of(level.walls, level.edges);
  return BESET_OK;
}

}  // namespace beset::internal
