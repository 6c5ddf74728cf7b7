#include "core/bots/player.h"

#include "core/play/arena.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

ObstacleDef copy_of(const World& world, const beset_world_def& settings, Obstacle obstacle) {
  ObstacleDef def;
  require(world.get_obstacle(obstacle, def));
  def.position = in_arena(to_lab(settings, def.position));
  def.extent = in_arena(to_lab(settings, def.extent));
  def.rotation = internal::to_outer(to_inner(settings, def.rotation));
  return def;
}

}  // namespace

Player::Player(const TargetSpec& spec, Vec start, const World& world, const LevelSurface* surface,
               uint64_t seed)
    : spec_(spec), obstacles_(obstacles_of(world)), position_(start) {
  require(world.get(settings_));
  WorldDef own;
  own.tick_rate = settings_.tick_rate;
  own.capacity = 1;
  KindDef body;
  body.name = "body";
  body.radius = spec_.radius =
      std::max(spec.radius, std::max(spec.speed / 100, internal::limits::smallest_length));
  body.speed = spec.speed;
  body.acceleration = spec.acceleration;
  arena_ = arena_like(world, own, body);
  for (const Obstacle obstacle : obstacles_) {
    require(arena_.add_obstacle(copy_of(world, settings_, obstacle), &copies_.emplace_back()));
  }
  require(arena_.spawn(0, std::array{in_arena(start)}, &body_));
  goal_ = add_goal(arena_, surface != nullptr ? start : Vec{});

  std::optional<Box> bounds = bounds_of(settings_);
  if (surface != nullptr) {
    walker_.emplace(arena_);
    bounds = bounds.value_or(surface->extent());
  }
  const Playfield playfield{arena_, bounds, bounds.value_or(Box{}).middle(), seed, surface};
  using enum TargetSpec::Bot;
  if (spec.bot == planner) {
    bot_ = make_planner();
  } else {
    const bool evades = spec.bot == orbit || spec.bot == kite || spec.bot == gap;
    bot_ = (evades ? make_evader : make_lapper)(spec_, playfield);
  }
}

bool Player::is_needed(const TargetSpec& spec, const Trajectory& trajectory, World& world,
                       const LevelSurface* surface) {
  if (surface != nullptr) {
    return spec.bot != TargetSpec::Bot::still;
  }
  const WorldDef settings = settings_of(world);
  if (spec.bot != TargetSpec::Bot::circle || settings.dimensions == 3) {
    return spec.bot > TargetSpec::Bot::circle;
  }
  if (spec.blocked) {
    return true;
  }
  // A circle that meets nothing is run exactly.
  constexpr int samples = 360;
  const double lap = 2 * std::numbers::pi * trajectory.radius() / std::max(spec.speed, 1e-6F);
  std::vector<Vec3> points(samples);
  for (size_t index = 0; index < points.size(); ++index) {
    points[index] = to_api(settings, trajectory.at(lap * static_cast<double>(index) / samples));
  }
  std::vector<float> clearance(points.size());
  require(world.wall_distances(points, spec.radius, clearance.data()));
  return std::ranges::min(clearance) < spec.radius;
}

void Player::look(const Scene& scene) {
  std::vector<Threat>& threats = seen_.emplace_back();
  threats.reserve(scene.enemies.size());
  for (const Scene::Body& enemy : scene.enemies) {
    if (!walker_ || walker_->on_one_storey(position_, enemy.position)) {
      threats.push_back({enemy.position, planar(enemy.velocity), enemy.radius, enemy.top_speed});
    }
  }
  if (static_cast<float>(seen_.size()) > spec_.reaction * settings_.tick_rate + 1.5F) {
    seen_.pop_front();
  }
}

void Player::follow_obstacles(const World& world) {
  for (size_t index = 0; index < obstacles_.size(); ++index) {
    const ObstacleDef now = copy_of(world, settings_, obstacles_[index]);
    require(arena_.move_obstacles({&copies_[index], 1}, &now.position, &now.rotation));
  }
}

// The arena has no bodies, so the move is tried again in the real world.
Vec Player::stop_at_bodies(Vec wanted, const World& world) {
  const Sweep move{to_api(settings_, position_), to_api(settings_, wanted), spec_.radius};
  Vec3 end{};
  require(world.query_moves({&move, 1}, BESET_ALL_LAYERS, BESET_ALL_LAYERS, &end));
  const Vec place = to_lab(settings_, end);
  // A teleport makes the body look for its route afresh, so rounding is not worth one.
  if (length(planar(place - wanted)) < spec_.radius / 1000) {
    return wanted;
  }
  const Vec3 stopped = in_arena(place);
  require(arena_.teleport({&body_, 1}, &stopped));
  return place;
}

Vec Player::move(const Scene& scene, const World& world) {
  look(scene);
  follow_obstacles(world);
  const double seconds = static_cast<double>(arena_.tick()) / settings_.tick_rate;
  for (Threat& threat : walker_ ? std::span(seen_.front()) : std::span<Threat>()) {
    threat.position.z = position_.z;
  }
  const Vec goal = bot_->goal(
      {spec_, arena_, position_, velocity_, seen_.front(), seconds, walker_ ? &*walker_ : nullptr});
  require(arena_.move_target(goal_, in_arena(goal)));
  require(arena_.step());
  const Vec place = spec_.blocked ? stop_at_bodies(place_in(arena_), world) : place_in(arena_);
  velocity_ = planar(place - position_) * settings_.tick_rate;
  position_ = place;
  return position_;
}

}  // namespace beset::lab
