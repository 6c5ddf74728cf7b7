using System;
using System.Collections;
using System.Linq;
using Beset;
using NUnit.Framework;

namespace Tests
{
    internal static class Scenes
    {
        internal const string Grunts = "format = 1\n[enemy.grunt]\nspeed = 3\n";

        internal static Vec3 At(float x, float y = 0, float z = 0) => new Vec3(x, y, z);

        internal static T[] Of<T>(params T[] entries) => entries;

        internal static BesetWorld Plain(string more = "") => BesetWorld.Load(Grunts + more);

        internal static BesetWorld Space(string more = "") =>
            BesetWorld.Load(Grunts + more, null, new WorldDef { Dimensions = 3 });

        internal static EnemyHandle[] Add(this BesetWorld world, params Vec3[] places)
        {
            var enemies = new EnemyHandle[places.Length];
            world.Spawn(0, places, enemies);
            return enemies;
        }

        internal static Vec3[] Grid(int count) => Enumerable.Range(0, count)
            .Select(at => At(5 + (2 * (at % 20)), 2 * (at / 20)))
            .ToArray();

        internal static void Run(this BesetWorld world, int ticks)
        {
            for (int tick = 0; tick < ticks; ++tick) world.Step();
        }

        internal static Seen See(this BesetWorld world, EnemyHandle enemy)
        {
            var all = new Seen[1];
            world.Read(Of(enemy), new ReadDef
            {
                Enemies = Strided.Field(all, ref all[0].Enemy),
                Kinds = Strided.Field(all, ref all[0].Kind),
                Positions = Strided.Field(all, ref all[0].Position),
                Velocities = Strided.Field(all, ref all[0].Velocity),
                Facings = Strided.Field(all, ref all[0].Facing),
                Radii = Strided.Field(all, ref all[0].Radius),
                Targets = Strided.Field(all, ref all[0].Target),
                States = Strided.Field(all, ref all[0].State),
                Flags = Strided.Field(all, ref all[0].Flags),
                Groups = Strided.Field(all, ref all[0].Group),
                SpeedScales = Strided.Field(all, ref all[0].SpeedScale),
                SizeScales = Strided.Field(all, ref all[0].SizeScale),
                Orientations = Strided.Field(all, ref all[0].Orientation),
                UserValues = Strided.Field(all, ref all[0].UserValue),
                WantedVelocities = Strided.Field(all, ref all[0].Wanted),
                Goals = Strided.Field(all, ref all[0].Goal),
                Links = Strided.Field(all, ref all[0].Link),
                LinkProgress = Strided.Field(all, ref all[0].LinkProgress),
                Prey = Strided.Field(all, ref all[0].Prey),
                Tags = Strided.Field(all, ref all[0].Tags),
                KnownPlaces = Strided.Field(all, ref all[0].KnownPlace),
            });
            return all[0];
        }

        internal static void Near(Vec3 expected, Vec3 actual, float within = 0.01F)
        {
            float x = expected.X - actual.X, y = expected.Y - actual.Y, z = expected.Z - actual.Z;
            double gap = Math.Sqrt((x * x) + (y * y) + (z * z));
            Assert.Less(gap, within, $"{actual}, not {expected}");
        }

        internal static void SameProperties<T>(T expected, T actual)
        {
            foreach (var property in typeof(T).GetProperties())
            {
                object one = property.GetValue(expected), other = property.GetValue(actual);
                bool same = StructuralComparisons.StructuralEqualityComparer.Equals(one, other);
                Assert.IsTrue(same, $"{property.Name} is {other}, not {one}");
            }
        }

        internal static BesetException Refused(BesetStatus status, string words, TestDelegate call)
        {
            var error = Assert.Throws<BesetException>(call);
            Assert.AreEqual(status, error.Status, error.Message);
            StringAssert.Contains(words, error.Message);
            return error;
        }

        internal struct Seen
        {
            internal EnemyHandle Enemy, Prey;
            internal int Kind, State, Group, Tags;
            internal Vec3 Position, Velocity, Facing, Wanted, Goal, KnownPlace;
            internal float Radius, SpeedScale, SizeScale, LinkProgress;
            internal TargetHandle Target;
            internal LinkHandle Link;
            internal EnemyFlags Flags;
            internal Quat Orientation;
            internal ulong UserValue;
        }
    }
}
