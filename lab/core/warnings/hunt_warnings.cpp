// What a kind looks for, and how: its senses, its hunts and its paths.
#include "core/queries/roles.h"
#include "core/queries/world_queries.h"
#include "core/warnings/fight_warnings.h"

namespace beset::lab {

namespace {

bool makes_noise(const TargetSpec& target) {
  return target.footsteps > 0 || (target.weapon && target.weapon->loudness > 0) ||
         std::ranges::any_of(target.noises, [](const NoiseSpec& any) { return any.loudness > 0; });
}

// In a file with no targets, the noises are the game's.
bool has_nothing_to_hear(const Play& play, Kind kind) {
  const std::vector<std::string> hunted = hunted_kinds_of(play.world(), kind);
  const std::vector<TargetSpec>& targets = play.scenario().targets;
  return !targets.empty() && std::ranges::none_of(targets, [&](const TargetSpec& any) {
    return makes_noise(any) && contains_name(hunted, any.kind);
  });
}

// Likewise, in a file that spawns none of the kind, so are its neighbours.
bool has_nobody_to_tell(const Play& play, Kind kind) {
  uint64_t own = 0;
  uint64_t listeners = 0;
  const auto count = [&](Kind spawned, uint64_t number) {
    own += spawned == kind ? number : 0;
    listeners += senses_of(play.world(), spawned) ? number : 0;
  };
  for (const SpawnSpec& spawn : play.scenario().spawns) {
    count(spawn.kind, spawn.count);
  }
  for (const WaveDef& wave : waves_of(play.world())) {
    count(wave.kind, uint64_t{wave.count} * (wave.every > 0 ? 2 : 1));
  }
  return own > 0 && listeners < 2;
}

bool has_anything_to_sense(const World& world, Kind kind) {
  for (State state = 0; state < world.state_count(kind); ++state) {
    if (std::ranges::any_of(hunts_of(world, kind, state),
                            [](const HuntEntry& any) { return any.rest.known == 0; })) {
      return true;
    }
  }
  return false;
}

}  // namespace

std::vector<StateWarning> warnings_about_senses(const Play& play, Kind kind) {
  const std::optional<SensesDef> senses = senses_of(play.world(), kind);
  if (!senses) {
    return {};
  }
  std::vector<StateWarning> found;
  const auto add = [&](const char* sense, const char* cause) {
    found.push_back({BESET_WHOLE_KIND, fmt::format("nothing uses the {} of {}: {}", sense,
                                                   play.kinds()[kind].name, cause)});
  };
  if (!has_anything_to_sense(play.world(), kind)) {
    add("senses", "it hunts nothing, or only what is known to it anyway");
    return found;
  }
  if (senses->cone < SensesDef().cone && senses->sight == 0) {
    add("cone", "it has no sight");
  }
  if (senses->hearing > 0 && has_nothing_to_hear(play, kind)) {
    add("hearing", "no target that it hunts has a weapon, footsteps or noises");
  }
  if (senses->alerts > 0 && has_nobody_to_tell(play, kind)) {
    add("alerts", "there is no other enemy with senses to tell");
  }
  return found;
}

std::vector<StateWarning> warnings_about_hunts(const Play& play, Kind kind) {
  std::vector<std::string> present;
  std::ranges::transform(play.scenario().targets, std::back_inserter(present), &TargetSpec::kind);
  const std::vector<std::string> hunted = hunted_kinds_of(play.world(), kind);
  const auto is_present = [&](const std::string& name) { return contains_name(present, name); };
  const char* name = play.kinds()[kind].name;
  std::vector<StateWarning> found;
  for (const std::string& prey : hunted) {
    if (is_present(prey)) {
      continue;
    }
    // In a file with no targets, they are the game's.
    if (Kind other = 0; play.world().find_kind(prey.c_str(), &other)) {
      found.push_back(
          {BESET_WHOLE_KIND,
           fmt::format("{0} hunts \"{1}\", but no target is of that kind; to hunt those "
                       "enemies, write {{ enemy = \"{1}\" }}",
                       name, prey)});
    } else if (!present.empty()) {
      found.push_back({BESET_WHOLE_KIND,
                       fmt::format("{} hunts \"{}\", but no target is of that kind", name, prey)});
    }
  }
  return found;
}

std::vector<StateWarning> warnings_about_paths(const Play& play, Kind kind) {
  const std::vector<NamedPath> paths = paths_of(play.world());
  std::vector<StateWarning> found;
  for (State state = 0; state < play.states(kind).size(); ++state) {
    const std::vector<std::string> steering = steering_of(play.world(), kind, state);
    for (size_t place = 0; place < steering.size(); ++place) {
      if (!internal::same_name(steering[place], "waypoints")) {
        continue;
      }
      const std::vector<float> given = parameter_of(play.world(), kind, state, place, "path");
      const NamedPath* own = given.empty() ? nullptr : &paths.at(static_cast<size_t>(given[0]));
      std::string cause;
      if (own != nullptr && own->points.empty()) {
        cause =
            fmt::format("the path \"{}\" has no points; add a [[path]] of that name", own->name);
      } else if (own == nullptr && std::ranges::all_of(paths, [](const NamedPath& any) {
                   return any.name.empty() || any.points.empty();
                 })) {
        cause = "it names no path, and there is no [[path]] to take";
      }
      if (!cause.empty()) {
        found.push_back({state, fmt::format("{} stands instead of walking its waypoints: {}",
                                            play.kinds()[kind].name, cause)});
      }
    }
  }
  return found;
}

}  // namespace beset::lab
