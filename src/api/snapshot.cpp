#include "api/snapshot.h"

#include "core/table.h"
#include "io/saves/parts.h"

namespace beset::internal {
namespace {

// Raise it when a derived column, or anything else in that chunk, changes its meaning.
constexpr uint32_t solver_version = 4;

class Snapshot {
 public:
  // `running` is the world that a draft is for, or when writing, the world itself.
  Snapshot(Serializer& serializer, Simulation& sim, Simulation& running, const SceneryCopy* copy)
      : serializer_(serializer), sim_(sim), running_(running), copy_(copy) {}

  // All that comes after the settings.
  void serialize() {
    serializer_.field("time", sim_.tick, sim_.tick_fraction);
    serializer_.require(std::abs(sim_.tick_fraction) <= 2 && sim_.tick < uint64_t{1} << 62U,
                        "the time");
    serialize_scenery();
    chunk("targets", [&] { serialize_targets(serializer_, sim_.targets); });
    serialize_paths(serializer_, sim_.paths, sim_.settings, sim_.allocator);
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
    if (serializer_.reads() || sim_.director.is_defined) {
      chunk("director", [&] { sim_.director.serialize(serializer_, sim_.targets); });
    }
    chunk("enemies", [&] {
      serialize_enemies(serializer_,
                        {sim_.columns, sim_.agents, sim_.traits, sim_.states, sim_.memory,
                         sim_.choice, sim_.senses, sim_.targets},
                        sim_.settings.capacity);
    });
    sim_.touches.serialize(serializer_);
    sim_.bumps.serialize(serializer_);
    sim_.noises.serialize(serializer_);
    sim_.blasts.serialize(serializer_);

    // The routes were found for the solver's state, so they go with it.
    has_solver_ = serializer_.derived_field("solver", solver_version, [&] { serialize_solver(); });
    if (has_solver_) {
      sim_.navigator->serialize(serializer_);
    }
    if (is_reading()) {
      enable_columns();
    }
  }

  // Readies a draft that was read without fault to take the running world's place.
  void commit() {
    commit_scenery();
    sim_.scenery.prepare();
    Agents& agents = sim_.agents;
    if (!has_solver_) {
      for (uint32_t row = 0; row < agents.count(); ++row) {
        sim_.lifecycle.rebuild(row);
      }
      sim_.was_shifted = true;
      for (uint32_t row = 0; sim_.traversals.is_enabled() && row < agents.count(); ++row) {
        sim_.bodies.grounding.triangle[row] =
            sim_.traversals.is_under_way(row) ? stranded : no_triangle;
      }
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
  bool large_chunk(const char* name, uint64_t contents, Body body) {
    const uint64_t own_hash =
        joint_key(contents, running_.settings.dimensions << 8U |
                                static_cast<uint32_t>(running_.settings.plane));
    bool is_unchanged = false;
    chunk(name, [&] {
      uint64_t hash = serializer_.reads() ? ~own_hash : own_hash;
      serializer_.field("hash", hash);
      is_unchanged = serializer_.reads() && hash == own_hash &&
                     sim_.settings.dimensions == running_.settings.dimensions;
      if (!is_unchanged && !serializer_.hashes()) {
        body();
      }
    });
    return is_unchanged;
  }

  void serialize_large_chunks() {
    const Scenery& old = running_.scenery;
    Scenery& scenery = sim_.scenery;
    keeps_walls_ = large_chunk("walls", old.walls.hash(), [&] {
      serialize_shapes(serializer_, scenery.walls, sim_.settings, sim_.allocator);
    });
    keeps_grounds_ = large_chunk("grounds", old.grounds.hash(), [&] {
      serialize_shapes(serializer_, scenery.grounds, sim_.settings, sim_.allocator);
    });
    keeps_meshes_ = large_chunk("meshes", hash_of_meshes(old.obstacles),
                                [&] { serialize_meshes_in(serializer_); });
    // A world that has never had them leaves these out.
    if (serializer_.reads() || old.surface.is_in_use()) {
      keeps_surface_ =
          large_chunk("surface", old.surface.hash(), [&] { serialize_surface_in(serializer_); });
    }
    if (serializer_.reads() || old.surface.links.slots.used() > 0) {
      keeps_links_ =
          large_chunk("links", old.surface.links.hash(), [&] { serialize_links_in(serializer_); });
    }
  }

  void serialize_meshes_in(Serializer& chunk) {
    serialize_meshes(chunk, sim_.scenery.obstacles, sim_.allocator);
  }
  void serialize_surface_in(Serializer& chunk) {
    serialize_surface(chunk, sim_.scenery.surface, sim_.settings, sim_.allocator);
  }
  void serialize_links_in(Serializer& chunk) {
    serialize_links(chunk, sim_.scenery.surface.links, sim_.settings);
  }

  // Once the scenery has been read.
  [[nodiscard]] bool has_surface() const {
    return (keeps_surface_ ? running_ : sim_).scenery.surface.is_in_use();
  }

  // The running world's walls and ground are taken back to the copy, and then kept.
  void read_copy(const SceneryCopy& copy) {
    // A snapshot may since have made it another sort of world.
    const bool is_alike = sim_.settings.dimensions == running_.settings.dimensions &&
                          sim_.settings.plane == running_.settings.plane;
    Scenery& scenery = (is_alike ? running_ : sim_).scenery;
    keeps_walls_ = keeps_grounds_ = is_alike;
    serializer_.allocated(
        returns_[0].emplace(scenery.walls, *copy.walls, sim_.allocator).prepare() &&
        returns_[1].emplace(scenery.grounds, *copy.grounds, sim_.allocator).prepare());
    const auto keeps = [&](ChunkCopy& copied, uint64_t running_hash,
                           void (Snapshot::*read)(Serializer&)) {
      if (is_alike && copied.hash == running_hash) {
        return true;
      }
      Serializer chunk(Serializer::Mode::read, copied.bytes);
      (this->*read)(chunk);
      serializer_.allocated(!chunk.failed());
      return false;
    };
    const Scenery& old = running_.scenery;
    keeps_meshes_ =
        keeps(*copy.meshes, hash_of_meshes(old.obstacles), &Snapshot::serialize_meshes_in);
    keeps_surface_ = keeps(*copy.surface, old.surface.hash(), &Snapshot::serialize_surface_in);
    keeps_links_ = keeps(*copy.links, old.surface.links.hash(), &Snapshot::serialize_links_in);
  }

  void serialize_scenery() {
    if (copy_ == nullptr) {
      serialize_large_chunks();
    } else if (serializer_.reads()) {
      read_copy(*copy_);
    }
    if (is_reading() && has_surface()) {
      serializer_.require(sim_.settings.floor_gap > 0, "the floor gap");
      sim_.navigator = make_navigator(sim_.allocator, sim_.scenery, true);
      serializer_.allocated(sim_.navigator != nullptr);
    }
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
    chunk("walls", [&] { scenery.walls.history.serialize(serializer_); });
    chunk("grounds", [&] { scenery.grounds.history.serialize(serializer_); });
    if (has_surface()) {
      chunk("surface", [&] { scenery.surface.history.serialize(serializer_); });
    }
    if (scenery.dimensions == 3) {
      chunk("obstacles", [&] { scenery.obstacles.changes.serialize(serializer_); });
    }
    serializer_.field("changes", scenery.bounds_revision, sim_.bounds_seen, has_new_obstacles,
                      sim_.was_shifted, agents.disturbed);
    serializer_.field("fastest", sim_.bodies.fastest_pace, scenery.solids.last_drift,
                      scenery.solids.last_move);
    chunk("obstructions", [&] {
      sim_.targets.for_each([&](uint32_t slot) { serializer_(sim_.targets.list[slot].obstructs); });
    });
    chunk("piles", [&] {
      sim_.targets.for_each(
          [&](uint32_t slot) { serialize_pile(serializer_, sim_.targets.states[slot]); });
    });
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
        draft_plan(kind, state, outline_of(sim_.scenery), sim_.needs);
        state.plan.entry_flags = flags;
        agents.rules_changed = agents.rules_changed || state.restarts;
      }
    }
    share_route_radii(agents.kinds);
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
    serializer_.allocated(!(sim_.attack_clocks.is_enabled() || sim_.claims.is_enabled()) ||
                          (sim_.states.enable() && sim_.claims.enable()));
    serializer_.require(
        has_surface() || !(sim_.bodies.grounding.is_enabled() || sim_.traversals.is_enabled()),
        "a body's ground");
    serializer_.allocated(!has_surface() || serializer_.failed() || sim_.enable_for_surface());
  }

