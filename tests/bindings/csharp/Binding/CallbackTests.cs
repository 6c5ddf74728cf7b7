using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using Beset;
using NUnit.Framework;
using static Tests.Scenes;

namespace Tests
{
    public static class CallbackTests
    {
        [Test]
        public static void ABehaviourSeesItsBatchAndSteers()
        {
            int calls = 0;
            var enemy = default(EnemyHandle);
            var target = default(TargetHandle);
            var def = new BehaviourDef
            {
                Name = "own",
                NeedsTarget = true,
                Memory = 2,
                Parameters = Of(
                    new ParameterDef("pace", 1, 0, 9), new ParameterDef("spare", 4, 2, 6)),
                Steer = batch =>
                {
                    Assert.AreEqual(Of(1, 1, 0), Of(batch.Count, batch.Kind, batch.State));
                    Assert.AreEqual(calls, batch.Tick, 1);
                    Assert.AreEqual(1 / 60F, batch.Seconds, 1e-6F);
                    Assert.AreEqual(Of(0.5F, 4), batch.Parameters.ToArray());
                    Assert.IsTrue(batch.Enemies[0] == enemy && batch.Targets[0] == target);
                    Assert.IsTrue(batch.Radii[0] == 0.5F && batch.UserValues[0] == 77);
                    Assert.AreEqual(Of(0, calls), batch.Memory.ToArray());
                    Near(At(10), batch.Positions[0], 1);
                    Near(At(90), batch.TargetPositions[0]);
                    Near(At(7), batch.TargetVelocities[0]);
                    Near(At(1), batch.Ways[0], 0.1F);
                    if (calls > 20) Near(At(0, 1.5F), batch.Velocities[0]);
                    var memory = batch.Memory;
                    var pulls = batch.Pulls;
                    memory[1] = ++calls;
                    pulls[0] = At(0, batch.Parameters[0]);
                },
            };
            string text = Grunts + "[enemy.moth]\nsteer = { do = 'own', pace = 0.5 }";
            using (var world = BesetWorld.Load(text, null, new WorldDef { Behaviours = Of(def) }))
            {
                enemy = world.Spawn(1, At(10));
                world.SetUserValues(Of(enemy), Of(77UL));
                target = world.AddTarget(new TargetDef { Position = At(90) });
                world.SetTargetVelocity(target, At(7));
                GC.Collect();
                world.Run(30);
                Assert.AreEqual(30, calls);
                var spare = def.Parameters[1];
                Assert.AreEqual(spare.Fallback, world.GetParameter(1, $"own.{spare.Name}"));
                Refused(BesetStatus.InvalidArgument, $"{spare.Lowest} to {spare.Highest}", () =>
                    world.SetParameter(1, "own.spare", 7));
            }
        }

        [Test]
        public static void ABehaviourMayReadButNotChangeAndItsExceptionComesOut()
        {
            Action act = null;
            var def = new BehaviourDef { Name = "own", NeedsTarget = false, Steer = _ => act() };
            string text = Grunts + "steer = ['own']";
            using (var world = BesetWorld.Load(text, null, new WorldDef { Behaviours = Of(def) }))
            {
                world.Add(At(0));
                act = () => throw new TimeoutException();
                Assert.Throws<TimeoutException>(world.Step);
                var changes = Of<Action>(world.Step, world.Dispose, () => world.Add(At(1)));
                foreach (var change in changes)
                {
                    act = change;
                    Assert.Throws<InvalidOperationException>(() => world.Advance(1.0 / 50));
                }
                int found = -1;
                act = () => found = world.FindKind("grunt");
                world.Step();
                Assert.AreEqual(Of(0, 1, 5), Of(found, world.EnemyCount, (int)world.Tick));
            }
        }

