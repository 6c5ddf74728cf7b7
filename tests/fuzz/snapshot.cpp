// A snapshot is given a good length and checksum, so that it reaches the reader, and then played.
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <random>

#include "core/hasher.h"
#include "promises.h"
#include "targets.h"

namespace beset::fuzz {

namespace {

void add_seed_obstacles(World& world) {
  const std::array<Vec3, 4> corners{{{1, 0, -1}, {-1, 0, -1}, {0, 1, 1}, {0, -1, 1}}};
  const std::array<uint32_t, 12> indices{0, 1, 2, 1, 0, 3, 0, 2, 3, 1, 3, 2};
  ObstacleDef def;
  def.extent = {1, 0.5F, 0.5F};
  // Only a 3D world takes the mesh.
  world.add_mesh({sizeof(beset_mesh_def), corners.data(), 0, 4, indices.data(), 4, 0}, &def.mesh);
  for (const beset_shape shape : {BESET_SHAPE_MESH, BESET_SHAPE_BOX, BESET_SHAPE_CAPSULE}) {
    def.shape = shape;
    def.position.y += 2;
    world.add_obstacle(def);
  }
}

}  // namespace

std::string with_sound_envelope(std::string_view input) {
  constexpr size_t length_at = 12;
  std::string bytes(input);
  if (const uint64_t length = bytes.size(); length >= length_at + 2 * sizeof length) {
    std::memcpy(&bytes[length_at], &length, sizeof length);
    internal::Hasher hasher;
    hasher.add(bytes.data(), length - sizeof length);
    const uint64_t checksum = hasher.result();
    std::memcpy(&bytes[length - sizeof checksum], &checksum, sizeof checksum);
  }
  return bytes;
}

void try_snapshot(std::string_view input) {
  const std::string bytes = with_sound_envelope(input);
  World world;
  promise_success(world.create(small_world()));
  if (!attempt(world, [&] { return world.restore(bytes); })) {
    return;
  }
  const std::vector<Enemy> enemies = inspect(world);
  play(world, 2);
  world.advance(0.02);
  world.remove(std::span(enemies).first(enemies.size() / 2));
  populate(world);
  play(world, 1);
  // A world that has the same scenery keeps its own.
  attempt(world, [&] { return world.restore(bytes); });
  play(world, 1);
}

std::string snapshot_seed(std::string_view text) {
  World world;
  promise_success(world.load(text, "seed", small_world()));
  add_seed_obstacles(world);
  // A text cannot hold its surface.
  if (text.find(".surface") != std::string_view::npos) {
    add_two_storeys(world);
  }
  populate(world);
  play(world, 20);
  std::string bytes;
  promise_success(world.save(bytes));
  return bytes;
}

void mutate_snapshot(std::span<uint8_t> bytes, uint32_t seed) {
  constexpr std::array floats{1e-30F, 1e-3F, 0.5F, 3.0F, 900.0F, 1e7F, 1e19F, 3e38F, INFINITY, NAN};
  std::minstd_rand random(seed);
  if (bytes.size() < 4) {
    return;
  }
  // The distance fields come last. They are most of the bytes, and all alike.
  const size_t words = bytes.size() / 4;
  uint8_t* const place = &bytes[4 * (random() % (random() % 2 == 0 ? words : words / 4 + 1))];
  uint32_t word = 0;
  std::memcpy(&word, place, sizeof word);
  const auto draw = [&](uint32_t count) { return static_cast<uint32_t>(random() % count); };
  const std::array choices{word ^ 1U << draw(32), word + draw(5) - 2, draw(8) - 2,
                           std::bit_cast<uint32_t>(floats[draw(floats.size())]) | draw(2) << 31U};
  std::memcpy(place, &choices[draw(choices.size())], sizeof word);
}

}  // namespace beset::fuzz
