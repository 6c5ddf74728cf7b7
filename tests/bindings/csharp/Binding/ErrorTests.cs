using System;
using System.Linq;
using System.Numerics;
using System.Reflection;
using System.Text.RegularExpressions;
using Beset;
using NUnit.Framework;
using static Tests.Scenes;

namespace Tests
{
    public static class ErrorTests
    {
        [Test]
        public static void BadTextHasALineAndAColumn()
        {
            var error = Refused(BesetStatus.BadText, "orcs:4:1: ", () =>
                BesetWorld.Load(Grunts + "sped = 1", "orcs"));
            Assert.AreEqual(Of(4, 1), Of(error.Line, error.Column));
            Refused(BesetStatus.BadText, "format", () => BesetWorld.Load(Span<byte>.Empty));
            using (var world = Plain())
            {
                Refused(BesetStatus.BadText, "format", () => world.Reload(""));
                Refused(BesetStatus.BadSnapshot, "", () => world.Restore(Span<byte>.Empty));
            }
        }

        [Test]
        public static void NullsAndNegativesAreRefused()
        {
            Invalid("text", () => BesetWorld.Load((string)null));
            Invalid("parallelFor", () => _ = new LentThreads(2, null));
            Invalid("negative", () => _ = new LentThreads(-2, (count, task) => task(count)));
            Invalid("Steer", () => _ = new BesetWorld(
                new WorldDef { Behaviours = Of(new BehaviourDef { Name = "idle" }) }));
            using (var world = Plain())
            {
                ulong hash = world.Hash();
                Invalid("NULL", () => world.FindKind(null));
                Invalid("NUL", () => world.FindKind("grunt\0x"));
                Invalid("", () => world.AddKind(new KindDef()));
                Invalid("behaviours", () => world.SetSteering(0, (string[])null));
                Invalid("", () => world.SetSteering(0, "seek", null));
                Invalid("hunts", () => world.SetHunts(0, null));
                Invalid("", () => world.SetHunts(0, new Hunt[1]));
                Invalid("transitions", () => world.SetTransitions(0, 0, null));
                Invalid("waves", () => world.SetWaves(null));
                Invalid("point", () => world.AddWall(new WallDef()));
                Invalid("position", () => world.Spawn(0, At(float.NaN)));
                Refused(BesetStatus.NotFound, "kind", () => world.Spawn(-1, At(0)));
                Refused(BesetStatus.StaleHandle, "enemy", () => world.Remove(default(EnemyHandle)));
                Refused(BesetStatus.LimitReached, "tiles", () =>
                    world.AddWall(WallDef.TileGrid(At(0), -1, -1, new byte[1])));
                world.Spawn(0, (Vec3[])null);
                Assert.AreEqual(hash, world.Hash());
            }
        }

        [Test]
        public static void AShortInputIsRefused()
        {
            using (var world = Space("driven = true"))
            {
                var two = world.Add(At(0), At(5));
                var rocks = two.Select(any => world.AddObstacle(new ObstacleDef())).ToArray();
                var one = Of(At(1));
                ulong hash = world.Hash();
                Invalid("positions", () => world.Teleport(two, one));
                Invalid("impulses", () => world.Knock(two, one));
                Invalid("values", () => world.SetUserValues(two, new ulong[1]));
                Invalid("orientations", () => world.SetOrientations(two, new Quat[1]));
                Invalid("positions", () => world.MoveObstacles(rocks, Span<Vec3>.Empty));
                Invalid("rotations", () => world.MoveObstacles(rocks, rotations: new Quat[1]));
                Invalid("Goals", () => world.Drive(new DriveDef { Enemies = two, Goals = one }));
                Invalid("Sights", () =>
                    world.Drive(new DriveDef { Enemies = two, Sights = Of(true) }));
                Invalid("Tiles", () => world.AddWall(WallDef.TileGrid(At(0), 2, 2, new byte[3])));
                Invalid("threes", () =>
                    world.AddMesh(new MeshDef { Vertices = one, Indices = Of(0) }));
                Invalid("vertex", () =>
                    world.AddMesh(new MeshDef { Vertices = one, Indices = Of(0, 0, -1) }));
                Assert.AreEqual(hash, world.Hash());
                Assert.Throws<ArgumentOutOfRangeException>(() =>
                    _ = ((ReadOnlyStrided<Vec3>)one)[1]);
            }
        }

