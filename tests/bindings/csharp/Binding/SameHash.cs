using System.IO;
using Beset;
using static Tests.Scenes;

namespace Tests
{
    // As same_hash.c.
    internal static class SameHash
    {
        internal static string Play(string first)
        {
            using (var flat = BesetWorld.Load(Beside(first, "same_hash.toml")))
            using (var keep = BesetWorld.Load(Beside(first, "same_hash_keep.toml")))
            using (var fight = BesetWorld.Load(Beside(first, "same_hash_fight.toml")))
            {
                keep.LoadSurface(Beside(first, "../samples/surfaces_1/keep.surface"));
                return $"{PlayFlat(flat)}, {PlayKeep(keep)}, {PlayFight(fight)}";
            }
        }

        private static byte[] Beside(string first, string name) =>
            File.ReadAllBytes(Path.Combine(Path.GetDirectoryName(first), name));

        private static string PlayFlat(BesetWorld world)
        {
            var places = new Vec3[200];
            for (int kind = 0; kind < 2; ++kind)
            {
                for (int at = 0; at < places.Length; ++at)
                    places[at] = At((2 * (at % 20)) - 19 + kind, (at / 20) + 10);
                world.Spawn(kind, places);
            }
            var player = world.AddTarget(new TargetDef { Position = At(-16, -14) });
            int touches = 0, kills = 0;
            for (int tick = 1; tick <= 600; ++tick)
            {
                var at = At((tick / 16F) - 16, -14);
                world.MoveTarget(player, at);
                touches += Step(world, BesetEventType.Touch);
                kills += tick % 60 == 0 ? Strike(world, at) : 0;
            }
            return $"{world.Hash():x16} {touches} touches {kills} kills";
        }

        private static string PlayKeep(BesetWorld world)
        {
            var player = world.AddTarget(new TargetDef { Position = At(-8, 3, -10) });
            var door = default(WallHandle);
            var balcony = default(SurfaceHandle);
            int links = 0, kills = 0;
            for (int tick = 1; tick <= 600; ++tick)
            {
                var at = At((tick / 32F) - 8, tick <= 360 ? 3 : 0, -10);
                world.MoveTarget(player, at);
                links += Step(world, BesetEventType.LinkStart);
                kills += tick % 60 == 0 ? Strike(world, at) : 0;
                if (tick == 100)
                {
                    door = world.AddWall(WallDef.Box(At(16, 3, -9), At(20, 3, -8)));
                    balcony = world.AddSurface(new SurfaceDef
                    {
                        Vertices = Of(At(6, 3, -8), At(12, 3, -8), At(12, 3, -2), At(6, 3, -2)),
                        Indices = Of(0, 1, 2, 0, 2, 3),
                    });
                }
                else if (tick == 400)
                {
                    byte[] saved = world.Save();
                    world.Step();
                    world.Restore(saved);
                }
                else if (tick == 450)
                {
                    world.RemoveWall(door);
                    world.RemoveSurface(balcony);
                }
            }
            return $"{world.Hash():x16} {links} links {kills} kills";
        }

        private static string PlayFight(BesetWorld world)
        {
            var player = world.AddTarget(new TargetDef { Position = At(-12, 0, -4) });
            int strikes = 0, notices = 0, blasts = 0;
            for (int tick = 1; tick <= 600; ++tick)
            {
                var at = At((tick / 32F) - 12, 0, -4);
                world.MoveTarget(player, at);
                world.Step();
                foreach (var happened in world.ReadEvents())
                {
                    notices += happened.Type == BesetEventType.Notice ? 1 : 0;
                    blasts += happened.Type == BesetEventType.Blast ? 1 : 0;
                    if (happened.Type != BesetEventType.Strike) continue;
                    ++strikes;
                    if (world.IsAlive(happened.Prey))
                        world.SetTag(Of(happened.Prey), "wounded", happened.Damage > 0);
                }
                if (tick % 120 == 60) StirFight(world, player, at);
                else if (tick == 320) world.SetPath("rounds", Of(At(-14, 0, 12), At(12, 0, 12)));
            }
            return $"{world.Hash():x16} {strikes} strikes {notices} notices {blasts} blasts";
        }

        private static void StirFight(BesetWorld world, TargetHandle player, Vec3 at)
        {
            world.MakeNoise(new NoiseDef { Position = at, Source = player });
            var hits = new Hit[3];
            var circles = Of(new CircleQuery { Center = at, Radius = 40 });
            int count = world.QueryCircles(circles, hits, new QueryDef { Most = hits.Length });
            world.ChangeKind(Of(hits[0].Enemy), 0);
            world.Alert(Of(hits[count - 1].Enemy), player);
            world.AddGround(WallDef.Circle(hits[1].Position, 2), new GroundDef { LandsIn = 1 });
        }

        private static int Step(BesetWorld world, BesetEventType type)
        {
            world.Step();
            int count = 0;
            foreach (var happened in world.ReadEvents()) count += happened.Type == type ? 1 : 0;
            return count;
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
