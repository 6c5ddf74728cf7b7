#include "cli/comparison/film.h"

#include "cli/drawing/solids.h"
#include "cli/output/json.h"
#include "core/lists.h"
#include "core/queries/wall_shapes.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

constexpr double film_frame_seconds = 0.2;
constexpr uint64_t most_frames = 601;
constexpr size_t most_filmed = 300;  // enemies at once, and obstacles

std::string rectangle_path(Vec low, Vec high) {
  return fmt::format("M{} {}H{}V{}H{}z", low.x, low.y, high.x, high.y, low.x);
}

// As SVG writes it.
std::string path_of(const WallShape& wall) {
  const Vec first = wall.points[0];
  std::string path;
  if (wall.def.shape == BESET_SHAPE_CIRCLE) {
    return fmt::format("M{1} {2}a{0} {0} 0 0 0 {3} 0a{0} {0} 0 0 0 -{3} 0z", wall.def.radius,
                       first.x - wall.def.radius, first.y, 2 * wall.def.radius);
  }
  if (wall.def.shape == BESET_SHAPE_BOX || wall.def.shape == BESET_SHAPE_TILES) {
    for (const Box& box : boxes_of(wall)) {
      path += rectangle_path(box.low, box.high);
    }
    return path;
  }
  for (const Vec point : wall.points) {
    path += fmt::format("{}{} {}", path.empty() ? 'M' : 'L', point.x, point.y);
  }
  return wall.def.shape == BESET_SHAPE_LINE ? path : path + 'z';
}

float reach_of(const ShownSolid& solid) {
  std::vector<internal::Ball> cover;
  solid.add_cover(cover);
  float reach = 0;
  for (const internal::Ball& ball : cover) {
    reach = std::max(reach, length(ball.centre - solid.position) + ball.radius);
  }
  return reach;
}

// JSON would spell out every digit of a float that was widened.
double rounded(double value) { return std::round(value * 1000) / 1000; }

}  // namespace

Film::Film(Play& play, float cell_size, FilmSet* set)
    : play_(play),
      set_(set),
      hit_counter_(play.settings()),
      cell_size_(cell_size),
      unit_(cell_size / 32),
      frame_ticks_(play.period_of(film_frame_seconds)) {
  add_frame();
}

void Film::follow(Role role, uint32_t number, Kind kind, Vec position, float radius, float height) {
  const auto [entry, is_new] =
      tracks_.try_emplace({role, number}, Track{kind, radius, frames_, {}, {}});
  Track& track = entry->second;
  if (set_ != nullptr && is_new) {
    // At one place for all, since a body keeps its size wherever it goes.
    const Vec middle = play_.surface()->extent().middle();
    track.radius = set_->length_at(middle, radius);
    track.height = shown(middle).y - shown(middle + Vec{0, 0, height}).y;
  }
  if (set_ != nullptr && set_->hides(storeys_.back(), position) != (track.fades.size() % 2 == 1)) {
    track.fades.push_back(frames_);
  }
  for (uint32_t axis = 0; axis < 2; ++axis) {
    const int64_t units = std::llround(double{shown(position)[axis]} / unit_);
    track.moves.push_back(units - std::exchange(track.last[axis], units));
  }
}

void Film::add_frame() {
  const Scene& scene = play_.scene();
  if (set_ != nullptr) {
    const std::optional<size_t> player = play_.scenario().first_player();
    storeys_.push_back(player ? set_->storey_for(scene.targets[*player].position) : 0);
  }
  // Of a large horde, an even sample that stays the same.
  const size_t stride =
      (std::max<uint64_t>(play_.scenario().most_alive(), 1) - 1) / most_filmed + 1;
  for (const Scene::Body& enemy : scene.enemies) {
    if (enemy.number % stride == 0) {
      follow(Role::enemy, enemy.number, enemy.kind, enemy.position, enemy.radius, enemy.height);
    }
  }
  for (uint32_t index = 0; index < scene.targets.size(); ++index) {
    if (const Scene::TargetState& target = scene.targets[index]; target.present) {
      follow(target.is_player ? Role::player : Role::lure, index, 0, target.position, target.radius,
             target.height);
    }
  }
  const std::vector<ShownSolid> solids = solids_of(play_.world());
  const size_t obstacles = std::min(obstacles_of(play_.world()).size(), most_filmed);
  for (uint32_t index = 0; index < obstacles; ++index) {
    follow(Role::obstacle, index, 0, solids[index].position,
           frames_ == 0 ? reach_of(solids[index]) : 0);
  }
  add_projectiles();
  ++frames_;
}

