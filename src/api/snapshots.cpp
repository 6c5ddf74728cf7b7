// A snapshot as a whole: which chunks it has, and how a draft that was read replaces a world.
#include "api/world.h"
#include "io/saves/envelope.h"
#include "io/saves/format_1/migration.h"
#include "io/saves/parts.h"

using namespace beset::internal;

namespace {

// Raise it when a derived column, or anything else in that chunk, changes its meaning.
constexpr uint32_t solver_version = 1;

class Snapshot {
 public:
  // `running` is the world that a draft is for, or when writing, the world itself.
  Snapshot(Serializer& serializer, Simulation& sim, Simulation& running)
      : serializer_(serializer), sim_(sim), running_(running) {}

  // All that comes after the settings.
  void serialize() {
    serializer_.field("time", sim_.tick, sim_.tick_fraction);
    serializer_.require(std::abs(sim_.tick_fraction) <= 2 && sim_.tick < uint64_t{1} << 62U,
                        "the time");
    serialize_scenery();
    chunk("targets", [&] { serialize_targets(serializer_, sim_.targets); });
    chunk("kinds", [&] {
      serialize_kinds(serializer_, sim_.agents, sim_.targets, sim_.customs, sim_.allocator);
    });
    if (is_reading()) {
      restore_plans();
    }
    serializer_.field("has_had_reach", sim_.needs.has_had_reach);
    chunk("waves", [&] {
      sim_.waves.serialize(serializer_, sim_.agents.kinds.size(), sim_.targets.kind_names.size());
    });
    chunk("enemies", [&] {
      serialize_enemies(serializer_,
                        {sim_.columns, sim_.agents, sim_.traits, sim_.states, sim_.memory,
                         sim_.choice, sim_.targets},
                        sim_.settings.capacity);
    });
    sim_.touches.serialize(serializer_);
    sim_.bumps.serialize(serializer_);

    // The routes were found for the solver's state, so they go with it.
    has_solver_ = serializer_.derived_field("solver", solver_version, [&] { serialize_solver(); });
    if (has_solver_) {
      sim_.navigator->serialize(serializer_, sim_.tick);
    }
    if (is_reading()) {
      enable_columns();
    }
  }

  // Readies a draft that was read without fault to take the running world's place.
  void commit() {
    commit_scenery();
    Agents& agents = sim_.agents;
    if (!has_solver_) {
      for (uint32_t row = 0; row < agents.count(); ++row) {
        sim_.lifecycle.rebuild(row);
      }
      sim_.was_shifted = true;
      agents.disturbed = true;
    }
    // The rows of an undisturbed horde are in order already, so this only fills the grid.
    if (!std::exchange(agents.disturbed, true)) {
      sim_.grid.sort(sim_.columns, agents, sim_.bodies, Workers(sim_.settings.threads), sim_.simd);
    } else {
      for (uint32_t row = 0; row < agents.count(); ++row) {
        agents.disturb(row);
      }
    }
    sim_.debug.on = running_.debug.on;
  }

 private:
  [[nodiscard]] bool is_reading() const { return serializer_.reads() && !serializer_.failed(); }

  template <class Body>
  void chunk(const char* name, Body body) {
    if (const Serializer::Scope scope{serializer_, name}) {
      body();
    }
  }

  // These chunks are large and seldom change, so each has its hash. Returns whether the running
  // world has the same, which need not be built again.
  template <class Body>
  bool large_chunk(const char* name, Body body) {
    Serializer hasher(Serializer::Mode::hash);
    hasher(running_.settings.dimensions, running_.settings.plane);
    body(hasher, running_);
    const uint64_t own_hash = hasher.hash();
    bool is_unchanged = false;
    chunk(name, [&] {
      uint64_t hash = serializer_.reads() ? ~own_hash : own_hash;
      serializer_.field("hash", hash);
      is_unchanged = serializer_.reads() && hash == own_hash &&
                     sim_.settings.dimensions == running_.settings.dimensions;
      if (!is_unchanged && !serializer_.hashes()) {
        body(serializer_, sim_);
      }
    });
    return is_unchanged;
  }

