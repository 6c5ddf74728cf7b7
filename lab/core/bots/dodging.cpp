#include "core/bots/dodging.h"

#include "common/math/segment.h"
#include "common/math/trig.h"

namespace beset::lab {

namespace {

constexpr float seconds_foreseen = 1.5F;
constexpr int dodge_directions = 16;
constexpr size_t most_dangers = 32;
// How far ahead a charge is expected to run on, and a body to be worth a dash.
constexpr float charge_seconds = 0.8F;
constexpr float body_seconds = 0.25F;
// It cannot time a blow to the tick.
constexpr float timing_slack = 0.1F;
// The room that it likes to have to spare, in its radii.
constexpr float spare_in_radii = 0.6F;
// In hits. They only choose among ways that are about as safe.
constexpr float cost_of_a_graze = 0.3F;
constexpr float cost_of_swerving = 0.04F;
constexpr float cost_of_a_dash = 0.5F;

// Where one choice takes the bot.
class Course {
 public:
  Course(const Perception& perception, Dodge choice)
      : perception_(perception), direction_(choice.direction) {
    const TargetSpec& spec = perception.spec;
    if (choice.dashes && spec.dash) {
      dash_ = *spec.dash;
    } else {
      const float acceleration = spec.acceleration > 0 ? spec.acceleration : 10 * spec.speed;
      lag_ = length(direction_ * spec.speed - perception.velocity) /
             std::max(2 * acceleration, internal::limits::smallest_length);
      if (perception.flies) {
        // Roughly, a right angle is a chord of one and a half.
        const float turns = length(direction_ - normalized_or(perception.velocity, direction_)) / 6;
        lag_ = std::max(lag_, static_cast<float>(turns / perception.turns_a_second() / 2));
      }
    }
    if (direction_ != Vec{}) {
      room_ = perception.clearance(perception.position, direction_,
                                   dash_.distance + spec.speed * seconds_foreseen);
    }
  }

  // While it speeds up, it is as if it kept its old velocity for half that time.
  [[nodiscard]] Vec at(float seconds) const {
    const float dashed = seconds < dash_.seconds ? seconds / dash_.seconds : 1;
    const float run = dash_.distance * dashed +
                      perception_.spec.speed * std::max(seconds - lag_ - dash_.seconds, 0.0F);
    return perception_.position + perception_.velocity * std::min(seconds, lag_) +
           direction_ * std::min(run, room_);
  }

  // In hits.
  [[nodiscard]] float cost_of(const Danger& danger) const {
    constexpr float step = 0.1F;
    const float radius = perception_.spec.radius;
    const float spare = spare_in_radii * radius;
    const float from = std::max(danger.from, 0.0F);
    const float until = std::min(danger.until, seconds_foreseen);
    const auto offset = [&](float seconds) {
      return perception_.level(at(seconds) - danger.position - danger.velocity * seconds);
    };
    float gap = spare;
    for (int index = 0; from + step * static_cast<float>(index) < until; ++index) {
      const float start = from + step * static_cast<float>(index);
      const float end = std::min(start + step, until);
      if (danger.area) {
        gap = danger.area->touches(at(end), radius + spare) ? std::min(gap, spare / 2) : gap;
        gap = danger.area->touches(at(end), radius) ? 0 : gap;
      } else {
        gap = std::min(gap, length(internal::nearest_on_segment({}, offset(start), offset(end))) -
                                danger.radius - radius);
      }
    }
    return gap <= 0 ? 1 : cost_of_a_graze * (1 - gap / spare);
  }

