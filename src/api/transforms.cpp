// Writing enemies straight into an instance buffer.
#include "agents/orientation.h"
#include "api/poses.h"
#include "api/world.h"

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

beset_status validate_transforms(const Simulation& sim, const beset_transforms_def* def,
                                 beset_error* error) {
  BESET_TRY(validate_kind(sim, def->kind, error));
  BESET_TRY((Parameter{"fraction", 1, 0, 1, ""}.validate(def->fraction, error)));
  BESET_TRY((Parameter{"layout", 0, 0, BESET_LAYOUT_POSE, ""}.validate(def->layout, error)));
  BESET_TRY((Parameter{"plane", 0, 0, BESET_PLANE_XZ, ""}.validate(def->plane, error)));
  BESET_TRY((Parameter{"scale", 1, 0, limits::largest_length, ""}.validate(def->scale, error)));
  BESET_TRY(validate_vector({def->height}, "the height", {}, error));
  BESET_FAIL_IF(
      sim.settings.dimensions == 3 && (def->layout == BESET_LAYOUT_ROWS_2X4 || def->has_plane != 0),
      BESET_UNSUPPORTED, "a 3D world cannot be laid on a plane");
  BESET_TRY(validate_stride(
      def->transforms, floats_in_layout[static_cast<size_t>(def->layout)] * sizeof(float), error));
  return validate_stride(def->enemies, sizeof(beset_enemy), error);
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
  BESET_ENTER();
  BESET_READ_DEF(beset_transforms_def, whole, def);
  BESET_TRY(validate_transforms(sim, &whole, error));
  const auto needed =
      std::ranges::count(sim.agents.role.first(sim.agents.count()), whole.kind, kind_in);
  BESET_TRY(validate_list(whole.transforms.data != nullptr || whole.enemies.data != nullptr,
                          whole.capacity, static_cast<uint32_t>(needed), count, error));
  if (sim.scenery.surface.is_in_use()) {
    BESET_NEED_MEMORY(sim.refresh_scenery());
  }
  const beset_world_def drawn = as_drawn(sim.settings, whole);
  const Axes unmodel = model_axes(drawn).inverse();
  const auto entry_in = [](const beset_array& array, size_t index, size_t entry_size) {
    return static_cast<char*>(array.data) + index * (array.stride == 0 ? entry_size : array.stride);
  };
  size_t index = 0;
  sim.agents.slots.for_each([&](uint32_t slot) {
    const uint32_t row = sim.agents.row_of_slot[slot];
    if (kind_in(sim.agents.role[row]) != whole.kind) {
      return;
    }
    if (whole.transforms.data != nullptr) {
      Vec place =
          lerp(sim.bodies.last_position.get(row), sim.bodies.position.get(row), whole.fraction);
      place.z += sim.agents.dimensions == 2
                     ? height_shown(sim.bodies, row, whole.fraction) + whole.height
                     : 0;
      write_transform(
          entry_in(whole.transforms, index,
                   floats_in_layout[static_cast<size_t>(whole.layout)] * sizeof(float)),
          whole.layout,
          turn_of(drawn, unmodel,
                  whole.layout == BESET_LAYOUT_ROWS_2X4
                      ? axes_shown(sim.agents, sim.bodies, sim.banks, row, whole.fraction)
                      : axes_drawn(sim, row, whole.fraction)),
          whole.scale * sim.traits.size_scale.value_or(slot, 1), swap_axes(drawn, place));
    }
    if (const beset_enemy enemy = sim.agents.handle_of(row); whole.enemies.data != nullptr) {
      std::memcpy(entry_in(whole.enemies, index, sizeof enemy), &enemy, sizeof enemy);
    }
    ++index;
  });
  return BESET_OK;
}
