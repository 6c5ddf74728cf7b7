// Decides what in a level is a wall, as a person would or as the user says, and collects it.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "found_walls.h"
#include "import.h"
#include "level.h"

namespace beset::internal {

// What a layer, a tile, an object or an IntGrid value is labelled with.
struct Labels {
  [[nodiscard]] beset_marker_role role() const;

  std::string name = {};
  std::string type = {};
  std::map<std::string, std::optional<bool>> properties = {};  // empty if neither true nor false
  std::string number = {};                                     // of a value
};

enum class Thing : uint8_t { object, tile_object, value, tile, shaped_tile };

class WallFinder {
 public:
  explicit WallFinder(const Item& root);

  // `nesting` is its groups, outermost first, and then itself. `contents` are its objects or
  // values.
  void enter_layer(std::span<const Labels> nesting, std::span<const Labels> contents);
  // Where something in that layer goes if it is a wall, and otherwise null.
  WallSet* judge(Thing thing, const Labels& labels);
  // Says how many cells or objects of the layer a judgement held for.
  void tally(const WallSet* walls, const Labels& labels, size_t count);
  void add(WallSet& walls, Outline outline);
  void add_marker(const Labels& labels, const Extent& extent);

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
  std::vector<std::string> wall_values_;  // IntGrid values that were taken, for messages
  std::vector<Marker> markers_;
  size_t corners_ = 0;
  double span_ = 0;
};

}  // namespace beset::internal
