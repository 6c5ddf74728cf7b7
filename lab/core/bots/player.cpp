#include "core/bots/player.h"

#include <map>
#include "common/math/trig.h"
#include "core/play/arena.h"
#include "core/queries/roles.h"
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

bool has_dangers(const World& world) {
  for (Kind kind = 0; kind < world.kind_count(); ++kind) {
    for (State state = 0; state < world.state_count(kind); ++state) {
      if (attack_of(world, kind, state) ||
          contains_name(steering_of(world, kind, state), "charge")) {
        return true;
      }
    }
  }
  return std::ranges::any_of(grounds_of(world), &WallShape::is_hazard);
}

std::unique_ptr<Bot> make_bot(const TargetSpec& spec, const Playfield& playfield) {
  switch (spec.bot) {
    case BotKind::orbit:
    case BotKind::kite:
    case BotKind::gap:
      return make_evader(spec, playfield);
    case BotKind::planner:
      return make_planner();
    case BotKind::trailmax:
      return make_trailmax(spec, playfield);
    case BotKind::reflex:
      return make_reflex_bot(spec, playfield);
    default:
      return make_lapper(spec, playfield);
  }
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
  body.turn_rate = spec.turn_rate;
  arena_ = arena_like(world, own, body);
  if (spec.dodges) {
    hazards_underfoot_ = fence_off_hazards(world, arena_, start, spec_.radius);
  }
  copy_obstacles(world);
  require(arena_.spawn(0, std::array{in_arena(start)}, &body_));
  goal_ = add_goal(arena_, surface != nullptr ? start : Vec{});

  std::optional<Box> bounds = bounds_of(settings_);
  if (surface != nullptr) {
    walker_.emplace(arena_);
    bounds = bounds.value_or(surface->extent());
  }
  const Playfield playfield{arena_,  bounds, bounds.value_or(Box{}).middle(), start, seed,
                            surface, flies()};
  bot_ = make_bot(spec_, playfield);
}

