using System.Numerics;
using Beset;

namespace Examples;

/// <summary>A behaviour of the game's own, and reading into the game's own structs.</summary>
internal static class Orbit
{
    internal static BesetWorld Load()
    {
        var orbit = new BehaviourDef
        {
            Name = "orbit",
            Parameters = [new ParameterDef("distance", fallback: 5, lowest: 0, highest: 100)],
            Steer = batch =>
            {
                for (int i = 0; i < batch.Count; ++i)
                {
                    Vector3 way = batch.Ways[i];
                    float gap = Vector3.Distance(batch.Positions[i], batch.TargetPositions[i]);
                    var round = new Vector3(-way.Y, way.X, 0);
                    batch.Pulls[i] = round + (4 * (gap - batch.Parameters[0]) * way);
                }
            },
        };
        string text = "format = 1\nenemy.moth.steer = { do = 'orbit', distance = 8 }";
        return BesetWorld.Load(text, "moths", new WorldDef { Behaviours = [orbit] });
    }

    internal static int Read(BesetWorld world, Moth[] moths)
    {
        int count = world.Read(new ReadDef
        {
            Enemies = Strided.Field(moths, ref moths[0].Handle),
            Positions = Strided.Field(moths, ref moths[0].Place).As<Vec3>(),
        });
        return count;
    }

    internal struct Moth
    {
        internal EnemyHandle Handle;
        internal Vector3 Place;
    }
}
