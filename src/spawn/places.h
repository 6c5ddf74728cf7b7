// Finds places to spawn at, round one target.
#pragma once

#include "agents/columns/effects.h"
#include "agents/columns/senses.h"
#include "agents/lifecycle.h"
#include "common/math/random.h"
#include "geometry/neighbours/neighbour_grid.h"
#include "nav/nav_query.h"

namespace beset::internal {

// All that spawning may look at or change.
using SpawnView = View<const Agents, const Bodies, const TargetChoice, const SteeringColumns,
                       const Effects, const Targets, const SenseColumns, const HazardColumns,
                       const NeighbourGrid, NavQuery, Navigator, Lifecycle>;

// Targets are taken to be where the game last put them, which is what the coming frame shows.
bool is_in_any_view(const Targets& targets, const Ball& body);
// From just outside the target's view, or failing one, from about a screen away.
beset_range usual_distance(const TargetState& target_state, float radius);

class Placer {
 public:
  // A `distance` of zero is the usual one.
  Placer(const SpawnView& view, const Kind& kind, uint32_t target, beset_range distance,
         uint64_t seed);

  // Nothing, if many tries fail. `taken` are places that no enemy stands on yet, with any
  // height for z.
  std::optional<Spot> next(beset_side side, std::span<const beset_vec3> taken = {});
  // The same, on the side from which a body would walk up to the target: ahead or behind.
  std::optional<Spot> next_by_route(beset_side side);

  bool lacks_memory = false;

 private:
  static constexpr uint32_t most_tries = 48;

  // A place on that side that is out of view and free, or nothing.
  std::optional<Spot> try_one(beset_side side, std::span<const beset_vec3> taken);
  // Up to so far along the line that the target faces, and backwards if that is negative.
  [[nodiscard]] Spot along_facing(float distance) const;
  // From each of the candidates, or infinity.
  std::array<float, most_tries> walks_to(const Spot& end);
  void find_candidates(beset_side side);
  [[nodiscard]] bool is_unseen(Vec place) const;
  [[nodiscard]] bool is_free(const Spot& spot, std::span<const beset_vec3> taken) const;
  bool is_reachable(const Spot& place);
  // Where the body can stand, about so far from the target on that bearing.
  [[nodiscard]] std::optional<Spot> ground_at(float distance, double turns) const;
  // Ground near the target that has it in sight, but has no way to the anchor.
  std::optional<Spot> next_vantage();
  // Whether no way leads out from the anchor as far as the places lie.
  bool is_marooned();
  // For a target on a crate or in a moat, has places lead to a vantage instead.
  bool turn_to_vantage();

  const SpawnView& view_;
  const Kind& kind_;
  float radius_;
  const Target& target_;
  const TargetState& target_state_;
  Spot target_spot_;
  Spot anchor_;  // that places must have a way to
  beset_range distance_;
  Random random_;
  bool has_reach_test_ = false;  // it is begun once a place needs it
  bool is_shut_in_ = false;      // in 3D, so that no place can be reached from it
  bool is_anchor_good_ = false;
  uint32_t vantages_tried_ = 0;
  // Places by route are tested many at a time, since that takes two searches.
  std::array<Spot, most_tries> candidates_;
  uint32_t candidate_count_ = 0;
};

}  // namespace beset::internal
