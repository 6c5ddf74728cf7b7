#include "cli/comparison/film.h"

#include "cli/drawing/solids.h"
#include "cli/output/json.h"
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

Film::Film(Play& play, float cell_size)
    : play_(play),
      hit_counter_(play.settings()),
      cell_size_(cell_size),
      unit_(cell_size / 32),
      frame_ticks_(play.period_of(film_frame_seconds)) {
  add_frame();
}

void Film::follow(Role role, uint32_t number, Kind kind, Vec position, float radius) {
  Track& track =
      tracks_.try_emplace({role, number}, Track{kind, radius, frames_, {}, {}}).first->second;
  for (uint32_t axis = 0; axis < 2; ++axis) {
    const int64_t units = std::llround(double{position[axis]} / unit_);
    track.moves.push_back(units - std::exchange(track.last[axis], units));
  }
}

void Film::add_frame() {
  const Scene& scene = play_.scene();
  // Of a large horde, an even sample that stays the same.
  const size_t stride =
      (std::max<uint64_t>(play_.scenario().most_alive(), 1) - 1) / most_filmed + 1;
  for (const Scene::Body& enemy : scene.enemies) {
    if (enemy.number % stride == 0) {
      follow(Role::enemy, enemy.number, enemy.kind, enemy.position, enemy.radius);
    }
  }
  for (uint32_t index = 0; index < scene.targets.size(); ++index) {
    if (const Scene::TargetState& target = scene.targets[index]; target.present) {
      follow(target.is_player ? Role::player : Role::lure, index, 0, target.position,
             target.radius);
    }
  }
  const std::vector<ShownSolid> solids = solids_of(play_.world());
  const size_t obstacles = std::min(obstacles_of(play_.world()).size(), most_filmed);
  for (uint32_t index = 0; index < obstacles; ++index) {
    follow(Role::obstacle, index, 0, solids[index].position,
           frames_ == 0 ? reach_of(solids[index]) : 0);
  }
  ++frames_;
}

void Film::observe() {
  if (frames_ == most_frames) {
    return;
  }
  const Scene& scene = play_.scene();
  const double seconds = rounded(static_cast<double>(scene.tick) / play_.settings().tick_rate);
  hit_counter_.observe(scene);
  for (size_t index = 0; index < scene.targets.size(); ++index) {
    if (const Vec at = scene.targets[index].position; hit_counter_.was_hit(index, scene.tick)) {
      hits_.push_back({seconds, rounded(at.x), rounded(at.y)});
    }
  }
  for (const auto& [tick, from, to, radius] : scene.shots) {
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
  }
  return text_of(
      Json{{"unit", unit_},
           {"frame_seconds", static_cast<double>(frame_ticks_) / play_.settings().tick_rate},
           {"frames", frames_},
           {"is_sample", play_.scenario().most_alive() > most_filmed},
           {"tracks", tracks},
           {"hits", hits_},
           {"shots", shots_}});
}

std::string Film::stage_json() const {
  std::vector<std::string> walls;
  std::ranges::transform(shapes_of(play_.world()), std::back_inserter(walls), path_of);
  const std::optional<Box> bounds = bounds_of(play_.settings());
  return text_of(
      Json{{"cell_size", cell_size_},
           {"bounds",
            bounds ? Json{bounds->low.x, bounds->low.y, bounds->high.x, bounds->high.y} : Json()},
           {"walls", walls}});
}

}  // namespace beset::lab
