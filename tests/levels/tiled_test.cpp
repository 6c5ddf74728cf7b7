#include <cairo.h>
#include <zlib.h>
#include <zstd.h>

#include "core/level/markers.h"
#include "support/level_support.h"
#include "support/shell.h"

namespace beset::test {

namespace {

// 4 by 3 tiles of 16 by 8 pixels.
std::string tmx(const std::string& layers, const std::string& tiles = "") {
  return R"(<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="8">
<tileset firstgid="1" tilewidth="16" tileheight="8"><image source="absent.png"/>)" +
         tiles + "</tileset>\n" + layers + "</map>";
}

const std::vector<uint32_t> some_cells{1, 2, 2, 0, 0, 0, 0x80000003, 0, 0, 0, 0, 0};

std::string tile_layer(const std::string& name, const std::string& inside = "") {
  return fmt::format(
      R"(<layer name="{}" visible="0" width="4" height="3">{}<data encoding="csv">{}</data></layer>)",
      name, inside, fmt::join(some_cells, ","));
}

std::string property(const char* name, const char* value) {
  return fmt::format(R"(<properties><property name="{}" type="bool" value="{}"/></properties>)",
                     name, value);
}

std::string object_layer(const char* name, const std::string& objects) {
  return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, objects);
}

std::string base64(const std::string& bytes) {
  std::string text;
  for (size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
    const uint32_t pair = uint32_t{static_cast<uint8_t>(bytes[bit / 8])} << 8U |
                          static_cast<uint8_t>(bytes[bit / 8 + 1]);
    text +=
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[pair >> (10 - bit % 8) &
                                                                           63U];
  }
  return text;
}

std::string packed_layer(const std::vector<uint32_t>& cells, const std::string& method,
                         const char* size = R"(width="4" height="3")") {
  std::string bytes(reinterpret_cast<const char*>(cells.data()), 4 * cells.size());
  std::string packed(bytes.size() + 100, '\0');
  uLongf length = packed.size();
  if (method == "zstd") {
    bytes = packed.substr(0, ZSTD_compress(packed.data(), length, bytes.data(), bytes.size(), 1));
  } else if (method == "zlib") {
    compress2(reinterpret_cast<Bytef*>(packed.data()), &length,
              reinterpret_cast<const Bytef*>(bytes.data()), bytes.size(), 1);
    bytes = packed.substr(0, length);
  }
  return fmt::format(
      R"(<layer name="Collision" {}><data encoding="base64" compression="{}">{}</data></layer>)",
      size, method, base64(bytes));
}

TEST(Tiled, WallsAreFoundAsAPersonWould) {
  const std::string box = R"(x="0" y="16" width="32" height="8")";
  const std::string others =
      R"(<object name="Player" width="16" height="8"/><object name="wall torch" x="16" width="16" height="8"/>)";
  const std::string half =
      R"(<tile id="1"><objectgroup><object width="8" height="8"/></objectgroup></tile>)";
  for (const auto& [text, area, rule] : std::vector<std::tuple<std::string, double, const char*>>{
           {tmx(tile_layer("COLLISIONS")), 4, "\"COLLISIONS\", named for collisions"},
           {tmx("<group name='Obstacles'>" + tile_layer("rocks") + "</group>"), 4,
            "named for collisions"},
           {tmx(tile_layer("a", property("Solid", "true"))), 4, "its property \"Solid\""},
           {tmx(tile_layer("a"), "<tile id='0'>" + property("collides", "false") +
                                     "</tile><tile id='1'>" + property("collides", "true") +
                                     "</tile>"),
            2, "tiles with the property"},
           {tmx(tile_layer("a"), half), 1, "collision shapes"},
           {tmx(tile_layer("Walls")), 4, "nothing else was found"},
           {tmx(tile_layer("walls") +
                object_layer("Obstacles",
                             fmt::format("{}<object name='StoneWall_2' {}/>", others, box))),
            2, "objects named or classed"},
           {tmx(object_layer("things", fmt::format("{}<object class='WALL' {}/>", others, box))), 2,
            "objects named or classed"},
           {tmx(object_layer("Collision",
                             fmt::format("<object name='player' width='16' height='8'/><object "
                                         "{0}/><object name='rock' {0}/>",
                                         box))),
            2, "named for collisions"}}) {
    const Level level(text);
    ASSERT_TRUE(level.status) << level.status.message();
    EXPECT_DOUBLE_EQ(level.info.wall_area, area) << text;
    EXPECT_THAT(level.info.rule, HasSubstr(rule));
  }
}

