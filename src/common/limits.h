// Every stated limit. docs/limits.md lists them for users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace beset::internal::limits {

inline constexpr uint32_t capacity = 1U << 24;
inline constexpr uint32_t kinds = 1024;
inline constexpr uint32_t states_per_kind = 32;
inline constexpr uint32_t behaviours_per_state = 8;
inline constexpr uint32_t transitions_per_state = 8;
inline constexpr uint32_t numbers_per_parameter = 6;
inline constexpr uint32_t hunts_per_kind = 8;
inline constexpr uint32_t tags = 32;
inline constexpr uint32_t paths = 1U << 14;  // each new name is compared with all the others
inline constexpr uint32_t points_per_path = 1U << 16;
inline constexpr uint32_t noises = 256;
inline constexpr uint32_t targets = 1U << 16;
inline constexpr uint32_t target_kinds = 1024;
inline constexpr uint32_t walls = 1U << 20;
inline constexpr uint32_t layers = 16;
inline constexpr uint32_t points_per_wall = 1U << 20;
inline constexpr uint32_t tiles_per_side = 4096;
inline constexpr uint32_t wall_faces = 1U << 24;
inline constexpr uint32_t obstacles = 1U << 20;
inline constexpr uint32_t meshes = 1U << 16;
inline constexpr uint32_t triangles_per_mesh = 1U << 22;
inline constexpr uint32_t vertices_per_mesh = 3 * triangles_per_mesh;
inline constexpr uint32_t voxels = 1U << 22;
inline constexpr uint32_t voxel_faces = triangles_per_mesh / 2;
inline constexpr uint32_t surfaces = 4000;
inline constexpr uint32_t triangles_per_surface = 1U << 20;
inline constexpr float surface_area = 4e5F;  // in squared headrooms
inline constexpr uint32_t storeys = 64;
inline constexpr uint32_t links = 1U << 16;
inline constexpr uint32_t corners_per_face = 1024;
inline constexpr uint32_t side_rays = 15;
inline constexpr uint32_t listed_rays = 1U << 26;
inline constexpr uint32_t tokens_per_state = 255;
inline constexpr uint32_t waves = 1024;
inline constexpr uint32_t points_per_curve = 4096;
inline constexpr uint32_t places_per_call = 4096;
inline constexpr uint32_t custom_behaviours = 256;
inline constexpr uint32_t custom_memory = 16;
inline constexpr uint32_t checkpoints = 1U << 16;
inline constexpr uint32_t name_bytes = 63;
inline constexpr size_t text_bytes = size_t{64} << 20;
inline constexpr uint32_t text_nesting = 32;
inline constexpr uint64_t snapshot_bytes = uint64_t{4} << 30;

// Squares of lengths and of speeds stay far inside a float's range.
inline constexpr float coordinate = 1e7F;
inline constexpr float smallest_length = 1e-3F;
inline constexpr float largest_length = 1e6F;
inline constexpr float speed = 1e6F;
// Thirty years, which is as good as for ever.
inline constexpr float seconds = 1e9F;

}  // namespace beset::internal::limits
