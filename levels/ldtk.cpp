// An LDtk project: one level's IntGrid layers, tile layers and entities.
#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <utility>

#include "wall_finder.h"

namespace beset::internal {

namespace {

constexpr int64_t largest_cell = 1 << 20;

Point pair_in(const Item& list, Point fallback = {}) {
  if (list.numbers().size() == 2) {
    return {list.numbers()[0], list.numbers()[1]};
  }
  if (list) {
    list.refuse(std::string(list.key()) + " must be a pair of numbers");
  }
  return fallback;
}

// By its identifier, or its place from 0. With no name, it is the first.
Item pick(const Item& list, const char* what, const char* name) {
  const std::vector<Item> entries = list.items();
  if (entries.empty()) {
    list.refuse(std::string("this project has no ") + what);
    return list;
  }
  uint32_t index = 0;
  beset_error cause;
  if (name != nullptr && find_name(what, name, entries, &index, &cause, [](const Item& entry) {
                           return entry["identifier"].text();
                         }) != BESET_OK) {
    for (index = 0; index < entries.size() && std::to_string(index) != name;) {
      ++index;
    }
    if (index == entries.size()) {
      list.refuse(cause.message, BESET_NOT_FOUND);
      return list;
    }
  }
  return entries[index];
}

class ByUid {
 public:
  explicit ByUid(const Item& list) : absent_(list["uid"]) {
    for (const Item& entry : list.items()) {
      entries_.try_emplace(entry["uid"].number(), entry);
    }
  }

  Item operator[](const Item& uid) const {
    const auto found = uid ? entries_.find(uid.number()) : entries_.end();
    return found != entries_.end() ? found->second : absent_;
  }

 private:
  Item absent_;
  std::map<double, Item> entries_;
};

bool is_grid(const Item& layer) {
  return layer["__type"].says("IntGrid") || layer["__type"].says("Tiles");
}

Labels labels_of_entity(const Item& entity) {
  Labels labels{std::string(entity["__identifier"].text())};
  for (const Item& tag : entity["__tags"].items()) {
    labels.properties[std::string(tag.text())] = true;
  }
  for (const Item& field : entity["fieldInstances"].items()) {
    if (field["__type"].says("Bool") && field["__value"]) {
      labels.properties[std::string(field["__identifier"].text())] = field["__value"].is_true();
    } else if (const std::optional<double> amount = field["__value"].any_number()) {
      labels.amounts[std::string(field["__identifier"].text())] = *amount;
    }
  }
  return labels;
}

// An entity has no name of its own, unless a field gives it one.
std::string name_in(const std::vector<Item>& fields) {
  const auto found = std::ranges::find_if(fields, [](const Item& field) {
    return field["__identifier"].says("name") && field["__type"].says("String");
  });
  return found != fields.end() ? std::string((*found)["__value"].text()) : "";
}

std::map<double, Item> display_modes_in(const Item& entity_defs) {
  std::map<double, Item> modes;
  for (const Item& entity : entity_defs.items()) {
    for (const Item& field : entity["fieldDefs"].items()) {
      modes.try_emplace(field["uid"].any_number().value_or(-1), field["editorDisplayMode"]);
    }
  }
  return modes;
}

// The enum values that a tileset's tiles are tagged with, by each tile's id.
using TileTags = std::map<double, std::vector<std::string_view>>;

std::map<double, TileTags> tags_by_tileset(const Item& tilesets) {
  std::map<double, TileTags> all;
  for (const Item& tileset : tilesets.items()) {
    for (const Item& tag : tileset["enumTags"].items()) {
      TileTags& tags = all[tileset["uid"].number()];
      for (const double id : tag["tileIds"].numbers()) {
        tags[id].push_back(tag["enumValueId"].text());
      }
    }
  }
  return all;
}

// It measures in pixels, since a tile's size is known only once the walls are.
class LdtkReader {
 public:
  LdtkReader(const Item& project, const Item& level)
      : layer_defs_(project["defs"]["layers"]),
        entity_defs_(project["defs"]["entities"]),
        display_modes_(display_modes_in(project["defs"]["entities"])),
        tile_tags_(tags_by_tileset(project["defs"]["tilesets"])),
        usual_cell_(static_cast<double>(project["defaultGridSize"].whole(1, largest_cell, 16))),
        level_(level),
        finder_(level) {}

