using System.Linq;
using Beset;
using NUnit.Framework;
using static Tests.Scenes;

namespace Tests
{
    public static class FightTests
    {
        private const int Whole = BesetLibrary.WholeKind;

        [Test]
        public static void AnAttackWindsUpAndThenShootsAtItsTarget()
        {
            using (var world = Plain("steer = []\nhealth = 7"))
            {
                Assert.AreEqual(7, world.GetKind(0).Health);
                Assert.AreEqual(AttackMode.Off, world.GetAttack(0, Whole).Mode);
                Assert.AreEqual(AttackMode.OfKind, world.GetAttack(0, 0).Mode);
                var def = new AttackDef
                {
                    Range = 9,
                    Every = new BesetRange(1, 2),
                    WindUp = 0.5F,
                    Moves = 0.25F,
                    ShotSpeed = 8,
                    Lead = 0.5F,
                    Tokens = 2,
                    Damage = 3,
                    Cone = 200,
                };
                world.SetAttack(0, Whole, def);
                SameProperties(def, world.GetAttack(0, Whole));
                var archer = world.Spawn(0, At(0));
                var player = world.AddTarget(new TargetDef { Position = At(6) });

                var began = Next(world, BesetEventType.WindUp);
                Assert.IsTrue(world.See(archer).Flags.HasFlag(EnemyFlags.WindingUp));
                var shot = Next(world, BesetEventType.Strike);
                Assert.AreEqual(30, shot.Tick - began.Tick, 1);
                Assert.AreEqual(player, shot.Target);
                Assert.AreEqual(Of(3F, 8F), Of(shot.Damage, shot.ShotSpeed));
                Near(At(6), shot.Aim);

                Next(world, BesetEventType.WindUp);
                world.Stun(Of(archer), 1);
                Assert.AreEqual(archer, Next(world, BesetEventType.Interrupt).Enemy);
            }
        }

        [Test]
        public static void AHealerHuntsTheTaggedUntilItChangesKind()
        {
            using (var world = Plain("steer = []\n[enemy.healer]\nstate.a = {}\nstate.b = {}"))
            {
                var hunts = Of(
                    new HuntDef
                    {
                        Enemy = "grunt",
                        Tag = "wounded",
                        SameGroup = true,
                        Known = true,
                    },
                    new HuntDef { Kind = "player", Within = 5, Forget = 9 });
                world.SetStateHunts(1, Whole, hunts);
                SameProperties(hunts[0], world.GetStateHunts(1, Whole)[0]);
                SameProperties(hunts[1], world.GetStateHunts(1, Whole)[1]);
                Assert.IsEmpty(world.GetStateHunts(1, 0));
                var next = new TransitionDef { To = 1, Enemy = "grunt", NoTag = "wounded" };
                world.SetTransitions(1, 0, new TransitionDef { To = 1, Tag = "wounded" }, next);
                SameProperties(next, world.GetTransitions(1, 0)[1]);

                var grunts = world.Add(At(3), At(9));
                var healer = world.Spawn(1, At(0));
                world.SetTag(Of(grunts[1]), "wounded", true);
                world.Run(30);
                Assert.AreEqual(world.FindTag("wounded"), world.See(grunts[1]).Tags);
                Assert.AreEqual(grunts[1], world.See(healer).Prey);
                Assert.AreEqual(1, world.See(healer).State);

                world.ChangeKind(Of(healer), 0);
                world.Step();
                Assert.AreEqual(0, world.See(healer).Kind);
                Assert.AreEqual(default(EnemyHandle), world.See(healer).Prey);
                Refused(BesetStatus.NotFound, "wounded", () => world.FindTag("wonded"));
            }
        }

        [Test]
        public static void AGuardHearsANoiseForgetsItAndIsAlerted()
        {
            using (var world = Plain("steer = []"))
            {
                Assert.IsFalse(world.GetSenses(0).Active);
                var def = new SensesDef
                {
                    Sight = 2,
                    Cone = 90,
                    Hearing = 6,
                    Memory = 1,
                    Alerts = 3,
                };
                world.SetSenses(0, def);
                SameProperties(def, world.GetSenses(0));
                var guard = world.Spawn(0, At(0));
                var player = world.AddTarget(new TargetDef { Position = At(20) });
                world.MakeNoise(
                    new NoiseDef { Position = At(0, 9), Loudness = 2, Source = player });
                Assert.AreEqual(Sense.Hearing, Next(world, BesetEventType.Notice).Sense);
                Near(At(0, 9), world.See(guard).KnownPlace);
                Assert.IsTrue(world.See(guard).Flags.HasFlag(EnemyFlags.Remembering));
                Next(world, BesetEventType.Forget);
                world.Alert(Of(guard), player);
                Near(At(20), Next(world, BesetEventType.Notice).Aim);
            }
        }

        [Test]
        public static void APathIsFilledAndWalked()
        {
            using (var world = Plain("steer = { do = 'waypoints', path = 'beat', once = true }"))
            {
                var points = Of(At(0), At(3), At(3, 3));
                Assert.AreEqual(world.FindPath("beat"), world.SetPath("beat", points));
                Assert.AreEqual(1, world.PathCount);
                Assert.AreEqual("beat", world.GetPath(0).Name);
                Assert.AreEqual(points, world.GetPath(0).Points.ToArray());
                var guard = world.Spawn(0, At(0));
                world.Run(300);
                Near(At(3, 3), world.See(guard).Position, 1);
            }
        }

        [Test]
        public static void AFenceStopsNoSightAndABlastLands()
        {
            using (var world = Plain())
            {
                var fence = WallDef.Line(At(1, -5), At(1, 5));
                fence.SeeThrough = true;
                Assert.IsTrue(world.GetWall(world.AddWall(fence)).SeeThrough);
                var clear = new bool[1];
                world.QuerySight(Of(new Sweep { To = At(2) }), clear);
                Assert.IsTrue(clear[0]);

                var def = new GroundDef { Hazard = true, LandsIn = 0.5F, Damage = 4 };
                var bomb = world.AddGround(WallDef.Circle(At(9), 2), def);
                var landed = Next(world, BesetEventType.Blast);
                Assert.AreEqual(bomb, landed.Ground);
                Assert.AreEqual(4, landed.Damage);
                Assert.AreEqual(30, landed.Tick, 1);
            }
        }

        private static BesetEvent Next(BesetWorld world, BesetEventType type)
        {
            for (int tick = 0; tick < 300; ++tick)
            {
                world.Step();
                foreach (var happened in world.ReadEvents())
                {
                    if (happened.Type == type) return happened;
                }
            }
            throw new AssertionException($"there was no {type}");
        }
    }
}
