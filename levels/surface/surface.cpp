// Makes a level's surface: checks the limits, bakes, finds links, and turns it to the level's axes.
#include "surface/surface.h"

#include <map>
#include <set>
#include <tuple>

#include "common/axes.h"
#include "common/parameter.h"
#include "level.h"
#include "surface/bake.h"

namespace beset::internal {

namespace {

using namespace bake;

// Between the level's axes and the bake's. A turn, not a swap, so that windings keep their meaning.
class BakeFrame {
 public:
  BakeFrame(std::span<const beset_vec3> vertices, std::span<const uint32_t> indices, bool z_up)
      : z_up_(z_up) {
    Box box{turned(vertices[indices[0]]), turned(vertices[indices[0]])};
    for (const uint32_t index : indices) {
      box = box.joined({turned(vertices[index]), turned(vertices[index])});
    }
    origin_ = box.low;
    size = box.high - box.low;
    farthest = length(highest(box.high, Vec{} - box.low));
    for (size_t first = 0; first < indices.size(); first += 3) {
      const auto corner = [&](size_t at) {
        return turned(vertices[indices[first + at]]) - origin_;
      };
      triangles.push_back({corner(0), corner(1), corner(2)});
    }
  }

  [[nodiscard]] beset_vec3 outer(Vec point) const {
    const auto [x, y, z] = point + origin_;
    return z_up_ ? beset_vec3{x, -z, y} : beset_vec3{x, y, z};
  }

  std::vector<Triangle> triangles;
  Vec size;
  float farthest;

 private:
  [[nodiscard]] Vec turned(beset_vec3 point) const {
    return z_up_ ? Vec{point.x, point.z, -point.y} : Vec{point.x, point.y, point.z};
  }

  bool z_up_;
  Vec origin_;
};

beset_status check_size(const BakeFrame& frame, double area, float headroom, beset_error* error) {
  constexpr const char* hint =
      "if its units are not the world's, set tile_size: 0.01 turns centimetres into metres";
  BESET_FAIL_IF(area > most::area * square(headroom), BESET_LIMIT_REACHED,
                "its flat faces have an area of %s, and with a headroom of %s the limit is %s; %s",
                Digits(std::round(area)).c_str(), Digits(headroom).c_str(),
                Digits(most::area * square(headroom)).c_str(), hint);
  const float width = std::max({frame.size.x, frame.size.y, frame.size.z});
  BESET_FAIL_IF(width > most::width * headroom, BESET_LIMIT_REACHED,
                "it is %s across, and with a headroom of %s the limit is %s; %s",
                Digits(width).c_str(), Digits(headroom).c_str(),
                Digits(most::width * headroom).c_str(), hint);
  return BESET_OK;
}

// A navmesh's repeated and degenerate triangles would each count as a piece.
std::vector<uint32_t> indices_of(const beset_level& level) {
  if (!level.surface_options.is_navmesh) {
    return level.indices;
  }
  std::set<std::array<std::tuple<float, float, float>, 3>> seen;
  std::vector<uint32_t> kept;
  for (size_t first = 0; first < level.indices.size(); first += 3) {
    const std::span corners(&level.indices[first], 3);
    const auto at = [&](size_t corner) { return as_given(level.vertices[corners[corner]]); };
    const auto key_of = [&](size_t corner) {
      return std::tuple(at(corner).x, at(corner).y, at(corner).z);
    };
    std::array key{key_of(0), key_of(1), key_of(2)};
    std::ranges::sort(key);
    if (Triangle{at(0), at(1), at(2)}.normal() != Vec{} && seen.insert(key).second) {
      kept.insert(kept.end(), corners.begin(), corners.end());
    }
  }
  return kept.empty() ? level.indices : kept;
}

// The level with one of its axes up.
class Reading {
 public:
  Reading(const beset_level& level, bool z_up)
      : frame(level.vertices, indices_of(level), z_up),
        settings(level.surface_options.settings),
        is_navmesh_(level.surface_options.is_navmesh) {
    settings.farthest = frame.farthest;
    // A finished navmesh has its own idea of what is too steep.
    const float slope = is_navmesh_ ? 89 : settings.slope;
    for (const Triangle& triangle : frame.triangles) {
      area += is_flat_enough(triangle, slope) ? area_from_above(triangle) : 0;
    }
  }

  beset_status find_ground(beset_error* error) {
    BESET_TRY(check_size(frame, area, settings.headroom, error));
    if (is_navmesh_) {
      ground = Ground(std::move(frame.triangles), settings);
      return check_storeys(ground.storeys(), error);
    }
    solid = TriangleTree(std::move(frame.triangles));
    std::vector<Triangle> all;
    BESET_TRY(bake_ground(solid, settings, area, all, error));
    ground = Ground(ground_worth_keeping({std::move(all), settings}, solid, settings), settings);
    return BESET_OK;
  }

  [[nodiscard]] double connected_area() const {
    return ground.pieces.empty() || area == 0 ? 0 : ground.pieces[0].area;
  }

  BakeFrame frame;
  BakeSettings settings;
  double area = 0;  // of its flat faces, whichever way they face
  TriangleTree solid{{}};
  Ground ground{{}, {}};

