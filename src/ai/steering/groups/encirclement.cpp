#include "ai/steering/groups/encirclement.h"

#include <numeric>

#include "agents/batches.h"
#include "ai/steering/probes.h"
#include "common/math/random.h"
#include "common/math/trig.h"

#define HWY_TARGET_INCLUDE "ai/steering/groups/encirclement.cpp"
#include "core/simd/each_target.h"
// Once an instruction set:
#include "agents/rows-inl.h"
#include "agents/targets-inl.h"
#include "ai/steering/groups/encirclement-inl.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE {
namespace {

// Each enemy is shared between the two nearest sectors, so that its own count never moves its rank.
template <uint32_t D>
void count_encirclers(const SteeringView& view, Buffer<EncirclementPlan>& encirclements) {
  for (uint32_t first = 0; first < view.agents.count(); first += lane_count) {
    const Rows<D> rows(first, view.agents.count());
    const Words hunted = rows.get(view.choice.target);
    const Words flags = only(rows.live() & !(hunted == no_target), rows.get(view.steering.flags));
    for (const uint32_t lane : LanesIn(has(flags, steering_flag::easing))) {
      encirclements[view.choice.target[first + lane]].has_lull = true;
    }
    const Mask on = has(flags, steering_flag::encircling);
    if (!any(on)) {
      continue;
    }
    const Vectors<D> offset =
        rows.get(view.bodies.position) - TargetLanes<D>(view.targets, hunted, on).position();
    EachVector<D> axes;
    for (const uint32_t lane : LanesIn(on & all_if(D == 3))) {
      axes.set(lane, encirclements[view.choice.target[first + lane]].axis);
    }
    const EachLane<uint32_t> places =
        each_lane(floor_to_words(only(on, place_round(offset, axes.all())) *
                                 static_cast<float>(EncirclementPlan::one_enemy)));
    for (const uint32_t lane : LanesIn(on & has(flags, steering_flag::arrived))) {
      encirclements[view.choice.target[first + lane]].has_contact = true;
    }
    const EachLane<float> distances = each_lane(length(offset));
    for (Mask left = on; any(left);) {
      const uint32_t slot = view.choice.target[first + first_set(left)];
      const Mask these = left & (hunted == slot);
      EncirclementPlan& plan = encirclements[slot];
      double total = plan.total_distance;
      // In two loops, or a compiler joins the two stores, and the next load stalls on them.
      for (const uint32_t lane : LanesIn(these)) {
        plan.counts[places[lane] / EncirclementPlan::one_enemy] +=
            EncirclementPlan::one_enemy - places[lane] % EncirclementPlan::one_enemy;
        total += distances[lane];
      }
      for (const uint32_t lane : LanesIn(these)) {
        plan.counts[places[lane] / EncirclementPlan::one_enemy + 1] +=
            places[lane] % EncirclementPlan::one_enemy;
      }
      plan.total_distance = total;
      left = left & !these;
    }
  }
}

}  // namespace

}  // namespace beset::internal::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace beset::internal {

namespace {

constexpr uint32_t sectors = EncirclementPlan::sectors;
using BySector = std::array<float, sectors>;

// The inverse of place_round.
Vec direction_of_sector(uint32_t sector) {
  const float quarters = static_cast<float>(sector) * 4 / sectors;
  const float across = quarters < 2 ? 1 - quarters : quarters - 3;
  return normalized_or({across, (1 - std::abs(across)) * (quarters < 2 ? 1.0F : -1.0F)}, {});
}

struct Compass {
  Compass() {
    for (uint32_t sector = 0; sector < sectors; ++sector) {
      directions[sector] = direction_of_sector(sector);
      bearings[sector] = bearing_of(directions[sector].x, directions[sector].y);
    }
    bearings[sectors] = 1;
  }

