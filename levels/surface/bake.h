// From a level's triangles to the ground that bodies walk on. Messages leave the file's name out.
#pragma once

#include "common/limits.h"
#include "common/status.h"
#include "surface/ground.h"

namespace beset::internal::bake {

namespace most {
inline constexpr size_t triangles = limits::triangles_per_surface;
// The widest are kept. It is half of what a world holds, which leaves room for the game's own.
inline constexpr size_t links = limits::links / 2;
// Recast can link no more layers than this.
inline constexpr uint32_t storeys = 63;
// These three are in headrooms.
inline constexpr float area = limits::surface_area;
inline constexpr float width = 10'000;
inline constexpr float height = 500;
}  // namespace most

inline beset_status check_storeys(uint32_t storeys, beset_error* error) {
  BESET_FAIL_IF(storeys > most::storeys, BESET_LIMIT_REACHED,
                "it has %u storeys over one place, and the limit is %u", storeys, most::storeys);
  return BESET_OK;
}

inline beset_status check_triangle_count(size_t count, beset_error* error) {
  BESET_FAIL_IF(count > most::triangles, BESET_LIMIT_REACHED,
                "its ground is over the limit of %u triangles; split it into parts",
                static_cast<unsigned>(most::triangles));
  return BESET_OK;
}

// All the ground that Recast finds. `area` is that of the level's flat faces.
beset_status bake_ground(const TriangleTree& level, const BakeSettings& settings, double area,
                         std::vector<Triangle>& ground, beset_error* error);

// Leaves out specks, the backs of ceilings and the insides of solids.
std::vector<Triangle> ground_worth_keeping(const Ground& ground, const TriangleTree& level,
                                           const BakeSettings& settings);

struct FoundLink {
  beset_link_sort sort;
  Vec from, from_end, to, to_end;
};

std::vector<FoundLink> find_links(const Ground& ground, const TriangleTree& level,
                                  const BakeSettings& settings);

}  // namespace beset::internal::bake
