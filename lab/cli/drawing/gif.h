// An animation, through cgif.
#pragma once

#include <cgif.h>

#include "cli/drawing/canvas.h"

namespace beset::lab {

class Gif {
 public:
  static constexpr int frames_per_second = 20;

  Gif(const std::string& path, int width, int height);

  // `frames` holds the picture for that many frames' time.
  void add(const Canvas& canvas, int frames = 1);
  void commit();

 private:
  uint8_t index_of(uint32_t pixel);

  OutputFile file_;
  std::vector<uint8_t> palette_;
  std::vector<uint8_t> known_;  // by colour: its index + 1, or 0 before it is first seen
  std::unique_ptr<CGIF, decltype(&cgif_close)> gif_;
};

}  // namespace beset::lab
