using System;
using System.Linq;
using Beset;
using Beset.Components;
using NUnit.Framework;
using UnityEngine;

namespace Tests
{
    public static class ComponentTests
    {
        [Test]
        public static void TheSampleFilesWavesAreDrawnInBatches()
        {
            using (var scene = new Scene())
            {
                Scene.Add(new HordeTarget());
                Scene.Add(new HordeRenderer { Height = 2 });
                var world = scene.World;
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
            using (var scene = Scene.Seeking(BesetPlane.Xz))
            {
                var target = Scene.Add(new HordeTarget(), new Vector3(0, 0, 50));
                var enemy = Scene.Add(new HordeEnemy(), new Vector3(10, 1, 0));
                var toucher = default(EnemyHandle);
                target.Touched += who => toucher = who;
                target.transform.position = new Vector3(0, 0, 0);
                scene.Play(250);
                Assert.AreEqual(enemy.Handle, toucher);
                Assert.AreEqual(0.9, enemy.transform.position.x, 0.1);
                Assert.AreEqual(1, enemy.transform.position.y);
                Assert.AreEqual(-1, (enemy.transform.rotation * Vector3.forward).x, 0.01);

                Scene.Add(new HordeSword()).Swing();
                Assert.IsTrue(scene.World.EnemyCount == 0 && !enemy.gameObject.activeSelf);
                enemy.gameObject.SetActive(true);
                Assert.IsTrue(scene.World.IsAlive(enemy.Handle));
                target.gameObject.SetActive(false);
                Assert.Throws<BesetException>(() => scene.World.GetTarget(target.Handle));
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
            Assert.AreEqual(9, GapTo(box, turn), 1e-3);
            Assert.AreEqual(7, GapTo(new SphereCollider { bounds = Cube(3) }, turn));
            var lying = new CapsuleCollider { bounds = Cube(2), direction = 0 };
            Assert.AreEqual(8, GapTo(lying, turn));
            var trigger = new SphereCollider { bounds = Cube(3), isTrigger = true };
            Assert.AreEqual(99, GapTo(trigger, turn));
            Assert.AreEqual(99, GapTo(new MeshCollider(), turn));
            StringAssert.Contains("MeshCollider", Debug.Warnings.Single());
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

        private static Bounds Cube(float half) =>
            new Bounds { center = new Vector3(10, 0, 0), extents = new Vector3(half, half, half) };

        // From the origin, to the collider of an object that is 10 along x and twice its size.
        private static float GapTo(Component collider, Quaternion turn)
        {
            using (var scene = Scene.Seeking(BesetPlane.Xz))
            {
                Scene.Add(collider, new Vector3(10, 0, 0));
                collider.transform.rotation = turn;
                collider.transform.lossyScale = new Vector3(2, 2, 2);
                var walls = Scene.AddTo(collider.gameObject, new HordeWalls());
                float gap = scene.GapToWalls(0, 0);
                walls.gameObject.SetActive(false);
                Assert.IsEmpty(scene.World.ListWalls());
                return gap;
            }
        }
    }
}
