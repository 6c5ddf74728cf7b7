// Adding and removing the meshes that obstacles share.
#include "api/meshes.h"
#include "api/world.h"

using namespace beset::internal;

beset_status beset::internal::read_triangles(const beset_mesh_def& def, const char* whose,
                                             uint32_t most, Buffer<beset_vec3>& vertices,
                                             Buffer<uint32_t>& indices, beset_error* error) {
  BESET_TRY(validate_length(def.triangle_count, most, whose, "triangles", error));
  BESET_TRY(validate_length(def.vertex_count, 3 * most, whose, "vertices", error));
  BESET_FAIL_IF(def.triangle_count == 0 || def.indices == nullptr, BESET_INVALID_ARGUMENT,
                "%s needs at least one triangle", whose);
  const Strided<beset_vec3> given(def.vertices, def.stride);
  BESET_TRY(given.validate(def.vertex_count, "point", error));
  for (uint32_t index = 0; index < def.vertex_count; ++index) {
    BESET_TRY(validate_vector(as_given(given[index]), "point", index, error));
  }
  for (uint32_t index = 0; index < 3 * def.triangle_count; ++index) {
    BESET_FAIL_IF(def.indices[index] >= def.vertex_count, BESET_INVALID_ARGUMENT,
                  "triangle %u uses vertex %u, but there are %u, counted from 0", index / 3,
                  def.indices[index], def.vertex_count);
  }
  BESET_NEED_MEMORY(vertices.reserve(def.vertex_count) &&
                    indices.assign({def.indices, 3 * size_t{def.triangle_count}}));
  for (uint32_t index = 0; index < def.vertex_count; ++index) {
    vertices.push_reserved(given[index]);
  }
  return BESET_OK;
}

beset_status beset::internal::read_mesh(const Simulation& sim, const beset_mesh_def* def,
                                        Mesh& made, beset_error* error) {
  BESET_READ_DEF(beset_mesh_def, whole, def);
  BESET_FAIL_IF(sim.settings.dimensions != 3, BESET_UNSUPPORTED, "a mesh needs a 3D world");
  BESET_TRY(read_triangles(whole, "a mesh", limits::triangles_per_mesh, made.vertices, made.indices,
                           error));
  made.hollow = whole.hollow != 0;
  return made.build(sim.allocator) ? BESET_OK : out_of_memory(error);
}

beset_status beset::internal::adopt_mesh(Obstacles& obstacles, Mesh made, beset_mesh* mesh,
                                         beset_error* error) {
  BESET_TRY(validate_length(obstacles.mesh_slots.count() + 1, limits::meshes, "a world", "meshes",
                            error));
  BESET_NEED_MEMORY(obstacles.mesh_slots.reserve_one() && obstacles.meshes.reserve_more(1));
  const uint32_t slot = obstacles.mesh_slots.take();
  obstacles.meshes.put_reserved(slot, std::move(made));
  // Solids point at the meshes, which may have moved.
  ++obstacles.revision;
  *mesh = obstacles.mesh_slots.handle<beset_mesh>(slot);
  return BESET_OK;
}

void beset_mesh_def_init(beset_mesh_def* def, size_t size) { init_def(def, size, {}); }

beset_status beset_mesh_add(beset_world* world, const beset_mesh_def* def, beset_mesh* mesh,
                            beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(mesh);
  Mesh made(sim.allocator);
  BESET_TRY(read_mesh(sim, def, made, error));
  return adopt_mesh(sim.scenery.obstacles, std::move(made), mesh, error);
}

beset_status beset_mesh_remove(beset_world* world, beset_mesh mesh, beset_error* error) {
  BESET_ENTER();
  Obstacles& obstacles = sim.scenery.obstacles;
  if (!obstacles.mesh_slots.holds(mesh)) {
    return stale_handle(mesh, "mesh", error);
  }
  if (const uint32_t users = obstacles.meshes[mesh.slot].users; users > 0) {
    return BESET_FAIL(error, BESET_INVALID_ARGUMENT,
                      "this mesh is still in use: remove its obstacles first (%u)", users);
  }
  obstacles.meshes[mesh.slot] = Mesh(sim.allocator);
  obstacles.mesh_slots.release(mesh.slot);
  return BESET_OK;
}

beset_status beset_mesh_get(const beset_world* world, beset_mesh mesh, beset_mesh_def* def,
                            beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_def(def, "beset_mesh_def", error));
  if (!sim.scenery.obstacles.mesh_slots.holds(mesh)) {
    return stale_handle(mesh, "mesh", error);
  }
  write_def(def, sim.scenery.obstacles.meshes[mesh.slot].def());
  return BESET_OK;
}
