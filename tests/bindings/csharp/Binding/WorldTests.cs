using System.Linq;
using System.Text;
using Beset;
using NUnit.Framework;
using static Tests.Scenes;

namespace Tests
{
    public static class WorldTests
    {
        [Test]
        public static void TheLibraryDescribesItself()
        {
            Assert.AreEqual(
                Of(BesetLibrary.VersionMajor, BesetLibrary.VersionMinor, BesetLibrary.VersionPatch),
                BesetLibrary.Version.Split('.').Select(int.Parse));
            Assert.IsTrue(BesetLibrary.Supports(Simd.Scalar));
            Assert.IsFalse(BesetLibrary.Supports(Simd.Neon) && BesetLibrary.Supports(Simd.Sse4));
            Assert.AreEqual("avx2", BesetLibrary.NameOf(Simd.Avx2));
            Assert.IsNull(BesetLibrary.NameOf((Simd)99));

            var all = BesetLibrary.ListBehaviours().ToDictionary(info => info.Name);
            StringAssert.Contains("target", all["seek"].Meaning);
            Assert.IsTrue(all["seek"].WorksIn3d && !all["cross"].WorksIn3d);
            Assert.AreEqual(all["angle"].Parameters.Count, all["angle"].ParameterCount);
            var angle = all["angle"].Parameters[1];
            Assert.AreEqual(Of(-90F, 90F, 50F), Of(angle.Lowest, angle.Highest, angle.Fallback));
            StringAssert.Contains("degrees", angle.Meaning);
            Assert.IsTrue(all["flank"].Parameters[1].FallbackInRadii && !angle.FallbackInRadii);
            var ranges = all["surround"].Parameters.Single(info => info.Name == "ranges");
            StringAssert.Contains("radii", ranges.FallbackText);
            var choice = all.Values.SelectMany(info => info.Parameters)
                .First(info => info.Type == ParameterType.Choice);
            Assert.AreEqual(choice.Highest + 1, choice.Words.Distinct().Count());
        }

        [Test]
        public static void ADefStartsWithItsDefaultsHoweverItIsMade()
        {
            Assert.AreEqual(60, default(WorldDef).TickRate);
            Assert.AreEqual("player", (new WaveDef[1])[0].Target);
            Assert.AreEqual(0.5F, new KindDef { Speed = 9 }.Radius);
            Assert.AreEqual(BesetLibrary.SpeedOfKind, new StateDef().Speed);
            Assert.AreEqual(BesetLibrary.AllLayers, new QueryDef().Layers);
            Assert.IsTrue(new TargetDef { Active = false }.Solid);
        }

        [Test]
        public static void SettingsComeBackAndCanChange()
        {
            var def = new WorldDef
            {
                Dimensions = 2,
                Plane = BesetPlane.Xz,
                TickRate = 30,
                Seed = ulong.MaxValue,
                Capacity = 7,
                TicksPerFrame = 3,
                RouteBudget = 5000,
                HasBounds = true,
                BoundsMin = At(-9, 0, -8),
                BoundsMax = At(7, 0, 6),
                Nose = At(0, 0, 1),
                Up = At(0, 1),
                Simd = Simd.Scalar,
                FloorGap = 2,
            };
            using (var world = new BesetWorld(def))
            {
                SameProperties(def, world.GetDef());
                Assert.AreEqual(Simd.Scalar, world.Simd);
                def.TickRate = 10;
                world.SetDef(def);
                Assert.AreEqual(0.5F, world.Advance(0.25), 1e-4F);
                Assert.AreEqual(2, world.Tick);
            }
        }

        [Test]
        public static void TextLoadsAndReloads()
        {
            byte[] wide = Encoding.Unicode.GetBytes("\uFEFF" + Grunts);
            using (var world = BesetWorld.Load(wide))
            {
                var enemy = world.Spawn(0, At(1, 2));
                world.Reload("format = 1\n[enemy.grunt]\nspeed = 8\n[enemy.'żółw']");
                Assert.AreEqual(8, world.GetKind(0).Speed);
                Assert.AreEqual("żółw", world.GetKind(world.FindKind("żółw")).Name);
                world.Reload(wide);
                Assert.AreEqual(3, world.GetKind(0).Speed);
                world.Shift(At(10, 20));
                Near(At(11, 22), world.See(enemy).Position);
            }
        }

