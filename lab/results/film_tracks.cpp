#include "results/film_tracks.h"

#include "core/queries/world_queries.h"
#include "drawing/solids.h"

namespace beset::lab {

namespace {

constexpr double shortest_frame_seconds = 0.2;
constexpr size_t most_filmed = 300;  // enemies at once, and obstacles
// About 1.5 MB: 300 enemies for 160 s, or 30 for 20 minutes, before any is dropped.
constexpr uint64_t most_poses = 240000;
constexpr uint64_t most_frames = 6001;
constexpr uint64_t poses_a_track = 16;  // the size of its other keys
constexpr uint64_t small_horde = 40;    // which is always shown whole

float reach_of(const ShownSolid& solid) {
  std::vector<internal::Ball> cover;
  solid.add_cover(cover);
  float reach = 0;
  for (const internal::Ball& ball : cover) {
    reach = std::max(reach, length(ball.centre - solid.position) + ball.radius);
  }
  return reach;
}

template <class Item>
void keep_even_frames(std::vector<Item>& items, uint64_t first_frame) {
  std::vector<Item> kept;
  for (size_t index = first_frame % 2; index < items.size(); index += 2) {
    kept.push_back(items[index]);
  }
  items = std::move(kept);
}

}  // namespace

FilmTracks::FilmTracks(Play& play, float unit, FilmSet* set)
    : play_(play),
      set_(set),
      unit_(unit),
      frame_ticks_(play.period_of(shortest_frame_seconds)),
      stride_((std::max<uint64_t>(play.scenario().most_alive(), 1) - 1) / most_filmed + 1) {
  add_frame();
}

void FilmTracks::observe() {
  if (play_.world().tick() % frame_ticks_ == 0) {
    add_frame();
    while (frames_ > most_frames || (spent_ > most_poses && frames_ > 2)) {
      thin();
    }
  }
}

void FilmTracks::follow(Role role, uint32_t number, Kind kind, Vec position, float radius,
                        float height) {
  const auto [entry, is_new] = tracks_.try_emplace({role, number}, Track{kind, radius, 0, frames_});
  Track& track = entry->second;
  if (set_ != nullptr && is_new) {
    // At one place for all, since a body keeps its size wherever it goes.
    const Vec middle = set_->middle();
    track.radius = set_->length_at(middle, radius);
    track.height = set_->place_of(middle).y - set_->place_of(middle + Vec{0, 0, height}).y;
  }
  const Vec place = shown_in(set_, position);
  track.poses.push_back(
      {{std::llround(double{place.x} / unit_), std::llround(double{place.y} / unit_)},
       set_ != nullptr && role != Role::obstacle && set_->hides(storeys_.back(), position)});
  spent_ += is_new ? 1 + poses_a_track : 1;
}

void FilmTracks::add_frame() {
  const Scene& scene = play_.scene();
  if (set_ != nullptr) {
    const std::optional<size_t> player = play_.scenario().first_player();
    storeys_.push_back(player ? set_->storey_for(scene.targets[*player].position) : 0);
  }
  for (const Scene::Body& enemy : scene.enemies) {
    if (shows(enemy.number)) {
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
  const std::vector<Obstacle> obstacles = obstacles_of(play_.world());
  const bool has_backdrop = set_ != nullptr && play_.surface() == nullptr;
  for (uint32_t index = 0; index < std::min(obstacles.size(), most_filmed); ++index) {
    if (has_backdrop && play_.obstacle_field().is_fixed(obstacles[index])) {
      continue;
    }
    follow(Role::obstacle, index, 0, solids[index].position,
           frames_ == 0 ? reach_of(solids[index]) : 0);
  }
  ++frames_;
}

// Frames and enemies go by turns, so that neither gets very scarce.
void FilmTracks::thin() {
  uint64_t enemy_poses = 0;
  for (const auto& [who, track] : tracks_) {
    enemy_poses += who.first == Role::enemy ? track.poses.size() : 0;
  }
  last_halved_frames_ =
      !last_halved_frames_ || frames_ > most_frames || enemy_poses <= small_horde * frames_;
  if (last_halved_frames_) {
    halve_frames();
  } else {
    stride_ *= 2;
  }
  std::erase_if(tracks_, [&](const auto& entry) {
    const auto& [who, track] = entry;
    return track.poses.empty() || (who.first == Role::enemy && !shows(who.second));
  });
  spent_ = 0;
  for (const auto& [who, track] : tracks_) {
    spent_ += track.poses.size() + poses_a_track;
  }
}

void FilmTracks::halve_frames() {
  for (auto& [who, track] : tracks_) {
    keep_even_frames(track.poses, track.first_frame);
    track.first_frame = (track.first_frame + 1) / 2;
  }
  keep_even_frames(storeys_, 0);
  frames_ = (frames_ + 1) / 2;
  frame_ticks_ *= 2;
}

Json FilmTracks::json() const {
  constexpr std::array roles{"obstacle", "enemy", "lure", "player"};
  Json tracks = Json::array();
  for (const auto& [who, track] : tracks_) {
    std::vector<int64_t> moves;
    std::vector<uint64_t> fades;
    Pose last{};
    for (uint64_t frame = track.first_frame; const Pose& pose : track.poses) {
      moves.insert(moves.end(), {pose.place[0] - last.place[0], pose.place[1] - last.place[1]});
      if (pose.is_hidden != last.is_hidden) {
        fades.push_back(frame);
      }
      last = pose;
      ++frame;
    }
    tracks.push_back({{"role", roles[static_cast<size_t>(who.first)]},
                      {"number", who.second},
                      {"kind", track.kind},
                      {"radius", as_written(track.radius)},
                      {"first_frame", track.first_frame},
                      {"moves", moves}});
    if (set_ != nullptr) {
      tracks.back().update({{"height", as_written(track.height)}, {"fades", fades}});
    }
  }
  Json film{{"unit", unit_},
            {"frame_seconds", static_cast<double>(frame_ticks_) / play_.settings().tick_rate},
            {"frames", frames_},
            {"is_sample", stride_ > 1},
            {"tracks", tracks}};
  if (set_ != nullptr) {
    film["storeys"] = storeys_;
  }
  return film;
}

}  // namespace beset::lab
