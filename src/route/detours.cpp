#include "route/detours.h"

#include "horde/batches.h"

namespace beset::internal {

namespace {

constexpr uint32_t ticks_between_looks = 8;
constexpr uint32_t far_ticks_between_looks = 32;

// A sweep costs more the longer it is, and matters less, so far enemies look less often. They
// take turns by slot, which keeps ticks even.
uint32_t ticks_past_turn(const Columns& columns, size_t row, const Tick& tick) {
  const uint32_t period =
      (columns.marks[row] & mark::far_off) != 0 ? far_ticks_between_looks : ticks_between_looks;
  return (static_cast<uint32_t>(tick.number) + columns.slot[row]) & (period - 1);
}

// It keeps a detour for up to 4 ticks, if in that time it goes only part of its radius past the
// ground that it knows to be open.
uint32_t ticks_past_asking(const Columns& columns, size_t row, const Tick& tick) {
  const float stride = columns.speed[row] * tick.seconds;
  const float room = 0.7F * columns.radius[row] + columns.clearance[row];
  const uint32_t period = 4 * stride < room ? 4 : (2 * stride < room ? 2 : 1);
  return (static_cast<uint32_t>(tick.number) + columns.slot[row]) & (period - 1);
}

// An enemy that leaves a back way, for whatever reason, takes no other until its target has moved
// on. Otherwise the back way and the direct way could undo each other for ever. To fit in the
// notes, the target's place is rounded to a square of this many radii.
constexpr float target_square_in_radii = 12;
// Only an enemy within this many radii of its target starts on one.
constexpr float back_way_range_in_radii = 128;

uint32_t turned_back_notes(Vec target, float radius) {
  const auto byte_of = [&](float coordinate) {
    return static_cast<uint32_t>(cell_of(coordinate / (target_square_in_radii * radius))) & 0xFFU;
  };
  return route_note::turned_back | byte_of(target.x) << route_note::square_x_shift |
         byte_of(target.y) << route_note::square_y_shift;
}

// The next square does not count, since a target may stand on the border between two.
bool has_moved_on(uint32_t notes_then, uint32_t notes_now) {
  const auto differs_at = [&](uint32_t shift) {
    return (((notes_now >> shift) - (notes_then >> shift) + 1) & 0xFFU) > 2;
  };
  return differs_at(route_note::square_x_shift) || differs_at(route_note::square_y_shift);
}

// By over 120 degrees.
bool doubles_back(Vec way, Vec last_way) {
  return dot(way, last_way) < -0.5F * length(way) * length(last_way);
}

class Wayfinder {
 public:
  Wayfinder(Horde& horde, const Targets& targets, const Scenery& scenery, Routes& routes,
            const Tick& tick)
      : horde_(horde),
        columns_(horde.columns),
        targets_(targets),
        scenery_(scenery),
        routes_(routes),
        tick_(tick) {}

  void guide(uint32_t row) {
    uint32_t& marks = columns_.marks[row];
    const State& state = horde_.state_of(row);
    if (columns_.target[row] == no_target || !state.plan.needs_route) {
      marks = (marks & ~mark::way_blocked) | mark::way_tested | mark::far_off;
      keep(row, {}, 0);
      return;
    }
    const bool was_on_back_way = (columns_.route_notes[row] & route_note::back_way) != 0;
    if ((marks & mark::way_tested) == 0 || ticks_past_turn(columns_, row, tick_) == 0) {
      look(row, state);
    }
    Route* route = (marks & mark::way_blocked) != 0 ? route_of(row) : nullptr;
    uint32_t notes = columns_.route_notes[row];
    if (route == nullptr) {
      const bool waits =
          (notes & route_note::turned_back) != 0 && !has_moved_on(notes, turn_back(row));
      keep(row, {}, waits ? notes & route_note::about_turning_back : 0);
      return;
    }
    const Vec position = columns_.position.get(row);
    if ((notes & route_note::back_way) != 0) {
      const std::optional<Vec> way =
          route->back_way_from(routes_.grid_of(*route), position, notes & route_note::side);
      // Beside the cells that its search shut out, two cells of a back way may point at each other.
      if (way && !(was_on_back_way && doubles_back(*way, columns_.detour.get(row)))) {
        keep(row, *way, notes);
        return;
      }
      notes = turn_back(row);
    }
    // Until a field reaches it, it carries on as it was.
    if (const Way way = routes_.way_from(*route, position); way.status != Way::Status::unknown) {
      keep(row, way.detour,
           (notes & route_note::about_turning_back) |
               (way.status == Way::Status::cut_off ? route_note::no_route : 0));
    }
  }

