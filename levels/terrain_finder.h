// Decides what in a level is a see-through wall, ground or a path, and collects it.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "common/parameter.h"
#include "import.h"
#include "labels.h"
#include "level.h"

namespace beset::internal {

// What a part of a level is asked to be, by the user's names and by its own properties.
struct Traits {
  bool is_see_through = false;
  bool is_path = false;
  bool is_named = false;  // by the user, which overrides the rules for walls
  Terrain terrain;
};

class TerrainFinder {
 public:
  explicit TerrainFinder(const Item& root);

  // As WallFinder's.
  void enter_layer(std::span<const Labels> nesting);
  // Of something in that layer.
  Traits traits_of(Thing thing, const Labels& labels);

  WallSet& see_through() { return see_through_; }
  WallSet* ground(const Terrain& terrain);
  [[nodiscard]] bool is_ground(const WallSet* set) const { return ground_sets_.contains(set); }
  [[nodiscard]] bool holds(const WallSet* set) const {
    return set == &see_through_ || is_ground(set);
  }
  [[nodiscard]] bool has_see_through() const {
    return !see_through_.grids.empty() || !see_through_.outlines.empty();
  }
  // One with no name takes its class or its layer's name, if that or `is_asked_for` says "path".
  void add_path(const Labels& labels, const Outline& line, bool is_asked_for);

  void refuse_unknown_names() const;
  // Moves it all into a level that has its edges and its rule.
  void finish(beset_level& level);

 private:
  void take_properties(const Labels& labels, bool with_amounts, Traits& traits);
  void take_amount(const Labels& labels, const Parameter& range, float& amount);
  void take_names(const std::vector<std::string>& names, Traits& traits);
  void take_labels(const Labels& labels, const std::vector<std::string>& names, bool with_amounts,
                   Traits& traits);

  Item root_;
  std::vector<std::string> see_through_names_, hazard_names_, path_names_;
  std::vector<beset_level_ground> named_ground_;
  std::set<std::string> known_names_;
  std::string layer_name_;
  Traits layer_;
  WallSet see_through_;
  std::map<Terrain, WallSet> ground_;
  std::set<const WallSet*> ground_sets_;
  std::vector<LevelPath> paths_;
  std::set<std::string> passed_over_;  // properties with values that ground cannot have
};

}  // namespace beset::internal
