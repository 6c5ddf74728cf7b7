// The tilesets, templates and objects of a Tiled map.
#pragma once

#include <memory>
#include <optional>

#include "wall_finder.h"

namespace beset::internal {

struct TileInSet {
  Labels labels;
  Point size;                   // of its image
  std::vector<Outline> shapes;  // in that image
};

struct Tileset {
  [[nodiscard]] const TileInSet& tile(uint32_t id) const;

  TileInSet plain;
  std::map<uint32_t, TileInSet> tiles;  // those that are not plain
  Point offset;
  std::optional<Point> alignment;  // of its objects, as shares of their size
  bool fits_grid = false;
  bool keeps_aspect = false;
};

// By the number of each one's first tile.
using Tilesets = std::map<uint32_t, std::shared_ptr<const Tileset>>;

// A tile in use.
struct Stamp {
  const Tileset* tileset = nullptr;  // null for none
  const TileInSet* tile = nullptr;
  uint32_t flips = 0;
};

// `where` is blamed if no tileset has it.
Stamp stamp_of(uint32_t cell, const Tilesets& tilesets, const Item& where);

struct Object {
  // From its own coordinates to the screen.
  [[nodiscard]] Affine placing(const Affine& objects_to_screen) const;

  Labels labels;
  Point position;
  Point size;
  double degrees = 0;
  enum class Form : uint8_t {
    rectangle,
    ellipse,
    capsule,
    polygon,
    polyline,
    point
  } form = Form::rectangle;
  std::vector<Point> points;
  Stamp stamp;

  [[nodiscard]] Outline outline() const;
};

// Adds to `labels` what a layer, a tile or an object says itself.
Labels labels_of(const Item& item, Labels labels = {});

// Reads each file once, and refuses one that leads back to itself.
class Parts {
 public:
  Tilesets tilesets_of(const Item& owner);
  Object object_of(const Item& object, const Tilesets& tilesets);

 private:
  std::shared_ptr<const Tileset> read_tileset(const Item& source);
  void read_tile(const Item& entry, const Item& source, TileInSet& tile);
  Object template_of(const Item& name);
  bool enter(const Item& name);

  std::map<std::string, std::shared_ptr<const Tileset>> tilesets_;
  std::map<std::string, std::pair<Object, Tilesets>> templates_;
  std::vector<std::string> open_;
};

}  // namespace beset::internal
