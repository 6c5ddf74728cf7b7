// The planner bot: ten times a second, it plays out 80 ways to spend the next 2 s, and takes the
// safest.
#include "common/math/trig.h"
#include "core/bots/bot.h"

namespace beset::lab {

namespace {

constexpr float step_seconds = 0.2F;
constexpr int steps_in_leg = 5;
constexpr int first_directions = 16;
constexpr std::array second_turns{0.0, 0.125, -0.125, 0.25, -0.25};
constexpr size_t most_watched = 40;
// What a future costs. These and the figures below were searched for the fewest hits in all from
// flank, surround and encircle.
constexpr float cost_of_a_hit = 20;
constexpr float cost_of_being_hemmed_in = 30;
constexpr float cost_of_walls = 80;
// One that swerves at every threat gets nowhere, and is herded into a corner.
constexpr float cost_of_turning = 22;
constexpr float slant = 0.70711F;
constexpr std::array<Vec, 8> escape_directions{{{1, 0},
                                                {slant, slant},
                                                {0, 1},
                                                {-slant, slant},
                                                {-1, 0},
                                                {-slant, -slant},
                                                {0, -1},
                                                {slant, -slant}}};

// One imagined future.
struct Future {
  // The enemies turn from the way that they were going to a little ahead of the player.
  void run(const Perception& perception, Vec direction) {
    const float stride = perception.spec.speed * step_seconds;
    float clearance = perception.clearance(feet, direction, stride * steps_in_leg);
    for (int step = 0; step < steps_in_leg; ++step, weight *= 0.9F) {
      const Vec move = direction * std::clamp(clearance, 0.0F, stride);
      position = position + move;
      clearance -= stride;
      float nearest = internal::infinity;
      for (Threat& threat : threats) {
        const Vec towards = normalized_or(position + move * 2 - threat.position, {});
        threat.velocity =
            capped(lerp(threat.velocity, towards * threat.top_speed, 0.5F), threat.top_speed);
        threat.position = threat.position + threat.velocity * step_seconds;
        const float touches =
            length(position - threat.position) / (threat.radius + perception.spec.radius);
        nearest = std::min(nearest, touches);
        danger += weight / (1 + touches * touches * touches);
      }
      // Many at once are still one hit.
      danger += weight * cost_of_a_hit * std::clamp((1.3F - nearest) * 2, 0.0F, 1.0F);
    }
    feet = perception.ground_towards(feet, position);
  }

  // What counts for later is how many ways still lead far, past both walls and enemies. That makes
  // it take a hit to break out of a corner, where it would otherwise stay and take many.
  void judge_the_end(const Perception& perception) {
    const float range = perception.spec.speed * 1.7F + perception.spec.radius;
    float freedom = 0;
    for (const Vec direction : escape_directions) {
      float clearance = perception.clearance(feet, direction, range);
      danger += cost_of_walls * internal::square(1 - clearance / range) /
                static_cast<float>(escape_directions.size());
      for (const Threat& threat : threats) {
        const Vec offset = threat.position - position;
        const float ahead = dot(offset, direction);
        const bool bars = ahead > 0 && std::abs(cross(direction, offset)) <
                                           threat.radius + perception.spec.radius + 0.75F * ahead;
        clearance = bars ? std::min(clearance, ahead * 0.55F) : clearance;
      }
      freedom += clearance / range / static_cast<float>(escape_directions.size());
    }
    danger += cost_of_being_hemmed_in * (1 / (0.4F + 2 * freedom) - 1 / 2.4F);
  }

  Vec position;
  Vec feet;  // the same, but up or down any stairs
  std::vector<Threat> threats;
  float danger = 0;
  float weight = 1;
};

class Planner : public Bot {
 public:
  Vec goal(const Perception& perception) override {
    if (perception.threats.empty()) {
      return perception.position;
    }
    if (thinking_.starts(perception.seconds)) {
      plan(perception);
    }
    return perception.along(direction_);
  }

 private:
  static Future present(const Perception& perception) {
    Future now{perception.position,
               perception.position,
               {perception.threats.begin(), perception.threats.end()}};
    // It allows for what they have done since it saw them.
    for (Threat& threat : now.threats) {
      threat.position = threat.position + threat.velocity * perception.spec.reaction;
    }
    std::ranges::sort(now.threats, {}, [&](const Threat& threat) {
      return std::tuple(length_squared(threat.position - now.position), threat.position.x,
                        threat.position.y);
    });
    now.threats.resize(std::min(now.threats.size(), most_watched));
    return now;
  }

  void plan(const Perception& perception) {
    const Future now = present(perception);
    const Vec last_direction = direction_;
    float least = internal::infinity;
    Future first;
    Future second;
    for (int index = 0; index < first_directions; ++index) {
      // The way that it is going comes first, so that most others can be given up early.
      const Vec direction = normalized_or(
          turned(last_direction, static_cast<double>(index) / first_directions), {1, 0});
      first = now;
      first.danger = cost_of_turning * (1 - dot(direction, last_direction));
      first.run(perception, direction);
      for (size_t turn = 0; turn < second_turns.size() && first.danger < least; ++turn) {
        second = first;
        second.run(perception, turned(direction, second_turns[turn]));
        second.judge_the_end(perception);
        direction_ = second.danger < least ? direction : direction_;
        least = std::min(least, second.danger);
      }
    }
  }

  Vec direction_{1, 0};
  Thinking thinking_;
};

}  // namespace

std::unique_ptr<Bot> make_planner() { return std::make_unique<Planner>(); }

}  // namespace beset::lab
