// Cells that hold far more bodies than fit, as when thousands spawn on one point.
//
// All meeting all would cost the square of their number. So only the first few in such a cell are
// felt, and the rest are crushed: each flies out at a velocity of its own, which spreads them
// evenly.
#pragma once

#include "crowd/contacts.h"

namespace beset::internal {

class OverfullCells {
 public:
  // The rows of a cell are felt up to `felt_end`, and thrown out from there to `end`.
  struct Cell {
    uint32_t felt_end, end;
  };

  OverfullCells(const CrowdView& view, const Contacts& contacts);

  // If not, no cell is overfull.
  [[nodiscard]] bool is_possible() const { return is_possible_; }
  [[nodiscard]] Cell cell_with(uint32_t row, const SizeClass& size) const;
  // As a share of the fastest shove.
  [[nodiscard]] Vec escape_of(uint32_t row, const Tick& tick) const;

 private:
  [[nodiscard]] uint32_t most_felt(const SizeClass& size) const;

  const CrowdView& view_;
  float hardness_ = 1;  // of the softest kind
  bool is_possible_ = false;
};

}  // namespace beset::internal
