// Adding, removing, saving and loading surfaces and their links.
#include "api/meshes.h"
#include "api/world.h"
#include "geometry/free_place.h"
#include "io/saves/envelope.h"
#include "io/saves/parts.h"
#include "world/rollback.h"

using namespace beset::internal;

namespace {

beset_status validate_flat(const Simulation& sim, const char* what, beset_error* error) {
  BESET_FAIL_IF(sim.settings.dimensions != 2, BESET_UNSUPPORTED,
                "a %s needs a 2D world, which then keeps heights; in 3D, bodies fly", what);
  return BESET_OK;
}

beset_status read_link_def(const beset_link_def* def, beset_link_def& made, beset_error* error) {
  BESET_TRY(read_def(def, made, beset_link_def_init, "beset_link_def", error));
  BESET_FAIL_IF(!is_one_sort(made.sort), BESET_INVALID_ARGUMENT,
                "a link is of one sort: a drop (1), a jump (2) or a climb (4), not %u", made.sort);
  if (made.has_ends == 0) {
    made.from_end = made.from;
    made.to_end = made.to;
  }
  for (const beset_vec3& point : {made.from, made.to, made.from_end, made.to_end}) {
    BESET_TRY(validate_vector(as_given(point), "an end of the link", {}, error));
  }
  return link_cost.validate(made.cost, error);
}

beset_status read_surface_def(const beset_surface_def* def, GivenSurface& made,
                              beset_error* error) {
  constexpr float widest_in_headrooms = 4;
  BESET_READ_DEF(beset_surface_def, whole, def);
  BESET_TRY(surface_radius.validate(made.radius = whole.radius, error));
  BESET_TRY(surface_step.validate(made.step = whole.step, error));
  BESET_TRY(surface_headroom.validate(made.headroom = whole.headroom, error));
  BESET_FAIL_IF(
      whole.step >= whole.headroom || whole.radius > widest_in_headrooms * whole.headroom,
      BESET_INVALID_ARGUMENT,
      "a headroom of %s is too low for a step of %s and a radius of %s: give all three in "
      "the level's units",
      Digits(whole.headroom).c_str(), Digits(whole.step).c_str(), Digits(whole.radius).c_str());
  BESET_TRY(validate_length(whole.link_count, limits::links, "a world", "links", error));
  BESET_TRY(read_triangles(
      {0, whole.vertices, whole.stride, whole.vertex_count, whole.indices, whole.triangle_count, 0},
      "a surface", limits::triangles_per_surface, made.vertices, made.indices, error));
  if (whole.level_triangle_count > 0) {
    BESET_TRY(read_triangles({0, whole.level_vertices, 0, whole.level_vertex_count,
                              whole.level_indices, whole.level_triangle_count, 0},
                             "a level", limits::triangles_per_mesh, made.level_vertices,
                             made.level_indices, error));
  }
  BESET_TRY(Strided(whole.links, 0).validate(whole.link_count, "link", error));
  BESET_NEED_MEMORY(made.links.resize(whole.link_count));
  for (uint32_t index = 0; index < whole.link_count; ++index) {
    BESET_TRY(naming_entry(read_link_def(def_at(whole.links, index), made.links[index], error),
                           "link", index, error));
  }
  return BESET_OK;
}

beset_status adopt_surface(Simulation& sim, SurfacePart made, beset_surface* handle,
                           beset_error* error) {
  Surface& surface = sim.scenery.surface;
  BESET_TRY(made.build(sim.settings, sim.allocator, error));
  BESET_TRY(surface.make_room(made, error));
  const bool is_first = !surface.is_in_use();
  Owned<Navigator> navigator =
      is_first ? make_navigator(sim.allocator, sim.scenery, true) : nullptr;
  Rollback rollback(sim);
  BESET_TRY(
      rollback.keep_if(!is_first || (navigator != nullptr && sim.enable_for_surface()), error));
  const uint32_t slot = surface.adopt(std::move(made), sim.settings);
  if (is_first) {
    sim.navigator = std::move(navigator);
    sim.lifecycle.forget_walls();
    sim.apply_settings(sim.settings);
  }
  // Zones follow its extent.
  sim.agents.rules_changed = true;
  sim.scenery.prepare();
  if (handle != nullptr) {
    *handle = surface.slots.handle<beset_surface>(slot);
  }
  return BESET_OK;
}

beset_status validate_handle(const Simulation& sim, beset_surface surface, beset_error* error) {
  return sim.scenery.surface.slots.holds(surface) ? BESET_OK
                                                  : stale_handle(surface, "surface", error);
}

beset_status validate_handle(const Simulation& sim, beset_link link, beset_error* error) {
  return sim.scenery.surface.links.slots.holds(link) ? BESET_OK : stale_handle(link, "link", error);
}

}  // namespace

void beset_surface_def_init(beset_surface_def* def, size_t size) {
  beset_surface_def defaults{};
  defaults.step = surface_step.fallback;
  defaults.headroom = surface_headroom.fallback;
  init_def(def, size, defaults);
}

beset_status beset_surface_add(beset_world* world, const beset_surface_def* def,
                               beset_surface* surface, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_flat(sim, "surface", error));
  SurfacePart made(sim.allocator);
  BESET_TRY(read_surface_def(def, made.given, error));
  return adopt_surface(sim, std::move(made), surface, error);
}

