#include <cstring>
#include <nlohmann/json.hpp>

#include "support/blockout.h"

namespace beset::test {

namespace {

// A file with one node, whose mesh is a 2 by 3 rectangle that faces up.
struct GltfSample {
  using Json = nlohmann::json;

  GltfSample() {
    add<float>({0, 0, 0, 0, 0, 3, 2, 0, 3, 2, 0, 0}, 5126, "VEC3", 4);
    add<uint16_t>({0, 1, 2, 0, 2, 3}, 5123, "SCALAR", 6);
  }

  // Adds an accessor, and a view with the same number.
  template <class Number>
  size_t add(const std::vector<Number>& numbers, int component, const char* type, size_t count) {
    const size_t index = json["bufferViews"].size();
    const size_t size = numbers.size() * sizeof(Number);
    json["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", bin.size()}, {"byteLength", size}});
    json["accessors"].push_back(
        {{"bufferView", index}, {"componentType", component}, {"type", type}, {"count", count}});
    bin.append(reinterpret_cast<const char*>(numbers.data()), size).append(-size % 4, '\0');
    json["buffers"][0]["byteLength"] = bin.size();
    return index;
  }

  Json& primitive() { return json["meshes"][0]["primitives"][0]; }

  [[nodiscard]] std::string glb() const {
    const auto word = [](size_t value) {
      std::string bytes(4, '\0');
      std::memcpy(bytes.data(), &value, 4);
      return bytes;
    };
    std::string text = json.dump();
    text.append(-text.size() % 4, ' ');
    return "glTF" + word(2) + word(28 + text.size() + bin.size()) + word(text.size()) + "JSON" +
           text + word(bin.size()) + std::string("BIN\0", 4) + bin;
  }

  [[nodiscard]] Level load(const Level::Def& def = {}) const {
    return Level(glb(), 1, "a.glb", {}, def);
  }

  Json json = Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
    "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}]})");
  std::string bin;
};

// The area that faces up, less that which faces down, and the box round it.
void expect_shape(const Level& level, float area, Box box) {
  const MeshDef mesh = level.mesh();
  float found = 0;
  Box around{inner(mesh.vertices[0]), inner(mesh.vertices[0])};
  for (const internal::Triangle& one :
       triangles_of(mesh.vertices, mesh.indices, mesh.triangle_count)) {
    found += one.normal().y / 2;
    around =
        around.joined({lowest(one.a, lowest(one.b, one.c)), highest(one.a, highest(one.b, one.c))});
  }
  EXPECT_NEAR(found, area, 1e-4);
  EXPECT_LT(length(around.low - box.low) + length(around.high - box.high), 1e-4)
      << around.low << around.high;
}

void expect_rectangle(const Level& level) { expect_shape(level, 6, {{}, {2, 0, 3}}); }

TEST(Gltf, ABufferMayBeInTheFileInAUriOrBesideIt) {
  GltfSample sample;
  expect_rectangle(Level(sample.glb(), 1, "level"));
  EXPECT_STREQ(sample.load().info.format, "gltf");
  sample.json["buffers"][0]["uri"] = "my%20a+b.bin";
  const std::string text = "\xEF\xBB\xBF" + sample.json.dump(2);
  expect_rectangle(Level(text, 1, "maps/a.gltf", {{"maps/my a+b.bin", sample.bin + "padding"}}));
  expect_refused(Level(text, 1, "maps/a.gltf").status, BESET_NOT_FOUND,
                 "cannot read maps/my a+b.bin");
  expect_refused(Level(text, 1, "a.gltf", {{"my a+b.bin", "short"}}).status, BESET_BAD_TEXT,
                 "has 5 of this buffer's 60 bytes");
  sample.json["buffers"][0]["uri"] =
      "data:application/octet-stream;base64,"
      "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAEBAAAAAQAAAAAAAAEBAAAAAQAAAAAAAAAAAAAABAAIAAAACAAMA";
  expect_rectangle(Level(sample.json.dump(), 1, "level"));
}

