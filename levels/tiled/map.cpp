// A Tiled map, in TMX or JSON.
#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>
#include <utility>

#include "common/limits.h"
#include "tiled/cells.h"
#include "tiled/layout.h"
#include "tiled/parts.h"

namespace beset::internal {

namespace {

constexpr int64_t farthest_chunk = 1 << 22;

// Takes a tile's image to the box from the origin to `size`, where Tiled draws it.
Affine drawing(const Stamp& stamp, Point size, bool is_hexagonal) {
  const Point image{std::max(stamp.tile->size.x, 1.0), std::max(stamp.tile->size.y, 1.0)};
  Point scale{size.x / image.x, size.y / image.y};
  if (stamp.tileset->keeps_aspect) {
    scale.x = scale.y = std::min(scale.x, scale.y);
  }
  const auto has = [&](uint32_t bit) { return (stamp.flips & bit) != 0; };
  const Affine mirror = Affine::scaling(has(flip::across) ? -1 : 1, has(flip::down) ? -1 : 1);
  Point centre = size * 0.5;
  Affine flips = mirror;
  if (is_hexagonal) {
    flips =
        Affine::turning((has(flip::diagonal) ? 60 : 0) + (has(flip::third_of_a_turn) ? 120 : 0)) *
        mirror;
  } else if (has(flip::diagonal)) {
    flips = mirror * Affine{{0, 1}, {1, 0}, {}};
    // Its sides change places, and it still stands on the box's bottom left.
    centre = {size.y / 2, size.y - size.x / 2};
  }
  const Point offset{stamp.tileset->offset.x * scale.x, stamp.tileset->offset.y * scale.y};
  return Affine::moving(centre + offset) * flips * Affine::scaling(scale.x, scale.y) *
         Affine::moving(image * -0.5);
}

std::vector<Item> layers_in(const Item& group) {
  return group.is_xml() ? group.items() : group["layers"].items();
}

bool has_type(const Item& layer, const char* type) {
  return layer.is_xml() ? same_name(layer.key(), type) : layer["type"].says(type);
}

bool holds_tiles(const Item& layer) {
  return has_type(layer, "layer") || has_type(layer, "tilelayer");
}

// What gives a tile layer's encoding, and lists its chunks.
Item format_of(const Item& layer) { return layer.is_xml() ? layer["data"] : layer; }

bool is_blank(const Item& layer) {
  const Item data = layer["data"];
  return data.numbers().empty() && data.text().find_first_not_of(" \t\n") == std::string_view::npos;
}

// Ahead of reading any, since a few bytes can unpack to millions of cells.
void count_cells_in(const Item& group) {
  const auto count = [](const Item& block) {
    block.import().count_cells(block, uint64_t{block["width"].side()} * block["height"].side());
  };
  for (const Item& layer : layers_in(group)) {
    if (has_type(layer, "group")) {
      count_cells_in(layer);
    } else if (holds_tiles(layer)) {
      const std::vector<Item> chunks = format_of(layer).all("chunk", "chunks");
      std::ranges::for_each(chunks.empty() && !is_blank(layer) ? std::vector{layer} : chunks,
                            count);
    }
  }
}

class TiledReader {
 public:
  explicit TiledReader(const Item& map)
      : map_(map),
        layout_(map),
        tilesets_(parts_.tilesets_of(map)),
        finder_(map),
        is_infinite_(map["infinite"].is_true()) {}

  void read(beset_level& level) {
    if (!is_infinite_) {
      level.columns = map_.required("width").side();
      level.rows = map_.required("height").side();
    }
    count_cells_in(map_);
    read_group(map_, {});
    level.edges =
        is_infinite_ ? edges_of_contents() : layout_.extent_of(0, 0, level.columns, level.rows);
    const Point size = level.edges.high - level.edges.low;
    if (is_infinite_ ? contents_.is_empty() : level.columns == 0 || level.rows == 0) {
      map_.refuse("this map has no cells");
    } else if (std::max(size.x, size.y) > limits::tiles_per_side + (layout_.is_grid() ? 0 : 1)) {
      map_.refuse(
          "this map spans over the limit of " + std::to_string(limits::tiles_per_side) + " tiles",
          BESET_LIMIT_REACHED);
    } else if (is_infinite_) {
      level.columns = static_cast<uint32_t>(size.x);
      level.rows = static_cast<uint32_t>(size.y);
    }
    level.orientation = layout_.orientation();
    level.tile_area = layout_.cell_area();
    level.tile_width = layout_.cell_width();
    level.is_infinite = is_infinite_;
    finder_.finish(level, is_infinite_ ? size.x * size.y / level.tile_area
                                       : static_cast<double>(level.columns) * level.rows);
  }

