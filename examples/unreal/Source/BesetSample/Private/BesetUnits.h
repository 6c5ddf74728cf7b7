#pragma once

#include "CoreMinimal.h"
#include "beset/beset.hpp"

// Beset's defaults suit metres. Its default axes are Unreal's: the ground is XY, and Z is up.
inline constexpr double CentimetresPerMetre = 100;

inline float ToBeset(double Length) { return static_cast<float>(Length / CentimetresPerMetre); }

inline beset::Vec3 ToBeset(const FVector& Location) {
  return {ToBeset(Location.X), ToBeset(Location.Y), ToBeset(Location.Z)};
}

inline FVector ToUnreal(const beset::Vec3& Position) {
  return FVector(Position.x, Position.y, Position.z) * CentimetresPerMetre;
}