 private:
  const Perception& perception_;
  Vec direction_;
  DashSpec dash_;
  float lag_ = 0;
  float room_ = 0;
};

std::vector<Vec> ways_to_dodge(const Perception& perception, Vec first) {
  if (perception.flies) {
    return all_round(first, 3 * dodge_directions);
  }
  std::vector<Vec> ways(dodge_directions);
  for (size_t index = 0; index < ways.size(); ++index) {
    ways[index] = turned(first, static_cast<double>(index) / dodge_directions);
  }
  return ways;
}

// As they are now, the nearest that have yet to pass.
std::vector<Danger> brought_up_to_date(std::span<const Danger> seen, float age, Vec position) {
  std::vector<Danger> dangers;
  for (Danger danger : seen) {
    danger.position = danger.position + danger.velocity * age;
    danger.from -= age;
    danger.until -= age;
    if (danger.until > 0 && danger.from < seconds_foreseen) {
      dangers.push_back(std::move(danger));
    }
  }
  std::ranges::sort(dangers, {}, [&](const Danger& any) {
    return std::tuple(length(any.position - position) - any.radius, any.position.x, any.position.y,
                      any.until);
  });
  dangers.resize(std::min(dangers.size(), most_dangers));
  return dangers;
}

}  // namespace

std::vector<Danger> dangers_to(size_t target, const Scene& scene, const beset_world_def& settings) {
  const bool flies = settings.dimensions == 3;
  const auto level = [&](Vec vector) { return flies ? vector : planar(vector); };
  const auto seconds_until = [&](uint64_t tick) {
    return static_cast<float>(tick - std::min(tick, scene.tick)) / settings.tick_rate;
  };
  const Scene::TargetState& player = scene.targets[target];
  std::vector<Danger> dangers;
  for (const Scene::Projectile& shot : scene.projectiles) {
    const float speed = length(shot.velocity);
    const Vec nearest =
        internal::nearest_on_segment(player.middle(), shot.position,
                                     shot.position + shot.velocity * (shot.distance_left / speed));
    // One that passes on another storey is no danger.
    if (shot.prey == Scene::nobody && shot.blow.damage >= 0 &&
        (flies || std::abs(nearest.z - player.middle().z) <= player.height)) {
      dangers.push_back({shot.position, level(shot.velocity), 0, 0, shot.distance_left / speed});
    }
  }
  // A shooter aims until it fires, so only a blow can be left before it falls.
  for (const Scene::WindUp& wind_up : scene.wind_ups) {
    const Scene::Body* attacker = scene.find(wind_up.attacker);
    if (wind_up.target == target && !wind_up.shoots && !wind_up.heals && attacker != nullptr) {
      const float falls = seconds_until(wind_up.ends);
      dangers.push_back({attacker->position, level(attacker->velocity),
                         attacker->radius + wind_up.range, falls - timing_slack,
                         falls + timing_slack});
    }
  }
  for (const Scene::Body& enemy : scene.enemies) {
    if ((enemy.flags & BESET_FLAG_CHARGING) != 0 &&
        separation(enemy.position, player.position, scene.floor_gap) < internal::infinity) {
      dangers.push_back({enemy.position, normalized_or(level(enemy.velocity), {}) * enemy.top_speed,
                         enemy.radius, 0, charge_seconds});
    }
  }
  for (const Scene::Hazard& blast : scene.hazards) {
    if (blast.is_blast && blast.thrower == Scene::nobody && blast.damage > 0) {
      const float lands = seconds_until(blast.lands);
      dangers.push_back(
          {blast.area->middle(), {}, 0, lands - timing_slack, lands + timing_slack, blast.area});
    }
  }
  return dangers;
}

std::optional<Dodge> dodge(const Perception& perception, Vec goal, std::span<const Danger> seen,
                           float age, bool can_dash) {
  if (seen.empty() && !can_dash) {
    return std::nullopt;
  }
  const std::vector<Danger> dangers = brought_up_to_date(seen, age, perception.position);
  std::vector<Danger> bodies;
  for (const Threat& threat : perception.threats) {
    bodies.push_back({threat.position, threat.velocity, threat.radius, 0, age + body_seconds});
  }
  bodies = brought_up_to_date(bodies, age, perception.position);

  const Vec way = perception.level(goal - perception.position);
  const Vec wanted = length(way) > perception.spec.radius ? normalized_or(way, {}) : Vec{};
  struct Costs {
    float of_dangers = 0;
    float of_bodies = 0;  // many at once are still one hit
  };
  const auto costs_of = [&](Dodge choice) {
    const Course course(perception, choice);
    Costs costs;
    for (const Danger& danger : dangers) {
      costs.of_dangers += course.cost_of(danger);
    }
    for (const Danger& body : bodies) {
      costs.of_bodies = std::max(costs.of_bodies, course.cost_of(body));
    }
    return costs;
  };
  // Keeping off bodies is the bot's own business, unless a dash can save it from one.
  const Costs going_on = costs_of({wanted});
  const bool may_run = going_on.of_dangers > 0;
  if (!may_run && (!can_dash || going_on.of_bodies < 1)) {
    return std::nullopt;
  }
  std::vector<Dodge> choices(may_run ? 1 : 0);
  for (const Vec direction : ways_to_dodge(perception, wanted == Vec{} ? Vec{1, 0} : wanted)) {
    if (may_run) {
      choices.push_back({direction});
    }
    if (can_dash) {
      choices.push_back({direction, true});
    }
  }
  const Vec heading = normalized_or(perception.velocity, {});
  std::optional<Dodge> best;
  float least = going_on.of_dangers + going_on.of_bodies;
  for (const Dodge choice : choices) {
    const Costs costs = costs_of(choice);
    const float cost = costs.of_dangers + costs.of_bodies + (choice.dashes ? cost_of_a_dash : 0) +
                       cost_of_swerving * (1 - dot(choice.direction, wanted + heading) / 2);
    best = cost < least ? choice : best;
    least = std::min(least, cost);
  }
  return best;
}

}  // namespace beset::lab