  std::array<Vec, sectors> directions;
  std::array<float, sectors + 1> bearings;
};

// It keeps most of its speed and its turn. It stops at a wall, and runs along the bounds.
void foresee(EncirclementPlan& plan, const Target& target, const TargetState& target_state,
             const NavView& nav, bool is_flat) {
  Spot ground = nav.spot();
  constexpr float horizon = 6.4F;
  // Of both, from each step to the next, since the further off, the less sure.
  constexpr float kept = 0.89F;
  constexpr double turn_kept = 0.86;  // in the first step
  constexpr float no_division_by_zero = 1e-20F;
  plan.step_seconds = horizon / EncirclementPlan::moments;
  // One that dithers is going nowhere, and to lead it far would make the whole horde weave.
  const float steadiness = std::clamp(
      dot(target.trend, target.course) / (length_squared(target.course) + no_division_by_zero),
      0.0F, 1.0F);
  // In 3D no rate of turn is kept, so it is taken to swerve as far again as it lately has.
  const Vec course = is_flat ? target.course : target_state.velocity * 2 - target.course;
  Vec stride = course * plan.step_seconds;
  double turn =
      !is_flat ? 0 : turn_kept * target.turning * plan.step_seconds / (2 * std::numbers::pi);
  Vec place = ground.centre;
  plan.path[0] = {};
  plan.farthest = 0;
  for (uint32_t moment = 1; moment <= EncirclementPlan::moments; ++moment, turn *= kept) {
    const Vec half_turn = turned({1, 0}, turn / 2);
    const auto turn_half = [&](Vec a) { return a * half_turn.x + left_of(a) * half_turn.y; };
    const Vec move = turn_half(stride);
    stride = turn_half(move) * (moment == 1 ? kept * steadiness : kept);
    const NavView there = nav.from(ground);
    place = place + move * (there.open_share(place, place + move) < 1 ? 0.0F : 1.0F);
    if (const std::optional<Box>& bounds = nav.bounds) {
      place = bounds->nearest_to(place);
    }
    ground = there.locate(place);
    plan.path[moment] = place - target_state.position;
    plan.farthest = std::max(plan.farthest, length(plan.path[moment]));
  }
}

// Off to one side of the open ground. Straight out from a corner, the horde would only pin it
// again.
Vec rally_for(const Compass& compass, const Target& target, const NavView& nav) {
  constexpr float look_in_radii = 16;
  constexpr double aside = 0.2;  // turns
  const auto [centre, radius] = Ball(nav.spot());
  if (target.pace < radius / 2) {
    return {};
  }
  const float look = look_in_radii * std::max(radius, limits::smallest_length);
  Vec open{0.01F, 0};  // for where no side is more open than another
  for (uint32_t sector = 0; sector < sectors; sector += 4) {
    const Vec direction = compass.directions[sector];
    open = open + direction * (open_length(nav, centre, direction, look) / look);
  }
  return turned(normalized_or(open, {1, 0}), aside);
}

// Each target has its cycle start at a time of its own.
float phase_for(const Targets& targets, uint32_t slot, const Tick& tick) {
  const uint32_t subject = targets.is_track(slot) ? targets.list[slot].prey_slot : slot;
  const double cycles =
      static_cast<double>(tick.number) * tick.seconds / EncirclementPlan::cycle_seconds +
      Random(tick.seed, subject, 0, Purpose::surge).share();
  return std::min(static_cast<float>(cycles - std::floor(cycles)), 1 - 0x1p-24F);
}

// A surge takes about 9 s to bite in the open, and almost none among rooms. Hits also go on for a
// while after it, and the allowance is what is left of the one less the other.
float allowance_for(const EncirclementPlan& plan, Target& target, const Tick& tick) {
  constexpr float afterwards = 2 / EncirclementPlan::cycle_seconds;
  constexpr float most = 0.25F;  // any more would take a surge past the end of its cycle
  const bool begins = plan.phase * EncirclementPlan::cycle_seconds < 1.5F * tick.seconds;
  target.surge_lag = begins ? 1 : std::min(target.surge_lag, plan.has_contact ? plan.phase : 1);
  return std::min(target.surge_lag - afterwards, most);
}

// How much of the ring each stretch from one sector to the next deserves. A wall guards its own,
// and the way that the target is running needs more.
BySector needs_of(const Compass& compass, const EncirclementPlan& plan,
                  const TargetState& target_state, const NavView& nav, float reach) {
  constexpr float no_division_by_zero = 1e-6F;
  constexpr float closed_below = 0.28F;  // the share of the ring's radius that is open
  constexpr float least_need = 0.02F;
  constexpr float extra_need_ahead = 0.11F;
  const Vec ahead =
      plan.path[1] * (1 / (length(plan.path[1]) + 2 * target_state.radius + no_division_by_zero));
  BySector at{};
  for (uint32_t sector = 0; sector < sectors; ++sector) {
    const Vec direction = compass.directions[sector];
    const float room = nav.has_walls_or_bounds()
                           ? open_length(nav, nav.spot().centre, direction, reach) / reach
                           : 1;
    at[sector] =
        std::max(room - closed_below, least_need) * (1 + extra_need_ahead * dot(direction, ahead));
  }
  BySector needs{};
  for (uint32_t sector = 0; sector < sectors; ++sector) {
    needs[sector] = (at[sector] + at[(sector + 1) % sectors]) *
                    (compass.bearings[sector + 1] - compass.bearings[sector]);
  }
  return needs;
}

// Lays the ranks round the ring in order, starting where that moves the enemies least. Both sides
// of the widest gap therefore close on it.
void share_out(EncirclementPlan& plan, const Compass& compass, const BySector& needs, float count) {
  std::array<float, sectors + 1> filled{};
  std::partial_sum(needs.begin(), needs.end(), filled.begin() + 1);
  for (const float all = filled[sectors]; float& share : filled) {
    share /= all;
  }
  BySector rank{};
  float before = 0;
  float shift = 0;
  for (uint32_t sector = 0; sector < sectors; ++sector) {
    const float here =
        static_cast<float>(plan.counts[sector]) / EncirclementPlan::one_enemy / count;
    rank[sector] = before + here / 2;
    before += here;
    shift += (filled[sector] - rank[sector]) * here;
  }
  for (uint32_t sector = 0; sector < sectors; ++sector) {
    const float turns = std::floor(rank[sector] + shift);
    const float share = rank[sector] + shift - turns;
    const auto from = static_cast<size_t>(
        std::upper_bound(filled.begin() + 1, filled.end() - 1, share) - filled.begin() - 1);
    const float along = (share - filled[from]) / (filled[from + 1] - filled[from]);
    plan.bearing[sector] = turns + compass.bearings[from] +
                           along * (compass.bearings[from + 1] - compass.bearings[from]);
  }
  plan.bearing[sectors] = plan.bearing[0] + 1;
}

void find_axes(const SteeringView& view, const Targets& targets, Buffer<EncirclementPlan>& plans) {
  for_each_with(view.agents, view.steering.flags, steering_flag::encircling, [&](uint32_t row) {
    if (const uint32_t slot = view.choice.target[row]; slot != no_target) {
      plans[slot].axis =
          plans[slot].axis +
          normalized_or(view.bodies.position.get(row) - targets.states[slot].position, {});
    }
  });
  targets.for_each_with_tracks(
      [&](uint32_t slot) { plans[slot].axis = normalized_or(plans[slot].axis, {1, 0, 0}); });
}

// Tuned on scenarios/dogfight.toml.
Vec open_side_of(const NavView& nav, float reach) {
  constexpr float lean = 1.2F;
  Vec side;
  for (uint32_t face = 0; face < 6 && nav.has_walls_or_bounds(); ++face) {
    Vec direction;
    direction[face / 2] = face % 2 == 0 ? -1 : 1;
    side =
        side + direction * (lean * open_length(nav, nav.spot().centre, direction, reach) / reach);
  }
  return side;
}

// Each keeps its side of the axis, and its rank in angle from it. An even sphere has a share
// (1 - cos) / 2 of its area within each angle. With no count, each comes from where it is.
void share_out_sphere(EncirclementPlan& plan, float count) {
  float before = 0;
  for (uint32_t sector = 0; sector <= sectors; ++sector) {
    const float here =
        count > 0 ? static_cast<float>(plan.counts[sector]) / EncirclementPlan::one_enemy / count
                  : 0;
    const float share = count > 0 ? std::min(before + here / 2, 1.0F)
                                  : square(static_cast<float>(sector) / sectors);
    plan.bearing[sector] = bearing_of(1 - 2 * share, 2 * std::sqrt(share * (1 - share)));
    before += here;
  }
}

}  // namespace

