// The way to one target or place for bodies of one radius.
#pragma once

#include "agents/targets.h"
#include "nav/grid/following_field.h"

namespace beset::internal {

// This navigator's own bits of the route flags.
namespace route_flag {
inline constexpr uint32_t side = 3;         // from which it comes, by a back way
inline constexpr uint32_t turned_back = 8;  // from one, until it sees that its target has moved on
inline constexpr uint32_t square_x_shift = 16;  // a byte each: where its target was then
inline constexpr uint32_t square_y_shift = 24;
inline constexpr uint32_t about_turning_back = turned_back | ~0U << square_x_shift;
}  // namespace route_flag

// What a route leads to: a target, or with none, a fixed place.
struct Destination {
  beset_target target{};
  Vec place;

  bool operator==(const Destination& other) const {
    return target.slot == other.target.slot && target.generation == other.target.generation &&
           place == other.place;
  }
};

// Where the walls have lately changed.
struct Site {
  Vec place;
  uint64_t edition = 0;
};
inline constexpr size_t most_sites = 4;

struct Guidance {
  enum class Status : uint8_t { unknown, open, cut_off };

  Status status = Status::unknown;
  Vec detour;  // of any length, or zero to go straight for the target
};

struct Route {
  Route(const Allocator& memory, const Destination& end, uint32_t grid_index)
      : destination(end),
        grid(grid_index),
        nearby(memory),
        whole(memory),
        gathering(memory),
        patches{FollowingField(memory), FollowingField(memory), FollowingField(memory),
                FollowingField(memory)},
        back_ways{FollowingField(memory), FollowingField(memory), FollowingField(memory),
                  FollowingField(memory)} {}

  Guidance guidance_from(NavGrid& nodes, Vec position, std::span<const Site> sites);
  // Whether a body there has a way to arrive from that side, other than the straight one.
  // One that `has_begun` it keeps on, however straight it becomes.
  bool has_back_way(NavGrid& nodes, Vec position, uint32_t side, bool has_begun);
  std::optional<Vec> back_way_from(NavGrid& nodes, Vec position, uint32_t side);
  // The next point on the way, by the last finished searches. Asking starts no search.
  [[nodiscard]] std::optional<Vec> point_after(const NavGrid& nodes, Vec point,
                                               uint32_t path_flags) const;
  // Whether the destination is in a corridor or a small room. In the open, behaviours go round it
  // by themselves.
  bool is_hemmed_in(const NavGrid& nodes, const Tick& tick);

  void serialize(Serializer& serializer, std::span<const NavGrid> grids, uint64_t tick);

  Destination destination;
  Vec anchor;  // where the destination is now
  uint32_t grid;
  uint64_t last_used = 0;
  uint64_t near_edition = 0;  // of the last change that the near field could see
  uint64_t next_look = 0;     // the tick on which to find `is_hemmed` again
  bool is_hemmed = false;
  bool wants_whole = false;  // an enemy has been beyond the near field
  bool has_whole = false;    // and there was room for one more large field
  // The near field is small enough to follow a running target closely on a level of any size.
  FollowingField nearby;
  FollowingField whole;
  FollowingField gathering;
  std::array<FollowingField, most_sites> patches;
  std::array<FollowingField, 4> back_ways;
};

}  // namespace beset::internal