        [Test]
        public static void ASnapshotGoesOnAsItsWorldDoes()
        {
            using (var world = Plain())
            using (var other = new BesetWorld())
            {
                world.Add(Grid(20));
                world.AddTarget(new TargetDef());
                world.Run(5);
                byte[] bytes = world.Save();
                var roomy = new byte[world.MeasureSnapshot() + 9];
                Assert.AreEqual(bytes, roomy.Take(world.Save(roomy)).ToArray());
                Assert.AreNotEqual(world.Hash(), other.Hash());
                other.Restore(bytes);
                world.Run(5);
                other.Run(5);
                Assert.AreEqual(world.Hash(), other.Hash());
            }
        }

        [Test]
        public static void EventsSayWhoTouchedWhomAndOutliveTheWorld()
        {
            var world = Plain();
            var enemy = world.Spawn(0, At(1));
            var target = world.AddTarget(new TargetDef());
            world.Step();
            var events = world.ReadEvents();
            world.Dispose();
            var touch = new BesetEvent
            {
                Tick = 1,
                Type = BesetEventType.Touch,
                Enemy = enemy,
                Target = target,
            };
            Assert.AreEqual(Of(touch), events.ToArray());
        }

        [Test]
        public static void EveryEventOfABusyTickIsRead()
        {
            using (var world = Plain("[enemy.grunt.state.only]"))
            {
                var enemies = world.Add(Grid(700));
                world.SetState(enemies, 0);
                world.Step();
                Assert.AreEqual(enemies, world.ReadEvents().ToArray().Select(one => one.Enemy));
            }
        }

        [Test]
        public static void DebuggingGivesShapesAndReasons()
        {
            using (var world = Plain("steer = ['seek', 'surround']\n[enemy.other]"))
            {
                var enemy = world.Spawn(0, At(40));
                var plain = world.Spawn(1, At(-40));
                var target = world.AddTarget(new TargetDef());
                Assert.Throws<BesetException>(() => world.Explain(enemy));
                world.SetDebug(true);
                world.Run(2);
                var pulls = world.Explain(enemy).Pulls;
                Assert.AreEqual(Of("seek", "surround"), pulls.Select(one => one.Behaviour));
                Assert.IsNotNull(world.Explain(enemy).Goal);
                var why = world.Explain(plain);
                Assert.AreEqual(Of(1, 0), Of(why.Kind, why.State));
                Assert.IsTrue(why.Target == target && why.Flags.HasFlag(EnemyFlags.Pursuing));
                Near(At(1), why.Pulls[0].Pull);
                Near(At(1), why.Blend);

                var shapes = world.GetDebugShapes();
                var pull = shapes.Single(one => one.Enemy == plain && one.Layer == DebugLayer.Pull);
                Assert.AreEqual("seek", pull.Behaviour);
                Near(At(pull.From.X + 2), pull.To);
                Assert.IsTrue(shapes.Any(one => one.Behaviour == "surround" && one.Radius == 24));
            }
        }

        [Test]
        public static void ValuesCompareAndPrint()
        {
            var handle = new EnemyHandle { Slot = 3, Generation = 1 };
            Assert.IsTrue(handle != new EnemyHandle { Slot = 3, Generation = 2 });
            Assert.AreEqual(1, Of(handle, handle).Distinct().Count());
            Assert.AreEqual("3:1 (1.5, 2, 0)", $"{handle} {At(1.5F, 2)}");
            Assert.AreEqual("(1, 2, 3, 4)", new Quat(1, 2, 3, 4).ToString());
            Assert.IsTrue(default(EnemyHandle).IsNone && !handle.IsNone);
        }
    }
}