TEST(Tiled, AnEnemyThatCollidesIsAMarkerAndABarePointTakesItsLayersName) {
  const Level level(
      tmx(tile_layer("Collision") +
          object_layer("things", "<object class='Zombie' y='16' width='16' height='8'>" +
                                     property("collides", "true") +
                                     "</object><object name='StartPoint' x='40' y='20'/>") +
          object_layer("Enemies", "<object x='56' y='20'><point/></object>")));
  EXPECT_EQ(level.info.wall_area, 4);
  std::vector<std::pair<std::string, beset_marker_role>> found;
  for (const lab::LevelMarker& marker : lab::markers_of(level.level.get())) {
    found.emplace_back(marker.name, marker.role);
  }
  EXPECT_EQ(found, (decltype(found){{"Zombie", BESET_MARKER_SPAWN},
                                    {"StartPoint", BESET_MARKER_PLAYER},
                                    {"Enemies", BESET_MARKER_SPAWN}}));
}

TEST(Tiled, TheCommandWarnsOfALayerOfWallsThatItLeavesOut) {
  const Shell shell;
  shell.write("a.tmx", tmx(tile_layer("Walls") +
                           object_layer("Solid", "<object y='16' width='32' height='8'/>")));
  for (const char* line : {"beset level a.tmx", "beset run a.tmx --set run.seconds=1"}) {
    EXPECT_THAT(shell.run(line).err, HasSubstr("\"Walls\" is taken for art"));
  }
  const Shell::Result both = shell.run("beset level a.tmx --layer Walls --layer Solid --json");
  EXPECT_EQ(both.err, "");
  EXPECT_THAT(both.out, HasSubstr("\"wall_area\": 6"));
}

TEST(Tiled, WithNoRuleTheLayersAreListedAndTheUserPicks) {
  const std::string text = tmx(tile_layer("collection") + tile_layer("no collision") +
                                   tile_layer("Solid", property("collides", "false")),
                               "<tile id='1' type='tree'>" + property("tall", "true") + "</tile>");
  expect_refused(Level(text).status, BESET_NOT_FOUND,
                 R"(The layers are "collection", "no collision", "Solid")");
  const auto picking = [&](beset_names beset_level_def::* list, const char* name) {
    Level::Def def;
    def.*list = {&name, 1};
    return Level(text, 1, "a.tmx", {}, def);
  };
  EXPECT_EQ(picking(&beset_level_def::layers, "Collection").info.wall_area, 4);
  EXPECT_EQ(picking(&beset_level_def::properties, "tall").info.wall_area, 2);
  EXPECT_EQ(picking(&beset_level_def::values, "tree").info.wall_area, 2);
  expect_refused(picking(&beset_level_def::layers, "colection").status, BESET_NOT_FOUND,
                 "the nearest is \"collection\"");
}

