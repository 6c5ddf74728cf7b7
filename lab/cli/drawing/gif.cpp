#include "cli/drawing/gif.h"

#include <algorithm>
#include <cmath>

namespace beset::lab {
namespace {

// Pictures hold only the theme's colours and the blends at their edges, so one fixed palette fits
// every frame. Nothing is dithered, and what does not move costs nothing.
std::vector<uint8_t> make_palette() {
  std::vector<uint8_t> palette;
  const auto add_blends = [&](Colour from, Colour to, int steps) {
    for (int step = 1; step <= steps; ++step) {
      for (const auto channel : {&Colour::red, &Colour::green, &Colour::blue}) {
        palette.push_back(static_cast<uint8_t>(
            std::lround(std::lerp(from.*channel, to.*channel, static_cast<double>(step) / steps))));
      }
    }
  };
  add_blends(theme::floor, theme::page, 2);
  add_blends(theme::page, theme::floor, 1);
  add_blends(theme::floor, theme::wall, 8);
  add_blends(theme::floor, theme::lit_wall, 36);
  add_blends(theme::floor, theme::debris, 10);
  for (const Colour colour : {theme::text, theme::faint_text}) {
    add_blends(theme::page, colour, 10);
  }
  for (const Colour colour : {theme::player, theme::lure, theme::hit}) {
    add_blends(theme::floor, colour, 10);
  }
  add_blends(theme::player, theme::text, 3);
  for (const Colour colour : theme::kinds) {
    add_blends(theme::floor, colour, 7);
    add_blends(colour, theme::hit, 2);
  }
  return palette;
}

}  // namespace

Gif::Gif(const std::string& path, int width, int height)
    : file_(path), palette_(make_palette()), known_(size_t{1} << 24U), gif_(nullptr, cgif_close) {
  CGIF_Config config{};
  config.pGlobalPalette = palette_.data();
  config.numGlobalPaletteEntries = static_cast<uint16_t>(palette_.size() / 3);
  config.attrFlags = CGIF_ATTR_IS_ANIMATED;
  config.width = static_cast<uint16_t>(width);
  config.height = static_cast<uint16_t>(height);
  config.pContext = &file_;
  config.pWriteFn = [](void* output, const uint8_t* bytes, size_t size) {
    return static_cast<OutputFile*>(output)->write(bytes, size) ? 0 : -1;
  };
  gif_.reset(cgif_newgif(&config));
  file_.check_encoder(gif_ != nullptr);
}

uint8_t Gif::index_of(uint32_t pixel) {
  uint8_t& known = known_[pixel & 0xFFFFFFU];
  if (known == 0) {
    int nearest = INT32_MAX;
    for (size_t index = 0; index < palette_.size() / 3; ++index) {
      int squared = 0;
      for (size_t channel = 0; channel < 3; ++channel) {
        const int off =
            palette_[3 * index + channel] - static_cast<int>((pixel >> (16 - 8 * channel)) & 0xFFU);
        squared += off * off;
      }
      known = squared < nearest ? static_cast<uint8_t>(index + 1) : known;
      nearest = std::min(nearest, squared);
    }
  }
  return static_cast<uint8_t>(known - 1);
}

void Gif::add(const Canvas& canvas, int frames) {
  const std::span<const uint32_t> pixels = canvas.pixels();
  std::vector<uint8_t> indices(pixels.size());
  std::ranges::transform(pixels, indices.begin(), [&](uint32_t pixel) { return index_of(pixel); });
  CGIF_FrameConfig frame{};
  frame.pImageData = indices.data();
  frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
  frame.delay = static_cast<uint16_t>(frames * 100 / frames_per_second);
  file_.check_encoder(cgif_addframe(gif_.get(), &frame) == CGIF_OK);
}

void Gif::commit() {
  file_.check_encoder(cgif_close(gif_.release()) == CGIF_OK);
  file_.commit();
}

}  // namespace beset::lab
