// Chooses what a picture of a run shows.
#pragma once

#include "cli/commands/commands.h"
#include "core/play/play.h"
#include "drawing/view.h"

namespace beset::lab {

class Camera {
 public:
  // `followed` is the number of an enemy to stay with.
  Camera(Play& play, Angle angle, std::optional<uint32_t> followed);

  // A picture's height, as a share of its width.
  [[nodiscard]] double shape() const;
  // After every step.
  void observe();
  // Where there are no bounds, takes in every enemy as it now stands too.
  void refit();
  [[nodiscard]] View view(int width, int height) const;

 private:
  [[nodiscard]] Box flat_extent() const;

  Play& play_;
  Axes axes_;
  std::vector<Ball> shown_;
  std::optional<uint32_t> followed_;
  std::optional<Ball> subject_;  // where the followed one was last seen
  Axes behind_;                  // its axes, smoothed
};

}  // namespace beset::lab