  void read(beset_level& level) {
    const std::vector<Item> layers = level_.required("layerInstances").items();
    for (const Item& layer : layers) {
      if (is_grid(layer)) {
        layer.import().count_cells(layer,
                                   uint64_t{layer["__cWid"].side()} * layer["__cHei"].side());
      }
    }
    for (const Item& layer : layers) {
      if (is_grid(layer)) {
        read_grid(layer);
      } else if (!layer["__type"].says("Entities") && !layer["__type"].says("AutoLayer")) {
        layer["__type"].refuse("a layer's __type must be IntGrid, Entities, Tiles or AutoLayer");
      }
    }
    const double tile = wall_cell_.value_or(usual_cell_);
    for (auto& [walls, grid] : grids_) {
      grid.corner = grid.corner * (1 / tile);
      grid.cell /= tile;
      walls->grids.push_back(std::move(grid));
    }
    for (const Item& layer : layers) {
      if (layer["__type"].says("Entities")) {
        read_entities(layer,
                      Affine::scaling(1 / tile, 1 / tile) * Affine::moving(offset_of(layer)));
      }
    }
    level.edges = {
        {},
        Point{level_.required("pxWid").number(), level_.required("pxHei").number()} * (1 / tile)};
    const auto [across, down] = level.edges.high;
    if (std::min(across, down) <= 0 || std::max(across, down) > limits::tiles_per_side) {
      level_["pxWid"].refuse("a level's sides must be above 0, and have a limit of " +
                                 std::to_string(limits::tiles_per_side) + " tiles",
                             BESET_LIMIT_REACHED);
      return;
    }
    level.columns = static_cast<uint32_t>(std::ceil(across));
    level.rows = static_cast<uint32_t>(std::ceil(down));
    finder_.finish(level, across * down);
  }

 private:
  static Point offset_of(const Item& layer) {
    return {layer["__pxTotalOffsetX"].number(layer["pxOffsetX"].number()),
            layer["__pxTotalOffsetY"].number(layer["pxOffsetY"].number())};
  }

  void enter(const Item& layer, std::span<const Labels> contents) {
    finder_.enter_layer(std::array{Labels{std::string(layer["__identifier"].text())}}, contents);
  }

  // A value's group is its class.
  [[nodiscard]] std::map<double, Labels> values_of(const Item& layer) const {
    const Item def = layer_defs_[layer["layerDefUid"]];
    const ByUid groups(def["intGridValuesGroups"]);
    std::map<double, Labels> values;
    for (const Item& value : def["intGridValues"].items()) {
      values[value["value"].number(static_cast<double>(values.size() + 1))] = {
          std::string(value["identifier"].text()),
          std::string(groups[value["groupUid"]]["identifier"].text())};
    }
    return values;
  }

  static std::vector<double> cells_of(const Item& layer, const TileGrid& grid) {
    std::vector<double> cells(size_t{grid.columns} * grid.rows);
    const Item list = layer["intGridCsv"];
    if (list) {
      if (!list.items().empty()) {
        list.items()[0].refuse("this cell is not a number, which is written without quotes");
        return cells;
      }
      if (list.numbers().size() != cells.size()) {
        list.refuse("this layer has " + std::to_string(list.numbers().size()) +
                    " cells, but its size makes " + std::to_string(cells.size()));
        return cells;
      }
      return {list.numbers().begin(), list.numbers().end()};
    }
    // Before LDtk 0.8, only the filled cells were listed, with values from 0.
    for (const Item& cell : layer["intGrid"].items()) {
      if (const auto index = static_cast<size_t>(cell["coordId"].whole(0, INT32_MAX));
          index < cells.size()) {
        cells[index] = cell["v"].number() + 1;
      }
    }
    return cells;
  }

