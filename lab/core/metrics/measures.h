// The shape of a horde at one moment. docs/reference/lab.md defines each measure.
#pragma once

#include "core/play/scene.h"

namespace beset::lab {

// So that one boss does not set the size of a weapon or of a grid's cells.
float median_diameter(const Scene& scene);

// The first two look at the xy plane, and need at least one enemy.
double cover_degrees(const Scene& scene, Vec player);
double line_share(const Scene& scene, Vec player);
double blast_share(const Scene& scene, uint32_t dimensions);

// For each enemy, its deepest overlap with another, as a share of the two radii.
std::vector<float> deepest_overlaps(const Scene& scene, uint32_t dimensions);

// Over the enemies that hunt something; nothing if none does.
std::optional<double> mean_distance(const Scene& scene);

}  // namespace beset::lab
