// The planner bot: ten times a second, it plays out 80 ways to spend the next 2 s, or 200 in 3D,
// and takes the safest.
#include "common/math/rotation.h"
#include "common/math/trig.h"
#include "core/bots/bot.h"

namespace beset::lab {

namespace {

constexpr float step_seconds = 0.2F;
constexpr int steps_in_leg = 5;
constexpr int first_directions = 16;
constexpr std::array second_turns{0.0, 0.125, -0.125, 0.25, -0.25};
constexpr size_t most_watched = 40;
struct Judgement {
  // What a future costs. One that swerves at every threat gets nowhere, and is herded into a
  // corner.
  float hit, hemmed_in, walls, turning;
  float lead;     // steps ahead of it that the enemies are taken to aim
  float agility;  // the share of their turn that they make in a step
  float berth;    // in touching distances. Any nearer may be a hit
  float outlook;  // seconds for which a way out should be open
  float shadow;   // how much an enemy closes round it, for each unit of its distance
};

// Each was searched for the fewest hits: on foot from flank, surround and encircle, and in flight
// from encircle.
constexpr Judgement on_foot{20, 30, 80, 22, 2, 0.5F, 1.3F, 1.7F, 0.75F};
constexpr Judgement in_flight{50, 36, 84, 60, 4.4F, 0.7F, 2, 0.6F, 2.8F};

const Judgement& judgement_of(const Perception& perception) {
  return perception.flies ? in_flight : on_foot;
}

constexpr float slant = 0.70711F;
constexpr std::array<Vec, 8> escape_directions{{{1, 0},
                                                {slant, slant},
                                                {0, 1},
                                                {-slant, slant},
                                                {-1, 0},
                                                {-slant, -slant},
                                                {0, -1},
                                                {slant, -slant}}};

// In 3D.
constexpr int first_flights = 40;
constexpr int escape_flights = 14;

std::span<const Vec> ways_out(const Perception& perception) {
  static const std::vector<Vec> all = all_round({1, 0, 0}, escape_flights);
  return perception.flies ? std::span<const Vec>(all) : escape_directions;
}

// The last direction comes first, so that most others can be given up early.
std::vector<Vec> first_legs(const Perception& perception, Vec last) {
  if (perception.flies) {
    return all_round(last, first_flights);
  }
  std::vector<Vec> legs(first_directions);
  for (size_t index = 0; index < legs.size(); ++index) {
    legs[index] =
        normalized_or(turned(last, static_cast<double>(index) / first_directions), {1, 0});
  }
  return legs;
}

// In 3D, straight on or a quarter turn to any of four sides.
Vec second_leg(const Perception& perception, Vec first, size_t turn) {
  if (!perception.flies) {
    return turned(first, second_turns[turn]);
  }
  const internal::Axes axes = internal::axes_along(first, {0, 0, 1});
  return turn == 0 ? first : (turn <= 2 ? axes.y : axes.z) * (turn % 2 == 0 ? -1.0F : 1.0F);
}

// One imagined future.
struct Future {
  // One step of a ship's turn towards `direction`. It keeps most of its speed meanwhile.
  Vec fly(const Perception& perception, Vec direction) {
    constexpr float sweeping = 0.7F;
    const Vec most =
        internal::turned({1, 0}, std::min(perception.turns_a_second() * step_seconds, 0.5));
    const Vec side = normalized_or(direction - nose * dot(direction, nose),
                                   internal::axes_along(nose, {0, 0, 1}).y);
    const Vec next = dot(nose, direction) >= most.x ? direction : nose * most.x + side * most.y;
    const Vec way = normalized_or(std::exchange(nose, next) + next, next);
    const float stride =
        perception.spec.speed * step_seconds * std::max(dot(way, direction), sweeping);
    return way * perception.clearance(position, way, stride);
  }

  // The enemies turn from the way that they were going to a little ahead of the player.
  void run(const Perception& perception, Vec direction) {
    const Judgement& judged = judgement_of(perception);
    const float stride = perception.spec.speed * step_seconds;
    float clearance =
        perception.flies ? 0 : perception.clearance(feet, direction, stride * steps_in_leg);
    for (int step = 0; step < steps_in_leg; ++step, weight *= 0.9F) {
      const Vec move = perception.flies ? fly(perception, direction)
                                        : direction * std::clamp(clearance, 0.0F, stride);
      position = position + move;
      clearance -= stride;
      float nearest = internal::infinity;
      for (Threat& threat : threats) {
        const Vec towards = normalized_or(position + move * judged.lead - threat.position, {});
        threat.velocity = capped(lerp(threat.velocity, towards * threat.top_speed, judged.agility),
                                 threat.top_speed);
        threat.position = threat.position + threat.velocity * step_seconds;
        const float touches =
            length(position - threat.position) / (threat.radius + perception.spec.radius);
        nearest = std::min(nearest, touches);
        danger += weight / (1 + touches * touches * touches);
      }
      // Many at once are still one hit.
      danger += weight * judged.hit * std::clamp((judged.berth - nearest) * 2, 0.0F, 1.0F);
    }
    feet = perception.ground_towards(feet, position);
  }

  // What counts for later is how many ways still lead far, past both walls and enemies. That makes
  // it take a hit to break out of a corner, where it would otherwise stay and take many.
  void judge_the_end(const Perception& perception) {
    const Judgement& judged = judgement_of(perception);
    const float range = perception.spec.speed * judged.outlook + perception.spec.radius;
    float freedom = 0;
    const auto count = static_cast<float>(ways_out(perception).size());
    for (const Vec direction : ways_out(perception)) {
      float clearance = perception.clearance(feet, direction, range);
      danger += judged.walls * internal::square(1 - clearance / range) / count;
      for (const Threat& threat : threats) {
        const Vec offset = threat.position - position;
        const float ahead = dot(offset, direction);
        const float aside = perception.flies ? length(cross_product(direction, offset))
                                             : std::abs(cross(direction, offset));
        const bool bars =
            ahead > 0 && aside < threat.radius + perception.spec.radius + judged.shadow * ahead;
        clearance = bars ? std::min(clearance, ahead * 0.55F) : clearance;
      }
      freedom += clearance / range / count;
    }
    danger += judged.hemmed_in * (1 / (0.4F + 2 * freedom) - 1 / 2.4F);
  }

  Vec position;
  Vec feet;  // the same, but up or down any stairs
  std::vector<Threat> threats;
  float danger = 0;
  float weight = 1;
  Vec nose = {};  // of one that flies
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
    Future now = present(perception);
    now.nose = normalized_or(perception.velocity, direction_);
    const Vec last_direction = direction_;
    float least = internal::infinity;
    Future first;
    Future second;
    for (const Vec direction : first_legs(perception, last_direction)) {
      first = now;
      first.danger = judgement_of(perception).turning * (1 - dot(direction, last_direction));
      first.run(perception, direction);
      for (size_t turn = 0; turn < second_turns.size() && first.danger < least; ++turn) {
        second = first;
        second.run(perception, second_leg(perception, direction, turn));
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