  void read_grid(const Item& layer) {
    const TileGrid blank{
        offset_of(layer),
        static_cast<double>(layer.required("__gridSize").whole(1, largest_cell, 1)),
        layer.required("__cWid").side(),
        layer.required("__cHei").side(),
        {}};
    if (!layer.import().failed()) {
      layer["__type"].says("IntGrid") ? read_values(layer, blank) : read_tiles(layer, blank);
    }
  }

  void read_values(const Item& layer, const TileGrid& blank) {
    std::map<double, Labels> values = values_of(layer);
    const std::vector<double> cells = cells_of(layer, blank);
    std::map<double, size_t> counts;
    for (const double cell : cells) {
      if (++counts[cell] == 1) {
        values.try_emplace(cell);
      }
    }
    values.erase(0);
    std::vector<Labels> labels;
    for (auto& [number, value] : values) {
      value.number = std::to_string(std::llround(std::clamp(number, -1e15, 1e15)));
      labels.push_back(value);
    }
    enter(layer, labels);
    std::map<WallSet*, std::set<double>> solid;
    for (const auto& [number, value] : values) {
      WallSet* walls = finder_.judge(Thing::value, value);
      finder_.tally(walls, value, counts[number]);
      if (walls != nullptr && counts[number] > 0) {
        solid[walls].insert(number);
      }
      if (counts[number] > 0 && finder_.is_wall(Thing::value, value)) {
        wall_cell_ = wall_cell_.value_or(blank.cell);
      }
    }
    for (const auto& entry : solid) {
      if (!finder_.has_room_for(entry.first, cells.size())) {
        return;
      }
      TileGrid& grid = grids_.emplace_back(entry.first, blank).second;
      std::ranges::transform(cells, std::back_inserter(grid.solid), [&](double cell) {
        return static_cast<uint8_t>(entry.second.count(cell));
      });
    }
  }

  // Several tiles may be stacked in one cell.
  void read_tiles(const Item& layer, const TileGrid& blank) {
    std::map<double, std::vector<size_t>> cells_by_id;
    for (const Item& tile : layer["gridTiles"].items()) {
      const Point at = pair_in(tile.required("px")) * (1 / blank.cell);
      if (at.x >= 0 && at.y >= 0 && at.x < blank.columns && at.y < blank.rows) {
        cells_by_id[tile["t"].number(-1)].push_back(static_cast<size_t>(at.y) * blank.columns +
                                                    static_cast<size_t>(at.x));
      }
    }
    enter(layer, {});
    const Item tileset = layer["__tilesetDefUid"];
    TileTags& tags = tile_tags_[tileset ? tileset.number() : -1];
    std::map<WallSet*, TileGrid> solid;
    for (const auto& [id, cells] : cells_by_id) {
      Labels labels;
      for (const std::string_view tag : tags[id]) {
        labels.properties[std::string(tag)] = true;
      }
      if (WallSet* walls = finder_.judge(Thing::tile, labels)) {
        finder_.tally(walls, labels, cells.size());
        TileGrid& grid = solid.try_emplace(walls, blank).first->second;
        if (grid.solid.empty() &&
            !finder_.has_room_for(walls, size_t{blank.columns} * blank.rows)) {
          return;
        }
        grid.solid.resize(size_t{blank.columns} * blank.rows);
        for (const size_t cell : cells) {
          grid.solid[cell] = 1;
        }
      }
    }
    // Tagged props are often on a finer grid, which must not change the level's scale.
    if (!solid.empty() && finder_.is_wall(Thing::tile, {})) {
      wall_cell_ = wall_cell_.value_or(blank.cell);
    }
    std::ranges::move(solid, std::back_inserter(grids_));
  }

