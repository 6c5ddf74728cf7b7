// A level that is walked on, in perspective and cut away, with the walls, ground and links on it.
#pragma once

#include <list>

#include "core/queries/wall_shapes.h"
#include "drawing/drawing.h"

namespace beset::lab {

// All of a picture that does not move.
struct Backdrop {
  View view;
  Cutaway cutaway;
  float lift;
  std::unique_ptr<Sheet> sheet;
  Rasterizer rasterizer = {};
};

class SurfacePainter {
 public:
  enum class Subject : uint8_t { run, bake };

  // `pieces` are those that the action is on. For a picture of the bake, the largest is coloured
  // apart from the rest, and every link is drawn. Otherwise, only links that leave them and are of
  // the sorts in `taken` are.
  SurfacePainter(const LevelSurface& surface, const World& world, std::vector<uint32_t> pieces,
                 beset_link_sort taken, SheetMaker make, Subject subject = Subject::run);

  [[nodiscard]] const StoreyMap& storeys() const { return storeys_; }
  // With the storey at the height `focus` in view. It lasts until the next call.
  const Backdrop& backdrop(const View& view, int width, int height, float focus);

 private:
  struct Kept {
    std::vector<float> focuses;  // that have given this cutaway
    Backdrop backdrop;
  };

  void paint(Backdrop& backdrop) const;
  [[nodiscard]] float light_at(Vec point) const;
  void paint_scenery(Backdrop& backdrop) const;
  void paint_bake(Backdrop& backdrop) const;
  void paint_placed_walls(Backdrop& backdrop) const;
  void draw_links(const Drawing& context) const;

  const LevelSurface& surface_;
  WorldDef settings_;
  std::vector<uint32_t> pieces_;
  SheetMaker make_;
  Subject subject_;
  StoreyMap storeys_;
  std::vector<Triangle> scenery_;
  std::vector<std::pair<Vec, Vec>> edges_;  // of those pieces
  std::vector<Outline> walls_;
  std::vector<Outline> see_through_;
  std::vector<Outline> grounds_;
  std::vector<Outline> hazards_;
  std::vector<LinkDef> links_;
  std::list<Kept> kept_;  // the last used comes first
};

Colour colour_of_link(beset_link_sort sort);

}  // namespace beset::lab
