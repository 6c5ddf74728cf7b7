// Files as people save them give the same results as clean ones, in every format that Beset reads.
#include <unistd.h>

#include <clocale>
#include <locale>

#include "core/scenario/recording.h"
#include "support/level_support.h"
#include "support/shell.h"

namespace beset::test {
namespace {

// Each has a number with a fraction that matters, if its format allows one.
const Level::Files clean_files{
    {"world.toml", R"(format = 1
      level = { file = "maps/a.tmx", tile_size = 1.5 }
      enemy.grunt = { radius = 0.25, speed = 2.5, steer = ["seek", { do = "flank", weight = 0.5 }] }
      spawn = { enemy = "grunt", count = 3, at = [[4.5, 3.5]] }
      target.replay = "run.csv"
      run.seconds = 1.5)"},
    {"run.csv", "seconds,x,y\n0,0.75,3.5\n1.5,2.25,3.75\n"},
    {"maps/a.map", "type octile\nheight 2\nwidth 3\nmap\n.@.\ngt.\n"},
    {"maps/a.obj", "o a\nv 0 0 0\nv 2.5 0 0\nv 0 1.5 0\nv 0 0 0.5e1\nf 1 2 3\nf 1 2 4\n"},
    {"maps/a.tmx",
     R"(<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="../tiles/a.tsx"/>
      <layer name="floor" width="4" height="3"><data encoding="csv">
        0,1,0,0,
        0,0,0,0,
        0,0,0,0
      </data></layer>
      <objectgroup name="things"><object template="../tiles/a.tx" x="20.5" y="1.5"/></objectgroup>
      </map>)"},
    {"tiles/a.tsx", R"(<tileset tilewidth="8" tileheight="8"><tile id="0">
      <objectgroup><object x="0.5" y="1"><polygon points="0,0 6.5,0 0,4.5"/></object></objectgroup>
      </tile></tileset>)"},
    {"tiles/a.tx", R"(<template><object type="wall" width="4.5" height="3"/></template>)"},
    {"maps/a.tmj", R"({"type": "map", "orientation": "orthogonal", "width": 2, "height": 2,
      "tilewidth": 8, "tileheight": 8, "tilesets": [{"firstgid": 1, "source": "../tiles/a.tsj"}],
      "layers": [{"type": "tilelayer", "name": "floor", "width": 2, "height": 2, "data": [0, 1, 0, 0]},
        {"type": "objectgroup", "name": "things", "objects": [{"name": "player", "x": 2.5, "y": 9.5}]}]})"},
    {"tiles/a.tsj", R"({"tilewidth": 8, "tileheight": 8, "tiles": [{"id": 0,
      "objectgroup": {"objects": [{"x": 0.5, "y": 1, "width": 6.5, "height": 4}]}}]})"},
    {"maps/a.ldtk",
     R"({"defs": {"layers": [{"uid": 1, "intGridValues": [{"value": 1, "identifier": "wall"}]}]},
      "levels": [{"identifier": "one", "externalRelPath": "a/one.ldtkl"}]})"},
    {"maps/a/one.ldtkl", R"({"pxWid": 24, "pxHei": 16, "layerInstances": [
      {"__identifier": "ground", "__type": "IntGrid", "__gridSize": 8, "__cWid": 3, "__cHei": 2,
       "layerDefUid": 1, "intGridCsv": [0, 1, 0, 0, 0, 0]},
      {"__identifier": "things", "__type": "Entities", "entityInstances": [{"__identifier": "crate",
       "px": [20, 12], "width": 4, "height": 4, "__pivot": [0.5, 0.25], "__tags": ["solid"]}]}]})"}};

const char* const read_all =
    "for map in a.map a.tmx a.tmj a.ldtk; do beset level \"$AT/maps/$map\" --export || exit; done; "
    "beset level \"$AT/maps/a.obj\" --json && beset merge \"$AT/shard.json\" --json && "
    "beset run \"$AT/world.toml\" --trace trace.csv >/dev/null && cat trace.csv";

// Turkish has a decimal comma, and a capital I whose small letter is not i.
const char* const make_locale = "localedef -i tr_TR -f ISO-8859-9 ./tr_TR";

using Saver = std::function<std::string(std::string)>;

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
  for (size_t at = text.find(old); at != std::string::npos;
       at = text.find(old, at + fresh.size())) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

