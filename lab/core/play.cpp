#include "core/play.h"

#include "base/names.h"
#include "core/spawning.h"

namespace beset::lab {

Play::Play(Scenario scenario, const PlayOptions& options) : scenario_(std::move(scenario)) {
  settings_ = scenario_.settings;
  settings_.simd = options.simd;
  require(world_.load(scenario_.world_text, scenario_.name.c_str(), settings_));
  settings_.seed = options.seed.value_or(settings_.seed);
  require(world_.set(settings_));
  if (options.level != nullptr) {
    add_level(options.level);
  }
  kinds_.resize(world_.kind_count());
  spawn_all(scenario_, world_);
  for (Kind kind = 0; kind < kinds_.size(); ++kind) {
    require(world_.get_kind(kind, kinds_[kind]));
  }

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

std::vector<std::string> Play::doubts() {
  std::vector<std::string> found;
  for (Kind kind = 0; kind < kinds_.size() && !scenario_.targets.empty(); ++kind) {
    std::array<Hunt, internal::limits::hunts_per_kind> hunts{};
    uint32_t count = 0;
    require(world_.get_hunts(kind, hunts, &count));
    const auto is_hunted = [&](const TargetSpec& spec) {
      return std::ranges::any_of(std::span(hunts).first(count), [&](const Hunt& hunt) {
        return internal::same_name(hunt.kind, spec.kind);
      });
    };
    if (count > 0 && std::ranges::none_of(scenario_.targets, is_hunted)) {
      found.push_back(fmt::format("{} hunts \"{}\", but no target is of a kind that it hunts",
                                  kinds_[kind].name, hunts[0].kind));
    }
  }
  for (const TargetSpec& spec : scenario_.targets) {
    const Vec3 start = to_outer(settings_, spec.at);
    float distance = 0;
    require(world_.wall_distances({&start, 1}, 0, &distance));
    if (distance < 0) {
      found.push_back(
          fmt::format("a target of kind {} starts in a wall or outside the bounds", spec.kind));
    }
  }
  return found;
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
      TargetDef def;
      def.kind = spec.kind.c_str();
      def.position = to_outer(settings_, shown.position);
      def.radius = spec.radius;
      def.solid = spec.solid ? 1 : 0;
      status = shown.present ? world_.move_target(handles_[index], def.position)
                             : world_.add_target(def, &handles_[index]);
    } else if (shown.present) {
      status = world_.remove_target(handles_[index]);
    }
    if (!status) {
      refuse(scenario_.name, spec.place, status.message());
    }
    shown.present = present;
  }
}

void Play::step() {
  place_targets(world_.tick() + 1);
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
  };
  std::vector<Row> rows(world_.enemy_count());
  if (!rows.empty()) {
    ReadDef read;
    read.capacity = world_.enemy_count();
    read.positions = {&rows[0].position, sizeof(Row)};
    read.facings = {&rows[0].facing, sizeof(Row)};
    read.kinds = {&rows[0].kind, sizeof(Row)};
    read.targets = {&rows[0].target, sizeof(Row)};
    require(world_.read(read));
  }
  std::vector<uint32_t> index_of_slot(handles_.size());
  for (uint32_t index = 0; index < handles_.size(); ++index) {
    if (scene_.targets[index].present) {
      index_of_slot[handles_[index].slot] = index;
    }
  }
  scene_.tick = world_.tick();
  scene_.enemies.clear();
  for (const Row& row : rows) {
    scene_.enemies.push_back(
        {to_inner(settings_, row.position), kinds_[row.kind].radius,
         to_inner(settings_, row.facing), row.kind,
         row.target.generation == 0 ? Scene::nobody : index_of_slot[row.target.slot]});
  }
  scene_is_current_ = true;
  return scene_;
}

}  // namespace beset::lab
