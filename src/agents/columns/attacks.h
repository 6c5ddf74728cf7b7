// The clocks of attacks. Each holds a tick's stamp, or zero for never.
#pragma once

#include "agents/columns/registry.h"

namespace beset::internal {

struct AttackColumns : ColumnGroup {
  explicit AttackColumns(ColumnRegistry& registry) : ColumnGroup(registry, optional) {}

  Column<uint32_t> began_at{*this,
                            {"attack_began_at", Lifetime::durable, Keyed::by_slot}};  // its last
  // When another enemy last began one on it.
  Column<uint32_t> attacked_at{*this, {"attacked_at", Lifetime::durable, Keyed::by_slot}};
};
BESET_VIEW_PART(AttackColumns, attack_clocks);

}  // namespace beset::internal