  void serialize_scenery() {
    keeps_walls_ = large_chunk("walls", [](Serializer& any, Simulation& sim) {
      serialize_shapes(any, sim.scenery.walls, sim.settings, sim.allocator);
    });
    keeps_grounds_ = large_chunk("grounds", [](Serializer& any, Simulation& sim) {
      serialize_shapes(any, sim.scenery.grounds, sim.settings, sim.allocator);
    });
    keeps_meshes_ = large_chunk("meshes", [](Serializer& any, Simulation& sim) {
      serialize_meshes(any, sim.scenery.obstacles, sim.allocator);
    });
    serializer_.field("origin", sim_.scenery.origin);
    chunk("obstacles", [&] {
      serialize_obstacles(serializer_, sim_.scenery.obstacles,
                          (keeps_meshes_ ? running_ : sim_).scenery.obstacles.mesh_slots,
                          sim_.settings);
    });
    if (serializer_.reads()) {
      // The solids are yet to be indexed.
      ++sim_.scenery.obstacles.revision;
    }
  }

  void serialize_solver() {
    Scenery& scenery = sim_.scenery;
    Agents& agents = sim_.agents;
    bool has_new_obstacles = sim_.obstacles_seen != scenery.obstacles.revision;
    chunk("walls", [&] { scenery.walls.serialize_history(serializer_); });
    chunk("grounds", [&] { scenery.grounds.serialize_history(serializer_); });
    serializer_.field("changes", scenery.bounds_revision, sim_.bounds_seen, has_new_obstacles,
                      sim_.was_shifted, agents.disturbed);
    serializer_.field("fastest", sim_.bodies.fastest_pace, scenery.solids.last_drift,
                      scenery.solids.last_move);
    sim_.columns.serialize(serializer_, Lifetime::derived, agents.count(), agents.slots.used());
    if (!is_reading()) {
      return;
    }
    sim_.obstacles_seen = has_new_obstacles ? 0 : scenery.obstacles.revision;
    serializer_.require(
        is_modest_size(sim_.bodies.fastest_pace) && is_modest_size(scenery.solids.last_drift) &&
            is_modest_size(scenery.solids.last_move) &&
            std::ranges::none_of(sim_.bodies.speed.first(agents.count()),
                                 [](float speed) { return speed > 0 && speed < slowest_speed; }),
        "a speed");
  }

  // The flags that a state starts with are as they were, even if a change to them is pending.
  void restore_plans() {
    Agents& agents = sim_.agents;
    for (Kind& kind : agents.kinds) {
      fill_defaults(kind);
      for (State& state : kind.states) {
        const uint32_t flags = state.plan.entry_flags;
        draft_plan(kind, state, sim_.navigator->outline(), sim_.needs);
        state.plan.entry_flags = flags;
        agents.rules_changed = agents.rules_changed || state.restarts;
      }
    }
    agents.has_lost_plans = true;
  }

  // The snapshot may be older than one that a kind needs.
  void enable_columns() {
    for (const Kind& kind : sim_.agents.kinds) {
      serializer_.allocated(sim_.enable_for(kind) &&
                            std::ranges::all_of(kind.states, [&](const State& state) {
                              return sim_.enable_for(state);
                            }));
    }
    serializer_.allocated(!sim_.host.is_enabled() || sim_.routes.enable());
  }

