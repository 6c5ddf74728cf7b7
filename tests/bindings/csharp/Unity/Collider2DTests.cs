using System;
using System.Linq;
using Beset;
using Beset.Components;
using NUnit.Framework;
using UnityEngine;
using UnityEngine.Tilemaps;

namespace Tests
{
    public static class Collider2DTests
    {
        [Test]
        public static void EachSortOfShapeBecomesWallsWhereItsRigidbodyIs()
        {
            // The rigidbody is 10 along x, and its y axis points at the origin.
            Assert.AreEqual(7, GapTo(Shape(PhysicsShapeType2D.Circle, 2, 0, 1)), 1e-4);
            Assert.AreEqual(7, GapTo(Shape(PhysicsShapeType2D.Capsule, 2, -5, 1, 5, 1)), 1e-4);
            Assert.AreEqual(3, GapTo(Shape(PhysicsShapeType2D.Capsule, 2, 0, -5, 0, 5)), 1e-4);
            // Only a polygon has the edge from its last point to its first.
            float[] corners = { -4, 3, 0, 0, 4, 3 };
            Assert.AreEqual(7, GapTo(Shape(PhysicsShapeType2D.Polygon, 0, corners)), 1e-4);
            Assert.AreEqual(
                Math.Sqrt(65), GapTo(Shape(PhysicsShapeType2D.Edges, 0, corners)), 1e-4);
        }

        [Test]
        public static void AnEnemyGoesRoundTilesAndThenThroughOneThatBreaks()
        {
            using (var scene = Scene.Seeking(BesetPlane.Xy))
            {
                var tiles = Walled(new TilemapCollider2D());
                // As a game that builds its level in Start.
                tiles.MockChanges = () =>
                    tiles.MockShapes.AddRange(Enumerable.Range(-6, 13).Select(y => Tile(0, y)));
                Assert.Greater(WidestOfChase(scene, 0.5F), 6);

                var before = scene.World.ListWalls();
                tiles.MockChanges = () => tiles.MockShapes.RemoveAt(6);
                Assert.Less(WidestOfChase(scene, 0.5F), 0.5);
                Assert.AreEqual(12, scene.World.ListWalls().Length);
                CollectionAssert.IsSubsetOf(scene.World.ListWalls(), before);

                tiles.MockChanges = () => tiles.MockShapes.Add(Tile(0, 0));
                Assert.Greater(WidestOfChase(scene, 0.5F), 6);
                tiles.MockChanges = tiles.MockShapes.Clear;
                scene.Play(1);
                Assert.IsEmpty(scene.World.ListWalls());
            }
        }

        [Test]
        public static void ATileThatIsPutOnAnEnemyPushesItOutOfTheWall()
        {
            using (var scene = Scene.Seeking(BesetPlane.Xy))
            {
                var tiles = Walled(new TilemapCollider2D());
                var enemy = Scene.Add(new HordeEnemy(), new Vector3(0.5F, 0.5F, 0));
                tiles.MockChanges = () => tiles.MockShapes.AddRange(
                    Enumerable.Range(0, 9).Select(at => Tile((at % 3) - 1, (at / 3) - 1)));
                scene.Play(5);
                var place = enemy.transform.position;
                Assert.Greater(Math.Max(Math.Abs(place.x - 0.5), Math.Abs(place.y - 0.5)), 1.85);
            }
        }

        [Test]
        public static void ACompositeStandsForTheTilesInItAndKeepsItsRoomOpen()
        {
            using (var scene = Scene.Seeking(BesetPlane.Xy))
            {
                // The outlines of a room's walls, from outside and inside, and of a block in it.
                var composite = Scene.Add(new CompositeCollider2D());
                composite.MockShapes.AddRange(
                    new[] { Outline(-9, -9, 9, 9), Outline(-8, -8, 8, 8), Outline(0, -4, 1, 4) });
                var tiles = new TilemapCollider2D { composite = composite };
                tiles.MockMerge();
                // A merged part may be cut out of the composite, so its own shape is no wall.
                tiles.MockShapes.Add(Tile(3, 3));
                Scene.AddTo(composite.gameObject, tiles);
                var unmerged = new Collider2D { composite = composite };
                unmerged.MockShapes.Add(Tile(-7, 6));
                Scene.AddTo(composite.gameObject, unmerged);
                Scene.AddTo(composite.gameObject, new HordeWalls());
                Assert.AreEqual(4, scene.World.ListWalls().Length);
                Assert.AreEqual(2.5, scene.GapToWalls(3.5F, 3.5F));
                Assert.Greater(WidestOfChase(scene, 0), 4);

                tiles.MockChanges = () => composite.MockShapes.RemoveAt(2);
                Assert.Less(WidestOfChase(scene, 0), 0.5);
            }
        }

