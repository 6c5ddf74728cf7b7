#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "beset/beset.hpp"
// Unreal wants this last.
#include "BesetHorde.generated.h"

class ANavigationData;
class UInstancedStaticMeshComponent;

// A horde that hunts the first player over the level's navmesh. With no navmesh, it walks on level
// ground at this actor's height.
UCLASS()
class BESETSAMPLE_API ABesetHorde : public AActor {
  GENERATED_BODY()

 public:
  ABesetHorde();
  void BeginPlay() override;
  void Tick(float DeltaSeconds) override;

  // Hands the navmesh over again on the next tick. A rebuild does so by itself, but a smart link
  // that is switched, or navigation data that streams in, needs this.
  UFUNCTION(BlueprintCallable, Category = "Beset")
  void RefreshNavMesh();

  // A world file, in metres. Its first kind of enemy is drawn.
  UPROPERTY(EditAnywhere, Category = "Beset", meta = (MultiLine = true))
  FString WorldText = TEXT(
      "format = 1\n"
      "[enemy.grunt]\nspeed = 3.5\nsteer = ['encircle']\nlinks = ['drop', 'jump', 'climb']\n"
      "[[wave]]\nenemy = 'grunt'\ncount = 20\nevery = 1\ncap = 200\n");

  UPROPERTY(EditAnywhere, Category = "Beset")
  bool bUseNavMesh = true;

  // Give it a mesh that faces along X, with its origin at its feet.
  UPROPERTY(VisibleAnywhere, Category = "Beset")
  TObjectPtr<UInstancedStaticMeshComponent> Enemies;

  UPROPERTY(VisibleInstanceOnly, BlueprintReadOnly, Category = "Beset")
  int32 Touches = 0;

 private:
  // BESET_LAYOUT_POSE
  struct FEnemyPose {
    beset::Vec3 Position;
    float Scale;
    beset::Quat Rotation;
  };

  UFUNCTION()
  void OnNavigationBuilt(ANavigationData* NavData);

  bool Succeeded(const beset::Status& Status);
  bool TakeNavMesh();
  bool Follow(const FVector& Location);
  void Draw(float Fraction);

  beset::World Horde;
  beset::Target Player{};
  beset::Surface Ground{};
  bool bHasPlayer = false;
  bool bHasGround = false;
  bool bNavMeshChanged = true;
  bool bIsWaiting = false;
  TArray<FEnemyPose> Poses;
  TArray<FTransform> Transforms;
};
