using System.Runtime.CompilerServices;
using Beset;

namespace Examples;

// Runs before the example's own program.
internal static class StoreysCheck
{
    [ModuleInitializer]
    internal static void TheImpComesDown()
    {
        using var world = Storeys.Load();
        for (int tick = 0; tick < 300; ++tick) world.Step();
        var places = new Vec3[1];
        world.ReadPositions(places);
        if (places[0].Z != 0) throw new InvalidOperationException("the imp is still on the deck");
    }
}
