// Making a world from text, and reloading one.
#include "api/reload.h"
#include "io/text/sections.h"

using namespace beset::internal;

namespace {

bool looks_like_a_path(std::string_view text) {
  constexpr size_t longest_path = 4096;
  return text.size() <= longest_path && text.find_first_of("\n\r=#") == std::string_view::npos &&
         !text.starts_with('[') && text.find_first_of("./\\") != std::string_view::npos;
}

beset_status make_draft(const beset_world_def& def, const Simulation& running, OwnedWorld& draft,
                        beset_error* error) {
  BESET_FAIL_IF(
      def.dimensions != running.settings.dimensions || def.plane != running.settings.plane,
      BESET_UNSUPPORTED, "a running world's dimensions and plane cannot change");
  BESET_TRY(make_world(def, &running, draft, error));
  // Both then number the kinds of target, the tags and the paths alike.
  for (const Path& path : running.paths.list) {
    BESET_TRY(beset_path_set(draft.get(), path.name.c_str(), nullptr, 0, 0, nullptr, error));
  }
  BESET_NEED_MEMORY(draft->sim->targets.kind_names.assign(running.targets.kind_names) &&
                    draft->sim->agents.tag_names.assign(running.agents.tag_names));
  return BESET_OK;
}

// With a `running` world, the result is a draft for it.
beset_status read_text(std::string_view text, const char* name, beset_world_def def,
                       const Simulation* running, OwnedWorld& world, beset_error* error) {
  Reading reading{name != nullptr ? name : "world"};
  if (looks_like_a_path(text)) {
    return refuse_text(reading.name, {},
                       "this looks like a file's path; read the file, and pass the text in it",
                       error);
  }
  Value value;
  BESET_TRY(parse_toml(text, reading.name, value, error));
  const Entry root(reading, value);
  read_settings(root, def);
  if (root["world"].attempt([&](beset_error* cause) {
        return running != nullptr ? make_draft(def, *running, world, cause)
                                  : make_world(def, nullptr, world, cause);
      })) {
    Simulation& sim = *world->sim;
    read_contents(root, {world.get(), sim.settings, sim.customs, sim.scenery, sim.paths,
                         names_a_surface(root, def)});
    sim.waves.mark_as_from_text();
    sim.director.is_from_text = static_cast<bool>(root["director"]);
  }
  if (reading.failed() && error != nullptr) {
    *error = reading.error;
  }
  return reading.error.status;
}

}  // namespace

beset_status beset_world_load(const char* text, size_t length, const char* name,
                              const beset_world_def* def, beset_world** world, beset_error* error) {
  BESET_REQUIRE(world);
  *world = nullptr;
  BESET_REQUIRE(text);
  const DefaultFloatMode mode;
  beset_world_def settings;
  BESET_TRY(settings_or_defaults(def, settings, error));
  OwnedWorld made;
  BESET_TRY(read_text({text, length}, name, settings, nullptr, made, error));
  made->sim->scenery.prepare();
  *world = made.release();
  return BESET_OK;
}

beset_status beset_world_reload(beset_world* world, const char* text, size_t length,
                                const char* name, beset_error* error) {
  BESET_REQUIRE(world);
  BESET_REQUIRE(text);
  const DefaultFloatMode mode;
  beset_world_def settings = world->sim->settings;
  // The draft holds no enemies, and bounds that it inherited would be shifted twice.
  settings.capacity = 1;
  settings.has_bounds = 0;
  OwnedWorld draft;
  BESET_TRY(read_text({text, length}, name, settings, world->sim.get(), draft, error));
  return merge(*draft, *world->sim, error);
}
