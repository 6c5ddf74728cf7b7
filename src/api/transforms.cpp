// Writing enemies straight into an instance buffer.
#include "api/boundary.h"
#include "horde/orientation.h"

using namespace beset::internal;

namespace {

constexpr std::array<size_t, 4> floats_in_layout{16, 12, 8, 8};

// The world's settings, as they would be if it lay where it is to be drawn.
beset_world_def as_drawn(const beset_world_def& world, const beset_transforms_def& def) {
  beset_world_def drawn = world;
  if (world.dimensions == 2) {
    drawn.plane = def.layout == BESET_LAYOUT_ROWS_2X4
                      ? BESET_PLANE_XY
                      : (def.has_plane != 0 ? def.plane : world.plane);
  }
  if (drawn.plane != world.plane) {
    std::swap(drawn.nose.y, drawn.nose.z);
    std::swap(drawn.up.y, drawn.up.z);
  }
  return drawn;
}

void write_transform(char* to, beset_layout layout, const Axes& turn, float scale, Vec place) {
  const Vec x = turn.x * scale;
  const Vec y = turn.y * scale;
  const Vec z = turn.z * scale;
  if (layout == BESET_LAYOUT_COLUMNS_4X4) {
    const std::array<float, 16> all{x.x, x.y, x.z, 0, y.x,     y.y,     y.z,     0,
                                    z.x, z.y, z.z, 0, place.x, place.y, place.z, 1};
    std::memcpy(to, all.data(), sizeof all);
  } else if (layout == BESET_LAYOUT_POSE) {
    const Quat q = quat_of(turn);
    const std::array all{place.x, place.y, place.z, scale, q.v.x, q.v.y, q.v.z, q.w};
    std::memcpy(to, all.data(), sizeof all);
  } else {
    const std::array all{x.x, y.x, z.x, place.x, x.y, y.y, z.y, place.y, x.z, y.z, z.z, place.z};
    std::memcpy(to, all.data(), floats_in_layout[static_cast<size_t>(layout)] * sizeof(float));
  }
}

beset_status admit_transforms(const World& world, const beset_transforms_def* def,
                              beset_error* error) {
  BESET_TRY(admit_def(def, "beset_transforms_def", error));
  BESET_TRY(admit_kind(world, def->kind, error));
  BESET_TRY((Parameter{"fraction", 1, 0, 1, ""}.admit(def->fraction, error)));
  BESET_TRY((Parameter{"layout", 0, 0, BESET_LAYOUT_POSE, ""}.admit(def->layout, error)));
  BESET_TRY((Parameter{"plane", 0, 0, BESET_PLANE_XZ, ""}.admit(def->plane, error)));
  BESET_TRY((Parameter{"scale", 1, 0, limits::largest_length, ""}.admit(def->scale, error)));
  BESET_TRY(admit_vector({def->height}, "the height", {}, error));
  if (world.settings.dimensions == 3 &&
      (def->layout == BESET_LAYOUT_ROWS_2X4 || def->has_plane != 0)) {
    return BESET_FAIL(error, BESET_UNSUPPORTED, "a 3D world cannot be laid on a plane");
  }
  BESET_TRY(admit_stride(
      def->transforms, floats_in_layout[static_cast<size_t>(def->layout)] * sizeof(float), error));
  return admit_stride(def->enemies, sizeof(beset_enemy), error);
}

}  // namespace

void beset_transforms_def_init(beset_transforms_def* def, size_t size) {
  beset_transforms_def defaults{};
  defaults.fraction = 1;
  defaults.scale = 1;
  init_def(def, size, defaults);
}

beset_status beset_enemies_read_transforms(const beset_world* world,
                                           const beset_transforms_def* def, uint32_t* count,
                                           beset_error* error) {
  BESET_REQUIRE(world);
  const DefaultFloatMode mode;
  BESET_TRY(admit_transforms(*world, def, error));
  const Horde& horde = world->horde;
  const Columns& columns = horde.columns;
  const auto needed =
      std::ranges::count(std::span(columns.role).first(horde.count()), def->kind, kind_in);
  BESET_TRY(admit_list(def->transforms.data != nullptr || def->enemies.data != nullptr,
                       def->capacity, static_cast<uint32_t>(needed), count, error));
  const beset_world_def drawn = as_drawn(world->settings, *def);
  const Axes unmodel = model_axes(drawn).inverse();
  const auto entry_in = [](const beset_array& array, size_t index, size_t entry_size) {
    return static_cast<char*>(array.data) + index * (array.stride == 0 ? entry_size : array.stride);
  };
  size_t index = 0;
  horde.slots.for_each([&](uint32_t slot) {
    const uint32_t row = horde.row_of_slot[slot];
    if (kind_in(columns.role[row]) != def->kind) {
      return;
    }
    if (def->transforms.data != nullptr) {
      Vec place = lerp(columns.last_position.get(row), columns.position.get(row), def->fraction);
      place.z += horde.dimensions == 2 ? horde.height_of(row) + def->height : 0;
      write_transform(entry_in(def->transforms, index,
                               floats_in_layout[static_cast<size_t>(def->layout)] * sizeof(float)),
                      def->layout, turn_of(drawn, unmodel, axes_shown(horde, row, def->fraction)),
                      def->scale * horde.size_scale_of(row), swap_axes(drawn, place));
    }
    if (const beset_enemy enemy = horde.handle_of(row); def->enemies.data != nullptr) {
      std::memcpy(entry_in(def->enemies, index, sizeof enemy), &enemy, sizeof enemy);
    }
    ++index;
  });
  return BESET_OK;
}
