#include "growth.h"

#include <fmt/format.h>
#include <malloc.h>

#include <ctime>
#include <fstream>

#include "core/editing/toml_reader.h"
#include "core/level/level_file.h"
#include "core/scenario/recording.h"
#include "core/scenario/standard_scenes.h"
#include "crowd.h"

namespace beset::bench {

namespace {

constexpr int rounds = 3;
constexpr int factor = 10;

// What is measured. Its input has been made already.
using Work = std::function<void()>;

int side_of(int count) { return static_cast<int>(std::lround(std::sqrt(count))); }

// Copies of `piece`, in which {0} is its number, and {1} and {2} its place in a square.
std::string spread(int count, const char* piece, int spacing = 4, const char* between = "\n") {
  const int side = side_of(count);
  std::string text;
  for (int index = 0; index < count; ++index) {
    text += index > 0 ? between : "";
    text += fmt::format(fmt::runtime(piece), index, index % side * spacing, index / side * spacing);
  }
  return text;
}

// A square of rooms with doors.
std::string tiles(int side, const char* floor, const char* wall, const char* row_end) {
  std::string text;
  for (int row = 0; row < side; ++row) {
    for (int column = 0; column < side; ++column) {
      const bool is_wall = (row % 8 == 0 && column % 8 != 4) || (column % 8 == 0 && row % 8 != 4);
      text += is_wall ? wall : floor;
    }
    text += row_end;
  }
  return text;
}

std::string listed_tiles(int side) {
  std::string text = tiles(side, "0,", "1,", "");
  text.pop_back();
  return text;
}

std::string text_of_walls(int count) {
  return "format = 1\n" + spread(count, "[[wall]]\ncircle.center = [{1}, {2}]\ncircle.radius = 1");
}

// The first step indexes the walls.
Work loading_world(std::string text) {
  return [text = std::move(text)] {
    World world;
    lab::require(world.load(text));
    lab::require(world.step());
  };
}

Work reloading_walls(int count) {
  return [text = text_of_walls(count)] {
    World world;
    lab::require(world.load(text));
    lab::require(world.reload(text + "\n[enemy.grunt]"));
  };
}

Work loading_kinds(int count) {
  return loading_world(
      "format = 1\n" +
      spread(count,
             "[enemy.kind{0}]\nstate.chase = {{ steer = ['seek', 'flank'], next = {{ nearer = 2, "
             "to = 'rest' }} }}\nstate.rest.next = {{ after = 1, to = 'chase' }}"));
}

// Each key goes back to tables that were made long before it.
Work loading_dotted_keys(int count) {
  std::string text = "format = 1\n";
  for (const char* key : {"speed = 1", "steer = 'seek'"}) {
    for (int state = 0; state < 32; ++state) {
      const std::string line = fmt::format("enemy.kind{{0}}.state.s{}.{}\n", state, key);
      text += spread(count, line.c_str(), 0, "");
    }
  }
  return loading_world(text);
}

// Only the parser's work, since no valid world has so many arrays of tables.
Work parsing_table_arrays(int count) {
  const std::string headers = spread(count, "[[list{0}]]") + '\n';
  return [text = headers + headers] { (void)lab::document_of(text, "arrays"); };
}

Work loading_level(std::string text) {
  return [text = std::move(text)] {
    Def<beset_level_def, beset_level_def_init> def;
    def.bytes = text.data();
    def.length = text.size();
    beset_level* made = nullptr;
    lab::require(Status::of(beset_level_load, &def, &made));
    const lab::Level level(made, beset_level_destroy);
    WorldDef settings;
    settings.dimensions = lab::info_of(made).dimensions;
    World world;
    lab::require(world.create(settings));
    lab::require(Status::of(beset_level_apply, made, world.handle()));
    lab::require(world.step());
  };
}

Work loading_map(int count) {
  const int side = side_of(count);
  return loading_level(fmt::format("type octile\nheight {0}\nwidth {0}\nmap\n{1}", side,
                                   tiles(side, ".", "@", "\n")));
}

Work loading_tmx(int side, const std::string& contents) {
  return loading_level(fmt::format(
      "<map orientation='orthogonal' width='{0}' height='{0}' tilewidth='1' tileheight='1'>"
      "<tileset firstgid='1' tilewidth='1' tileheight='1'/>{1}</map>",
      side, contents));
}

Work loading_tmx_tiles(int count) {
  const int side = side_of(count);
  return loading_tmx(side, fmt::format("<layer name='walls' width='{0}' height='{0}'>"
                                       "<data encoding='csv'>{1}</data></layer>",
                                       side, listed_tiles(side)));
}

Work loading_tmx_objects(int count) {
  const char* triangle = "<object x='{1}' y='{2}'><polygon points='0,0 2,0.5 1,2'/></object>";
  return loading_tmx(4 * side_of(count) + 4,
                     "<objectgroup name='walls'>" + spread(count, triangle) + "</objectgroup>");
}

Work loading_tmj_chunks(int count) {
  const std::string chunk =
      R"({{"x": {1}, "y": {2}, "width": 16, "height": 16, "data": [)" + listed_tiles(16) + "]}}";
  return loading_level(
      R"({"orientation": "orthogonal", "infinite": true, "tilewidth": 1, "tileheight": 1,
        "tilesets": [{"firstgid": 1, "tilewidth": 1, "tileheight": 1}],
        "layers": [{"type": "tilelayer", "name": "walls", "chunks": [)" +
      spread(count, chunk.c_str(), 16, ",") + "]}]}");
}

Work loading_ldtk(int side, const std::string& layer) {
  return loading_level(fmt::format(
      R"({{"defs": {{}}, "defaultGridSize": 1, "levels": [{{"pxWid": {0}, "pxHei": {0}, "layerInstances":
        [{{"__identifier": "walls", "__gridSize": 1, "__cWid": {0}, "__cHei": {0}, {1}}}]}}]}})",
      side, layer));
}

