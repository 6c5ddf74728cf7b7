// The reflex bot: context steering. It scores each direction by a few weighted likes and fears, and
// runs the best way. It has no plan, so its weights are what beset exploit searches.
#include "common/math/trig.h"
#include "core/bots/bot.h"
#include "core/bots/break_out.h"
#include "core/bots/loops.h"

namespace beset::lab {

namespace {

constexpr size_t reflex_directions = 24;
constexpr float bump_seconds = 0.3F;
using ByDirection = std::array<float, reflex_directions>;

class ReflexBot : public Bot {
 public:
  ReflexBot(const TargetSpec& spec, const Playfield& playfield)
      : weights_(spec.bot_settings.reflex), centre_(spec.center.value_or(playfield.middle)) {
    for (size_t index = 0; index < reflex_directions; ++index) {
      compass_[index] = internal::turned({1, 0}, static_cast<double>(index) / reflex_directions);
    }
    constexpr float most_marks = 1024;
    const std::vector<Vec>& lap = spec.bot_settings.lap;
    const float spacing = std::max({spec.speed * 0.3F, spec.radius, lap_length(lap) / most_marks});
    for (size_t index = 0; index < lap.size(); ++index) {
      const Vec next = lap[(index + 1) % lap.size()];
      const int marks =
          std::max(static_cast<int>(std::lround(length(next - lap[index]) / spacing)), 1);
      for (int mark = 0; mark < marks; ++mark) {
        lap_.push_back(
            lerp(lap[index], next, static_cast<float>(mark) / static_cast<float>(marks)));
      }
    }
  }

  [[nodiscard]] bool looks_at(double seconds) const override { return thinking_.is_due(seconds); }

  Vec goal(const Perception& perception) override {
    if (perception.spec.speed == 0) {
      return perception.position;
    }
    if (thinking_.starts(perception.seconds)) {
      think(perception);
    }
    return aim_;
  }

 private:
  struct Fears {
    ByDirection crowd{};
    ByDirection collision{};
    Vec towards;         // the enemies, the nearer counting for more
    float nearness = 0;  // of the nearest: 0 at the edge of its sight, and 1 on top of it
  };

  [[nodiscard]] Fears fears_of(const Perception& perception, const ByDirection& clearances,
                               float range) const {
    constexpr float soonest = 0.15F;  // so that to draw away from a near enemy counts too
    const float speed = perception.spec.speed;
    const auto cone_edge = static_cast<float>(internal::sine_cosine(weights_.cone / 360).cosine);
    Fears fears;
    for (const Threat& threat : perception.threats) {
      const Vec seen = planar(threat.position - perception.position);
      const Vec offset = seen + threat.velocity * weights_.lead;
      const float nearness = 1 - length(offset) / (weights_.sight * speed);
      if (nearness <= 0) {
        continue;
      }
      fears.nearness = std::max(fears.nearness, nearness);
      // One that has a wall between is no danger yet.
      const float touch = threat.radius + perception.spec.radius;
      const auto sector =
          static_cast<size_t>(internal::bearing_of(seen.x, seen.y) * reflex_directions);
      const float clear = std::max(clearances[sector % reflex_directions],
                                   clearances[(sector + 1) % reflex_directions]);
      if (clear < range && length(seen) > clear + touch) {
        continue;
      }
      const Vec bearing = normalized_or(offset, {});
      fears.towards = fears.towards + bearing * nearness;
      for (size_t index = 0; index < reflex_directions; ++index) {
        const float ahead = (dot(bearing, compass_[index]) - cone_edge) / (1 - cone_edge);
        fears.crowd[index] += internal::square(nearness * std::max(ahead, 0.0F));
        const Vec closing = threat.velocity - compass_[index] * speed;
        const float when =
            std::clamp(-dot(offset, closing) / (length_squared(closing) + 1e-6F * speed * speed),
                       soonest, weights_.horizon);
        const float miss = (length(offset + closing * when) - touch) / (weights_.berth * speed);
        const float risk = std::clamp(1 - miss, 0.0F, 1.5F) * (1 - 0.5F * when / weights_.horizon);
        fears.collision[index] = std::max(fears.collision[index], risk);
      }
    }
    return fears;
  }