// Each for one frame's flight.
void Film::add_projectiles() {
  constexpr size_t most_at_once = 40;
  const float seconds = static_cast<float>(frame_ticks_) / play_.settings().tick_rate;
  for (const Scene::Projectile& shot : even_sample(play_.scene().projectiles, most_at_once)) {
    const Vec direction = normalized_or(shot.velocity, {1, 0});
    const float stride = length(shot.velocity) * seconds;
    const float clear = clear_shot(play_.world(), play_.settings(), shot.position, direction,
                                   std::min(stride, shot.distance_left));
    const Vec from = shown(shot.position);
    const Vec to = shown(shot.position + direction * clear);
    projectiles_.push_back({static_cast<double>(frames_), rounded(clear / stride), rounded(from.x),
                            rounded(from.y), rounded(to.x), rounded(to.y),
                            static_cast<double>(shot.blow.kind)});
  }
}

void Film::observe() {
  if (frames_ == most_frames) {
    return;
  }
  const Scene& scene = play_.scene();
  const double seconds = rounded(static_cast<double>(scene.tick) / play_.settings().tick_rate);
  hit_counter_.observe(scene);
  for (size_t index = 0; index < scene.targets.size(); ++index) {
    if (const Vec at = shown(scene.targets[index].middle());
        hit_counter_.was_hit(index, scene.tick)) {
      hits_.push_back({seconds, rounded(at.x), rounded(at.y)});
    }
  }
  for (const auto& shot : scene.shots) {
    const Vec from = shown(shot.from);
    const Vec to = shown(shot.to);
    const float radius = set_ != nullptr ? set_->length_at(shot.to, shot.radius) : shot.radius;
    shots_.push_back(
        {seconds, rounded(from.x), rounded(from.y), rounded(to.x), rounded(to.y), rounded(radius)});
  }
  if (scene.tick % frame_ticks_ == 0) {
    add_frame();
  }
}

std::string Film::json() const {
  constexpr std::array roles{"obstacle", "enemy", "lure", "player"};
  Json tracks = Json::array();
  for (const auto& [who, track] : tracks_) {
    tracks.push_back({{"role", roles[static_cast<size_t>(who.first)]},
                      {"kind", track.kind},
                      {"radius", track.radius},
                      {"first_frame", track.first_frame},
                      {"moves", track.moves}});
    if (set_ != nullptr) {
      tracks.back().update({{"height", rounded(track.height)}, {"fades", track.fades}});
    }
  }
  Json film{{"unit", unit_},
            {"frame_seconds", static_cast<double>(frame_ticks_) / play_.settings().tick_rate},
            {"frames", frames_},
            {"is_sample", play_.scenario().most_alive() > most_filmed},
            {"tracks", tracks},
            {"hits", hits_},
            {"shots", shots_}};
  if (!projectiles_.empty()) {
    film["projectiles"] = projectiles_;
  }
  if (set_ != nullptr) {
    film["storeys"] = storeys_;
  }
  return text_of(film);
}

std::string Film::stage_json() const {
  if (set_ != nullptr) {
    return text_of(Json{{"cell_size", cell_size_},
                        {"bounds", {0, 0, set_->width(), set_->height()}},
                        {"walls", Json::array()},
                        {"storeys", set_->pictures()}});
  }
  std::vector<std::string> walls;
  std::vector<std::string> see_through;
  std::vector<std::string> hazards;
  for (const WallShape& wall : shapes_of(play_.world())) {
    (wall.def.see_through != 0 ? see_through : walls).push_back(path_of(wall));
  }
  for (const WallShape& ground : grounds_of(play_.world())) {
    if (ground.is_hazard() && ground.footing.lands_in == 0) {
      hazards.push_back(path_of(ground));
    }
  }
  const std::optional<Box> bounds = bounds_of(play_.settings());
  return text_of(
      Json{{"cell_size", cell_size_},
           {"bounds",
            bounds ? Json{bounds->low.x, bounds->low.y, bounds->high.x, bounds->high.y} : Json()},
           {"walls", walls},
           {"see_through", see_through},
           {"hazards", hazards}});
}

}  // namespace beset::lab
