#include "busy_game.h"

#include <array>
#include <cmath>
#include <cstring>
#include <vector>

namespace beset::test {

namespace {

constexpr uint32_t busy_capacity = 160;
constexpr std::array<Target, 3> busy_targets{{{0, 1}, {1, 1}, {2, 1}}};
constexpr Kind driven_kind = 3;
constexpr beset_layers door_layers = 5;
constexpr float storey_height = 3;  // in the keep
constexpr float rope_cost = 1.5F;

const char* const kinds_in_both = R"(
[enemy.brawler]
reach = 0.4
size_scale = [0.7, 1.3]
state.wait = { steer = ["surround", "separate"], next = [{ nearer = 9, after = 0.3, to = "close" }] }
state.close = { tokens = 1, speed = 5, next = [{ when = "in_reach", to = "strike" }, { after = 3, to = "wait" }] }
state.strike = { tokens = 2, steer = "hold", next = [{ after = 0.4, to = "wait" }] }
[enemy.ship]
turn_rate = 240
speed = 6
bank = 30
leash = 26
layers = [2]
passes_through = [3]
steer = ["intercept", "spread", "ray_cone"]
[enemy.moth]
radius = 0.3
overlap = 0.3
layers = [3]
hunts = [{ kind = "berry", within = 9 }, "player"]
state.dance = { steer = [{ do = "weave", sway = 0.7 }, "align", "cohere"], next = [{ signal = "horn", to = "run" }] }
state.run = { steer = ["flee", "wander"], next = [{ after = [1, 2], to = "dance" }, { when = "in_sight", nearer = 2, to = "dance" }] }
[enemy.puppet]
driven = true
steer = ["surround", "flank"]
[enemy.boss]
radius = 1.3
mass = 20
steer = ["offset", "angle", "random_angle", "repel"]
[[wave]]
enemy = "ship"
count = 3
every = 2
cap = 16
distance = [12, 20]
when_full = "replace"
[[wave]]
enemy = "brawler"
count = 4
every = 1.5
cap = 30
side = "ahead"
when_full = "wait"
)";

const char* const flat_world = R"(format = 1
world = { plane = "xz", floor_gap = 2, bounds = { min = [-26, -26], max = [26, 26] } }
ground = { circle = { center = [-9, 9], radius = 4 }, speed = 0.5, cost = 2 }
[[wall]]
tiles = { min = [-20, -20], tile_size = 2, rows = ["#####.##", "#......#", "#..##..#", "#......#", "###.####"] }
[[wall]]
polygon = [[4, 14], [9, 12], [7, 19]]
layers = [2]
)";

const char* const flat_kinds = R"(
[enemy.wolf]
flies_over = [2]
steer = "encircle"
[enemy.guard]
state.a = { steer = "patrol", next = [{ when = "in_zone", after = 2, to = "b" }] }
state.b = { steer = [{ do = "ring", radius = 4 }], next = [{ when = "no_route", to = "c" }, { after = 5, to = "c" }] }
state.c = { steer = ["stand_off", "avoid_walls"], next = [{ after = 4, to = "d" }] }
state.d = { steer = "cross", next = [{ after = 3, to = "a" }] }
)";

const char* const deep_world = R"(format = 1
world = { dimensions = 3, bounds = { min = [-26, -26, -26], max = [26, 26, 26] } }
wall = { box = { min = [-14, -14, -3], max = [-8, -10, 3] } }
)";

std::string busy_text(uint32_t dimensions, bool is_edited) {
  const std::string edit =
      dimensions == 2 && is_edited ? "[[wall]]\nline = [[14, -9], [20, -3]]\n" : "";
  std::string text = dimensions == 2 ? flat_world + edit + kinds_in_both + flat_kinds
                                     : std::string(deep_world) + kinds_in_both;
  const std::string_view old = "\"surround\", \"separate\"";
  return is_edited ? text.replace(text.find(old), old.size(), "\"seek\", \"flank\"") : text;
}

std::string keep_text(bool is_edited) {
  std::string text = busy_text(2, is_edited);
  for (const auto& [kind, keys] :
       {std::pair("[enemy.brawler]\n", "links = ['drop', 'climb']\nfalls = true\n"),
        std::pair("[enemy.moth]\n", "links = ['drop', 'jump', 'climb']\nheight = 0.5\n"),
        std::pair("[enemy.wolf]\n", "links = ['drop', 'jump']\nfalls = true\ntilt = 1\n")}) {
    text.insert(text.find(kind) + std::strlen(kind), keys);
  }
  return text + "[[link]]\nsort = 'climb'\nfrom = [9, 0, -7]\nto = [9, 3, -9]\ntwo_way = " +
         (is_edited ? "false" : "true");
}