TEST(Tiled, ShapesTurnAboutTheirAnchorAndHaveTheirAreas) {
  constexpr double pi = std::numbers::pi;
  for (const auto& [object, area, inside] : std::vector<std::tuple<const char*, double, Vec>>{
           {R"(width="60" height="20">)", 12, {15.9F, 11.9F}},
           {R"(width="60" height="20" rotation="90">)", 12, {8.1F, 15.9F}},
           {R"(width="60" height="20" rotation="-45">)", 12, {14.2F, 6.2F}},
           {R"(width="40" height="40"><ellipse/>)", 4 * pi, {12, 13.9F}},
           {R"(width="60" height="20" rotation="180"><ellipse/>)", 3 * pi, {4.1F, 9}},
           {R"(width="20" height="60"><capsule/>)", 8 + pi, {10.05F, 11.2F}},
           {R"(width="60" height="20"><capsule/>)", 8 + pi, {14.8F, 11.95F}},
           {R"(rotation="90"><polygon points="0,0 40,0 0,-30"/>)", 6, {10.1F, 13.5F}},
           {R"(><polyline points="0,0 40,0 40,30"/>)", 0, {14, 12}}}) {
    const Level level(fmt::format(
        R"(<map orientation="orthogonal" width="20" height="20" tilewidth="10" tileheight="10"><group offsetx="30"><objectgroup offsety="-5"><object name="wall" x="70" y="105" {}</object></objectgroup></group></map>)",
        object));
    EXPECT_NEAR(level.info.wall_area, area, 0.03) << object;
    Game game = level.game();
    EXPECT_LE(wall_distance(game.world, inside), 1e-5) << object;
  }
}

TEST(Tiled, EveryEncodingAndJsonGiveTheSameWalls) {
  const std::string json =
      R"({"type": "map", "orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16, "tileheight": 8,
    "tilesets": [{"firstgid": 1}], "layers": [{"type": "tilelayer", "name": "Collision", "width": 4, "height": 3, "data": [)" +
      fmt::format("{}", fmt::join(some_cells, ",")) + "]}]}";
  const std::string xml = fmt::format(
      "<layer name='Collision' width='4' height='3'><data><tile gid='{}'/></data></layer>",
      fmt::join(some_cells, "'/><tile gid='"));
  for (const std::string& text :
       {json, tmx(xml), tmx(packed_layer(some_cells, "")), tmx(packed_layer(some_cells, "zlib")),
        tmx(packed_layer(some_cells, "zstd"))}) {
    Game game = Level(text, 2).game();
    for (size_t cell = 0; cell < some_cells.size(); ++cell) {
      EXPECT_EQ(wall_distance(game.world, block({1, 1}, 4, 12, 2)[cell]) < 0, some_cells[cell] != 0)
          << text;
    }
  }
}

TEST(Tiled, AnInfiniteMapKeepsItsNegativeAxesAndTemplatesFillInObjects) {
  const Level level(
      R"(<map orientation="orthogonal" infinite="1" tilewidth="8" tileheight="8"><tileset firstgid="5" source="..\sets\t.tsx"/>
    <layer name="a"><data encoding="csv"><chunk x="-16" y="-2" width="2" height="2">0,5,6,6</chunk></data></layer>
    <objectgroup><object template="z.tx" x="8" y="8" height="16"/></objectgroup></map>)",
      2, "maps/a.tmx",
      {{"sets/t.tsx",
        "<tileset><tile id='0'>" + property("collidable", "true") + "</tile></tileset>"},
       {"maps/z.tx",
        R"({"type": "template", "object": {"name": "Zombie", "width": 8, "height": 8}})"}});
  Game game = level.game();
  EXPECT_EQ(std::tuple(level.info.columns, level.info.rows, level.info.wall_area),
            std::tuple(18, 5, 1));
  EXPECT_EQ(wall_distance(game.world, {-29, -3}), -1);
  const lab::LevelMarker zombie = lab::markers_of(level.level.get()).at(0);
  EXPECT_EQ(std::tuple(zombie.role, zombie.box),
            std::tuple(BESET_MARKER_SPAWN, Box{{2, 2}, {4, 6}}));
}

TEST(Tiled, AFaultNamesItsFilePlaceAndCause) {
  const std::vector<uint32_t> bomb(1 << 22);
  const Level::Files files{{"self.tx", "<template>\n<object template='./self.tx'/></template>"},
                           {"bad.tsj", "{\n\"tiles\": [}"}};
  std::string nested;
  for (int depth = 0; depth < 100; ++depth) {
    nested = "<group>" + nested.append("</group>");
  }
  for (const auto& [text, message] : std::vector<std::pair<std::string, const char*>>{
           {tmx(packed_layer(bomb, "zlib")),
            "a.tmx:3:46: this layer's data inflates beyond its 12 cells"},
           {tmx(packed_layer(bomb, "zstd")), "inflates beyond its 12 cells"},
           {tmx(packed_layer(some_cells, "gzip")), "gzip data is damaged"},
           {tmx(packed_layer(some_cells, "lzma")), "the compression \"lzma\""},
           {tmx(packed_layer({1, 2}, "")), "this layer has 2 cells, but its size makes 12"},
           {tmx(packed_layer({}, "zlib", R"(width="5000" height="3")")),
            "width is over the limit of 4096"},
           {tmx(object_layer("a", "<object template='self.tx'/>")),
            "self.tx:2:1: self.tx includes itself"},
           {tmx(object_layer("a", "<object x='1,5'/>")), "x must be a number, not \"1,5\""},
           {tmx("<tileset firstgid='9' source='absent.tsx'/>"),
            "a.tmx:3:1: cannot read absent.tsx"},
           {tmx("<tileset firstgid='9' source='bad.tsj'/>"),
            "bad.tsj:2:11: this is not whole JSON"},
           {tmx(nested), "nested past the limit of 64"},
           {"{\"a\":" + std::string(100000, '['), "nested past the limit of 64"},
           {tmx("<layer>"), "this is not whole XML"},
           {R"({"type": "map", "orientation": "orthogonal", "width": 2, "height": 1,
                "tilewidth": 8, "tileheight": 8, "layers": [{"type": "tilelayer", "name": "walls",
                "width": 2, "height": 1, "data": [0, "1"]}]})",
            "a.tmx:3:56: this cell is not a tile's number"},
           {"<map orientation='oblique'/>", "the orientation \"oblique\""},
           {"<tileset/>", "this is a Tiled tileset, not a map"}}) {
    EXPECT_THAT(Level(text, 1, "a.tmx", files).status.message(), HasSubstr(message));
  }
}