std::string as_it_is(std::string text) { return text; }

std::string with_crlf(std::string text) { return replaced(std::move(text), "\n", "\r\n"); }

std::string in_capitals(std::string text) {
  for (char& letter : text) {
    letter = std::toupper(letter, std::locale::classic());
  }
  return text;
}

Saver in_utf16(const char* mark, size_t low_byte) {
  return [=](const std::string& ascii) {
    std::string bytes(2 * ascii.size(), '\0');
    for (size_t at = 0; at < ascii.size(); ++at) {
      bytes[2 * at + low_byte] = ascii[at];
    }
    return mark + bytes;
  };
}

class SavedFiles : public testing::Test {
 protected:
  void save_all(const std::string& folder, const Saver& save) const {
    for (const auto& [name, text] : clean_files) {
      shell.write(fmt::format("{}/{}", folder, name), save(text));
    }
    shell.write(folder + "/shard.json", save(shard));
  }

  [[nodiscard]] std::string results_in(const std::string& folder, const char* first = "") const {
    const Shell::Result result = shell.run(fmt::format("{}AT='{}'; {}", first, folder, read_all));
    EXPECT_EQ(result.status, 0) << result.err;
    return result.out;
  }

  void SetUp() override {
    save_all("clean", as_it_is);
    clean = results_in("clean");
  }

  Shell shell;
  // With an expectation that it meets.
  std::string shard =
      replaced(read_text(source_file("tests/samples/shard_1.json")), "100.0", "200.0");
  std::string clean;
};

TEST_F(SavedFiles, MarksEncodingsAndLineEndsChangeNothing) {
  for (const auto& [name, save] : std::map<std::string, Saver>{
           {"mark", [](const std::string& text) { return "\xEF\xBB\xBF" + text; }},
           {"crlf", with_crlf},
           {"notepad",
            [](const std::string& text) { return in_utf16("\xFF\xFE", 0)(with_crlf(text)); }},
           {"big-endian", in_utf16("\xFE\xFF", 1)},
           {"no-mark", in_utf16("", 0)}}) {
    save_all(name, save);
    EXPECT_EQ(results_in(name), clean) << name;
  }
}

// Keys, words, and the names of other files too.
TEST_F(SavedFiles, NorDoesLetterCase) {
  save_all("capitals", in_capitals);
  // JSON itself spells these one way.
  shell.write("capitals/shard.json",
              replaced(replaced(in_capitals(shard), "NULL", "null"), "FALSE", "false"));
  EXPECT_EQ(in_capitals(results_in("capitals")), in_capitals(clean));
}

TEST_F(SavedFiles, NorDoSpacesAccentsAndBackslashesInPaths) {
  const std::string folder = "Mes jeux/été 2";
  save_all(folder, [](std::string text) {
    text = replaced(text, "../tiles/", "../décor à part/");
    return replaced(replaced(text, "\"maps/a.tmx\"", "'maps\\a.tmx'"), "run.csv", "ma façon.csv");
  });
  const std::filesystem::path at = shell.folder / folder;
  std::filesystem::rename(at / "tiles", at / "décor à part");
  std::filesystem::rename(at / "run.csv", at / "ma façon.csv");
  EXPECT_EQ(results_in(folder), clean);
}

TEST_F(SavedFiles, NorDoWholeNumbersWithAPoint) {
  save_all("points", [](std::string text) {
    return replaced(replaced(std::move(text), "\"uid\": 1", "\"uid\": 1.0"), ": 8,", ": 8.0,");
  });
  EXPECT_EQ(results_in("points"), clean);
}

