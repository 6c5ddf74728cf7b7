// stand_off: keep away, at posts that are evenly spaced round the target.
#include "ai/steering/goals-inl.h"
#include "ai/steering/groups/circle.h"

HWY_BEFORE_NAMESPACE();
namespace beset::internal::HWY_NAMESPACE::stand_off {

enum : uint8_t { distance = 1, posts };
inline constexpr std::array parameters{
    weight,
    length_parameter("distance", 0, "from the target's centre to a post")
        .by_default("16 radii, or with a reach, nine tenths of it"),
    Parameter{"posts", 8, 1, Circle::most_sectors, "how many there are"}.of_type(
        BESET_PARAMETER_WHOLE),
};
enum Word : uint8_t {
  place = goal_words,  // its post's bearing plus 1, or 0 for none yet
  aside,               // those that share a post stand in a block: the turn to its column
  behind,              // the distance to its row
  depth,               // and to the last row
  words
};

inline float usual_distance(const Kind& kind) {
  constexpr float share_of_reach = 0.9F;
  constexpr float without_reach_in_radii = 16;
  return kind.reach > 0 ? share_of_reach * kind.reach + kind.radius
                        : without_reach_in_radii * kind.radius;
}

// Whether all have open posts, no post has two more than another, and no gap is wider than it need
// be. Then nobody need move.
inline bool is_even(const Circle& circle, std::span<const Member> band, float count) {
  constexpr float tolerance = 0.01F;  // in posts
  std::array<uint32_t, Circle::most_sectors> holders{};
  for (const Member& member : band) {
    const float post = (member.number(place) - 1) * count;
    const float nearest = std::floor(post + 0.5F);
    if (post < 0 || nearest >= count || std::abs(post - nearest) > tolerance ||
        !circle.is_open(static_cast<uint32_t>(nearest))) {
      return false;
    }
    ++holders[static_cast<size_t>(nearest)];
  }
  const size_t fewest = band.size() / circle.open_count();
  for (uint32_t index = 0; index < circle.open_count(); ++index) {
    if (const size_t held = holders[circle.open_sector(index)];
        held != fewest && held != fewest + 1) {
      return false;
    }
  }
  const size_t longest_gap = (circle.open_count() - 1) / band.size();
  for (uint32_t index = 0, gap = 0; index < 2 * circle.open_count(); ++index) {
    gap = holders[circle.open_sector(index % circle.open_count())] == 0 ? gap + 1 : 0;
    if (gap > longest_gap) {
      return false;
    }
  }
  return true;
}

// Room for those that share a post.
struct Block {
  float spacing;
  float turn;  // from one column to the next
  float posts;

  [[nodiscard]] uint64_t columns_for(uint64_t sharing) const {
    const float room = std::max(std::floor(1 / (posts * turn)), 1.0F);
    return static_cast<uint64_t>(std::min(std::ceil(std::sqrt(static_cast<float>(sharing))), room));
  }
};

// It is number `rank` of the `sharing` at a post, in the order of their bearings.
inline void stand_in(const Block& block, const Member& member, uint64_t rank, uint64_t sharing) {
  const uint64_t columns = block.columns_for(sharing);
  const uint64_t rows = (sharing + columns - 1) / columns;
  const uint64_t column = rank / rows;
  const uint64_t last_column = (sharing - 1) / rows;
  member.keep(aside,
              (static_cast<float>(column) - static_cast<float>(last_column) / 2) * block.turn);
  member.keep(depth, static_cast<float>(rows - 1) * block.spacing);
  member.keep(behind, static_cast<float>(rank % rows) * block.spacing);
}

inline void give_posts(const Circle& circle, const Block& block, std::span<Member> band) {
  const uint64_t open = circle.open_count();
  if (is_even(circle, band, block.posts)) {
    return;
  }
  const auto [first, start] = circle.fit(band);
  // In whole numbers, so that rounding cannot give a post one too many.
  const uint64_t steps = open * band.size();
  const auto first_step = static_cast<uint64_t>(start * static_cast<double>(steps));
  for (size_t index = 0; index < band.size(); ++index) {
    const uint64_t step = (first_step + index * open) % steps;
    const uint64_t into_post = step % band.size();
    const uint64_t rank = into_post / open;
    const Member& member = band[(first + index) % band.size()];
    member.keep(place, 1 + static_cast<float>(
                               circle.open_sector(static_cast<uint32_t>(step / band.size()))) /
                               block.posts);
    stand_in(block, member, rank, rank + 1 + (band.size() - 1 - into_post) / open);
  }
}

inline void arrange(const SteeringView& view, std::span<Member> band) {
  constexpr float spacing_in_radii = 2.5F;
  const Member leader = leader_of(band);
  const float count = leader.middle_of(posts);
  const float size = leader.steer->settings[distance].given
                         ? leader.middle_of(distance)
                         : usual_distance(view.agents.kind_of(leader.row));
  float spacing = 0;
  for (const Member& member : band) {
    spacing = std::max(spacing, spacing_in_radii * view.bodies.radius[member.row]);
  }
  if (view.agents.dimensions == 3) {
    const size_t open = give_places_on_sphere(view, band, size, static_cast<size_t>(count), place);
    // Those that share a post gather round it.
    const float sharing = std::ceil(static_cast<float>(band.size()) / static_cast<float>(open));
    for (const Member& member : band) {
      member.keep(depth, spacing * (std::sqrt(sharing) - 1));
    }
    return;
  }
  const Block block{spacing, spacing / std::max(2 * std::numbers::pi_v<float> * size, spacing),
                    count};
  const uint64_t columns = block.columns_for(band.size() / static_cast<size_t>(count) + 1);
  const Circle circle(
      view.nav.from(view.targets.spot(leader.target), view.agents.kind_of(band[0].row).filter()),
      size, static_cast<uint32_t>(count), static_cast<float>(columns - 1) / 2 * block.turn);
  circle.for_each_side(band, [&](const Circle& side, std::span<Member> members) {
    give_posts(side, block, members);
  });
}

inline constexpr SlotAssignment assignment{seconds_between::slow_checks, steering_flag::wants_place,
                                           enlist_by_bearing, arrange};
inline constexpr Behaviour table{
    .name = "stand_off",
    .meaning = "Keeps its distance, at one of the posts round the target.",
    .parameters = parameters,
    .priority = Priority::approach,
    .words = words,
    .needs = need::route,

    .assignment = &assignment};

template <uint32_t D>
HWY_NOINLINE Steering<D> steer(const Hunters<D>& me, const SteerEntry<D>& entry) {
  entry.memory.keep(place, me.has_new_target(), 0.0F);
  const Lanes block = entry.memory.number(depth);
  const Lanes post = entry.memory.number(place);
  const Lanes size = entry.number_or(distance, usual_distance(me.kind));
  return take_place(me, entry,
                    {me.target.position(), me.target.velocity(),
                     D == 3 ? post : only(post > 0.0F, post + 1.0F + entry.memory.number(aside)),
                     size + entry.memory.number(behind), block * 0.5F + me.radius, size + block});
}

}  // namespace beset::internal::HWY_NAMESPACE::stand_off
HWY_AFTER_NAMESPACE();