TEST(Gltf, NodesPlaceTheirMeshesAndAMirrorKeepsTheFront) {
  GltfSample sample;
  sample.json["nodes"] = GltfSample::Json::parse(R"([
    {"children": [1], "matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 10,20,30,1]},
    {"mesh": 0, "translation": [1, 0, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "scale": [-2, 1, 1]},
    {"mesh": 0}])");
  expect_shape(sample.load(), 12, {{11, 20, 30}, {14, 20, 34}});
  expect_shape(Level(sample.glb(), 0.5F), 3, {{5.5F, 10, 15}, {7, 10, 17}});
  sample.json["scenes"].push_back({{"nodes", {2}}});
  sample.json["scene"] = 1;
  expect_rectangle(sample.load());
  sample.json.erase("scenes");
  sample.json.erase("scene");
  expect_shape(sample.load(), 18, {{}, {14, 20, 34}});
}

TEST(Gltf, StripsFansAndBareListsAreTrianglesAndLinesAreNot) {
  GltfSample sample;
  sample.primitive()["mode"] = 5;
  sample.primitive()["indices"] = sample.add<uint8_t>({0, 1, 3, 2}, 5121, "SCALAR", 4);
  sample.json["meshes"][0]["primitives"].push_back(
      {{"mode", 1}, {"attributes", {{"POSITION", 0}}}});
  expect_rectangle(sample.load());
  sample.primitive().erase("indices");
  sample.primitive()["mode"] = 6;
  expect_rectangle(sample.load());
  sample.primitive()["mode"] = 4;
  expect_shape(sample.load(), 3, {{}, {2, 0, 3}});
}

TEST(Gltf, AccessorsMayBeStridedQuantizedSparseOrInstanced) {
  GltfSample sample;
  const size_t packed = sample.add<int16_t>(
      {9, 0, 0, 0, 9, 0, 0, 32767, 9, 32767, 0, 32767, 9, 32767, 0, 0}, 5122, "VEC3", 4);
  sample.json["bufferViews"][packed]["byteStride"] = 8;
  sample.json["accessors"][packed].update({{"byteOffset", 2}, {"normalized", true}});
  sample.json["extensionsRequired"] = {"KHR_mesh_quantization", "EXT_mesh_gpu_instancing"};
  sample.primitive()["attributes"]["POSITION"] = packed;
  expect_shape(sample.load(), 1, {{}, {1, 0, 1}});
  sample.primitive()["attributes"]["POSITION"] = 0;
  const size_t which = sample.add<uint32_t>({1, 2}, 5125, "SCALAR", 2);
  const size_t moved = sample.add<float>({0, 0, 5, 2, 0, 5}, 5126, "VEC3", 2);
  sample.json["accessors"][0]["sparse"] = {
      {"count", 2},
      {"indices", {{"bufferView", which}, {"componentType", 5125}}},
      {"values", {{"bufferView", moved}}}};
  expect_shape(sample.load(), 10, {{}, {2, 0, 5}});
  sample.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["TRANSLATION"] =
      moved;
  expect_shape(sample.load(), 20, {{0, 0, 5}, {4, 0, 10}});
}

TEST(Gltf, ANavmeshNodeIsKeptApartFromItsLevel) {
  GltfSample sample;
  sample.json["nodes"] = GltfSample::Json::parse(
      R"([{"mesh": 0, "name": "Floor"}, {"mesh": 0, "name": "Nav_Mesh", "translation": [0, 1, 0]}])");
  sample.json["scenes"][0]["nodes"] = {0, 1};
  expect_rectangle(sample.load());
  Level::Def def;
  def.navmesh = 1;
  expect_shape(sample.load(def), 6, {{0, 1, 0}, {2, 1, 3}});
  def.node = "floor";
  expect_rectangle(sample.load(def));
  def.node = "flor";
  expect_refused(sample.load(def).status, BESET_NOT_FOUND, "Floor");
  expect_refused(Level("v 0 0 0\nf 1 1 1", 1, "a.obj", {}, def).status, BESET_UNSUPPORTED,
                 "only a glTF file has nodes");
}

TEST(Gltf, OnlyAnExtensionThatChangesGeometryStopsALoad) {
  GltfSample sample;
  sample.json["extensionsRequired"] = {"KHR_texture_basisu", "KHR_materials_unlit"};
  sample.json["images"] = {{{"uri", "absent.ktx2"}}, {{"bufferView", 99}}};
  expect_rectangle(sample.load());
  for (const char* name : {"KHR_draco_mesh_compression", "EXT_meshopt_compression"}) {
    sample.json["extensionsRequired"][2] = name;
    expect_refused(sample.load().status, BESET_UNSUPPORTED, name);
  }
}

TEST(Gltf, ABrokenFileIsRefusedWithItsCause) {
  for (const auto& [place, value, words] : std::initializer_list<std::array<const char*, 3>>{
           {"/asset/version", "\"1.0\"", "only glTF 2"},
           {"/scene", "3", "there is no scene 3"},
           {"/scenes/0/nodes", "[]", "has no triangles"},
           {"/nodes/0/children", "[0]", "within itself"},
           {"/nodes/0/children", "[7]", "there is no node 7"},
           {"/nodes/0/mesh", "\"0\"", "mesh must be a whole number"},
           {"/nodes/0/scale", "[2, 2]", "scale must be a list of 3"},
           {"/nodes/0/translation", "[1e9, 0, 0]", "past the limit of a coordinate"},
           {"/meshes/0/primitives/0/attributes/POSITION", "1", "must have the type VEC3"},
           {"/meshes/0/primitives/0/attributes/POSITION", "5", "there is no accessor 5"},
           {"/accessors/0/count", "3", "there is no vertex 3"},
           {"/accessors/0/count", "5", "past the end of its bufferView"},
           {"/accessors/0/count", "9223372036854775807", "past the end of its bufferView"},
           {"/accessors/0/byteOffset", "-4", "byteOffset must be a whole number"},
           {"/bufferViews/0/byteOffset", "16", "past the end of its buffer"},
           {"/bufferViews/0/byteStride", "4", "byteStride is less than"},
           {"/buffers/0/byteLength", "0", "byteLength must be"}}) {
    GltfSample sample;
    sample.json[GltfSample::Json::json_pointer(place)] = GltfSample::Json::parse(value);
    EXPECT_THAT(sample.load().status.message(),
                testing::AllOf(testing::StartsWith("a.glb:1:"), HasSubstr(words)));
  }
  const std::string whole = GltfSample().glb();
  expect_refused(Level(whole.substr(0, whole.size() - 1)).status, BESET_BAD_TEXT, "cut short");
  expect_refused(Level("PK", 1, "a.glb").status, BESET_BAD_TEXT, "not a .glb file");
  expect_refused(Level("version https://git-lfs", 1, "a.glb").status, BESET_BAD_TEXT,
                 "git lfs pull");
}

TEST(Gltf, TrianglesAreCountedBeforeTheyAreRead) {
  GltfSample sample;
  sample.primitive().erase("indices");
  sample.json["accessors"][0].erase("bufferView");
  sample.json["accessors"][0]["count"] = 3'000'000'000;
  expect_refused(sample.load().status, BESET_LIMIT_REACHED, "limit of 4194304 triangles");
}

TEST(Gltf, InA3DWorldItIsAnObstacle) {
  Game game = GltfSample().load().game("world.dimensions = 3\n[enemy.grunt]");
  std::array<float, 1> distance{};
  require(game.world.wall_distances(std::array{Vec3{1, 4, 1}}, 100, distance.data()));
  EXPECT_NEAR(distance[0], 4, 1e-4);
}

TEST(Gltf, ThePublishedDungeonIsTheSameAsItsObj) {
  const std::filesystem::path path = std::filesystem::path(BESET_LEVELS_DIR) / "gltf/dungeon.gltf";
  BESET_NEED_LEVELS(path);
  const auto area_of_file = [](const std::filesystem::path& file) {
    const Level level(read_text(file), 1, file.c_str());
    const MeshDef mesh = level.mesh();
    double area = 0;
    for (const internal::Triangle& one :
         triangles_of(mesh.vertices, mesh.indices, mesh.triangle_count)) {
      area += length(one.normal()) / 2;
    }
    return area;
  };
  EXPECT_NEAR(area_of_file(path), area_of_file(published_meshes / "dungeon.obj"), 0.1);
}

}  // namespace

}  // namespace beset::test
