// How much of the arena the players have used.
#pragma once

#include "core/play/play.h"

namespace beset::lab {

class ArenaMeter {
 public:
  static constexpr uint32_t cells_a_side = 20;

  explicit ArenaMeter(Play& play);

  void observe(Vec player);
  // Nothing without 2D bounds or a surface.
  [[nodiscard]] std::optional<double> share() const;

 private:
  // One that is open, or that a player has been in.
  struct Cell {
    float height = 0;
    bool is_used = false;
  };

  // Adds it if it is not there.
  Cell& cell_in(std::vector<Cell>& stack, float height) const;

  Box bounds_;
  float floor_gap_;
  std::vector<std::vector<Cell>> stacks_;  // row after row, with a cell for each storey
};

}  // namespace beset::lab
