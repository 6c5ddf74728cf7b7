#include "api/reload.h"

#include "ai/states/pending.h"
#include "world/rollback.h"

namespace beset::internal {

namespace {

// Takes in the draft's walls that the world lacks, and drops those of the old text that have gone.
class ShapeMerge {
 public:
  ShapeMerge(Shapes& draft, Shapes& shapes, const Allocator& allocator)
      : draft_(draft), shapes_(shapes), old_(allocator) {}

  beset_status prepare(beset_error* error) {
    BESET_NEED_MEMORY(old_.reserve(shapes_.slots.count()));
    shapes_.slots.for_each([&](uint32_t slot) {
      if (shapes_.list[slot].source != 0) {
        old_.push_reserved({shapes_.list[slot].source, false, slot});
      }
    });
    std::ranges::sort(old_);
    uint32_t count = 0;
    size_t faces = 0;
    for (Wall& wall : draft_.list) {
      // Of several that are alike, the last that is not yet kept, so that they stay sorted.
      Old* next = std::ranges::upper_bound(old_, Old{wall.source, false, UINT32_MAX});
      if (next != old_.begin() && next[-1].source == wall.source) {
        next[-1].is_kept = true;
        wall.source = 0;
      } else {
        ++count;
        faces += wall.face_count;
      }
    }
    return shapes_.make_room(count, faces, error);
  }

  void commit() {
    for (const Old& old : old_) {
      if (!old.is_kept) {
        shapes_.remove(old.slot);
      }
    }
    for (Wall& wall : draft_.list) {
      if (wall.source != 0) {
        shapes_.adopt(std::move(wall));
      }
    }
  }

 private:
  struct Old {
    uint64_t source;
    bool is_kept;
    uint32_t slot;

    auto operator<=>(const Old&) const = default;
  };

