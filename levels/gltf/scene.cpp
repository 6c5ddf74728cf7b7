// The triangles of a glTF file's scene, each where its nodes put it.
#include <algorithm>
#include <cmath>
#include <optional>
#include <unordered_map>

#include "gltf/file.h"
#include "level.h"
#include "wording.h"

namespace beset::internal {

namespace {

using Doubles = std::array<double, 4>;

// An affine transform by columns, as glTF has them. Doubles keep a far-off level's detail.
struct NodeTransform {
  static NodeTransform of(Doubles translation, Doubles rotation, Doubles scale) {
    const auto [x, y, z, w] = rotation;
    const double norm = x * x + y * y + z * z + w * w;
    const double s = norm > 0 ? 2 / norm : 0;
    NodeTransform made{{{{1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w), 0},
                         {s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w), 0},
                         {s * (x * z + y * w), s * (y * z - x * w), 1 - s * (x * x + y * y), 0},
                         {translation[0], translation[1], translation[2], 1}}}};
    for (size_t axis = 0; axis < 3; ++axis) {
      for (double& value : made.columns[axis]) {
        value *= scale[axis];
      }
    }
    return made;
  }

  Doubles operator*(const Doubles& vector) const {
    Doubles result{};
    for (size_t index = 0; index < 16; ++index) {
      result[index % 4] += columns[index / 4][index % 4] * vector[index / 4];
    }
    return result;
  }

  NodeTransform operator*(NodeTransform inner) const {
    for (Doubles& column : inner.columns) {
      column = *this * column;
    }
    return inner;
  }

  [[nodiscard]] bool mirrors() const {
    const auto& [a, b, c, origin] = columns;
    return a[0] * (b[1] * c[2] - b[2] * c[1]) + a[1] * (b[2] * c[0] - b[0] * c[2]) +
               a[2] * (b[0] * c[1] - b[1] * c[0]) <
           0;
  }

  std::array<Doubles, 4> columns{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}}};
};

constexpr Doubles no_rotation{0, 0, 0, 1};
constexpr Doubles no_scale{1, 1, 1, 0};

NodeTransform transform_of(const tinygltf::Node& node, const Item& item) {
  if (item["matrix"]) {
    GltfFile::confirm(item["matrix"], node.matrix.size(), 16);
    NodeTransform made;
    for (size_t index = 0; index < std::min<size_t>(node.matrix.size(), 16); ++index) {
      made.columns[index / 4][index % 4] = node.matrix[index];
    }
    return made;
  }
  const auto part = [&](const char* key, const std::vector<double>& given, size_t count,
                        Doubles value) {
    GltfFile::confirm(item[key], given.size(), count);
    std::copy_n(given.begin(), std::min(given.size(), count), value.begin());
    return value;
  };
  return NodeTransform::of(part("translation", node.translation, 3, {}),
                           part("rotation", node.rotation, 4, no_rotation),
                           part("scale", node.scale, 3, no_scale));
}

bool is_named_as_navmesh(std::string name) {
  std::erase_if(name, [](char letter) { return letter == '_' || letter == ' ' || letter == '-'; });
  std::ranges::transform(name, name.begin(), lower_case);
  return name.find("navmesh") != std::string::npos;
}

class SceneReader {
 public:
  SceneReader(const GltfFile& file, beset_level& level)
      : file_(file), def_(file.root.import().def), level_(level) {}

  void read() {
    std::vector<Placed> placed = chosen_from(walk_scene());
    // Counted first, since a small file can place a large mesh very many times.
    for (const bool only_counts : {true, false}) {
      for (const Placed& one : placed) {
        add_node(one, only_counts);
      }
    }
    if (level_.indices.empty()) {
      file_.root.refuse(def_.node != nullptr
                            ? "the node " + in_quotes(def_.node) + " has no triangles"
                            : "this glTF file's scene has no triangles");
    }
  }

 private:
  struct Placed {
    size_t node = 0;
    NodeTransform transform{};
    bool is_wanted = false;   // it is the node that was asked for, or is under it
    bool is_navmesh = false;  // likewise, by name
  };

  // A file with no scene is a library of parts, so all its nodes are taken.
  [[nodiscard]] std::pair<Item, std::vector<int>> roots() const {
    const tinygltf::Model& model = file_.model;
    const int scene = std::max(model.defaultScene, 0);
    if (!model.scenes.empty() &&
        GltfFile::is_listed(file_.root["scene"], scene, model.scenes.size(), "scene")) {
      const auto index = static_cast<size_t>(scene);
      return {file_.scenes[index]["nodes"], model.scenes[index].nodes};
    }
    std::vector<int> parentless(model.nodes.size());
    for (size_t index = 0; index < parentless.size(); ++index) {
      parentless[index] = static_cast<int>(index);
    }
    for (const tinygltf::Node& node : model.nodes) {
      for (const int child : node.children) {
        if (static_cast<size_t>(child) < parentless.size()) {
          parentless[static_cast<size_t>(child)] = -1;
        }
      }
    }
    std::erase(parentless, -1);
    return {file_.root["nodes"], parentless};
  }

