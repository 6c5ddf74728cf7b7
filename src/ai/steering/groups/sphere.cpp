#include "ai/steering/groups/sphere.h"

#include <numbers>

#include "common/math/trig.h"

namespace beset::internal {

namespace {

// Places at one height.
struct Row {
  [[nodiscard]] float bearing(size_t place) const {
    return first + static_cast<float>(place) / static_cast<float>(places);
  }

  size_t places;
  float first;  // the bearing of its first place
  float whole;  // of their names
};

class Sphere {
 public:
  Sphere(const SteeringView& view, const Member& leader, float size)
      : view_(view),
        probe_{view.targets.states[leader.target].position, view.bodies.radius[leader.row]},
        size_(size),
        rock_radius_(view.agents.state_of(leader.row).plan.rock_radius),
        minds_solids_(view.nav.has_still_solids) {}

  // It settles for that many places, or if solids close some off, for more, up to `most`.
  void divide(size_t wanted, size_t most) {
    places_ = std::min(wanted, most);
    count_open();
    if (open_ > 0 && open_ < places_ && places_ < most) {
      places_ = std::min(most, places_ * places_ / open_);
      count_open();
    }
    if (open_ == 0) {
      minds_solids_ = false;
      count_open();
    }
  }

  // Returns how many places are open.
  size_t give_out(std::span<Member> band, uint32_t word) const {
    uint64_t below = 0;
    for_each_row([&](const Row& row) {
      const size_t open = open_in(row);
      const auto first = static_cast<size_t>(below * band.size() / open_);
      below += open;
      give_row(row, open,
               band.subspan(first, static_cast<size_t>(below * band.size() / open_) - first), word);
    });
    return open_;
  }

 private:
  template <class Visit>
  void for_each_row(Visit visit) const {
    const auto all = static_cast<double>(places_);
    // Then rows are as far apart as the places in one.
    const double rows = std::max(std::floor(std::sqrt(std::numbers::pi * all) / 2 + 0.5), 1.0);
    size_t below = 0;
    for (int row = 1; row <= rows; ++row) {
      const auto up_to =
          static_cast<size_t>(std::floor(all * (1 - sine_cosine(row / rows / 2).cosine) / 2 + 0.5));
      if (const size_t count = up_to - below; count > 0) {
        const double height = static_cast<double>(below + up_to) / (2 * all);
        visit(Row{count, (row % 2 == 0 ? 0.5F : 0) / static_cast<float>(count),
                  static_cast<float>(1 + std::floor(height * sphere_heights + 0.5))});
      }
      below = up_to;
    }
  }

  [[nodiscard]] bool is_open(const Row& row, size_t place) const {
    if (!minds_solids_) {
      return true;
    }
    const float height = (row.whole - 1) / sphere_heights * 2 - 1;
    const Vec way =
        turned({std::sqrt(1 - square(height)), 0}, row.bearing(place)) + Vec{0, 0, height};
    return view_.nav.can_fly(probe_, probe_.centre + way * size_, rock_radius_);
  }

  [[nodiscard]] size_t open_in(const Row& row) const {
    size_t open = 0;
    for (size_t place = 0; place < row.places; ++place) {
      open += is_open(row, place) ? 1U : 0U;
    }
    return open;
  }

  void count_open() {
    open_ = 0;
    for_each_row([&](const Row& row) { open_ += open_in(row); });
  }

  void give_row(const Row& row, size_t open, std::span<Member> members, uint32_t word) const {
    for (Member& member : members) {
      const Vec offset = view_.bodies.position.get(member.row) - probe_.centre;
      const float turns =
          bearing_of(offset.x, offset.y) - row.first + 0.5F / static_cast<float>(row.places);
      member.order = turns - std::floor(turns);
    }
    std::ranges::sort(members, {},
                      [](const Member& any) { return std::pair(any.order, any.slot); });
    size_t next = 0;
    for (size_t place = 0, rank = 0; place < row.places && next < members.size(); ++place) {
      if (is_open(row, place)) {
        for (; next < members.size() && uint64_t{next} * open / members.size() == rank; ++next) {
          members[next].keep(word, row.whole + row.bearing(place));
        }
        ++rank;
      }
    }
  }

  const SteeringView& view_;
  Ball probe_;  // a member's body, at the centre
  float size_;
  float rock_radius_;
  bool minds_solids_;
  size_t places_ = 0;
  size_t open_ = 0;
};

}  // namespace

size_t give_places_on_sphere(const SteeringView& view, std::span<Member> band, float size,
                             size_t most_places, uint32_t word) {
  Sphere sphere(view, leader_of(band), size);
  sphere.divide(band.size(), most_places);
  return sphere.give_out(band, word);
}

}  // namespace beset::internal
