// Decides what in a level is a wall, as a person would or as the user says, and collects it.
#pragma once

#include <set>
#include <span>
#include <string>
#include <vector>

#include "found_walls.h"
#include "import.h"
#include "labels.h"
#include "level.h"
#include "terrain_finder.h"

namespace beset::internal {

class WallFinder {
 public:
  explicit WallFinder(const Item& root);

  // `nesting` is its groups, outermost first, and then itself. `contents` are its objects or
  // values.
  void enter_layer(std::span<const Labels> nesting, std::span<const Labels> contents);
  // Where something in that layer goes if it is a wall of either sort, or ground. Otherwise null.
  WallSet* judge(Thing thing, const Labels& labels);
  // The same for an object, which it also tallies, and notes as a marker or a path if it is one.
  // `is_drawn` means a polyline or a polygon.
  WallSet* judge_object(Thing thing, const Labels& labels, const Outline& outline,
                        const Extent& extent, bool is_drawn);
  // Whether it would be a wall, if nothing made it see-through or ground.
  bool is_wall(Thing thing, const Labels& labels) { return !wall_rule(thing, labels).empty(); }
  // Says how many cells or objects of the layer a judgement held for.
  void tally(const WallSet* walls, const Labels& labels, size_t count);
  void add(WallSet& walls, Outline outline);
  void add_path(const std::string& name, const Outline& line) {
    terrain_.add_path({name}, line, true);
  }
  // Whether the level may have one more grid of so many cells for that set.
  bool has_room_for(const WallSet* walls, size_t cells);

  // Moves the walls, markers and rule into a level that has its edges, or says why it cannot.
  // `area` is the whole level's, in tiles.
  void finish(beset_level& level, double area);

 private:
  struct Layer {
    bool is_excluded = false;
    bool has_named_walls = false;  // so that other named things in it are not
    std::string rule;              // by which all in it is a wall, if there is one
    bool may_be_art = false;       // it is only named for walls, and `rule` only describes it
  };

  [[nodiscard]] bool is_told() const {
    return !layers_.empty() || !properties_.empty() || !values_.empty();
  }
  void enter_as_told(std::span<const Labels> nesting);
  void enter_by_rules(std::span<const Labels> nesting);
  std::string rule_as_told(const Labels& labels);
  std::string own_rule(Thing thing, const Labels& labels);
  std::string wall_rule(Thing thing, const Labels& labels);
  WallSet* judge(Thing thing, const Labels& labels, const Traits& traits);
  void add_marker(const Labels& labels, const Extent& extent);
  [[nodiscard]] bool goes_with_layer(Thing thing, const Labels& labels) const;
  [[nodiscard]] Evidence evidence_by_layer(Thing thing) const;
  void refuse_unknown_names();
  void refuse_no_walls() const;
  void check_for_floor(beset_level& level, double area) const;

  Item root_;
  std::vector<std::string> layers_, properties_, values_;  // as the user named them
  std::set<std::string> known_layers_, known_properties_, known_values_;
  std::vector<std::string> layer_names_;
  Layer layer_;
  FoundWalls found_;
  TerrainFinder terrain_;
  std::vector<std::string> wall_values_;  // IntGrid values that were taken, for messages
  std::vector<Marker> markers_;
  size_t corners_ = 0;
  double span_ = 0;
};

}  // namespace beset::internal
