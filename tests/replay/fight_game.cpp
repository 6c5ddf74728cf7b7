#include "fight_game.h"

#include <array>
#include <cmath>

namespace beset::test {

namespace {

constexpr Target fight_player{0, 1};

struct Fighter {
  Enemy enemy, prey;
  beset_flags flags;
  Vec3 position;
};

void wound_and_charm(World& world, Vec3 player) {
  std::array<Fighter, 100> fighters{};
  ReadDef read;
  read.capacity = fighters.size();
  read.enemies = {&fighters[0].enemy, sizeof(Fighter)};
  read.prey = {&fighters[0].prey, sizeof(Fighter)};
  read.flags = {&fighters[0].flags, sizeof(Fighter)};
  read.positions = {&fighters[0].position, sizeof(Fighter)};
  uint32_t count = 0;
  insist(world.read(read, &count));
  const uint64_t tick = world.tick();
  for (const Fighter& fighter : std::span(fighters).first(count)) {
    if ((fighter.flags & BESET_FLAG_WINDING_UP) != 0 && world.alive(fighter.prey)) {
      insist(world.set_tag({&fighter.prey, 1}, "wounded", tick % 50 < 35));
    }
  }
  if (count == 0 || tick % 20 != 10) {
    return;
  }
  const Fighter& chosen = fighters[tick * 7 % count];
  const std::span one(&chosen.enemy, 1);
  WallDef area;
  area.shape = BESET_SHAPE_CIRCLE;
  area.points = &chosen.position;
  area.point_count = 1;
  area.radius = 2;
  GroundDef bomb;
  bomb.lands_in = 1.5F;
  NoiseDef noise;
  noise.position = player;
  noise.source = tick % 240 < 120 ? fight_player : Target{};
  switch (tick / 20 % 6) {
    case 0:
      return insist(world.change_kind(one, static_cast<Kind>(tick / 120 % world.kind_count())));
    case 1:
      return insist(world.add_ground(area, bomb));
    case 2:
      return insist(world.make_noise(noise));
    case 3:
      return insist(world.stun(one, 0.5F));
    case 4:
      return insist(world.alert(one, fight_player));
    default:
      return insist(world.remove(one));
  }
}

}  // namespace

World start_fight_game(std::string_view text, std::string_view surface, WorldDef def) {
  World world;
  insist(world.load(text, "fight", def));
  if (!surface.empty()) {
    insist(world.load_surface(surface));
  }
  TargetDef player;
  player.position = {-12, 0, -4};
  player.tokens = 4;
  Target added{};
  insist(world.add_target(player, &added));
  return world;
}

void stir_fight(World& world) {
  const uint64_t tick = world.tick();
  const Vec3 player{6 - std::abs(static_cast<float>(tick % 720) - 360) / 20, 0, -4};
  insist(world.move_target(fight_player, player));
  wound_and_charm(world, player);
  if (tick % 400 == 320) {
    const float across = tick % 800 == 320 ? 12 : -12;
    insist(world.set_path("rounds", std::array<Vec3, 2>{{{-14, 0, across}, {12, 0, across}}}));
  }
}

}  // namespace beset::test
