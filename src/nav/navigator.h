// Finds the way through a level. Steering, states and spawning ask a Navigator or a NavQuery, and
// know nothing of grids or walls. Only one task may use it.
#pragma once

#include <optional>

#include "agents/agents.h"
#include "agents/columns/bodies.h"
#include "agents/columns/clearance.h"
#include "agents/columns/courses.h"
#include "agents/columns/crowd.h"
#include "agents/columns/hazards.h"
#include "agents/columns/routes.h"
#include "agents/columns/target_choice.h"
#include "agents/columns/traversals.h"
#include "agents/targets.h"
#include "core/owned.h"
#include "core/tick.h"
#include "geometry/scenery_part.h"

namespace beset::internal {

class Roadmap;

using RouteView =
    View<const Agents, const Bodies, const Clearance, const CrowdColumns, const SteeringColumns,
         const TargetChoice, const Targets, RouteColumns, Courses, Traversals, HazardColumns>;

// A route as debugging draws it. On a surface, a point's z is its height.
class RouteTracer {
 public:
  virtual void add_leg(Vec from, Vec to) = 0;

 protected:
  ~RouteTracer() = default;
};

// One body's wish to get to a target, or with none, to a fixed place.
struct Errand {
  beset_target target;
  Spot anchor;  // where that is now
  const Kind& kind;
  Spot body;
  uint32_t filter = kind.filter();  // of walls
  // For a place that moves, or is one of many: its route may lead to any spot that has it in plain
  // view, within about this distance. Places that are near each other then share one.
  float slack = 0;
  // The rest are for a 3D world.
  float rock_radius = 0;  // as in Plan
  bool can_wait = false;  // its cone serves until there is a route, so the search need not hurry
  Vec velocity = {};
  float speed = 0;    // its top speed
  Vec last_leg = {};  // from the body to the point that it was last sent to
};

inline constexpr float usual_slack_in_radii = 16;

// Of the enemy in that row. The view has agents, bodies and hazards.
inline Errand errand_to(const auto& view, uint32_t row, beset_target target, const Spot& anchor) {
  const Kind& kind = view.agents.kind_of(row);
  return {target,
          anchor,
          kind,
          view.bodies.spot(row),
          view.hazards.filter_for_routes(kind, row),
          target.generation == 0 ? usual_slack_in_radii * kind.radius : 0,
          view.agents.dimensions == 3 ? view.agents.state_of(row).plan.rock_radius : 0};
}
// The view also has targets.
inline Errand errand_to(const auto& view, uint32_t row, uint32_t target) {
  return errand_to(view, row, view.targets.handle_of(target), view.targets.spot(target));
}

struct Detour {
  Vec direction;           // zero to go straight. In 3D, it reaches to the end of a straight leg
  Crossing crossing = {};  // the link to take, once the body is at it
  float speed_limit = infinity;
};

class Navigator {
 public:
  virtual ~Navigator() = default;

  // Before the next four, which share at most `budget` cells of search.
  virtual void begin_tick(const RouteView& view, uint32_t budget) = 0;
  // Brings every hunter's path to its target up to date.
  virtual void find_detours(const RouteView& view) = 0;
  // In a tick that works ahead, that may leave to this the paths that are only due for their turn.
  virtual void renew_detours(const RouteView& /*view*/) {}
  // For a body on its way to a fixed place. It keeps `memory`, which is under 4, from one call to
  // the next.
  virtual Detour detour_for(const Errand& errand, uint32_t& memory, const Tick& tick) = 0;
  // How far a body has to walk, with tolls. It is infinite if there is no way within `most`, and
  // nothing until that is known. `flags` are the body's route flags.
  virtual std::optional<float> walking_distance(const Errand& errand, uint32_t flags, float most,
                                                const Tick& tick) = 0;
  // The way to run from the errand's end, of any length, or zero if it is cornered. Nothing where
  // routes have no advice, as in the open.
  virtual std::optional<Vec> escape(const Errand& errand, const Tick& tick) = 0;
  // The route of a body to a target, as far as it is known, or for about `most` if that is less.
  virtual void trace_route(const Errand& errand, uint32_t flags, float most,
                           RouteTracer& tracer) = 0;

  // Maps the ground round the errand's end for its body, as far as the budget has so far allowed.
  virtual void map_round(const Errand& errand, Roadmap& map, const Tick& tick) = 0;

  // Begins to ask from which places the kind's largest body has a path to `anchor` that stays
  // within about `range` of it. It changes no result. False when there is no memory.
  [[nodiscard]] virtual bool begin_reach_test(const Kind& kind, const Spot& anchor,
                                              float range) = 0;
  // The body fits at `place`. Nothing when there is no memory.
  virtual std::optional<bool> is_reachable(const Spot& place) = 0;
  // The same, but about how long the path is, with tolls, or infinity.
  virtual std::optional<float> walk_from(const Spot& place) = 0;
  // Whether it is known that no path from the anchor is that long.
  virtual bool is_shut_in(float /*range*/) { return false; }

  // ---- Changes to the level ----

  enum class Changed : uint8_t { shapes, surface };

  virtual void clear() = 0;
  // At the start of a tick.
  virtual void note_change(const RouteView& view, const Box& change, Changed what) = 0;
  // Ahead of that, for a reach test between steps.
  virtual void preview_change(const Box& change, Changed what) = 0;

  // A derived field of the present record.
  virtual void serialize(Serializer& serializer) = 0;
  // Takes over what another of its sort has worked out for the same level, to save doing it again.
  virtual void inherit(Navigator& other) = 0;
};

// Null when there is no memory. The first two arguments outlive it.
Owned<Navigator> make_navigator(const Allocator& allocator, const Scenery& scenery,
                                bool for_surface);

template <>
struct ViewPart<Navigator> {
  explicit ViewPart(auto& world) : navigator(*world.navigator) {}
  Navigator& navigator;
};

}  // namespace beset::internal
