#include "classes/world.h"

#include "engine/worker_pool.h"

namespace beset::godot {

Variant World::run(const std::function<Variant()>& method) {
  const std::scoped_lock lock(mutex_);
  try {
    Variant result = method();
    behaviours_->throw_any_failure();
    return result;
  } catch (const Failure& failure) {
    last_failure = failure;
    throw;
  }
}

beset_world* World::to_read() const {
  if (world_ == nullptr) {
    throw Failure("there is no world yet: call load() or create() first", Error::unconfigured);
  }
  return world_.get();
}

beset_world* World::to_change() const {
  refuse_inside_a_step();
  return to_read();
}

void World::refuse_inside_a_step() const {
  if (behaviours_->is_running()) {
    throw Failure("a behaviour may read the world, but not change it", Error::busy);
  }
}

void World::replace(const Variant& def,
                    const std::function<beset_world*(const beset_world_def&)>& make) {
  refuse_inside_a_step();
  beset_world_def settings;
  beset_world_def_init(&settings, sizeof settings);
  settings.threads = worker_threads(thread_count_);
  const Variant plane = def.get("plane");
  Encoder encoder(plane.is(VariantType::integer) && plane.as<int64_t>() == BESET_PLANE_XZ
                      ? BESET_PLANE_XZ
                      : BESET_PLANE_XY);
  encoder.encode_def(def, world_def_type, settings, "behaviours");
  auto behaviours = std::make_unique<Behaviours>();
  behaviours->take(def.get("behaviours"), encoder, settings);
  world_.reset(make(settings));
  behaviours_ = std::move(behaviours);
}

void World::set_thread_count(uint32_t count) {
  if (exists()) {
    beset_world_def settings;
    beset_world_def_init(&settings, sizeof settings);
    checked(beset_world_get, to_change(), &settings);
    settings.threads = worker_threads(count);
    checked(beset_world_set, to_change(), &settings);
  }
  thread_count_ = count;
}

}  // namespace beset::godot
