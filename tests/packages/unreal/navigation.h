// Mocks of Unreal's NavigationSystem module.
#pragma once

#include "engine.h"

#define RECAST_MAX_AREAS 64
#define RECAST_DEFAULT_AREA (RECAST_MAX_AREAS - 1)
#define RECAST_LOW_AREA (RECAST_MAX_AREAS - 2)
#define RECAST_NULL_AREA 0

enum class ENavigationDataResolution { Default };

struct FNavTileRef {};

struct FRecastDebugGeometry {
  enum EOffMeshLinkEnd { OMLE_None, OMLE_Left, OMLE_Right, OMLE_Both };

  struct FOffMeshLink {
    FVector Left;
    FVector Right;
    uint8 AreaID;
    uint8 Direction;  // 1 for both ways, and 0 for left to right
    uint8 ValidEnds;
  };

  TArray<FVector> MeshVerts;
  TArray<int32> AreaIndices[RECAST_MAX_AREAS];
  TArray<int32> BuiltMeshIndices;
  TArray<FOffMeshLink> OffMeshLinks;
};

class ANavigationData : public AActor {};

class ARecastNavMesh : public ANavigationData {
 public:
  float GetAgentMaxStepHeight(ENavigationDataResolution) const { return 35; }

#if UE_VERSION_OLDER_THAN(5, 5, 0)
  bool GetDebugGeometryForTile(FRecastDebugGeometry& OutGeometry, int32) const {
#else
  bool GetDebugGeometryForTile(FRecastDebugGeometry& OutGeometry, FNavTileRef) const {
#endif
    OutGeometry = MockGeometry;
    return true;
  }

  float AgentRadius = 34;
  float AgentHeight = 144;
  FRecastDebugGeometry MockGeometry;
};

template <class To>
To* Cast(ANavigationData* From) {
  return static_cast<To*>(From);
}

struct FOnNavDataGenericEvent {
  template <class User>
  void AddDynamic(User* Object, void (User::*Function)(ANavigationData*)) {
    Broadcast = std::bind_front(Function, Object);
  }

  std::function<void(ANavigationData*)> Broadcast;
};

class UNavigationSystemV1 {
 public:
  ANavigationData* GetDefaultNavDataInstance() const { return MockNavData; }

  FOnNavDataGenericEvent OnNavigationGenerationFinishedDelegate;
  ANavigationData* MockNavData = nullptr;
};

namespace FNavigationSystem {
template <class System>
System* GetCurrent(UWorld* World) {
  return World->MockNavigation;
}
}  // namespace FNavigationSystem
