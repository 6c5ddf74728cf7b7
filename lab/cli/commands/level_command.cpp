#include <map>

#include "cli/commands/commands.h"
#include "cli/commands/mesh_report.h"
#include "cli/drawing/canvas_pen.h"
#include "cli/drawing/wall_painter.h"
#include "cli/output/files.h"
#include "cli/output/report.h"
#include "common/text/source.h"
#include "core/editing/toml_reader.h"
#include "core/editing/toml_writer.h"
#include "core/level/level_file.h"
#include "core/level/reachability.h"
#include "core/level/wall_text.h"
#include "core/queries/world_queries.h"
#include "core/warnings/warnings.h"

namespace beset::lab {
namespace {

constexpr std::array marker_roles{"other", "player", "spawn", "zone"};

void draw_markers(Canvas& canvas, const View& view, const std::vector<LevelMarker>& markers) {
  constexpr std::array colours{theme::faint_text, theme::player, theme::kinds[0], theme::lure};
  for (const LevelMarker& marker : markers) {
    const View::Pixel low = view.pixel(marker.box.low);
    const View::Pixel high = view.pixel(marker.box.high);
    const Colour colour = colours[static_cast<size_t>(marker.role)];
    canvas.use(colour);
    cairo_set_line_width(canvas.pen(), 1.5);
    cairo_rectangle(canvas.pen(), low.x - 1, low.y - 1, high.x - low.x + 2, high.y - low.y + 2);
    cairo_stroke(canvas.pen());
    canvas.write(marker.name, low.x, low.y - 4, {10, colour});
  }
}

// Whole pixels a tile, so that the picture has no seams.
void write_picture(const World& world, const LevelOptions& options,
                   const std::vector<LevelMarker>& markers) {
  OutputFile file(options.png);
  const WorldDef settings = settings_of(world);
  const Box whole = bounds_of(settings).value_or(Box{});
  const Vec tiles = (whole.high - whole.low) * (1 / options.level.tile_size);
  const float pixels = std::max(1.0F, std::floor(1024 / std::max(tiles.x, tiles.y)));
  Canvas canvas(std::max(1, static_cast<int>(std::lround(tiles.x * pixels))),
                std::max(1, static_cast<int>(std::lround(tiles.y * pixels))));
  const View view(whole, canvas.width(), canvas.height());
  paint_walls(canvas, view, world);
  const Rasterizer no_solids;
  CanvasPen pen({canvas, view, no_solids});
  draw_paths(pen, world);
  draw_markers(canvas, view, markers);
  canvas.write_png(file);
}

std::string exported(const World& world, const std::vector<LevelMarker>& markers) {
  std::string text = walls_as_text(world) + (markers.empty() ? "" : "\n# Markers\n");
  for (const LevelMarker& marker : markers) {
    text +=
        fmt::format("# {} at {}\n", toml_string(marker.name), toml_point(marker.box.middle(), 2));
  }
  return text.append("\n").append(end_of_export).append("\n");
}

// What the user has written below an earlier export.
std::string additions_to(const std::string& path) {
  if (std::error_code fault; !std::filesystem::is_regular_file(path, fault)) {
    return "";
  }
  const std::string old = decoded(read_file(path), path);
  const size_t end = old.find(end_of_export);
  if (std::min(old.find("[enemy"), old.find("\nenemy")) < end) {
    refuse(path, {},
           "it has kinds of enemy that an export would overwrite; export to another file");
  }
  const size_t line_end = old.find('\n', end);
  return line_end != std::string::npos ? old.substr(line_end + 1) : "";
}

void warn_about_walls(const beset_level* level, const LevelSpec& spec) {
  const bool was_told = !spec.layers.empty() || !spec.properties.empty() || !spec.values.empty();
  if (was_told && !spec.no_walls && info_of(level).wall_area == 0) {
    fmt::print(stderr, "{}: warning: what was named covers no ground\n", spec.file);
  }
  std::vector<std::string> warnings = warnings_about_walls(level);
  const std::vector<LevelMarker> markers = markers_of(level);
  if (const std::optional<std::string> warning =
          warning_about_routes(level, "the enemies at its markers",
                               {default_radius_in(level), places_of(markers, BESET_MARKER_SPAWN),
                                places_of(markers, BESET_MARKER_PLAYER)})) {
    warnings.push_back(*warning);
  }
  for (const std::string& warning : warnings) {
    fmt::print(stderr, "{}: warning: {}\n", spec.file, warning);
  }
}

void describe_contents(const LevelInfo& info, const std::vector<LevelMarker>& markers,
                       Report& report) {
  for (const auto& [key, names] :
       {std::pair("layers", info.layers), {"levels", info.levels}, {"paths", info.paths}}) {
    const std::vector<std::string> list(names.first, names.first + names.count);
    report.add(key, list, fmt::format("{}", fmt::join(list, ", ")));
  }
  for (const auto& [key, area] : {std::pair("see_through_area", info.see_through_area),
                                  {"ground_area", info.ground_area},
                                  {"hazard_area", info.hazard_area}}) {
    report.add(key, area, area > 0 ? fmt::format("{:.6g}", area) : "");
  }
  std::map<std::string, int> counts;
  Json all = Json::array();
  for (const auto& [name, type, role, box] : markers) {
    const char* word = marker_roles[static_cast<size_t>(role)];
    const std::string both =
        type.empty() || type == name ? name : fmt::format("{}: {}", type, name);
    ++counts[role == BESET_MARKER_OTHER ? both : fmt::format("{} ({})", both, word)];
    all.push_back({{"name", name},
                   {"class", type},
                   {"role", word},
                   {"at", {box.middle().x, box.middle().y}},
                   {"min", {box.low.x, box.low.y}},
                   {"max", {box.high.x, box.high.y}}});
  }
  std::string shown;
  for (const auto& [name, count] : counts) {
    shown += fmt::format("{}{} × {}", shown.empty() ? "" : ", ", count, name);
  }
  report.add("markers", all, shown);
}

}  // namespace

void level_command(const LevelOptions& options) {
  const std::string& file = options.level.file;
  std::vector<std::string> paths{file};
  const Level level = load_level(read_file(file), file, options.level, disk(), paths);
  refuse_overwrites(paths, {options.png, options.export_to.value_or("")});
  const LevelInfo info = info_of(level.get());
  const std::vector<LevelMarker> markers = markers_of(level.get());
  Report report;
  report.add("format", info.format);
  if (info.dimensions == 3) {
    describe_mesh(level.get(), options, report);
  } else {
    World world;
    require(world.create());
    if (const Status applied = Status::of(beset_level_apply, level.get(), world.handle());
        !applied) {
      refuse(file, {}, applied.message());
    }
    if (!options.png.empty()) {
      write_picture(world, options, markers);
    }
    warn_about_walls(level.get(), options.level);
    if (options.export_to == "") {
      fmt::print("{}", exported(world, markers));
      return;
    }
    if (options.export_to) {
      write_file(*options.export_to, exported(world, markers) + additions_to(*options.export_to));
    }
    report.add("orientation", info.orientation);
    report.add("columns", uint64_t{info.columns});
    report.add("rows", uint64_t{info.rows});
    describe_contents(info, markers, report);
  }
  report.add("wall_area", std::optional(std::round(info.wall_area * 1e6) / 1e6));
  report.add("rule", info.rule);
  report.print(options.json);
}

}  // namespace beset::lab
