using System;
using System.Linq;
using System.Numerics;
using Beset;
using NUnit.Framework;
using static Tests.Scenes;

namespace Tests
{
    public static class EnemyTests
    {
        [Test]
        public static void EnemiesSpawnAndGo()
        {
            using (var world = Plain())
            {
                var enemies = world.Add(At(1), At(3), At(5), At(7));
                world.Remove(enemies[0]);
                world.Remove(enemies.AsSpan(2));
                Assert.AreEqual(Of(false, true, false, false), enemies.Select(world.IsAlive));
                var places = new Vec3[4];
                Assert.AreEqual(1, world.ReadPositions(places));
                Assert.AreEqual(Of(At(3), At(0), At(0), At(0)), places);
                Assert.AreEqual(1, world.Read(new ReadDef()));
            }
        }

        [Test]
        public static void EachArrayOfAReadGetsItsOwnValue()
        {
            using (var world = Plain("[enemy.other]"))
            {
                var enemies = Of(world.Spawn(1, At(1)));
                world.AddTarget(new TargetDef());
                var lure = world.AddTarget(new TargetDef { Kind = "lure", Position = At(9, 90) });
                world.Teleport(enemies, Of(At(9)));
                world.SetUserValues(enemies, Of(ulong.MaxValue));
                world.SetGroup(enemies, 7);
                world.SetSpeedScale(enemies, 2);
                world.SetSizeScale(enemies, 3);
                world.SetTarget(enemies, lure);
                world.Run(60);
                var seen = world.See(enemies[0]);
                Assert.IsTrue(seen.Enemy == enemies[0] && seen.Target == lure);
                Assert.AreEqual(Of(1, 0, 7), Of(seen.Kind, seen.State, seen.Group));
                Assert.AreEqual(Of(1.5F, 2, 3), Of(seen.Radius, seen.SpeedScale, seen.SizeScale));
                Assert.AreEqual(ulong.MaxValue, seen.UserValue);
                Assert.IsTrue(seen.Flags.HasFlag(EnemyFlags.Pursuing));
                Near(At(9, 5.8F), seen.Position, 0.3F);
                Near(At(0, 6), seen.Velocity);
                Near(At(0, 1), seen.Facing);
                Assert.AreEqual(Math.Sqrt(0.5), seen.Orientation.Z, 1e-3);

                var before = new Vec3[1];
                world.ReadPositions(before, fraction: 0);
                Near(At(9, seen.Position.Y - 0.1F), before[0]);
                world.Read(new ReadDef { Positions = before, Fraction = 0.5F });
                Near(At(9, seen.Position.Y - 0.05F), before[0]);
            }
        }

        [Test]
        public static void AnEnginesOwnTypesAreReadAndWrittenInPlace()
        {
            using (var world = Space())
            {
                var places = Of(new Vector3(1, 2, 3), new Vector3(4, 5, 6));
                var turns = Of(new Quaternion(0, 0, 1, 0), Quaternion.Identity);
                var enemies = new EnemyHandle[2];
                world.Spawn(0, places.AsVec3s(), enemies);
                world.SetOrientations(enemies, turns.AsQuats());
                Near(At(-1), world.See(enemies[0]).Facing);

                var read = new Vector3[3];
                var readTurns = new Quaternion[2];
                world.Read(new ReadDef
                {
                    Positions = read.AsSpan(1).AsVec3s(),
                    Orientations = readTurns.AsSpan().AsQuats(),
                });
                Assert.AreEqual(places, read.Skip(1));
                Assert.AreEqual(Of(1F, 1F), Of(Math.Abs(readTurns[0].Z), readTurns[1].W));

                var bodies = Of(new Body(), new Body { Place = new Vector3(7, 8, 9), Health = 5 });
                var field = Strided.Field(bodies.AsSpan(), ref bodies[0].Place).As<Vec3>();
                world.Teleport(enemies, field);
                Near(At(7, 8, 9), world.See(enemies[1]).Position);
                Assert.AreEqual(2, field.Length);
#if NET
                Assert.AreEqual(At(1, 2, 3), (Vec3)places[0]);
                Assert.AreEqual(At(1, 2), (Vec3)new Vector2(1, 2));
                Assert.AreEqual(places[0], (Vector3)At(1, 2, 3));
                Assert.AreEqual(new Quat(1, 2, 3, 4), (Quat)new Quaternion(1, 2, 3, 4));
                Assert.AreEqual(new Quaternion(1, 2, 3, 4), (Quaternion)new Quat(1, 2, 3, 4));
#endif
            }
        }

