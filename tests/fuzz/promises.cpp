#include "promises.h"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "../support/counted_heap.h"

namespace beset::fuzz {

namespace {

void follow_ways(void* /*context*/, const beset_batch* batch) {
  for (uint32_t index = 0; index < batch->count; ++index) {
    batch->memory[index] += batch->seconds;
    batch->pulls[index] = batch->ways[index];
  }
}

struct Seen {
  Enemy enemy, prey;
  Vec3 known_place;
  Vec3 position, velocity, facing, wanted, goal;
  Quat orientation;
  float radius, speed_scale, size_scale, link_progress;
};

}  // namespace

void promise(bool holds, const char* what) {
  if (!holds) {
    std::fprintf(stderr, "broken promise: %s\n", what);
    std::abort();
  }
}

void promise_success(const Status& status) { promise(static_cast<bool>(status), status.message()); }

void promise_finite(float number, const char* what) { promise(std::isfinite(number), what); }

void promise_finite(const Vec3& vector, const char* what) {
  promise(std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z), what);
}

std::vector<Enemy> inspect(const World& world) {
  std::vector<Seen> all(world.enemy_count() + 1);
  const auto column = [&](auto Seen::* field) {
    return beset_array{&(all[0].*field), sizeof(Seen)};
  };
  ReadDef def;
  def.capacity = world.enemy_count();
  def.fraction = world.tick() % 2 == 0 ? 1 : 0.5F;
  def.enemies = column(&Seen::enemy);
  def.positions = column(&Seen::position);
  def.velocities = column(&Seen::velocity);
  def.facings = column(&Seen::facing);
  def.wanted_velocities = column(&Seen::wanted);
  def.goals = column(&Seen::goal);
  def.orientations = column(&Seen::orientation);
  def.radii = column(&Seen::radius);
  def.speed_scales = column(&Seen::speed_scale);
  def.size_scales = column(&Seen::size_scale);
  def.link_progress = column(&Seen::link_progress);
  def.known_places = column(&Seen::known_place);
  def.prey = column(&Seen::prey);
  promise_success(world.read(def));
  all.pop_back();
  std::vector<Enemy> enemies;
  for (const Seen& seen : all) {
    const auto [x, y, z, w] = seen.orientation;
    promise_finite(seen.position, "a position is finite");
    promise_finite(seen.velocity, "a velocity is finite");
    promise_finite(seen.facing, "a facing is finite");
    promise_finite(seen.wanted, "a wanted velocity is finite");
    promise_finite(seen.goal, "a goal is finite");
    promise_finite(seen.known_place, "a known place is finite");
    promise(seen.prey.generation == 0 || world.alive(seen.prey), "prey that is read is alive");
    promise_finite(x + y + z + w, "an orientation is finite");
    promise_finite({seen.radius, seen.speed_scale, seen.size_scale}, "a size or scale is finite");
    promise(seen.link_progress >= 0 && seen.link_progress <= 1, "progress is from 0 to 1");
    promise(world.alive(seen.enemy), "an enemy that is read is alive");
    enemies.push_back(seen.enemy);
  }
  return enemies;
}

void play(World& world, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    const Status status = world.step();
    promise(status || status.code() == BESET_OUT_OF_MEMORY || status.code() == BESET_LIMIT_REACHED,
            status.message());
    for (const Event& event : world.events()) {
      promise_finite(event.aim, "an event's aim is finite");
    }
  }
  inspect(world);
}

void promise_to_restore(const World& world) {
  std::string bytes;
  promise_success(world.save(bytes));
  World other;
  Status status = other.create(small_world());
  status = status ? other.restore(bytes) : status;
  if (status.code() != BESET_OUT_OF_MEMORY) {
    promise_success(status);
    promise(other.hash() == world.hash(), "a restored world has the same hash");
  }
}

