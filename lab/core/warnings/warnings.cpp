#include "core/warnings/warnings.h"

#include "core/editing/toml_writer.h"
#include "core/level/reachability.h"
#include "core/lists.h"
#include "core/queries/roles.h"
#include "core/queries/world_queries.h"
#include "core/surface/scouts.h"
#include "core/warnings/bot_warnings.h"
#include "core/warnings/director_warnings.h"
#include "core/warnings/state_warnings.h"

namespace beset::lab {

namespace {

// It asks a copy of the world, since a search may start a route.
bool has_a_place(const Play& play, const WaveDef& wave, const TargetDef& target) {
  std::string bytes;
  World copy = play.scenario().empty_world();
  require(play.world().save(bytes));
  require(copy.restore(bytes));
  PlacesDef def;
  def.kind = wave.kind;
  def.distance = wave.distance;
  require(copy.add_target(target, &def.target));
  Vec3 place{};
  uint32_t found = 0;
  for (; def.seed < 20 && found == 0; ++def.seed) {
    require(copy.find_places(def, {&place, 1}, &found));
  }
  return found > 0;
}

std::vector<std::string> warnings_about_waves_and_tokens(Play& play) {
  const std::vector<TargetSpec>& targets = play.scenario().targets;
  std::vector<std::string> found;
  for (const WaveDef& wave : waves_of(play.world())) {
    if (targets.empty()) {
      found.emplace_back("there is no [[target]], so waves come only in a game that adds one");
      break;
    }
    const char* name = play.kinds()[wave.kind].name;
    const auto target = std::ranges::find_if(
        targets, [&](const TargetSpec& any) { return internal::same_name(any.kind, wave.target); });
    if (target == targets.end()) {
      found.push_back(fmt::format("a wave of {} never comes: no target is of the kind \"{}\"", name,
                                  wave.target));
    } else if (!has_a_place(play, wave, def_of(*target, play.settings()))) {
      found.push_back(fmt::format(
          "a wave of {} has no place at its distance that is free, in reach and out of view",
          name));
    }
  }
  for (Kind kind = 0; kind < play.kinds().size(); ++kind) {
    for (const StateDef& state : play.states(kind)) {
      if (!targets.empty() && std::ranges::all_of(targets, [&](const TargetSpec& any) {
            const uint32_t most = most_tokens_of(play, any);
            return most > 0 && most < state.tokens;
          })) {
        found.push_back(fmt::format("the state \"{}\" of {} takes more tokens than any target has",
                                    state.name, play.kinds()[kind].name));
      }
    }
  }
  return found;
}

std::optional<std::string> warning_about_ground(Play& play, const KindDef& kind,
                                                const Pursuit& pursuit) {
  const std::vector<Vec> starts = even_sample(pursuit.starts, most_places_tried);
  const float player_radius =
      play.targets().empty()
          ? 0
          : std::ranges::max(play.targets(), {}, &Scene::TargetState::radius).radius;
  const std::vector<bool> has_route =
      have_routes(play.world(), kind, starts, pursuit.players, player_radius);
  const auto cut_off = std::ranges::find(has_route, false);
  if (cut_off == has_route.end()) {
    return std::nullopt;
  }
  const Vec start = starts[static_cast<size_t>(cut_off - has_route.begin())];
  const bool joins =
      play.surface()->piece_at(start) == play.surface()->piece_at(pursuit.players[0]);
  const auto written = [&](Vec point) {
    return rounded_point(play.scenario().space.swapped(point), 3);
  };
  return fmt::format(
      "{}the enemies of kind {} cannot reach the player at {}: from {}, {}",
      std::ranges::count(has_route, true) > 0 ? "some of " : "", kind.name,
      written(pursuit.players[0]), written(start),
      joins ? fmt::format("every way is walled off or too narrow for a radius of {}", kind.radius)
            : "the ground does not join, and no link that they take leads there. beset level --png "
              "shows what joins");
}

// A bake's own links are sound, but one that was written may not be.
std::vector<std::string> warnings_about_links(Play& play) {
  const beset_surface_def& surface = play.surface()->def();
  const auto in_lab = [&](Vec3 point) { return to_lab(play.settings(), point); };
  const auto is_off_the_ground = [&](Vec3 point) {
    Vec3 ground{};
    require(play.world().surface_places({&point, 1}, 0, &ground));
    return length(in_lab(ground) - in_lab(point)) > surface.headroom;
  };
  std::vector<std::string> found;
  for (const LinkDef& link : links_of(play.world())) {
    const std::string name =
        "the link from " + rounded_point(play.scenario().space.swapped(in_lab(link.from)), 3);
    if (is_off_the_ground(link.from) || is_off_the_ground(link.to)) {
      found.push_back(name + " has an end that is not near any ground, so nothing takes it");
    } else if (link.sort == BESET_LINK_DROP &&
               in_lab(link.to).z > in_lab(link.from).z + surface.step) {
      found.push_back(name + " is a drop that goes up; are its ends the wrong way round?");
    }
  }
  return found;
}

// A player on a path or in a replay may pass through walls, so where it starts proves nothing.
std::vector<std::string> warnings_about_level(Play& play) {
  std::vector<std::string> found = warnings_about_walls(play.level());
  if (play.surface() != nullptr) {
    std::ranges::copy(warnings_about_links(play), std::back_inserter(found));
  }
  const Scenario& scenario = play.scenario();
  for (Kind kind = 0; kind < play.kinds().size() && play.settings().dimensions == 2; ++kind) {
    const KindDef& def = play.kinds()[kind];
    const std::vector<std::string> prey = hunted_kinds_of(play.world(), kind);
    Pursuit pursuit{def.radius, {}, {}};
    for (const TargetSpec& spec : scenario.targets) {
      if (scenario.is_player(spec) && contains_name(prey, spec.kind) && spec.path.empty() &&
          !spec.replay) {
        pursuit.players.push_back(spec.at);
      }
    }
    // A level's walls are in the first layer.
    const bool flies_over_walls = (def.flies_over & 1U) != 0 && play.surface() == nullptr;
    for (const Scene::Body& body : play.scene().enemies) {
      if (body.kind == kind && !flies_over_walls) {
        pursuit.starts.push_back(body.position);
      }
    }
    if (const auto warning =
            play.surface() != nullptr
                ? warning_about_ground(play, def, pursuit)
                : warning_about_routes(play.level(),
                                       fmt::format("the enemies of kind {}", def.name), pursuit)) {
      found.push_back(*warning);
    }
  }
  return found;
}

std::optional<std::string> why_never_met(const Play& play, const Expectation& expected) {
  if (const auto seconds = play.scenario().seconds;
      expected.span && !expected.span->fits_in(seconds)) {
    return fmt::format("the run ends at {} s", seconds);
  }
  const std::string name = expected.name();
  if ((name == "asked_per_minute" || name == "pressure" || name == "holding_share") &&
      !director_of(play.world())) {
    return "only an active [director] gives that figure";
  }
  return std::nullopt;
}

}  // namespace

std::vector<std::string> warnings_about_walls(const beset_level* level) {
  const LevelInfo info = info_of(level);
  std::vector<std::string> found;
  if (*info.art != '\0') {
    found.push_back(fmt::format(
        "{} is taken for art, since other walls were found. If it blocks, name every layer that "
        "does with beset level --layer, or in level.layers",
        info.art));
  }
  if (*info.warning != '\0') {
    found.emplace_back(info.warning);
  }
  return found;
}

std::vector<std::string> warnings_about(Play& play) {
  const Scenario& scenario = play.scenario();
  std::vector<std::string> found;
  const auto add = [&](Place place, const std::string& warning) {
    const std::string where = place.line > 0 ? fmt::format(":{}:{}", place.line, place.column) : "";
    found.push_back(fmt::format("{}{}: warning: {}", scenario.name, where, warning));
  };
  std::vector<std::string> present;
  std::ranges::transform(scenario.targets, std::back_inserter(present), &TargetSpec::kind);
  std::vector<std::string> hunted;
  for (Kind kind = 0; kind < play.kinds().size(); ++kind) {
    const std::vector<std::string> prey = hunted_kinds_of(play.world(), kind);
    hunted.insert(hunted.end(), prey.begin(), prey.end());
    for (const StateWarning& warning : warnings_about_states(play, kind)) {
      // A kind's only state need not be written, and BESET_WHOLE_KIND is past them all.
      const std::vector<Place>& written = scenario.state_places.at(kind);
      add(warning.state < written.size() ? written[warning.state] : scenario.kind_places.at(kind),
          warning.text);
    }
  }
  for (const Note& note : scenario.notes) {
    add(note.place, note.text);
  }
  for (const Expectation& expected : scenario.expectations) {
    if (const std::optional<std::string> cause = why_never_met(play, expected)) {
      add(expected.place,
          fmt::format("the expectation on {} cannot be met: {}", expected.subject(), *cause));
    }
  }
  std::ranges::copy(warnings_about_bot_files(scenario), std::back_inserter(found));
  if (play.level() != nullptr) {
    for (const std::string& warning : warnings_about_level(play)) {
      add({0, 0}, warning);
    }
  }
  if (play.world().enemy_count() == 0 && scenario.wave_count == 0 && scenario.level &&
      !play.kinds().empty()) {
    add({0, 0}, "there are no enemies: add a [[spawn]], or name a kind after a marker");
  }
  for (const std::string& warning : warnings_about_waves_and_tokens(play)) {
    add({0, 0}, warning);
  }
  for (const std::string& warning : warnings_about_director(play)) {
    add(scenario.director_place, warning);
  }
  // Either alone is usual. Together, they suggest a misspelling.
  const auto missing = std::ranges::find_if(
      hunted, [&](const std::string& name) { return !contains_name(present, name); });
  for (const TargetSpec& spec : scenario.targets) {
    if (missing != hunted.end() && !contains_name(hunted, spec.kind)) {
      add(spec.place, fmt::format("nothing hunts \"{}\", and no target is of the kind \"{}\"",
                                  spec.kind, *missing));
    }
    const Vec3 start = to_api(play.settings(), spec.at);
    float distance = 0;
    require(play.world().wall_distances({&start, 1}, 0, &distance));
    if (spec.replay && spec.appears + spec.replay->recording->times.back() <=
                           std::min(scenario.warm_up, scenario.seconds)) {
      add(spec.place,
          fmt::format("{} ends within the warm-up, so no hits on it count", spec.replay->file));
    }
    if (distance < 0 && spec.replay) {
      add(spec.place,
          fmt::format("{} starts in a wall or outside the bounds; are its units the file's?",
                      spec.replay->file));
    } else if (distance < 0) {
      add(spec.place,
          fmt::format("a target of kind {} starts in a wall or an obstacle, or outside the bounds",
                      spec.kind));
    }
  }
  return found;
}

}  // namespace beset::lab
