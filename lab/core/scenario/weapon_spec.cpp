#include "core/scenario/weapon_spec.h"

#include "common/limits.h"

namespace beset::lab {

std::optional<WeaponSpec> read_weapon(const internal::Entry& entry, float bearer_radius) {
  using internal::limits::largest_length;
  constexpr internal::Parameter range{"range", 0, 0, largest_length, "how far it shoots"};
  constexpr internal::Parameter radius{"radius", 0, 0, largest_length, "of what it kills"};
  constexpr internal::Parameter reload{"reload", 0, 0, 1e6F, "seconds between shots"};
  constexpr internal::Parameter damage{"damage", 1, 0, 1e6F, "to each that it hits"};
  constexpr internal::Parameter noise{"loudness", 1, 0, 1e3F, "of a shot"};
  constexpr internal::Parameter lands_in{"lands_in", 0, 0, 1e6F, "seconds until a blast lands"};
  if (!entry) {
    return std::nullopt;
  }
  const bool is_table = entry.is(internal::Value::Type::table);
  WeaponSpec weapon{static_cast<WeaponSpec::Type>(
      (is_table ? entry.required("type") : entry).choice({"beam", "blast"}, 0))};
  const bool is_beam = weapon.type == WeaponSpec::Type::beam;
  weapon.range = 16 * bearer_radius;
  weapon.radius = (is_beam ? 1.0F : 4.0F) * bearer_radius;
  weapon.reload = is_beam ? 1 : 2;
  if (is_table) {
    entry.allow_keys({"type", "range", "radius", "reload", "damage", "loudness", "lands_in"});
    weapon.range = entry["range"].number(range, weapon.range);
    weapon.radius = entry["radius"].number(radius, weapon.radius);
    weapon.reload = entry["reload"].number(reload, weapon.reload);
    weapon.damage = entry["damage"].number(damage);
    weapon.loudness = entry["loudness"].number(noise);
    weapon.lands_in = entry["lands_in"].number(lands_in);
    if (is_beam && weapon.lands_in > 0) {
      entry["lands_in"].refuse("only a blast has lands_in");
    }
  }
  return weapon;
}

}  // namespace beset::lab
