// Sharing out the open part of a circle round a target, evenly, so that nobody passes another.
#pragma once

#include "ai/steering/groups/slot_assignment.h"

namespace beset::internal {

// An `enlist` for those that hunt, in the order of their bearings from the target. In 3D it is
// that of their heights on a sphere round it.
bool enlist_by_bearing(const SteeringView& view, Member& member);

// A circle in equal sectors, the first centred on the first axis. Bearings are in turns. A share
// also runs from 0 to 1, but over the open sectors alone.
class Circle {
 public:
  static constexpr uint32_t most_sectors = 64;

  // It is round the spot of `nav`. A sector is closed when walls leave much less room in it than in
  // the best. That is tested along its middle, and `aside` of a turn either way.
  Circle(const NavView& nav, float radius, uint32_t sectors, float aside = 0);

  // In a corridor, walls part the circle into sides with no way between them but past the target.
  // Visits each side that has members, as a circle of its own, with those members.
  template <class Visit>
  void for_each_side(std::span<Member> band, Visit visit) const {
    if (side_count_ > 1) {
      sort_by_side(band);
    }
    while (!band.empty()) {
      const uint8_t side = side_at(band[0].order);
      const auto end = std::ranges::partition_point(
          band, [&](const Member& member) { return side_at(member.order) == side; });
      visit(only_side(side), std::span(band.begin(), end));
      band = {end, band.end()};
    }
  }

  [[nodiscard]] uint32_t open_count() const { return open_count_; }
  [[nodiscard]] uint32_t open_sector(uint32_t index) const { return open_[index]; }
  [[nodiscard]] bool is_open(uint32_t sector) const {
    return sector < sectors_ && open_before_[sector + 1] > open_before_[sector];
  }
  [[nodiscard]] float bearing_at(double share) const;

  // Member `first` takes the share `start`, and each next one, round the band, an equal step more.
  struct Fit {
    size_t first;
    double start;
  };
  // The even spacing that is nearest to where the members are. Their `order` is their bearing.
  [[nodiscard]] Fit fit(std::span<const Member> band) const;

 private:
  // The middle of a closed arc that is too wide to be worth going round.
  [[nodiscard]] std::optional<float> barrier() const;
  [[nodiscard]] double share_at(float bearing) const;

  [[nodiscard]] uint8_t side_at(float bearing) const;
  [[nodiscard]] Circle only_side(uint8_t side) const;
  void sort_by_side(std::span<Member> band) const;
  void open_only(uint64_t sectors);
  void find_sides(uint64_t parting);

  uint32_t sectors_;
  uint8_t side_count_ = 1;
  std::array<uint8_t, most_sectors>
      sides_{};  // by sector; a closed one goes with the nearest open one
  uint32_t open_count_ = 0;
  std::array<uint8_t, most_sectors> open_{};
  std::array<uint8_t, most_sectors + 1> open_before_{};
};

}  // namespace beset::internal
