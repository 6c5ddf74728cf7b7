// What kinds and states hunt, and the tags that say which enemies.
#include "api/world.h"
#include "world/rollback.h"

using namespace beset::internal;

namespace {

// Names are copied first: they may point into the world's own lists, which are about to grow.
struct NamedHunt {
  Hunt hunt;
  std::optional<Name> target_kind;
  std::optional<Name> tag;
};
using NamedHunts = std::array<NamedHunt, limits::hunts_per_kind>;

beset_status read_hunt(const beset_world* world, const beset_hunt_def* given, NamedHunt& named,
                       beset_error* error) {
  BESET_READ_DEF(beset_hunt_def, def, given);
  BESET_TRY(kind_parameters::within.validate(def.within, error));
  BESET_TRY(kind_parameters::forget.validate(def.forget, error));
  BESET_FAIL_IF(def.forget > 0 && def.forget < def.within && def.within < infinity,
                BESET_INVALID_ARGUMENT, "forget, %s, must not be less than within, %s",
                Digits(def.forget).c_str(), Digits(def.within).c_str());
  BESET_FAIL_IF(
      def.kind != nullptr && (def.enemy != nullptr || def.tag != nullptr || def.same_group != 0),
      BESET_INVALID_ARGUMENT, "a hunt for a kind of target takes no enemy, tag or same_group");
  named.hunt = {.within = def.within,
                .forget = def.forget,
                .same_group = def.same_group != 0,
                .is_known = def.known != 0};
  if (def.kind != nullptr) {
    BESET_TRY(named.target_kind.emplace().set(def.kind, "a kind of target", error));
  }
  if (def.tag != nullptr) {
    BESET_TRY(named.tag.emplace().set(def.tag, "a tag", error));
  }
  return def.enemy != nullptr ? beset_kind_find(world, def.enemy, &named.hunt.enemy_kind, error)
                              : BESET_OK;
}

const Hunts& hunts_for(const Simulation& sim, beset_kind kind, beset_state state) {
  const Kind& found = sim.agents.kinds[kind];
  return state == BESET_WHOLE_KIND ? found.hunts : found.states[state].hunts;
}

}  // namespace

namespace beset::internal {

beset_status validate_state_or_kind(const Simulation& sim, beset_kind kind, beset_state state,
                                    beset_error* error) {
  return state == BESET_WHOLE_KIND ? validate_kind(sim, kind, error)
                                   : validate_state(sim, kind, state, error);
}

beset_status tag_named(Simulation& sim, const char* name, beset_tags* tag, beset_error* error) {
  Name wanted;
  BESET_TRY(wanted.set(name, "a tag", error));
  Buffer<Name>& names = sim.agents.tag_names;
  const auto index = static_cast<uint32_t>(
      std::ranges::find_if(
          names, [&](const Name& any) { return same_name(any.c_str(), wanted.c_str()); }) -
      names.begin());
  BESET_TRY(validate_length(index + 1, limits::tags, "a world", "tags", error));
  if (index == names.size()) {
    BESET_NEED_MEMORY(names.push(wanted));
  }

  *tag = 1U << index;
  return BESET_OK;
}

const char* name_of_tag(const Simulation& sim, beset_tags tag) {
  return tag != 0 ? sim.agents.tag_names[static_cast<size_t>(std::countr_zero(tag))].c_str()
                  : nullptr;
}

}  // namespace beset::internal

void beset_hunt_def_init(beset_hunt_def* def, size_t size) {
  init_def(def, size, {0, nullptr, nullptr, nullptr, infinity, 0, 0, 0});
}

beset_status beset_state_set_hunts(beset_world* world, beset_kind kind, beset_state state,
                                   const beset_hunt_def* hunts, uint32_t count,
                                   beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_state_or_kind(sim, kind, state, error));
  BESET_TRY(validate_length(count, limits::hunts_per_kind,
                            state == BESET_WHOLE_KIND ? "a kind" : "a state", "hunts", error));
  NamedHunts named;
  for (uint32_t i = 0; i < count; ++i) {
    BESET_REQUIRE(hunts);
    BESET_TRY(read_hunt(world, def_at(hunts, i), named[i], error));
  }
  Rollback rollback(sim);
  Hunts made;
  for (auto& [hunt, target_kind, tag] : std::span(named).first(count)) {
    BESET_TRY(target_kind ? sim.targets.kind_named(target_kind->c_str(), &hunt.target_kind, error)
                          : BESET_OK);
    BESET_TRY(tag ? tag_named(sim, tag->c_str(), &hunt.tag, error) : BESET_OK);
    made.list[made.count++] = hunt;
  }
  rollback.keep();
  Kind& found = sim.agents.kinds[kind];
  (state == BESET_WHOLE_KIND ? found.hunts : found.states[state].hunts) = made;
  sim.agents.rules_changed = true;
  return BESET_OK;
}

