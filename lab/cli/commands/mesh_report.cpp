#include "cli/commands/mesh_report.h"

#include "cli/drawing/bake_picture.h"
#include "core/level/markers.h"
#include "core/level/mesh_summary.h"
#include "core/warnings/warnings.h"
#include "drawing/rasterizer.h"

namespace beset::lab {

namespace {

void describe_triangles(const MeshDef& def, Report& report) {
  report.add("vertices", uint64_t{def.vertex_count});
  report.add("triangles", uint64_t{def.triangle_count});
  const auto [box, is_closed] = summary_of(def);
  report.add("surface", is_closed ? "closed" : "open");
  for (uint32_t axis = 0; axis < 3; ++axis) {
    report.add(fmt::format("min_{}", "xyz"[axis]), std::optional<double>(box.low[axis]));
    report.add(fmt::format("max_{}", "xyz"[axis]), std::optional<double>(box.high[axis]));
  }
}

void describe_ground(const LevelSurface& surface, Report& report) {
  const LevelSurface::Info& info = surface.info();
  const SurfaceDef& def = surface.def();
  report.add("ground_triangles", uint64_t{def.triangle_count});
  report.add("ground_area", std::optional(info.area));
  report.add("connected_area", std::optional(info.connected_area));
  report.add("connected_share", std::optional(info.connected_area / info.area));
  report.add("pieces", uint64_t{info.piece_count});
  report.add("storeys", uint64_t{info.storeys});
  for (const auto& [name, sort] :
       {std::pair<const char*, beset_link_sort>("drops", BESET_LINK_DROP),
        {"jumps", BESET_LINK_JUMP},
        {"climbs", BESET_LINK_CLIMB}}) {
    report.add(name, static_cast<uint64_t>(std::ranges::count(std::span(def.links, def.link_count),
                                                              sort, &beset_link_def::sort)));
  }
}

// As an obstacle, such as an asteroid.
Canvas picture_of_solid(const beset_level* level, const LevelOptions& options) {
  WorldDef settings;
  settings.dimensions = 3;
  settings.up = options.level.bake.z_up ? Vec3{0, 0, 1} : Vec3{0, 1, 0};
  World world;
  require(world.create(settings));
  require(Status::of(beset_level_apply, level, world.handle()));
  const std::vector<ShownSolid> solids = solids_of(world);
  std::vector<Ball> cover;
  solids[0].add_cover(cover);
  Canvas canvas(1024, 640);
  const Angle angle = options.angle.value_or(Angle{-20, 35});
  Rasterizer().paint(canvas,
                     View::framing(cover, looking_from(settings, angle.turn, angle.tilt),
                                   canvas.width(), canvas.height()),
                     solids);
  return canvas;
}

void export_surface(const World& world, Surface surface, const std::string& path) {
  size_t size = 0;
  require(Status::of(beset_surface_save, world.handle(), surface, nullptr, size_t{0}, &size));
  std::string bytes(size, '\0');
  require(Status::of(beset_surface_save, world.handle(), surface, bytes.data(), size, &size));
  write_file(path, bytes);
}

}  // namespace

void describe_mesh(const beset_level* level, const LevelOptions& options, Report& report) {
  const std::string& file = options.level.file;
  if (const std::string to = options.export_to.value_or(".surface");
      !internal::same_name(to.substr(std::min(to.rfind('.'), to.size())), ".surface")) {
    throw BadInput(file +
                   ": a mesh cannot be written as world text. To export its ground, give --export "
                   "a file that ends in .surface");
  }
  require_writable(options.png);
  if (MeshDef mesh; Status::of(beset_level_get_mesh, level, &mesh) && mesh.triangle_count > 0) {
    describe_triangles(mesh, report);
  }
  // One that is meant as an obstacle need have no ground.
  std::optional<LevelSurface> surface;
  try {
    surface.emplace(level);
  } catch (const BadInput& fault) {
    if (options.export_to) {
      throw;
    }
    if (std::string_view(info_of(level).format) != "voxels") {
      fmt::print(stderr, "warning: it cannot be walked on: {}\n", fault.what());
    }
  }
  World world;
  if (surface) {
    Surface added{};
    require(world.create(surface->settings()));
    if (const Status status = world.add_surface(surface->def(), &added); !status) {
      throw BadInput(file + ": " + status.message());
    }
    for (const std::string& warning : warnings_about_walls(level)) {
      fmt::print(stderr, "{}: warning: {}\n", file, warning);
    }
    describe_ground(*surface, report);
    if (options.export_to) {
      export_surface(world, added, *options.export_to);
    }
  }
  if (!options.png.empty()) {
    OutputFile png(options.png);
    (surface ? picture_of_bake(*surface, world, options.angle) : picture_of_solid(level, options))
        .write_png(png);
  }
}

}  // namespace beset::lab