// ---- Against what Tiled itself draws ----

struct Orientation {
  const char* name;
  const char* attributes;
  std::vector<Vec> cell;  // in the pixels of a tile of 48 by 32
};
void PrintTo(const Orientation& orientation, std::ostream* out) { *out << orientation.name; }

const std::vector<Vec> diamond{{24, 0}, {48, 16}, {24, 32}, {0, 16}};
const std::vector<Vec> hook{{4, 3}, {44, 3}, {44, 12}, {16, 14}, {12, 30}, {4, 30}};
using CairoImage = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

void draw_tiles(const std::vector<Vec>& cell, const std::filesystem::path& path) {
  const CairoImage image(cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 96, 32),
                         cairo_surface_destroy);
  cairo_t* pen = cairo_create(image.get());
  for (const std::vector<Vec>& shape : {cell, hook}) {
    for (const Vec corner : shape) {
      cairo_line_to(pen, corner.x, corner.y);
    }
    cairo_fill(pen);
    cairo_translate(pen, 48, 0);
  }
  cairo_destroy(pen);
  cairo_surface_write_to_png(image.get(), path.c_str());
}

// Whole cells, and a lopsided shape with every flip, in a shifted layer and as turned objects.
std::string map_in(const Orientation& orientation) {
  internal::Random random = draws(3);
  std::array<std::vector<uint32_t>, 2> cells;
  for (uint32_t cell = 0; cell < 63; ++cell) {
    cells[0].push_back(random.share() < 0.2F ? 1 : 0);
    cells[1].push_back(cell % 3 == 1 ? 2 | (cell / 3 % 16) << 28U : 0);
  }
  std::string corners;
  for (const Vec corner : hook) {
    corners += fmt::format("{},{} ", corner.x, corner.y);
  }
  corners.pop_back();
  return fmt::format(R"(<map version="1.8" {} width="9" height="7" tilewidth="48" tileheight="32">
    <tileset firstgid="1" name="t" tilewidth="48" tileheight="32" tilecount="2" columns="2"><image source="t.png" width="96" height="32"/>
    <tile id="0">{}</tile><tile id="1"><objectgroup><object x="0" y="0"><polygon points="{}"/></object></objectgroup></tile></tileset>
    <layer name="a" width="9" height="7"><data encoding="csv">{}</data></layer>
    <group offsetx="7" offsety="3"><layer name="b" width="9" height="7" offsety="2"><data encoding="csv">{}</data></layer></group>
    <objectgroup><object id="1" gid="2" x="100" y="100" width="72" height="40" rotation="30"/>
    <object id="2" gid="2147483650" x="200" y="90" width="48" height="32" rotation="-100"/></objectgroup></map>)",
                     orientation.attributes, property("solid", "true"), corners,
                     fmt::join(cells[0], ","), fmt::join(cells[1], ","));
}

