using System;
using System.IO;
using Beset;

namespace Tests
{
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            if (arguments.Length == 0) return Runner.RunAll();
            if (arguments[0] == "layouts") Layouts.Print();
            else PlaySameHash(arguments[0]);
            return 0;
        }

        // As same_hash.c.
        private static void PlaySameHash(string path)
        {
            using (var world = BesetWorld.Load(File.ReadAllBytes(path), path))
            {
                var places = new Vec3[200];
                for (int kind = 0; kind < 2; ++kind)
                {
                    for (int at = 0; at < places.Length; ++at)
                        places[at] = new Vec3((2 * (at % 20)) - 19 + kind, (at / 20) + 10);
                    world.Spawn(kind, places);
                }
                var player = world.AddTarget(new TargetDef { Position = new Vec3(-16, -14) });
                int touches = 0;
                int kills = 0;
                for (int tick = 1; tick <= 600; ++tick)
                {
                    var at = new Vec3((tick / 16F) - 16, -14);
                    world.MoveTarget(player, at);
                    world.Step();
                    foreach (var happened in world.ReadEvents())
                        touches += happened.Type == BesetEventType.Touch ? 1 : 0;
                    kills += tick % 60 == 0 ? Strike(world, at) : 0;
                }
                Console.WriteLine($"{world.Hash():x16} {touches} touches {kills} kills");
            }
        }

        private static int Strike(BesetWorld world, Vec3 at)
        {
            var hits = new Hit[3];
            var circles = new[] { new CircleQuery { Center = at, Radius = 4 } };
            int count = world.QueryCircles(circles, hits, new QueryDef { Most = hits.Length });
            for (int index = 0; index < count; ++index) world.Remove(hits[index].Enemy);
            world.Blast(new BlastDef { Center = at, Radius = 5, Impulse = 20 });
            return count;
        }
    }
}
