// Where the players went and were hit, after the warm-up. 3D is seen along its z axis.
#pragma once

#include <functional>
#include <map>

#include "common/limits.h"
#include "core/play/play.h"

namespace beset::lab {

// Counts, so that runs add up to the same in any order.
struct Heat {
  using Cells = std::map<std::pair<int32_t, int32_t>, uint64_t>;

  void add(const Heat& other);

  Cells ticks;
  Cells hits;
};

class HeatMeter {
 public:
  // From the world to a picture of it, whose longer side is `size`.
  struct Projection {
    std::function<Vec(Vec)> place_of;
    float size;
  };

  explicit HeatMeter(Play& play, std::optional<Projection> projection = std::nullopt);

  // After every step.
  void observe();
  [[nodiscard]] const Heat& heat() const { return heat_; }
  // The same for every seed. Cell 0, 0 starts at the origin.
  [[nodiscard]] float cell_size() const { return cell_size_; }

 private:
  Play& play_;
  std::optional<Projection> projection_;
  HitCounter hits_;
  float cell_size_ = internal::limits::smallest_length;
  Heat heat_;
};

}  // namespace beset::lab