 private:
  // What one number in a layer comes to.
  struct Use {
    WallSet* walls = nullptr;
    bool fills_cell = false;
    std::vector<Outline> shapes;  // on the screen, from its cell's corner
    const Labels* labels = nullptr;
    size_t count = 0;  // of the cells that have it
  };

  [[nodiscard]] Extent edges_of_contents() const {
    const auto rounded = [](Point point, double nudge) {
      // Adding 0 keeps -0 out of an export.
      return Point{std::round(point.x + nudge) + 0.0, std::round(point.y + nudge) + 0.0};
    };
    const Point low = rounded(contents_.low, -0.4999);
    Extent edges{low, low + Point{1, 1}};
    edges.take_in(rounded(contents_.high, 0.4999));
    return edges;
  }

  void take_in(const Extent& extent) {
    if (!extent.is_empty()) {
      contents_.take_in(extent.low);
      contents_.take_in(extent.high);
    }
  }

  void read_group(const Item& group, Point offset) {
    for (const Item& layer : layers_in(group)) {
      const Point own = offset + Point{layer["offsetx"].number(), layer["offsety"].number()};
      Labels& labels = nesting_.emplace_back(labels_of(layer));
      labels.type = layer["class"].text();
      if (has_type(layer, "group")) {
        read_group(layer, own);
      } else if (has_type(layer, "objectgroup")) {
        read_objects(layer, own);
      } else if (holds_tiles(layer)) {
        read_tiles(layer, own);
      } else if (!group.is_xml() && !has_type(layer, "imagelayer")) {
        layer["type"].refuse("a layer's type must be tilelayer, objectgroup, imagelayer or group");
      }
      nesting_.pop_back();
    }
  }

  void read_objects(const Item& layer, Point offset) {
    std::vector<Object> objects;
    std::vector<Labels> labels;
    for (const Item& item : layer.all("object", "objects")) {
      labels.push_back(objects.emplace_back(parts_.object_of(item, tilesets_)).labels);
    }
    finder_.enter_layer(nesting_, labels);
    for (const Object& object : objects) {
      read_object(object, layout_.to_level * Affine::moving(offset) *
                              object.placing(layout_.objects_to_screen));
    }
  }

  void read_object(const Object& object, Affine placing) {
    const Stamp& stamp = object.stamp;
    const Point anchor = placing({});
    if (stamp.tile != nullptr) {
      const Point share =
          stamp.tileset->alignment.value_or(Point{layout_.is_isometric() ? 0.5 : 0, 1});
      placing = placing * Affine::moving({-share.x * object.size.x, -share.y * object.size.y}) *
                drawing(stamp, object.size, layout_.is_hexagonal());
    }
    const Outline whole =
        (stamp.tile != nullptr ? Outline::rectangle(stamp.tile->size) : object.outline())
            .placed(placing);
    // On an isometric map a picture stands on its anchor, and its box is not on the ground.
    const Extent extent =
        stamp.tile != nullptr && layout_.is_isometric() ? Extent{anchor, anchor} : whole.extent();
    const bool has_shapes = stamp.tile != nullptr && !stamp.tile->shapes.empty() &&
                            object.labels.role() == BESET_MARKER_OTHER;
    const Thing shapeless = stamp.tile != nullptr ? Thing::tile_object : Thing::object;
    const bool is_drawn = stamp.tile == nullptr && !object.points.empty();
    WallSet* walls = finder_.judge_object(has_shapes ? Thing::shaped_tile : shapeless,
                                          object.labels, whole, extent, is_drawn);
    if (walls != nullptr && has_shapes) {
      for (const Outline& shape : stamp.tile->shapes) {
        finder_.add(*walls, shape.placed(placing));
      }
    } else if (walls != nullptr) {
      finder_.add(*walls, whole);
    }
    take_in(extent);
  }