  Shapes& draft_;
  Shapes& shapes_;
  Buffer<Old> old_;
};

// If the text's links have changed at all, they replace the old ones. There is room for them.
void merge_links(const Links& draft, Surface& surface) {
  const auto sum_of_sources = [](const Links& links) {
    uint64_t sum = 0;
    links.slots.for_each([&](uint32_t slot) { sum += links.list[slot].source; });
    return sum;
  };
  Links& links = surface.links;
  if (sum_of_sources(draft) == sum_of_sources(links)) {
    return;
  }
  links.slots.for_each([&](uint32_t slot) {
    if (links.list[slot].source != 0) {
      links.remove(slot, surface.history.changes);
    }
  });
  for (const Link& link : draft.list) {
    links.adopt(link, surface.history.changes);
  }
}

// The list's size, if it has none of that name.
template <class Named>
uint32_t place_by_name(const Buffer<Named>& list, const Name& name) {
  const Named* found = std::ranges::find_if(
      list, [&](const Named& any) { return same_name(any.name.c_str(), name.c_str()); });
  return static_cast<uint32_t>(found - list.begin());
}

bool steer_alike(const State& a, const State& b) {
  return std::ranges::equal(a.steering(), b.steering(), {}, &Steer::table, &Steer::table);
}

// Where an enemy can be without being granted tokens. It is the start, if there is no such state.
uint32_t free_state(const Kind& kind) {
  const State* found = std::ranges::find(kind.states, 0U, &State::tokens);
  return kind.states[kind.start].tokens == 0 || found == kind.states.end()
             ? kind.start
             : static_cast<uint32_t>(found - kind.states.begin());
}

void replace_kind(Simulation& sim, uint32_t index, Kind replacement) {
  const Kind old = std::exchange(sim.agents.kinds[index], std::move(replacement));
  Kind& kind = sim.agents.kinds[index];
  std::array<uint32_t, limits::states_per_kind> heirs{};
  std::array<bool, limits::states_per_kind> is_lost{};
  const uint32_t refuge = free_state(kind);
  for (uint32_t state = 0; state < old.states.count(); ++state) {
    const State& was = old.states[state];
    const uint32_t heir = place_by_name(kind.states, was.name);
    const bool is_gone = heir == kind.states.count();
    // Those in a state that has become dearer must ask again, or they would overdraw the budget.
    is_lost[state] =
        is_gone || (kind.states[heir].tokens > was.tokens && kind.states[refuge].tokens == 0);
    heirs[state] = is_lost[state] ? refuge : heir;
    if (!is_gone) {
      kind.states[heir].restarts = was.restarts || !steer_alike(was, kind.states[heir]);
    }
  }
  if (kind.flies_over != old.flies_over) {
    sim.lifecycle.forget_walls();
  }
  for (uint32_t row = 0; row < sim.agents.count(); ++row) {
    uint32_t& role = sim.agents.role[row];
    if (kind_in(role) != index) {
      continue;
    }
    const uint32_t slot = sim.agents.slot[row];
    const uint32_t state = state_in(role);
    const State& heir = kind.states[heirs[state]];
    role = role_of(index, heirs[state]);
    if (sim.states.is_enabled()) {
      uint32_t& message = sim.states.message[slot];
      message = (message & ordered_state) != 0 ? ordered_state | heirs[message & ~ordered_state]
                                               : inherit_signals(message, old.states[state], heir);
    }
    if (sim.traits.is_enabled()) {
      sim.traits.last_free_state[slot] = heirs[sim.traits.last_free_state[slot]];
    }
    if (is_lost[state]) {
      sim.lifecycle.enter_state(row, refuge);
    } else if (!heir.restarts) {
      inherit_timers({sim.memory.of_slot(slot), sim.memory.words()}, old.states[state], heir);
    }
  }
  sim.lifecycle.rebuild_kind(index);
}

beset_status prepare_kinds(const Simulation& draft, Simulation& sim, beset_error* error) {
  uint32_t count = sim.agents.kinds.count();
  bool fits = true;
  for (const Kind& kind : draft.agents.kinds) {
    count += place_by_name(sim.agents.kinds, kind.name) == sim.agents.kinds.count() ? 1U : 0U;
    fits =
        fits && sim.enable_for(kind) &&
        std::ranges::all_of(kind.states, [&](const State& state) { return sim.enable_for(state); });
  }
  BESET_TRY(validate_length(count, limits::kinds, "a world", "kinds", error));
  return fits && sim.agents.kinds.reserve(count) &&
                 sim.memory.widen(draft.needs.memory_words, sim.agents.slots.used())
             ? BESET_OK
             : out_of_memory(error);
}

void renumber_prey(Kind& kind, std::span<const uint32_t> numbers) {
  const auto renumber = [&](Hunts& hunts) {
    for (Hunt& hunt : hunts.all()) {
      hunt.enemy_kind = hunt.enemy_kind != no_kind ? numbers[hunt.enemy_kind] : no_kind;
    }
  };
  renumber(kind.hunts);
  for (State& state : kind.states) {
    renumber(state.hunts);
    for (Transition& transition : state.transition_list) {
      if (transition.enemy_kind) {
        transition.enemy_kind = numbers[*transition.enemy_kind];
      }
    }
  }
}

// The draft has an empty path for each of the world's. There is room for the rest.
void merge_paths(Paths& draft, Paths& paths) {
  for (size_t index = 0; Path & path : draft.list) {
    if (index == paths.list.size() || path.is_from_text || paths.list[index].is_from_text) {
      paths.list.put_reserved(index, std::move(path));
    }
    ++index;
  }
}

void commit_kinds_and_waves(Simulation& draft, Simulation& sim) {
  std::array<uint32_t, limits::kinds> numbers{};
  for (uint32_t index = 0, count = sim.agents.kinds.count();
       const Kind& kind : draft.agents.kinds) {
    const uint32_t old = place_by_name(sim.agents.kinds, kind.name);
    numbers[index++] = old < sim.agents.kinds.count() ? old : count++;
  }
  for (uint32_t index = 0; Kind & kind : draft.agents.kinds) {
    renumber_prey(kind, numbers);
    const uint32_t number = numbers[index++];
    if (number < sim.agents.kinds.count()) {
      replace_kind(sim, number, std::move(kind));
    } else {
      sim.agents.kinds.push_reserved(std::move(kind));
    }
  }
  for (Wave& wave : draft.waves.list) {
    wave.def.kind = numbers[wave.def.kind];
  }
  sim.waves.merge(draft.waves);
}

}  // namespace

beset_status merge(beset_world& draft_world, Simulation& sim, beset_error* error) {
  Simulation& draft = *draft_world.sim;
  // The text knows nothing of where the origin has gone.
  const beset_vec3 origin = to_outer(sim.settings, sim.scenery.origin, sim.scenery.origin.z);
  BESET_TRY(beset_world_shift(&draft_world, &origin, error));
  draft_plans(draft.agents.kinds, outline_of(draft.scenery), draft.needs);
  beset_world_def settings = draft.settings;
  settings.capacity = std::max(settings.capacity, sim.settings.capacity);
  if (settings.has_bounds == 0) {
    settings.has_bounds = sim.settings.has_bounds;
  }
  ShapeMerge walls(draft.scenery.walls, sim.scenery.walls, sim.allocator);
  ShapeMerge grounds(draft.scenery.grounds, sim.scenery.grounds, sim.allocator);
  BESET_TRY(walls.prepare(error));
  BESET_TRY(grounds.prepare(error));
  BESET_TRY(sim.scenery.surface.links.make_room(draft.scenery.surface.links.list.size(), error));
  BESET_NEED_MEMORY(sim.paths.list.reserve(draft.paths.list.size()));
  BESET_TRY(sim.waves.prepare_merge(draft.waves, error));
  Rollback rollback(sim);
  BESET_TRY(prepare_settings(sim, settings, error));
  BESET_TRY(prepare_kinds(draft, sim, error));

  rollback.keep();
  sim.apply_settings(settings);
  walls.commit();
  grounds.commit();
  merge_links(draft.scenery.surface.links, sim.scenery.surface);
  sim.targets.kind_names.swap(draft.targets.kind_names);
  sim.agents.tag_names.swap(draft.agents.tag_names);
  merge_paths(draft.paths, sim.paths);
  commit_kinds_and_waves(draft, sim);
  if (sim.director.is_from_text || draft.director.is_from_text) {
    sim.director.redefine(draft.director, sim.targets);
  }
  return BESET_OK;
}

}  // namespace beset::internal
