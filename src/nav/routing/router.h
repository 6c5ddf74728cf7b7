// What the navigators that route over cells have in common: when a body looks at its line, asks for
// a route or takes a back way, and what routes may cost.
#pragma once

#include "agents/batches.h"
#include "core/memo.h"
#include "core/pool.h"
#include "nav/routing/budget.h"
#include "nav/routing/crowding.h"
#include "nav/routing/obstructions.h"
#include "nav/routing/patches.h"
#include "nav/routing/upkeep.h"

namespace beset::internal {

struct Guidance {
  enum class Status : uint8_t {
    unknown,  // as yet
    open,
    cut_off,
  };

  Status status = Status::unknown;
  Detour detour;
  bool is_late = false;  // a better answer waits only for the budget
  float distance = 0;    // in cells
};

class Router : public Navigator {
 public:
  Router(const Allocator& allocator, const Scenery& scenery);

  void find_detours(const RouteView& view) final;
  void renew_detours(const RouteView& view) final;
  Detour detour_for(const Errand& errand, uint32_t& memory, const Tick& tick) final {
    return guide(shared(errand), false, memory, tick).detour;
  }
  std::optional<Vec> escape(const Errand& errand, const Tick& tick) final;
  std::optional<float> walking_distance(const Errand& errand, uint32_t flags, float most,
                                        const Tick& tick) final;
  void trace_route(const Errand& errand, uint32_t flags, float most, RouteTracer& tracer) final;
  void note_change(const RouteView& view, const Box& change, Changed what) final;

  // The scenery as that body meets it.
  [[nodiscard]] Walls walls_for(const Errand& errand) const {
    return Walls(scenery_, errand.filter).from(errand.body);
  }
  // Whether no wall, other ground or obstruction is on the body's line to its target. It
  // sees obstructions only within `sight`.
  [[nodiscard]] bool goes_straight(const Errand& errand, float sight = infinity) const;

  // Whether it can go straight to where it has its target within `reach` and in sight.
  [[nodiscard]] bool goes_straight_to_shoot(const Errand& errand, float reach,
                                            beset_simd simd) const;
  // A body against an obstruction may be in the cell of a node whose way leads through that. If a
  // body one step further back would go another way, it gives that, and otherwise `usual`.
  Detour way_off_obstruction(const Errand& errand, const Detour& usual, const Tick& tick);
  // The same errand, to the place that stands in for its end if it has any slack.
  [[nodiscard]] Errand shared(const Errand& errand);
  [[nodiscard]] const Scenery& scenery() const { return scenery_; }

  // `choice` is two bits that the body keeps from one call to the next.
  virtual Guidance guide(const Errand& errand, bool was_cut_off, uint32_t& choice,
                         const Tick& tick) = 0;

  // A back way arrives at a target from one of four sides. Where there are none, as in the open,
  // behaviours go round it by themselves.
  virtual bool has_back_ways(const Errand& errand, const Tick& tick) = 0;
  // Whether that one is any other than the straight way. A body that `has_begun` it keeps on,
  // however straight it becomes.
  virtual bool back_way_leads(const Errand& errand, uint32_t side, bool has_begun,
                              const Tick& tick) = 0;
  virtual std::optional<Detour> back_way(const Errand& errand, uint32_t side, const Tick& tick) = 0;

 protected:
  virtual std::optional<float> distance(const Errand& errand, bool is_cut_off, uint32_t choice,
                                        float most, const Tick& tick) = 0;
  virtual std::optional<Vec> way_out(const Errand& errand, const Tick& tick) = 0;
  // It changes no route.
  virtual void trace(const Errand& errand, std::optional<uint32_t> side, float most,
                     RouteTracer& tracer) = 0;
  // Returns how far from it routes follow at once.
  virtual float absorb(const Box& change, Changed what) = 0;

  // Renews the budget, and finds the obstructions.
  void open_tick(const RouteView& view, uint32_t most_cells);

  // Visits the spot and the blockage of each body whose turn it is to be counted in a jam.
  template <class Visit>
  static void for_each_jammed(const RouteView& view, Visit visit) {
    // A crowd that is blocked less than this is flowing.
    constexpr float jammed_above = 0.5F;
    // One in the open is no jam unless it is on a route, since contacts take others round it.
    constexpr float near_a_wall_in_radii = 8;
    const auto is_jammed = [&](uint32_t row) {
      const bool is_blocked = view.crowd.blockage[row] > jammed_above;
      const bool is_on_route = (view.routes.flags[row] & route_flag::line_blocked) != 0;
      const bool is_by_wall =
          view.clearance.walls[row] < near_a_wall_in_radii * view.bodies.radius[row];
      return is_blocked & (is_on_route | is_by_wall);
    };
    const RowSieve is_due = RowSieve().or_turn(view.tick, Crowding::period);
    for_each_row_that(view.agents, {0, view.agents.count()}, is_due, is_jammed, [&](uint32_t row) {
      visit(view.bodies.spot(row), view.crowd.blockage[row]);
    });
  }
  // Those whose turn it is to be counted in jams.
  [[nodiscard]] std::span<const Obstruction> obstructions_due(const Tick& tick) const {
    return obstructions_.all().first(
        tick.number % Crowding::period == 0 ? obstructions_.all().size() : 0);
  }

  // Runs both searches, which each return whether they did any work. If the one that goes first
  // leaves nothing, the other goes first next time.
  template <class Nearby, class Distant>
  void share_searching(Nearby search_nearby, Distant search_distant) {
    const bool has_worked = is_near_first_ ? search_nearby() : search_distant();
    if (budget_.searching.allows()) {
      (void)(is_near_first_ ? search_distant() : search_nearby());
      is_near_first_ = true;
    } else if (has_worked) {
      is_near_first_ = !is_near_first_;
    }
  }

  const Allocator& source_;
  const Scenery& scenery_;
  Pool pool_;
  Budget budget_;
  Obstructions obstructions_;
  Patches patches_;
  bool is_near_first_ = true;

 private:
  struct LooseEnd {
    Spot end;
    float radius;
    float slack;
    uint32_t filter;
  };

  [[nodiscard]] Spot stand_in_for(const LooseEnd& loose) const;

  Memo<LooseEnd, Spot> stand_ins_;
};

// How far out a back way is held to its side, in cells.
float gate_of(const Lattice& lattice);
// Whether the spot of the walls is in a corridor or a small room, given whether it lately was.
bool is_hemmed_in(const Walls& walls, const Lattice& lattice, bool was);
inline bool is_on_side(Vec offset, uint32_t side) {
  const Vec out = steps[size_t{2} * side].as_vec();
  return dot(offset, out) >= std::abs(cross(offset, out));
}

// Those who are cut off from a target walk this many cells to get one nearer to it.
inline constexpr float gathering_weight = 16;

// In cells: a body that flees is safe this far from the threat.
float safe_distance(const Lattice& lattice);
// Whether it is near enough to the threat to have a route away, and cannot just run straight.
bool needs_escape_route(const Walls& walls, const Lattice& lattice, const Errand& errand);
// What it costs to end up so many cells' walk from the threat. It is less the further that is.
float cost_of_refuge(float distance, bool is_dead_end, const Lattice& lattice);
// Passing close by the threat costs more than nearly any exit is worth.
uint8_t danger_toll(float distance, const Lattice& lattice);

}  // namespace beset::internal
