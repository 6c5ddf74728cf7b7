#include "results/film.h"

#include "core/lists.h"
#include "core/queries/wall_shapes.h"
#include "core/queries/world_queries.h"

namespace beset::lab {

namespace {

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

// JSON would spell out every digit of a float that was widened.
double rounded(double value) { return std::round(value * 1000) / 1000; }

}  // namespace

Film::Film(Play& play, float cell_size, FilmSet* set)
    : play_(play),
      set_(set),
      hit_counter_(play.settings()),
      cell_size_(cell_size),
      tracks_(play, cell_size / 32, set) {}

double Film::seconds_at(uint64_t tick) const {
  return rounded(static_cast<double>(tick) / play_.settings().tick_rate);
}

void Film::observe() {
  const Scene& scene = play_.scene();
  add_hits(scene);
  add_shots(scene);
  add_projectiles(scene);
  add_wind_ups(scene);
  add_blasts(scene);
  tracks_.observe();
}

void Film::add_hits(const Scene& scene) {
  hit_counter_.observe(scene);
  for (size_t index = 0; index < scene.targets.size(); ++index) {
    if (hit_counter_.was_hit(index, scene.tick)) {
      const Vec at = shown_in(set_, scene.targets[index].middle());
      counted_hits_ += scene.tick > play_.ticks_in(play_.scenario().warm_up) ? 1U : 0U;
      hits_.add({seconds_at(scene.tick), rounded(at.x), rounded(at.y), counted_hits_});
    }
  }
}

void Film::add_shots(const Scene& scene) {
  for (const Scene::Shot& shot : scene.shots) {
    const Vec from = shown_in(set_, shot.from);
    const Vec to = shown_in(set_, shot.to);
    const float radius = set_ != nullptr ? set_->length_at(shot.to, shot.radius) : shot.radius;
    shots_.add({seconds_at(scene.tick), rounded(from.x), rounded(from.y), rounded(to.x),
                rounded(to.y), rounded(radius)});
  }
}

// Each for a short leg of its flight, since it may yet hit somebody.
void Film::add_projectiles(const Scene& scene) {
  constexpr size_t most_at_once = 40;
  const uint64_t leg_ticks = play_.period_of(0.2);
  if (scene.tick % leg_ticks != 0) {
    return;
  }
  const float seconds = static_cast<float>(leg_ticks) / play_.settings().tick_rate;
  for (const Scene::Projectile& shot : even_sample(scene.projectiles, most_at_once)) {
    const Vec direction = normalized_or(shot.velocity, {1, 0});
    const float stride = length(shot.velocity) * seconds;
    const float clear = clear_shot(play_.world(), play_.settings(), shot.position, direction,
                                   std::min(stride, shot.distance_left));
    const Vec from = shown_in(set_, shot.position);
    const Vec to = shown_in(set_, shot.position + direction * clear);
    projectiles_.add({seconds_at(scene.tick), rounded(seconds * clear / stride), rounded(from.x),
                      rounded(from.y), rounded(to.x), rounded(to.y), shot.blow.kind});
  }
}

// Each once it is over, since it may be cut short.
void Film::add_wind_ups(const Scene& scene) {
  auto over = std::exchange(winding_, {});
  for (const Scene::WindUp& wind_up : scene.wind_ups) {
    if (tracks_.shows(wind_up.attacker)) {
      winding_.emplace(std::pair(wind_up.attacker, wind_up.began), wind_up);
      over.erase({wind_up.attacker, wind_up.began});
    }
  }
  for (const auto& [key, wind_up] : over) {
    wind_ups_.add({seconds_at(wind_up.began), seconds_at(scene.tick), seconds_at(wind_up.ends),
                   wind_up.attacker, wind_up.heals});
  }
}

void Film::add_blasts(const Scene& scene) {
  constexpr size_t most_corners = 32;
  for (const Scene::Hazard& blast : scene.hazards) {
    if (!blast.has_landed) {
      continue;
    }
    std::string path;
    for (const Outline& outline : even_sample(blast.area->outlines(), most_corners)) {
      char move = 'M';
      for (const Vec corner : even_sample(outline.corners, most_corners)) {
        const Vec at = shown_in(set_, corner);
        path += fmt::format("{}{} {}", std::exchange(move, 'L'), rounded(at.x), rounded(at.y));
      }
      path += outline.is_closed ? "z" : "";
    }
    blasts_.add(
        {seconds_at(blast.began), seconds_at(scene.tick), path, blast.thrower != Scene::nobody});
  }
}

std::string Film::json() const {
  Json film = tracks_.json();
  film.update({{"seconds", seconds_at(play_.world().tick())},
               {"hits", hits_.items()},
               {"shots", shots_.items()},
               {"flights", projectiles_.items()},
               {"wind_ups", wind_ups_.items()},
               {"blasts", blasts_.items()}});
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
