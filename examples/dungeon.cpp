// Past the first program: a level file, a barricade, the game's own structs, and kills.
// Run it with the path of scenarios/crypt.map.
#include <beset/levels.h>

#include <array>
#include <beset/beset.hpp>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <iterator>
#include <string>
#include <vector>

namespace {

struct Sprite {
  beset::Enemy enemy;
  beset::Vec3 position;
  beset::Vec3 facing;
};

void must(const beset::Status& status) {
  if (!status) {
    std::fprintf(stderr, "%s\n", status.message());
    std::exit(1);
  }
}

void add_level(beset::World& world, const char* path) {
  std::ifstream file(path, std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(file), {});
  beset::Def<beset_level_def, beset_level_def_init> def;
  def.name = path;
  def.bytes = bytes.data();
  def.length = bytes.size();
  beset_level* level = nullptr;
  must(beset::Status::of(beset_level_load, &def, &level));
  must(beset::Status::of(beset_level_apply, level, world.handle()));
  beset_level_destroy(level);
}

void add_barricade(beset::World& world) {
  const std::array<beset::Vec3, 2> corners{{{14, 3, 0}, {15, 4, 0}}};
  beset::WallDef def;
  def.shape = BESET_SHAPE_BOX;
  def.points = corners.data();
  def.point_count = 2;
  must(world.add_wall(def));
}

// Returns how many of the sprites are in use.
uint32_t read_sprites(const beset::World& world, std::vector<Sprite>& sprites, float fraction) {
  beset::ReadDef def;
  def.capacity = static_cast<uint32_t>(sprites.size());
  def.fraction = fraction;
  def.enemies = {&sprites[0].enemy, sizeof(Sprite)};
  def.positions = {&sprites[0].position, sizeof(Sprite)};
  def.facings = {&sprites[0].facing, sizeof(Sprite)};
  uint32_t count = 0;
  must(world.read(def, &count));
  return count;
}

}  // namespace

int main(int argc, char** argv) {
  beset::World world;
  must(world.load("format = 1\n[enemy.ghoul]\nradius = 0.3"));
  add_level(world, argc > 1 ? argv[1] : "scenarios/crypt.map");
  add_barricade(world);
  must(world.spawn(0, std::vector<beset::Vec3>(40, {3, 3, 0})));
  beset::TargetDef def;
  def.position = {44, 21, 0};
  beset::Target player{};
  must(world.add_target(def, &player));

  std::vector<Sprite> sprites(40);
  uint32_t drawn = 0;
  int kills = 0;
  for (int frame = 0; frame < 60 * 60; ++frame) {
    float fraction = 0;
    must(world.advance(1.0 / 60, &fraction));
    for (const beset::Event& event : world.events()) {
      // A frame may hold several ticks, so an event can name an enemy that was just killed.
      if (event.type == BESET_EVENT_TOUCH && world.alive(event.enemy)) {
        must(world.remove({&event.enemy, 1}));
        ++kills;
      }
    }
    drawn = read_sprites(world, sprites, fraction);
  }
  std::printf("%d kills, %u left to draw\n", kills, drawn);
}