  [[nodiscard]] std::vector<Placed> walk_scene() const {
    std::vector<Placed> placed;
    std::vector<bool> is_seen(file_.nodes.size());
    const auto add = [&](const Item& list, const std::vector<int>& children, const Placed parent) {
      if (list.numbers().size() > children.size() || (children.empty() && !list.items().empty())) {
        list.refuse(std::string(list.key()) + " must be a list of whole numbers");
      }
      for (const int child : children) {
        if (!GltfFile::is_listed(list, child, is_seen.size(), "node")) {
          return;
        }
        const auto index = static_cast<size_t>(child);
        if (is_seen[index]) {
          return list.refuse("node " + std::to_string(child) +
                             " is in the scene twice, or within itself");
        }
        is_seen[index] = true;
        const tinygltf::Node& node = file_.model.nodes[index];
        placed.push_back({index, parent.transform * transform_of(node, file_.nodes[index]),
                          parent.is_wanted || same_name(node.name, def_.node),
                          parent.is_navmesh || is_named_as_navmesh(node.name)});
      }
    };
    const auto [list, first] = roots();
    add(list, first, {.is_wanted = def_.node == nullptr});
    for (size_t index = 0; index < placed.size(); ++index) {
      const size_t node = placed[index].node;
      add(file_.nodes[node]["children"], file_.model.nodes[node].children, placed[index]);
    }
    return placed;
  }

  [[nodiscard]] std::vector<Placed> chosen_from(std::vector<Placed> placed) const {
    if (def_.node != nullptr && std::ranges::none_of(placed, &Placed::is_wanted)) {
      UnknownName unknown("node", def_.node);
      for (const Placed& one : placed) {
        unknown.offer(file_.model.nodes[one.node].name);
      }
      beset_error words{};
      unknown.report(&words);
      file_.root["nodes"].refuse(words.message, BESET_NOT_FOUND);
    }
    std::erase_if(placed, [&](const Placed& one) {
      return !one.is_wanted || !file_.nodes[one.node]["mesh"];
    });
    level_.rule =
        def_.node != nullptr ? "every face of the node " + in_quotes(def_.node) : "every face";
    // A navmesh that is saved with its level floats over the floor, and is no part of it.
    const auto is_other = [&](const Placed& one) { return one.is_navmesh != (def_.navmesh != 0); };
    if (!std::ranges::all_of(placed, is_other) && std::erase_if(placed, is_other) > 0) {
      level_.rule += def_.navmesh != 0 ? " that is named as a navmesh" : " but the navmesh";
    }
    return placed;
  }

  void add_node(const Placed& placed, bool only_counts) {
    const Item& item = file_.nodes[placed.node];
    const tinygltf::Node& node = file_.model.nodes[placed.node];
    if (!GltfFile::is_listed(item["mesh"], node.mesh, file_.meshes.size(), "mesh")) {
      return;
    }
    const Item attributes = item["extensions"]["EXT_mesh_gpu_instancing"]["attributes"];
    std::optional<size_t> count;
    const auto instances = [&](const char* key, int type) -> std::optional<GltfAccessor> {
      if (!attributes[key]) {
        return std::nullopt;
      }
      const GltfAccessor made(file_, attributes[key],
                              static_cast<int>(attributes[key].whole(0, INT32_MAX)), type);
      count = std::min(count.value_or(SIZE_MAX), made.size());
      return made;
    };
    const auto translations = instances("TRANSLATION", TINYGLTF_TYPE_VEC3);
    const auto rotations = instances("ROTATION", TINYGLTF_TYPE_VEC4);
    const auto scales = instances("SCALE", TINYGLTF_TYPE_VEC3);
    for (size_t index = 0; index < count.value_or(1) && !file_.failed(); ++index) {
      add_mesh(
          static_cast<size_t>(node.mesh),
          placed.transform * NodeTransform::of(translations ? (*translations)[index] : Doubles{},
                                               rotations ? (*rotations)[index] : no_rotation,
                                               scales ? (*scales)[index] : no_scale),
          only_counts);
    }
  }

  struct Primitive {
    [[nodiscard]] size_t triangle_count() const {
      const size_t corners = indices ? indices->size() : positions.size();
      return mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max<size_t>(corners, 2) - 2;
    }

    Item item;
    int mode;
    GltfAccessor positions;
    std::optional<GltfAccessor> indices;
  };

