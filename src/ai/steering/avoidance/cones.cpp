#include "ai/steering/avoidance/cones.h"

#include "agents/orientation.h"

namespace beset::internal {

namespace {

size_t padded(uint32_t count) { return (size_t{count} / widest_lanes + 1) * widest_lanes; }

static_assert(Bundle::most_rays % widest_lanes == 0 &&
              Bundle::most_rays >= (2 * limits::side_rays + 1) * (2 * limits::side_rays + 1));

}  // namespace

bool Cones::shape(const Agents& agents) {
  shapes_.clear();
  directions_.clear();
  for (uint32_t role = 0; role < role_of(agents.kinds.count(), 0); ++role) {
    const Kind& kind = agents.kinds[kind_in(role)];
    if (state_in(role) >= kind.states.size()) {
      continue;
    }
    const State& state = kind.states[state_in(role)];
    const auto steer = std::ranges::find_if(state.steering(), [](const Steer& entry) {
      return (behaviour_of(entry).needs & need::cone) != 0 && has_weight(entry);
    });
    if (steer == state.steering().end()) {
      continue;
    }
    ConeShape made(*steer, kind, state, agents.dimensions);
    made.first_direction = directions_.count();
    const size_t each = padded(made.count);
    if (!shapes_.reserve_more(role + 1 - shapes_.size()) || !shapes_.resize(role + 1) ||
        !directions_.reserve_more(3 * each) || !directions_.resize(directions_.size() + 3 * each)) {
      return false;
    }
    for (uint32_t ray = 0; ray < made.count; ++ray) {
      const Vec direction = made.direction(ray);
      for (uint32_t axis = 0; axis < 3; ++axis) {
        directions_[made.first_direction + axis * each + ray] = direction[axis];
      }
    }
    shapes_[role] = made;
  }
  return true;
}

bool Cones::reserve(const Agents& agents, const Solids& solids) {
  return shapes_.empty() || solids.empty() || sightings.resize(agents.room());
}

void Cones::forget_old_sightings(const Solids& solids) {
  if (std::exchange(edition_, solids.edition) != solids.edition) {
    std::ranges::fill(sightings, Sighting{});
  }
}

Bundle Cones::bundle_of(const ConeShape& shape) const {
  const float* x = directions_.data() + shape.first_direction;
  const size_t each = padded(shape.count);
  return {{}, 0, {}, x, x + each, x + 2 * each, shape.count, nullptr};
}

uint64_t Cones::count_rays(const Agents& agents, const Bodies& bodies) const {
  uint64_t count = 0;
  for (uint32_t row = 0; row < agents.count(); ++row) {
    count += bodies.facing.get(row) != Vec{} ? shape_of(agents.role[row]).count : 0;
  }
  return count;
}

bool Cones::list_rays(const Agents& agents, const Bodies& bodies, uint32_t count) {
  if (!questions_.resize(agents.room()) || !answers.reserve(count) || !listed.reserve(count)) {
    return false;
  }
  close_list();
  is_open = true;
  listed.clear();
  for (uint32_t slot = 0; slot < agents.slots.used(); ++slot) {
    const uint32_t row = agents.row_of_slot[slot];
    questions_[slot] = {};
    if (!agents.slots.alive(slot) || bodies.facing.get(row) == Vec{} ||
        shape_of(agents.role[row]).count == 0) {
      continue;
    }
    const ConeShape cone = shape_of(agents.role[row]);
    const Bundle rays = bundle_of(cone);
    const Axes axes = axes_in_flight(agents, bodies, row);
    const Vec from = bodies.position.get(row);
    questions_[slot] = {agents.handle_of(row).generation, listed.count(), cone.count, cone.spacing};
    for (uint32_t ray = 0; ray < cone.count; ++ray) {
      const Vec direction = axes.outward(Vec{rays.x[ray], rays.y[ray], rays.z[ray]});
      listed.push_reserved({{from.x, from.y, from.z},
                            {direction.x, direction.y, direction.z},
                            cone.length_for(bodies.speed[row], bodies.radius[row]),
                            bodies.radius[row] + cone.margin,
                            agents.handle_of(row)});
    }
  }
  return true;
}

// They still serve after a change of state, if the new cone's rays point the same ways.
const float* Cones::answers_for(const Agents& agents, uint32_t row) const {
  constexpr float spacing_tolerance = 0.25F;
  const beset_enemy enemy = agents.handle_of(row);
  if (answers.empty() || enemy.slot >= questions_.size()) {
    return nullptr;
  }
  const Question& asked = questions_[enemy.slot];
  const ConeShape& cone = shapes_[agents.role[row]];
  const bool serves = asked.generation == enemy.generation && asked.count == cone.count &&
                      std::abs(asked.spacing - cone.spacing) < cone.spacing * spacing_tolerance;
  return serves ? &answers[asked.first] : nullptr;
}

}  // namespace beset::internal