  // The ways forward and back: along its lap, or with none, round the centre.
  [[nodiscard]] std::pair<Vec, Vec> ways_round(const Perception& perception) const {
    const Vec here = perception.position;
    if (lap_.empty()) {
      const Vec round = left_of(normalized_or(planar(here - centre_), {1, 0}));
      return {round, round * -1};
    }
    // Height counts for more, so that the storey is right.
    const auto distance = [&](Vec mark) {
      return length_squared(at_height(mark - here, 4 * (mark.z - here.z)));
    };
    const auto nearest =
        static_cast<size_t>(std::ranges::min_element(lap_, {}, distance) - lap_.begin());
    constexpr size_t marks_ahead = 2;
    const auto way_to = [&](size_t mark) {
      return normalized_or(planar(lap_[mark % lap_.size()] - here), {});
    };
    return {way_to(nearest + marks_ahead), way_to(nearest + marks_ahead * (lap_.size() - 1))};
  }

  void think(const Perception& perception) {
    const float range =
        std::max({weights_.look, weights_.sight, bump_seconds}) * perception.spec.speed;
    ByDirection clearances{};
    std::ranges::transform(compass_, clearances.begin(), [&](Vec direction) {
      return perception.clearance(perception.position, direction, range);
    });
    float width = internal::infinity;
    for (size_t index = 0; index < reflex_directions / 2; ++index) {
      width = std::min(width, clearances[index] + clearances[index + reflex_directions / 2]);
    }
    direction_ = choose(perception, clearances, range);
    if (const std::optional<Vec> refuge = break_out_.goal(perception, direction_, width)) {
      direction_ = normalized_or(perception.velocity, direction_);
      aim_ = *refuge;
    } else {
      aim_ = direction_ == Vec{} ? perception.position : perception.along(direction_);
    }
  }

  // Zero is to stand.
  [[nodiscard]] Vec choose(const Perception& perception, const ByDirection& clearances,
                           float range) const {
    constexpr float cost_of_a_bump = 4;
    constexpr float far_from_middle = 4;  // seconds
    const float speed = perception.spec.speed;
    const Fears fears = fears_of(perception, clearances, range);
    if (fears.nearness < weights_.calm) {
      return {};
    }
    const auto wall =
        static_cast<size_t>(std::ranges::min_element(clearances) - clearances.begin());
    const Vec liked =
        direction_ * weights_.heading +
        compass_[wall] * (clearances[wall] < range ? weights_.hug : 0) -
        left_of(normalized_or(fears.towards, {})) * weights_.orbit +
        capped(planar(centre_ - perception.position) * (1 / (far_from_middle * speed)), 1) *
            weights_.middle;
    const auto [forward, back] = ways_round(perception);
    ByDirection scores{};
    for (size_t index = 0; index < reflex_directions; ++index) {
      const Vec direction = compass_[index];
      const float free_seconds = clearances[index] / speed;
      scores[index] = dot(direction, liked) +
                      std::max(weights_.forward * dot(direction, forward),
                               weights_.back * dot(direction, back)) +
                      weights_.open * std::min(free_seconds / weights_.look, 1.0F) -
                      cost_of_a_bump * std::max(1 - free_seconds / bump_seconds, 0.0F) -
                      weights_.crowd * std::sqrt(fears.crowd[index]) -
                      weights_.collision * fears.collision[index];
    }
    return compass_[static_cast<size_t>(std::ranges::max_element(scores) - scores.begin())];
  }

  ReflexSpec weights_;
  Vec centre_;
  std::array<Vec, reflex_directions> compass_;
  std::vector<Vec> lap_;  // evenly spaced marks
  Thinking thinking_;
  BreakOut break_out_;
  Vec direction_;
  Vec aim_;
};

}  // namespace

std::unique_ptr<Bot> make_reflex_bot(const TargetSpec& spec, const Playfield& playfield) {
  return std::make_unique<ReflexBot>(spec, playfield);
}

}  // namespace beset::lab