        [Test]
        public static void WallsFollowAColliderThatMovesOrOpensOrIsDestroyed()
        {
            using (var scene = Scene.Seeking(BesetPlane.Xy))
            {
                var door = new TilemapCollider2D { attachedRigidbody = new Rigidbody2D() };
                door.MockShapes.Add(Tile(2, 0));
                Walled(door);
                Func<Action, float> gapAfter = change =>
                {
                    change();
                    scene.Play(1);
                    return scene.GapToWalls(0, 0);
                };
                Assert.AreEqual(2, scene.GapToWalls(0, 0));
                Assert.AreEqual(5, gapAfter(() => door.attachedRigidbody.position.x = 3));
                Assert.AreEqual(99, gapAfter(() => door.enabled = false));
                Assert.AreEqual(5, gapAfter(() => door.enabled = true));
                Assert.AreEqual(99, gapAfter(() => door.isTrigger = true));
                Assert.AreEqual(5, gapAfter(() => door.isTrigger = false));
                Assert.AreEqual(99, gapAfter(() => door.gameObject.SetActive(false)));
                Assert.AreEqual(5, gapAfter(() => door.gameObject.SetActive(true)));
                Assert.AreEqual(99, gapAfter(() => UnityEngine.Object.Destroy(door)));
            }
        }

        [Test]
        public static void FlatCollidersInAWorldOnTheGroundGetAWarning()
        {
            using (var scene = Scene.Seeking(BesetPlane.Xz))
            {
                Walled(new TilemapCollider2D { MockShapes = { Tile(0, 0) } });
                Assert.IsEmpty(scene.World.ListWalls());
                StringAssert.Contains("plane is Xy", Debug.Warnings.Single());
            }
        }

        private static PhysicsShape2D Shape(
            PhysicsShapeType2D type, float radius, params float[] xy) => new PhysicsShape2D
            {
                shapeType = type,
                radius = radius,
                MockVertices = Enumerable.Range(0, xy.Length / 2)
                    .Select(at => new Vector2(xy[2 * at], xy[(2 * at) + 1])).ToArray(),
            };

        private static PhysicsShape2D Tile(int x, int y) =>
            Shape(PhysicsShapeType2D.Polygon, 0, x, y, x + 1, y, x + 1, y + 1, x, y + 1);

        private static PhysicsShape2D Outline(int x0, int y0, int x1, int y1) =>
            Shape(PhysicsShapeType2D.Edges, 0, x0, y0, x1, y0, x1, y1, x0, y1, x0, y0);

        private static T Walled<T>(T solid) where T : Collider2D
        {
            Scene.AddTo(Scene.Add(solid).gameObject, new HordeWalls());
            return solid;
        }

        private static float GapTo(PhysicsShape2D shape)
        {
            using (var scene = Scene.Seeking(BesetPlane.Xy))
            {
                var body = new Rigidbody2D { position = new Vector2(10, 0), rotation = 90 };
                Walled(new Collider2D { attachedRigidbody = body, MockShapes = { shape } });
                return scene.GapToWalls(0, 0);
            }
        }

        // How far an enemy strays from the line at this y, to catch a target on it.
        private static float WidestOfChase(Scene scene, float y)
        {
            var target = Scene.Add(new HordeTarget(), new Vector3(5, y, 0));
            var enemy = Scene.Add(new HordeEnemy(), new Vector3(-5, y, 0));
            var path = scene.Chase(enemy, target, 400);
            target.gameObject.SetActive(false);
            enemy.gameObject.SetActive(false);
            return path.Max(at => Math.Abs(at.y - y));
        }
    }
}