void weave(void* /*context*/, const beset_batch* batch) {
  for (uint32_t i = 0; i < batch->count; ++i) {
    float& phase = batch->memory[i];
    phase = phase > 1 ? -1 : phase + batch->seconds;
    const Vec3 way = batch->ways[i];
    const float sway = phase * batch->parameters[0];
    batch->pulls[i] = {way.x + way.z * sway, way.y, way.z - way.x * sway};
  }
}

WorldDef with_weave(WorldDef def) {
  static const beset_parameter_def sway{"sway", 1, 0, 2};
  static const beset_behaviour_def behaviour{
      sizeof behaviour, "weave", weave, nullptr, 1, 1, &sway, 1};
  def.behaviours = &behaviour;
  def.behaviour_count = 1;
  def.capacity = busy_capacity;
  return def;
}

Vec3 plus(Vec3 a, Vec3 b, float scale = 1) {
  return {a.x + b.x * scale, a.y + b.y * scale, a.z + b.z * scale};
}

// One tick's meddling. Draws are made in statements or braces, whose order is fixed.
class Meddler {
 public:
  explicit Meddler(World& world)
      : world_(world), tick_(world.tick()), state_(tick_ * 0x9E3779B97F4A7C15U + 1) {
    insist(world_.get(settings_));
    middle_ = plus(plus({}, settings_.bounds_min, 0.5F), settings_.bounds_max, 0.5F);
    insist(world_.list_surfaces(parts_, &part_count_));
    ReadDef read;
    read.capacity = busy_capacity;
    read.enemies = {&bodies_[0].enemy, sizeof(Body)};
    read.kinds = {&bodies_[0].kind, sizeof(Body)};
    read.positions = {&bodies_[0].position, sizeof(Body)};
    read.wanted_velocities = {&bodies_[0].wanted, sizeof(Body)};
    read.goals = {&bodies_[0].goal, sizeof(Body)};
    insist(world_.read(read, &count_));
  }

  void move_things() {
    for (uint32_t index = 0; index < 2; ++index) {
      TargetDef def;
      insist(world_.get_target(busy_targets[index], def));
      const auto leg = static_cast<float>((tick_ / (170 + 60 * index)) % 4);
      const Vec3 way{std::abs(leg - 2) - 1, is_flat() ? 0 : leg - 1.5F, std::abs(leg - 1) - 1};
      const Sweep move{def.position, plus(def.position, way, 0.08F), def.radius};
      Vec3 end{};
      insist(world_.query_moves({&move, 1}, BESET_ALL_LAYERS, index, &end));
      insist(world_.move_target(busy_targets[index], end));
    }
    const Obstacle rock{0, 1};
    const float swing = std::abs(static_cast<float>(tick_ % 400) - 200) / 20;
    const Vec3 place = plus(middle_, {swing, 0, 6});
    const Quat turn{0, swing, 0, 5};
    insist(world_.move_obstacles({&rock, 1}, &place, &turn));
    for (const Body& body : std::span(bodies_).first(count_)) {
      if (body.kind == driven_kind) {
        drive(body);
      }
    }
  }

  void shoot() {
    std::array<Hit, 3> hits{};
    QueryDef def;
    def.most = static_cast<uint32_t>(1 + tick_ % 3);
    def.wall_layers = tick_ % 2;
    def.hits = hits.data();
    def.capacity = hits.size();
    uint32_t count = 0;
    const Sweep sweep{place(), place(), 0.3F};
    const CircleQuery circle{sweep.from, INFINITY};
    const BoxQuery box{sweep.from, {4, 9, 2}, {0, 1, 0, 2}};
    const ConeQuery cone{sweep.from, {1, 0, 1}, 12, 70};
    switch (tick_ % 5) {
      case 0:
        insist(world_.query(def, {&sweep, 1}, &count));
        break;
      case 1:
        insist(world_.query(def, {&circle, 1}, &count));
        break;
      case 2:
        insist(world_.query(def, {&box, 1}, &count));
        break;
      case 3:
        insist(world_.query(def, {&cone, 1}, &count));
        break;
      default:
        insist(world_.query_in_reach(def, std::span(busy_targets).first(1), &count));
    }
    for (const Hit& hit : std::span(hits).first(count)) {
      if (world_.alive(hit.enemy)) {
        uint32_t bits = 0;
        std::memcpy(&bits, &hit.distance, sizeof bits);
        const uint64_t value = hit.user_value * 31 + bits;
        insist(world_.set_user_values({&hit.enemy, 1}, &value));
        afflict({&hit.enemy, 1});
      }
    }
  }

