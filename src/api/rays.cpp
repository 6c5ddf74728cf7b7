// Casting rays for the game, and letting the game cast the cones' rays.
#include "api/boundary.h"

using namespace beset::internal;

namespace {

beset_status admit_ray(const World& world, const beset_ray& ray, uint32_t index,
                       beset_error* error) {
  const Vec direction = to_inner(world.settings, ray.direction);
  BESET_TRY(admit_vector(to_inner(world.settings, ray.origin), "the origin of ray", index, error));
  BESET_TRY(admit_vector(direction, "the direction of ray", index, error));
  if (direction_or(direction, {}) == Vec{}) {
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
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  const Strided<beset_ray> given(rays, stride);
  BESET_TRY(given.admit(count, "ray", error));
  BESET_TRY(Strided(hits, 0).admit(count, "hit", error));
  for (uint32_t index = 0; index < count; ++index) {
    BESET_TRY(admit_ray(*world, given[index], index, error));
  }
  if (!world->refresh_scenery()) {
    return out_of_memory(error);
  }
  for (uint32_t index = 0; index < count; ++index) {
    const beset_ray one = given[index];
    // No two things are further apart than this.
    const Ray ray{to_inner(world->settings, one.origin),
                  direction_or(to_inner(world->settings, one.direction), {}),
                  std::min(one.length, 8 * limits::coordinate), one.radius};
    const RayHit hit = cast_at_all(world->walls, ray, world->simd);
    hits[index] = {hit.distance < ray.length ? hit.distance : infinity,
                   hit.obstacle == Solid::no_obstacle
                       ? beset_obstacle{}
                       : world->scenery.obstacles.slots.handle<beset_obstacle>(hit.obstacle)};
  }
  return BESET_OK;
}

beset_status beset_world_rays(beset_world* world, beset_rays* rays, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(rays);
  const DefaultFloatMode mode;
  Cones& cones = world->cones;
  if (world->horde.needs_plans() && !cones.shape(world->horde)) {
    return out_of_memory(error);
  }
  const uint64_t count = cones.count_rays(world->horde);
  if (count > limits::listed_rays) {
    return BESET_FAIL(error, BESET_LIMIT_REACHED, "a list has a limit of %u rays",
                      limits::listed_rays);
  }
  if (!cones.list_rays(world->horde, static_cast<uint32_t>(count))) {
    return out_of_memory(error);
  }
  if (world->settings.dimensions == 2) {
    for (beset_ray& ray : cones.listed) {
      ray.origin = to_outer(world->settings, as_given(ray.origin));
      ray.direction = to_outer(world->settings, as_given(ray.direction));
    }
  }
  *rays = {cones.listed.data(), cones.listed.count(), sizeof(beset_ray)};
  return BESET_OK;
}

beset_status beset_world_answer_rays(beset_world* world, const float* distances, size_t stride,
                                     uint32_t count, beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  Cones& cones = world->cones;
  if (!cones.is_open) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "there are no rays to answer: call beset_world_rays after the last step");
  }
  if (count != cones.listed.count()) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT, "there are %u answers for %u rays", count,
                      cones.listed.count());
  }
  const Strided<float> given(distances, stride);
  BESET_TRY(given.admit(count, "distance", error));
  for (uint32_t index = 0; index < count; ++index) {
    if (std::isnan(given[index]) || given[index] < 0) {
      return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                        "answer %u is %s; it must be a distance, or INFINITY for a clear ray",
                        index, Digits(given[index]).c_str());
    }
  }
  cones.answers.clear();
  for (uint32_t index = 0; index < count; ++index) {
    // Adding zero settles the sign of a zero.
    cones.answers.push_reserved(given[index] < cones.listed[index].length ? given[index] + 0.0F
                                                                          : infinity);
  }
  return BESET_OK;
}
