#include "session.h"

#include "core/editing/toml_writer.h"
#include "core/queries/roles.h"
#include "core/queries/world_queries.h"
#include "core/surface/walker.h"
#include "document.h"
#include "drawing/surface_camera.h"

namespace beset::lab {

namespace {

constexpr const char* lure_kind = "lure";
constexpr float lure_seconds = 5;
constexpr float lure_range_in_radii = 24;
constexpr double seconds_remembered = 30;
constexpr size_t bytes_remembered = size_t{128} << 20;

// All that a running world cannot follow.
std::string setup_of(const Scenario& scenario) {
  const Value root = document_of(scenario.world_text, scenario.name);
  std::string setup = toml_of_each({member_of(&root, "spawn"), member_of(&root, "target"),
                                    member_of(&root, "obstacle"), member_of(&root, "level"),
                                    member_of(&root, "run")});
  // A reload keeps a setting that the text drops, so the keys count too.
  for (const Value* table : {member_of(&root, "enemy"), member_of(&root, "world")}) {
    for (const Value& item : table != nullptr ? std::span(table->items) : std::span<Value>()) {
      setup += toml_key(item.key) + '\n';
    }
  }
  for (const StandIn& stand_in : scenario.stand_ins) {
    setup += fmt::format("{} {}\n", stand_in.name, fmt::join(stand_in.parameters, " "));
  }
  const beset_world_def& world = scenario.settings;
  return setup + fmt::format("{} {} {} {} {}", world.dimensions, world.plane, world.capacity,
                             world.seed, world.tick_rate);
}

}  // namespace

Session::Session(ScenarioFile file)
    : file_(std::move(file)),
      play_(file_.scenario, file_.options()),
      meter_(play_.settings()),
      player_(file_.scenario.first_player()) {
  if (player_) {
    own_spec_ = play_.scenario().targets[*player_];
    trail_.push_back(play_.targets()[*player_].position);
  }
  remember();
}

const StoreyMap& Session::storeys() {
  if (play_.surface() == nullptr) {
    throw BadInput("this world has no surface");
  }
  if (!storeys_) {
    storeys_ = std::make_unique<StoreyMap>(*play_.surface(), pieces_in_play(play_));
  }
  return *storeys_;
}

bool Session::can_take(const ScenarioFile& edited) const {
  return setup_of(edited.scenario) == setup_of(play_.scenario());
}

void Session::take(const ScenarioFile& edited) {
  play_.reload(edited.scenario.world_text);
  make_kinds_hunt_lures();
}

void Session::hand_to(const std::string& driver) {
  if (!player_) {
    throw BadInput("this file has no [[target]] to play");
  }
  TargetSpec spec = own_spec_;
  if (driver != "file") {
    spec.hand_to(driver == "person" ? TargetSpec::Bot::still
                                    : static_cast<TargetSpec::Bot>(
                                          index_of(driver, "bot", TargetSpec::bot_names)));
    if (!TargetSpec::can_play(spec.bot, play_.settings().dimensions)) {
      throw BadInput(TargetSpec::choices_in_3d);
    }
  }
  if (driver != "file" && play_.surface() == nullptr) {
    // A circle runs through that point, which must be well off the centre.
    const std::optional<Box> bounds = bounds_of(play_.settings());
    const Vec centre = spec.center.value_or(bounds.value_or(Box{}).middle());
    const Vec size = bounds ? bounds->high - bounds->low : Vec{8, 8} * spec.speed;
    const float radius = 0.36F * std::min(size.x, size.y);
    spec.at = length(spec.at - centre) < radius / 4 ? centre + Vec{radius} : spec.at;
  }
  play_.set_target(*player_, spec);
  driver_ = driver;
  velocity_ = {};
}

void Session::move_person() {
  const size_t player = player_.value_or(0);
  const TargetSpec& spec = play_.scenario().targets[player];
  const beset_world_def& settings = play_.settings();
  const float acceleration = spec.acceleration > 0 ? spec.acceleration : 10 * spec.speed;
  velocity_ =
      velocity_ + capped(direction_ * spec.speed - velocity_, acceleration / settings.tick_rate);
  const Vec from = play_.targets()[player].position;
  const Sweep move{to_api(settings, from),
                   to_api(settings, from + velocity_ * (1 / settings.tick_rate)), spec.radius};
  Vec3 end{};
  require(play_.world().query_moves({&move, 1}, BESET_ALL_LAYERS,
                                    spec.blocked ? BESET_ALL_LAYERS : 0, &end));
  play_.set_target_position(player, to_lab(settings, end));
}

void Session::shoot(std::optional<Vec> aim) {
  if (!player_ || !play_.targets()[*player_].present || play_.world().tick() < reloaded_) {
    return;
  }
  const Scene::TargetState& player = play_.targets()[*player_];
  const std::vector<Scene::Body>& enemies = play_.scene().enemies;
  if (!aim && !enemies.empty()) {
    aim = std::ranges::min(enemies, {}, [&](const Scene::Body& enemy) {
            return length_squared(enemy.position - player.position);
          }).middle();
  }
  const float size = std::max(player.radius, play_.scenario().targets[*player_].speed / 20);
  const WeaponSpec weapon{WeaponSpec::Type::beam, 24 * size, size / 2, 0.4F};
  if (aim) {
    play_.shoot(*player_, weapon, *aim);
    reloaded_ = play_.world().tick() + play_.period_of(weapon.reload);
  }
}

void Session::throw_lure(Vec place) {
  TargetSpec lure;
  lure.kind = lure_kind;
  lure.at = bounds_of(play_.settings()).value_or(Box{place, place}).nearest_to(place);
  lure.at = play_.surface() != nullptr ? Walker(play_.world()).ground_at(lure.at) : lure.at;
  lure.radius = player_ ? 0.6F * play_.targets()[*player_].radius : 0;
  lure.solid = false;
  lure.vanishes =
      static_cast<float>(play_.world().tick()) / play_.settings().tick_rate + lure_seconds;
  play_.set_target(play_.targets().size(), lure);
  has_thrown_ = true;
  make_kinds_hunt_lures();
}

// Only once one is thrown, so that until then a file plays just as it does in the command.
void Session::make_kinds_hunt_lures() {
  World& world = play_.world();
  for (Kind kind = 0; has_thrown_ && kind < world.kind_count(); ++kind) {
    std::vector<HuntEntry> hunts = own_hunts_of(world, kind, BESET_WHOLE_KIND);
    const auto is_lure = [](const HuntEntry& any) {
      return internal::same_name(any.kind, lure_kind);
    };
    if (std::ranges::none_of(hunts, is_lure) && hunts.size() < internal::limits::hunts_per_kind) {
      HuntEntry lure{lure_kind, "", "", {}};
      lure.rest.within = lure_range_in_radii * play_.kinds()[kind].radius;
      hunts.insert(hunts.begin(), lure);
      set_own_hunts(world, kind, BESET_WHOLE_KIND, hunts);
    }
  }
}

void Session::before_step() {
  while (checkpoints_.back().tick > play_.world().tick()) {
    play_.drop(checkpoints_.back().play);
    checkpoints_.pop_back();
  }
  if (driver_ == "person") {
    move_person();
  }
  play_.before_step();
}

void Session::after_step() {
  play_.after_step();
  meter_.observe(play_);
  fight_->observe();
  const uint64_t tick = play_.world().tick();
  if (player_) {
    trail_.resize(static_cast<size_t>(tick));
    trail_.push_back(play_.targets()[*player_].position);
  }
  // The larger a world is, the less often it is kept.
  const double share = static_cast<double>(checkpoints_.back().play.bytes) / bytes_remembered;
  if (tick - checkpoints_.back().tick >=
      play_.period_of(std::max(share * seconds_remembered, 0.1))) {
    remember();
  }
}

void Session::remember() {
  const uint64_t tick = play_.world().tick();
  checkpoints_.push_back({tick, play_.save(), meter_, driver_});
  while (tick - checkpoints_.front().tick > play_.ticks_in(seconds_remembered)) {
    play_.drop(checkpoints_.front().play);
    checkpoints_.pop_front();
  }
}

std::vector<uint64_t> Session::remembered_ticks() const {
  std::vector<uint64_t> ticks(checkpoints_.size());
  std::ranges::transform(checkpoints_, ticks.begin(), &Checkpoint::tick);
  return ticks;
}

void Session::rewind(size_t index) {
  const Checkpoint& checkpoint = checkpoints_[std::min(index, checkpoints_.size() - 1)];
  play_.restore(checkpoint.play);
  meter_ = checkpoint.meter;
  fight_ = std::make_unique<FightPainter>(play_);
  reloaded_ = 0;
  make_kinds_hunt_lures();
  if (checkpoint.driver != driver_) {
    hand_to(std::string(driver_));
  }
}

std::string Session::recording() const {
  std::string rows = "seconds,x,y,z\n";
  const uint64_t last = play_.world().tick();
  for (size_t tick = 0; tick < trail_.size() && tick <= last; ++tick) {
    const Vec place = play_.scenario().space.swapped(trail_[tick]);
    rows += fmt::format("{},{},{},{}\n", static_cast<double>(tick) / play_.settings().tick_rate,
                        place.x, place.y, place.z);
  }
  return rows;
}

}  // namespace beset::lab
