// The walls, ground, meshes and obstacles in a snapshot. Shapes are built again through the API.
#include "api/boundary.h"
#include "snapshot/carrier.h"

namespace beset::internal {

namespace {

// A list was built with no gaps. This moves its entries to the slots that they had.
template <class Entry>
bool spread_over(const Slots& slots, Buffer<Entry>& list, const Allocator& allocator) {
  size_t packed = list.size();
  if (!list.reserve(slots.used())) {
    return false;
  }
  while (list.size() < slots.used()) {
    list.push_reserved(Entry(allocator));
  }
  for (uint32_t slot = slots.used(); slot-- > packed;) {
    if (slots.alive(slot)) {
      std::swap(list[slot], list[--packed]);
    }
  }
  return true;
}

void carry_wall(Archive& archive, Wall& wall) {
  archive(wall.shape, wall.radius, wall.columns, wall.rows, wall.tile_size, wall.layers,
          wall.footing.speed, wall.footing.cost, wall.source);
  archive.list(wall.points_as_given, limits::points_per_wall);
  archive.list(wall.tiles, size_t{limits::tiles_per_side} * limits::tiles_per_side);
  archive.require(wall.tiles.size() == uint64_t{wall.columns} * wall.rows, "a tile grid");
}

void carry_mesh(Archive& archive, Mesh& mesh) {
  archive(mesh.hollow);
  archive.list(mesh.vertices, limits::vertices_per_mesh);
  archive.list(mesh.indices, size_t{3} * limits::triangles_per_mesh);
}

}  // namespace

// These sections are large and seldom change, so each starts with its hash and length. Returns
// whether the running world has the same.
template <class Carry>
bool Carrier::carry_unless_unchanged(Carry carry) {
  Archive own(Archive::Mode::hash);
  own(running_.settings.dimensions, running_.settings.plane);
  const size_t before = own.size();
  Carrier hasher(own, running_, running_);
  carry(hasher);
  const uint64_t own_hash = own.hash();
  uint64_t hash = own_hash;
  uint64_t size = own.size() - before;
  archive_(hash, size);
  const bool is_unchanged = archive_.reads() && hash == own_hash &&
                            world_.settings.dimensions == running_.settings.dimensions;
  if (is_unchanged) {
    archive_.skip(static_cast<size_t>(size));
  } else if (!archive_.hashes()) {
    carry(*this);
  }
  return is_unchanged;
}

void Carrier::carry_shapes(Shapes Scenery::* which) {
  Shapes& shapes = world_.scenery.*which;
  if (!archive_.reads()) {
    carry_slots(shapes.slots, limits::walls);
    shapes.slots.for_each([&](uint32_t slot) { carry_wall(archive_, shapes.list[slot]); });
    return;
  }
  Slots slots(world_.allocator);
  carry_slots(slots, limits::walls);
  for (uint32_t index = 0; !archive_.failed() && index < slots.count(); ++index) {
    Wall wall(world_.allocator);
    carry_wall(archive_, wall);
    const beset_wall_def def = wall.def();
    const beset_ground_def ground{sizeof ground, wall.footing.speed, wall.footing.cost};
    if (archive_.attempt([&](beset_error* error) {
          return which == &Scenery::walls
                     ? beset_wall_add(&world_, &def, nullptr, error)
                     : beset_ground_add(&world_, &def, &ground, nullptr, error);
        })) {
      shapes.list[index].source = wall.source;
    }
  }
  if (!archive_.failed() && archive_.allocated(spread_over(slots, shapes.list, world_.allocator))) {
    std::swap(shapes.slots, slots);
    shapes.unsettle_all();
  }
}

void Carrier::carry_history(Shapes& shapes) {
  Changes& changes = shapes.changes_;
  archive_(shapes.revision_, shapes.extent_);
  const uint32_t count = archive_.length(changes.count_, changes.boxes_.size());
  for (Box& box : std::span(changes.boxes_).first(count)) {
    archive_(box);
  }
  if (archive_.reads()) {
    changes.count_ = count;
  }
}

void Carrier::carry_meshes() {
  Obstacles& all = world_.scenery.obstacles;
  if (!archive_.reads()) {
    carry_slots(all.mesh_slots, limits::meshes);
    all.mesh_slots.for_each([&](uint32_t slot) { carry_mesh(archive_, all.meshes[slot]); });
    return;
  }
  Slots slots(world_.allocator);
  carry_slots(slots, limits::meshes);
  for (uint32_t index = 0; !archive_.failed() && index < slots.count(); ++index) {
    Mesh mesh(world_.allocator);
    carry_mesh(archive_, mesh);
    const beset_mesh_def def = mesh.def();
    beset_mesh made{};
    archive_.attempt(
        [&](beset_error* error) { return beset_mesh_add(&world_, &def, &made, error); });
  }
  if (!archive_.failed() && archive_.allocated(spread_over(slots, all.meshes, world_.allocator))) {
    std::swap(all.mesh_slots, slots);
  }
}

void Carrier::carry_obstacles() {
  Obstacles& all = world_.scenery.obstacles;
  const Slots& meshes = (keeps_meshes_ ? running_ : world_).scenery.obstacles.mesh_slots;
  archive_(all.moving, world_.scenery.solids.last_drift, world_.scenery.solids.last_move);
  archive_.require(is_modest_size(world_.scenery.solids.last_drift) &&
                       is_modest_size(world_.scenery.solids.last_move),
                   "an obstacle's move");
  carry_slots(all.slots, limits::obstacles);
  if (archive_.reads() && !archive_.allocated(all.list.resize(all.slots.used()))) {
    return;
  }
  all.slots.for_each([&](uint32_t slot) {
    auto& [given, extent, now, frame_start, frame_end, move] = all.list[slot];
    if (archive_.reads()) {
      given.size = sizeof given;
    }
    archive_(given.shape, given.position, given.rotation, given.scale, given.loose, given.mesh,
             extent, move);
    // The game may have left anything in what the shape does not use.
    archive_.block(&given.radius, 1);
    archive_.block(&given.extent, 1);
    for (Pose* pose : {&now, &frame_start, &frame_end}) {
      archive_(pose->position, pose->rotation);
    }
    archive_.attempt([&](beset_error* error) {
      return admit_obstacle_def(world_.settings, meshes, given, error);
    });
    archive_.require(extent == to_inner(world_.settings, given.extent), "an obstacle");
  });
}

void Carrier::carry_scenery() {
  Scenery& scenery = world_.scenery;
  keeps_walls_ = carry_unless_unchanged([](Carrier& any) { any.carry_shapes(&Scenery::walls); });
  keeps_grounds_ =
      carry_unless_unchanged([](Carrier& any) { any.carry_shapes(&Scenery::grounds); });
  keeps_meshes_ = carry_unless_unchanged([](Carrier& any) { any.carry_meshes(); });
  carry_history(scenery.walls);
  carry_history(scenery.grounds);
  bool has_new_obstacles = world_.obstacles_seen != scenery.obstacles.revision;
  archive_(scenery.origin, scenery.bounds_revision_, world_.bounds_seen, has_new_obstacles);
  if (archive_.reads()) {
    // The solids are yet to be indexed.
    ++scenery.obstacles.revision;
    world_.obstacles_seen = has_new_obstacles ? 0 : scenery.obstacles.revision;
  }
  if (!archive_.failed()) {
    carry_obstacles();
  }
}

void Carrier::commit_scenery() {
  Scenery& made = world_.scenery;
  Scenery& old = running_.scenery;
  for (const auto& [is_kept, which] :
       {std::pair(keeps_walls_, &Scenery::walls), {keeps_grounds_, &Scenery::grounds}}) {
    if (Shapes& kept = old.*which; is_kept) {
      Shapes& read = made.*which;
      kept.revision_ = read.revision_;
      kept.extent_ = read.extent_;
      kept.changes_ = read.changes_;
      std::swap(kept, read);
    }
  }
  Obstacles& all = made.obstacles;
  if (keeps_meshes_) {
    std::swap(all.mesh_slots, old.obstacles.mesh_slots);
    all.meshes.swap(old.obstacles.meshes);
  }
  for (Mesh& mesh : all.meshes) {
    mesh.users = 0;
  }
  all.slots.for_each([&](uint32_t slot) {
    if (const beset_obstacle_def& def = all.list[slot].given; def.shape == BESET_SHAPE_MESH) {
      ++all.meshes[def.mesh.slot].users;
    }
  });
}

}  // namespace beset::internal
