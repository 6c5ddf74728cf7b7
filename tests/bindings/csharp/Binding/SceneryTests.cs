using System;
using System.Linq;
using Beset;
using NUnit.Framework;
using static Tests.Scenes;

namespace Tests
{
    public static class SceneryTests
    {
        [Test]
        public static void EveryShapeOfWallComesBackAndBlocks()
        {
            var layered = WallDef.Circle(At(5), 2);
            layered.Layers = 6;
            Assert.AreEqual(2, layered.Radius);
            var shapes = Of(
                WallDef.Box(At(3, -1), At(4, 1)),
                layered,
                WallDef.Polygon(At(3), At(9, -1), At(9, 1)),
                WallDef.Line(At(3, -1), At(3, 1)),
                WallDef.TileGrid(At(1, -1), 3, 1, new byte[] { 0, 1, 0 }, 2));
            using (var world = Plain())
            {
                var wall = world.AddWall(WallDef.Circle(At(90), 1));
                var distances = new float[1];
                foreach (var def in shapes)
                {
                    world.SetWall(wall, def);
                    SameProperties(def, world.GetWall(wall));
                    world.WallDistances(Of(At(0)), 10, distances);
                    Assert.AreEqual(3, distances[0], 1e-4, def.Shape.ToString());
                }
                world.MoveWall(wall, At(4));
                var moved = world.GetWall(wall);
                Assert.AreEqual(Of(At(5, -1)), moved.Points);
                Assert.AreEqual(Of(3F, 1, 2), Of(moved.Columns, moved.Rows, moved.TileSize));
                Assert.AreEqual(Of(0, 1, 0), moved.Tiles);
                Assert.IsTrue(world.ListWalls().Single() == wall && !wall.IsNone);
                var kept = world.AddCheckpoint();
                world.SetWallTiles(wall, Of(new TileChange { Column = 2, Value = 7 }));
                world.RetakeCheckpoint(kept);
                var mud = world.AddGround(moved, new GroundDef());
                world.SetGroundTiles(mud, Of(new TileChange { Column = 1 }));
                world.SetWallTiles(wall, Of(new TileChange { Column = 0, Row = 0, Value = 1 }));
                world.RestoreCheckpoint(kept);
                Assert.AreEqual(Of(0, 1, 7), world.GetWall(wall).Tiles);
                Assert.IsEmpty(world.ListGrounds());
                Assert.IsTrue(world.GetCheckpointSize(kept) > 0 && !kept.IsNone);
                world.RemoveCheckpoint(kept);
                world.RemoveWall(wall);
                Assert.IsEmpty(world.ListWalls());
            }
        }

        [Test]
        public static void GroundComesBack()
        {
            using (var world = Plain())
            {
                var mud = new GroundDef { Speed = 0.25F };
                var ground = world.AddGround(WallDef.Circle(At(0), 1), mud);
                Assert.AreEqual(0.25F, world.GetGround(ground, out var area).Speed);
                Assert.AreEqual(Shape.Circle, area.Shape);
                var box = WallDef.Box(At(1, 2), At(3, 4));
                world.SetGround(ground, box, new GroundDef { Cost = 4 });
                Assert.AreEqual(4, world.GetGround(ground, out area).Cost);
                SameProperties(box, area);
                Assert.IsTrue(world.ListGrounds().Single() == ground && !ground.IsNone);
                world.RemoveGround(ground);
                Assert.IsEmpty(world.ListGrounds());
            }
        }

        [Test]
        public static void WallsAndAMeshWithItsObstacleAreAddedInOneCall()
        {
            using (var world = Space())
            {
                var corners = Of(At(6, -1, -1), At(6, 1, -1), At(6, 0, 1));
                var distance = new float[1];
                world.AddObstacleWithMesh(
                    new ObstacleDef { Scale = 2 },
                    new MeshDef { Vertices = corners, Indices = Of(0, 2, 1) });
                world.WallDistances(Of(At(0)), 100, distance);
                Assert.AreEqual(12, distance[0], 1e-4);
                world.AddWalls(Of(
                    new WallDef { Shape = Shape.Circle, Points = Of(At(9)), Radius = 1 },
                    new WallDef { Shape = Shape.Circle, Points = Of(At(-7)), Radius = 2 }));
                world.WallDistances(Of(At(0)), 100, distance);
                Assert.AreEqual(5, distance[0], 1e-4);
            }
        }