        [Test]
        public static void TransformsFillMatricesAndFloats()
        {
            using (var world = Plain("[enemy.other]"))
            {
                world.Add(At(-9));
                var enemies = Of(world.Spawn(1, At(1, 2)), world.Spawn(1, At(3, 4)));
                var def = new TransformsDef
                {
                    Kind = 1,
                    Fraction = 1,
                    HasPlane = true,
                    Plane = BesetPlane.Xz,
                    Height = 7,
                    Scale = 2,
                };
                var matrices = new Matrix4x4[3];
                var whose = new EnemyHandle[2];
                Assert.AreEqual(2, world.ReadTransforms(def, matrices, whose));
                Assert.AreEqual(enemies, whose);
                var expected = Matrix4x4.CreateScale(2) * Matrix4x4.CreateTranslation(3, 7, 4);
                Assert.AreEqual(expected, matrices[1]);
                world.ReadTransforms(def, matrices.AsSpan(1));
                Assert.AreEqual(expected, matrices[2]);

                var bodies = Of(new Body(), new Body { Health = 5 });
                world.ReadTransforms(def, Strided.Field(bodies, ref bodies[0].Matrix));
                Assert.IsTrue(bodies[1].Matrix == expected && bodies[1].Health == 5);

                def.Layout = Layout.Rows3x4;
                float[] floats = Enumerable.Repeat(-1F, 32).ToArray();
                Assert.AreEqual(2, world.ReadTransformFloats(def, floats, 16));
                Assert.AreEqual(
                    Of(3F, 7, 4, -1), Of(floats[19], floats[23], floats[27], floats[28]));
            }
        }

        [Test]
        public static void EffectsMoveAndMarkEnemies()
        {
            using (var world = Plain())
            {
                var all = world.Add(Enumerable.Range(1, 6).Select(at => At(0, 10 * at)).ToArray());
                world.AddTarget(new TargetDef());
                world.Knock(all.AsSpan(0, 1), Of(At(30)));
                world.Slow(all.AsSpan(1, 1), 0.5F, 9);
                world.Stun(all.AsSpan(2, 1), 9);
                world.Frighten(all.AsSpan(3, 1), null, 9);
                world.Frighten(all.AsSpan(4, 1), At(5, 50), 9);
                world.Blast(new BlastDef
                {
                    Center = At(1, 60),
                    Radius = 2,
                    Impulse = 30,
                    Falloff = 0,
                    Layers = 1,
                    WallLayers = 0,
                });
                world.Run(30);
                var seen = all.Select(enemy => world.See(enemy)).ToArray();
                Assert.Greater(seen[0].Position.X, 2);
                Near(At(0, -1.5F), seen[1].Velocity);
                Near(At(0, 30), seen[2].Position);
                Near(At(0, 3), seen[3].Velocity);
                Near(At(-3), seen[4].Velocity);
                Assert.Less(seen[5].Position.X, -2);
            }
        }

        [Test]
        public static void APatrolWaitsInItsZone()
        {
            using (var world = Plain("steer = ['patrol']\n[world]\n"
                + "bounds = { min = [-10, -10], max = [10, 10] }"))
            {
                var enemies = world.Add(At(0));
                world.SetZone(enemies, At(0, 0), At(2, 4));
                world.Run(240);
                Near(At(1, 2), world.See(enemies[0]).Position, 0.8F);
                world.ClearZone(enemies);
                world.Run(480);
                var place = world.See(enemies[0]).Position;
                Near(At(5, 5), At(Math.Abs(place.X), Math.Abs(place.Y)), 1.5F);
            }
        }

        [Test]
        public static void ADrivenEnemyIsWhereTheEngineSays()
        {
            using (var world = Plain("driven = true"))
            {
                var enemies = world.Add(At(0), At(5));
                world.AddTarget(new TargetDef());
                world.Step();
                world.Drive(new DriveDef
                {
                    Enemies = enemies,
                    Positions = Of(At(20), At(-20)),
                    Velocities = Of(At(0, 2), At(0)),
                    Orientations = Of(new Quat(0, 0, 1, 0), new Quat(0, 0, 1, 0)),
                    Sights = Of(true, false),
                    Routes = Of(At(0, 1), At(0, 1)),
                    Goals = Of(At(0), At(1, 1)),
                });
                Near(At(-1), world.See(enemies[1]).Facing);
                world.Step();
                Seen sighted = world.See(enemies[0]), blind = world.See(enemies[1]);
                Near(At(20), sighted.Position);
                Near(At(0, 2), sighted.Velocity);
                Near(At(-3), sighted.Wanted);
                Near(At(0), sighted.Goal);
                Near(At(0, 3), blind.Wanted);
            }
        }

        private struct Body
        {
            internal int Health;
            internal Vector3 Place;
            internal Matrix4x4 Matrix;
        }
    }
}
