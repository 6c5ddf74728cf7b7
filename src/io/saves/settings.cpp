#include "world/settings.h"
#include "common/axes.h"
#include "io/saves/parts.h"

namespace beset::internal {
void serialize_settings(Serializer& serializer, beset_world_def& settings) {
  if (serializer.reads()) {
    set_defaults(world_fields, &settings);
    settings.has_bounds = 0;
    // The nearest capacity to a damaged one would take gigabytes.
    serializer.field("capacity", settings.capacity);
    serializer.require(settings.capacity <= limits::capacity, "the capacity");
  }
  serialize_fields(serializer, world_fields, &settings);
  serializer.field("seed", settings.seed);
  serializer.field("nose", settings.nose);
  serializer.field("up", settings.up);
  if (serializer.reads() || settings.has_bounds != 0) {
    if (const Serializer::Scope bounds{serializer, "bounds"}) {
      serializer(settings.has_bounds, settings.bounds_min, settings.bounds_max);
    }
  }

  const Box box = bounds_of(settings).value_or(Box{{}, {1, 1, 1}});
  const Vec size = box.high - box.low;
  serializer.require(is_place(box.low) && is_place(box.high) && size.x > 0 && size.y > 0 &&
                         (settings.dimensions == 2 || size.z > 0),
                     "the bounds");
  serializer.require(is_modest(as_given(settings.nose)) && is_modest(as_given(settings.up)),
                     "the nose or up");
  serializer.require(settings.dimensions == 2 || settings.floor_gap == 0, "the floor gap");
}

}  // namespace beset::internal
