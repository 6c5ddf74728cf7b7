// Mocks of as much of Unreal as examples/unreal uses. The test makes each of the engine's headers
// include this one.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

using int32 = int32_t;
using uint32 = uint32_t;

#define UCLASS(...)
#define UPROPERTY(...)
#define GENERATED_BODY() using Super = AActor;
#define BESETSAMPLE_API
#define IMPLEMENT_MODULE(Class, Name) Class Name##Module;
#define DEFINE_LOG_CATEGORY_STATIC(Name, ...) struct Name
#define UE_LOG(Category, Verbosity, Format, Text) (MockLog += ToNarrow(Text))
#define TEXT(Text) u##Text
// As in the engine, these last until the end of the statement.
#define TCHAR_TO_UTF8(Text) ToNarrow(Text).c_str()
#define UTF8_TO_TCHAR(Text) ToWide(Text).c_str()

inline std::string MockLog;
// ASCII only.
inline std::string ToNarrow(std::u16string_view Text) { return {Text.begin(), Text.end()}; }
inline std::u16string ToWide(std::string_view Text) { return {Text.begin(), Text.end()}; }

struct FDefaultModuleImpl {};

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
  T* GetData() { return Items.data(); }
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
  FVector operator/(double Scale) const { return {X / Scale, Y / Scale, Z / Scale}; }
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

class AActor {
 public:
  virtual ~AActor() = default;
  virtual void BeginPlay() {}
  virtual void Tick(float) {}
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

class APawn : public AActor {};

struct UGameplayStatics {
  static APawn* GetPlayerPawn(const AActor*, int32) { return MockPawn; }
  static inline APawn* MockPawn = nullptr;
};
