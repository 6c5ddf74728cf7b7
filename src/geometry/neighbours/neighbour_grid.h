// Finds the enemies near a place.
//
// Each class of body sizes has its own grid. A cell's key is its coordinates folded into a table
// that is sized by population, so empty space costs nothing. The horde's rows are sorted by key,
// so a line of cells is one run of rows. Distant cells may share a key: callers test distance.
#pragma once

#include <array>

#include "agents/agents.h"
#include "agents/columns/bodies.h"
#include "common/inline.h"
#include "geometry/neighbours/cell_runs.h"
#include "geometry/neighbours/shuffle.h"

namespace beset::internal {

class NeighbourGrid {
 public:
  static constexpr uint32_t most_classes = 16;

  explicit NeighbourGrid(const Allocator& allocator)
      : starts_(allocator), keys_(allocator), key_spans_(allocator), shuffle_(allocator) {}

  [[nodiscard]] bool reserve(uint32_t capacity, const Workers& workers);

  // Puts the horde's rows in cell order. Rows in one cell keep their order.
  void sort(ColumnRegistry& columns, Agents& agents, const Bodies& bodies, const Workers& workers,
            beset_simd simd);

  [[nodiscard]] std::span<const SizeClass> classes() const {
    return {classes_.data(), class_count_};
  }

  // The most rows that any key has.
  [[nodiscard]] uint32_t fullest() const { return fullest_; }

  // The first row of each of the class's keys, and then its end.
  [[nodiscard]] std::span<const uint32_t> starts_of(const SizeClass& size) const {
    return {starts_.data() + size.table_start, size_t{size.key_mask} + 2};
  }

  // The rows within `span` cells of the keys from `low` to `high`, which are fewer than
  // longest_run apart unless that is zero.
  [[nodiscard]] Runs runs_near(const SizeClass& size, uint32_t low, uint32_t high,
                               uint32_t span) const {
    return {size, starts_.data() + size.table_start, low, high, span};
  }

  // The rows whose centres may be within `distance` of `point`, plus so many of their own radii.
  [[nodiscard]] BESET_ALWAYS_INLINE CellRuns runs_within(Vec point, float distance,
                                                         float radii) const {
    constexpr float rounding = 1.001F;
    const float half = distance * rounding;
    return {classes(), starts_.data(), box_about(point, {half, half, half}), radii * rounding};
  }

  // Visits once each row whose reach may come within `distance` of `point`.
  template <class Visit>
  void for_each_near(Vec point, float distance, Visit visit) const {
    for (CellRuns runs = runs_within(point, distance, contact_reach); runs.next();) {
      for (uint32_t row = runs.first; row < runs.end; ++row) {
        visit(row);
      }
    }
  }

  // Unlike those, the next two may be used between steps. This one leaves the strays, and
  // rows past its count, to the caller.
  [[nodiscard]] CellRuns runs_in(const Box& box) const {
    return {classes(), starts_.data(), box, 1.001F};
  }

  // Visits once each row whose body may meet the ball, in no fixed order.
  template <class Visit>
  void for_each_in(const Ball& ball, const Agents& agents, Visit visit) const {
    for_each_in_box(box_about(ball.centre, {ball.radius, ball.radius, ball.radius}), agents, visit);
  }
  template <class Visit>
  void for_each_in_box(const Box& box, const Agents& agents, Visit visit) const {
    for (CellRuns runs = runs_in(box); runs.next();) {
      for (uint32_t row = runs.first; row < std::min(runs.end, agents.count()); ++row) {
        if (!agents.strays.holds(row)) {
          visit(row);
        }
      }
    }
    for (const uint32_t row : agents.strays.rows()) {
      if (row < agents.count()) {
        visit(row);
      }
    }
  }

 private:
  // The lowest and highest key in so many rows, which lets a task skip those that are not its own.
  struct KeySpan {
    static constexpr uint32_t rows = Workers::alignment;
    uint32_t low, high;
  };

  void classify(std::span<const float> radii);
  void lay_out_tables(uint32_t dimensions);
  // These return the most rows that one of their keys has.
  uint32_t order_all(uint32_t count, beset_simd simd);
  uint32_t order_keys(uint32_t low, uint32_t end, uint32_t count, beset_simd simd);
  uint32_t order_in_parts(uint32_t count, const Workers& workers, beset_simd simd);

  std::array<SizeClass, most_classes> classes_{};
  uint32_t class_count_ = 0;
  uint32_t table_size_ = 0;
  uint32_t fullest_ = 0;

  Buffer<uint32_t> starts_;  // the first row of each key, for all classes end to end
  Buffer<uint32_t> keys_;
  Buffer<KeySpan> key_spans_;
  Shuffle shuffle_;
};
BESET_VIEW_PART(NeighbourGrid, grid);

}  // namespace beset::internal
