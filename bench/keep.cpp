#include "keep.h"

#include <fmt/format.h>

#include <array>

#include "common/math/vec.h"

namespace beset::bench {
namespace {

using internal::Vec;

constexpr int storeys = 4;
constexpr int rooms_in_a_row = 6;
constexpr float storey_height = 4;
constexpr float room_pitch = 16;
constexpr float wall_width = 2;
constexpr float keep_length = rooms_in_a_row * room_pitch - wall_width;
constexpr float keep_depth = 26;

class Builder {
 public:
  // It rises along z.
  void floor(Vec low, Vec high) {
    quad({low, {low.x, high.y, high.z}, high, {high.x, low.y, low.z}});
  }

  void wall(Vec low, Vec high) {
    const internal::Box box{low, high + Vec{0, storey_height}};
    for (const std::array<uint32_t, 4>& side : {std::array{0U, 2U, 3U, 1U},
                                                {4U, 5U, 7U, 6U},
                                                {0U, 4U, 6U, 2U},
                                                {1U, 3U, 7U, 5U},
                                                {2U, 6U, 7U, 3U},
                                                {0U, 1U, 5U, 4U}}) {
      quad({corner_of(box, side[0]), corner_of(box, side[1]), corner_of(box, side[2]),
            corner_of(box, side[3])});
    }
  }

  std::string text;

 private:
  void quad(const std::array<Vec, 4>& corners) {
    for (const Vec corner : corners) {
      text += fmt::format("v {} {} {}\n", corner.x, corner.y, corner.z);
    }
    text += "f -4 -3 -2 -1\n";
  }
};

// Doors are 4 wide.
void add_rooms(Builder& keep, float y) {
  keep.floor({0, y, 0}, {keep_length, y, keep_depth});
  for (int room = 0; room < rooms_in_a_row; ++room) {
    const float x = static_cast<float>(room) * room_pitch;
    const float end = x + room_pitch - wall_width;
    keep.wall({x, y, 12}, {x + 2, y, 14});
    keep.wall({x + 6, y, 12}, {end, y, 14});
    for (const auto& [from, to] : {std::pair(0.0F, 2.0F), {6.0F, 20.0F}, {24.0F, keep_depth}}) {
      if (room + 1 < rooms_in_a_row) {
        keep.wall({end, y, from}, {end + wall_width, y, to});
      }
    }
  }
}

}  // namespace

std::string keep_text() {
  constexpr float ramp_width = 4;
  constexpr float landing = 6;
  Builder keep;
  for (int storey = 0; storey < storeys; ++storey) {
    const float y = static_cast<float>(storey) * storey_height;
    add_rooms(keep, y);
    for (const float x : {-ramp_width, keep_length}) {
      if (const float above = y + storey_height; storey + 1 < storeys) {
        keep.floor({x, y, 0}, {x + ramp_width, y, landing});
        keep.floor({x, y, landing}, {x + ramp_width, above, keep_depth - landing});
        keep.floor({x, above, keep_depth - landing}, {x + ramp_width, above, keep_depth});
      }
    }
  }
  return keep.text;
}

}  // namespace beset::bench
