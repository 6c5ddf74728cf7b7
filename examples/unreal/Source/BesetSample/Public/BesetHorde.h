#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "beset/beset.hpp"
// Unreal wants this last.
#include "BesetHorde.generated.h"

class UInstancedStaticMeshComponent;

// A horde that hunts the first player, on level ground at this actor's height.
UCLASS()
class BESETSAMPLE_API ABesetHorde : public AActor {
  GENERATED_BODY()

 public:
  ABesetHorde();
  void BeginPlay() override;
  void Tick(float DeltaSeconds) override;

  // A world file, in metres. Its first kind of enemy is drawn.
  UPROPERTY(EditAnywhere, Category = "Beset", meta = (MultiLine = true))
  FString WorldText = TEXT(
      "format = 1\n"
      "[enemy.grunt]\nspeed = 3.5\nsteer = ['encircle']\n"
      "[[wave]]\nenemy = 'grunt'\ncount = 20\nevery = 1\ncap = 200\n");

  // Give it a mesh that faces along X.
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

  bool Succeeded(const beset::Status& Status);
  bool Follow(const FVector& Location);
  void Draw(float Fraction);

  beset::World Horde;
  beset::Target Player{};
  bool bHasPlayer = false;
  TArray<FEnemyPose> Poses;
  TArray<FTransform> Transforms;
};
