// How much of the arena the players have used.
#pragma once

#include "core/play/play.h"

namespace beset::lab {

class ArenaMeter {
 public:
  static constexpr uint32_t cells_a_side = 20;

  explicit ArenaMeter(Play& play);

  void observe(Vec player);
  // Nothing without 2D bounds.
  [[nodiscard]] std::optional<double> share() const;

 private:
  enum class Cell : uint8_t { wall, open, used };

  Box bounds_;
  std::vector<Cell> cells_;
};

}  // namespace beset::lab
