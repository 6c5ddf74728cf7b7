// Sends some of those who encircle a running target to stations on the ways that lead on from it.
//
// Each leader in turn takes the best station that the others have left it. In a large horde, the
// leaders are a sample, and each takes a squad of those who are nearest to it.
#pragma once

#include "ai/steering/groups/cover.h"
#include "ai/steering/groups/station_ways.h"
#include "ai/steering/view.h"

namespace beset::internal {

class CutOffs {
 public:
  explicit CutOffs(const Allocator& allocator)
      : map_(allocator),
        walks_(allocator),

        members_(allocator),
        hunters_(allocator) {}

  [[nodiscard]] bool reserve(const Agents& agents, const Targets& targets);
  void plan(const SteeringView& view);

 private:
  struct Member {
    uint32_t row;
    uint16_t patch;
    uint16_t station;  // the one that it had, if it led
  };
  struct Squad {
    std::optional<Waypoints> waypoints;  // of its leader, unless that goes for the target
    uint32_t size = 1;
  };

  // The target whose turn it is, if any.
  uint32_t take_turn(const SteeringView& view);
  void list_members(const SteeringView& view, uint32_t target);
  // Maps the ground for a typical one, and keeps those that are on the map and free to be sent.
  void place_members(const SteeringView& view, uint32_t target);
  std::span<Member> pick_leaders();
  std::optional<Waypoints> station_leader(const SteeringView& view, Cover& cover, uint32_t leader);
  void send_followers(const SteeringView& view, std::span<Squad> squads);

  Roadmap map_;
  RoadmapWalks walks_;
  Buffer<Member> members_;    // the leaders first, once they are picked
  Buffer<uint32_t> hunters_;  // how many could cut off each target
};

}  // namespace beset::internal