beset_status beset_surface_remove(beset_world* world, beset_surface surface, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_handle(sim, surface, error));
  sim.scenery.surface.remove(surface.slot);
  sim.agents.rules_changed = true;
  return BESET_OK;
}

beset_status beset_surface_get(const beset_world* world, beset_surface surface,
                               beset_surface_def* def, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_def(def, "beset_surface_def", error));
  BESET_TRY(validate_handle(sim, surface, error));
  write_def(def, sim.scenery.surface.parts[surface.slot].given.def());
  return BESET_OK;
}

beset_status beset_surfaces_list(const beset_world* world, beset_surface* surfaces,
                                 uint32_t capacity, uint32_t* count, beset_error* error) {
  BESET_ENTER();
  return list_handles(sim.scenery.surface.slots, surfaces, capacity, count, error);
}

beset_status beset_surface_save(const beset_world* world, beset_surface surface, void* bytes,
                                size_t capacity, size_t* size, beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(size);
  BESET_TRY(validate_handle(sim, surface, error));
  Serializer serializer(Serializer::Mode::write, room_for_contents(bytes, capacity));
  beset_plane plane = sim.settings.plane;
  serializer.field("plane", plane);
  serialize_surface_part(serializer, world->sim->scenery.surface.parts[surface.slot].given);
  return surface_envelope.seal(bytes, capacity, serializer.size(), size, error);
}

beset_status beset_surface_load(beset_world* world, const void* bytes, size_t size,
                                beset_surface* surface, beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(bytes);
  BESET_TRY(validate_flat(sim, "surface", error));
  uint32_t format = 0;
  std::span<char> contents;
  BESET_TRY(surface_envelope.open(bytes, size, format, contents, error));
  Serializer serializer(Serializer::Mode::read, contents);
  SurfacePart made(sim.allocator);
  beset_plane plane = BESET_PLANE_XZ;
  serializer.field("plane", plane);
  serialize_surface_part(serializer, made.given);
  BESET_FAIL_IF(serializer.failed(), serializer.status(),
                "cannot load this surface, at byte %.0f: %s",
                static_cast<double>(envelope_header_size + serializer.size()), serializer.cause());
  BESET_FAIL_IF(plane != sim.settings.plane, BESET_UNSUPPORTED,
                "this surface has %s up, so it needs a world whose plane is %s",
                plane == BESET_PLANE_XZ ? "y" : "z", plane == BESET_PLANE_XZ ? "xz" : "xy");
  return adopt_surface(sim, std::move(made), surface, error);
}

beset_status beset_surface_places(const beset_world* world, const beset_vec3* points, size_t stride,
                                  uint32_t count, float radius, beset_vec3* places,
                                  beset_error* error) {
  BESET_ENTER();
  const Points given(sim.settings, points, stride);
  BESET_TRY(given.validate(count, "point", error));
  BESET_TRY(Strided(places, 0).validate(count, "place", error));
  BESET_TRY(surface_radius.validate(radius, error));
  BESET_FAIL_IF(!sim.scenery.surface.is_in_use(), BESET_UNSUPPORTED, "this world has no surface");
  BESET_NEED_MEMORY(sim.refresh_scenery());
  const Surface& surface = sim.scenery.surface;
  for (uint32_t index = 0; index < count; ++index) {
    const Spot point{{given[index], radius}, given.height(index)};
    std::optional<Spot> place = surface.ground_near(point);
    if (place->is_grounded() && radius > 0) {
      place = nearest_free_place(sim.walls.from(surface.drawn_inwards(*place)));
    }
    places[index] =
        to_outer(sim.settings, place.value_or(point).centre, place.value_or(point).height);
  }
  return BESET_OK;
}

void beset_link_def_init(beset_link_def* def, size_t size) {
  beset_link_def defaults{};
  defaults.sort = BESET_LINK_JUMP;
  defaults.cost = link_cost.fallback;
  init_def(def, size, defaults);
}

beset_status beset_link_add(beset_world* world, const beset_link_def* def, beset_link* link,
                            beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_flat(sim, "link", error));
  Surface& surface = sim.scenery.surface;
  Link made;
  BESET_TRY(read_link_def(def, made.given, error));
  BESET_TRY(surface.links.make_room(1, error));
  made.measure(sim.settings);
  const uint32_t slot = surface.links.adopt(made, surface.history.changes);
  if (link != nullptr) {
    *link = surface.links.slots.handle<beset_link>(slot);
  }
  return BESET_OK;
}

beset_status beset_link_remove(beset_world* world, beset_link link, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_handle(sim, link, error));
  sim.scenery.surface.links.remove(link.slot, sim.scenery.surface.history.changes);
  return BESET_OK;
}

beset_status beset_link_get(const beset_world* world, beset_link link, beset_link_def* def,
                            beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_def(def, "beset_link_def", error));
  BESET_TRY(validate_handle(sim, link, error));
  write_def(def, sim.scenery.surface.links.list[link.slot].given);
  return BESET_OK;
}

beset_status beset_links_list(const beset_world* world, beset_link* links, uint32_t capacity,
                              uint32_t* count, beset_error* error) {
  BESET_ENTER();
  return list_handles(sim.scenery.surface.links.slots, links, capacity, count, error);
}
