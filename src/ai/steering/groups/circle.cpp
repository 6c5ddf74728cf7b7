#include "ai/steering/groups/circle.h"

#include <tuple>

#include "ai/steering/probes.h"
#include "common/math/trig.h"

namespace beset::internal {

namespace {

// As shares of the room in the best sector: to stand in one, and to go through it.
constexpr float least_room = 0.6F;
constexpr float room_to_pass = 0.4F;

double within_turn(double turns) { return turns - std::floor(turns); }

}  // namespace

bool enlist_by_bearing(const SteeringView& view, Member& member) {
  // Until it has been steered, its memory is about the target before.
  if (member.target == no_target || view.choice.is_new(member.row)) {
    return false;
  }
  const Vec offset =
      view.bodies.position.get(member.row) - view.targets.states[member.target].position;
  member.order =
      view.agents.dimensions == 2 ? bearing_of(offset.x, offset.y) : normalized_or(offset, {}).z;
  return true;
}

Circle::Circle(const NavView& nav, float radius, uint32_t sectors, float aside)
    : sectors_(sectors) {
  std::array<float, most_sectors> room{};
  for (uint32_t sector = 0; sector < sectors && nav.has_walls_or_bounds(); ++sector) {
    const auto room_at = [&](float turn) {
      return open_length(nav, nav.spot().centre,
                         turned({1, 0}, static_cast<double>(sector) / sectors + turn), radius);
    };
    room[sector] = aside > 0 ? std::min({room_at(-aside), room_at(0), room_at(aside)}) : room_at(0);
  }
  const float best = std::ranges::max(room);
  uint64_t open = 0;
  uint64_t parting = 0;
  for (uint32_t sector = 0; sector < sectors; ++sector) {
    open |= room[sector] >= least_room * best ? uint64_t{1} << sector : 0;
    parting |= room[sector] < room_to_pass * best ? uint64_t{1} << sector : 0;
  }
  open_only(open);
  find_sides(parting);
}

void Circle::open_only(uint64_t sectors) {
  open_count_ = 0;
  for (uint32_t sector = 0; sector < sectors_; ++sector) {
    if ((sectors >> sector & 1U) != 0) {
      open_[open_count_++] = static_cast<uint8_t>(sector);
    }
    open_before_[sector + 1] = static_cast<uint8_t>(open_count_);
  }
}

void Circle::find_sides(uint64_t parting) {
  uint8_t side = 0;
  for (uint32_t index = 0; index < open_count_; ++index) {
    const uint32_t from = open_[index];
    const uint32_t apart = (open_[(index + 1) % open_count_] + sectors_ - from - 1) % sectors_ + 1;
    bool parts = false;
    for (uint32_t step = 1; step < apart; ++step) {
      parts = parts || (parting >> (from + step) % sectors_ & 1U) != 0;
    }
    for (uint32_t step = 0; step < apart; ++step) {
      sides_[(from + step) % sectors_] =
          static_cast<uint8_t>(side + (parts && 2 * step > apart ? 1 : 0));
    }
    side = static_cast<uint8_t>(side + (parts ? 1 : 0));
  }
  // What follows the last parting runs on into the first side.
  side_count_ = std::max<uint8_t>(side, 1);
  for (uint8_t& own : sides_) {
    own %= side_count_;
  }
}

uint8_t Circle::side_at(float bearing) const {
  return sides_[static_cast<uint32_t>((bearing + 0.5 / sectors_) * sectors_) % sectors_];
}

Circle Circle::only_side(uint8_t side) const {
  uint64_t open = 0;
  for (const uint8_t sector : std::span(open_).first(open_count_)) {
    open |= sides_[sector] == side ? uint64_t{1} << sector : 0;
  }
  Circle part = *this;
  part.open_only(open);
  return part;
}

void Circle::sort_by_side(std::span<Member> band) const {
  std::ranges::sort(band, {}, [&](const Member& member) {
    return std::tuple(side_at(member.order), member.order, member.slot);
  });
}

double Circle::share_at(float bearing) const {
  const double place = within_turn(bearing + 0.5 / sectors_) * sectors_;
  const uint32_t sector = std::min(static_cast<uint32_t>(place), sectors_ - 1);
  return (open_before_[sector] + (is_open(sector) ? place - sector : 0)) / open_count_;
}

float Circle::bearing_at(double share) const {
  const double place = within_turn(share) * open_count_;
  const uint32_t index = std::min(static_cast<uint32_t>(place), open_count_ - 1);
  return static_cast<float>(within_turn((open_[index] + (place - index) - 0.5) / sectors_));
}

std::optional<float> Circle::barrier() const {
  uint32_t widest = 0;
  double middle = 0;
  for (uint32_t index = 0; index < open_count_; ++index) {
    const uint32_t closed =
        (open_[(index + 1) % open_count_] + sectors_ - open_[index] - 1) % sectors_;
    if (closed > widest) {
      widest = closed;
      middle = (open_[index] + (closed + 1) / 2.0) / sectors_;
    }
  }
  return 4 * widest >= sectors_ ? std::optional(static_cast<float>(within_turn(middle)))
                                : std::nullopt;
}

// The band is cut at a barrier, or else at its widest gap, so that a clump opens to both sides.
Circle::Fit Circle::fit(std::span<const Member> band) const {
  const auto count = static_cast<double>(band.size());
  if (const std::optional<float> cut = barrier()) {
    const auto after = std::ranges::lower_bound(band, *cut, {}, &Member::order);
    return {static_cast<size_t>(after - band.begin()) % band.size(),
            within_turn(share_at(*cut) + 0.5 / count)};
  }
  size_t first = 0;
  double widest = 0;
  double before = share_at(band.back().order);
  for (size_t index = 0; index < band.size(); ++index) {
    const double share = share_at(band[index].order);
    if (const double gap = within_turn(share - std::exchange(before, share)); gap > widest) {
      widest = gap;
      first = index;
    }
  }
  const double lowest = share_at(band[first].order);
  double total = 0;
  for (const Member& member : band) {
    total += within_turn(share_at(member.order) - lowest);
  }
  return {first, within_turn(lowest + (total - (count - 1) / 2) / count)};
}

}  // namespace beset::internal
