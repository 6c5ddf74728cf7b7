#pragma once

#include "CoreMinimal.h"
#include "beset/beset.hpp"

class ARecastNavMesh;

// A copy of a navmesh and its links, in Beset's units.
class FBesetNavMesh {
 public:
  explicit FBesetNavMesh(const ARecastNavMesh& NavMesh);

  bool IsEmpty() const { return Indices.IsEmpty(); }

  // It points into this object.
  beset::SurfaceDef GetDef() const;

 private:
  void AddTriangles(const TArray<int32>& Corners);
  void AddLink(const FVector& From, const FVector& To, bool bTwoWay);

  float Radius;
  float Step;
  float Headroom;
  TArray<beset::Vec3> Vertices;
  TArray<uint32> Indices;
  TArray<beset_link_def> Links;
};
