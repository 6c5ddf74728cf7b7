#include "motion/solid_sweep.h"

#include "agents/batches.h"
#include "crowd/contacts.h"
#include "geometry/free_place.h"

namespace beset::internal {

namespace {

// Short enough that a step and the push that follows it take no body's centre through a triangle.
constexpr float step_in_radii = 0.4F;
constexpr int most_steps = 32;
constexpr int easing_rounds = 8;
// How far a body looks. Until it has gone that far it needs no more tests.
constexpr float look_in_radii = 12;
// The extra covers the rounding of a long run of small moves.
constexpr float move_margin = 1.01F;
constexpr float allowed_overlap_in_slops = 1.5F;

class Walker {
 public:
  Walker(const Walls& walls, Vec start, float radius, bool bounded)
      : walls_(walls), radius_(radius), slop_(slop_at(start, radius)), bounded_(bounded) {}

  // Pushes a body off all that it overlaps. Gives nothing if it does not come free that way.
  [[nodiscard]] std::optional<Vec> eased(Vec place, bool may_be_inside) const {
    for (int round = 0; round < easing_rounds; ++round) {
      const Gap gap = nearest(place, radius_, may_be_inside);
      if (gap.distance >= radius_ - allowed_overlap_in_slops * slop_) {
        return place;
      }
      place = place + gap.normal * (radius_ - gap.distance);
    }
    return std::nullopt;
  }

  // For one that is crushed or buried: the nearest free place found, on widening spheres.
  [[nodiscard]] Vec rescued(Vec place) const {
    constexpr int directions = 27;
    constexpr float outside_in_radii = 4;
    constexpr float widening = 1.5F;
    const Box& all = walls_.bounds().value_or(walls_.solids.tree.nodes[0].box);
    const float furthest =
        length(all.high - all.low) + length(place - all.low) + outside_in_radii * radius_;
    for (float range = radius_;; range *= widening) {
      std::optional<Vec> best;
      for (int index = 0; index < directions; ++index) {
        const int layer = walls_.dimensions == 3 ? index / 9 - 1 : 0;
        const int line = index / 3 % 3 - 1;
        const Vec direction{static_cast<float>(index % 3 - 1), static_cast<float>(line),
                            static_cast<float>(layer)};
        const std::optional<Vec> free = eased(place + normalized_or(direction, {}) * range, true);
        if (free && !walls_.in_outline(*free) && walls_.open_share(place, *free) == 1 &&
            (!best || length(*free - place) < length(*best - place))) {
          best = free;
        }
      }
      if (best || range > furthest) {
        return best.value_or(place);
      }
    }
  }

  // From a free place. A move that meets nothing ends exactly at `goal`.
  [[nodiscard]] Vec walked(Vec place, Vec goal) const {
    Vec left = goal - place;
    bool hindered = false;
    for (int step = 0; step < most_steps && left != Vec{}; ++step) {
      float stride = step_in_radii * radius_;
      if (const float size = length(left); size > stride) {
        stride = std::max(stride, nearest(place, size + radius_, false).distance - radius_);
      }
      const Vec piece = capped(left, stride);
      left = left - piece;
      const Vec wanted = !hindered && left == Vec{} ? goal : place + piece;
      const std::optional<Vec> free = eased(wanted, false);
      if (!free) {
        break;
      }
      hindered = hindered || *free != wanted;
      place = *free;
    }
    return place;
  }

 private:
  [[nodiscard]] Gap nearest(Vec place, float range, bool may_be_inside) const {
    const Gap wall = walls_.nearest(place, range, bounded_);
    const Gap solid = walls_.solids.nearest(place, range, may_be_inside);
    return wall.distance < solid.distance ? wall : solid;
  }

  const Walls& walls_;
  float radius_;
  float slop_;
  bool bounded_;
};

void walk(const SweepView& view, uint32_t row, bool may_be_inside) {
  Walls walls = view.walls_of(row);
  const float radius = view.bodies.radius[row];
  Vec start = view.bodies.last_position.get(row);
  Vec goal = view.bodies.position.get(row);
  const Walker walker(walls, start, radius, view.is_bounded(row));
  const std::optional<Vec> eased = walker.eased(start, may_be_inside);
  const Vec free = eased ? *eased : walker.rescued(start);
  // Further than anything has moved, it was not pushed but placed, and takes no speed from that.
  constexpr float push_slack_in_radii = 0.1F;
  if (length(free - start) > 2 * walls.solids.last_move + radius * push_slack_in_radii) {
    goal = goal + (free - start);
    start = free;
    view.bodies.last_position.set(row, start);
  }
  const Vec end = walker.walked(free, goal);
  if (end != view.bodies.position.get(row)) {
    walls.move_to(end);
    view.bodies.stand_at(row, walls.spot());
    view.bodies.velocity.set(row, capped((end - start) * view.tick.rate,
                                         fastest_shove * pace_of(view.bodies.speed[row], radius)));
    view.clearance.walls[row] = 0;
  }
}

void walk_rows(const SweepView& view, RowRange range) {
  const Solids& solids = view.scenery.solids;
  const VectorColumn& to = view.bodies.position;
  const VectorColumn& from = view.bodies.last_position;
  float* solid_clearance = view.clearance.solids.data();
  for (size_t row = range.first; row < range.end; ++row) {
    const Vec move{to.x[row] - from.x[row], to.y[row] - from.y[row],
                   view.agents.dimensions == 3 ? to.z[row] - from.z[row] : 0};
    const float left = solid_clearance[row] - (length(move) + solids.last_move) * move_margin;
    solid_clearance[row] = solid_clearance[row] < 0 ? solid_clearance[row] : std::max(left, 0.0F);
  }
  for_each_row_that(
      range, [&](size_t row) { return solid_clearance[row] <= 0; },
      [&](uint32_t row) {
        const float radius = view.bodies.radius[row];
        const bool may_be_inside =
            solid_clearance[row] < 0 || solids.last_move > radius * step_in_radii;
        const float swept = radius * bump_beyond + length(to.get(row) - from.get(row));
        const float room =
            solids.room_at(to.get(row), swept + look_in_radii * radius, 2 * swept, may_be_inside);
        solid_clearance[row] = room > swept ? room - radius * bump_beyond : 0;
        if (room <= swept && !view.agents.kind_of(row).is_driven()) {
          walk(view, row, may_be_inside);
        }
      });
}

}  // namespace

void keep_out_of_solids(const SweepView& view) {
  view.tick.workers.share(0, view.agents.count(),
                          [&](const RowRange& range) { walk_rows(view, range); });
}

Vec walk_round_solids(const Walls& walls, Vec from, Vec to, float radius) {
  const Walker walker(walls, from, radius, true);
  const std::optional<Vec> eased = walker.eased(from, true);
  const Vec free = eased ? *eased : walker.rescued(from);
  return walker.walked(free, to + (free - from));
}

}  // namespace beset::internal