Work loading_ldtk_cells(int count) {
  const int side = side_of(count);
  return loading_ldtk(side, R"("__type": "IntGrid", "intGridCsv": [)" + listed_tiles(side) + "]");
}

Work loading_ldtk_entities(int count) {
  const char* crate =
      R"({{"__identifier": "wall", "px": [{1}, {2}], "width": 2, "height": 2, "__pivot": [0, 0]}})";
  return loading_ldtk(4 * side_of(count) + 4, R"("__type": "Entities", "entityInstances": [)" +
                                                  spread(count, crate, 4, ",") + "]");
}

Work loading_obj(int count) {
  return loading_level(spread(count, "v {1} {2} 0\nv {1}.5 {2} 0\nv {1} {2}.5 1\nf -3 -2 -1", 1));
}

Work reading_recording(int count) {
  return [text = "tick,x,y\n" + spread(count, "{0},{1}.25,{2}.5")] {
    (void)lab::read_recording(text, "recording", {}, WorldDef());
  };
}

Work adding_walls(int count) {
  return [count] {
    World world;
    lab::require(world.create());
    WallDef def;
    def.shape = BESET_SHAPE_BOX;
    def.point_count = 2;
    const auto side = static_cast<float>(side_of(count));
    for (int index = 0; index < count; ++index) {
      const float x = 4 * std::fmod(static_cast<float>(index), side);
      const float y = 4 * std::floor(static_cast<float>(index) / side);
      const std::array<Vec3, 2> corners{{{x, y, 0}, {x + 1, y + 1, 0}}};
      def.points = corners.data();
      lab::require(world.add_wall(def));
    }
    lab::require(world.step());
  };
}

lab::Scenario chase_of(int count) {
  return lab::read_scenario(lab::scenario_text({.count = static_cast<uint32_t>(count)}), "chase");
}

Work chasing(int count) {
  return [scenario = chase_of(count)] {
    lab::Play play(scenario);
    for (int tick = 0; tick < 60; ++tick) {
      play.step();
    }
  };
}

Work saving_and_restoring(int count) {
  const auto play = std::make_shared<lab::Play>(chase_of(count));
  play->step();
  return [play] {
    std::string bytes;
    lab::require(play->world().save(bytes));
    lab::require(World().restore(bytes));
  };
}

struct Input {
  const char* name;
  int usual_count;
  Work (*prepare)(int count);
};

constexpr std::array<Input, 16> inputs{
    {{"world text, walls", 5000, [](int count) { return loading_world(text_of_walls(count)); }},
     {"world text, kinds", 100, loading_kinds},
     {"world text, dotted", 100, loading_dotted_keys},
     {"TOML, table arrays", 10000, parsing_table_arrays},
     {"reload, walls", 5000, reloading_walls},
     {"Moving AI, tiles", 512 * 512, loading_map},
     {"tmx, tiles", 512 * 512, loading_tmx_tiles},
     {"tmx, objects", 5000, loading_tmx_objects},
     {"tmj, chunks", 1024, loading_tmj_chunks},
     {"LDtk, cells", 512 * 512, loading_ldtk_cells},
     {"LDtk, entities", 5000, loading_ldtk_entities},
     {"OBJ, triangles", 20000, loading_obj},
     {"recording, rows", 36000, reading_recording},
     {"walls added", 10000, adding_walls},
     {"snapshot, enemies", 10000, saving_and_restoring},
     {"60 ticks, enemies", 10000, chasing}}};

// The parsers take no allocator, so memory is the kernel's count of the pages in use.
double peak_megabytes() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmHWM:") {
  }
  double kibibytes = 0;
  status >> kibibytes;
  return kibibytes * 1024 / 1e6;
}

void reset_peak() {
  malloc_trim(0);
  if (!(std::ofstream("/proc/self/clear_refs") << '5' << std::flush)) {
    throw std::runtime_error("cannot reset the peak of memory, in /proc/self/clear_refs");
  }
}

// The least of several rounds. Time is the processor's, since other programs would interrupt long
// runs more than short ones.
struct Cost {
  void measure(const Work& work) {
    reset_peak();
    const double before = peak_megabytes();
    const std::clock_t start = std::clock();
    work();
    const auto taken = static_cast<double>(std::clock() - start);
    milliseconds = std::min(milliseconds, 1000 * taken / CLOCKS_PER_SEC);
    megabytes = std::min(megabytes, peak_megabytes() - before);
  }

  double milliseconds = INFINITY;
  double megabytes = INFINITY;
};

}  // namespace

void run_growth(const char* name, bool /*with_peers*/) {
  fmt::print("{:<22}{:>9}{:>9}{:>9}   at {} times that:{:>6}{:>8}\n", name, "usual", "ms", "MB",
             factor, "time", "memory");
  for (const Input& input : inputs) {
    const std::array work{input.prepare(input.usual_count),
                          input.prepare(factor * input.usual_count)};
    Cost usual;
    Cost large;
    for (int round = 0; round < rounds; ++round) {
      usual.measure(work[0]);
      large.measure(work[1]);
    }
    fmt::print("  {:<20}{:>9}{:>9.1f}{:>9.1f}{:>25.1f}x{:>7.1f}x\n", input.name, input.usual_count,
               usual.milliseconds, usual.megabytes, large.milliseconds / usual.milliseconds,
               large.megabytes / usual.megabytes);
    std::fflush(stdout);
  }
}

}  // namespace beset::bench
