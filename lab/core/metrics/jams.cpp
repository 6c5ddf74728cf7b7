#include "core/metrics/jams.h"

#include "core/metrics/mean.h"
#include "core/metrics/measures.h"
#include "core/play/point_grid.h"

namespace beset::lab {
namespace {

constexpr double seconds_between_looks = 0.25;

bool is_hunter(const Scene::Body& enemy) {
  constexpr beset_flags unable = BESET_FLAG_NO_ROUTE | BESET_FLAG_STUNNED | BESET_FLAG_FRIGHTENED;
  return enemy.hunts != Scene::nobody && enemy.top_speed > 0 &&
         (enemy.flags & (BESET_FLAG_PURSUING | unable)) == BESET_FLAG_PURSUING;
}

// By place in the scene. With `piles`, one that is within its radius of another that has, has too.
std::vector<bool> who_has_arrived(Play& play, bool piles) {
  const Scene& scene = play.scene();
  const auto is_near = [&](const Scene::Body& enemy, Vec place, float radius) {
    int32_t is_clear = 0;
    if (separation(place, enemy.position, scene.floor_gap) < 2 * enemy.radius + radius) {
      const Sweep line{to_api(play.settings(), enemy.middle()),
                       to_api(play.settings(), place + Vec{0, 0, enemy.height / 2}), 0};
      require(play.world().query_sight({&line, 1}, BESET_ALL_LAYERS, 0, &is_clear));
    }
    return is_clear != 0;
  };
  std::vector<bool> has_arrived(scene.enemies.size());
  std::vector<uint32_t> pile;
  PointGrid grid(median_diameter(scene), scene.enemies.size(), play.settings().dimensions);
  float largest = 0;
  for (uint32_t index = 0; index < scene.enemies.size(); ++index) {
    const Scene::Body& enemy = scene.enemies[index];
    grid.add(enemy.position);
    largest = std::max(largest, enemy.radius);
    if (is_hunter(enemy) &&
        ((enemy.flags & (BESET_FLAG_IN_REACH | BESET_FLAG_ARRIVED)) != 0 ||
         is_near(enemy, scene.targets[enemy.hunts].position, scene.targets[enemy.hunts].radius))) {
      has_arrived[index] = true;
      pile.push_back(index);
    }
  }
  while (piles && !pile.empty()) {
    const Scene::Body& member = scene.enemies[pile.back()];
    pile.pop_back();
    // A stream is no pile.
    if (length(member.velocity) > member.top_speed / 2) {
      continue;
    }
    grid.for_each_near(member.position, member.radius + 2 * largest, [&](uint32_t other) {
      if (!has_arrived[other] && is_near(scene.enemies[other], member.position, member.radius)) {
        has_arrived[other] = true;
        pile.push_back(other);
      }
    });
  }
  return has_arrived;
}

bool is_time_to_look(Play& play) {
  return play.world().tick() % play.period_of(seconds_between_looks) == 0 &&
         play.world().enemy_count() > 0;
}

}  // namespace

void StuckMeter::observe(Play& play) {
  constexpr float spot_in_radii = 4;
  if (!is_time_to_look(play)) {
    return;
  }
  const Scene& scene = play.scene();
  stays_.resize(std::max<size_t>(stays_.size(), scene.enemies.back().number + 1));
  for (const Scene::Body& enemy : scene.enemies) {
    // A slow one would not leave its spot in that time even alone.
    const float spot = std::min(spot_in_radii * enemy.radius, enemy.top_speed);
    if (Stay& stay = stays_[enemy.number];
        !is_hunter(enemy) || stay.since == 0 || length(enemy.position - stay.place) > spot) {
      stay = {enemy.position, is_hunter(enemy) ? scene.tick : 0};
    }
  }
}

std::optional<double> StuckMeter::share(Play& play) const {
  constexpr double stuck_seconds = 5;
  const Scene& scene = play.scene();
  const auto has_stayed = [&](const Scene::Body& enemy) {
    const uint64_t since = enemy.number < stays_.size() ? stays_[enemy.number].since : 0;
    return since != 0 && scene.tick - since >= play.ticks_in(stuck_seconds);
  };
  const std::vector<bool> has_arrived = std::ranges::any_of(scene.enemies, has_stayed)
                                            ? who_has_arrived(play, true)
                                            : std::vector<bool>();
  Mean stuck;
  for (size_t index = 0; index < scene.enemies.size(); ++index) {
    if (is_hunter(scene.enemies[index])) {
      stuck.add(has_stayed(scene.enemies[index]) && !has_arrived[index] ? 1 : 0);
    }
  }
  return stuck.value();
}

void JamMeter::observe() {
  constexpr float held_below = 0.25F;
  if (!is_time_to_look(play_)) {
    return;
  }
  const Scene& scene = play_.scene();
  const float seconds =
      static_cast<float>(play_.period_of(seconds_between_looks)) / play_.settings().tick_rate;
  const std::vector<bool> has_arrived = who_has_arrived(play_, !free_run_);
  cell_size_ = cell_size_ > 0 ? cell_size_ : median_diameter(scene);
  journeys_.resize(std::max<size_t>(journeys_.size(), scene.enemies.back().number + 1));
  for (size_t index = 0; index < scene.enemies.size(); ++index) {
    const Scene::Body& enemy = scene.enemies[index];
    Journey& journey = journeys_[enemy.number];
    const float moved = length(enemy.position - std::exchange(journey.place, enemy.position));
    if (!is_hunter(enemy)) {
      continue;
    }
    if (journey.began && !has_arrived[index] && moved < held_below * enemy.top_speed * seconds) {
      const Vec cells = enemy.position * (1 / cell_size_);
      delays_[{internal::cell_of(cells.x), internal::cell_of(cells.y),
               play_.surface() != nullptr ? internal::cell_of(cells.z) : 0}] += seconds;
    }
    journey.began = journey.began.value_or(scene.tick);
    journey.ended = has_arrived[index] ? journey.ended.value_or(scene.tick) : journey.ended;
  }
}

JamMeter::Lateness JamMeter::against_free_run(Play& again) const {
  for (Kind kind = 0; KindDef def : again.kinds()) {
    def.passes_through = BESET_ALL_LAYERS;
    require(again.world().set_kind(kind++, def));
  }
  JamMeter free(again, true);
  const auto ticks_of = [](const JamMeter& meter, size_t enemy) {
    const Journey journey = enemy < meter.journeys_.size() ? meter.journeys_[enemy] : Journey();
    return journey.began && journey.ended
               ? std::optional(static_cast<double>(*journey.ended - *journey.began))
               : std::nullopt;
  };
  // Bodies on one point are dear, so it ends as soon as it can.
  for (size_t awaited = 0; awaited < journeys_.size() && !again.finished();) {
    if (ticks_of(*this, awaited) && !ticks_of(free, awaited)) {
      again.step();
      free.observe();
    } else {
      ++awaited;
    }
  }
  std::vector<double> all;
  Mean mean;
  Mean arrived;
  for (size_t enemy = 0; enemy < journeys_.size(); ++enemy) {
    if (journeys_[enemy].began) {
      arrived.add(journeys_[enemy].ended ? 1 : 0);
    }
    if (const std::optional<double> taken = ticks_of(*this, enemy), alone = ticks_of(free, enemy);
        taken && alone) {
      mean.add(all.emplace_back(std::max(*taken - *alone, 0.0) / play_.settings().tick_rate));
    }
  }
  std::ranges::sort(all);
  return {mean.value(),
          all.empty() ? std::nullopt : std::optional(all[(all.size() * 99 + 99) / 100 - 1]),
          arrived.value()};
}

}  // namespace beset::lab