        [Test]
        public static void AMeshIsAnObstacleThatMovesAndStopsRays()
        {
            using (var world = Space())
            {
                var corners = Of(At(0, -1, -1), At(0, 1, -1), At(0, 0, 1));
                var mesh = world.AddMesh(
                    new MeshDef { Vertices = corners, Indices = Of(0, 2, 1), Hollow = true });
                var copy = world.GetMesh(mesh);
                Assert.IsTrue(copy.Hollow && copy.Vertices.Length == 3 && !mesh.IsNone);
                Assert.AreEqual(corners[2], copy.Vertices[2]);
                Assert.AreEqual(Of(0, 2, 1), copy.Indices.ToArray());

                var def = new ObstacleDef { Shape = Shape.Mesh, Mesh = mesh, Scale = 2 };
                var rock = world.AddObstacle(def);
                var half = new Quat(1, 0, 0, 0);
                world.MoveObstacles(Of(rock), Of(At(6)));
                world.MoveObstacles(Of(rock), rotations: Of(half));
                world.Step();
                Assert.AreEqual(half, world.GetObstacle(rock).Rotation);
                var hits = new RayHit[1];
                world.CastRays(Of(new BesetRay { Direction = At(1), Length = 10 }), hits);
                Assert.IsTrue(hits[0].Obstacle == rock && !rock.IsNone);
                Assert.AreEqual(6, hits[0].Distance, 1e-4);

                def = new ObstacleDef
                {
                    Shape = Shape.Capsule,
                    Position = At(1, 2, 3),
                    Radius = 4,
                    Extent = At(5),
                    Loose = true,
                };
                world.SetObstacle(rock, def);
                SameProperties(def, world.GetObstacle(rock));
                Assert.AreEqual(Of(rock), world.ListObstacles());
                world.RemoveObstacle(rock);
                world.RemoveMesh(mesh);
                Refused(BesetStatus.StaleHandle, "mesh", () => world.RemoveMesh(mesh));
            }
        }

        [Test]
        public static void AShipTurnsFromWhatTheGameSaysItsRaysHit()
        {
            using (var world = Space("steer = ['seek', 'ray_cone']"))
            {
                var ship = world.Spawn(0, At(-50));
                world.AddTarget(new TargetDef());
                world.Run(30);
                var rays = world.ReadRays().ToArray();
                Assert.IsTrue(rays.Length > 1 && rays.All(ray => ray.Enemy == ship));
                world.AnswerRays(rays
                    .Select(ray => ray.Direction.Y > 0.1F ? float.PositiveInfinity : 1)
                    .ToArray());
                world.Step();
                Assert.Greater(world.See(ship).Facing.Y, 0);
            }
        }

        [Test]
        public static void EachQueryFindsItsOwn()
        {
            using (var world = Plain())
            {
                var enemies = world.Add(At(1.01F), At(5), At(0, 5));
                var target = world.AddTarget(new TargetDef());
                world.Stun(enemies.AsSpan(1), 9);
                world.Run(10);
                var hits = new Hit[3];
                Func<int, int[]> slots = count =>
                    hits.Take(count).Select(hit => hit.Enemy.Slot).ToArray();

                ReadOnlySpan<CircleQuery> circle =
                    Of(new CircleQuery { Center = At(4), Radius = 3 });
                Assert.AreEqual(Of(1, 0), slots(world.QueryCircles(circle, hits)));
                Assert.AreEqual(0.5F, hits[0].Distance, 1e-4F);
                Assert.AreEqual(2, world.QueryCircles(circle, Span<Hit>.Empty));
                Assert.AreEqual(0, world.QueryCircles(circle, hits, new QueryDef { Layers = 2 }));
                var box = new BoxQuery { Center = At(0, 5), Extent = At(1, 1) };
                Assert.AreEqual(Of(2), slots(world.QueryBoxes(Of(box), hits)));
                var cone =
                    new ConeQuery { Apex = At(3), Direction = At(1), Length = 9, Angle = 20 };
                Assert.AreEqual(Of(1), slots(world.QueryCones(Of(cone), hits)));
                var sweep = Of(new Sweep { From = At(9), To = At(0) });
                Assert.AreEqual(Of(1, 0), slots(world.QuerySweeps(sweep, hits)));
                Assert.AreEqual(Of(0), slots(world.QueryInReach(Of(target), hits)));

                world.AddWall(WallDef.Box(At(7, -1), At(8, 1)));
                Assert.AreEqual(1, world.QuerySweeps(sweep, hits, new QueryDef { WallLayers = 1 }));
                Assert.IsTrue(hits[0].Enemy.IsNone);
                var clear = new bool[2];
                var lines = Of(sweep[0], new Sweep { From = At(6), To = At(4) });
                world.QuerySight(lines, clear);
                Assert.AreEqual(Of(false, true), clear);
                world.QuerySight(lines, clear, wallLayers: 0, enemyLayers: 1);
                Assert.AreEqual(Of(false, false), clear);
                var ends = new Vec3[1];
                world.QueryMoves(Of(new Sweep { From = At(9), To = At(6), Radius = 0.5F }), ends);
                Near(At(8.5F), ends[0], 0.05F);
            }
        }
    }
}
