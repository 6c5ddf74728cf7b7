#include "BesetNavMesh.h"

#include "BesetUnits.h"
#include "CollisionQueryParams.h"
#include "Engine/HitResult.h"
#include "Engine/World.h"
#include "Misc/EngineVersionComparison.h"
#include "NavMesh/RecastNavMesh.h"

namespace {

bool IsWalkableArea(int32 Area) { return Area != RECAST_NULL_AREA && Area != RECAST_LOW_AREA; }

// A bake rounds the floor up to its voxels. The median ignores stairs and props.
double GapToFloor(const UWorld& World, const TArray<FVector>& Points, double Most) {
  constexpr int32 Samples = 64;
  TArray<double> Gaps;
  for (int32 Index = 0; Index < Points.Num(); Index += 1 + Points.Num() / Samples) {
    FHitResult Hit;
    if (World.LineTraceSingleByObjectType(Hit, Points[Index], Points[Index] - FVector(0, 0, Most),
                                          FCollisionObjectQueryParams(ECC_WorldStatic))) {
      Gaps.Add(Hit.Distance);
    }
  }
  Gaps.Sort();
  return Gaps.IsEmpty() ? 0 : Gaps[Gaps.Num() / 2];
}

}  // namespace

FBesetNavMesh::FBesetNavMesh(const ARecastNavMesh& NavMesh)
    : Radius(ToBeset(NavMesh.AgentRadius)),
      Step(ToBeset(NavMesh.GetAgentMaxStepHeight(ENavigationDataResolution::Default))),
      Headroom(ToBeset(NavMesh.AgentHeight)) {
  // Despite its name, this is in shipping builds too. With no tile named, it gathers them all.
  FRecastDebugGeometry Geometry;
#if UE_VERSION_OLDER_THAN(5, 5, 0)
  NavMesh.GetDebugGeometryForTile(Geometry, INDEX_NONE);
#else
  NavMesh.GetDebugGeometryForTile(Geometry, FNavTileRef());
#endif

  const FVector Gap(
      0, 0, GapToFloor(*NavMesh.GetWorld(), Geometry.MeshVerts, Step * CentimetresPerMetre));
  for (const FVector& Vertex : Geometry.MeshVerts) {
    Vertices.Add(ToBeset(Vertex - Gap));
  }
  for (int32 Area = 0; Area < RECAST_MAX_AREAS; ++Area) {
    if (IsWalkableArea(Area)) {
      AddTriangles(Geometry.AreaIndices[Area]);
    }
  }
  // Tiles that are being rebuilt are listed here instead, and would otherwise be holes.
  AddTriangles(Geometry.BuiltMeshIndices);
  for (const FRecastDebugGeometry::FOffMeshLink& Link : Geometry.OffMeshLinks) {
    if (IsWalkableArea(Link.AreaID) && Link.ValidEnds == FRecastDebugGeometry::OMLE_Both) {
      AddLink(Link.Left - Gap, Link.Right - Gap, Link.Direction != 0);
    }
  }
}

beset::SurfaceDef FBesetNavMesh::GetDef() const {
  beset::SurfaceDef Def;
  Def.vertices = Vertices.GetData();
  Def.vertex_count = static_cast<uint32>(Vertices.Num());
  Def.indices = Indices.GetData();
  Def.triangle_count = static_cast<uint32>(Indices.Num() / 3);
  Def.radius = Radius;
  Def.step = Step;
  Def.headroom = Headroom;
  Def.links = Links.GetData();
  Def.link_count = static_cast<uint32>(Links.Num());
  return Def;
}

void FBesetNavMesh::AddTriangles(const TArray<int32>& Corners) {
  for (const int32 Corner : Corners) {
    Indices.Add(static_cast<uint32>(Corner));
  }
}

void FBesetNavMesh::AddLink(const FVector& From, const FVector& To, bool bTwoWay) {
  beset::LinkDef Def;
  Def.from = ToBeset(From);
  Def.to = ToBeset(To);
  Def.two_way = bTwoWay ? 1 : 0;
  // Unreal's links do not say how they are crossed.
  const float Rise = Def.to.z - Def.from.z;
  if (!bTwoWay && Rise < -Step) {
    Def.sort = BESET_LINK_DROP;
  } else {
    Def.sort = FMath::Abs(Rise) > Headroom ? BESET_LINK_CLIMB : BESET_LINK_JUMP;
  }
  Links.Add(Def);
}
