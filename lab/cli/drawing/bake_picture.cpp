#include "cli/drawing/bake_picture.h"

#include "drawing/surface_camera.h"

namespace beset::lab {

Canvas picture_of_bake(const LevelSurface& surface, const World& world,
                       std::optional<Angle> angle) {
  constexpr int key_height = 30;
  constexpr size_t most_storeys = 6;
  // The largest piece may be a roof over the one that matters.
  std::vector<uint32_t> large;
  for (uint32_t piece = 0; piece < surface.info().piece_count &&
                           surface.piece_areas()[piece] >= surface.piece_areas()[0] / 20;
       ++piece) {
    large.push_back(piece);
  }
  SurfacePainter painter(surface, world, large, ~beset_link_sort{0}, make_sheet<Canvas>,
                         SurfacePainter::Subject::bake);
  const Axes axes = looking_at(surface, angle);
  const std::vector<float> storeys = painter.storeys().main_storeys(axes.x, most_storeys);
  // A level is framed by its ground, and a thing that has next to none, by itself.
  const std::vector<Triangle> scenery = surface.scenery();
  const Vec size = extent_of(scenery).high - extent_of(scenery).low;
  const bool is_a_thing = surface.info().area < size.x * size.y / 10 ||
                          surface.info().area < 4 * internal::square(surface.def().headroom);
  const std::vector<Ball> cover =
      is_a_thing ? cover_of(scenery, 0) : cover_of(surface.triangles(), surface.def().headroom / 4);
  const int count = static_cast<int>(storeys.size());
  const int columns = std::min(count, 2);
  const int width = count == 1 ? 1024 : 800;
  const int height = static_cast<int>(width * shape_of(cover, axes));
  const View view = View::framing(cover, axes, width, height);

  Canvas whole(columns * width, (count + columns - 1) / columns * height + key_height);
  for (int index = 0; const float storey : storeys) {
    const int left = index % columns * width;
    const int top = index++ / columns * height + key_height;
    whole.paste(*painter.backdrop(view, width, height, storey).sheet, left, top);
    if (count > 1) {
      whole.write(fmt::format("the storey at about {} = {:.3g}",
                              surface.info().z_up != 0 ? 'z' : 'y', storey + 0.0F),
                  left + 8, top + 18, {13, theme::faint_text});
    }
  }
  double x = 8;
  for (const auto& [name, colour] : {std::pair("connected", theme::lure),
                                     {"other ground", theme::kinds[0]},
                                     {"drop", colour_of_link(BESET_LINK_DROP)},
                                     {"jump", colour_of_link(BESET_LINK_JUMP)},
                                     {"climb", colour_of_link(BESET_LINK_CLIMB)}}) {
    x += whole.write(name, x, 20, {14, colour}) + 16;
  }
  return whole;
}

}  // namespace beset::lab