class DrawnByTiled : public testing::TestWithParam<Orientation> {};

TEST_P(DrawnByTiled, TheWallsAreWhereThePictureIs) {
  const Shell shell;
  draw_tiles(GetParam().cell, shell.folder / "t.png");
  shell.write("a.tmx", map_in(GetParam()));
  ASSERT_EQ(shell.run("QT_QPA_PLATFORM=offscreen tmxrasterizer a.tmx a.png").status, 0);
  const CairoImage picture(cairo_image_surface_create_from_png((shell.folder / "a.png").c_str()),
                           cairo_surface_destroy);
  const auto* pixels =
      reinterpret_cast<const uint32_t*>(cairo_image_surface_get_data(picture.get()));
  const int width = cairo_image_surface_get_width(picture.get());
  const Level level(map_in(GetParam()));
  Game game = level.game();
  WorldDef settings;
  require(game.world.get(settings));
  const Box bounds = lab::bounds_of(settings).value_or(Box{});
  const std::string_view kind = level.info.orientation;
  std::array<int, 2> compared{};
  for (int y = 0; y < cairo_image_surface_get_height(picture.get()); y += 2) {
    for (int x = 0; x < width; x += 2) {
      const Vec tile{(static_cast<float>(x) + 0.5F) / 48,
                     (static_cast<float>(y) + 0.5F) /
                         (kind == "orthogonal" || kind == "isometric" ? 32.0F : 48.0F)};
      const Vec point =
          kind == "isometric" ? Vec{tile.y + tile.x - 3.5F, tile.y - tile.x + 3.5F} : tile;
      if (const float distance = wall_distance(game.world, point);
          bounds.contains(point) && std::abs(distance) > 0.05F) {
        ASSERT_EQ(pixels[y * width + x] >> 24U > 128, distance < 0) << x << ", " << y;
        ++compared[distance < 0 ? 1 : 0];
      }
    }
  }
  EXPECT_GT(std::ranges::min(compared), 1500);
}
INSTANTIATE_TEST_SUITE_P(
    Tiled, DrawnByTiled,
    testing::Values(
        Orientation{
            "orthogonal", R"(orientation="orthogonal")", {{0, 0}, {48, 0}, {48, 32}, {0, 32}}},
        Orientation{"isometric", R"(orientation="isometric")", diamond},
        Orientation{"staggered_rows",
                    R"(orientation="staggered" staggeraxis="y" staggerindex="odd")", diamond},
        Orientation{"staggered_columns",
                    R"(orientation="staggered" staggeraxis="x" staggerindex="even")", diamond},
        Orientation{
            "hexagonal_rows",
            R"(orientation="hexagonal" hexsidelength="16" staggeraxis="y" staggerindex="even")",
            {{24, 0}, {48, 8}, {48, 24}, {24, 32}, {0, 24}, {0, 8}}},
        Orientation{
            "hexagonal_columns",
            R"(orientation="hexagonal" hexsidelength="20" staggeraxis="x" staggerindex="odd")",
            {{0, 16}, {14, 0}, {34, 0}, {48, 16}, {34, 32}, {14, 32}}}),
    [](const auto& orientation) { return std::string(orientation.param.name); });

}  // namespace

}  // namespace beset::test
