#include "steer/musters.h"

#include <tuple>

#include "horde/batches.h"
#include "steer/behaviour.h"

namespace beset::internal {

void Musters::enlist(const Stage& stage, uint32_t behaviour) {
  Horde& horde = stage.horde;
  const Columns& columns = horde.columns;
  const Muster& muster = *behaviours()[behaviour].muster;
  members_.clear();
  const auto shows_mark = [&](size_t row) { return (columns.marks[row] & muster.mark) != 0; };
  for_each_row_that(horde, shows_mark, [&](uint32_t row) {
    const std::span<const Steer> steering = horde.state_of(row).steering();
    const auto steer = std::ranges::find(steering, behaviour, &Steer::behaviour);
    if (steer == steering.end() || !has_weight(*steer)) {
      return;
    }
    const uint32_t group = horde.traits_of(row).group;
    Member member{group != 0 ? group : (uint64_t{1} << 32U) + kind_in(columns.role[row]),
                  columns.target[row],
                  0,
                  columns.slot[row],
                  row,
                  &*steer,
                  horde.memory_of(row) + steer->first_word};
    if (muster.enlist(stage, member)) {
      members_.push_reserved(member);
    }
  });
}

void Musters::hold(const Stage& stage, uint32_t mustered) {
  for (; mustered != 0; mustered &= mustered - 1) {
    const auto behaviour = static_cast<uint32_t>(std::countr_zero(mustered));
    const Muster& muster = *behaviours()[behaviour].muster;
    // Each behaviour on a tick of its own, which keeps ticks even.
    if ((stage.tick.number + behaviour) % stage.tick.period(muster.seconds) != 0) {
      continue;
    }
    enlist(stage, behaviour);
    std::ranges::sort(members_, [](const Member& a, const Member& b) {
      return std::tie(a.group, a.target, a.order, a.slot) <
             std::tie(b.group, b.target, b.order, b.slot);
    });
    for (Member* first = members_.begin(); first != members_.end();) {
      Member* end = std::find_if(first, members_.end(), [&](const Member& other) {
        return other.group != first->group || other.target != first->target;
      });
      muster.arrange(stage.for_kind(stage.horde.kind_of(first->row)), {first, end});
      first = end;
    }
  }
}

}  // namespace beset::internal
