// Casting rays for the game, and letting the game cast the cones' rays.
#include "api/world.h"
#include "geometry/surface/sight.h"

using namespace beset::internal;

namespace {

beset_status validate_ray(const Simulation& sim, const beset_ray& ray, uint32_t index,
                          beset_error* error) {
  const Vec direction = in_space(sim, ray.direction);
  BESET_TRY(validate_vector(in_space(sim, ray.origin), "the origin of ray", index, error));
  BESET_TRY(validate_vector(direction, "the direction of ray", index, error));
  if (normalized_or(direction, {}) == Vec{}) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "the direction of ray %u is zero", index);
  }
  if (ray.length >= 0 && ray.radius >= 0 && ray.radius <= limits::coordinate) {
    return BESET_OK;
  }
  return BESET_FAIL(
      error, BESET_INVALID_ARGUMENT,
      "ray %u has length %s and radius %s; neither may be negative, and a radius is at "
      "most %s",
      index, Digits(ray.length).c_str(), Digits(ray.radius).c_str(),
      Digits(limits::coordinate).c_str());
}

}  // namespace

beset_status beset_rays_cast(const beset_world* world, const beset_ray* rays, size_t stride,
                             uint32_t count, beset_ray_hit* hits, beset_error* error) {
  BESET_ENTER();
  const Strided<beset_ray> given(rays, stride);
  BESET_TRY(given.validate(count, "ray", error));
  BESET_TRY(Strided(hits, 0).validate(count, "hit", error));
  for (uint32_t index = 0; index < count; ++index) {
    BESET_TRY(validate_ray(sim, given[index], index, error));
  }
  BESET_NEED_MEMORY(sim.refresh_scenery());
  for (uint32_t index = 0; index < count; ++index) {
    const beset_ray one = given[index];
    // No two things are further apart than this.
    const Ray ray{in_space(sim, one.origin), normalized_or(in_space(sim, one.direction), {}),
                  std::min(one.length, 8 * limits::coordinate), one.radius};
    const RayHit hit =
        (sim.walls.is_on_surface() ? cast_over_surface : cast_at_all)(sim.walls, ray, sim.simd);
    hits[index] = {hit.distance < ray.length ? hit.distance : infinity,
                   hit.obstacle == Solid::no_obstacle
                       ? beset_obstacle{}
                       : sim.scenery.obstacles.slots.handle<beset_obstacle>(hit.obstacle)};
  }
  return BESET_OK;
}

beset_status beset_world_rays(beset_world* world, beset_rays* rays, beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(rays);
  Cones& cones = sim.cones;
  if (sim.agents.needs_plans() && !cones.shape(sim.agents)) {
    return out_of_memory(error);
  }
  const uint64_t count = cones.count_rays(sim.agents, sim.bodies);
  BESET_FAIL_IF(count > limits::listed_rays, BESET_LIMIT_REACHED, "a list has a limit of %u rays",
                limits::listed_rays);
  BESET_NEED_MEMORY(cones.list_rays(sim.agents, sim.bodies, static_cast<uint32_t>(count)));
  if (sim.settings.dimensions == 2) {
    for (beset_ray& ray : cones.listed) {
      ray.origin = to_outer(sim.settings, as_given(ray.origin));
      ray.direction = to_outer(sim.settings, as_given(ray.direction));
    }
  }
  *rays = {cones.listed.data(), cones.listed.count(), sizeof(beset_ray)};
  return BESET_OK;
}

beset_status beset_world_answer_rays(beset_world* world, const float* distances, size_t stride,
                                     uint32_t count, beset_error* error) {
  BESET_ENTER();
  Cones& cones = sim.cones;
  BESET_FAIL_IF(!cones.is_open, BESET_INVALID_ARGUMENT,
                "there are no rays to answer: call beset_world_rays after the last step");
  BESET_FAIL_IF(count != cones.listed.count(), BESET_INVALID_ARGUMENT,
                "there are %u answers for %u rays", count, cones.listed.count());
  const Strided<float> given(distances, stride);
  BESET_TRY(given.validate(count, "distance", error));
  for (uint32_t index = 0; index < count; ++index) {
    BESET_FAIL_IF(std::isnan(given[index]) || given[index] < 0, BESET_INVALID_ARGUMENT,
                  "answer %u is %s; it must be a distance, or INFINITY for a clear ray", index,
                  Digits(given[index]).c_str());
  }
  cones.answers.clear();
  for (uint32_t index = 0; index < count; ++index) {
    // Adding zero settles the sign of a zero.
    cones.answers.push_reserved(given[index] < cones.listed[index].length ? given[index] + 0.0F
                                                                          : infinity);
  }
  return BESET_OK;
}