  // Those that have triangles.
  const std::vector<Primitive>& primitives_of(size_t mesh) {
    const auto [known, is_new] = primitives_.try_emplace(mesh);
    if (!is_new) {
      return known->second;
    }
    const std::vector<Item> items = file_.meshes[mesh].required("primitives").items();
    const auto& all = file_.model.meshes[mesh].primitives;
    if (items.size() != all.size()) {
      file_.meshes[mesh].refuse("each primitive of a mesh needs attributes that are whole numbers");
    }
    for (size_t index = 0; index < all.size() && !file_.failed(); ++index) {
      const Item& item = items[index];
      const tinygltf::Primitive& own = all[index];
      GltfFile::confirm(item["mode"], own.mode);
      const auto position = own.attributes.find("POSITION");
      if (item["mode"].whole(0, TINYGLTF_MODE_TRIANGLE_FAN, own.mode) < TINYGLTF_MODE_TRIANGLES ||
          position == own.attributes.end()) {
        continue;
      }
      Primitive& made = known->second.emplace_back(
          Primitive{item,
                    own.mode,
                    {file_, item["attributes"]["POSITION"], position->second, TINYGLTF_TYPE_VEC3},
                    {}});
      if (item["indices"]) {
        made.indices.emplace(file_, item["indices"], own.indices, TINYGLTF_TYPE_SCALAR);
      }
    }
    std::erase_if(known->second, [](const Primitive& one) { return one.triangle_count() == 0; });
    return known->second;
  }

  void add_mesh(size_t mesh, const NodeTransform& transform, bool only_counts) {
    double triangles = 0;
    for (const Primitive& primitive : primitives_of(mesh)) {
      triangles += static_cast<double>(primitive.triangle_count());
      if (!only_counts) {
        add_triangles(primitive, transform);
      }
    }
    counted_ += only_counts ? std::max(triangles, 1.0) : 0;
    if (counted_ > limits::triangles_per_mesh) {
      file_.meshes[mesh].refuse(
          "a mesh has a limit of " + std::to_string(limits::triangles_per_mesh) + " triangles",
          BESET_LIMIT_REACHED);
    }
  }

  void add_triangles(const Primitive& primitive, const NodeTransform& transform) {
    // Only the vertices in use, since many primitives may share one list.
    std::unordered_map<size_t, uint32_t> added;
    for (size_t index = 0; index < primitive.triangle_count() && !file_.failed(); ++index) {
      std::array corners{3 * index, 3 * index + 1, 3 * index + 2};
      if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP) {
        corners = {index, index + 1 + index % 2, index + 2 - index % 2};
      } else if (primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN) {
        corners = {index + 1, index + 2, 0};
      }
      if (transform.mirrors()) {
        std::swap(corners[1], corners[2]);
      }
      for (const size_t corner : corners) {
        const double vertex =
            primitive.indices ? (*primitive.indices)[corner][0] : static_cast<double>(corner);
        const double count =
            std::min<double>(static_cast<double>(primitive.positions.size()), UINT32_MAX);
        if (std::isnan(vertex) || vertex < 0 || vertex >= count) {
          return primitive.item.refuse(std::string("there is no vertex ") + Digits(vertex).c_str() +
                                       ": this primitive has " +
                                       std::to_string(primitive.positions.size()));
        }
        const auto [entry, is_new] =
            added.try_emplace(static_cast<size_t>(vertex), level_.vertices.size());
        if (is_new) {
          add_vertex(primitive.item, transform, primitive.positions[entry->first]);
        }
        level_.indices.push_back(entry->second);
      }
    }
  }

  void add_vertex(const Item& primitive, const NodeTransform& transform, Doubles position) {
    position[3] = 1;
    position = transform * position;
    const auto coordinate = [&](size_t axis) {
      const double value = position[axis] * level_.tile_size;
      if (std::abs(value) <= limits::coordinate) {
        return static_cast<float>(value);
      }
      primitive.refuse(
          std::string(
              "this has a vertex that is not a number, or is past the limit of a coordinate, ") +
              Digits(limits::coordinate).c_str(),
          BESET_LIMIT_REACHED);
      return 0.0F;
    };
    level_.vertices.push_back({coordinate(0), coordinate(1), coordinate(2)});
  }

  const GltfFile& file_;
  const beset_level_def& def_;
  beset_level& level_;
  std::map<size_t, std::vector<Primitive>> primitives_;  // by mesh
  double counted_ = 0;
};

}  // namespace

beset_status read_gltf(std::string bytes, const beset_level_def& def, beset_level& level,
                       beset_error* error) {
  level.format = "gltf";
  Import import(def);
  const GltfFile file(import, std::move(bytes));
  if (!file.failed()) {
    SceneReader(file, level).read();
  }
  if (import.failed() && error != nullptr) {
    *error = import.error;
  }
  return import.error.status;
}

}  // namespace beset::internal