void Encirclements::plan(const SteeringView& view, Targets& targets) {
  (void)list.resize(targets.states.size());

  targets.for_each_with_tracks([&](uint32_t slot) {
    list[slot].counts.fill(0);
    list[slot].axis = list[slot].open_side = {};
    list[slot].total_distance = 0;
    list[slot].has_lull = false;
    list[slot].has_contact = false;
  });
  const bool is_flat = view.agents.dimensions == 2;
  if (!is_flat) {
    find_axes(view, targets, list);
  }
  BESET_KERNEL(count_encirclers, view.tick.simd, view.agents.dimensions)(view, list);
  const Compass compass;
  targets.for_each_with_tracks([&](uint32_t slot) {
    EncirclementPlan& plan = list[slot];
    const NavView nav = view.nav.from(targets.spot(slot));
    plan.phase = phase_for(targets, slot, view.tick);
    plan.allowance = allowance_for(plan, targets.list[slot], view.tick);
    plan.headway = length(targets.list[slot].trend);
    plan.rally = plan.has_lull ? rally_for(compass, targets.list[slot], nav) : Vec{};
    plan.counts[0] += is_flat ? std::exchange(plan.counts[sectors], 0) : 0;
    const auto count = static_cast<float>(std::reduce(plan.counts.begin(), plan.counts.end())) /
                       EncirclementPlan::one_enemy;
    if (!is_flat) {
      share_out_sphere(plan, count);
    }
    if (count == 0) {
      // For any that join on this tick: each comes straight from its own side.
      plan.bearing = is_flat ? compass.bearings : plan.bearing;
      plan.path = {};
      plan.step_seconds = 1;
      plan.farthest = 0;
      return;
    }
    const TargetState& target_state = targets.states[slot];
    foresee(plan, targets.list[slot], target_state, nav, is_flat);
    const float reach =
        std::max(static_cast<float>(plan.total_distance) / count, limits::smallest_length);
    if (!is_flat) {
      plan.open_side = open_side_of(nav, reach);
      return;
    }
    share_out(plan, compass, needs_of(compass, plan, target_state, nav, reach), count);
  });
}

}  // namespace beset::internal
#endif
