using Beset;

namespace Examples;

/// <summary>An imp drops from a deck to reach the player under it.</summary>
internal static class Storeys
{
    internal static BesetWorld Load()
    {
        var world = BesetWorld.Load("format = 1\nenemy.imp.links = ['drop']");
        // z is up: a floor, and a deck over half of it.
        Vec3[] corners =
        [
            new(0, 0, 0), new(8, 0, 0), new(8, 8, 0), new(0, 8, 0),
            new(0, 0, 3), new(8, 0, 3), new(8, 4, 3), new(0, 4, 3),
        ];
        world.AddSurface(new SurfaceDef
        {
            Vertices = corners,
            Indices = [0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7],
            Links = [new LinkDef { Sort = LinkSort.Drop, From = new(4, 3.5F, 3), To = new(4, 5) }],
        });
        world.Spawn(world.FindKind("imp"), new Vec3[] { new(1, 1, 3) });
        world.AddTarget(new TargetDef { Position = new(1, 1, 0) });
        return world;
    }
}
