#include "core/play/play.h"

#include "core/level/markers.h"
#include "core/play/attacks.h"
#include "core/play/hazards.h"
#include "core/play/hit_counter.h"
#include "core/play/lap_check.h"
#include "core/queries/roles.h"
#include "core/queries/wall_shapes.h"
#include "core/queries/world_queries.h"
#include "core/surface/laps.h"
#include "core/surface/placement.h"

namespace beset::lab {

TargetDef def_of(const TargetSpec& spec, const beset_world_def& settings) {
  TargetDef def;
  def.kind = spec.kind.c_str();
  def.position = to_api(settings, spec.at);
  def.radius = spec.radius;
  def.solid = spec.solid ? 1 : 0;
  def.active = spec.active ? 1 : 0;
  def.cap = spec.cap;
  def.tokens = spec.tokens;
  if (spec.view) {
    def.has_view = 1;
    def.view_min = to_api(settings, spec.view->low);
    def.view_max = to_api(settings, spec.view->high);
  }
  return def;
}

Play::Play(Scenario scenario, const PlayOptions& options)
    : scenario_(std::move(scenario)), level_(options.level) {
  settings_ = scenario_.settings;
  settings_.simd = options.simd;
  settings_.threads = options.threads;
  world_ = scenario_.world_with(settings_);
  settings_.seed = options.seed.value_or(settings_.seed);
  require(world_.set(settings_));
  if (options.level != nullptr) {
    add_level(options.level);
  }
  if (surface_) {
    if (const std::optional<size_t> first = scenario_.first_player()) {
      const TargetSpec& player = scenario_.targets[*first];
      if (const bool repeats = player.replay && player.replay->recording;
          repeats || player.has_place) {
        surface_->move_home_to(repeats ? player.replay->recording->places[0] : player.at);
      }
    }
    settle_targets(scenario_, world_, *surface_);
  }
  require_runnable_laps(scenario_, world_, surface_ != nullptr);
  if (scenario_.adds_pillar && shapes_of(world_).empty()) {
    add_pillar();
  }
  for (TargetSpec& spec : scenario_.targets) {
    if (spec.replay && !spec.replay->recording) {
      refuse(scenario_.name, spec.replay->place, "this replay has not been loaded");
    }
    spec.at = spec.replay ? spec.replay->recording->places[0] : spec.at;
  }
  obstacles_ = ObstacleField(scenario_, options.meshes, world_);

  read_kinds();
  if (surface_) {
    settle_spawns(scenario_, world_, *surface_);
  }
  roster_ = Roster(scenario_, world_);
  list_hazards(field());

  for (const TargetSpec& spec : scenario_.targets) {
    add_control(spec, scenario_.is_player(spec));
    start_player(controls_.size() - 1);
  }
  place_targets(0);
}

Trajectory Play::trajectory_of(const TargetSpec& spec) const {
  const Box arena = bounds_of(settings_).value_or(surface_ ? surface_->extent() : Box{});
  return {spec, lerp(arena.low, arena.high, 0.5F)};
}

void Play::add_control(const TargetSpec& spec, bool is_player) {
  controls_.push_back({trajectory_of(spec)});
  players_.emplace_back();
  scene_.targets.push_back({spec.at, spec.radius, false, is_player});
  scene_.targets.back().height = surface_ ? height_in_radii * spec.radius : 0;
}

std::unique_ptr<Player> Play::make_player(size_t target, const TargetSpec& spec, Vec start) const {
  return std::make_unique<Player>(spec, start, world_, surface(),
                                  settings_.seed + uint64_t{0x9E3779B9} * target);
}

void Play::start_player(size_t target) {
  const TargetSpec& spec = scenario_.targets[target];
  const Trajectory& trajectory = controls_[target].trajectory;
  if (spec.circles() && trajectory.radius() == 0) {
    refuse(scenario_.name, spec.place,
           "this bot runs round the centre, so it must start off it, as with at = [15, 0]");
  }
  try {
    if (Player::is_needed(spec, trajectory, world_, surface())) {
      players_[target] = make_player(target, spec, spec.at);
    }
  } catch (const BadInput& fault) {
    refuse(scenario_.name, spec.place, fault.what());
  }
}

// Bounds that the file gives still hold within the level.
void Play::add_level(const beset_level* level) {
  const std::optional<Box> given = bounds_of(settings_);
  Status status = Status::of(beset_level_apply, level, world_.handle());
  require(world_.get(settings_));
  if (const std::optional<Box> edges = bounds_of(settings_); status && given && edges) {
    settings_.bounds_min = to_api(settings_, edges->nearest_to(given->low));
    settings_.bounds_max = to_api(settings_, edges->nearest_to(given->high));
    status = world_.set(settings_);
  }
  if (!status) {
    refuse(scenario_.name, scenario_.level.value_or(LevelSpec{}).place,
           std::string("this level does not fit the world: ") + status.message());
  }
  if (settings_.dimensions == 2 && info_of(level).dimensions == 3) {
    surface_ = std::make_unique<LevelSurface>(level);
    scene_.floor_gap = settings_.floor_gap;
  }
}

void Play::add_pillar() {
  constexpr float size_in_radii = 6;
  constexpr float lane_in_radii = 5;
  Vec middle = bounds_of(settings_).value_or(Box{}).middle();
  WallDef pillar;
  pillar.shape = BESET_SHAPE_CIRCLE;
  pillar.point_count = 1;
  const TargetSpec& player = scenario_.targets[scenario_.first_player().value_or(0)];
  pillar.radius = std::max(
      {size_in_radii * player.radius, player.speed / 5, internal::limits::smallest_length});
  if (surface_) {
    // It must not close a corridor, so it goes where there is room to run round it.
    const float lane = lane_in_radii * player.radius;
    const internal::Ball open =
        open_place(world_, surface_->piece_under(player.at), pillar.radius + lane, player.at);
    middle = open.centre;
    pillar.radius = std::max(open.radius - lane, open.radius / 4);
  }
  const Vec3 centre = to_api(settings_, middle);
  pillar.points = &centre;
  require(world_.add_wall(pillar));
  // A player who would be in it starts beside it.
  for (TargetSpec& spec : scenario_.targets) {
    if (scenario_.is_player(spec) &&
        separation(spec.at, middle, scene_.floor_gap) < pillar.radius + spec.radius) {
      spec.at = middle +
                normalized_or(planar(spec.at - middle), {1, 0}) * (pillar.radius + 2 * spec.radius);
      spec.at = surface_ ? Walker(world_).ground_at(spec.at) : spec.at;
    }
  }
}

void Play::read_kinds() {
  kinds_.clear();
  states_.clear();
  attacks_.clear();
  for (Kind kind = 0; kind < world_.kind_count(); ++kind) {
    kinds_.push_back(kind_of(world_, kind));
    attacks_.push_back(has_attack(world_, kind));
    std::vector<StateDef>& states = states_.emplace_back();
    for (State state = 0; state < world_.state_count(kind); ++state) {
      require(world_.get_state(kind, state, states.emplace_back()));
    }
  }
}

uint64_t Play::ticks_in(double seconds) const {
  return static_cast<uint64_t>(std::llround(std::min(seconds * settings_.tick_rate, 1e18)));
}

Vec Play::next_place(size_t target, uint64_t ticks_in_play) {
  if (const std::optional<Vec>& place = controls_[target].manual_position) {
    return *place;
  }
  return players_[target] && scene_.targets[target].present
             ? players_[target]->move(target, scene(), world_)
             : controls_[target].trajectory.at(static_cast<double>(ticks_in_play) /
                                               settings_.tick_rate);
}

void Play::place_targets(uint64_t tick) {
  for (size_t index = 0; index < controls_.size(); ++index) {
    const TargetSpec& spec = scenario_.targets[index];
    Scene::TargetState& shown = scene_.targets[index];
    const uint64_t appears = ticks_in(spec.appears);
    // Were a replay to stand where it ends, its hits would say nothing about the run.
    const uint64_t leaves = std::min(
        ticks_in(spec.vanishes),
        spec.replay ? appears + ticks_in(spec.replay->recording->times.back()) + 1 : UINT64_MAX);
    const bool present = tick >= appears && tick < leaves && !combat_.has_fallen(index);
    Status status;
    if (present) {
      const Vec place = next_place(index, tick - std::max(appears, controls_[index].since));
      shown.velocity = shown.present ? (place - shown.position) * settings_.tick_rate : Vec{};
      shown.position = place;
      status = shown.present ? world_.move_target(shown.handle, to_api(settings_, shown.position))
                             : world_.add_target(def_of(spec, settings_), &shown.handle);
      const auto switched =
          std::ranges::count_if(spec.switches, [&](float time) { return ticks_in(time) <= tick; });
      shown.active = spec.active == (switched % 2 == 0);
      status = status ? world_.set_target_active(shown.handle, shown.active) : status;
    } else if (shown.present) {
      status = world_.remove_target(shown.handle);
    }
    if (!status) {
      refuse(scenario_.name, spec.place, status.message());
    }
    shown.present = present;
  }
}

void Play::send_signals() {
  for (const SignalSpec& signal : scenario_.signals) {
    if (ticks_in(signal.at) == world_.tick()) {
      require(signal.group ? world_.signal_group(*signal.group, signal.name.c_str())
                           : world_.signal_all(signal.name.c_str()));
    }
  }
}

// The lab stands in for an engine, with a plain character controller.
void Play::move_driven_bodies() {
  struct Body {
    Enemy enemy;
    Kind kind;
    Sweep move;
  };
  std::vector<Body> bodies(world_.enemy_count() + 1);
  ReadDef read;
  read.capacity = world_.enemy_count();
  read.enemies = {&bodies[0].enemy, sizeof(Body)};
  read.kinds = {&bodies[0].kind, sizeof(Body)};
  read.positions = {&bodies[0].move.from, sizeof(Body)};
  read.wanted_velocities = {&bodies[0].move.to, sizeof(Body)};
  read.radii = {&bodies[0].move.radius, sizeof(Body)};
  require(world_.read(read));
  for (auto& [enemy, kind, move] : std::span(bodies).first(read.capacity)) {
    if (kinds_[kind].driven != 0) {
      move.to = to_api(settings_, to_lab(settings_, move.from) +
                                      to_lab(settings_, move.to) * (1 / settings_.tick_rate));
      Vec3 end{};
      require(world_.query_moves({&move, 1}, BESET_ALL_LAYERS & ~kinds_[kind].flies_over, 0, &end));
      DriveDef drive;
      drive.count = 1;
      drive.enemies = &enemy;
      drive.positions.data = &end;
      require(world_.drive(drive));
    }
  }
}

void Play::before_step() {
  scene_.shots.clear();
  if (combat_.has_weapons()) {
    scene();
    combat_.fire_weapons(field());
  }
  combat_.make_noises(field());
  roster_.respawn_those_due(scenario_, scene_, world_);
  send_signals();
  place_targets(world_.tick() + 1);
  obstacles_.move(world_);
}

void Play::after_step() {
  roster_.enrol_waves(world_);
  if (std::ranges::any_of(kinds_, &KindDef::driven)) {
    move_driven_bodies();
  }
  scene_is_current_ = false;
  scene_.strikes.clear();
  for (Scene::TargetState& target : scene_.targets) {
    target.blow.reset();
    target.burnt = target.healed = 0;
  }
  if (!scene_.hazards.empty() || has_attacks_to_play(scene_, world_)) {
    scene();
    play_attacks(field());
    combat_.count_kills(play_hazards(field()));
    scene_is_current_ = false;
  }
  if (combat_.has_health()) {
    combat_.take_hits(scene());
  }
}

std::optional<Kind> Play::kind_in_reach(Target target) const {
  const std::vector<Hit> hits = all_hits([&](const QueryDef& def, uint32_t* count) {
    return world_.query_in_reach(def, {&target, 1}, count);
  });
  const auto nearest =
      std::ranges::find_if(hits, [&](const Hit& any) { return !attacks_[any.kind]; });
  return nearest != hits.end() ? std::optional(nearest->kind) : std::nullopt;
}

const std::vector<Scene::TargetState>& Play::targets_with_reach() {
  bool has_reach = false;
  for (Kind kind = 0; kind < kinds_.size(); ++kind) {
    has_reach = has_reach || (kinds_[kind].reach > 0 && !attacks_[kind]);
  }
  for (Scene::TargetState& target : scene_.targets) {
    target.in_reach_of =
        has_reach && target.is_playing() ? kind_in_reach(target.handle) : std::nullopt;
  }
  return scene_.targets;
}

const Scene& Play::scene() {
  if (scene_is_current_) {
    return scene_;
  }
  struct Row {
    Vec3 position, facing, velocity;
    Kind kind;
    Target target;
    Enemy enemy, prey;
    State state;
    beset_flags flags;
    float radius, speed_scale;
    Quat orientation;
  };
  std::vector<Row> rows(world_.enemy_count());
  if (!rows.empty()) {
    ReadDef read;
    read.capacity = world_.enemy_count();
    read.positions = {&rows[0].position, sizeof(Row)};
    read.facings = {&rows[0].facing, sizeof(Row)};
    read.velocities = {&rows[0].velocity, sizeof(Row)};
    read.kinds = {&rows[0].kind, sizeof(Row)};
    read.targets = {&rows[0].target, sizeof(Row)};
    read.enemies = {&rows[0].enemy, sizeof(Row)};
    read.prey = {&rows[0].prey, sizeof(Row)};
    read.states = {&rows[0].state, sizeof(Row)};
    read.flags = {&rows[0].flags, sizeof(Row)};
    read.radii = {&rows[0].radius, sizeof(Row)};
    read.speed_scales = {&rows[0].speed_scale, sizeof(Row)};
    if (settings_.dimensions == 3) {
      read.orientations = {&rows[0].orientation, sizeof(Row)};
    }
    require(world_.read(read));
  }
  std::vector<uint32_t> index_of_slot(controls_.size());
  for (uint32_t index = 0; index < controls_.size(); ++index) {
    if (scene_.targets[index].present) {
      index_of_slot[scene_.targets[index].handle.slot] = index;
    }
  }
  const Vec up = internal::up_of(settings_);
  scene_.tick = world_.tick();
  scene_.enemies.clear();
  for (const Row& row : rows) {
    const float speed = states_[row.kind][row.state].speed;
    scene_.enemies.push_back(
        {to_lab(settings_, row.position), row.radius, to_lab(settings_, row.facing), row.kind,
         row.target.generation == 0 ? Scene::nobody : index_of_slot[row.target.slot],
         roster_.number_of(row.enemy), row.state, row.flags,
         (speed == BESET_SPEED_OF_KIND ? kinds_[row.kind].speed : speed) * row.speed_scale,
         axes_of(internal::as_given(row.orientation)).outward(up),
         to_lab(settings_, row.velocity)});
    Scene::Body& body = scene_.enemies.back();
    const KindDef& kind = kinds_[row.kind];
    body.prey = row.prey.generation == 0 ? Scene::nobody : roster_.number_of(row.prey);
    body.health = kind.health - static_cast<float>(roster_.wounds(body.number));
    if (surface_) {
      body.height = row.radius * (kind.height > 0 ? kind.height / kind.radius : height_in_radii);
    }
  }
  // Slots are in the order of spawning until one is used again.
  if (roster_.deaths() > 0 || scenario_.wave_count > 0) {
    std::ranges::sort(scene_.enemies, {}, &Scene::Body::number);
  }
  targets_with_reach();
  note_touches_on_slopes(scene_, world_);
  scene_is_current_ = true;
  return scene_;
}

}  // namespace beset::lab