WorldDef small_world() {
  static test::CountedHeap heap{.limit = size_t{8} << 20U};
  static const beset_parameter_def sway{"sway", 1, 0, 2};
  static const beset_behaviour_def weave{sizeof weave, "weave", follow_ways, nullptr, 1, 1,
                                         &sway,        1};
  WorldDef def;
  def.capacity = 24;
  def.route_budget = 1024;
  def.allocator = heap.allocator();
  def.behaviours = &weave;
  def.behaviour_count = 1;
  return def;
}

Vec3 at_height(const beset_world_def& settings, float along, float across, float height) {
  return settings.plane == BESET_PLANE_XZ ? Vec3{along, height, across}
                                          : Vec3{along, across, height};
}

void add_two_storeys(World& world) {
  WorldDef settings;
  promise_success(world.get(settings));
  const auto at = [&](float along, float across, float height) {
    return at_height(settings, along, across, height);
  };
  const std::array corners{at(-6, -6, 0), at(0, -6, 0), at(0, 6, 0), at(-6, 6, 0),
                           at(0, 3, 0),   at(4, 3, 2),  at(4, 6, 2), at(0, 6, 0),
                           at(4, 3, 2),   at(6, 3, 2),  at(6, 6, 2), at(4, 6, 2),
                           at(-2, -3, 2), at(6, -3, 2), at(6, 3, 2), at(-2, 3, 2)};
  std::vector<uint32_t> indices;
  for (uint32_t first = 0; first < corners.size(); first += 4) {
    indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
  }
  std::array<LinkDef, 2> links;
  links[0].sort = BESET_LINK_DROP;
  links[0].has_ends = 1;
  links[0].from = at(-1.5F, 0, 2);
  links[0].from_end = at(-1.5F, 2, 2);
  links[0].to = at(-3, 0, 0);
  links[0].to_end = at(-3, 2, 0);
  links[1].sort = BESET_LINK_CLIMB;
  links[1].from = at(-3, -2, 0);
  links[1].to = at(-1.5F, -2, 2);
  SurfaceDef def;
  def.vertices = corners.data();
  def.vertex_count = corners.size();
  def.indices = indices.data();
  def.triangle_count = static_cast<uint32_t>(indices.size() / 3);
  def.links = links.data();
  def.link_count = links.size();
  attempt(world, [&] { return world.add_surface(def); });
}

void populate(World& world) {
  WorldDef settings;
  promise_success(world.get(settings));
  const Vec3 low = settings.has_bounds != 0 ? settings.bounds_min : Vec3{-6, -6, -6};
  const Vec3 high = settings.has_bounds != 0 ? settings.bounds_max : Vec3{6, 6, 6};
  const auto place = [&](float along, float across) {
    return Vec3{std::lerp(low.x, high.x, along), std::lerp(low.y, high.y, across),
                std::lerp(low.z, high.z, across)};
  };
  for (const char* kind : {"player", "berry"}) {
    TargetDef def;
    def.kind = kind;
    def.position = place(0.9F, *kind == 'p' ? 0.5F : 0.1F);
    def.tokens = 2;
    if (Target target{}; world.add_target(def, &target)) {
      world.move_target(target, place(0.89F, 0.5F));
    }
  }
  for (uint32_t index = 0; index < 10 && world.kind_count() > 0; ++index) {
    const Vec3 at = place(static_cast<float>(index % 3) / 4 + 0.1F, static_cast<float>(index) / 10);
    if (Enemy enemy{}; world.spawn(index % world.kind_count(), {&at, 1}, &enemy) && index == 1) {
      const Vec3 impulse{3, 1, 1};
      world.knock({&enemy, 1}, &impulse);
      world.slow({&enemy, 1}, 0.5F, 2);
      world.frighten({&enemy, 1}, &low, 2);
      world.set_tag({&enemy, 1}, "wounded", true);
    }
  }
  NoiseDef noise;
  noise.position = place(0.5F, 0.9F);
  world.make_noise(noise);
}

}  // namespace beset::fuzz