 private:
  bool is_navmesh_;
};

// Walls are ground too with the other axis up, so only a far larger piece there is a sure sign.
beset_status check_up_axis(const beset_level& level, const Reading& own, std::string& warning,
                           beset_error* error) {
  constexpr double suspect = 2;
  constexpr double sure = 16;
  const SurfaceOptions& options = level.surface_options;
  const double area = own.connected_area();
  if (Reading other(level, !options.z_up); other.area > suspect * area &&
                                           other.find_ground(nullptr) == BESET_OK &&
                                           other.connected_area() > suspect * area) {
    const std::string axis = options.z_up ? "y" : "z";
    warning = "its up axis looks wrong: its largest piece of ground has an area of " +
              std::string(Digits(std::round(area)).c_str()) + ", and would have " +
              Digits(std::round(other.connected_area())).c_str() + " with " + axis +
              " up; set up = \"" + axis + "\", which is --up " + axis +
              " in a command, and z_up = " + (options.z_up ? "0" : "1") + " in a beset_level_def";
    BESET_FAIL_IF(other.connected_area() > sure * area, BESET_NOT_FOUND, "%s", warning.c_str());
  }
  const BakeSettings& settings = options.settings;
  BESET_FAIL_IF(own.area == 0, BESET_NOT_FOUND,
                "it has no ground: with %s up, every face is steeper than the slope of %s degrees; "
                "check up and slope",
                options.z_up ? "z" : "y", Digits(settings.slope).c_str());
  BESET_FAIL_IF(area == 0, BESET_NOT_FOUND,
                "it has no ground: it is %s by %s, and no floor has room for a body under a "
                "headroom of %s; check tile_size and headroom",
                Digits(own.frame.size.x, 3).c_str(), Digits(own.frame.size.z, 3).c_str(),
                Digits(settings.headroom).c_str());
  return BESET_OK;
}

void describe_pieces(const Ground& ground, LevelSurface& surface) {
  surface.pieces = ground.piece_of;
  for (const Ground::Piece& piece : ground.pieces) {
    surface.info.area += piece.area;
  }
  surface.info.connected_area = ground.pieces[0].area;
  surface.info.piece_count = static_cast<uint32_t>(ground.pieces.size());
  surface.info.storeys = ground.storeys();
}

void copy_baked(const Reading& reading, LevelSurface& surface) {
  std::map<std::tuple<float, float, float>, uint32_t> known;
  for (const auto& [a, b, c] : reading.ground.triangles()) {
    for (const Vec corner : {a, b, c}) {
      const auto [entry, is_new] = known.try_emplace({corner.x, corner.y, corner.z}, known.size());
      if (is_new) {
        surface.vertices.push_back(reading.frame.outer(corner));
      }
      surface.indices.push_back(entry->second);
    }
  }
}

}  // namespace

beset_status read_surface_options(const beset_level_def& def, SurfaceOptions& options,
                                  beset_error* error) {
  const auto check = [&](const char* name, float value, float lowest, float highest) {
    return Parameter{name, 0, lowest, highest, ""}.validate(value, error);
  };
  BESET_TRY(check("headroom", def.headroom, limits::smallest_length, limits::largest_length));
  BESET_TRY(check("step", def.step, 0, limits::largest_length));
  BESET_FAIL_IF(def.step >= def.headroom, BESET_INVALID_ARGUMENT,
                "step must be less than headroom, but they are %s and %s", Digits(def.step).c_str(),
                Digits(def.headroom).c_str());
  BESET_TRY(check("slope", def.slope, 0, 85));
  BESET_TRY(check("radius", def.radius, 0, limits::largest_length));
  options = {{def.step, def.slope, def.headroom, def.drop, def.jump, def.climb},
             def.z_up != 0,
             def.navmesh != 0,
             def.navmesh != 0 ? def.radius : 0};
  const auto reach = [&](const char* name, float& value, float usual, float most) {
    value = value == -1 ? usual * def.headroom : value;
    return check(name, value, 0, most * def.headroom);
  };
  BESET_TRY(reach("drop", options.settings.drop, 2.5F, most::height));
  BESET_TRY(reach("jump", options.settings.jump, 1.25F, 20));
  return reach("climb", options.settings.climb, 1.25F, most::height);
}

beset_status make_surface(const beset_level& level, LevelSurface& surface, beset_error* error) {
  const SurfaceOptions& options = level.surface_options;
  BESET_TRY(check_triangle_count(options.is_navmesh ? level.indices.size() / 3 : 0, error));
  Reading reading(level, options.z_up);
  BESET_TRY(reading.find_ground(error));
  BESET_TRY(check_up_axis(level, reading, surface.warning, error));
  describe_pieces(reading.ground, surface);
  if (options.is_navmesh) {
    // Its edges do not say which are walls, so no link could be trusted.
    surface.vertices = level.vertices;
    surface.indices = indices_of(level);
    return BESET_OK;
  }
  copy_baked(reading, surface);
  std::vector<FoundLink> links = find_links(reading.ground, reading.solid, reading.settings);
  if (links.size() > most::links) {
    std::ranges::sort(links, {},
                      [](const FoundLink& one) { return -length(one.from_end - one.from); });
    links.resize(most::links);
  }
  for (const FoundLink& found : links) {
    beset_link_def& link = surface.links.emplace_back();
    beset_link_def_init(&link, sizeof link);
    link.sort = found.sort;
    link.from = reading.frame.outer(found.from);
    link.to = reading.frame.outer(found.to);
    link.has_ends = 1;
    link.from_end = reading.frame.outer(found.from_end);
    link.to_end = reading.frame.outer(found.to_end);
  }
  return BESET_OK;
}

void survey_surface(const SurfaceOptions& options, LevelSurface& surface) {
  BakeFrame frame(surface.vertices, surface.indices, options.z_up);
  BakeSettings settings = options.settings;
  settings.farthest = frame.farthest;
  describe_pieces({std::move(frame.triangles), settings}, surface);
}

}  // namespace beset::internal
