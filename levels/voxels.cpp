// Moving AI's .3dmap: the line "voxel X Y Z", then the x, y and z of one solid voxel a line.
#include <algorithm>
#include <array>
#include <charconv>

#include "common/names.h"
#include "common/text/source.h"
#include "level.h"
#include "lines.h"
#include "text_reader.h"

namespace beset::internal {
namespace {

using Voxel = std::array<int32_t, 3>;

class VoxelReader : TextReader {
 public:
  using TextReader::TextReader;

  // In order, and once each.
  beset_status read(float tile_size, std::vector<Voxel>& voxels) {
    std::string_view header = lines_.next();
    if (const std::string_view word = take_word(header); !same_name(word, "voxel")) {
      return refuse(word, "a voxel map starts with the word voxel, and its three sides");
    }
    Voxel sides{};
    BESET_TRY(read_three(header, sides, [&](int32_t side, size_t, std::string_view word) {
      return check_side(side, tile_size, word);
    }));
    for (std::string_view line = lines_.next(); !line.empty(); line = lines_.next()) {
      if (voxels.size() == limits::voxels) {
        return refuse(line,
                      "this is past the limit of " + std::to_string(limits::voxels) + " voxels",
                      BESET_LIMIT_REACHED);
      }
      BESET_TRY(read_three(
          line, voxels.emplace_back(), [&](int32_t at, size_t axis, std::string_view word) {
            return at >= 0 && at < sides[axis]
                       ? BESET_OK
                       : refuse(word, std::string(1, "xyz"[axis]) + " must be from 0 to " +
                                          std::to_string(sides[axis] - 1));
          }));
    }
    std::ranges::sort(voxels);
    voxels.erase(std::unique(voxels.begin(), voxels.end()), voxels.end());
    return voxels.empty() ? refuse(header, "this map has no solid voxels") : BESET_OK;
  }

 private:
  beset_status read_three(std::string_view line, Voxel& numbers, auto check) const {
    for (size_t axis = 0; axis < 3; ++axis) {
      const std::string_view word = take_word(line);
      const char* end = word.data() + word.size();
      const auto [stop, fault] = std::from_chars(word.data(), end, numbers[axis]);
      if (fault == std::errc::invalid_argument || stop != end) {
        return refuse(word, "expected three whole numbers, for x, y and z");
      }
      const int32_t huge = word.starts_with('-') ? INT32_MIN : INT32_MAX;
      BESET_TRY(check(fault == std::errc{} ? numbers[axis] : huge, axis, word));
    }
    return line.empty() ? BESET_OK : refuse(line, "there are more than three numbers on this line");
  }

  [[nodiscard]] beset_status check_side(int32_t side, float tile_size,
                                        std::string_view word) const {
    if (side < 1) {
      return refuse(word, "a side must be a whole number, from 1");
    }
    if (side > int32_t{limits::tiles_per_side}) {
      return refuse(
          word,
          "this side is over the limit of " + std::to_string(limits::tiles_per_side) + " voxels",
          BESET_LIMIT_REACHED);
    }
    if (static_cast<float>(side) * tile_size > limits::coordinate) {
      return refuse(word,
                    std::string("at this tile_size, the side is past the limit of a coordinate, ") +
                        Digits(limits::coordinate).c_str(),
                    BESET_LIMIT_REACHED);
    }
    return BESET_OK;
  }

  Lines lines_{text_};
};

// Visits the corners of each face that no other voxel covers, anticlockwise from outside.
void for_each_bare_face(const std::vector<Voxel>& voxels, auto visit) {
  for (size_t axis = 0; axis < 3; ++axis) {
    for (const int32_t way : {-1, 1}) {
      // The neighbours on one side are in the same order as the voxels.
      auto other = voxels.begin();
      for (const Voxel& voxel : voxels) {
        Voxel beside = voxel;
        beside[axis] += way;
        other = std::find_if(other, voxels.end(), [&](const Voxel& any) { return any >= beside; });
        if (other != voxels.end() && *other == beside) {
          continue;
        }
        std::array<Voxel, 4> corners;
        corners.fill(way > 0 ? beside : voxel);
        const size_t first = (axis + (way > 0 ? 1 : 2)) % 3;
        const size_t second = 3 - axis - first;
        ++corners[1][first];
        ++corners[2][first];
        ++corners[2][second];
        ++corners[3][second];
        visit(corners);
      }
    }
  }
}

}  // namespace

bool is_voxel_map(std::string_view text) {
  std::string_view line = Lines(text).next();
  return same_name(take_word(line), "voxel");
}

// Faces are not merged. That would leave T-junctions, and only a closed mesh is solid inside.
beset_status read_voxels(std::string_view text, const char* name, beset_level& level,
                         beset_error* error) {
  level.format = "voxels";
  level.rule = "every voxel";
  level.is_voxels = true;
  std::vector<Voxel> voxels;
  BESET_TRY(VoxelReader(text, name, error).read(level.tile_size, voxels));
  size_t faces = 0;
  for_each_bare_face(voxels, [&](const std::array<Voxel, 4>&) { ++faces; });
  if (faces > limits::voxel_faces) {
    return refuse_text(name, {},
                       "its voxels have " + std::to_string(faces) +
                           " bare faces, which is over the limit of " +
                           std::to_string(limits::voxel_faces) + " faces",
                       error, BESET_LIMIT_REACHED);
  }
  level.vertices.reserve(4 * faces);
  level.indices.reserve(6 * faces);
  const auto scaled = [&](int32_t at) { return static_cast<float>(at) * level.tile_size; };
  for_each_bare_face(voxels, [&](const std::array<Voxel, 4>& corners) {
    for (const uint32_t corner : {0U, 1U, 2U, 0U, 2U, 3U}) {
      level.indices.push_back(static_cast<uint32_t>(level.vertices.size()) + corner);
    }
    for (const auto& [x, y, z] : corners) {
      level.vertices.push_back({scaled(x), scaled(y), scaled(z)});
    }
  });
  return BESET_OK;
}

}  // namespace beset::internal