void Player::copy_obstacles(const World& world) {
  std::map<uint32_t, Mesh> meshes;  // by their slots in the world
  for (const Obstacle obstacle : obstacles_) {
    ObstacleDef def = copy_of(world, settings_, obstacle);
    if (def.shape == BESET_SHAPE_MESH) {
      const auto [entry, is_new] = meshes.try_emplace(def.mesh.slot);
      if (MeshDef mesh; is_new) {
        require(world.get_mesh(def.mesh, mesh));
        require(arena_.add_mesh(mesh, &entry->second));
      }
      def.mesh = entry->second;
    }
    require(arena_.add_obstacle(def, &copies_.emplace_back()));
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
  if (spec.blocked || spec.dash || (spec.dodges && has_dangers(world))) {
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

void Player::look(size_t target, const Scene& scene) {
  auto& [threats, dangers, from] = seen_.emplace_back();
  from = position_;
  if (spec_.dodges) {
    dangers = dangers_to(target, scene, settings_);
  }
  threats.reserve(scene.enemies.size());
  for (const Scene::Body& enemy : scene.enemies) {
    threats.push_back(
        {enemy.position, level(enemy.velocity), enemy.radius, enemy.top_speed, enemy.position.z});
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

// Once bodies hold it, it takes the nearest direction that is open, so it is trapped only when
// there is none. It feels them at once, with no reaction time.
Vec Player::round_bodies(Vec goal, const Perception& perception, const World& world) {
  constexpr int directions = 24;
  constexpr float stride_in_radii = 3;
  const float stride = stride_in_radii * spec_.radius;
  const auto share_gained = [&](Vec direction, float distance, beset_layers bodies) {
    return dot(slide_to(position_ + direction * distance, world, bodies) - position_, direction) /
           distance;
  };
  const auto is_held = [&](Vec direction) {
    return share_gained(direction, spec_.radius, BESET_ALL_LAYERS) <
           share_gained(direction, spec_.radius, 0) / 2;
  };
  if (perception.seconds < detour_until_ && !is_held(detour_)) {
    return perception.along(detour_);
  }
  const Vec wanted = normalized_or(planar(goal - position_), {});
  if (wanted == Vec{} || !is_held(wanted)) {
    return goal;
  }
  // It tries first the side that it last took, or it would dither in front of a row.
  const int side = cross(wanted, detour_) < 0 ? -1 : 1;
  for (int index = 2; index <= directions; ++index) {
    const int steps = index / 2 * (index % 2 == 0 ? side : -side);
    const Vec direction = turned(wanted, static_cast<double>(steps) / directions);
    if (share_gained(direction, stride, BESET_ALL_LAYERS) > 0.8F) {
      detour_ = direction;
      detour_until_ = perception.seconds + stride / spec_.speed;
      return perception.along(direction);
    }
  }
  return goal;
}

Vec Player::choose_goal(const World& world) {
  const double seconds = static_cast<double>(arena_.tick()) / settings_.tick_rate;
  const Sight& sight = seen_.front();
  std::vector<Threat> on_storey;
  if (walker_ && (spec_.dash || !sight.dangers.empty() || bot_->looks_at(seconds))) {
    for (const Threat& threat : sight.threats) {
      if (walker_->on_one_storey(sight.from, threat.position)) {
        on_storey.emplace_back(threat).position.z = position_.z;
      }
    }
  }
  const Perception perception{spec_,
                              arena_,
                              position_,
                              velocity_,
                              walker_ ? on_storey : sight.threats,
                              seconds,
                              walker_ ? &*walker_ : nullptr,
                              flies()};
  const Vec planned = bot_->goal(perception);
  const Vec goal = spec_.blocked ? round_bodies(planned, perception, world) : planned;
  if (dash_left_ != Vec{}) {
    return perception.along(normalized_or(dash_left_, {1, 0}));
  }
  const float age = static_cast<float>(seen_.size() - 1) / settings_.tick_rate;
  const std::optional<Dodge> way =
      dodge(perception, goal, sight.dangers, age, spec_.dash && seconds >= next_dash_);
  if (!way) {
    return goal;
  }
  if (way->dashes && spec_.dash) {
    dash_left_ = way->direction * spec_.dash->distance;
    next_dash_ = seconds + spec_.dash->every;
  }
  return way->direction == Vec{} ? position_ : perception.along(way->direction);
}

Vec Player::slide_to(Vec wanted, const World& in, beset_layers bodies) const {
  const WorldDef axes = settings_of(in);
  const Sweep move{to_api(axes, position_), to_api(axes, wanted), spec_.radius};
  Vec3 end{};
  require(in.query_moves({&move, 1}, BESET_ALL_LAYERS, bodies, &end));
  return to_lab(axes, end);
}

Vec Player::move(size_t target, const Scene& scene, const World& world) {
  look(target, scene);
  follow_obstacles(world);
  fence_off_behind(hazards_underfoot_, arena_, position_, spec_.radius);
  require(arena_.move_target(goal_, in_arena(choose_goal(world))));
  require(arena_.step());
  const Vec walked = place_in(arena_);
  Vec place = walked;
  if (dash_left_ != Vec{} && spec_.dash) {
    const Vec stride =
        capped(dash_left_, spec_.dash->distance / spec_.dash->seconds / settings_.tick_rate);
    dash_left_ = dash_left_ - stride;
    place = slide_to(position_ + stride, arena_, 0);
  }
  if (spec_.blocked) {
    // The arena has no bodies, so the move is tried again in the real world.
    place = slide_to(place, world, BESET_ALL_LAYERS);
    // Hazards are no walls there, so a body may have turned the move into one.
    constexpr float clear_share = 0.99F;  // one that only brushes a wall is clear of it
    if (!body_fits(arena_, in_arena(place), clear_share * spec_.radius)) {
      place = slide_to(place, arena_, 0);
    }
  }
  // A teleport makes the body look for its route afresh, so rounding is not worth one.
  if (length(level(place - walked)) < spec_.radius / 1000) {
    place = walked;
  } else {
    const Vec3 moved = in_arena(place);
    require(arena_.teleport({&body_, 1}, &moved));
  }
  velocity_ = level(place - position_) * settings_.tick_rate;
  velocity_ = spec_.dash ? capped(velocity_, spec_.speed) : velocity_;
  position_ = place;
  return position_;
}

}  // namespace beset::lab
