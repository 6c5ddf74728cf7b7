using Beset;
using Godot;
using NUnit.Framework;

namespace Tests;

public static class VectorTests
{
    [Test]
    public static void GodotsVectorsGoIntoAWorldAndComeBack()
    {
        var def = new WorldDef { Plane = BesetPlane.Xz, Nose = new Vector3(0, 0, -1) };
        using var world = BesetWorld.Load("format = 1\n[enemy.grunt]", "horde.toml", def);
        var player = world.AddTarget(new TargetDef { Position = new Vector3(5, 0, -8) });
        Assert.AreEqual(new Vector3(5, 0, -8), (Vector3)world.GetTarget(player).Position);
        Assert.AreEqual(new Vec3(1, 2), (Vec3)new Vector2(1, 2));
        Assert.AreEqual(new Quat(1, 2, 3, 4), (Quat)new Godot.Quaternion(1, 2, 3, 4));
        Assert.AreEqual(new Godot.Quaternion(1, 2, 3, 4), (Godot.Quaternion)new Quat(1, 2, 3, 4));
    }

    [Test]
    public static void AnArrayOfDoublesIsRefused() =>
        Assert.Throws<BesetException>(() => new Vector3[2].AsVec3s());

    private static int Main() => Runner.RunAll();
}