  void commit_scenery() {
    Scenery& made = sim_.scenery;
    Scenery& old = running_.scenery;
    for (const auto& [is_kept, which] :
         {std::pair(keeps_walls_, &Scenery::walls), {keeps_grounds_, &Scenery::grounds}}) {
      if (is_kept) {
        if (has_solver_) {
          (old.*which).copy_history(made.*which);
        }
        std::swap(old.*which, made.*which);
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

  Serializer& serializer_;
  Simulation& sim_;
  Simulation& running_;
  bool keeps_walls_ = false;
  bool keeps_grounds_ = false;
  bool keeps_meshes_ = false;
  bool has_solver_ = false;
};

void write_world(Serializer& serializer, Simulation& sim) {
  if (const Serializer::Scope chunk{serializer, "settings"}) {
    serialize_settings(serializer, sim.settings);
  }
  Snapshot(serializer, sim, sim).serialize();
}

// Any fault stays in the serializer.
void read_world(Serializer& serializer, beset_world& world) {
  beset_world_def settings = world.sim->settings;
  if (const Serializer::Scope chunk{serializer, "settings"};
      serializer.require(static_cast<bool>(chunk), "its list of chunks")) {
    serialize_settings(serializer, settings);
  }
  if (serializer.failed()) {
    return;
  }
  Owned<Simulation> draft = make_simulation(settings, world.sim->allocator, world.sim->customs);
  if (!serializer.allocated(draft != nullptr)) {
    return;
  }
  Snapshot snapshot(serializer, *draft, *world.sim);
  snapshot.serialize();
  if (!serializer.failed()) {
    snapshot.commit();
    world.sim = std::move(draft);
  }
}

beset_status outcome_of(const Serializer& serializer, beset_error* error) {
  return serializer.failed()
             ? BESET_FAIL(error, serializer.status(),
                          "cannot restore this snapshot, at byte %.0f: %s",
                          static_cast<double>(snapshot_header_size + serializer.size()),
                          serializer.cause())
             : BESET_OK;
}

beset_status restore_format_1(std::span<char> contents, beset_world& world, beset_error* error) {
  Buffer<char> migrated(world.sim->allocator);
  // The first pass only measures.
  for (int pass = 0; pass < 2; ++pass) {
    Serializer in(Serializer::Mode::read, contents);
    Serializer out(Serializer::Mode::write, migrated);
    migrate_format_1(in, out, world.sim->customs, world.sim->allocator);
    in.allocated(in.failed() || migrated.resize(out.size()));
    BESET_TRY(outcome_of(in, error));
  }
  Serializer serializer(Serializer::Mode::read, migrated);
  read_world(serializer, world);
  return serializer.failed() ? BESET_FAIL(error, serializer.status(),
                                          "cannot restore this snapshot: %s", serializer.cause())
                             : BESET_OK;
}

}  // namespace

uint64_t beset_world_hash(const beset_world* world) {
  if (world == nullptr) {
    return 0;
  }
  const DefaultFloatMode mode;
  Serializer serializer(Serializer::Mode::hash);
  write_world(serializer, *world->sim);
  return serializer.hash();
}

beset_status beset_world_save(const beset_world* world, void* bytes, size_t capacity, size_t* size,
                              beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(size);
  const DefaultFloatMode mode;
  char* const first = static_cast<char*>(bytes);
  const bool has_room = first != nullptr && capacity > snapshot_header_size;
  Serializer serializer(
      Serializer::Mode::write,
      has_room ? std::span(first, capacity).subspan(snapshot_header_size) : std::span<char>());
  write_world(serializer, *world->sim);
  constexpr size_t ends = snapshot_header_size + snapshot_checksum_size;
  BESET_TRY(validate_snapshot_size(uint64_t{serializer.size()} + ends, error));
  *size = serializer.size() + ends;
  if (first == nullptr) {
    return BESET_OK;
  }
  BESET_FAIL_IF(*size > capacity, BESET_BUFFER_TOO_SMALL,
                "there is room for %.0f bytes, and %.0f are needed", static_cast<double>(capacity),
                static_cast<double>(*size));
  seal_snapshot({first, *size});
  return BESET_OK;
}

beset_status beset_world_restore(beset_world* world, const void* bytes, size_t size,
                                 beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(bytes);
  const DefaultFloatMode mode;
  // A serializer that reads leaves the bytes alone.
  const std::span<char> snapshot(const_cast<char*>(static_cast<const char*>(bytes)), size);
  uint32_t format = 0;
  BESET_TRY(open_snapshot(snapshot, format, error));
  const std::span<char> contents =
      snapshot.first(size - snapshot_checksum_size).subspan(snapshot_header_size);
  if (format == 1) {
    return restore_format_1(contents, *world, error);
  }
  Serializer serializer(Serializer::Mode::read, contents);
  read_world(serializer, *world);
  return outcome_of(serializer, error);
}
