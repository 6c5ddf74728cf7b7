using System;
using System.Linq;
using System.Text;
using Beset;
using Beset.Components;
using NUnit.Framework;
using UnityEngine;

namespace Tests
{
    public static class ComponentTests
    {
        private const string Seekers = "format = 1\n[enemy.grunt]\n";

        [Test]
        public static void TheSampleFilesWavesAreDrawnInBatches()
        {
            using (var scene = new Scene())
            {
                Scene.Add(new HordeTarget());
                Scene.Add(new HordeRenderer { Height = 2 });
                var world = scene.Horde.World;
                var row = Enumerable.Range(0, 500).Select(x => new Vec3(2 * x, 0, 90));
                world.Spawn(0, row.ToArray());
                scene.Play(5);
                Graphics.Batches.Clear();
                scene.Play(1);
                Assert.AreEqual(new[] { 511, 39 }, Graphics.Batches.Select(any => any.Length));
                var places = new Vector3[550];
                world.ReadPositions(places.AsVec3s(), scene.Horde.Fraction);
                var last = (Matrix4x4)Graphics.Batches[1].GetValue(38);
                Assert.AreEqual(
                    new Vector3(places[549].x, 2, places[549].z),
                    new Vector3(last.m03, last.m13, last.m23));
            }
        }

        [Test]
        public static void AnEnemyFacesAndCatchesAMovedTargetAndASwordKillsIt()
        {
            using (var scene = Seeking(BesetPlane.Xz))
            {
                var target = Scene.Add(new HordeTarget(), new Vector3(0, 0, 50));
                var enemy = Scene.Add(new HordeEnemy(), new Vector3(10, 1, 0));
                var toucher = default(EnemyHandle);
                target.Touched += who => toucher = who;
                target.transform.position = new Vector3(0, 0, 0);
                scene.Play(250);
                Assert.AreEqual(enemy.Handle, toucher);
                Assert.AreEqual(1, enemy.transform.position.x, 0.1);
                Assert.AreEqual(1, enemy.transform.position.y);
                Assert.AreEqual(-1, (enemy.transform.rotation * Vector3.forward).x, 0.01);

                Scene.Add(new HordeSword()).Swing();
                Assert.IsTrue(scene.Horde.World.EnemyCount == 0 && !enemy.gameObject.activeSelf);
                enemy.gameObject.SetActive(true);
                Assert.IsTrue(scene.Horde.World.IsAlive(enemy.Handle));
                target.gameObject.SetActive(false);
                Assert.Throws<BesetException>(() => scene.Horde.World.GetTarget(target.Handle));
                scene.Play(1);
            }
        }

        [Test]
        public static void ComponentsSurviveTheWorldsEnd()
        {
            Component[] all;
            using (new Scene())
            {
                var walled = Scene.Add(new SphereCollider { bounds = Cube(1) });
                all = new Component[]
                {
                    Scene.Add(new HordeTarget()),
                    Scene.Add(new HordeEnemy()),
                    Scene.Add(new HordeRenderer()),
                    Scene.Add(new HordeGizmos()),
                    Scene.AddTo(walled.gameObject, new HordeWalls()),
                };
            }
            Assert.DoesNotThrow(() => Array.ForEach(all, any => any.SendMessage("OnDisable")));
            var error = Assert.Catch(() => Scene.Add(new HordeEnemy()));
            StringAssert.Contains("needs a loaded HordeWorld", error.InnerException.Message);
        }

        [Test]
        public static void CollidersOnTheGroundBecomeWalls()
        {
            var turn = new Quaternion(0, (float)Math.Sqrt(0.5), 0, (float)Math.Sqrt(0.5));
            var box = new BoxCollider { size = new Vector3(4, 1, 1) };
            Assert.AreEqual(9, GapTo(box, BesetPlane.Xz, turn), 1e-3);
            Assert.AreEqual(7, GapTo(new SphereCollider { bounds = Cube(3) }, BesetPlane.Xz, turn));
            var lying = new CapsuleCollider { bounds = Cube(2), direction = 0 };
            Assert.AreEqual(8, GapTo(lying, BesetPlane.Xz, turn));
            var trigger = new SphereCollider { bounds = Cube(3), isTrigger = true };
            Assert.AreEqual(99, GapTo(trigger, BesetPlane.Xz, turn));
            Assert.AreEqual(99, GapTo(new MeshCollider(), BesetPlane.Xz, turn));
            StringAssert.Contains("MeshCollider", Debug.Warnings.Single());
        }

        [Test]
        public static void FlatCollidersBecomeWalls()
        {
            var none = new Quaternion(0, 0, 0, 1);
            var corners = new[] { new Vector2(-2, -1), new Vector2(-2, 1), new Vector2(3, 0) };
            var box = new BoxCollider2D { size = new Vector2(2, 2), offset = new Vector2(-1, 0) };
            var polygon = new PolygonCollider2D { Paths = new[] { corners } };
            Assert.AreEqual(6, GapTo(box, BesetPlane.Xy, none));
            Assert.AreEqual(6, GapTo(new CircleCollider2D { radius = 2 }, BesetPlane.Xy, none));
            Assert.AreEqual(6, GapTo(polygon, BesetPlane.Xy, none));
            Assert.AreEqual(6, GapTo(new EdgeCollider2D { points = corners }, BesetPlane.Xy, none));
        }

        [Test]
        public static void GizmosShowPullsAndGoals()
        {
            using (var scene = new Scene())
            {
                Scene.Add(new HordeTarget());
                var gizmos = Scene.Add(new HordeGizmos());
                scene.Play(5);
                gizmos.SendMessage("OnDrawGizmos");
                Assert.IsTrue(Gizmos.Lines >= 50 && Gizmos.Spheres > 0);
            }
        }

        private static int Main(string[] arguments)
        {
            Scene.SampleFile = arguments[0];
            return Runner.RunAll();
        }

        private static Scene Seeking(BesetPlane plane) =>
            new Scene(plane, Encoding.UTF8.GetBytes(Seekers));

        private static Bounds Cube(float half) =>
            new Bounds { center = new Vector3(10, 0, 0), extents = new Vector3(half, half, half) };

        // From the origin, to the collider of an object that is 10 along x and twice its size.
        private static float GapTo(Component collider, BesetPlane plane, Quaternion turn)
        {
            using (var scene = Seeking(plane))
            {
                Scene.Add(collider, new Vector3(10, 0, 0));
                collider.transform.rotation = turn;
                collider.transform.lossyScale = new Vector3(2, 2, 2);
                var walls = Scene.AddTo(collider.gameObject, new HordeWalls());
                var gap = new float[1];
                scene.Horde.World.WallDistances(new Vec3[] { new Vector2(0, 0) }, 99, gap);
                walls.gameObject.SetActive(false);
                Assert.IsEmpty(scene.Horde.World.ListWalls());
                return gap[0];
            }
        }
    }
}
