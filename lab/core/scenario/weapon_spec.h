// What a player fights back with.
#pragma once

#include <optional>

#include "common/text/reader.h"

namespace beset::lab {

struct WeaponSpec {
  enum class Type : uint8_t { beam, blast };

  Type type = Type::beam;
  float range = 0;
  float radius = 0;
  float reload = 0;
  float damage = 1;
  float loudness = 1;
  float lands_in = 0;  // above 0, a blast is telegraphed for so many seconds
};

// A type's name, or a table. The default lengths follow from `bearer_radius`.
std::optional<WeaponSpec> read_weapon(const internal::Entry& entry, float bearer_radius);

}  // namespace beset::lab
