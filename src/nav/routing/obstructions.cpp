#include "nav/routing/obstructions.h"

#include "agents/batches.h"
#include "common/math/segment.h"

namespace beset::internal {

void Obstructions::find(const RouteView& view) {
  list_.clear();
  storey_gap_ = view.tick.has_surface ? view.bodies.floor_gap : infinity;
  view.targets.for_each([&](uint32_t slot) {
    if (view.targets.list[slot].obstructs) {
      (void)list_.push({view.targets.spot(slot), view.targets.handle_of(slot)});
    }
  });
  for_each_with(view.agents, view.crowd.flags, crowd_flag::obstructs,
                [&](uint32_t row) { (void)list_.push({view.bodies.spot(row), {}}); });
  // Past so many, a line is tested against only some. Routes still go round them all.
  constexpr size_t most_tested = 256;
  const size_t count = std::min(list_.size(), most_tested);
  blocks_.clear();
  for (size_t first = 0; first < count; first += Block::size) {
    Block block{};
    block.radius.fill(-infinity);
    for (size_t index = 0; index < std::min(Block::size, count - first); ++index) {
      const Spot& body = list_[first + index].body;
      block.x[index] = body.centre.x;
      block.y[index] = body.centre.y;
      block.radius[index] = body.radius;
    }
    if (!blocks_.push(block)) {
      return;
    }
  }
}

const Obstruction* Obstructions::touching(const Spot& body) const {
  const Obstruction* found = std::ranges::find_if(list_, [&](const Obstruction& other) {
    return length_squared(other.body.centre - body.centre) <
               square((other.body.radius + body.radius) * leave_beyond) &&
           std::abs(other.body.height - body.height) < storey_gap_;
  });
  return found != list_.end() ? found : nullptr;
}

bool Obstructions::lie_across(const Spot& body, const Spot& end, float sight) const {
  if (blocks_.empty()) {
    return false;
  }
  const Vec anchor = end.centre;
  const Vec along = normalized_or(anchor - body.centre, {});
  const auto is_in_the_way = [&](const Obstruction& other) {
    const Vec centre = other.body.centre;
    const Vec nearest = nearest_on_segment(centre, body.centre, anchor);
    const bool is_hunted = length_squared(centre - anchor) <= square(other.body.radius);
    return !is_hunted && nearest != body.centre && nearest != anchor &&
           length_squared(centre - nearest) < square(body.radius + other.body.radius) &&
           dot(centre - body.centre, along) < sight &&
           other.body.height > std::min(body.height, end.height) - storey_gap_ &&
           other.body.height < std::max(body.height, end.height) + storey_gap_;
  };
  for (size_t first = 0; const Block& block : blocks_) {
    // Most lie well to one side. The extra covers rounding.
    uint32_t is_near = 0;
    BESET_VECTORISED
    for (size_t index = 0; index < Block::size; ++index) {
      const float aside =
          (block.y[index] - body.centre.y) * along.x - (block.x[index] - body.centre.x) * along.y;
      is_near |= std::abs(aside) <= 1.1F * (body.radius + block.radius[index]) ? 1U : 0U;
    }
    if (is_near != 0 &&
        std::ranges::any_of(all().subspan(first, std::min(Block::size, list_.size() - first)),
                            is_in_the_way)) {
      return true;
    }
    first += Block::size;
  }
  return false;
}

}  // namespace beset::internal
