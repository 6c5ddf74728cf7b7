using System.Runtime.CompilerServices;
using Beset;

namespace Examples;

// Runs before the example's own program.
internal static class OrbitCheck
{
    [ModuleInitializer]
    internal static void MothsCircleAtTheirDistance()
    {
        using var world = Orbit.Load();
        world.Spawn(0, new Vec3[] { new(20, 0), new(-3, 0) });
        world.AddTarget(new TargetDef());
        for (int tick = 0; tick < 600; ++tick) world.Step();
        var moths = new Orbit.Moth[2];
        bool circle = Orbit.Read(world, moths) == 2 && moths.All(moth =>
            world.IsAlive(moth.Handle) && Math.Abs(moth.Place.Length() - 8) < 0.2F);
        if (!circle) throw new InvalidOperationException("the moths do not circle at 8");
    }
}