  void read_entities(const Item& layer, const Affine& to_level) {
    const std::vector<Item> entities = layer["entityInstances"].items();
    std::vector<Labels> labels(entities.size());
    std::ranges::transform(entities, labels.begin(), labels_of_entity);
    enter(layer, labels);
    const double cell = layer["__gridSize"].any_number().value_or(usual_cell_);
    const Affine from_cells = to_level * Affine::scaling(cell, cell);
    for (size_t index = 0; index < entities.size(); ++index) {
      // Early versions give the size and the pivot only in the definition.
      const Item& entity = entities[index];
      const Item def =
          entity["width"] && entity["__pivot"] ? entity : entity_defs_[entity["defUid"]];
      const Point size{entity["width"].number(def["width"].number()),
                       entity["height"].number(def["height"].number())};
      const Point pivot =
          pair_in(entity["__pivot"], {def["pivotX"].number(), def["pivotY"].number()});
      const Point corner =
          pair_in(entity.required("px")) - Point{pivot.x * size.x, pivot.y * size.y};
      const Outline box = Outline::rectangle(size).placed(to_level * Affine::moving(corner));
      const Extent extent = box.extent();
      if (WallSet* walls = finder_.judge_object(Thing::object, labels[index], box, extent, false)) {
        finder_.add(*walls, box);
      }
      read_paths(entity, (extent.low + extent.high) * 0.5, from_cells);
    }
  }

  // As the editor draws them: a path starts at its entity, and a loop ends there too.
  void read_paths(const Item& entity, Point start, const Affine& cells_to_level) {
    const std::vector<Item> fields = entity["fieldInstances"].items();
    for (const Item& field : fields) {
      if (!field["__type"].says("Array<Point>")) {
        continue;
      }
      const auto mode = display_modes_.find(field["defUid"].any_number().value_or(-2));
      const auto is_shown_as = [&](const char* word) {
        return mode != display_modes_.end() && mode->second.says(word);
      };
      Outline line{{start}, is_shown_as("PointPathLoop")};
      if (is_shown_as("Points") || is_shown_as("PointStar")) {
        line.points.clear();
      }
      for (const Item& cell : field["__value"].items()) {
        line.points.push_back(cells_to_level(
            {cell.required("cx").number() + 0.5, cell.required("cy").number() + 0.5}));
      }
      const std::string name = name_in(fields);
      finder_.add_path(name.empty() ? std::string(field["__identifier"].text()) : name, line);
    }
  }

  ByUid layer_defs_;
  ByUid entity_defs_;
  std::map<double, Item> display_modes_;  // by the field's uid
  std::map<double, TileTags> tile_tags_;  // by the tileset's uid
  double usual_cell_;                     // in pixels
  Item level_;
  WallFinder finder_;
  std::vector<std::pair<WallSet*, TileGrid>> grids_;
  std::optional<double> wall_cell_;  // of the first layer of walls, in pixels
};

}  // namespace

void read_ldtk(const Item& project, beset_level& level) {
  level.format = "ldtk";
  const beset_level_def& def = project.import().def;
  const bool has_worlds = !project["worlds"].items().empty();
  if (!has_worlds && def.world != nullptr && !same_name(def.world, "World") &&
      std::string_view(def.world) != "0") {
    project.refuse("this project has only one world", BESET_NOT_FOUND);
  }
  const Item levels =
      (has_worlds ? pick(project["worlds"], "world", def.world) : project).required("levels");
  for (const Item& entry : levels.items()) {
    level.levels.emplace_back(entry["identifier"].text());
  }
  const Item entry = pick(levels, "level", def.level);
  const Item apart = entry["externalRelPath"];
  const Item own = apart && !entry["layerInstances"] ? apart.open() : entry;
  LdtkReader(project, own).read(level);
}

}  // namespace beset::internal