// What a game gets from the library: each file's result, and messages that hold numbers.
std::string results_for_a_game() {
  std::string results;
  for (const std::string name : {"a.map", "a.tmx", "a.tmj", "a.ldtk", "a.obj"}) {
    const Level level(clean_files.at("maps/" + name), 1, ("maps/" + name).c_str(), clean_files);
    const Game game = level.game(name == "a.obj" ? "world.dimensions = 3" : "");
    results += fmt::format("{} {}\n", game.world.hash(), level.info.wall_area);
  }
  World world;
  require(world.load(in_capitals(clean_files.at("world.toml"))));
  const Vec place = lab::read_recording(clean_files.at("run.csv"), "run", {}, WorldDef()).at(1);
  results += fmt::format("{} {} {}\n", world.hash(), place.x, place.y);
  for (const std::string fault :
       {"enemy.a.radius = -1234.5", "enemy.a.speed = 1.5e20", "enemy.a.speed = [2.5, 1.5]",
        "enemy.a.hunts = { kind = 'b', within = 2.5, forget = 1.5 }",
        "enemy.a.steer = [{ do = 'ray_cone', side_rays = 4, spacing = 30.5 }]",
        "enemy.a = {}\nwave = { enemy = 'a', start = 2.5, end = 1.5 }",
        "world = { dimensions = 3, up = [0.6, 0.8, 0], nose = [1, 0, 0] }"}) {
    results += fmt::format("{}\n", World().load("format = 1\n" + fault).message());
  }
  return results + world.spawn(0, std::array{Vec3{1.5e20F, 0, 0}}).message();
}

[[noreturn]] void report_in_locale(const std::filesystem::path& folder) {
  setenv("LOCPATH", folder.c_str(), 1);
  // This calls setlocale too.
  std::locale::global(std::locale("tr_TR"));
  std::fprintf(stderr, "%.1f\n%s", 0.5, results_for_a_game().c_str());
  _exit(0);
}

TEST_F(SavedFiles, NorDoesADecimalCommaInTheLocaleOfTheCommandOrOfAGame) {
  ASSERT_EQ(shell.run(make_locale).status, 0);
  EXPECT_EQ(results_in("clean", "export LOCPATH=\"$PWD\" LC_ALL=tr_TR; "), clean);
  const std::string usual = results_for_a_game();
  EXPECT_THAT(usual, HasSubstr("from 0.001 to 1000000, not -1234.5"));
  EXPECT_EXIT(report_in_locale(shell.folder), testing::ExitedWithCode(0),
              testing::Eq("0,5\n" + usual));
}

TEST(SavedRecording, WithTabsMayHaveDecimalCommasUnlessTheyCouldPartThousands) {
  const auto x_in = [](const std::string& rows) {
    return lab::read_recording("seconds\tx\ty\n" + rows, "run", {}, WorldDef()).at(9).x;
  };
  EXPECT_EQ(x_in("0\t0\t0\n0,5\t1,250\t0\n"), 1.25F);
  EXPECT_ANY_THROW(x_in("0\t0\t0\n1\t1,250\t0\n"));
}

TEST_F(SavedFiles, WhereOneIsAmbiguousTheMessageNamesTheCause) {
  struct Slip {
    const char *file, *old, *fresh, *words;
  };
  for (const auto& [file, old, fresh, words] : std::vector<Slip>{
           {"world.toml", "seconds = 1.5", "seconds = 1,5",
            "toml:6:22: a number needs a decimal point"},
           {"world.toml", "0.25", "0,25", "toml:3:33: a number needs a decimal point"},
           {"world.toml", "speed", "Speed = 1, speed", "speed is given twice, as Speed and speed"},
           {"world.toml", "\"grunt\"", "\"b\xEAte\"", "save the file as UTF-8"},
           {"world.toml", "\"grunt\"", "grunt", "a name needs quotes"},
           {"run.csv", "0.75", "0,75", "csv:2:8: this row has more fields than the header"},
           {"run.csv", "y\n", "y,X\n", "csv:1:13: two columns are named x"},
           {"maps/a.obj", "2.5", "2,5", "obj:3:3: a number needs a decimal point"},
           {"tiles/a.tx", "4.5", "4,5", "it needs a decimal point"},
           {"maps/a/one.ldtkl", "0.25]", "null]", "__pivot must not have a null in it"},
           {"tiles/A.TSX", "", "", "differ only in letter case"}}) {
    save_all("slip", [](std::string text) { return replaced(std::move(text), "a.tsx", "A.tsx"); });
    const std::string path = std::string("slip/") + file;
    shell.write(path, clean_files.contains(file) ? replaced(clean_files.at(file), old, fresh) : "");
    const Shell::Result result = shell.run(std::string("AT=slip; ") + read_all);
    EXPECT_NE(result.status, 0) << words;
    EXPECT_THAT(result.err, HasSubstr(words));
  }
}

}  // namespace
}  // namespace beset::test
