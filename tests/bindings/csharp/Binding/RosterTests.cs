using System;
using System.Linq;
using Beset;
using NUnit.Framework;
using static Tests.Scenes;

namespace Tests
{
    public static class RosterTests
    {
        [Test]
        public static void AKindComesBackAsItWasGiven()
        {
            var def = new KindDef
            {
                Name = "ogre",
                Radius = 2,
                Speed = 4,
                Acceleration = 5,
                TurnRate = 90,
                MinSpeed = 2,
                Drag = 6,
                Bank = 7,
                Righting = 8,
                Mass = 9,
                Reach = 1.5F,
                Overlap = 0.25F,
                Margin = 0.125F,
                SpeedScale = new BesetRange(0.5F, 1.5F),
                SizeScale = 2,
                Start = 0,
                Layers = 2,
                PassesThrough = 8,
                KnockDrag = 3,
                Leash = 100,
            };
            using (var world = Space())
            {
                Assert.AreEqual(1, world.AddKind(def));
                Assert.AreEqual(Of(2, 1), Of(world.KindCount, world.FindKind("OGRE")));
                SameProperties(def, world.GetKind(1));
                Assert.AreEqual(new BesetRange(2, 2), world.GetKind(1).SizeScale);
            }
            using (var world = Plain())
            {
                var changed = world.GetKind(0);
                changed.FliesOver = 4;
                changed.Driven = true;
                world.SetKind(0, changed);
                SameProperties(changed, world.GetKind(0));
            }
        }

        [Test]
        public static void SteeringParametersAndHuntsComeBack()
        {
            using (var world = Plain())
            {
                world.SetSteering(0, "flank", "surround");
                Assert.AreEqual(Of("flank", "surround"), world.GetSteering(0));
                world.SetParameter(0, "flank.weight", 2.5F);
                Assert.AreEqual(2.5F, world.GetParameter(0, "0.weight"));
                world.SetParameterList(0, "surround.ranges", Of(9F, 6F, 3F));
                Assert.AreEqual(Of(9F, 6F, 3F), world.GetParameterList(0, "surround.ranges"));
                world.SetHunts(0, new Hunt("lure", 5, 7), new Hunt("player"));
                var hunts = world.GetHunts(0);
                Assert.AreEqual(Of("lure", "player"), hunts.Select(hunt => hunt.Kind));
                Assert.AreEqual(Of(5F, 7F), Of(hunts[0].Within, hunts[0].Forget));
                Assert.AreEqual(float.PositiveInfinity, hunts[1].Within);
            }
        }

        [Test]
        public static void StatesAndTransitionsComeBack()
        {
            using (var world = Plain())
            {
                var def = new StateDef { Name = "rage", Speed = 9, Tokens = 2 };
                int rage = world.AddState(0, def);
                Assert.AreEqual(Of(2, rage), Of(world.StateCount(0), world.FindState(0, "rage")));
                def.Speed = 11;
                world.SetState(0, rage, def);
                SameProperties(def, world.GetState(0, rage));
                world.SetSteering(0, rage, "flee", "wander");
                Assert.AreEqual(Of("flee", "wander"), world.GetSteering(0, rage));
                Assert.AreEqual(Of("seek"), world.GetSteering(0));

                var full = new TransitionDef
                {
                    To = rage,
                    When = When.InSight,
                    After = new BesetRange(1, 2),
                    Nearer = 9,
                    Farther = 3,
                    Target = "player",
                    Signal = "horn",
                };
                world.SetTransitions(0, 0, full, new TransitionDef { To = rage, After = 5 });
                var got = world.GetTransitions(0, 0);
                SameProperties(full, got[0]);
                Assert.IsTrue(got.Length == 2 && got[1].Signal == null && got[1].After.High == 5);
            }
        }