 private:
  void keep(uint32_t row, Vec detour, uint32_t notes) {
    columns_.detour.set(row, detour);
    columns_.route_notes[row] = notes;
  }

  [[nodiscard]] uint32_t turn_back(uint32_t row) const {
    return turned_back_notes(targets_.quarries[columns_.target[row]].position,
                             columns_.radius[row]);
  }

  Route* route_of(uint32_t row) {
    const uint32_t target = columns_.target[row];
    return routes_.route_to({targets_.handle_of(target), {}}, targets_.quarries[target].position,
                            horde_, row, scenery_, tick_);
  }

  // Before a far enemy would look again.
  [[nodiscard]] bool may_meet_a_wall(uint32_t row, const Walls& walls) const {
    const float run = columns_.speed[row] * tick_.seconds * far_ticks_between_looks;
    const float range = run + columns_.radius[row];
    return columns_.clearance[row] < run &&
           walls.nearest(columns_.position.get(row), range, false).distance < range;
  }

  void look(uint32_t row, const State& state) {
    uint32_t& marks = columns_.marks[row];
    if ((marks & mark::new_target) != 0) {
      keep(row, {}, 0);
    }
    const Quarry& quarry = targets_.quarries[columns_.target[row]];
    const Vec position = columns_.position.get(row);
    const float radius = columns_.radius[row];
    const float squared = length_squared(quarry.position - position);
    const uint32_t back_way = state.plan.takes_back_ways ? choose_back_way(row, squared) : 0;
    columns_.route_notes[row] = (columns_.route_notes[row] & route_note::no_route) | back_way;
    const Walls walls(scenery_, horde_.kind_of(row).flies_over);
    const bool is_clear = (back_way & route_note::back_way) == 0 &&
                          in_plain_reach(walls, position, radius, quarry.position, quarry.radius) &&
                          walls.is_easy_going(position, quarry.position);
    // A blend strays from the line that was tested, and could be behind a wall long before it knew.
    const bool is_far = squared > square(48 * radius) &&
                        (!is_clear || state.steer_count < 2 || !may_meet_a_wall(row, walls));
    marks = (marks & ~(mark::way_blocked | mark::far_off)) | mark::way_tested |
            (is_clear ? 0 : mark::way_blocked) | (is_far ? mark::far_off : 0);
  }

  // Each has a side of its own, by its slot, and a second for when the first is a wall.
  uint32_t choose_back_way(uint32_t row, float squared_distance) {
    const uint32_t notes = columns_.route_notes[row];
    if ((notes & route_note::turned_back) != 0) {
      return notes & route_note::about_turning_back;
    }
    const bool has_begun = (notes & route_note::back_way) != 0;
    const bool is_in_range =
        squared_distance < square(back_way_range_in_radii * columns_.radius[row]);
    Route* route = has_begun || is_in_range ? route_of(row) : nullptr;
    if (route == nullptr || !route->is_hemmed_in(routes_.grid_of(*route), tick_)) {
      return 0;
    }
    const auto leads = [&](uint32_t side) {
      return route->has_back_way(routes_.grid_of(*route), columns_.position.get(row), side,
                                 has_begun);
    };
    // If it is stopped, it may have met those who come the other way, and one must yield.
    if (has_begun) {
      const bool keeps_on = columns_.held_up[row] < 0.75F && leads(notes & route_note::side);
      return keeps_on ? notes & (route_note::back_way | route_note::side) : turn_back(row);
    }
    const uint32_t own = (columns_.slot[row] * 0x9E3779B9U) >> 30U;
    for (const uint32_t side : {own, (own + 1) % 4}) {
      if (leads(side)) {
        return route_note::back_way | side;
      }
    }
    return 0;
  }

  Horde& horde_;
  Columns& columns_;
  const Targets& targets_;
  const Scenery& scenery_;
  Routes& routes_;
  const Tick& tick_;
};

}  // namespace

void find_detours(Horde& horde, const Targets& targets, const Scenery& scenery, Routes& routes,
                  const Tick& tick) {
  const Columns& columns = horde.columns;
  const auto has_work = [&](size_t row) {
    const uint32_t marks = columns.marks[row];
    const uint32_t turn = (marks & mark::way_blocked) != 0 ? ticks_past_asking(columns, row, tick)
                                                           : ticks_past_turn(columns, row, tick);
    return ((marks & mark::way_tested) != 0 ? turn : 0) + (marks & mark::waiting) == 0;
  };
  Wayfinder finder(horde, targets, scenery, routes, tick);
  for_each_row_that(horde, has_work, [&](uint32_t row) { finder.guide(row); });
}

}  // namespace beset::internal
