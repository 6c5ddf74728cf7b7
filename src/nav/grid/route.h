// The way to one target or place for bodies of one size: a survey that follows the target and the
// walls, and a window wherever there are bodies. The last survey serves while the next one runs.
#pragma once

#include "nav/grid/following.h"
#include "nav/grid/survey.h"
#include "nav/grid/window.h"
#include "nav/routing/router.h"

namespace beset::internal {

// What a route leads to: a target, or with none, a fixed place.
struct Destination {
  beset_target target{};
  Vec place;
};

enum class RoutePurpose : uint8_t {
  nearby,     // it is small enough to follow a running target closely on a level of any size
  distant,    // from anywhere
  gathering,  // for those that are cut off
  back_ways,  // it has no survey, and a window for each side
  escape,     // from the destination. It has no survey, and one window
};

class Route {
 public:
  Route(const Allocator& allocator, uint64_t name, RoutePurpose sort, const Destination& end)
      : key(name),
        purpose(sort),
        destination(end),
        windows(allocator),
        allocator_(&allocator),
        last_(allocator),
        next_(allocator) {}

  // Nothing if it has looked as far as it will, and not reached the body. `choice` is as for
  // window_for.
  std::optional<Guidance> guide(Workshop& shop, Cell cell, const Ball& body, uint32_t& choice);
  // In cells, and roughly, but with no window. It is infinite if there is no way within `most`, and
  // nothing until that is known.
  std::optional<float> distance_from(Workshop& shop, const Ball& body, float most);
  // In cells: how far it looks.
  [[nodiscard]] float farthest(const Workshop& shop) const;
  // Much further than the straight way from the cell.
  [[nodiscard]] bool has_looked_well_past(const Lattice& lattice, Cell cell) const;
  [[nodiscard]] const Survey& survey() const { return last_; }

  // Once a tick. Starts a survey if one is due.
  void review(Workshop& shop);
  // The work a tick that keeps a refresh on time, or with none, zero.
  [[nodiscard]] int64_t pace(const Tick& tick) const;
  [[nodiscard]] bool is_busy() const { return last_.is_busy() || next_.is_busy(); }
  // Whether a body is waiting for it, or it is late.
  [[nodiscard]] bool is_urgent() const;
  // Returns whether it did any work.
  bool advance(Workshop& shop, int64_t most);

  void note_change(const Terrain& terrain, const Box& change);
  // Drops the windows that nobody uses, and has the cache keep the fields of the rest.
  void sweep(const NavCache& cache, uint64_t tick);
  // Null when there is no memory.
  Window* window_named(uint64_t name, Cell first, uint64_t tick);

  void serialize(Serializer& serializer);

  uint64_t key;
  RoutePurpose purpose;
  Destination destination;
  Ball anchor;                       // where the destination is now
  std::optional<CellBox> enclosure;  // the tiles that a gathering keeps to
  uint64_t last_asked = 0;
  Table<Window> windows;
  // For back ways: whether the destination is in a corridor or a small room, and when to look
  // again. For those and an escape: where it was when they were last due to change.
  bool is_hemmed_in = false;
  uint64_t next_look = 0;
  Vec settled_anchor;
  uint32_t serial = 0;   // rises with each new survey
  uint64_t renewed = 0;  // the tick of that

 private:
  // It is so many ticks since the last survey started, and the anchor has moved so many cells.
  [[nodiscard]] bool is_due(const Workshop& shop, uint64_t waited, float moved) const;

  // In route_guidance.cpp.
  // Starts the first survey if need be. Returns whether it has any answers.
  bool hear_from(Workshop& shop, Cell cell, float most);
  [[nodiscard]] bool is_complete(const Workshop& shop) const;
  void want_more(const Workshop& shop, Cell cell, float distance);
  [[nodiscard]] bool is_due_for_look(const Workshop& shop, const Window& window,
                                     float distance) const;
  [[nodiscard]] bool is_current(const Window& window) const;
  [[nodiscard]] bool has_heard_all(const Window& window) const;
  [[nodiscard]] bool is_final(const Window& window, Cell cell, float distance) const;
  std::optional<Heading> heading_by(Workshop& shop, Window& window, Cell cell,
                                    const Ball& body) const;
  std::optional<Heading> fresh_heading_by(Workshop& shop, Window& window, Cell cell,
                                          const Ball& body);
  std::optional<Guidance> guide_unreached(Workshop& shop, const Window& window, Cell cell,
                                          bool is_too_far);
  void teach(Workshop& shop, Cell left, const Window& next, Cell cell, float distance);
  bool refresh(Workshop& shop, Window& window, bool is_urgent);
  [[nodiscard]] bool needs_patch(const Workshop& shop, const Window& window) const;

  const Allocator* allocator_;
  Survey last_;
  Survey next_;
  uint32_t news_ = 0;        // rises as the last goes further
  Demand asked_;             // since the newest survey started
  bool has_paused_ = false;  // at least once. Until then, no other survey competes with the first
  bool has_missed_change_ = false;
  bool is_next_for_change_ = false;
  uint64_t next_hurry_ = 0;  // the tick from which a change again starts a survey at once
};

// The tiles in which distant routes follow a change at once.
CellBox tiles_near(const Lattice& lattice, const Box& change);

}  // namespace beset::internal
