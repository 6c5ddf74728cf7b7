// The kinds and waves in a snapshot.
#include "api/boundary.h"
#include "snapshot/carrier.h"

namespace beset::internal {

namespace {

void carry_setting(Archive& archive, Setting& setting, Parameter parameter) {
  archive(setting.given);
  if (!setting.given) {
    return;
  }
  const uint32_t count = archive.length(setting.count, setting.numbers.size());
  archive.require(count > 0, "a parameter");
  for (float& number : std::span(setting.numbers).first(count)) {
    archive(number);
  }
  if (archive.reads()) {
    setting.count = static_cast<uint8_t>(count);
  }
  // A shift may have taken a point past its range.
  if (parameter.type == BESET_PARAMETER_POINT) {
    parameter.lowest = -vast;
    parameter.highest = vast;
  }
  archive.attempt([&](beset_error* error) { return admit_setting(parameter, setting, error); });
}

// Behaviours go by name, and may have gained parameters. One whose memory has changed starts
// afresh.
void carry_steer(Archive& archive, const World& world, State& state, Steer& steer) {
  Name name;
  if (!archive.reads()) {
    (void)name.set(behaviour_of(steer).name, "", nullptr);
  }
  archive(name);
  if (!archive.attempt([&](beset_error* error) {
        BESET_TRY(find_behaviour(world.customs, name.c_str(), steer, error));
        return admit_behaviour(behaviour_of(steer), world.settings.dimensions, error);
      })) {
    return;
  }
  const Behaviour& behaviour = behaviour_of(steer);
  uint32_t words = behaviour.words;
  archive(words);
  if (words != behaviour.words) {
    state.restarts = true;
  }
  const uint32_t count = archive.length(behaviour.parameters.size(), behaviour.parameters.size());
  for (uint32_t index = 0; index < count; ++index) {
    carry_setting(archive, steer.settings[index], behaviour.parameters[index]);
  }
  archive.attempt([&](beset_error* error) {
    return behaviour.admit != nullptr ? behaviour.admit(steer, error) : BESET_OK;
  });
}

// Carries the length of a list that lies in an array.
template <class Entry, size_t Most>
std::span<Entry> carry_count(Archive& archive, std::array<Entry, Most>& list, uint32_t& count) {
  const uint32_t carried = archive.length(count, Most);
  if (archive.reads()) {
    count = carried;
  }
  return std::span(list).first(carried);
}

void carry_state(Archive& archive, const World& world, const Kind& kind, State& state) {
  namespace table = kind_parameters;
  archive(state.name, state.speed, state.restarts, state.plan.entry_marks);
  archive.require(
      state.speed == BESET_SPEED_OF_KIND || (state.speed >= 0 && state.speed <= limits::speed),
      "a state's speed");
  archive.within(state.tokens, table::tokens);
  for (Steer& steer : carry_count(archive, state.steer_list, state.steer_count)) {
    carry_steer(archive, world, state, steer);
  }
  for (Transition& way : carry_count(archive, state.transition_list, state.transition_count)) {
    archive(way.to, way.when, way.target_kind, way.signal);
    archive.within(way.after, table::after);
    archive.within(way.nearer, table::nearer);
    archive.within(way.farther, table::farther);
    archive.attempt(
        [&](beset_error* error) { return admit_when(way.when, world.settings.dimensions, error); });
    archive.require(way.to < kind.states.size() &&
                        (!way.target_kind || *way.target_kind < world.targets.kind_names.size()),
                    "a transition");
  }
}

void carry_build(Archive& archive, Build& kind) {
  namespace table = kind_parameters;
  archive(kind.name, kind.start, kind.layers, kind.flies_over, kind.passes_through, kind.driven);
  archive.require((kind.layers | kind.flies_over | kind.passes_through) <= BESET_ALL_LAYERS,
                  "a layer");
  for (const auto& [number, range] : {std::pair(&kind.radius, &table::radius),
                                      {&kind.speed, &table::speed},
                                      {&kind.acceleration, &table::acceleration},
                                      {&kind.turn_rate, &table::turn_rate},
                                      {&kind.drag, &table::drag},
                                      {&kind.bank, &table::bank},
                                      {&kind.righting, &table::righting},
                                      {&kind.mass, &table::mass},
                                      {&kind.reach, &table::reach},
                                      {&kind.overlap, &table::overlap},
                                      {&kind.margin, &table::margin},
                                      {&kind.knock_drag, &table::knock_drag},
                                      {&kind.leash, &table::leash}}) {
    archive.within(*number, *range);
  }
  archive.within(kind.speed_scale, table::speed_scale);
  archive.within(kind.size_scale, table::size_scale);
}

void carry_kind(Archive& archive, const World& world, Kind& kind) {
  carry_build(archive, kind);
  for (Hunt& hunt : carry_count(archive, kind.hunt_list, kind.hunt_count)) {
    archive(hunt.target_kind);
    archive.within(hunt.within, kind_parameters::within);
    archive.within(hunt.forget, kind_parameters::forget);
    archive.require(hunt.target_kind < world.targets.kind_names.size(), "a hunt");
  }
  const uint32_t count = archive.length(kind.states.size(), limits::states_per_kind);
  if (archive.reads() && !archive.allocated(kind.states.resize(count))) {
    return;
  }
  archive.require(kind.start < count, "a start state");
  for (State& state : kind.states) {
    carry_state(archive, world, kind, state);
  }
}

// The marks that a state starts with are as they were, even if a change to them is pending.
void restore_plans(World& world) {
  for (Kind& kind : world.horde.kinds) {
    fill_defaults(kind);
    for (State& state : kind.states) {
      const uint32_t marks = state.plan.entry_marks;
      draft_plan(kind, state, world.walls, world.needs);
      state.plan.entry_marks = marks;
      world.horde.rules_changed = world.horde.rules_changed || state.restarts;
    }
  }
  world.horde.has_lost_plans = true;
}

}  // namespace

void Carrier::carry_kinds() {
  Horde& horde = world_.horde;
  archive_(horde.rules_changed);
  const uint32_t count = archive_.length(horde.kinds.size(), limits::kinds);
  if (archive_.reads() &&
      !archive_.allocated(horde.kinds.reserve(count) && horde.scratch.engines.resize(count))) {
    return;
  }
  for (uint32_t index = 0; index < count && !archive_.failed(); ++index) {
    if (archive_.reads()) {
      horde.kinds.push_reserved(Kind(world_.allocator));
    }
    carry_kind(archive_, world_, horde.kinds[index]);
  }
  if (archive_.reads() && !archive_.failed()) {
    const bool has_had_reach = world_.needs.has_had_reach;
    restore_plans(world_);
    world_.needs.has_had_reach = has_had_reach;
  }
}

void Carrier::carry_waves() {
  namespace table = wave_parameters;
  Waves& waves = world_.waves;
  archive_(waves.are_from_text, waves.clock, waves.looked_at);
  const uint32_t count = archive_.length(waves.list.size(), limits::waves);
  if (archive_.reads() && !archive_.allocated(waves.list.resize(count))) {
    return;
  }
  for (auto& [def, target_kind, owed] : waves.list) {
    if (archive_.reads()) {
      def.size = sizeof def;
    }
    archive_(def.kind);
    archive_.within(def.side, table::side);
    archive_.within(def.when_full, table::when_full);
    archive_(target_kind, owed);
    archive_.within(def.count, table::count);
    archive_.within(def.start, table::start);
    archive_.within(def.every, table::every);
    archive_.within(def.end, table::end);
    archive_.within(def.distance, table::distance);
    archive_.within(def.cap, table::cap);
    archive_.require(
        def.kind < world_.horde.kinds.size() && target_kind < world_.targets.kind_names.size(),
        "a wave");
  }
}

}  // namespace beset::internal
