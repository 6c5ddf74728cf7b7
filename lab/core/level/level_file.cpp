#include "core/level/level_file.h"

#include <filesystem>
#include <iterator>

#include "core/editing/toml_reader.h"

namespace beset::lab {

namespace {

struct Fetcher {
  static int32_t read(void* context, const char* path, const char** bytes,
                      size_t* length) noexcept {
    auto& self = *static_cast<Fetcher*>(context);
    try {
      const std::optional<std::string> found = self.files.find(path);
      if (!found) {
        return 0;
      }
      self.last = self.files.read(self.paths.emplace_back(*found));
    } catch (const std::exception& fault) {
      self.cause = fault.what();
      return 0;
    }
    *bytes = self.last.data();
    *length = self.last.size();
    return 1;
  }

  const FileSource& files;
  std::vector<std::string>& paths;
  std::string last = {};
  std::string cause = {};  // of a failure, which the library can only say that there was
};

}  // namespace

bool is_a_level(const std::string& path, const std::string& bytes) {
  const std::string ending = std::filesystem::path(path).extension().string();
  // Tiled's ending would suit one of our world files too, but TOML never starts as JSON does.
  if (internal::same_name(ending, ".world")) {
    const std::string text = decoded(bytes, path);
    const size_t start = text.find_first_not_of(" \t\n");
    return start != std::string::npos && text[start] == '{';
  }
  return names_a_mesh(path) ||
         std::ranges::any_of(std::array{".map", ".3dmap", ".tmx", ".tmj", ".json", ".xml", ".tsx",
                                        ".tsj", ".tx", ".tj", ".ldtk", ".ldtkl"},
                             [&](const char* known) { return internal::same_name(ending, known); });
}

Level load_level(const std::string& bytes, const std::string& path, const LevelSpec& spec,
                 const FileSource& files, std::vector<std::string>& paths) {
  Fetcher fetcher{files, paths};
  Def<beset_level_def, beset_level_def_init> def;
  def.name = path.c_str();
  def.bytes = bytes.data();
  def.length = bytes.size();
  def.tile_size = spec.tile_size;
  def.read_file = Fetcher::read;
  def.context = &fetcher;
  std::array<std::vector<const char*>, 6> lists;
  const auto names_of = [](const std::vector<std::string>& names, std::vector<const char*>& list) {
    std::ranges::transform(names, std::back_inserter(list), &std::string::c_str);
    return beset_names{list.data(), static_cast<uint32_t>(list.size())};
  };
  def.layers = names_of(spec.layers, lists[0]);
  def.properties = names_of(spec.properties, lists[1]);
  def.values = names_of(spec.values, lists[2]);
  def.see_through = names_of(spec.see_through, lists[3]);
  def.hazards = names_of(spec.hazards, lists[4]);
  def.paths = names_of(spec.paths, lists[5]);
  std::vector<beset_level_ground> ground;
  ground.reserve(spec.ground.size());
  for (const auto& [name, speed, cost, hazard, damage] : spec.ground) {
    ground.push_back(
        {sizeof(beset_level_ground), name.c_str(), speed, cost, hazard ? 1 : 0, damage});
  }
  def.ground = ground.data();
  def.ground_count = static_cast<uint32_t>(ground.size());
  def.no_ground = spec.no_ground ? 1 : 0;
  def.no_walls = spec.no_walls ? 1 : 0;
  def.level = spec.level.empty() ? nullptr : spec.level.c_str();
  def.world = spec.world.empty() ? nullptr : spec.world.c_str();
  def.flip_y = spec.flip_y ? 1 : 0;
  def.z_up = spec.bake.z_up ? 1 : 0;
  def.navmesh = spec.bake.navmesh ? 1 : 0;
  def.node = spec.bake.node.empty() ? nullptr : spec.bake.node.c_str();
  for (const BakeNumber& number : bake_numbers) {
    def.*number.field = (spec.bake.*number.given).value_or(def.*number.field);
  }
  beset_level* level = nullptr;
  if (const Status status = Status::of(beset_level_load, &def, &level); !status) {
    // A fault in an option names no file.
    const bool is_unnamed =
        names_a_mesh(path) && !std::string_view(status.message()).starts_with(path);
    throw BadInput((is_unnamed ? path + ": " : "") + status.message() +
                   (fetcher.cause.empty() ? "" : ": " + fetcher.cause));
  }
  return {level, beset_level_destroy};
}

SharedLevel LevelCache::load(const std::string& bytes, const std::string& path,
                             const LevelSpec& spec, const FileSource& files,
                             std::vector<std::string>& paths) {
  // A search that varies how a level is baked would otherwise keep every bake.
  constexpr size_t most_kept = 16;
  if (!names_a_mesh(path)) {
    return load_level(bytes, path, spec, files, paths);
  }
  auto found = std::ranges::find_if(meshes_, [&](const Loaded& mesh) {
    return mesh.path == path && mesh.tile_size == spec.tile_size && mesh.bake == spec.bake;
  });
  if (found == meshes_.end()) {
    Loaded fresh{path, spec.tile_size, spec.bake, {}, {}};
    fresh.level = load_level(bytes, path, spec, files, fresh.named);
    meshes_.resize(std::min(meshes_.size(), most_kept - 1));
    found = meshes_.insert(meshes_.begin(), std::move(fresh));
  }
  paths.insert(paths.end(), found->named.begin(), found->named.end());
  return found->level;
}

}  // namespace beset::lab
