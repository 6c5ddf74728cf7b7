// What a kind looks for, and how: its senses, its hunts and the tags that it asks for.
#include "core/queries/roles.h"
#include "core/queries/world_queries.h"
#include "core/scenario/spelling.h"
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

// A wave that repeats counts twice.
uint64_t number_spawned(const Play& play, Kind kind) {
  uint64_t number = 0;
  for (const SpawnSpec& spawn : play.scenario().spawns) {
    number += spawn.kind == kind ? spawn.count : 0;
  }
  for (const WaveDef& wave : waves_of(play.world())) {
    number += wave.kind == kind ? uint64_t{wave.count} * (wave.every > 0 ? 2 : 1) : 0;
  }
  return number;
}

// In a file that spawns none of the kind, its neighbours are the game's.
bool has_nobody_to_tell(const Play& play, Kind kind) {
  uint64_t listeners = 0;
  for (Kind other = 0; other < play.kinds().size(); ++other) {
    listeners += senses_of(play.world(), other) ? number_spawned(play, other) : 0;
  }
  return number_spawned(play, kind) > 0 && listeners < 2;
}

bool has_a_lookout(const World& world) {
  for (Kind kind = 0; kind < world.kind_count(); ++kind) {
    if (const std::optional<SensesDef> senses = senses_of(world, kind);
        senses && senses->alerts > 0 && senses->sight > 0) {
      return true;
    }
  }
  return false;
}

// In a file with no targets, or that spawns none of the hunters, the spawning is the game's.
std::vector<std::string> prey_never_spawned(const Play& play, Kind kind) {
  std::vector<std::string> missing;
  if (play.scenario().targets.empty() || number_spawned(play, kind) == 0) {
    return missing;
  }
  for (State state = 0; state < play.states(kind).size(); ++state) {
    for (const HuntEntry& entry : hunts_of(play.world(), kind, state)) {
      if (Kind prey = 0; !entry.enemy.empty() &&
                         play.world().find_kind(entry.enemy.c_str(), &prey) &&
                         number_spawned(play, prey) == 0 && !contains_name(missing, entry.enemy)) {
        missing.push_back(entry.enemy);
      }
    }
  }
  return missing;
}

// By its hunts and its transitions. An empty one is none.
std::vector<std::string> tags_asked_for(const World& world, Kind kind, State state) {
  std::vector<std::string> tags;
  std::ranges::transform(hunts_of(world, kind, state), std::back_inserter(tags), &HuntEntry::tag);
  for (const TransitionDef& transition : transitions_of(world, kind, state)) {
    for (const char* tag : {transition.tag, transition.no_tag}) {
      tags.emplace_back(tag != nullptr ? tag : "");
    }
  }
  return tags;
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
  if (senses->sight == 0 && senses->hearing == 0 && !has_a_lookout(play.world())) {
    found.push_back(
        {BESET_WHOLE_KIND,
         fmt::format("the senses of {} notice nothing at a distance: it has no sight or "
                     "hearing, and no kind with sight has alerts",
                     play.kinds()[kind].name)});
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
  for (const std::string& prey : prey_never_spawned(play, kind)) {
    found.push_back(
        {BESET_WHOLE_KIND,
         fmt::format("{} hunts enemies of kind {}, but no spawn or wave has any", name, prey)});
  }
  return found;
}

// A tag that is like none of the scenario's is taken to be the game's.
std::vector<StateWarning> warnings_about_tags(const Play& play, Kind kind) {
  std::vector<std::string> given{"wounded"};
  for (const SpawnSpec& spawn : play.scenario().spawns) {
    given.insert(given.end(), spawn.tags.begin(), spawn.tags.end());
  }
  std::vector<std::string> named;
  std::vector<StateWarning> found;
  for (State state = 0; state < play.states(kind).size(); ++state) {
    for (const std::string& tag : tags_asked_for(play.world(), kind, state)) {
      const auto meant = std::ranges::find_if(
          given, [&](const std::string& known) { return is_a_slip_for(tag, known); });
      if (!tag.empty() && meant != given.end() && !contains_name(given, tag) &&
          !contains_name(named, tag)) {
        named.push_back(tag);
        found.push_back(
            {BESET_WHOLE_KIND,
             fmt::format(
                 "{} asks for the tag \"{}\", which nothing here gives; the nearest is \"{}\"",
                 play.kinds()[kind].name, tag, *meant)});
      }
    }
  }
  return found;
}

}  // namespace beset::lab