        [Test]
        public static void AShortOutputIsRefusedWithWhatIsNeeded()
        {
            using (var world = Plain())
            {
                var two = world.Add(At(0), At(5));
                var all = Of(new CircleQuery { Radius = 9 });
                var def = new TransformsDef();
                TestDelegate[] calls =
                {
                    () => world.Spawn(0, Grid(2), new EnemyHandle[1]),
                    () => world.ReadPositions(new Vec3[1]),
                    () => world.ReadPositions(Span<Vec3>.Empty),
                    () => world.Read(two, new ReadDef { Radii = new float[9], Kinds = new int[1] }),
                    () => world.ReadTransforms(def, new Matrix4x4[1]),
                    () => world.ReadTransforms(def, Span<Matrix4x4>.Empty),
                    () => world.ReadTransforms(def, new Matrix4x4[2], new EnemyHandle[1]),
                    () => world.ReadTransformFloats(def, new float[31], 16),
                    () => world.QueryCircles(all, new Hit[1]),
                    () => world.QuerySight(new Sweep[2], new bool[1]),
                    () => world.QueryMoves(new Sweep[2], new Vec3[1]),
                    () => world.CastRays(new BesetRay[2], new RayHit[1]),
                    () => world.WallDistances(Grid(2), 1, new float[1]),
                };
                foreach (var call in calls)
                    Assert.AreEqual(2, Refused(BesetStatus.BufferTooSmall, "room", call).Needed);
                foreach (byte[] bytes in Of(new byte[9], null))
                {
                    var error = Refused(BesetStatus.BufferTooSmall, "", () => world.Save(bytes));
                    Assert.AreEqual(world.MeasureSnapshot(), error.Needed);
                }
                var untouched = new Vec3[2];
                world.Read(Span<EnemyHandle>.Empty, new ReadDef { Positions = untouched });
                Assert.AreEqual(new Vec3[2], untouched);
            }
        }

        [Test]
        public static void ATypeOfTheWrongSizeIsRefused()
        {
            var vectors = new Vector3[2];
            Invalid("8 bytes", () => new Vector2[3].AsVec3s());
            Invalid("12 bytes", () => vectors.AsQuats());
            Invalid("4 bytes", () => Strided.Field(vectors, ref vectors[0].X).As<Vec3>());
            Invalid("first entry", () => Strided.Field(vectors, ref vectors[1].X));
            Invalid("first entry", () => Strided.Field(vectors.AsSpan(1), ref vectors[0].Z));
            Assert.Throws<ArgumentException>(() => new Hunt[1].AsQuats());
            using (var world = Plain())
            {
                Invalid("16 floats", () => world.ReadTransforms(new TransformsDef(), vectors));
                Invalid("16 floats", () => world.ReadTransformFloats(new TransformsDef(), null, 0));
                Invalid("layout", () =>
                    world.ReadTransforms(new TransformsDef { Layout = (Layout)9 }, vectors));
            }
        }

        [Test]
        public static void ADisposedWorldRefusesEverything()
        {
            var world = Plain();
            Assert.IsFalse(world.IsDisposed);
            world.Dispose();
            world.Dispose();
            Assert.IsTrue(world.IsDisposed);
            Assert.Throws<ObjectDisposedException>(() => world.ReadPositions(new Vec3[1]));
            Assert.Throws<ObjectDisposedException>(() => world.ReadEvents());
            // Reflection can call all that have no span in their signature.
            var methods = typeof(BesetWorld)
                .GetMethods(BindingFlags.DeclaredOnly | BindingFlags.Public | BindingFlags.Instance)
                .Where(method => !method.Name.Contains("Dispose") && !IsSpan(method.ReturnType))
                .Where(method => !method.GetParameters().Any(any => IsSpan(any.ParameterType)));
            Assert.IsNotEmpty(methods);
            foreach (var method in methods)
            {
                object[] arguments = method.GetParameters().Select(any => any.ParameterType)
                    .Select(type => type.IsArray ? Array.CreateInstance(type.GetElementType(), 0)
                        : type == typeof(string) ? (object)"" : null)
                    .ToArray();
                var thrown = Assert.Catch(() => method.Invoke(world, arguments), method.Name);
                Assert.IsInstanceOf<ObjectDisposedException>(thrown.InnerException, method.Name);
            }
        }

        private static bool IsSpan(Type type) =>
            Regex.IsMatch(type.Name, "Span|Strided|(Read|Drive|Mesh|Surface)Def");

        private static void Invalid(string words, TestDelegate call) =>
            Refused(BesetStatus.InvalidArgument, words, call);
    }
}