  void restock() {
    std::array<Vec3, 2> places{};
    PlacesDef def;
    def.kind = static_cast<Kind>(2 + draw() % (world_.kind_count() - 2));
    def.target = busy_targets[1];
    def.distance = {6, 24};
    uint32_t found = 0;
    if (tick_ % 16 == 5 && world_.enemy_count() < 110 && (def.kind != 4 || tick_ % 5 == 0)) {
      insist(world_.find_places(def, places, &found));
      insist(world_.spawn(def.kind, std::span(places).first(found)));
    }
  }

  void change_the_world() {
    if (tick_ % 250 == 100) {
      // In the keep, it is at the head of the stairs.
      const std::array corners =
          is_keep() ? std::array{plus(middle_, {16, 3, -9}), plus(middle_, {20, 3, -8})}
                    : std::array{plus(middle_, {-10, -2, -21}), plus(middle_, {-8, 2, -18})};
      WallDef door;
      door.points = corners.data();
      door.point_count = 2;
      door.layers = door_layers;
      insist(tick_ % 500 == 100 ? world_.add_wall(door) : remove_the_door());
    }
    if (tick_ % 190 == 60) {
      BlastDef blast;
      blast.center = place();
      blast.radius = 9;
      blast.impulse = 40;
      insist(world_.blast(blast));
      insist(world_.signal_all("horn"));
      insist(world_.set_target_active(busy_targets[2], tick_ % 380 == 60));
    }
    if (tick_ % 700 == 330) {
      const bool is_edited = tick_ % 1400 == 330;
      insist(world_.reload(is_keep() ? keep_text(is_edited)
                                     : busy_text(settings_.dimensions, is_edited)));
    }
    if (is_keep() && tick_ % 260 == 20) {
      insist(part_count_ == 1 ? add_the_wing() : world_.remove_surface(parts_[1]));
    }
    if (is_keep() && tick_ % 170 == 80) {
      insist(add_or_remove_the_rope());
    }
    if (tick_ % 900 == 450) {
      insist(world_.shift({tick_ % 1800 == 450 ? 64.0F : -32.0F, 0, 8}));
    }
  }

 private:
  struct Body {
    Enemy enemy;
    Kind kind;
    Vec3 position, wanted, goal;
  };

  [[nodiscard]] bool is_flat() const { return settings_.dimensions == 2; }
  [[nodiscard]] bool is_keep() const { return part_count_ > 0; }
  uint64_t draw() {
    state_ = state_ * 6364136223846793005U + 1442695040888963407U;
    return state_ >> 33U;
  }
  Vec3 place() {
    const auto offset = [&] { return static_cast<float>(draw() % 400) / 10 - 20; };
    const float height = is_keep() ? storey_height * static_cast<float>(draw() % 2) : 0;
    return plus(middle_, {offset(), is_flat() ? height : offset(), offset()});
  }

  // It joins the gallery, over the yard, and brings a jump of its own.
  Status add_the_wing() {
    const std::array corners{plus(middle_, {2, 3, -8}), plus(middle_, {7, 3, -8}),
                             plus(middle_, {7, 3, 10}), plus(middle_, {2, 3, 10})};
    const std::array<uint32_t, 6> indices{0, 1, 2, 0, 2, 3};
    LinkDef jump;
    jump.from = plus(middle_, {4, 0, 12});
    jump.to = plus(middle_, {4, 3, 9});
    jump.two_way = 1;
    SurfaceDef def;
    def.vertices = corners.data();
    def.vertex_count = corners.size();
    def.indices = indices.data();
    def.triangle_count = 2;
    def.links = &jump;
    def.link_count = 1;
    return world_.add_surface(def);
  }

  Status add_or_remove_the_rope() {
    std::array<Link, 16> links{};
    uint32_t count = 0;
    insist(world_.list_links(links, &count));
    for (const Link link : std::span(links).first(count)) {
      if (LinkDef def; world_.get_link(link, def) && def.cost == rope_cost) {
        return world_.remove_link(link);
      }
    }
    LinkDef rope;
    rope.sort = BESET_LINK_CLIMB;
    rope.from = plus(middle_, {13, 0, -7});
    rope.to = plus(middle_, {13, 3, -9});
    rope.cost = rope_cost;
    return world_.add_link(rope);
  }

  Status remove_the_door() {
    std::array<Wall, 8> walls{};
    uint32_t count = 0;
    insist(world_.list_walls(walls, &count));
    for (const Wall wall : std::span(walls).first(count)) {
      if (WallDef def; world_.get_wall(wall, def) && def.layers == door_layers) {
        return world_.remove_wall(wall);
      }
    }
    throw std::runtime_error("the door has gone");
  }

