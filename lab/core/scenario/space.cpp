#include "core/scenario/space.h"

#include <fmt/format.h>

namespace beset::lab {

internal::Vec Space::point(const internal::Entry& entry) const {
  if (on_surface && entry &&
      (!entry.is(internal::Value::Type::list) || entry.items().size() != 3)) {
    entry.refuse(fmt::format(
        "{} must be a point, [x, y, z], since the level is a mesh; {} is the height of the ground",
        entry.key(), is_y_up ? 'y' : 'z'));
  }
  return swapped(entry.point(coordinates()));
}

std::vector<internal::Vec> Space::points(const internal::Entry& entry) const {
  const std::vector<internal::Entry> items = entry.items();
  const bool is_one = !items.empty() && items[0].is(internal::Value::Type::number);
  std::vector<internal::Vec> list;
  for (const internal::Entry& item : is_one ? std::span(&entry, 1) : std::span(items)) {
    list.push_back(point(item));
  }
  return list;
}

internal::Box Space::box(const internal::Entry& entry) const {
  if (on_surface) {
    // These come first for their message.
    entry.allow_keys({"min", "max"});
    std::ignore = point(entry["min"]);
    std::ignore = point(entry["max"]);
  }
  const internal::Box written = entry.box(coordinates());
  return {swapped(written.low), swapped(written.high)};
}

}  // namespace beset::lab
