// A survivors-like in one loop: waves, bullets, knockback, a bomb, drawing and a saved game.
#include <array>
#include <beset/beset.hpp>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

const char* const text = R"(
format = 1

[[wall]]
circle = { center = [30, 6], radius = 3 }

[enemy.bat]
speed = 3.5
leash = 30
steer = ["encircle"]

[[wave]]
enemy = "bat"
count = 10
every = 0.5
cap = 400
)";

constexpr float frame_seconds = 1.0F / 60;

void must(const beset::Status& status) {
  if (!status) std::fprintf(stderr, "%s\n", status.message());
  if (!status) std::exit(1);
}

struct Game {
  beset::World world;
  beset::Target player{};
  beset::Vec3 at{};
  std::vector<int> health = std::vector<int>(10000);  // by slot
  std::vector<beset::Sweep> bullets;                  // each one's flight in the coming frame
  int kills = 0;
  int wounds = 0;
};

void start(Game& game) {
  must(game.world.load(text));
  beset::TargetDef def;
  def.has_view = 1;  // waves and leashes keep out of it
  def.view_min = {-16, -9, 0};
  def.view_max = {16, 9, 0};
  must(game.world.add_target(def, &game.player));
}

void walk(Game& game, float x, float y) {
  const beset::Sweep move{game.at, {game.at.x + x, game.at.y + y, 0}, 0.5F};
  must(game.world.query_moves({&move, 1}, BESET_ALL_LAYERS, 0, &game.at));
  must(game.world.move_target(game.player, game.at));
}

void take_events(Game& game) {
  for (const beset::Event& event : game.world.events()) {
    if (event.type == BESET_EVENT_SPAWN) game.health[event.enemy.slot] = 2;
    if (event.type == BESET_EVENT_TOUCH) ++game.wounds;
  }
}

void fire_at_the_nearest(Game& game) {
  const beset::CircleQuery round{game.at, INFINITY};
  beset::Hit nearest{};
  beset::QueryDef def;
  def.most = def.capacity = 1;
  def.hits = &nearest;
  uint32_t count = 0;
  must(game.world.query(def, {&round, 1}, &count));
  if (count == 0) return;
  const float x = nearest.position.x - game.at.x;
  const float y = nearest.position.y - game.at.y;
  const float scale = 40 * frame_seconds / std::hypot(x, y);
  game.bullets.push_back({game.at, {game.at.x + x * scale, game.at.y + y * scale, 0}, 0.1F});
}

void fly_bullets(Game& game) {
  std::vector<beset::Hit> hits(game.bullets.size());
  beset::QueryDef def;
  def.most = 1;  // more would pierce
  def.wall_layers = BESET_ALL_LAYERS;
  def.hits = hits.data();
  def.capacity = static_cast<uint32_t>(hits.size());
  uint32_t count = 0;
  must(game.world.query(def, game.bullets, &count));
  for (beset::Sweep& bullet : game.bullets) {
    const auto [from, to, radius] = bullet;
    bullet = {to, {2 * to.x - from.x, 2 * to.y - from.y, 0}, radius};
  }
  for (const beset::Hit& hit : std::span(hits).first(count)) {
    beset::Sweep& bullet = game.bullets[hit.query];
    bullet.radius = -1;                          // spent
    if (!game.world.alive(hit.enemy)) continue;  // a wall, or another bullet has killed it
    const beset::Vec3 shove{12 * (bullet.to.x - bullet.from.x), 12 * (bullet.to.y - bullet.from.y),
                            0};
    must(game.world.knock({&hit.enemy, 1}, &shove));
    must(game.world.slow({&hit.enemy, 1}, 0.5F, 1));
    if (--game.health[hit.enemy.slot] == 0) {
      must(game.world.remove({&hit.enemy, 1}));
      ++game.kills;
    }
  }
  std::erase_if(game.bullets, [&](const beset::Sweep& bullet) {
    return bullet.radius < 0 || std::hypot(bullet.to.x - game.at.x, bullet.to.y - game.at.y) > 30;
  });
}

void drop_a_bomb(Game& game) {
  beset::BlastDef blast;
  blast.center = game.at;
  blast.radius = 8;
  blast.impulse = 50;
  must(game.world.blast(blast));
}

uint32_t draw(const Game& game, float fraction, std::span<std::array<float, 8>> instances) {
  beset::TransformsDef def;
  def.fraction = fraction;
  def.layout = BESET_LAYOUT_ROWS_2X4;
  def.transforms.data = instances.data();
  def.capacity = static_cast<uint32_t>(instances.size());
  uint32_t count = 0;
  must(game.world.read_transforms(def, &count));
  return count;
}

}  // namespace

int main() {
  Game game;
  start(game);
  std::vector<std::array<float, 8>> instances(10000);
  uint32_t drawn = 0;
  for (int frame = 1; frame <= 3600; ++frame) {
    walk(game, 4 * frame_seconds, frame_seconds);
    float fraction = 0;
    must(game.world.advance(frame_seconds, &fraction));
    take_events(game);
    if (frame % 4 == 0) fire_at_the_nearest(game);
    fly_bullets(game);
    if (frame % 300 == 0) drop_a_bomb(game);
    drawn = draw(game, fraction, instances);
  }

  std::vector<char> saved;
  must(game.world.save(saved));
  beset::World later;
  must(later.restore(saved));
  std::printf("%d kills, %d wounds, %u drawn, %u restored\n", game.kills, game.wounds, drawn,
              later.enemy_count());
}
