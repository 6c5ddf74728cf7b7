// A behaviour of the game's own, named in the file, and changed there while the world runs.
#include <beset/beset.hpp>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace {

void must(const beset::Status& status) {
  if (!status) std::fprintf(stderr, "%s\n", status.message());
  if (!status) std::exit(1);
}

void orbit(void* /*context*/, const beset_batch* batch) {
  for (uint32_t i = 0; i < batch->count; ++i) {
    const beset_vec3 way = batch->ways[i];
    const float x = batch->target_positions[i].x - batch->positions[i].x;
    const float y = batch->target_positions[i].y - batch->positions[i].y;
    const float inwards = 4 * (std::sqrt(x * x + y * y) - batch->parameters[0]);
    batch->pulls[i] = {way.x * inwards - way.y, way.y * inwards + way.x, 0};
  }
}

void load(beset::World& world) {
  const beset_parameter_def distance{"distance", 5, 0, 100};
  beset::BehaviourDef behaviour;
  behaviour.name = "orbit";
  behaviour.steer = orbit;
  behaviour.parameters = &distance;
  behaviour.parameter_count = 1;
  beset::WorldDef def;
  def.behaviours = &behaviour;
  def.behaviour_count = 1;
  must(world.load("format = 1\nenemy.moth.steer = { do = 'orbit', distance = 8 }", "moths", def));
}

float distance_after_ten_seconds(beset::World& world) {
  for (int tick = 0; tick < 600; ++tick) must(world.step());
  beset::Vec3 place{};
  must(world.read_positions({&place, 1}));
  return std::hypot(place.x, place.y);
}

}  // namespace

int main() {
  beset::World world;
  load(world);
  beset::Target lamp{};
  must(world.add_target(beset::TargetDef(), &lamp));
  const beset::Vec3 start{20, 0, 0};
  must(world.spawn(0, {&start, 1}));
  const float before = distance_after_ten_seconds(world);
  must(world.reload("format = 1\nenemy.moth.steer = { do = 'orbit', distance = 3 }"));
  std::printf("it circles at %.0f, then at %.0f\n", before, distance_after_ten_seconds(world));
}
