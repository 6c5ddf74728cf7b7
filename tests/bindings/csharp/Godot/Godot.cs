// Godot 4's vectors, as its double-precision build has them. Conversions that compile against
// these also do so against floats, which the tests under .NET cover.
namespace Godot;

public record struct Vector2(double X, double Y);

public record struct Vector3(double X, double Y, double Z);

public record struct Quaternion(double X, double Y, double Z, double W);
