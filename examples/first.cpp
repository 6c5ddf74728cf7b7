#include <beset/beset.hpp>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

static void must(const beset::Status& status) {
  if (!status) std::fprintf(stderr, "%s\n", status.message());
  if (!status) std::exit(1);
}

int main() {
  beset::World world;
  must(world.load("format = 1\n[enemy.grunt]\nspeed = 3.5\nsteer = ['seek', 'flank']"));
  std::vector<beset::Vec3> places(100);
  for (float x = -60; beset::Vec3 & place : places) place = {x += 1.2F, 20, 0};
  must(world.spawn(0, places));

  beset::TargetDef def;
  def.position = {15, 0, 0};
  beset::Target player{};
  must(world.add_target(def, &player));

  int touches = 0;
  for (int frame = 1; frame <= 1800; ++frame) {
    const float angle = static_cast<float>(frame) / 180;
    must(world.move_target(player, {15 * std::cos(angle), 15 * std::sin(angle), 0}));
    float fraction = 0;
    must(world.advance(1.0 / 60, &fraction));
    must(world.read_positions(places, fraction));  // draw the enemies here
    for (const beset::Event& event : world.events()) {
      if (event.type == BESET_EVENT_TOUCH) ++touches;
    }
  }
  std::printf("%u enemies, %d touches\n", world.enemy_count(), touches);
}
