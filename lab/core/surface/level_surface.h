// The ground of a level that is a mesh, in the lab's axes.
#pragma once

#include "beset/levels.h"
#include "core/scenario/scenario.h"
#include "core/surface/triangles.h"

namespace beset::lab {

// It borrows from the level. A *piece* is ground that joins without links, and 0 is the largest.
class LevelSurface {
 public:
  using Info = Def<beset_surface_info, beset_surface_info_init>;

  // Bakes the level, unless that has been done. Throws BadInput.
  explicit LevelSurface(const beset_level* level);

  [[nodiscard]] const SurfaceDef& def() const { return def_; }
  [[nodiscard]] const Info& info() const { return info_; }
  // Of an empty world that it fits.
  [[nodiscard]] const WorldDef& settings() const { return settings_; }
  [[nodiscard]] const std::vector<Triangle>& triangles() const { return triangles_; }
  [[nodiscard]] const std::vector<double>& piece_areas() const { return areas_; }

  // The piece that a run is played on: at first the largest, unless that looks like a roof.
  [[nodiscard]] uint32_t home() const { return home_; }
  [[nodiscard]] std::vector<Triangle> home_ground() const { return triangles_of({&home_, 1}); }
  [[nodiscard]] const Box& extent() const { return extent_; }
  // Takes the piece there instead, unless that is as small as the top of a crate.
  void move_home_to(Vec player);

  // Of the ground nearest the point.
  [[nodiscard]] uint32_t piece_at(Vec point) const;
  [[nodiscard]] std::vector<Triangle> triangles_of(std::span<const uint32_t> pieces) const;
  [[nodiscard]] std::vector<Triangle> piece_under(Vec point) const {
    return triangles_of(std::array{piece_at(point)});
  }
  // The level's own triangles, or for a navmesh that came without any, its ground.
  [[nodiscard]] std::vector<Triangle> scenery() const;

 private:
  [[nodiscard]] bool is_largest_a_roof() const;

  SurfaceDef def_;
  Info info_;
  WorldDef settings_;
  std::vector<Triangle> triangles_;
  std::vector<double> areas_;
  uint32_t home_ = 0;
  Box extent_;  // of that
};

}  // namespace beset::lab
