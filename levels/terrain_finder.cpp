#include "terrain_finder.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "common/ranges.h"
#include "wall_merge.h"
#include "wording.h"

namespace beset::internal {

namespace {

// Each may need a grid as large as the level.
constexpr size_t most_terrains = 64;
// More than this are named shapes that nobody meant as paths.
constexpr size_t most_paths = 1024;

// All that the user may call it by.
std::vector<std::string> names_for(const Labels& labels) {
  std::vector<std::string> names{labels.name, labels.type, labels.number};
  for (const auto& [name, truth] : labels.properties) {
    if (truth.value_or(false)) {
      names.push_back(name);
    }
  }
  return names;
}

bool any_is_listed(const std::vector<std::string>& list, const std::vector<std::string>& names) {
  return std::ranges::any_of(names, [&](const std::string& name) { return is_listed(list, name); });
}

std::string folded(std::string name) {
  std::ranges::transform(name, name.begin(), lower_case);
  return name;
}

// Cut between letters, to what a world can hold.
std::string fitted(const std::string& name, const std::string& ending) {
  size_t length = std::min(name.size(), limits::name_bytes - ending.size());
  while (length > 1 && (static_cast<unsigned char>(name[length]) & 0xC0U) == 0x80U) {
    --length;
  }
  return name.substr(0, length) + ending;
}

// The first of each name keeps it, and the rest are numbered from 2.
void name_apart(std::vector<LevelPath>& paths) {
  std::map<std::string, uint32_t> uses;
  std::vector<LevelPath*> repeats;
  for (LevelPath& path : paths) {
    path.name = fitted(path.name, "");
    if (!uses.try_emplace(folded(path.name), 1).second) {
      repeats.push_back(&path);
    }
  }
  for (LevelPath* path : repeats) {
    const std::string stem = path->name;
    do {
      path->name = fitted(stem, '_' + std::to_string(++uses[folded(stem)]));
    } while (!uses.try_emplace(folded(path->name), 1).second);
  }
}

void gather(const WallSet& from, WallSet& into) {
  std::ranges::copy(from.grids, std::back_inserter(into.grids));
  std::ranges::copy(from.outlines, std::back_inserter(into.outlines));
}

}  // namespace

TerrainFinder::TerrainFinder(const Item& root)
    : root_(root),
      see_through_names_(list_of(root.import().def.see_through)),
      hazard_names_(list_of(root.import().def.hazards)),
      path_names_(list_of(root.import().def.paths)),
      named_ground_(root.import().def.ground,
                    root.import().def.ground + root.import().def.ground_count) {}

void TerrainFinder::take_properties(const Labels& labels, bool with_amounts, Traits& traits) {
  const bool with_ground = root_.import().def.no_ground == 0 || traits.is_named;
  for (const auto& [name, truth] : labels.properties) {
    known_names_.insert(name);
    if (truth && says_see_through(name)) {
      traits.is_see_through = *truth;
    } else if (truth && same_name(name, "path")) {
      traits.is_path = *truth;
    } else if (truth && with_ground && same_name(name, "hazard")) {
      traits.terrain.is_hazard = *truth;
    }
  }
  if (!with_ground || !(with_amounts || traits.is_named || traits.terrain.is_hazard)) {
    return;
  }
  take_amount(labels, ground_speed, traits.terrain.speed);
  take_amount(labels, ground_cost, traits.terrain.cost);
  take_amount(labels, ground_damage, traits.terrain.damage);
}

// A bad one is not refused, since the game may have its own meaning for it: a conveyor's speed.
void TerrainFinder::take_amount(const Labels& labels, const Parameter& range, float& amount) {
  const auto is_it = [&](const auto& entry) { return same_name(entry.first, range.name); };
  const auto found = std::ranges::find_if(labels.amounts, is_it);
  if (found != labels.amounts.end() && range.validate(found->second, nullptr) == BESET_OK) {
    amount = static_cast<float>(found->second);
  } else if (found != labels.amounts.end() || std::ranges::any_of(labels.properties, is_it)) {
    passed_over_.insert(range.name);
  }
}

void TerrainFinder::take_names(const std::vector<std::string>& names, Traits& traits) {
  known_names_.insert(names.begin(), names.end());
  const bool is_see_through = any_is_listed(see_through_names_, names);
  bool is_ground = any_is_listed(hazard_names_, names);
  Terrain& terrain = traits.terrain;
  terrain.is_hazard = terrain.is_hazard || is_ground;
  for (const beset_level_ground& ground : named_ground_) {
    if (is_listed(names, ground.name)) {
      const auto unless_default = [](float given, float own) { return given != 1 ? given : own; };
      terrain = {unless_default(ground.speed, terrain.speed),
                 unless_default(ground.cost, terrain.cost), terrain.is_hazard || ground.hazard != 0,
                 unless_default(ground.damage, terrain.damage)};
      is_ground = true;
    }
  }
  if (is_see_through || is_ground) {
    traits.is_see_through = is_see_through;
    traits.is_named = true;
  }
  traits.is_path = traits.is_path || any_is_listed(path_names_, names);
}

// Being named lets more of its properties count, and the user's numbers then win over them.
void TerrainFinder::take_labels(const Labels& labels, const std::vector<std::string>& names,
                                bool with_amounts, Traits& traits) {
  take_names(names, traits);
  take_properties(labels, with_amounts, traits);
  take_names(names, traits);
}

void TerrainFinder::enter_layer(std::span<const Labels> nesting) {
  layer_ = {};
  layer_name_ = nesting.back().name;
  std::string path;
  for (const Labels& layer : nesting) {
    path.append(path.empty() ? "" : "/").append(layer.name);
    std::vector<std::string> names = names_for(layer);
    names.push_back(path);
    take_labels(layer, names, !names_a_backdrop(layer.name) && layer.role() == BESET_MARKER_OTHER,
                layer_);
  }
}

// A speed on an object is more often that of a creature or a platform, and a cost its price.
Traits TerrainFinder::traits_of(Thing thing, const Labels& labels) {
  const bool is_bare = thing == Thing::object && labels.name.empty() && labels.type.empty();
  const bool is_marker = is_an_object(thing) && labels.role() != BESET_MARKER_OTHER;
  Traits traits = is_marker ? Traits{.is_path = layer_.is_path, .terrain = {}} : layer_;
  take_labels(labels, names_for(labels),
              !is_an_object(thing) || is_bare || names_ground(labels.name) ||
                  names_ground(labels.type) || names_ground(layer_name_),
              traits);
  // A zombie that is a hazard is still a zombie.
  return is_marker && !traits.is_named ? Traits{.is_path = traits.is_path, .terrain = {}} : traits;
}

WallSet* TerrainFinder::ground(const Terrain& terrain) {
  Terrain key = terrain;
  key.damage = key.is_hazard ? key.damage : 1;
  if (!ground_.contains(key) && ground_.size() == most_terrains) {
    root_.refuse("a level has a limit of " + std::to_string(most_terrains) +
                     " sorts of ground, by speed, cost and damage; no_ground passes over them",
                 BESET_LIMIT_REACHED);
    return nullptr;
  }
  ground_sets_.insert(&ground_[key]);
  return &ground_[key];
}

void TerrainFinder::add_path(const Labels& labels, const Outline& line, bool is_asked_for) {
  std::string name = labels.name;
  for (const std::string& other : {labels.type, layer_name_}) {
    if (name.empty() && (is_asked_for || names_a_path(other))) {
      name = other;
    }
  }
  std::erase(name, '\0');  // JSON can hold one
  if (line.points.size() < 2 || (name.empty() && !is_asked_for)) {
    return;
  }
  LevelPath& path = paths_.emplace_back(LevelPath{name.empty() ? "path" : name, line.points});
  if (line.is_closed && line.points.back() != line.points.front()) {
    path.points.push_back(line.points.front());
  }
}

void TerrainFinder::refuse_unknown_names() const {
  std::vector<std::string> names;
  std::ranges::transform(named_ground_, std::back_inserter(names), &beset_level_ground::name);
  for (const auto* list : {&see_through_names_, &hazard_names_, &path_names_}) {
    names.insert(names.end(), list->begin(), list->end());
  }
  refuse_unknown(root_, "layer, value, object or property", names, known_names_);
}

void TerrainFinder::finish(beset_level& level) {
  const auto tiles_in = [&](const WallSet& set) {
    return set.grids.empty() && set.outlines.empty() ? 0
                                                     : area_of(set, level.edges) / level.tile_area;
  };
  if (has_see_through()) {
    level.see_through = cropped(merged(std::move(see_through_), level.edges));
    level.see_through_area = tiles_in(level.see_through);
  }
  WallSet all;
  WallSet hazards;
  for (auto& [terrain, found] : ground_) {
    std::erase_if(found.outlines,
                  [](const Outline& outline) { return outline.shape() == BESET_SHAPE_LINE; });
    const WallSet& area =
        level.ground.emplace_back(terrain, cropped(merged(std::move(found), level.edges))).second;
    gather(area, all);
    if (terrain.is_hazard) {
      gather(area, hazards);
    }
  }
  level.ground_area = tiles_in(all);
  level.hazard_area = tiles_in(hazards);
  for (const std::string& property : passed_over_) {
    level.rule +=
        "; passed over: a " + in_quotes(property) + " that is not a number in ground's range";
  }
  const size_t found = paths_.size();
  std::erase_if(paths_,
                [](const LevelPath& path) { return path.points.size() > limits::points_per_path; });
  paths_.resize(std::min(paths_.size(), most_paths));
  if (paths_.size() < found) {
    level.warning += (level.warning.empty() ? "" : "; ") + std::to_string(found - paths_.size()) +
                     " of this level's paths are left out: it can have " +
                     std::to_string(most_paths) + ", each of up to " +
                     std::to_string(limits::points_per_path) + " points";
  }
  name_apart(paths_);
  level.paths = std::move(paths_);
}

}  // namespace beset::internal
