// The seam between a level and all that moves about in it. Steering, states and spawning ask a
// Navigator, and know nothing of grids or walls.
#pragma once

#include <optional>

#include "agents/agents.h"
#include "agents/columns/bodies.h"
#include "agents/columns/clearance.h"
#include "agents/columns/crowd.h"
#include "agents/columns/routes.h"
#include "agents/columns/target_choice.h"
#include "agents/targets.h"
#include "core/owned.h"
#include "core/tick.h"
#include "geometry/gap.h"
#include "geometry/scenery_part.h"

namespace beset::internal {
// All that decides where a body can go.
struct AgentProfile {
  float radius = 0;
  beset_layers flies_over = 0;

  bool operator==(const AgentProfile&) const = default;
};

// What is true of the whole level.
struct LevelOutline {
  std::optional<Box> bounds;
  Vec origin;              // where shifts have taken the first one
  uint64_t revision = 0;   // rises with every change to the walls or the bounds
  bool has_walls = false;  // that can stand between two bodies, which the bounds cannot
  bool has_solids = false;
};

using RouteView = View<const Agents, const Bodies, const Clearance, const CrowdColumns,
                       const SteeringColumns, const TargetChoice, const Targets, RouteColumns>;

// A route as debugging draws it.
class RouteTracer {
 public:
  virtual void add_leg(Vec from, Vec to) = 0;

 protected:
  ~RouteTracer() = default;
};

class Navigator {
 public:
  virtual ~Navigator() = default;

  // ---- Sampling, which any task may do. A body does not feel the layers that it flies `over`.
  // ----

  [[nodiscard]] virtual LevelOutline outline() const = 0;

  // Whether a body can go straight there, with all of its radius. The bounds are not tested.
  [[nodiscard]] virtual bool is_clear(beset_layers over, Vec from, Vec to, float radius) const = 0;
  // The same, but it may brush a wall.
  [[nodiscard]] virtual bool can_reach(beset_layers over, Vec from, Vec to, float radius) const = 0;
  [[nodiscard]] virtual bool can_touch(beset_layers over, const Ball& body,
                                       const Ball& target) const = 0;
  // The share of the line that comes before any wall.
  [[nodiscard]] virtual float open_share(beset_layers over, Vec from, Vec to) const = 0;
  // How far a body runs along the unit vector `direction` before a solid, up to `most`.
  [[nodiscard]] virtual float run_past_solids(const Ball& body, Vec direction, float most,
                                              beset_simd simd) const = 0;
  [[nodiscard]] virtual bool is_in_sight(Vec from, Vec to, beset_simd simd) const = 0;

  // The nearest wall or side of the bounds, or `range` and no normal.
  [[nodiscard]] virtual Gap nearest_wall(beset_layers over, Vec point, float range) const = 0;
  [[nodiscard]] virtual bool fits(beset_layers over, const Ball& body) const = 0;
  // Pushes a body off the walls that it overlaps. Gives nothing if it does not come free that way.
  [[nodiscard]] virtual std::optional<Vec> eased_off_walls(beset_layers over,
                                                           const Ball& body) const = 0;
  [[nodiscard]] virtual std::optional<Vec> nearest_free_place(beset_layers over,
                                                              const Ball& body) const = 0;

  // What the ground adds to the cost of each unit walked.
  [[nodiscard]] virtual float toll_at(beset_layers over, Vec point) const = 0;
  // The share of its speed that the ground there leaves a body.
  [[nodiscard]] virtual float speed_at(beset_layers over, Vec point) const = 0;
  // Whether the line stays on one sort of ground.
  [[nodiscard]] virtual bool is_easy_going(beset_layers over, Vec from, Vec to) const = 0;

  // ---- Searching, which only one task may do ----

  // Before the next four, which share at most `budget` cells of search.
  virtual void begin_tick(const RouteView& view, uint32_t budget) = 0;
  // Brings every hunter's path to its target up to date.
  virtual void find_detours(const RouteView& view) = 0;
  // The detour of one body on its way to a fixed place, or zero to go straight. The body keeps
  // `memory`, which is under 4, from one call to the next.
  virtual Vec detour_to(Vec place, const Kind& kind, const Ball& body, uint32_t& memory,
                        const Tick& tick) = 0;
  // How far a body has to walk to a target, with tolls. It is infinite if there is no way within
  // `most`, and nothing until that is known. `flags` are the body's route flags.
  virtual std::optional<float> walking_distance(beset_target target, const Ball& anchor,
                                                const Kind& kind, const Ball& body, uint32_t flags,
                                                float most, const Tick& tick) = 0;
  // The way to run from a threat, of any length, or zero if it is cornered. Nothing where routes
  // have no advice, as in the open. The threat is that target, or with none, a fixed place.
  virtual std::optional<Vec> escape_from(beset_target target, Vec threat, const Kind& kind,
                                         const Ball& body, const Tick& tick) = 0;
  // The route of a body to a target, as far as it is known, or for about `most` if that is less.
  virtual void trace_route(beset_target target, const Kind& kind, const Ball& body, uint32_t flags,
                           float most, RouteTracer& tracer) = 0;

  // Begins to ask which places have a path to `anchor` that stays within `range` of it. It changes
  // no result. False when there is no memory.
  [[nodiscard]] virtual bool begin_reach_test(AgentProfile profile, const Ball& anchor,
                                              float range) = 0;
  // The body fits at `place`. Nothing when there is no memory.
  virtual std::optional<bool> is_reachable(Vec place) = 0;

  // ---- Changes to the level ----

  virtual void clear() = 0;
  // Of walls or ground, at the start of a tick.
  virtual void note_change(const RouteView& view, const Box& change) = 0;
  // Ahead of that, for a reach test between steps.
  virtual void preview_change(const Box& change) = 0;

  // A derived field of the present record.
  virtual void serialize(Serializer& serializer) = 0;
  // Takes over what another of its sort has worked out for the same level, to save doing it again.
  virtual void inherit(Navigator& other) = 0;
};

// The one for that sort of level, or null when there is no memory. Both arguments outlive it.
Owned<Navigator> make_navigator(const Allocator& allocator, const Scenery& scenery);

}  // namespace beset::internal
