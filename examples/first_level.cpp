// A horde hunts a walking player through a 3D level: an .obj, .glb or .surface file, with y up.
#include <beset/levels.h>

#include <beset/beset.hpp>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>

static void must(const beset::Status& status) {
  if (!status) std::fprintf(stderr, "%s\n", status.message());
  if (!status) std::exit(1);
}

int main(int argc, char** argv) {
  if (argc != 5) return std::fputs("usage: first_level LEVEL X Y Z\n", stderr), 2;
  beset::World world;
  must(world.load(R"(format = 1
                     world.plane = "xz"
                     enemy.ghoul = { radius = 0.3, links = ["drop"], steer = "surround" }
                     wave = { enemy = "ghoul", count = 25, every = 2, cap = 100 })"));

  std::ifstream file(argv[1], std::ios::binary);
  if (!file) return std::perror(argv[1]), 1;
  const std::string bytes(std::istreambuf_iterator<char>(file), {});
  beset::Def<beset_level_def, beset_level_def_init> source;
  source.name = argv[1];
  source.bytes = bytes.data();
  source.length = bytes.size();
  beset_level* level = nullptr;
  must(beset::Status::of(beset_level_load, &source, &level));
  must(beset::Status::of(beset_level_apply, level, world.handle()));  // bakes a mesh
  beset_level_destroy(level);

  beset::TargetDef def;
  const auto number = [&](int place) { return std::strtof(argv[place], nullptr); };
  const beset::Vec3 start{number(2), number(3), number(4)};
  must(world.places_surface({&start, 1}, def.radius, &def.position));
  beset::Target player{};
  must(world.add_target(def, &player));

  int touches = 0;
  beset::Vec3 feet = def.position;
  for (int frame = 0; frame < 1800; ++frame) {
    const float angle = static_cast<float>(frame) / 120;
    const beset::Vec3 ahead{feet.x + std::cos(angle) / 30, feet.y, feet.z + std::sin(angle) / 30};
    const beset::Sweep stride{feet, ahead, def.radius};
    must(world.query_moves({&stride, 1}, BESET_ALL_LAYERS, 0, &feet));  // along walls, up stairs
    must(world.move_target(player, feet));
    must(world.advance(1.0 / 60, nullptr));
    for (const beset::Event& event : world.events()) {
      if (event.type == BESET_EVENT_TOUCH) ++touches;
    }
  }
  std::printf("%u enemies, %d touches, at a height of %.1f\n", world.enemy_count(), touches,
              feet.y);
}
