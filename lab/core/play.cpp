#include "core/play.h"

#include "base/names.h"
#include "core/spawning.h"

namespace beset::lab {

TargetDef def_of(const TargetSpec& spec, const beset_world_def& settings) {
  TargetDef def;
  def.kind = spec.kind.c_str();
  def.position = to_outer(settings, spec.at);
  def.radius = spec.radius;
  def.solid = spec.solid ? 1 : 0;
  def.active = spec.active ? 1 : 0;
  def.cap = spec.cap;
  if (spec.view) {
    def.has_view = 1;
    def.view_min = to_outer(settings, spec.view->low);
    def.view_max = to_outer(settings, spec.view->high);
  }
  return def;
}

Play::Play(Scenario scenario, const PlayOptions& options) : scenario_(std::move(scenario)) {
  settings_ = scenario_.settings;
  settings_.simd = options.simd;
  require(world_.load(scenario_.world_text, scenario_.name.c_str(), settings_));
  settings_.seed = options.seed.value_or(settings_.seed);
  require(world_.set(settings_));
  if (options.level != nullptr) {
    add_level(options.level);
  }
  obstacles_ = ObstacleField(scenario_, options.meshes, world_);

  read_kinds();
  enemies_ = spawn_all(scenario_, world_);

  const Box arena = bounds_of(settings_).value_or(Box{});
  const auto named_player = [](const TargetSpec& spec) {
    return internal::same_name(spec.kind, "player");
  };
  const bool has_player = std::ranges::any_of(scenario_.targets, named_player);
  for (const TargetSpec& spec : scenario_.targets) {
    const Course& course = courses_.emplace_back(spec, lerp(arena.low, arena.high, 0.5F));
    if (spec.bot == TargetSpec::Bot::circle && course.radius() == 0) {
      refuse(scenario_.name, spec.place,
             "the circle bot runs round the centre through the point at, so at must be off the "
             "centre");
    }
    scene_.targets.push_back({spec.at, spec.radius, false, named_player(spec) || !has_player});
  }
  handles_.resize(courses_.size());
  place_targets(0);
}

// Bounds that the file gives still hold within the level.
void Play::add_level(const beset_level* level) {
  const std::optional<Box> given = bounds_of(settings_);
  Status status = Status::of(beset_level_apply, level, world_.handle());
  require(world_.get(settings_));
  if (const std::optional<Box> edges = bounds_of(settings_); status && given && edges) {
    settings_.bounds_min = to_outer(settings_, edges->nearest_to(given->low));
    settings_.bounds_max = to_outer(settings_, edges->nearest_to(given->high));
    status = world_.set(settings_);
  }
  if (!status) {
    refuse(scenario_.name, scenario_.level.value_or(LevelSpec{}).place,
           std::string("this level does not fit the world: ") + status.message());
  }
}

void Play::read_kinds() {
  for (Kind kind = 0; kind < world_.kind_count(); ++kind) {
    require(world_.get_kind(kind, kinds_.emplace_back()));
    std::vector<StateDef>& states = states_.emplace_back();
    for (State state = 0; state < world_.state_count(kind); ++state) {
      require(world_.get_state(kind, state, states.emplace_back()));
    }
  }
}

uint64_t Play::ticks_in(double seconds) const {
  return static_cast<uint64_t>(std::llround(std::min(seconds * settings_.tick_rate, 1e18)));
}

void Play::place_targets(uint64_t tick) {
  for (size_t index = 0; index < courses_.size(); ++index) {
    const TargetSpec& spec = scenario_.targets[index];
    Scene::Hunted& shown = scene_.targets[index];
    const uint64_t appears = ticks_in(spec.appears);
    const bool present = tick >= appears && tick < ticks_in(spec.vanishes);
    Status status;
    if (present) {
      shown.position =
          courses_[index].at(static_cast<double>(tick - appears) / settings_.tick_rate);
      status = shown.present
                   ? world_.move_target(handles_[index], to_outer(settings_, shown.position))
                   : world_.add_target(def_of(spec, settings_), &handles_[index]);
      const auto switched =
          std::ranges::count_if(spec.switches, [&](float time) { return ticks_in(time) <= tick; });
      shown.active = spec.active == (switched % 2 == 0);
      status = status ? world_.set_target_active(handles_[index], shown.active) : status;
    } else if (shown.present) {
      status = world_.remove_target(handles_[index]);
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

void Play::step() {
  send_signals();
  place_targets(world_.tick() + 1);
  obstacles_.move(world_);
  require(world_.step());
  scene_is_current_ = false;
}

const Scene& Play::scene() {
  if (scene_is_current_) {
    return scene_;
  }
  struct Row {
    Vec3 position, facing;
    Kind kind;
    Target target;
    Enemy enemy;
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
    read.kinds = {&rows[0].kind, sizeof(Row)};
    read.targets = {&rows[0].target, sizeof(Row)};
    read.enemies = {&rows[0].enemy, sizeof(Row)};
    read.states = {&rows[0].state, sizeof(Row)};
    read.flags = {&rows[0].flags, sizeof(Row)};
    read.radii = {&rows[0].radius, sizeof(Row)};
    read.speed_scales = {&rows[0].speed_scale, sizeof(Row)};
    if (settings_.dimensions == 3) {
      read.orientations = {&rows[0].orientation, sizeof(Row)};
    }
    require(world_.read(read));
  }
  std::vector<uint32_t> index_of_slot(handles_.size());
  for (uint32_t index = 0; index < handles_.size(); ++index) {
    if (scene_.targets[index].present) {
      index_of_slot[handles_[index].slot] = index;
    }
  }
  const Vec up = internal::up_of(settings_);
  scene_.tick = world_.tick();
  scene_.enemies.clear();
  for (const Row& row : rows) {
    const float speed = states_[row.kind][row.state].speed;
    // All spawn at the start, so slots are in the order of spawning.
    scene_.enemies.push_back(
        {to_inner(settings_, row.position), row.radius, to_inner(settings_, row.facing), row.kind,
         row.target.generation == 0 ? Scene::nobody : index_of_slot[row.target.slot],
         row.enemy.slot, row.state, row.flags,
         (speed == BESET_SPEED_OF_KIND ? kinds_[row.kind].speed : speed) * row.speed_scale,
         axes_of(internal::as_given(row.orientation)).outward(up)});
  }
  scene_is_current_ = true;
  return scene_;
}

}  // namespace beset::lab
