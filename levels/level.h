// A level, whatever file it came from. A 2D one is measured in tiles.
#pragma once

#include <compare>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "beset/levels.h"
#include "common/parameter.h"
#include "outline.h"
#include "surface/surface.h"

namespace beset::internal {

struct TileGrid {
  Point corner;
  double cell = 1;
  uint32_t columns = 0;
  uint32_t rows = 0;
  std::vector<uint8_t> solid;  // row after row
};

struct WallSet {
  std::vector<TileGrid> grids;
  std::vector<Outline> outlines;
};

// As in beset_ground_def.
struct Terrain {
  [[nodiscard]] bool is_plain() const { return speed == 1 && cost == 1 && !is_hazard; }
  auto operator<=>(const Terrain&) const = default;

  float speed = 1;
  float cost = 1;
  bool is_hazard = false;
  float damage = 1;
};

struct LevelPath {
  std::string name;
  std::vector<Point> points;
};

struct Marker {
  std::string name;
  std::string type;
  beset_marker_role role;
  Extent extent;
};

}  // namespace beset::internal

struct beset_level {
  const char* format = "";
  const char* orientation = "orthogonal";
  std::string rule;
  std::string art;
  std::string warning;
  bool is_infinite = false;
  bool is_voxels = false;  // its mesh is closed, and is only for flying round
  uint32_t columns = 0;
  uint32_t rows = 0;
  float tile_size = 1;
  double tile_area = 1;   // less if tiles are not squares
  double tile_width = 1;  // likewise, at its narrowest
  double wall_area = 0;
  double see_through_area = 0;
  double ground_area = 0;
  double hazard_area = 0;
  beset::internal::Extent edges;
  beset::internal::WallSet walls;
  beset::internal::WallSet see_through;
  std::vector<std::pair<beset::internal::Terrain, beset::internal::WallSet>> ground;
  std::vector<beset::internal::LevelPath> paths;
  std::vector<beset::internal::Marker> markers;
  std::vector<std::string> layers;
  std::vector<std::string> levels;
  std::vector<const char*> layer_names, level_names, path_names;  // as the API gives them
  std::vector<beset_vec3> vertices;
  std::vector<uint32_t> indices;  // three a triangle; none in a 2D level
  std::string name;
  beset::internal::SurfaceOptions surface_options;
  // Made on first use, which may be from any thread.
  mutable std::mutex surface_lock;
  mutable std::optional<beset::internal::LevelSurface> surface;
};

namespace beset::internal {

// Each takes a text as decode_text gives it.
beset_status read_moving_ai(std::string_view text, const char* name, beset_level& level,
                            beset_error* error);
bool is_voxel_map(std::string_view text);
beset_status read_voxels(std::string_view text, const char* name, beset_level& level,
                         beset_error* error);
bool is_obj(std::string_view text, std::string_view name);
beset_status read_obj(std::string_view text, const char* name, beset_level& level,
                      beset_error* error);
beset_status read_drawn_level(std::string text, const beset_level_def& def, beset_level& level,
                              beset_error* error);

inline bool is_glb(std::string_view bytes) { return bytes.starts_with("glTF"); }
// Takes a .glb file as it is, or a .gltf file as decode_text gives it.
beset_status read_gltf(std::string bytes, const beset_level_def& def, beset_level& level,
                       beset_error* error);
beset_status read_surface_file(std::string_view bytes, const char* name, beset_level& level,
                               beset_error* error);

class Item;
void read_tiled(const Item& map, beset_level& level);
void read_ldtk(const Item& project, beset_level& level);

// Its walls, ground, paths, markers and edges.
void mirror_top_to_bottom(beset_level& level);

// Adds a 2D level to a 2D world, all or none. `settings` are the world's.
beset_status apply_flat_level(const beset_level& level, beset_world_def settings,
                              beset_world* world, beset_error* error);
// In world units, in the axes of `settings`.
beset_vec3 world_point(const beset_level& level, const beset_world_def& settings, Point point);

// The area that the walls cover within the edges, with each overlap counted once.
double area_of(const WallSet& walls, const Extent& edges);

}  // namespace beset::internal