beset_status beset_state_get_hunts(const beset_world* world, beset_kind kind, beset_state state,
                                   beset_hunt_def* hunts, uint32_t capacity, uint32_t* count,
                                   beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_state_or_kind(sim, kind, state, error));
  const Hunts& found = hunts_for(sim, kind, state);
  BESET_TRY(validate_list(hunts != nullptr, capacity, found.count, count, error));
  for (uint32_t i = 0; hunts != nullptr && i < found.count; ++i) {
    beset_hunt_def* const def = def_at(hunts, i);
    BESET_TRY(validate_def(def, "beset_hunt_def", error));
    const Hunt& hunt = found.list[i];
    write_def(
        def, {0, hunt.is_for_targets() ? sim.targets.kind_names[hunt.target_kind].c_str() : nullptr,
              hunt.enemy_kind != no_kind ? sim.agents.kinds[hunt.enemy_kind].name.c_str() : nullptr,
              name_of_tag(sim, hunt.tag), hunt.within, hunt.forget, hunt.same_group ? 1 : 0,
              hunt.is_known ? 1 : 0});
  }
  return BESET_OK;
}

beset_status beset_kind_set_hunts(beset_world* world, beset_kind kind, const beset_hunt* hunts,
                                  uint32_t count, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_kind(sim, kind, error));
  BESET_TRY(validate_length(count, limits::hunts_per_kind, "a kind", "hunts", error));
  std::array<beset_hunt_def, limits::hunts_per_kind> defs{};
  for (uint32_t i = 0; i < count; ++i) {
    BESET_REQUIRE(hunts);
    BESET_TRY(Name().set(hunts[i].kind, "a kind of target", error));
    defs[i] = {sizeof(beset_hunt_def), hunts[i].kind,   nullptr, nullptr,
               hunts[i].within,        hunts[i].forget, 0,       0};
  }
  return beset_state_set_hunts(world, kind, BESET_WHOLE_KIND, defs.data(), count, error);
}

beset_status beset_kind_get_hunts(const beset_world* world, beset_kind kind, beset_hunt* hunts,
                                  uint32_t capacity, uint32_t* count, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_kind(sim, kind, error));
  const std::span<const Hunt> all = hunts_for(sim, kind, BESET_WHOLE_KIND).all();
  const auto needed = static_cast<uint32_t>(std::ranges::count_if(all, &Hunt::is_for_targets));
  BESET_TRY(validate_list(hunts != nullptr, capacity, needed, count, error));
  for (const Hunt& hunt : all) {
    if (hunts != nullptr && hunt.is_for_targets()) {
      *hunts++ = {sim.targets.kind_names[hunt.target_kind].c_str(), hunt.within, hunt.forget};
    }
  }
  return BESET_OK;
}

beset_status beset_tag_find(const beset_world* world, const char* name, beset_tags* tag,
                            beset_error* error) {
  BESET_ENTER();
  BESET_REQUIRE(name);
  BESET_REQUIRE(tag);
  uint32_t index = 0;
  BESET_TRY(find_name("tag", name, sim.agents.tag_names, &index, error, &Name::c_str));
  *tag = 1U << index;
  return BESET_OK;
}

beset_status beset_enemies_set_tag(beset_world* world, const beset_enemy* enemies, uint32_t count,
                                   const char* tag, int32_t on, beset_error* error) {
  BESET_ENTER();
  BESET_TRY(validate_enemies(sim, enemies, count, error));
  Rollback rollback(sim);
  beset_tags bit = 0;
  BESET_TRY(tag_named(sim, tag, &bit, error));
  BESET_TRY(rollback.keep_if(sim.traits.tags.enable(), error));
  for (const beset_enemy enemy : std::span(enemies, count)) {
    beset_tags& tags = sim.traits.tags[sim.agents.row_of_slot[enemy.slot]];
    tags = on != 0 ? tags | bit : tags & ~bit;
  }
  sim.choice.needs_review = sim.choice.needs_review || on == 0;
  return BESET_OK;
}
