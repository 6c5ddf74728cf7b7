using System;
using System.Numerics;
using Beset;
using NUnit.Framework;
using static Tests.Scenes;

namespace Tests
{
    public static class GarbageTests
    {
        [Test]
        public static void ABusyFrameMakesNoGarbage()
        {
            int steered = 0, lent = 0, touches = 0, kills = 0;
            var def = new WorldDef
            {
                Behaviours = Of(new BehaviourDef { Name = "own", Steer = batch => ++steered }),
                Threads = new LentThreads(2, grain: 64, parallelFor: (count, task) =>
                {
                    for (int index = 0; index < count; ++index, ++lent) task(index);
                }),
            };
            string text = Grunts + "[enemy.grunt.state.hunt]\nsteer = ['seek', 'own', 'ray_cone']\n"
                + "next = [{ signal = 'horn', to = 'hunt' }]\nattack.range = 3";
            using (var world = BesetWorld.Load(text, null, def))
            {
                var enemies = world.Add(Grid(600));
                var target = world.AddTarget(new TargetDef { Position = At(5) });
                var places = new Vector3[600];
                var matrices = new Matrix4x4[600];
                var hits = new Hit[1];
                var clear = new bool[1];
                var line = new Sweep[1];
                var circle = Of(new CircleQuery { Center = At(40, 60), Radius = 99 });
                var beat = Of(At(0), At(9));
                var tags = new int[600];
                var snapshot = new byte[1 << 20];
                Action<int> play = frames =>
                {
                    for (int frame = 0; frame < frames; ++frame)
                    {
                        world.MoveTarget(target, At(5 + (frame / 10F)));
                        world.SignalAll("horn");
                        world.SetParameter(world.FindKind("grunt"), "seek.weight", 1);
                        world.ReadRays();
                        float fraction = world.Advance(1.0 / 60);
                        world.Read(new ReadDef { Positions = places.AsVec3s(), Enemies = enemies });
                        world.ReadTransforms(new TransformsDef { Fraction = fraction }, matrices);
                        foreach (var happened in world.ReadEvents())
                            touches += happened.Type == BesetEventType.Touch ? 1 : 0;
                        world.Slow(enemies.AsSpan(0, 3), 0.5F, 1);
                        world.QuerySight(line, clear);
                        kills += world.QueryCircles(circle, hits, new QueryDef { Most = 1 });
                        world.SetTag(enemies.AsSpan(3, 3), "wounded", frame % 2 == 0);
                        world.ChangeKind(enemies.AsSpan(6, 1), 0);
                        world.Alert(enemies.AsSpan(7, 1), target);
                        world.MakeNoise(new NoiseDef { Source = target });
                        world.SetPath("beat", beat);
                        world.Read(new ReadDef { Tags = tags });
                        world.Remove(hits[0].Enemy);
                        world.Spawn(0, At(30, frame));
                        world.Blast(new BlastDef { Impulse = 1 });
                        world.Save(snapshot);
                    }
                };

                play(10);
                steered = lent = touches = kills = 0;
                long before = GC.GetAllocatedBytesForCurrentThread();
                play(60);
                long after = GC.GetAllocatedBytesForCurrentThread();
                Assert.AreEqual(0, after - before);
                CollectionAssert.DoesNotContain(Of(steered, lent, touches, kills), 0);
                Assert.Greater(GC.GetAllocatedBytesForCurrentThread(), after, "the meter works");
            }
        }
    }
}
