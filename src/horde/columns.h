// The enemies' state, an array a field. Row i of every column is one enemy.
#pragma once

#include <array>

#include "base/buffer.h"
#include "math/vec.h"

namespace beset::internal {

inline constexpr uint32_t no_target = UINT32_MAX;
inline constexpr float unchecked_clearance = -1;

struct VectorColumn {
  VectorColumn(const Allocator& allocator, uint32_t axes)
      : x(allocator), y(allocator), z(allocator), dimensions(axes) {}

  [[nodiscard]] Vec get(uint32_t row) const {
    return {x[row], y[row], dimensions == 3 ? z[row] : 0};
  }
  void set(uint32_t row, Vec value) {
    x[row] = value.x;
    y[row] = value.y;
    if (dimensions == 3) {
      z[row] = value.z;
    }
  }
  template <class Visit>
  void for_each(Visit visit) {
    visit(x);
    visit(y);
    if (dimensions == 3) {
      visit(z);
    }
  }

  Buffer<float> x, y, z;
  uint32_t dimensions;
};

// What lasts from tick to tick.
struct Columns {
  Columns(const Allocator& memory, uint32_t dimensions)
      : position(memory, dimensions),
        velocity(memory, dimensions),
        facing(memory, dimensions),
        last_position(memory, dimensions),
        last_facing(memory, dimensions),
        radius(memory),
        pace(memory),
        heft(memory),
        held_up(memory),
        clearance(memory),
        slot(memory),
        kind(memory),
        target(memory),
        sight(memory) {}

  // The one list that sizing, spawning, removal and sorting go by.
  template <class Visit>
  void for_each(Visit visit) {
    for (VectorColumn* column : {&position, &velocity, &facing, &last_position, &last_facing}) {
      column->for_each(visit);
    }
    for (Buffer<float>* column : {&radius, &pace, &heft, &held_up, &clearance}) {
      visit(*column);
    }
    for (Buffer<uint32_t>* column : {&slot, &kind, &target, &sight}) {
      visit(*column);
    }
  }

  VectorColumn position;
  VectorColumn velocity;
  VectorColumn facing;  // zero until the enemy first wants to go somewhere
  VectorColumn last_position;
  VectorColumn last_facing;
  Buffer<float> radius;
  Buffer<float> pace;       // see Kind::pace
  Buffer<float> heft;       // about log2 of the mass, so that a difference compares masses
  Buffer<float> held_up;    // by other bodies, lately: up to 1, and exactly 0 when it feels none
  Buffer<float> clearance;  // a distance that the body can move without meeting a wall
  Buffer<uint32_t> slot;
  Buffer<uint32_t> kind;
  Buffer<uint32_t> target;  // its slot, or no_target
  Buffer<uint32_t> sight;   // the last line-of-sight test; zero for none
};

// What one stage of a tick hands to a later one.
struct Scratch {
  Scratch(const Allocator& memory, uint32_t dimensions)
      : detour(memory, dimensions),
        wall_normal(memory, dimensions),
        pull(memory, dimensions),
        next_velocity(memory, dimensions),
        wall_gap(memory),
        pack_rank(memory),
        records{Buffer<float>(memory), Buffer<float>(memory), Buffer<float>(memory)} {}

  template <class Visit>
  void for_each(Visit visit) {
    for (VectorColumn* column : {&detour, &wall_normal, &pull, &next_velocity}) {
      column->for_each(visit);
    }
    visit(wall_gap);
    visit(pack_rank);
  }

  VectorColumn detour;       // along the route, of any length; zero where the way is straight
  VectorColumn wall_normal;  // away from the nearest wall; zero where none is sensed
  VectorColumn pull;         // where the enemy wants to go, as a share of top speed
  VectorColumn next_velocity;
  Buffer<float> wall_gap;
  Buffer<uint32_t> pack_rank;  // numbers the hunters of one target from 0
  // Four floats a row in each, the last only in 3D: copies of what contacts read of a neighbour.
  std::array<Buffer<float>, 3> records;
};

}  // namespace beset::internal
