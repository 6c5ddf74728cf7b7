#include "cli/commands.h"
#include "cli/report.h"
#include "cli/wall_painter.h"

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

}  // namespace

void level_command(const LevelOptions& options) {
  const Level level = load_level(read_file(options.file), options.file, 1);
  keep_apart({options.file}, {options.png});
  Def<beset_level_info, beset_level_info_init> info;
  require(Status::of(beset_level_get, level.get(), &info));
  if (!options.png.empty()) {
    write_picture(level.get(), info, options.png);
  }
  Report report;
  report.add("format", info.format);
  report.add("width", uint64_t{info.columns});
  report.add("height", uint64_t{info.rows});
  report.add("wall_area", std::optional(info.wall_area));
  report.add("rule", info.rule);
  report.print(options.json);
}

}  // namespace beset::lab
