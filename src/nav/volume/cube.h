// The cubes of an octree, in whole cells.
#pragma once

#include <array>
#include <optional>

#include "common/math/bits.h"
#include "common/math/vec.h"

namespace beset::internal {

using Voxel = std::array<int32_t, 3>;

// From `low` up to, but not including, `high`.
struct VoxelBox {
  [[nodiscard]] bool meets(const VoxelBox& other) const {
    return low[0] < other.high[0] && other.low[0] < high[0] && low[1] < other.high[1] &&
           other.low[1] < high[1] && low[2] < other.high[2] && other.low[2] < high[2];
  }

  // The layer of cells that lies against one of its six faces.
  [[nodiscard]] VoxelBox beyond(uint32_t face) const {
    const uint32_t axis = face / 2;
    VoxelBox layer = *this;
    layer.low[axis] = face % 2 == 0 ? low[axis] - 1 : high[axis];
    layer.high[axis] = layer.low[axis] + 1;
    return layer;
  }

  Voxel low;
  Voxel high;
};

struct Cube {
  // A brick is the smallest cube that is stored by itself.
  static constexpr uint32_t brick_level = 3;
  static constexpr uint32_t root_level = 19;

  static Cube holding(Voxel cell, uint32_t level) {
    const int32_t mask = -(1 << level);
    return {{cell[0] & mask, cell[1] & mask, cell[2] & mask}, level};
  }

  static Cube with_key(uint64_t key) {
    const auto at = [&](uint32_t shift) {
      return static_cast<int32_t>((key >> shift & 0xFFFFU) << brick_level);
    };
    return {{at(32), at(16), at(0)}, static_cast<uint32_t>(key >> 48U)};
  }

  // Of a brick or a larger cube. It has 53 bits.
  [[nodiscard]] uint64_t key() const {
    const auto at = [&](size_t axis) { return static_cast<uint64_t>(low[axis]) >> brick_level; };
    return uint64_t{level} << 48U | at(0) << 32U | at(1) << 16U | at(2);
  }

  [[nodiscard]] int32_t side() const { return 1 << level; }
  [[nodiscard]] VoxelBox cells() const {
    return {low, {low[0] + side(), low[1] + side(), low[2] + side()}};
  }
  [[nodiscard]] Cube child(int32_t index) const {
    const int32_t half = side() / 2;
    return {{low[0] + index % 2 * half, low[1] + index / 2 % 2 * half, low[2] + index / 4 * half},
            level - 1};
  }

  Voxel low{};
  uint32_t level = root_level;  // it has 2 to this power cells a side
};

// Which map of the free space a body uses.
struct Gauge {
  [[nodiscard]] uint64_t key() const { return pair_key(radius, is_fine ? 1U : 0U); }

  float radius = 0;
  bool is_fine = false;  // its cells are half the usual size
};

// Where the cells for one size of body lie.
class VoxelLattice {
 public:
  // A cell is the power of two that is from one to two of the body's widths. So cells line up with
  // a level that is built on a grid, and go on doing so when shifts move its `origin`.
  VoxelLattice(Gauge gauge, Vec origin) {
    int exponent = 0;
    const float fraction = std::frexp((gauge.is_fine ? 1.0F : 2.0F) * gauge.radius, &exponent);
    spacing = std::ldexp(1.0F, fraction == 0.5F ? exponent - 1 : exponent);
    offset_ = {std::fmod(origin.x, spacing), std::fmod(origin.y, spacing),
               std::fmod(origin.z, spacing)};
  }

  // It may be outside the root.
  [[nodiscard]] Voxel cell_at(Vec point) const {
    const Vec cells = (point - offset_) * (1 / spacing);
    return {cell_of(cells.x) + middle, cell_of(cells.y) + middle, cell_of(cells.z) + middle};
  }
  [[nodiscard]] VoxelBox cells_near(Vec point, float range) const {
    const Vec all{range, range, range};
    const Voxel last = cell_at(point + all);
    return {cell_at(point - all), {last[0] + 1, last[1] + 1, last[2] + 1}};
  }
  [[nodiscard]] static bool covers(Voxel cell) {
    return Cube().cells().meets(Cube{cell, 0}.cells());
  }

  [[nodiscard]] float side_of(const Cube& cube) const {
    return static_cast<float>(cube.side()) * spacing;
  }
  // Widened by a share of its side.
  [[nodiscard]] Box box_of(const Cube& cube, float share = 0) const {
    const auto at = [&](size_t axis) { return static_cast<float>(cube.low[axis] - middle); };
    const Vec low = offset_ + Vec{at(0), at(1), at(2)} * spacing;
    const Vec side = Vec{1, 1, 1} * side_of(cube);
    return {low - side * share, low + side * (1 + share)};
  }

  float spacing;

 private:
  static constexpr int32_t middle = 1 << (Cube::root_level - 1);

  Vec offset_;
};

}  // namespace beset::internal
