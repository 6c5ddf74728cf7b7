#include "director/director.h"

#include "agents/events.h"

namespace beset::internal {
namespace {

constexpr float seconds_a_minute = 60;
// Over which a hit fades from the reading, to 1/e.
constexpr float recent_seconds = 10;

// In hits, for some rate. They were tuned on scenarios/director.toml.
struct DebtBounds {
  explicit DebtBounds(float hits_per_minute) {
    // Hits come in bursts of two or three, which should not swing the effort from end to end.
    constexpr float least_slack = 1.5F;
    constexpr float slack_seconds = 5;
    // A long lull is forgiven, so that it is not paid back as one long mauling.
    constexpr float most_in_slacks = 4;
    // A mauling is remembered for longer, since it takes a few hits to call a horde off.
    constexpr float least_in_slacks = -8;
    slack = std::max(hits_per_minute / seconds_a_minute * slack_seconds, least_slack);
    low = least_in_slacks * slack;
    high = hits_per_minute > 0 ? most_in_slacks * slack : 0;
  }

  float slack;  // the effort is 1 at this debt, and 0 as far the other way
  float low;
  float high;
};

// Those that hold back come on again once the next hit is half due.
constexpr float debt_to_resume = 0.5F;

float share_of_range(beset_range range, float share) {
  return range.low + (range.high - range.low) * share;
}

float rate_on_curve(std::span<const beset_curve_point> curve, double seconds) {
  const auto next = std::ranges::upper_bound(curve, seconds, {}, &beset_curve_point::seconds);
  if (next == curve.begin() || next == curve.end()) {
    return (next == curve.end() ? curve.back() : *next).hits_per_minute;
  }
  const beset_curve_point& last = next[-1];
  const double share = (seconds - last.seconds) / (double{next->seconds} - last.seconds);
  return share_of_range({last.hits_per_minute, next->hits_per_minute}, static_cast<float>(share));
}

void leave_alone(Targets& targets, uint32_t slot) {
  targets.list[slot].pacing = {};
  targets.states[slot].pressure = 1;
}

}  // namespace

void Director::redefine(Director& other, Targets& targets) {
  def = other.def;
  target_kind = other.target_kind;
  curve.swap(other.curve);
  is_defined = other.is_defined;
  is_from_text = other.is_from_text;
  if (!is_active()) {
    clock_ = 0;
    phases_ = {};
    targets.for_each([&](uint32_t slot) { leave_alone(targets, slot); });
  }
}

float Director::asked_rate() const {
  const double span = curve.empty() ? 0 : curve[curve.size() - 1].seconds;
  const double seconds =
      def.repeats != 0 && span > 0 ? clock_ - std::floor(clock_ / span) * span : clock_;
  return (curve.empty() ? def.hits_per_minute : rate_on_curve(curve, seconds)) * phases_.gain(def);
}

Strain Director::strain(const Targets& targets) const {
  // Of the slack. Holding back keeps a player well short of it.
  constexpr float swamped_in_slacks = 3;
  const float swamped = -swamped_in_slacks * DebtBounds(asked_rate()).slack;
  Strain worst;
  targets.for_each([&](uint32_t slot) {
    if (const Target& target = targets.list[slot]; directs(target)) {
      // One that came out of the last round swamped has to be hit again.
      worst.is_swamped = worst.is_swamped || (target.pacing.debt <= swamped &&
                                              target.pacing.seconds_quiet <= phases_.seconds());
      worst.seconds_quiet = std::min(worst.seconds_quiet, target.pacing.seconds_quiet);
    }
  });
  return worst;
}

uint32_t Director::tokens_for(const Target& player) const {
  if (def.tokens.high == 0 && player.tokens == 0) {
    return 0;
  }
  const beset_range range =
      def.tokens.high > 0 ? def.tokens : beset_range{1, static_cast<float>(player.tokens)};
  const double tokens = std::floor(double{share_of_range(range, player.pacing.effort)} + 0.5);
  return static_cast<uint32_t>(std::clamp<double>(tokens, 1, UINT32_MAX));
}

void Director::pace(Target& player, float asked, float seconds) const {
  constexpr float negligible = 1e-6F;
  const DebtBounds bounds(asked);
  Pacing& pacing = player.pacing;
  pacing.seconds_since_hit += seconds;
  pacing.seconds_quiet += seconds;
  pacing.recent = pacing.recent > negligible ? pacing.recent / (1 + seconds / recent_seconds) : 0;
  pacing.debt =
      std::clamp(pacing.debt + asked / seconds_a_minute * seconds, bounds.low, bounds.high);
  pacing.effort = asked > 0 ? std::clamp(0.5F + 0.5F * pacing.debt / bounds.slack, 0.0F, 1.0F) : 0;
  const bool is_spared =
      def.holds_back != 0 &&
      (asked == 0 || pacing.debt < (pacing.is_spared() ? debt_to_resume : -bounds.slack));
  pacing.seconds_spared = is_spared ? pacing.seconds_spared + seconds : 0;
  pacing.tokens = tokens_for(player);
}

void Director::direct(Targets& targets, const Tick& tick, Buffer<beset_event>& events) {
  // Without the memory for its event, a phase begins on a later tick instead.
  if (events.reserve_more(1) && phases_.advance(def, strain(targets), tick)) {
    beset_event event = make_event(tick, BESET_EVENT_PHASE, {});
    event.phase = phases_.phase();
    events.push_reserved(event);
  }
  clock_ += 1.0 / tick.rate;
  const float asked = asked_rate();
  targets.for_each([&](uint32_t slot) {
    if (Target& target = targets.list[slot]; directs(target)) {
      pace(target, asked, tick.seconds);
      targets.states[slot].pressure = share_of_range(def.pressure, target.pacing.effort);
    } else {
      leave_alone(targets, slot);
    }
  });
}

void Director::add_hit(Target& player, float tick_seconds) const {
  // The immunity is rounded to whole ticks, a half upwards.
  constexpr float nearly_half = 0.49F;
  Pacing& pacing = player.pacing;
  if (pacing.seconds_since_hit + nearly_half * tick_seconds >= def.immunity) {
    pacing.seconds_since_hit = 0;
    ++pacing.hits;
    add_stress(player, 1);
  }
}

void Director::add_stress(Target& player, float hits) {
  Pacing& pacing = player.pacing;
  pacing.debt = std::clamp(pacing.debt - hits, -vast, vast);
  pacing.recent = std::clamp(pacing.recent + hits, 0.0F, vast);
  pacing.seconds_quiet = hits > 0 ? 0 : pacing.seconds_quiet;
}

float Director::berth(const Target& player) const {
  constexpr float widest = 3;
  return std::clamp(-player.pacing.debt / DebtBounds(asked_rate()).slack - 0.5F, 1.0F, widest);
}

float Director::wave_scale(const Targets& targets) const {
  float efforts = 0;
  float players = 0;
  targets.for_each([&](uint32_t slot) {
    if (directs(targets.list[slot])) {
      efforts += targets.list[slot].pacing.effort;
      players += 1;
    }
  });
  return players > 0 ? share_of_range(def.waves, efforts / players) : 1;
}

beset_director_info Director::info(const Targets& targets) const {
  return {.size = 0,
          .phase = phases_.phase(),
          .phase_seconds = static_cast<float>(phases_.seconds()),
          .seconds = static_cast<float>(clock_),
          .asked = is_active() ? asked_rate() : 0,
          .wave_scale = wave_scale(targets)};
}

beset_director_reading Director::reading(const Target& target) const {
  if (!directs(target)) {
    return {0, 0, 0, 0, 0, 1, target.tokens, 0};
  }
  const Pacing& pacing = target.pacing;
  return {.size = 0,
          .hits = pacing.hits,
          .hits_per_minute = pacing.recent * (seconds_a_minute / recent_seconds),
          .debt = pacing.debt,
          .effort = pacing.effort,
          .pressure = share_of_range(def.pressure, pacing.effort),
          .tokens = tokens_for(target),
          .holding_back = pacing.is_spared() ? 1 : 0};
}

void Director::serialize(Serializer& serializer, Targets& targets) {
  if (serializer.reads()) {
    is_defined = true;
  }
  serializer.field("active", def.active);
  serialize_fields(serializer, director_fields, &def);
  serializer.field("target_kind", target_kind);
  serializer.field("is_from_text", is_from_text);
  serializer.array_field("curve", curve, limits::points_per_curve);
  serializer.field("clock", clock_);
  phases_.serialize(serializer);
  const auto is_sound = [](const beset_curve_point& point) {
    return is_modest_size(point.seconds) && point.hits_per_minute >= 0 &&
           point.hits_per_minute <= director_parameters::rate.highest;
  };
  serializer.require(target_kind < targets.kind_names.size() && clock_ >= 0 && clock_ <= vast &&
                         std::ranges::all_of(curve, is_sound) &&
                         std::ranges::is_sorted(curve, {}, &beset_curve_point::seconds),
                     "the director");
  const Serializer::Scope players{serializer, "players"};
  if (!players) {
    return;
  }
  // Pressure and tokens are set afresh on each tick.
  targets.for_each([&](uint32_t slot) {
    Pacing& pacing = targets.list[slot].pacing;
    serializer(pacing.hits, pacing.debt, pacing.recent, pacing.effort, pacing.seconds_since_hit,
               pacing.seconds_quiet, pacing.seconds_spared);
    serializer.require(is_modest(pacing.debt) && is_modest_size(pacing.recent) &&
                           pacing.effort >= 0 && pacing.effort <= 1 &&
                           pacing.seconds_since_hit >= 0 && pacing.seconds_quiet >= 0 &&
                           is_modest_size(pacing.seconds_spared),
                       "a player's reading");
  });
}

}  // namespace beset::internal
