// Mocks of as much of Unreal's Core and Engine modules as examples/unreal uses. The test makes each
// of their headers include this one.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

using int32 = int32_t;
using uint8 = uint8_t;
using uint32 = uint32_t;
enum { INDEX_NONE = -1 };

#define UCLASS(...)
#define UE_VERSION_OLDER_THAN(Major, Minor, Patch) (MOCK_VERSION < (Major) * 100 + (Minor))
#define UFUNCTION(...)
#define UPROPERTY(...)
#define GENERATED_BODY() using Super = AActor;
#define BESETSAMPLE_API
#define IMPLEMENT_MODULE(Class, Name) Class Name##Module;
#define DEFINE_LOG_CATEGORY_STATIC(Name, ...) struct Name
#define UE_LOG(Category, Verbosity, Format, Text) (MockLog += MockFormat(Format, Text))
#define TEXT(Text) u##Text
// As in the engine, these last until the end of the statement.
#define TCHAR_TO_UTF8(Text) ToNarrow(Text).c_str()
#define UTF8_TO_TCHAR(Text) ToWide(Text).c_str()

inline std::string MockLog;
// ASCII only.
inline std::string ToNarrow(std::u16string_view Text) { return {Text.begin(), Text.end()}; }
inline std::u16string ToWide(std::string_view Text) { return {Text.begin(), Text.end()}; }

inline std::string MockFormat(std::u16string Format, std::u16string_view Text) {
  return ToNarrow(Format.replace(Format.find(u"%s"), 2, Text)) + "\n";
}

struct FDefaultModuleImpl {};

struct FMath {
  static float Abs(float Value) { return std::abs(Value); }
};

struct FString {
  FString(const char16_t* Text) : Characters(Text) {}
  const char16_t* operator*() const { return Characters.c_str(); }
  std::u16string Characters;
};

template <class T>
using TObjectPtr = T*;

template <class T>
class TArray {
 public:
  int32 Num() const { return static_cast<int32>(Items.size()); }
  bool IsEmpty() const { return Items.empty(); }
  T* GetData() { return Items.data(); }
  const T* GetData() const { return Items.data(); }
  auto begin() const { return Items.begin(); }
  auto end() const { return Items.end(); }
  void Add(const T& Item) { Items.push_back(Item); }
  void Sort() { std::sort(Items.begin(), Items.end()); }
  const T& operator[](int32 Index) const { return Items.at(static_cast<size_t>(Index)); }
  void SetNumUninitialized(int32 Count) { Items.resize(static_cast<size_t>(Count)); }
  void Reset() { Items.clear(); }
  void Emplace(const auto&... Arguments) { Items.emplace_back(Arguments...); }

 private:
  std::vector<T> Items;
};

struct FVector {
  explicit FVector(double All) : FVector(All, All, All) {}
  FVector(double InX, double InY, double InZ) : X(InX), Y(InY), Z(InZ) {}
  FVector operator*(double Scale) const { return {X * Scale, Y * Scale, Z * Scale}; }
  FVector operator-(const FVector& V) const { return {X - V.X, Y - V.Y, Z - V.Z}; }
  double X, Y, Z;
};

struct FQuat {
  FQuat(double InX, double InY, double InZ, double InW) : X(InX), Y(InY), Z(InZ), W(InW) {}
  double X, Y, Z, W;
};

struct FTransform {
  FTransform(const FQuat& InRotation, const FVector& InTranslation, const FVector& InScale)
      : Rotation(InRotation), Translation(InTranslation), Scale3D(InScale) {}
  static const FTransform Identity;
  FQuat Rotation;
  FVector Translation, Scale3D;
};
inline const FTransform FTransform::Identity{FQuat(0, 0, 0, 1), FVector(0), FVector(1)};

enum class ECollisionEnabled { NoCollision };
enum class EComponentMobility { Movable };

struct USceneComponent {
  virtual ~USceneComponent() = default;
  void SetCanEverAffectNavigation(bool) {}
  void SetMobility(EComponentMobility) {}
};

class UInstancedStaticMeshComponent : public USceneComponent {
 public:
  void SetCollisionEnabled(ECollisionEnabled) {}
  int32 GetInstanceCount() const { return static_cast<int32>(MockInstances.size()); }
  void AddInstance(const FTransform& Transform) { MockInstances.push_back(Transform); }
  void RemoveInstance(int32 Index) { MockInstances.erase(MockInstances.begin() + Index); }
  void BatchUpdateInstancesTransforms(int32 Start, const TArray<FTransform>& Transforms, bool, bool,
                                      bool) {
    for (int32 Index = 0; Index < Transforms.Num(); ++Index) {
      MockInstances.at(static_cast<size_t>(Start) + static_cast<size_t>(Index)) = Transforms[Index];
    }
  }

  std::vector<FTransform> MockInstances;
};

enum ECollisionChannel { ECC_WorldStatic };

struct FCollisionObjectQueryParams {
  FCollisionObjectQueryParams(ECollisionChannel) {}
};

struct FHitResult {
  float Distance = 0;
};

class UNavigationSystemV1;

class UWorld {
 public:
  // For lines that go straight down.
  bool LineTraceSingleByObjectType(FHitResult& OutHit, const FVector& Start, const FVector& End,
                                   const FCollisionObjectQueryParams&) const {
    const double Floor = MockFloorUnder(Start);
    OutHit.Distance = static_cast<float>(Start.Z - Floor);
    return Start.Z >= Floor && Floor >= End.Z;
  }

  std::function<double(const FVector&)> MockFloorUnder;
  UNavigationSystemV1* MockNavigation = nullptr;
};
inline UWorld MockWorld;

class AActor {
 public:
  virtual ~AActor() = default;
  virtual void BeginPlay() {}
  virtual void Tick(float) {}
  UWorld* GetWorld() const { return &MockWorld; }
  FString GetName() const { return u"Actor_0"; }
  FVector GetActorLocation() const { return MockLocation; }
  void SetActorTickEnabled(bool bEnabled) { bMockTicks = bEnabled; }

  template <class T>
  T* CreateDefaultSubobject(const char16_t*) {
    return static_cast<T*>(Subobjects.emplace_back(std::make_unique<T>()).get());
  }

  struct {
    bool bCanEverTick = false;
  } PrimaryActorTick;
  TObjectPtr<USceneComponent> RootComponent = nullptr;
  FVector MockLocation{0};
  bool bMockTicks = true;

 private:
  std::vector<std::unique_ptr<USceneComponent>> Subobjects;
};

class APawn : public AActor {
 public:
  // As a character's: the bottom of its capsule.
  FVector GetNavAgentLocation() const { return MockLocation - FVector(0, 0, MockHalfHeight); }

  double MockHalfHeight = 90;
};

struct UGameplayStatics {
  static APawn* GetPlayerPawn(const AActor*, int32) { return MockPawn; }
  static inline APawn* MockPawn = nullptr;
};
