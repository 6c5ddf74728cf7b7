// Each enemy's claim to its target's attack tokens. Transitions ask, and Tokens grants.
#pragma once

#include "agents/columns/registry.h"

namespace beset::internal {
// A byte each: the tokens that it asked for in the last tick, and those that it may take in this.
namespace token_claim {
inline constexpr uint32_t asked = 0xFF;
inline constexpr uint32_t granted_shift = 8;
}  // namespace token_claim

struct TokenColumns : ColumnGroup {
  explicit TokenColumns(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  Column<uint32_t> claim{*this,
                         {.name = "token_claim",
                          .lifetime = Lifetime::durable,
                          .resets = {.new_kind = Resets::whole}}};
  // The tick on which it was last granted some.
  Column<uint64_t> served{*this, {"tokens_served", Lifetime::durable, Keyed::by_slot}};
};
BESET_VIEW_PART(TokenColumns, claims);

}  // namespace beset::internal
