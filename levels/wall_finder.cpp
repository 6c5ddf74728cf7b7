#include "wall_finder.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "common/names.h"
#include "vocabulary.h"
#include "wall_merge.h"
#include "wording.h"

namespace beset::internal {

namespace {

// Corners times the rows that they span. It bounds the work of measuring and indexing them.
constexpr uint32_t most_span = 1U << 26U;
// Of a level's area. Past this, its floor was probably taken for wall.
constexpr double suspect_wall_share = 0.9;

struct Solidity {
  std::string_view property;
  bool is_solid;
};

// By a property that says so. A true one beats a false one.
std::optional<Solidity> solidity_of(const Labels& labels) {
  std::optional<Solidity> found;
  for (const auto& [name, truth] : labels.properties) {
    if (truth.has_value() && names_a_wall(name) && (!found || *truth)) {
      found = Solidity{name, *truth};
    }
  }
  return found;
}

bool is_named_as_wall(const Labels& labels) {
  return names_a_wall(labels.name) || names_a_wall(labels.type);
}

bool says_it_is_a_hazard(const Labels& labels) {
  return std::ranges::any_of(labels.properties, [](const auto& property) {
    return same_name(property.first, "hazard") && property.second.value_or(false);
  });
}

std::string usual_rule(Thing thing, const Labels& labels) {
  const std::optional<Solidity> solidity = solidity_of(labels);
  const std::string things =
      is_an_object(thing) ? "objects" : (thing == Thing::value ? "values" : "tiles");
  // A zombie that collides is still a zombie.
  if (is_an_object(thing) && labels.role() != BESET_MARKER_OTHER && !is_named_as_wall(labels)) {
    return "";
  }
  if (solidity) {
    return solidity->is_solid ? things + " with the property " + in_quotes(solidity->property) : "";
  }
  if (thing == Thing::shaped_tile) {
    return "tiles' collision shapes";
  }
  return is_named_as_wall(labels) ? things + " named or classed as walls" : "";
}

}  // namespace

WallFinder::WallFinder(const Item& root)
    : root_(root),
      layers_(list_of(root.import().def.layers)),
      properties_(list_of(root.import().def.properties)),
      values_(list_of(root.import().def.values)),
      terrain_(root) {}

void WallFinder::enter_layer(std::span<const Labels> nesting, std::span<const Labels> contents) {
  layer_names_.push_back(nesting.back().name);
  terrain_.enter_layer(nesting);
  layer_ = {};
  layer_.has_named_walls = std::ranges::any_of(contents, is_named_as_wall);
  for (const Labels& labels : contents) {
    known_values_.insert({labels.name, labels.type});
  }
  is_told() ? enter_as_told(nesting) : enter_by_rules(nesting);
  layer_.is_excluded = layer_.is_excluded || root_.import().def.no_walls != 0;
  // An empty collision layer still says that the level has no walls.
  if (!layer_.is_excluded && !layer_.rule.empty() && !layer_.has_named_walls) {
    layer_.may_be_art ? found_.note_wall_layer(layer_.rule, found_.with(Evidence::picture), 0)
                      : found_.note_rule(layer_.rule);
  }
}

void WallFinder::enter_as_told(std::span<const Labels> nesting) {
  layer_.is_excluded = !layers_.empty();
  std::string path;
  for (const Labels& layer : nesting) {
    path.append(path.empty() ? "" : "/").append(layer.name);
    known_layers_.insert({layer.name, path});
    layer_.is_excluded =
        layer_.is_excluded && !is_listed(layers_, layer.name) && !is_listed(layers_, path);
    if (const std::string rule = rule_as_told({.properties = layer.properties}); !rule.empty()) {
      layer_.rule = rule;
    }
  }
  if (properties_.empty() && values_.empty()) {
    layer_.rule = "the layer " + in_quotes(nesting.back().name) + ", as asked";
  }
}

void WallFinder::enter_by_rules(std::span<const Labels> nesting) {
  for (const Labels& layer : nesting) {
    const std::string which = "the layer " + in_quotes(layer.name);
    if (const std::optional<Solidity> solidity = solidity_of(layer)) {
      layer_.is_excluded = !solidity->is_solid;
      layer_.rule = which + ", by its property " + in_quotes(solidity->property);
      layer_.may_be_art = false;
    } else if (names_a_collision_layer(layer.name) || names_a_collision_layer(layer.type)) {
      layer_.rule = which + ", named for collisions";
      layer_.may_be_art = false;
    } else if (layer_.rule.empty() && is_named_as_wall(layer)) {
      layer_.rule = which;
      layer_.may_be_art = true;
    }
  }
}

std::string WallFinder::rule_as_told(const Labels& labels) {
  std::string rule;
  for (const auto& [name, truth] : labels.properties) {
    known_properties_.insert(name);
    rule = truth.value_or(false) && is_listed(properties_, name)
               ? "the property " + in_quotes(name) + ", as asked"
               : rule;
  }
  for (const std::string& name : {labels.number, labels.name, labels.type}) {
    known_values_.insert(name);
    rule = is_listed(values_, name) ? "the value " + in_quotes(name) + ", as asked" : rule;
  }
  return rule;
}

// A layer of walls often holds the markers too.
bool WallFinder::goes_with_layer(Thing thing, const Labels& labels) const {
  if (thing == Thing::tile || thing == Thing::shaped_tile || is_named_as_wall(labels)) {
    return true;
  }
  if (labels.role() != BESET_MARKER_OTHER) {
    return false;
  }
  if (const std::optional<Solidity> solidity = solidity_of(labels)) {
    return solidity->is_solid;
  }
  if (layer_.has_named_walls) {
    return is_an_object(thing) && labels.name.empty() && labels.type.empty();
  }
  return !names_something_passable(labels.name) && !names_something_passable(labels.type);
}

Evidence WallFinder::evidence_by_layer(Thing thing) const {
  if (!layer_.may_be_art) {
    return Evidence::marked;
  }
  // A tile object that is named as a wall shows that the layer's others are more than pictures.
  if (thing == Thing::object || (thing == Thing::tile_object && layer_.has_named_walls)) {
    return Evidence::shape;
  }
  return thing == Thing::value ? Evidence::grid_value : Evidence::picture;
}

std::string WallFinder::own_rule(Thing thing, const Labels& labels) {
  return is_told() ? rule_as_told(labels) : usual_rule(thing, labels);
}

std::string WallFinder::wall_rule(Thing thing, const Labels& labels) {
  std::string rule = own_rule(thing, labels);
  if (rule.empty() && goes_with_layer(thing, labels)) {
    rule = layer_.rule;
  }
  return layer_.is_excluded ? "" : rule;
}

WallSet* WallFinder::judge(Thing thing, const Labels& labels, const Traits& traits) {
  std::string rule = wall_rule(thing, labels);
  // A "fire wall" that says it is a hazard needs more than its name to be a wall.
  if (is_an_object(thing) && !is_told() && traits.terrain.is_hazard &&
      says_it_is_a_hazard(labels) &&
      wall_rule(thing, {.type = labels.type, .properties = labels.properties}).empty()) {
    rule.clear();
  }
  if (traits.is_see_through) {
    const std::optional<Solidity> solidity = solidity_of(labels);
    const bool may_block = !is_told() && !layer_.is_excluded && (!solidity || solidity->is_solid);
    if (traits.is_named || !rule.empty() || may_block) {
      return &terrain_.see_through();
    }
  }
  // A wall that hurts is still a wall.
  if (traits.is_named || rule.empty()) {
    return traits.terrain.is_plain() ? nullptr : terrain_.ground(traits.terrain);
  }
  const Evidence evidence =
      own_rule(thing, labels).empty() ? evidence_by_layer(thing) : Evidence::marked;
  if (evidence == Evidence::marked) {
    found_.note_rule(rule);
  }
  return &found_.with(evidence);
}

WallSet* WallFinder::judge(Thing thing, const Labels& labels) {
  return judge(thing, labels, terrain_.traits_of(thing, labels));
}

WallSet* WallFinder::judge_object(Thing thing, const Labels& labels, const Outline& outline,
                                  const Extent& extent, bool is_drawn) {
  // The tiles of a layer have no roles, but one that is placed as an object may.
  Traits traits =
      terrain_.traits_of(thing == Thing::shaped_tile ? Thing::tile_object : thing, labels);
  if (outline.shape() == BESET_SHAPE_LINE) {
    traits.terrain = {};
    traits.is_see_through = traits.is_see_through && outline.points.size() > 1;
  }
  const bool is_path = is_drawn && traits.is_path;
  WallSet* walls = is_path ? nullptr : judge(thing, labels, traits);
  tally(walls, labels, 1);
  if (walls == nullptr || terrain_.is_ground(walls)) {
    add_marker(labels, extent);
  }
  if (walls == nullptr && is_drawn) {
    terrain_.add_path(labels, outline, is_path);
  }
  return walls;
}

bool WallFinder::has_room_for(const WallSet* walls, size_t cells) {
  if (terrain_.is_ground(walls)) {
    root_.import().count_cells(root_, cells);
  }
  return !root_.import().failed();
}

void WallFinder::tally(const WallSet* walls, const Labels& labels, size_t count) {
  if (walls == nullptr || count == 0 || terrain_.holds(walls)) {
    return;
  }
  if (!labels.number.empty()) {
    wall_values_.push_back(labels.number +
                           (labels.name.empty() ? "" : " " + in_quotes(labels.name)) + " in " +
                           std::to_string(count) + (count == 1 ? " cell" : " cells"));
  }
  // A tile that says that it is not solid is no loss if it is passed over.
  const std::optional<Solidity> solidity = solidity_of(labels);
  if (layer_.may_be_art && (!solidity || solidity->is_solid)) {
    found_.note_wall_layer(layer_.rule, *walls, count);
  } else if (!layer_.may_be_art && !layer_.rule.empty()) {
    found_.note_collision_layer();
  }
}

void WallFinder::add(WallSet& walls, Outline outline) {
  const Extent extent = outline.extent();
  if (outline.points.size() < 2 || extent.low == extent.high) {
    return;
  }
  corners_ += outline.points.size();
  span_ += std::min<double>(extent.high.y - extent.low.y, limits::tiles_per_side) *
           std::min<double>(static_cast<double>(outline.points.size()),
                            2 + std::sqrt(outline.points.size()));
  const auto refuse = [&](uint32_t limit, const char* what) {
    root_.refuse("this level's shapes are past the limit of " + std::to_string(limit) + what,
                 BESET_LIMIT_REACHED);
  };
  if (walls.outlines.size() + 1 >= limits::walls) {
    refuse(limits::walls, " walls");
  } else if (corners_ > limits::wall_faces) {
    refuse(limits::wall_faces, " edges");
  } else if (span_ > most_span) {
    refuse(most_span, " for their corners times the rows that they span");
  } else {
    walls.outlines.push_back(std::move(outline));
  }
}

void WallFinder::add_marker(const Labels& labels, const Extent& extent) {
  Labels named = labels;
  named.name = labels.name.empty() ? labels.type : labels.name;
  // Bare points on a layer called "Enemies" need no names of their own.
  if (named.name.empty() && role_named(layer_names_.back()) != BESET_MARKER_OTHER) {
    named.name = layer_names_.back();
  }
  if (!extent.is_empty() && !named.name.empty()) {
    markers_.push_back({named.name, named.type, named.role(), extent});
  }
}

void WallFinder::refuse_unknown_names() {
  for (const std::string& name : values_) {
    const auto is_it = [&](const std::string& known) { return same_name(known, name); };
    if (std::ranges::none_of(known_values_, is_it) &&
        std::ranges::any_of(known_properties_, is_it)) {
      root_.refuse(in_quotes(name) +
                       " is a property or a tag, not a value: name it with --property, or with "
                       "`properties` in [level] or the beset_level_def",
                   BESET_NOT_FOUND);
    }
  }
  refuse_unknown(root_, "layer", layers_, known_layers_);
  refuse_unknown(root_, "property", properties_, known_properties_);
  refuse_unknown(root_, "value", values_, known_values_);
  terrain_.refuse_unknown_names();
}

void WallFinder::refuse_no_walls() const {
  std::vector<std::string> names(layer_names_.size());
  std::ranges::transform(layer_names_, names.begin(), in_quotes);
  root_.refuse(
      std::string("nothing here is marked as a wall. ") +
          (names.empty() ? "It has no layer that could be"
                         : "Pick a layer with beset level --layer NAME, beset run --set "
                           "level.layers=NAME, or `layers` in [level] or the beset_level_def") +
          "; for open ground, use --no-walls or no_walls = true" +
          (names.empty() ? "" : ". The layers are " + joined_by(names, ", ")),
      BESET_NOT_FOUND);
}

// What the user has named is trusted further than a guess.
void WallFinder::check_for_floor(beset_level& level, double area) const {
  const bool has_floor = level.wall_area < area - 1e-3;
  if (has_floor && (is_told() || level.wall_area <= suspect_wall_share * area)) {
    return;
  }
  const std::string cause =
      (has_floor ? std::to_string(static_cast<int>(100 * level.wall_area / area)) + "%" : "all") +
      " of this level is wall. Name the walls with --layer, --property or --value, or with "
      "`layers`, `properties` or `values` in [level] or the beset_level_def. The rule was: " +
      level.rule +
      (wall_values_.empty() ? "" : ". It took the values " + joined_by(wall_values_, ", "));
  if (has_floor || is_told()) {
    level.warning = cause;
  } else {
    root_.refuse(cause, BESET_NOT_FOUND);
  }
}

void WallFinder::finish(beset_level& level, double area) {
  refuse_unknown_names();
  if (!found_.has_rule() && !terrain_.has_see_through() && !is_told() &&
      root_.import().def.no_walls == 0) {
    refuse_no_walls();
  }
  if (root_.import().failed()) {
    return;
  }
  found_.describe(level);
  level.layers = layer_names_;
  level.markers = std::move(markers_);
  level.walls = merged(found_.take(), level.edges);
  level.wall_area = area_of(level.walls, level.edges) / level.tile_area;
  if (level.wall_area > 0) {
    check_for_floor(level, area);
  }
  terrain_.finish(level);
}

}  // namespace beset::internal
