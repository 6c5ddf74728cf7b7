#include "BesetHorde.h"

#include "Components/InstancedStaticMeshComponent.h"
#include "GameFramework/Pawn.h"
#include "Kismet/GameplayStatics.h"

DEFINE_LOG_CATEGORY_STATIC(LogBeset, Log, All);

namespace {

// Beset's defaults suit metres. Its default axes are Unreal's: the ground is XY, and Z is up.
constexpr double CentimetresPerMetre = 100;

beset::Vec3 ToBeset(const FVector& Location) {
  const FVector Metres = Location / CentimetresPerMetre;
  return {static_cast<float>(Metres.X), static_cast<float>(Metres.Y), static_cast<float>(Metres.Z)};
}

FVector ToUnreal(const beset::Vec3& Position) {
  return FVector(Position.x, Position.y, Position.z) * CentimetresPerMetre;
}

}  // namespace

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
}

void ABesetHorde::Tick(float DeltaSeconds) {
  Super::Tick(DeltaSeconds);
  const APawn* Pawn = UGameplayStatics::GetPlayerPawn(this, 0);
  float Fraction = 0;
  if (Pawn == nullptr || !Follow(Pawn->GetActorLocation()) ||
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
  Def.height = ToBeset(GetActorLocation()).z;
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
