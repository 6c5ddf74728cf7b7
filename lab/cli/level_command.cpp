#include "cli/commands.h"
#include "cli/relief.h"
#include "cli/report.h"
#include "cli/wall_painter.h"
#include "space/mesh.h"

namespace beset::lab {
namespace {

// Whole pixels a tile, so that the picture has no seams.
void write_picture(const beset_level* level, const beset_level_info& info,
                   const std::string& path) {
  OutputFile file(path);
  World world;
  require(world.create());
  require(Status::of(beset_level_apply, level, world.handle()));
  const uint32_t pixels = std::max(1U, 1024 / std::max(info.columns, info.rows));
  Canvas canvas(static_cast<int>(info.columns * pixels), static_cast<int>(info.rows * pixels));
  const Box whole{{}, {static_cast<float>(info.columns), static_cast<float>(info.rows)}};
  paint_walls(canvas, View(whole, canvas.width(), canvas.height()), world);
  canvas.write_png(file);
}

void describe_mesh(const beset_level* level, const std::string& png, Report& report) {
  constexpr int width = 1024;
  constexpr int height = 640;
  WorldDef settings;
  settings.dimensions = 3;
  // As most tools export.
  settings.up = {0, 1, 0};
  World world;
  require(world.create(settings));
  require(Status::of(beset_level_apply, level, world.handle()));
  const std::vector<ShownSolid> solids = solids_of(world);
  const MeshDef& def = solids[0].mesh;
  const internal::Allocator heap(settings.allocator);
  internal::Mesh mesh(heap);
  if (!mesh.vertices.assign({def.vertices, def.vertex_count}) ||
      !mesh.indices.assign({def.indices, 3 * size_t{def.triangle_count}}) || !mesh.build(heap)) {
    throw std::bad_alloc();
  }
  if (!png.empty()) {
    OutputFile file(png);
    std::vector<Ball> cover;
    solids[0].add_cover(cover);
    Canvas canvas(width, height);
    Relief().paint(canvas, View::framing(cover, looking_from(settings, -20, 35), width, height),
                   solids);
    canvas.write_png(file);
  }
  report.add("vertices", uint64_t{def.vertex_count});
  report.add("triangles", uint64_t{def.triangle_count});
  report.add("surface", mesh.has_inside() ? "closed" : "open");
  const Box box = box_about(mesh.centre, mesh.half);
  for (uint32_t axis = 0; axis < 3; ++axis) {
    report.add(fmt::format("min_{}", "xyz"[axis]), std::optional<double>(box.low[axis]));
    report.add(fmt::format("max_{}", "xyz"[axis]), std::optional<double>(box.high[axis]));
  }
}

}  // namespace

void level_command(const LevelOptions& options) {
  const Level level = load_level(read_file(options.file), options.file, 1);
  keep_apart({options.file}, {options.png});
  Def<beset_level_info, beset_level_info_init> info;
  require(Status::of(beset_level_get, level.get(), &info));
  Report report;
  report.add("format", info.format);
  if (info.dimensions == 3) {
    describe_mesh(level.get(), options.png, report);
  } else {
    if (!options.png.empty()) {
      write_picture(level.get(), info, options.png);
    }
    report.add("width", uint64_t{info.columns});
    report.add("height", uint64_t{info.rows});
  }
  report.add("wall_area", std::optional(info.wall_area));
  report.add("rule", info.rule);
  report.print(options.json);
}

}  // namespace beset::lab
