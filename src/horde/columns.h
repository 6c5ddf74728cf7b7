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
        up(memory, dimensions),
        detour(memory, dimensions),
        radius(memory),
        speed(memory),
        heft(memory),
        held_up(memory),
        clearance(memory),
        leeway(memory),
        height(memory),
        slot(memory),
        role(memory),
        target(memory),
        marks(memory),
        route_notes(memory),
        status(memory) {}

  // The one list that sizing, spawning, removal, sorting and snapshots go by. A change to it is
  // a change to the snapshot format.
  template <class Visit>
  void for_each(Visit visit) {
    for (VectorColumn* column : {&position, &velocity, &facing, &last_position, &last_facing}) {
      column->for_each(visit);
    }
    for (Buffer<float>* column : {&radius, &speed, &heft, &held_up, &clearance}) {
      visit(*column);
    }
    if (up.dimensions == 3) {
      up.for_each(visit);
    }
    if (!route_notes.empty()) {
      detour.for_each(visit);
      visit(route_notes);
    }
    for (Buffer<float>* column : {&leeway, &height}) {
      if (!column->empty()) {
        visit(*column);
      }
    }
    if (!status.empty()) {
      visit(status);
    }
    for (Buffer<uint32_t>* column : {&slot, &role, &target, &marks}) {
      visit(*column);
    }
  }

  VectorColumn position;
  VectorColumn velocity;
  VectorColumn facing;  // zero until the enemy first wants to go somewhere
  VectorColumn last_position;
  VectorColumn last_facing;
  VectorColumn up;      // in 3D only. Square to the facing, and not banked
  VectorColumn detour;  // along the route, of any length; zero where the way is straight
  Buffer<float> radius;
  Buffer<float> speed;      // its top speed in its present state
  Buffer<float> heft;       // about log2 of the mass, so that a difference compares masses
  Buffer<float> held_up;    // by other bodies, lately: up to 1, and exactly 0 when it feels none
  Buffer<float> clearance;  // a distance that the body can move without meeting a wall
  Buffer<float> leeway;     // the same for solids; empty until there are some
  Buffer<float> height;     // empty unless the world has floors
  Buffer<uint32_t> slot;
  Buffer<uint32_t> role;    // its kind and state
  Buffer<uint32_t> target;  // its slot, or no_target
  Buffer<uint32_t> marks;
  Buffer<uint32_t> route_notes;  // this and the detour are empty until there are routes
  Buffer<uint32_t> status;       // empty until there are effects, tokens or driven kinds
};

// A message has a bit for each transition whose signal has come, or this one and a state.
inline constexpr uint32_t ordered_state = 1U << 31;

// What is an enemy's own for life, by slot. A world keeps these only once something needs them.
struct Traits {
  Vec home;  // where it spawned
  float speed_scale = 1;
  float size_scale = 1;
  uint32_t group = 0;
  uint32_t message = 0;         // from the game, for the next tick
  beset_target reached{};       // whom its last IN_REACH event named
  std::array<float, 4> zone{};  // its low corner and its size; zero if it has none of its own
};

// What driving needs of a kind, as two records of four floats.
struct Engine {
  float acceleration;  // signed, as the kind gives it
  float turn_sine;     // of the most that it turns in a tick; 0 for no limit
  float turn_cosine;
  float hardness;  // the share of the radius that is not soft
  float grip;      // the share of its sideways slip that it loses in a tick
  float rounding_rate;
  float roll_sine;  // of the most that it rolls upright in a tick
  float roll_cosine;
};

// How far an enemy leans to its left, in turns.
struct Bank {
  float now = 0;
  float last = 0;
};

// What one stage of a tick hands to a later one.
struct Scratch {
  Scratch(const Allocator& memory, uint32_t dimensions)
      : pull(memory, dimensions),
        next_velocity(memory, dimensions),
        core(memory),
        to_go(memory),
        engines(memory),
        meetings(memory),
        role_table(memory),
        pack_rank(memory),
        rough_place(memory),
        records{Buffer<float>(memory), Buffer<float>(memory), Buffer<float>(memory)} {}

  template <class Visit>
  void for_each(Visit visit) {
    for (VectorColumn* column : {&pull, &next_velocity}) {
      column->for_each(visit);
    }
    visit(pack_rank);
    visit(rough_place);
  }

  VectorColumn pull;           // where the enemy wants to go, as a share of top speed
  VectorColumn next_velocity;  // until the drive stage, where a watching enemy looks
  Buffer<float> core;          // the hard part of the radius; empty unless a kind is soft
  Buffer<float> to_go;  // to where it means to stop, or infinity; empty unless a kind turns slowly
  Buffer<Engine> engines;  // by kind
  // By kind: its layers, and above them those that it passes through. Empty unless one does.
  Buffer<uint32_t> meetings;
  Buffer<uint16_t> role_table;   // an entry for every role and task, for sorting rows into batches
  Buffer<uint32_t> pack_rank;    // numbers the hunters of one target from 0
  Buffer<uint32_t> rough_place;  // for finding neighbours
  // Four floats a row in each, the last only in 3D: copies of what contacts read of a neighbour.
  std::array<Buffer<float>, 3> records;
};

}  // namespace beset::internal