  void read_tiles(const Item& layer, Point offset) {
    finder_.enter_layer(nesting_, {});
    uses_.clear();
    const Item format = format_of(layer);
    const std::vector<Item> chunks = format.all("chunk", "chunks");
    for (const Item& chunk : chunks) {
      read_block(chunk, chunk.is_xml() ? chunk : chunk["data"], format, offset,
                 {chunk["x"].whole(-farthest_chunk, farthest_chunk),
                  chunk["y"].whole(-farthest_chunk, farthest_chunk)});
    }
    if (chunks.empty() && !(is_infinite_ && is_blank(layer))) {
      read_block(layer, layer.required("data"), format, offset, {});
    }
    for (const auto& [cell, use] : uses_) {
      if (use.labels != nullptr) {
        finder_.tally(use.walls, *use.labels, use.count);
      }
    }
  }

  Use use_of(uint32_t cell, const Item& where) {
    const Stamp stamp = stamp_of(cell, tilesets_, where);
    if (stamp.tile == nullptr) {
      return {};
    }
    const TileInSet& tile = *stamp.tile;
    Use use{finder_.judge(tile.shapes.empty() ? Thing::tile : Thing::shaped_tile, tile.labels),
            tile.shapes.empty(),
            {},
            &tile.labels};
    const Point size = stamp.tileset->fits_grid ? layout_.given_tile : tile.size;
    const Affine placing =
        Affine::moving({0, layout_.tile.y - size.y}) * drawing(stamp, size, layout_.is_hexagonal());
    for (const Outline& shape : tile.shapes) {
      use.shapes.push_back(shape.placed(placing));
    }
    if (use.shapes.size() == 1 && layout_.is_grid()) {
      const Outline own =
          use.shapes[0].placed(layout_.to_level * Affine::moving(layout_.corner_of(0, 0)));
      const auto [low, high] = own.extent();
      use.fills_cell =
          own.shape() == BESET_SHAPE_BOX &&
          std::abs(low.x) + std::abs(low.y) + std::abs(high.x - 1) + std::abs(high.y - 1) < 1e-7;
    }
    if (use.fills_cell) {
      use.fills_cell = layout_.is_grid();
      use.shapes.assign(layout_.is_grid() ? 0 : 1, layout_.cell());
    }
    return use;
  }

  void read_block(const Item& block, const Item& data, const Item& format, Point offset,
                  std::array<int64_t, 2> first) {
    const uint32_t columns = block.required("width").side();
    const uint32_t rows = block.required("height").side();
    const std::vector<uint32_t> cells = read_cells(data, format, size_t{columns} * rows);
    const Point shift = layout_.to_level(offset);
    std::map<WallSet*, std::vector<uint8_t>> solid;
    for (size_t index = 0; index < cells.size() && !map_.import().failed(); ++index) {
      if (cells[index] == 0) {
        continue;
      }
      const int64_t column = first[0] + static_cast<int64_t>(index % columns);
      const int64_t row = first[1] + static_cast<int64_t>(index / columns);
      if (is_infinite_) {
        const Extent cell = layout_.extent_of(column, row, 1, 1);
        take_in({cell.low + shift, cell.high + shift});
      }
      const auto [entry, is_new] = uses_.try_emplace(cells[index]);
      Use& use = is_new ? entry->second = use_of(cells[index], data) : entry->second;
      ++use.count;
      if (use.walls != nullptr && use.fills_cell) {
        std::vector<uint8_t>& own = solid[use.walls];
        if (own.empty() && !finder_.has_room_for(use.walls, cells.size())) {
          return;
        }
        own.resize(cells.size());
        own[index] = 1;
      }
      for (size_t shape = 0; use.walls != nullptr && shape < use.shapes.size(); ++shape) {
        finder_.add(*use.walls, use.shapes[shape].placed(
                                    layout_.to_level *
                                    Affine::moving(layout_.corner_of(column, row) + offset)));
      }
    }
    for (auto& [walls, own] : solid) {
      walls->grids.push_back(
          {Point{static_cast<double>(first[0]), static_cast<double>(first[1])} + shift, 1, columns,
           rows, std::move(own)});
    }
  }

  Item map_;
  Layout layout_;
  Parts parts_;
  Tilesets tilesets_;
  WallFinder finder_;
  bool is_infinite_;
  std::vector<Labels> nesting_;
  std::unordered_map<uint32_t, Use> uses_;  // in the present layer
  Extent contents_;
};

}  // namespace

void read_tiled(const Item& map, beset_level& level) {
  level.format = "tiled";
  TiledReader(map).read(level);
}

}  // namespace beset::internal
