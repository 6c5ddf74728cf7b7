// The sizes in docs/limits.md. Input past each is refused, by a process with little memory or time.
#include <sys/resource.h>
#include <unistd.h>

#include <set>
#include <sstream>

#include "support/level_support.h"
#include "support/shell.h"
#include "support/slabs.h"

namespace beset::test {
namespace {

// Memory is then not capped, since a sanitizer reserves terabytes of addresses.
constexpr bool is_sanitized = BESET_IS_SANITIZED != 0;

constexpr size_t mebibyte = size_t{1} << 20U;
constexpr rlim_t most_memory = 1024 * mebibyte;
constexpr rlim_t most_processor_seconds = is_sanitized ? 100 : 10;

// `piece` may hold {}, for its number.
std::string numbered(int count, const std::string& piece) {
  std::string text;
  for (int number = 0; number < count; ++number) {
    text += fmt::format(fmt::runtime(piece), number);
  }
  return text;
}

std::string copies(size_t count, const std::string& piece) {
  std::string text = piece;
  while (text.size() < count * piece.size()) {
    text += text;
  }
  text.resize(count * piece.size());
  return text;
}

std::string world_says(const std::string& text) {
  return World().load("format = 1\n" + text).message();
}

std::string kind_says(const std::string& text) { return world_says("[enemy.a]\n" + text); }

std::string level_says(const std::string& text, const Level::Files& files = {}) {
  return Level(text, 1, "a", files).status.message();
}

std::string command_says(const std::string& line) { return Shell().run(line).err; }

std::string map_of(const std::string& contents) {
  return "<map orientation='orthogonal' width='4096' height='4096' tilewidth='1' tileheight='1'>" +
         contents + "</map>";
}

// Every tileset that it names has this text.
std::string map_with_tilesets_says(int count, std::string tileset) {
  const std::string map = map_of(numbered(count, "<tileset source='{}.tsx'/>"));
  Level::Def def;
  def.bytes = map.data();
  def.length = map.size();
  def.context = &tileset;
  def.read_file = [](void* context, const char* /*path*/, const char** bytes, size_t* length) {
    *bytes = static_cast<std::string*>(context)->data();
    *length = static_cast<std::string*>(context)->size();
    return 1;
  };
  beset_level* level = nullptr;
  return Status::of(beset_level_load, &def, &level).message();
}

std::string chained_templates_say() {
  Level::Files files;
  for (int link = 0; link < 20; ++link) {
    files[fmt::format("{}.tx", link)] =
        fmt::format("<template><object template='{}.tx'/></template>", link + 1);
  }
  return level_says(map_of("<objectgroup><object template='0.tx'/></objectgroup>"), files);
}

template <class Add>
std::string adding_for_ever_says(Add add, int dimensions = 3) {
  Game game(fmt::format("world.dimensions = {}", dimensions));
  Status status;
  for (int number = 0; status; ++number) {
    status = add(game.world, number);
  }
  return status.message();
}

std::string targets_say(int kinds) {
  return adding_for_ever_says([&](World& world, int number) {
    const std::string kind = std::to_string(number % kinds);
    TargetDef def;
    def.kind = kind.c_str();
    Target target{};
    return world.add_target(def, &target);
  });
}

// Counts past a limit are refused before the arrays are read.
std::string meshes_say(uint32_t triangles, uint32_t vertices) {
  const std::array<Vec3, 3> corners{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}};
  const std::array<uint32_t, 3> indices{0, 1, 2};
  MeshDef def;
  def.vertices = corners.data();
  def.vertex_count = vertices;
  def.indices = indices.data();
  def.triangle_count = triangles;
  Mesh mesh{};
  return adding_for_ever_says([&](World& world, int) { return world.add_mesh(def, &mesh); });
}

// Each new one lies beside the last. A count past the limit is refused before the arrays are read.
std::string surfaces_say(float side, int storeys = 1, uint32_t triangles = 0) {
  return adding_for_ever_says(
      [&](World& world, int number) {
        Slabs stack;
        for (int storey = 0; storey < storeys; ++storey) {
          const Vec corner{static_cast<float>(number) * side, 0, static_cast<float>(3 * storey)};
          stack.add(corner, corner + Vec{side, side});
        }
        SurfaceDef def = stack.def();
        def.triangle_count = std::max(def.triangle_count, triangles);
        return world.add_surface(def);
      },
      2);
}

std::string links_say() {
  LinkDef def;
  def.to.x = 1;
  return adding_for_ever_says([&](World& world, int) { return world.add_link(def); }, 2);
}

WallDef shape_at_origin(beset_shape shape, uint32_t points) {
  static const Vec3 origin{};
  WallDef def;
  def.shape = shape;
  def.points = &origin;
  def.point_count = points;
  def.radius = 1;
  return def;
}

std::string walls_say(beset_shape shape, uint32_t points) {
  const WallDef def = shape_at_origin(shape, points);
  return adding_for_ever_says([&](World& world, int) { return world.add_wall(def); }, 2);
}

std::string edges_say() {
  std::vector<Vec3> zigzag(mebibyte);
  for (size_t index = 1; index < zigzag.size(); index += 2) {
    zigzag[index].x = 1;
  }
  WallDef def = shape_at_origin(BESET_SHAPE_LINE, mebibyte);
  def.points = zigzag.data();
  return adding_for_ever_says([&](World& world, int) { return world.add_wall(def); }, 2);
}

std::string grounds_say() {
  const WallDef area = shape_at_origin(BESET_SHAPE_CIRCLE, 1);
  return adding_for_ever_says(
      [&](World& world, int) { return world.add_ground(area, GroundDef()); }, 2);
}

std::string behaviours_say(uint32_t count, uint32_t parameters, uint32_t memory) {
  BehaviourDef behaviour;
  behaviour.name = "mine";
  behaviour.steer = [](void*, const beset_batch*) {};
  behaviour.parameter_count = parameters;
  behaviour.memory = memory;
  WorldDef def;
  def.behaviours = &behaviour;
  def.behaviour_count = count;
  return World().create(def).message();
}

std::string rays_say() {
  Game game("world = { dimensions = 3, capacity = 70000 }\n" +
            steered_by("'seek', { do = 'ray_cone', side_rays = 15 }"));
  game.spawn(block({}, 300, 70000));
  // They have no cones until they face some way.
  game.add_target({0, 0, 999});
  game.run(1);
  Rays rays;
  return game.world.read_rays(rays).message();
}

std::string tags_say() {
  return adding_for_ever_says([](World& world, int number) {
    return world.set_tag({}, std::to_string(number).c_str(), true);
  });
}

std::string paths_say(size_t points) {
  const std::vector<Vec3> path(points);
  return adding_for_ever_says([&](World& world, int number) {
    return world.set_path(std::to_string(number).c_str(), path);
  });
}

std::string places_say() {
  std::vector<Vec3> places(4097);
  uint32_t count = 0;
  return Game().world.find_places(PlacesDef(), places, &count).message();
}

std::string snapshot_says() {
  const char first = 0;
  return Status::of(beset_world_restore, Game().world.handle(), &first, 4096 * mebibyte + 1)
      .message();
}

struct Limit {
  const char* name;  // as in the manual
  const char* words;
  std::string (*pass)();
};

const char* const tiles_a_side = "Tiles along a side of a grid or level";
const char* const cells_in_all = "Cells in all of a level's layers";
const std::string three_vertices = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";

// clang-format off
const std::vector<Limit> all_limits{
  {"Enemies", "limit of 16777216 enemies", [] { return world_says("world.capacity = 16777217"); }},
  {"Kinds of enemy", "limit of 1024 kinds", [] { return world_says(numbered(1025, "[enemy.k{}]\n")); }},
  {"States of a kind", "limit of 32 states", [] { return kind_says(numbered(33, "state.s{}.speed = 1\n")); }},
  {"Entries of `steer`", "limit of 8 behaviours", [] { return kind_says("steer = [" + copies(9, "'seek',") + "]"); }},
  {"of `next`", "limit of 8 transitions",
   [] { return kind_says("state.a.next = [" + copies(9, "{ after = 1, to = 'a' },") + "]"); }},
  {"of `hunts`", "limit of 8 hunts", [] { return kind_says("hunts = [" + numbered(9, "'t{}',") + "]"); }},
  {"Ranges of a `surround`", "limit of 6 ", [] { return kind_says("steer = { do = 'surround', ranges = [7, 6, 5, 4, 3, 2, 1] }"); }},
  {"posts of a `stand_off`", "to 64, not 65", [] { return kind_says("steer = { do = 'stand_off', posts = 65 }"); }},
  {"Tokens that a state takes", "to 255, not 256", [] { return kind_says("state.a.tokens = 256"); }},
  {"`side_rays` of a cone", "to 15, not 16", [] { return kind_says("steer = { do = 'ray_cone', side_rays = 16 }"); }},
  {"Layers of walls, ground and enemies", "to 16, not 17", [] { return kind_says("layers = 17"); }},
  {"An enemy's radius", "from 0.001 to 1000000, not", [] { return kind_says("radius = 1000001"); }},
  {"a tile's size", "from 0.001 to 1000000, not", [] { return world_says("wall.tiles = { rows = ['#'], tile_size = 1000001 }"); }},
  {"Speed", "to 1000000, not 1000001", [] { return kind_says("speed = 1000001"); }},
  {"Tick rate", "from 1 to 10000, not", [] { return world_says("world.tick_rate = 10001"); }},
  {"A coordinate", "from -10000000 to 10000000, not 10000001",
   [] { return world_says("wall.line = [[0, 0], [10000001, 0]]"); }},
  {"A name", "limit of 63 bytes", [] { return world_says("[enemy." + copies(64, "a") + "]"); }},
  {"Waves", "limit of 1024 waves", [] { return kind_says(copies(1025, "[[wave]]\nenemy = 'a'\n")); }},
  {"Points of the director's curve", "limit of 4096 points", [] { return world_says("director.hits_per_minute = [" + copies(4097, "[1, 1],") + "]"); }},
  {tiles_a_side, "limit of 4096 tiles", [] { return world_says("wall.tiles.rows = ['" + copies(4097, "#") + "']"); }},

  {"Targets", "limit of 65536 targets", [] { return targets_say(1); }},
  {"kinds of target", "limit of 1024 kinds of target", [] { return targets_say(2000); }},
    {"Tags", "limit of 32 tags", tags_say},
  {"paths", "limit of 16384 paths", [] { return paths_say(1); }},
  {"points of a path", "limit of 65536 points", [] { return paths_say(65537); }},
{"places from one search", "limit of 4096 places", places_say},
  {"The game's own behaviours", "limit of 256 behaviours", [] { return behaviours_say(257, 0, 0); }},
  {"parameters of one", "limit of 9 parameters", [] { return behaviours_say(1, 10, 0); }},
  {"floats of memory", "limit of 16 floats", [] { return behaviours_say(1, 0, 17); }},
  {"Walls", "limit of 1048576 walls", [] { return walls_say(BESET_SHAPE_CIRCLE, 1); }},
  {"patches of ground", "limit of 1048576 patches of ground", grounds_say},
  {"points in one", "limit of 1048576 points", [] { return walls_say(BESET_SHAPE_LINE, 1048577); }},
  {"Edges of all walls", "limit of 16777216 edges", edges_say},
  {"Obstacles", "limit of 1048576 obstacles",
   [] { return adding_for_ever_says([](World& world, int) { return world.add_obstacle(ObstacleDef()); }); }},
  {"meshes", "limit of 65536 meshes", [] { return meshes_say(1, 3); }},
  {"Triangles of a mesh", "limit of 4194304 triangles", [] { return meshes_say(4194305, 3); }},
  {"its vertices", "limit of 12582912 vertices", [] { return meshes_say(1, 12582913); }},
  {"rays listed for the game", "limit of 67108864 rays", rays_say},
  {"Checkpoints", "limit of 65536 checkpoints",
   [] { return adding_for_ever_says([](World& world, int) { Checkpoint made{}; return world.add_checkpoint(&made); }); }},
  {"A snapshot", "limit of 4 GiB", snapshot_says},

  {"A world file", "limit of 64 MiB", [] { return world_says(std::string(64 * mebibyte, ' ')); }},
  {"Values in a world file", "limit of 8388608 values", [] { return world_says("a = [" + copies(8388608, "1,") + "]"); }},
  {"Tables that its headers only imply, as `[a.b]` implies `a`", "limit of 65536 tables",
   [] { return world_says(numbered(65537, "[a{}.b]\n")); }},
  {"its nesting", "limit of 32", [] { return world_says("a = " + copies(100000, "[")); }},
  {"its nesting", "limit of 32", [] { return world_says("a = " + copies(100000, "{ a = ")); }},
  {"its nesting", "limit of 32", [] { return world_says(copies(100000, "\"a\".") + "a = 1"); }},
  {"its nesting", "limit of 32", [] { return world_says("[" + copies(100000, "a.") + "a]"); }},

  {"Voxels along a side of a map", "limit of 4096 voxels", [] { return level_says("voxel 1 4097 1"); }},
  {"solid voxels", "limit of 4194304 voxels", [] { return level_says("voxel 1 1 1\n" + copies(4194305, "0 0 0\n")); }},
  {"their bare faces", "limit of 2097152 faces", [] {
     std::string apart = "voxel 2048 2048 1\n";
     for (int at = 0; at < 350000; ++at) { apart += fmt::format("{} {} 0\n", at % 1024 * 2, at / 1024 * 2); }
     return level_says(apart); }},
  {tiles_a_side, "limit of 4096 tiles", [] { return level_says("type octile\nwidth 4097"); }},
  {tiles_a_side, "limit of 4096 tiles", [] { return level_says(map_of("<layer width='4097' height='1'><data>0</data></layer>")); }},
  {cells_in_all, "limit of 268435456 cells",
   [] { return level_says(map_of(copies(17, "<layer width='4096' height='4096'><data>0</data></layer>"))); }},
  {cells_in_all, "limit of 268435456 cells", [] {
     const std::string layer = R"({"__type": "Tiles", "__gridSize": 1, "__cWid": 4096, "__cHei": 4096})";
     return level_says(R"({"defs": {}, "levels": [{"layerInstances": [)" + copies(16, layer + ",") + layer + "]}]}"); }},
  {"A level's shapes: about their corners times the rows that each spans", "limit of 67108864 for their corners", [] {
     return level_says(map_of("<objectgroup name='walls'>" + copies(5000, "<object width='1' height='4096'/>") + "</objectgroup>")); }},
  {"A level's files", "limit of 4096 files", [] { return map_with_tilesets_says(4096, "<tileset/>"); }},
  {"their size in all", "limit of 256 MiB",
   [] { return map_with_tilesets_says(300, "<tileset/>" + std::string(mebibyte, ' ')); }},
  {"how deep they name each other", "limit of 16 deep", chained_templates_say},
  {"Values in one of those files", "limit of 8388608 values", [] { return level_says(map_of(copies(8388608, "<a/>"))); }},
  {"Values in one of those files", "limit of 8388608 values", [] { return level_says("{\"a\": [" + copies(8388608, "[],") + "0]}"); }},
  {"their nesting", "limit of 64", [] { return level_says(map_of(copies(100000, "<a>") + copies(100000, "</a>"))); }},
  {"their nesting", "limit of 64", [] { return level_says(copies(100000, "{\"a\":")); }},
  {"corners of an OBJ face", "1024 corners", [] { return level_says(three_vertices + "f" + copies(1025, " 1")); }},
  {"Triangles of a mesh", "limit of 4194304 triangles",
   [] { return level_says(three_vertices + copies(4200, "f" + copies(1024, " 1") + "\n")); }},

  {"Surfaces in a world", "limit of 4000 surfaces", [] { return surfaces_say(1); }},
  {"links", "limit of 65536 links", links_say},
  {"Triangles of a surface", "limit of 1048576 triangles", [] { return surfaces_say(1, 1, 1048577); }},
  {"its storeys", "limit of 64 storeys", [] { return surfaces_say(1, 65); }},
  {"its area", "of 400000 squared headrooms", [] { return surfaces_say(1200); }},

  {"a level", "limit of 64 MiB", [] { return command_says("beset level /dev/zero"); }},
  {"a recording", "limit of 64 MiB", [] {
     return command_says("truncate -s 9G a.csv; beset compare scenarios/arena.toml --replay a.csv"); }},
  {"Seeds of a comparison", "to 100000, not", [] { return command_says("beset compare scenarios/arena.toml --seeds 100001"); }},
  {"its shards", "to 100000, not", [] { return command_says("beset compare scenarios/arena.toml --shard 1/100001"); }},
  {"Spans of time that a run is cut into", "limit of 1000 spans", [] { return command_says("beset run scenarios/arena.toml --set run.seconds=1001 --set run.span=1"); }},
  {"A shard's file", "limit of 1 GiB", [] { return command_says("truncate -s 9G a.json; beset merge a.json"); }},
  {"nesting in it", "limit of 16", [] { return command_says("yes [ | head -99999 >a.json; beset merge a.json"); }},
};
// clang-format on

// Going over either cap kills the process, or has it say that it is out of memory.
[[noreturn]] void pass_under_caps(const Limit& limit) {
  const rlimit memory{most_memory, most_memory};
  const rlimit seconds{most_processor_seconds, most_processor_seconds};
  if (setrlimit(RLIMIT_CPU, &seconds) != 0 ||
      (!is_sanitized && setrlimit(RLIMIT_AS, &memory) != 0)) {
    _exit(1);
  }
  std::fputs(limit.pass().c_str(), stderr);
  _exit(0);
}

TEST(Limits, InputPastEachIsRefusedByNameUnderCaps) {
  for (const Limit& limit : all_limits) {
    EXPECT_EXIT(pass_under_caps(limit), testing::ExitedWithCode(0), HasSubstr(limit.words))
        << limit.name;
  }
}

std::set<std::string> numbers_in(std::string text) {
  std::erase(text, ',');
  std::ranges::replace_if(text, [](char letter) { return letter < '0' || letter > '9'; }, ' ');
  std::istringstream words(text);
  return {std::istream_iterator<std::string>(words), {}};
}

std::vector<std::string> pieces_of(const std::string& text, char separator) {
  std::vector<std::string> pieces;
  std::istringstream stream(text);
  for (std::string piece; std::getline(stream >> std::ws, piece, separator);) {
    pieces.push_back(piece.substr(0, piece.find_last_not_of(' ') + 1));
  }
  return pieces;
}

TEST(Limits, TheManualGivesTheSameNumbersRowByRow) {
  std::set<std::pair<std::string, std::set<std::string>>> documented;
  const std::string manual = read_text(source_file("docs/limits.md"));
  const size_t table = manual.find("\n| Enemies");
  for (const std::string& row :
       pieces_of(manual.substr(table, manual.find("\n\n", table) - table), '\n')) {
    const std::vector<std::string> cells = pieces_of(row.substr(1), '|');
    const std::vector<std::string> numbers = pieces_of(cells[1], ';');
    for (size_t index = 0; const std::string& name : pieces_of(cells[0], ';')) {
      documented.emplace(name, numbers_in(numbers.at(cells[1].ends_with("each") ? 0 : index++)));
    }
  }
  decltype(documented) tested;
  for (const Limit& limit : all_limits) {
    const std::string words = limit.words;
    tested.emplace(limit.name, numbers_in(words.substr(0, words.find(", not"))));
  }
  EXPECT_THAT(tested, testing::ContainerEq(documented));
}

TEST(Limits, ASnapshotWithAVastLengthIsDamaged) {
  constexpr float place = 1234.5F;
  Game game;
  game.spawn({{place, 0}});
  std::string bytes;
  require(game.world.save(bytes));
  const auto bytes_of = [](auto number) {
    return std::string(reinterpret_cast<const char*>(&number), sizeof number);
  };
  const auto restore_at = [&](float x) {
    return game.world.restore(with_checksum(
        std::string(bytes).replace(bytes.find(bytes_of(place)), sizeof x, bytes_of(x))));
  };
  require(restore_at(0.9e13F));
  expect_refused(restore_at(1.1e13F), BESET_BAD_SNAPSHOT, "is not valid");
}

}  // namespace
}  // namespace beset::test
