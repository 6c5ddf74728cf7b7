// The colours of every picture. A GIF's palette is made of blends of these.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace beset::lab {

struct Colour {
  double red, green, blue;  // 0 to 255
};

inline Colour blend(Colour from, Colour to, double share) {
  return {std::lerp(from.red, to.red, share), std::lerp(from.green, to.green, share),
          std::lerp(from.blue, to.blue, share)};
}

namespace theme {

inline constexpr Colour page{13, 16, 23};
inline constexpr Colour floor{24, 29, 41};
inline constexpr Colour wall{72, 84, 110};
inline constexpr Colour lit_wall{132, 148, 184};
inline constexpr Colour debris{150, 128, 104};
inline constexpr Colour text{236, 240, 247};
inline constexpr Colour faint_text{146, 157, 180};
inline constexpr Colour player{86, 226, 255};
inline constexpr Colour lure{126, 231, 135};
inline constexpr Colour hit{255, 226, 110};
inline constexpr std::array<Colour, 14> kinds{{{255, 104, 92},
                                               {255, 176, 72},
                                               {196, 132, 255},
                                               {255, 128, 196},
                                               {190, 220, 90},
                                               {120, 150, 255},
                                               {64, 200, 170},
                                               {205, 150, 110},
                                               {225, 70, 150},
                                               {250, 235, 180},
                                               {70, 165, 90},
                                               {165, 190, 215},
                                               {240, 120, 30},
                                               {135, 95, 225}}};
// A GIF's palette has no room for more colours.
inline constexpr Colour hazard = kinds[12];
inline constexpr Colour see_through = kinds[5];

}  // namespace theme

inline Colour colour_of_kind(uint32_t kind) { return theme::kinds[kind % theme::kinds.size()]; }

}  // namespace beset::lab