  // As far as routes can tell.
  [[nodiscard]] bool has_same_obstacles() const {
    return sim_.settings.dimensions == 2 ||
           (keeps_meshes_ && sim_.scenery.origin == running_.scenery.origin &&
            stand_alike(sim_.scenery.obstacles, running_.scenery.obstacles));
  }

  void commit_scenery() {
    Scenery& made = sim_.scenery;
    Scenery& old = running_.scenery;
    // Going back is no change that the draft's next step should hear of.
    const std::array histories{made.walls.history, made.grounds.history};
    for (std::optional<ShapesReturn>& shapes : returns_) {
      if (shapes) {
        shapes->commit();
      }
    }
    const bool has_same_ground =
        old.surface.is_in_use()
            ? keeps_surface_ &&
                  (keeps_links_ ||
                   old.surface.links.slots.used() + made.surface.links.slots.used() == 0)
            : !has_surface();
    if (keeps_walls_ && keeps_grounds_ && has_same_ground && has_same_obstacles() &&
        made.bounds() == old.bounds() && !running_.has_outdated_routes()) {
      running_.preview_changes();
      sim_.navigator->inherit(*running_.navigator);
    }
    for (const auto& [is_kept, which] :
         {std::pair(keeps_walls_, &Scenery::walls), {keeps_grounds_, &Scenery::grounds}}) {
      if (is_kept) {
        std::swap(old.*which, made.*which);
      }
    }
    if (has_solver_) {
      made.walls.history = histories[0];
      made.grounds.history = histories[1];
    }
    if (keeps_surface_) {
      std::swap(made.surface.slots, old.surface.slots);
      made.surface.parts.swap(old.surface.parts);
    }
    if (keeps_links_) {
      std::swap(made.surface.links, old.surface.links);
    }
    made.surface.note_moves();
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
  const SceneryCopy* copy_;
  std::array<std::optional<ShapesReturn>, 2> returns_;
  bool keeps_walls_ = false;
  bool keeps_grounds_ = false;
  bool keeps_meshes_ = false;
  bool keeps_surface_ = false;
  bool keeps_links_ = false;
  bool has_solver_ = false;
};

}  // namespace

void write_world(Serializer& serializer, Simulation& sim, const SceneryCopy* scenery) {
  if (const Serializer::Scope chunk{serializer, "settings"}) {
    serialize_settings(serializer, sim.settings);
  }
  Snapshot(serializer, sim, sim, scenery).serialize();
}

void read_world(Serializer& serializer, beset_world& world, const SceneryCopy* scenery) {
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
  Snapshot snapshot(serializer, *draft, *world.sim, scenery);
  snapshot.serialize();
  if (!serializer.failed()) {
    snapshot.commit();
    world.sim = std::move(draft);
  }
}

}  // namespace beset::internal
