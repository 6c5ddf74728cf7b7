#include "cli/drawing/bake_picture.h"

#include "cli/drawing/surface_camera.h"

namespace beset::lab {

Canvas picture_of_bake(const LevelSurface& surface, const World& world,
                       std::optional<Angle> angle) {
  constexpr int key_height = 30;
  constexpr size_t most_storeys = 6;
  SurfacePainter painter(surface, world, {0}, ~beset_link_sort{0}, SurfacePainter::Subject::bake);
  const Axes axes = looking_at(surface, angle);
  const std::vector<float> storeys = painter.storeys().main_storeys(axes.x, most_storeys);
  const std::vector<Ball> cover = cover_of(surface.scenery(), 0);
  const int count = static_cast<int>(storeys.size());
  const int columns = count == 1 ? 1 : (count == 2 || count == 4 ? 2 : 3);
  const int width = count == 1 ? 1024 : 1600 / columns;
  const int height = static_cast<int>(width * shape_of(cover, axes));
  const View view = View::framing(cover, axes, width, height);

  Canvas whole(columns * width, (count + columns - 1) / columns * height + key_height);
  for (int index = 0; const float storey : storeys) {
    const int left = index % columns * width;
    const int top = index++ / columns * height + key_height;
    whole.paste(painter.backdrop(view, width, height, storey).canvas, left, top);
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