        [Test]
        public static void SignalsReachThoseThatTheyAreSentTo()
        {
            using (var world = Plain())
            {
                int rage = world.AddState(0, new StateDef { Name = "rage" });
                world.SetTransitions(0, 0, new TransitionDef { To = rage, Signal = "horn" });
                var enemies = world.Add(Grid(3));
                Func<int[]> statesAfterStep = () =>
                {
                    world.Step();
                    return enemies.Select(enemy => world.See(enemy).State).ToArray();
                };

                world.Signal(Of(enemies[0]), "horn");
                Assert.AreEqual(Of(1, 0, 0), statesAfterStep());
                world.SetGroup(Of(enemies[1]), 7);
                world.SignalGroup(7, "horn");
                Assert.AreEqual(Of(1, 1, 0), statesAfterStep());
                world.SignalAll("horn");
                Assert.AreEqual(Of(1, 1, 1), statesAfterStep());
                world.SetState(Of(enemies[1]), 0);
                Assert.AreEqual(Of(1, 0, 1), statesAfterStep());
            }
        }

        [Test]
        public static void WavesComeBackAndSpawn()
        {
            using (var world = Plain("[enemy.other]"))
            {
                var wave = new WaveDef
                {
                    Kind = 1,
                    Count = 4,
                    Start = 0.125F,
                    Every = 2,
                    End = 9,
                    Target = "base",
                    Side = BesetSide.Ahead,
                    Distance = new BesetRange(10, 20),
                    Cap = 30,
                    WhenFull = WhenFull.Wait,
                };
                world.SetWaves(wave);
                SameProperties(wave, world.GetWaves().Single());
                world.AddTarget(new TargetDef { Kind = "base" });
                world.Run(30);
                Assert.AreEqual(4, world.EnemyCount);
            }
        }

        [Test]
        public static void PlacesAreWhereTheyWereAskedFor()
        {
            using (var world = Plain())
            {
                var def = new PlacesDef
                {
                    Kind = 0,
                    Target = world.AddTarget(new TargetDef()),
                    Side = BesetSide.Behind,
                    Distance = new BesetRange(20, 30),
                    Seed = 5,
                };
                var places = new Vec3[6];
                Assert.AreEqual(6, world.FindPlaces(def, places));
                Assert.IsTrue(places.All(place => place.X <= -9.9F && place.X >= -30));
            }
        }

        [Test]
        public static void ATargetComesBackMovesAndGoes()
        {
            using (var world = Plain("[enemy.grunt.state.bite]\ntokens = 2"))
            {
                var def = new TargetDef
                {
                    Kind = "player",
                    Position = At(1, 2),
                    Radius = 3,
                    Solid = false,
                    Active = true,
                    Cap = 4,
                    HasView = true,
                    ViewMin = At(-5, -6),
                    ViewMax = At(7, 8),
                    Tokens = 9,
                };
                var target = world.AddTarget(def);
                Assert.IsFalse(target.IsNone);
                def.Cap = 5;
                world.SetTarget(target, def);
                SameProperties(def, world.GetTarget(target));

                world.TeleportTarget(target, At(0));
                Near(At(0), world.GetTarget(target).Position);
                world.SetTargetVelocity(target, At(4));
                world.SetTargetFacing(target, At(-2));
                world.Step();
                Near(At(4), world.GetTargetVelocity(target));
                Near(At(-1), world.GetTargetFacing(target));
                world.SetTargetVelocity(target, null);
                world.SetTargetFacing(target, null);
                for (int tick = 1; tick <= 60; ++tick)
                {
                    world.MoveTarget(target, At(0, tick / 10F));
                    world.Step();
                }
                Near(At(0, 6), world.GetTargetVelocity(target), 0.1F);
                Near(At(0, 1), world.GetTargetFacing(target));

                int wait = world.AddState(0, new StateDef { Name = "wait" });
                world.SetTransitions(0, wait, new TransitionDef { To = 0 });
                world.SetState(world.Add(At(9)), wait);
                world.Run(5);
                Assert.AreEqual(2, world.GetTokensHeld(target));
                world.SetTargetActive(target, false);
                Assert.IsFalse(world.GetTarget(target).Active);
                world.RemoveTarget(target);
                Refused(BesetStatus.StaleHandle, "target", () => world.GetTarget(target));
            }
        }
    }
}
