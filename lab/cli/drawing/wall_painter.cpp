#include "cli/drawing/wall_painter.h"

#include "core/queries/world_queries.h"

namespace beset::lab {
namespace {

void add_box(Canvas& canvas, const View& view, const Box& box) {
  const View::Pixel low = view.pixel(box.low);
  const View::Pixel high = view.pixel(box.high);
  cairo_rectangle(canvas.pen(), low.x, low.y, high.x - low.x, high.y - low.y);
}

void paint_shape(Canvas& canvas, const View& view, const WallShape& shape) {
  cairo_t* pen = canvas.pen();
  if (shape.def.shape == BESET_SHAPE_TILES) {
    for (const Box& box : boxes_of(shape)) {
      add_box(canvas, view, box);
    }
    cairo_fill(pen);
    return;
  }
  if (shape.def.shape == BESET_SHAPE_BOX) {
    add_box(canvas, view, {shape.points[0], shape.points[1]});
  } else if (shape.def.shape == BESET_SHAPE_CIRCLE) {
    const View::Pixel centre = view.pixel(shape.points[0]);
    canvas.add_circle(centre.x, centre.y, shape.def.radius * centre.scale);
  } else {
    for (const Vec point : shape.points) {
      cairo_line_to(pen, view.pixel(point).x, view.pixel(point).y);
    }
  }
  const bool is_line = shape.def.shape == BESET_SHAPE_LINE;
  if (!is_line) {
    cairo_close_path(pen);
    cairo_fill_preserve(pen);
  }
  // The outline keeps the thinnest wall visible.
  cairo_set_line_width(pen, is_line ? 2 : 1);
  cairo_stroke(pen);
}

}  // namespace

std::optional<Box> wall_extent(const World& world) {
  std::optional<Box> extent;
  for (WallShape& shape : shapes_of(world)) {
    shape.points.push_back(tile_corner(shape, shape.def.columns, shape.def.rows));
    for (const Vec point : shape.points) {
      const Box box = Box{point, point}.widened(shape.def.radius);
      extent = box.joined(extent.value_or(box));
    }
  }
  return extent;
}

void paint_walls(Canvas& canvas, const View& view, const World& world) {
  const WorldDef settings = settings_of(world);
  cairo_save(canvas.pen());
  if (const std::optional<Box> bounds = bounds_of(settings)) {
    add_box(canvas, view, *bounds);
    cairo_clip(canvas.pen());
  }
  canvas.clear(theme::floor);
  cairo_set_fill_rule(canvas.pen(), CAIRO_FILL_RULE_EVEN_ODD);
  for (const WallShape& shape : grounds_of(world)) {
    // A blast comes and goes, so it is drawn with the fight.
    if (shape.footing.lands_in == 0) {
      canvas.use(shape.is_hazard() ? theme::hazard : theme::debris, shape.is_hazard() ? 0.4 : 0.25);
      paint_shape(canvas, view, shape);
    }
  }
  for (const WallShape& shape : shapes_of(world)) {
    // One outside the first layer is mostly a low one, for some to fly over.
    canvas.use(theme::wall, (shape.def.layers & 1U) != 0 ? 1 : 0.5);
    const bool is_see_through = shape.def.see_through != 0;
    if (is_see_through) {
      canvas.use(theme::see_through, shape.def.shape == BESET_SHAPE_LINE ? 0.8 : 0.3);
    }
    constexpr double dash = 5;
    cairo_set_dash(canvas.pen(), &dash, is_see_through ? 1 : 0, 0);
    paint_shape(canvas, view, shape);
  }
  cairo_restore(canvas.pen());
}

void paint_obstacles(Canvas& canvas, const View& view, const std::vector<ShownSolid>& solids) {
  cairo_t* pen = canvas.pen();
  cairo_set_line_cap(pen, CAIRO_LINE_CAP_ROUND);
  for (const ShownSolid& solid : solids) {
    for (const uint32_t corner : {0U, 1U, 3U, 2U}) {
      const bool is_end = corner % 3 == 0;
      const View::Pixel at =
          view.pixel(solid.place(corner_of(box_about({}, solid.extent), corner)));
      if (is_end || solid.def.shape == BESET_SHAPE_BOX) {
        cairo_line_to(pen, at.x, at.y);
      }
    }
    canvas.use(solid.def.loose != 0 ? theme::debris : theme::lit_wall, 0.7);
    cairo_set_line_width(
        pen,
        std::min(2 * solid.def.radius * solid.def.scale * view.pixel(solid.position).scale, 1e5));
    (solid.def.shape == BESET_SHAPE_BOX ? cairo_fill : cairo_stroke)(pen);
  }
}

}  // namespace beset::lab