        [Test]
        public static void AnyParallelForGivesTheSameBits()
        {
            ulong alone = Play(null, world => world.Step());
            int runs = 0;
            var threads = new LentThreads(3, grain: 64, parallelFor: (count, task) =>
            {
                ++runs;
                Parallel.For(0, count, task);
            });
            Assert.AreEqual(alone, Play(threads, world => world.Step()));
            Assert.IsTrue(runs > 0 && threads.Count == 3 && threads.Grain == 64);

            var broken = new LentThreads(3, grain: 64, parallelFor: (count, task) =>
            {
                task(0);
                task(0);
                throw new TimeoutException();
            });
            Assert.AreEqual(
                alone, Play(broken, world => Assert.Throws<TimeoutException>(world.Step)));
        }

        [Test]
        public static void AnotherThreadCannotReadDuringAStep()
        {
            BesetWorld stepping = null;
            var threads = new LentThreads(2, grain: 64, parallelFor: (count, task) =>
                Task.Run(() => stepping.EnemyCount).GetAwaiter().GetResult());
            Play(threads, world =>
            {
                stepping = world;
                Assert.Throws<InvalidOperationException>(world.Step);
            });
        }

        [Test]
        public static void AnAllocatorGetsBackAllThatItGave()
        {
            var heap = new Heap();
            using (var world = BesetWorld.Load(Grunts, null, new WorldDef { Allocator = heap }))
            {
                Assert.IsNotEmpty(heap.Blocks);
                var def = world.GetDef();
                Assert.AreSame(heap, def.Allocator);
                def.Capacity *= 2;
                heap.Gives = () => false;
                Refused(BesetStatus.OutOfMemory, "memory", () => world.SetDef(def));
                heap.Gives = () => { throw new TimeoutException(); };
                Assert.Throws<TimeoutException>(() => world.SetDef(def));
                Assert.Throws<TimeoutException>(() => _ = new BesetWorld(def));
                heap.Gives = () => true;
                world.SetDef(def);
                def.Allocator = new Heap();
                Refused(BesetStatus.Unsupported, "allocator", () => world.SetDef(def));
            }
            Assert.IsEmpty(heap.Blocks);
        }

        [Test]
        public static void AWorldThatIsDroppedLetsGoOfItsCallbacks()
        {
            // Mono keeps alive whatever is left on a running thread's stack.
            WeakReference threads = null;
            var maker = new Thread(() =>
            {
                var def = new WorldDef { Threads = new LentThreads(1, (count, task) => task(0)) };
                threads = new WeakReference(new BesetWorld(def).GetDef().Threads);
            });
            maker.Start();
            maker.Join();
            for (int tries = 0; tries < 100 && threads.IsAlive; ++tries)
            {
                Thread.Sleep(tries);
                GC.Collect();
                GC.WaitForPendingFinalizers();
            }
            Assert.IsFalse(threads.IsAlive);
        }

        private static ulong Play(LentThreads threads, Action<BesetWorld> step)
        {
            using (var world = Plain())
            {
                var def = world.GetDef();
                def.Threads = threads;
                world.SetDef(def);
                Assert.AreSame(threads, world.GetDef().Threads);
                world.Add(Grid(600));
                world.AddTarget(new TargetDef());
                for (int tick = 0; tick < 10; ++tick) step(world);
                return world.Hash();
            }
        }

        private sealed class Heap : IBesetAllocator
        {
            internal Dictionary<long, (IntPtr Start, long Size)> Blocks { get; } =
                new Dictionary<long, (IntPtr, long)>();

            internal Func<bool> Gives { get; set; } = () => true;

            public IntPtr Allocate(long size, int alignment)
            {
                if (!Gives()) return IntPtr.Zero;
                var start = Marshal.AllocHGlobal(checked((IntPtr)(size + alignment)));
                long aligned = ((long)start + alignment - 1) / alignment * alignment;
                Blocks.Add(aligned, (start, size));
                return checked((IntPtr)aligned);
            }

            public void Release(IntPtr memory, long size, int alignment)
            {
                Assert.AreEqual(Blocks[(long)memory].Size, size);
                Marshal.FreeHGlobal(Blocks[(long)memory].Start);
                Blocks.Remove((long)memory);
            }
        }
    }
}
