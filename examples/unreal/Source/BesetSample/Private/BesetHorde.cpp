#include "BesetHorde.h"

#include "BesetNavMesh.h"
#include "BesetUnits.h"
#include "Components/InstancedStaticMeshComponent.h"
#include "GameFramework/Pawn.h"
#include "Kismet/GameplayStatics.h"
#include "NavMesh/RecastNavMesh.h"
#include "NavigationSystem.h"

DEFINE_LOG_CATEGORY_STATIC(LogBeset, Log, All);

ABesetHorde::ABesetHorde() {
  PrimaryActorTick.bCanEverTick = true;
  Enemies = CreateDefaultSubobject<UInstancedStaticMeshComponent>(TEXT("Enemies"));
  // Beset keeps them apart, so they need no bodies in the engine's physics.
  Enemies->SetCollisionEnabled(ECollisionEnabled::NoCollision);
  Enemies->SetCanEverAffectNavigation(false);
  Enemies->SetMobility(EComponentMobility::Movable);
  RootComponent = Enemies;
}

void ABesetHorde::BeginPlay() {
  Super::BeginPlay();
  Succeeded(Horde.load(TCHAR_TO_UTF8(*WorldText), "WorldText"));
  if (auto* Navigation = FNavigationSystem::GetCurrent<UNavigationSystemV1>(GetWorld())) {
    Navigation->OnNavigationGenerationFinishedDelegate.AddDynamic(this,
                                                                  &ABesetHorde::OnNavigationBuilt);
  }
}

void ABesetHorde::RefreshNavMesh() { bNavMeshChanged = true; }

void ABesetHorde::OnNavigationBuilt(ANavigationData* /*NavData*/) { RefreshNavMesh(); }

void ABesetHorde::Tick(float DeltaSeconds) {
  Super::Tick(DeltaSeconds);
  const APawn* Pawn = UGameplayStatics::GetPlayerPawn(this, 0);
  float Fraction = 0;
  // A position in Beset is a body's feet, and so is a character's nav agent location.
  if (Pawn == nullptr || !TakeNavMesh() || !Follow(Pawn->GetNavAgentLocation()) ||
      !Succeeded(Horde.advance(DeltaSeconds, &Fraction))) {
    return;
  }
  for (const beset::Event& Event : Horde.events()) {
    Touches += Event.type == BESET_EVENT_TOUCH ? 1 : 0;
  }
  Draw(Fraction);
}

// Logs a failure, and stops the horde.
bool ABesetHorde::Succeeded(const beset::Status& Status) {
  if (!Status) {
    UE_LOG(LogBeset, Error, TEXT("%s"), UTF8_TO_TCHAR(Status.message()));
    SetActorTickEnabled(false);
  }
  return static_cast<bool>(Status);
}

// False while the level's navmesh is empty, since enemies that spawned then would have no ground.
bool ABesetHorde::TakeNavMesh() {
  if (!bUseNavMesh || !bNavMeshChanged) {
    return true;
  }
  const auto* Navigation = FNavigationSystem::GetCurrent<UNavigationSystemV1>(GetWorld());
  const ARecastNavMesh* NavMesh =
      Navigation != nullptr ? Cast<ARecastNavMesh>(Navigation->GetDefaultNavDataInstance())
                            : nullptr;
  if (NavMesh == nullptr) {
    return true;
  }
  const FBesetNavMesh Copy(*NavMesh);
  if (Copy.IsEmpty()) {
    if (!bIsWaiting) {
      UE_LOG(LogBeset, Warning, TEXT("%s is waiting for the navmesh to be built"), *GetName());
    }
    bIsWaiting = true;
    return false;
  }
  const beset::Surface Old = Ground;
  if (!Succeeded(Horde.add_surface(Copy.GetDef(), &Ground)) ||
      (bHasGround && !Succeeded(Horde.remove_surface(Old)))) {
    return false;
  }
  bHasGround = true;
  bNavMeshChanged = false;
  bIsWaiting = false;
  return true;
}

bool ABesetHorde::Follow(const FVector& Location) {
  if (bHasPlayer) {
    return Succeeded(Horde.move_target(Player, ToBeset(Location)));
  }
  beset::TargetDef Def;
  Def.position = ToBeset(Location);
  bHasPlayer = Succeeded(Horde.add_target(Def, &Player));
  return bHasPlayer;
}

void ABesetHorde::Draw(float Fraction) {
  Poses.SetNumUninitialized(static_cast<int32>(Horde.enemy_count()));
  beset::TransformsDef Def;
  Def.layout = BESET_LAYOUT_POSE;
  Def.fraction = Fraction;
  Def.height = bHasGround ? 0 : ToBeset(GetActorLocation().Z);
  Def.capacity = Horde.enemy_count();
  Def.transforms.data = Poses.GetData();
  uint32 Count = 0;
  if (!Succeeded(Horde.read_transforms(Def, &Count))) {
    return;
  }

  Transforms.Reset();
  for (int32 Index = 0; Index < static_cast<int32>(Count); ++Index) {
    const auto& [Position, Scale, Turn] = Poses[Index];
    Transforms.Emplace(FQuat(Turn.x, Turn.y, Turn.z, Turn.w), ToUnreal(Position), FVector(Scale));
  }
  while (Enemies->GetInstanceCount() > Transforms.Num()) {
    Enemies->RemoveInstance(Enemies->GetInstanceCount() - 1);
  }
  while (Enemies->GetInstanceCount() < Transforms.Num()) {
    Enemies->AddInstance(FTransform::Identity);
  }
  Enemies->BatchUpdateInstancesTransforms(0, Transforms, /*bWorldSpace=*/true,
                                          /*bMarkRenderStateDirty=*/true, /*bTeleport=*/true);
}
