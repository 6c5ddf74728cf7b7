// What the enemies on a surface do about its links.
#pragma once

#include "agents/columns/registry.h"
#include "core/view.h"

namespace beset::internal {

// A link in one direction: twice its slot, and the end that it starts from.
struct Crossing {
  static constexpr uint32_t none = UINT32_MAX;

  [[nodiscard]] uint32_t slot() const { return word / 2; }
  [[nodiscard]] uint32_t start() const { return word % 2; }
  [[nodiscard]] Crossing reversed() const { return {word ^ 1U}; }
  explicit operator bool() const { return word != none; }

  uint32_t word = none;
};

struct Traversals : ColumnGroup {
  explicit Traversals(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  // It has set off along a link, which it then follows whatever happens.
  [[nodiscard]] bool is_under_way(uint32_t row) const { return sort.value_or(row) != 0; }
  void want(uint32_t row, Crossing crossing) {
    if (is_enabled()) {
      wanted[row] = crossing.word;
    }
  }

  // A Crossing, that its route is about to take. The navigator writes this.
  Column<uint32_t> wanted{
      *this,
      {.name = "wanted_link",
       .lifetime = Lifetime::derived,
       .initial = Crossing::none,
       .resets = {
           .new_target = Resets::whole, .new_state = Resets::whole, .teleport = Resets::whole}}};

  // The rest are about the link that it is on. This is 0 on the ground.
  Column<uint32_t> sort{
      *this,
      {.name = "link_sort", .lifetime = Lifetime::durable, .resets = {.teleport = Resets::whole}}};
  Column<beset_link> link{*this, {"link", Lifetime::durable, Keyed::by_slot}};
  // Its path is three legs. Each corner is measured from the start, with its height for z.
  Column<Vec> start{*this, {"link_start", Lifetime::durable, Keyed::by_slot, Holds::place}};
  Column<float> start_height{
      *this, {"link_start_height", Lifetime::durable, Keyed::by_slot, Holds::height}};
  Column<std::array<float, 9>> corners{*this, {"link_corners", Lifetime::durable, Keyed::by_slot}};
  Column<float> legs_done{
      *this, {"link_legs", Lifetime::durable, Keyed::by_slot, Holds::other, 0, {0, 3}}};
};
BESET_VIEW_PART(Traversals, traversals);

}  // namespace beset::internal