  void drive(const Body& body) {
    Vec3 position = plus(body.position, body.wanted, 1.0F / 60);
    if (is_flat() && !is_keep()) {
      position.y = (tick_ / 200 + body.enemy.slot) % 3 == 0 ? 3 : 0;
    }
    const Sweep line{position, body.goal, 0};
    int32_t sees = 0;
    insist(world_.query_sight({&line, 1}, BESET_ALL_LAYERS, 0, &sees));
    const Vec3 route = plus(plus(body.goal, position, -1), {1, 0, 0});
    const Vec3 goal = plus(body.goal, {0.2F, 0, 0});
    DriveDef def;
    def.count = 1;
    def.enemies = &body.enemy;
    def.positions.data = &position;
    if (body.enemy.slot % 2 == 0) {
      def.sights.data = &sees;
      def.routes.data = &route;
      def.goals.data = &goal;
    }
    insist(world_.drive(def));
  }

  void afflict(std::span<const Enemy> enemy) {
    const Vec3 somewhere = place();
    const Vec3 impulse = plus(somewhere, middle_, -1);
    switch (draw() % 40) {
      case 0:
        return insist(world_.knock(enemy, &impulse));
      case 1:
        return insist(world_.slow(enemy, 0.4F, 1.5F));
      case 2:
        return insist(world_.stun(enemy, 0.7F));
      case 3:
        return insist(world_.frighten(enemy, tick_ % 2 == 0 ? &somewhere : nullptr, 1));
      case 4:
        return insist(world_.teleport(enemy, &somewhere));
      case 5:
        return insist(world_.set_target(enemy, busy_targets[1]));
      case 6:
      case 7:
      case 8:
        return insist(world_.remove(enemy));
      default:
        return;
    }
  }

  World& world_;
  uint64_t tick_;
  uint64_t state_;
  WorldDef settings_;
  Vec3 middle_{};
  std::array<Body, busy_capacity> bodies_{};
  uint32_t count_ = 0;
  std::array<Surface, 2> parts_{};
  uint32_t part_count_ = 0;
};

void add_busy_obstacles(World& world, uint32_t dimensions) {
  ObstacleDef rock;
  rock.extent = {2, 1, 1};
  rock.shape = BESET_SHAPE_BOX;
  if (dimensions == 3) {
    const std::array<Vec3, 4> corners{{{4, 0, -2}, {-4, 0, -2}, {0, 4, 3}, {0, -4, 3}}};
    const std::array<uint32_t, 12> indices{0, 1, 2, 1, 0, 3, 0, 2, 3, 1, 3, 2};
    insist(world.add_mesh({sizeof(beset_mesh_def), corners.data(), 0, 4, indices.data(), 4, 0},
                          &rock.mesh));
    rock.shape = BESET_SHAPE_MESH;
  }
  insist(world.add_obstacle(rock));
  for (int index = 0; index < 6; ++index) {
    const auto at = static_cast<float>(index);
    rock.position = {7 * at - 18, 9 - 4 * at, 20 - 7 * at};
    rock.shape = index % 2 == 0 ? rock.shape : BESET_SHAPE_CAPSULE;
    rock.loose = index == 2 ? 1 : 0;
    insist(world.add_obstacle(rock));
  }
}

void populate_busy_game(World& world, uint32_t dimensions, float second_height) {
  add_busy_obstacles(world, dimensions);
  for (uint32_t index = 0; index < busy_targets.size(); ++index) {
    TargetDef target;
    target.kind = index == 2 ? "berry" : "player";
    target.position = {index == 0 ? -15.0F : 12, 0, index == 2 ? 20.0F : -13};
    target.position.y = index == 1 ? second_height : 0;
    target.tokens = 3;
    target.cap = index == 2 ? 5 : 0;
    target.has_view = index == 0 ? 1 : 0;
    target.view_min = {-8, -6, -6};
    target.view_max = {8, 6, 6};
    Target handle{};
    insist(world.add_target(target, &handle));
  }
  for (uint32_t index = 0; index < 90; ++index) {
    const Vec3 place{static_cast<float>(index % 15) * 3 - 21, 0, static_cast<float>(index % 7) * 3};
    const Kind kind = index % world.kind_count();
    insist(world.spawn(kind == 4 && index > 20 ? 0 : kind, {&place, 1}));
  }
}

}  // namespace

World make_empty_world(WorldDef def) {
  World world;
  insist(world.create(with_weave(def)));
  return world;
}

World start_busy_game(uint32_t dimensions, WorldDef def) {
  World world;
  insist(world.load(busy_text(dimensions, false), "busy", with_weave(def)));
  populate_busy_game(world, dimensions, 0);
  return world;
}

World start_keep_game(std::string_view surface, WorldDef def) {
  World world;
  insist(world.load(keep_text(false), "keep", with_weave(def)));
  insist(world.load_surface(surface));
  populate_busy_game(world, 2, storey_height);
  return world;
}

void meddle(World& world) {
  Meddler meddler(world);
  meddler.move_things();
  meddler.shoot();
  meddler.change_the_world();
  meddler.restock();
}

}  // namespace beset::test
