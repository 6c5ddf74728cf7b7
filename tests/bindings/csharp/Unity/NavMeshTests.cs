using System;
using System.Linq;
using Beset;
using Beset.Components;
using NUnit.Framework;
using Unity.AI.Navigation;
using UnityEngine;
using UnityEngine.AI;

namespace Tests
{
    // The level is a floor, with a ramp from its edge at x = 10 to a landing 3 up at x = 16. A
    // gallery leads back from the landing, and ends over the floor.
    public static class NavMeshTests
    {
        private const float Gap = 0.125F;
        private const int Water = 3;
        private static readonly Vector3 Downstairs = new Vector3(2, 0, 6);
        private static readonly Vector3 Upstairs = new Vector3(6, 3, 6);

        [Test]
        public static void AnEnemyClimbsTheRampToATargetUpstairsWithItsFeetOnTheFloor()
        {
            using (var scene = Baked())
            {
                var navMesh = Scene.Add(new HordeNavMesh());
                Assert.AreEqual(0, scene.World.GetSurface(navMesh.Handle).Vertices[0].Y);
                var target = Scene.Add(new HordeTarget { Height = 1 }, Upstairs + Vector3.up);
                var path = scene.Chase(Scene.Add(new HordeEnemy(), Downstairs), target, 600);
                Assert.Greater(path.Max(at => at.x), 15.5);
                Assert.AreEqual(3, path.Last().y, 1e-3);
                Assert.Less(path.Max(at => Math.Abs(at.y - FloorUnder(at))), 0.05);
                Assert.AreEqual(3, scene.World.GetTarget(target.Handle).Position.Y);
            }
        }

        [Test]
        public static void AnEnemyPutOverOrBesideTheNavMeshKeepsOnlyItsHeight()
        {
            using (var scene = Baked())
            {
                Scene.Add(new HordeNavMesh());
                var enemy = Scene.Add(new HordeEnemy(), new Vector3(-2, 1, 2));
                var over = Scene.Add(new HordeEnemy(), Upstairs + Vector3.up);
                scene.Play(5);
                Assert.AreEqual(4, over.transform.position.y, 1e-3);
                Assert.AreEqual(1, enemy.transform.position.y, 1e-3);
                Assert.GreaterOrEqual(enemy.transform.position.x, -1e-3);
            }
        }

        [Test]
        public static void TheSurfaceHasItsAgentTypesSizesAndIsLeftAsBakedWithNoColliders()
        {
            using (var scene = Baked())
            {
                Physics.MockFloor = at => -9;
                var def = scene.World.GetSurface(
                    Scene.Add(new HordeNavMesh { AgentType = "Imp" }).Handle);
                Assert.AreEqual(
                    new[] { 0.25F, 0.375F, 1 }, new[] { def.Radius, def.Step, def.Headroom });
                Assert.AreEqual(Gap, def.Vertices[0].Y);
            }
        }

        [Test]
        public static void AClosedAreaCutsTheHordeOffUntilItIsOpenedAndRefreshed()
        {
            using (var scene = Baked())
            {
                var navMesh = Scene.Add(new HordeNavMesh { ClosedAreas = new[] { "Water" } });
                var target = Scene.Add(new HordeTarget(), Downstairs);
                var enemy = Scene.Add(new HordeEnemy(), Upstairs);
                scene.Play(400);
                var waiting = enemy.transform.position;
                Assert.AreEqual(3, waiting.y, 1e-3);

                navMesh.ClosedAreas = Array.Empty<string>();
                navMesh.Refresh();
                Assert.AreEqual(new[] { navMesh.Handle }, scene.World.ListSurfaces());
                var path = scene.Chase(enemy, target, 600);
                Assert.Less((path[0] - waiting).magnitude, 0.2);
                Assert.Greater(path.Max(at => at.x), 15.5);
                navMesh.gameObject.SetActive(false);
                navMesh.Refresh();
                Assert.IsEmpty(scene.World.ListSurfaces());
            }
        }

        [Test]
        public static void AnEnemyDropsOffAWideLinkThatIsTurnedAndScaled()
        {
            using (var scene = Baked("links = ['drop']"))
            {
                var ledge = Link(new Vector3(0, 0, 0), new Vector3(0, -3, 1.5F));
                ledge.width = 2;
                ledge.bidirectional = false;
                // At the gallery's end, with its z along the world's -x.
                ledge.transform.position = new Vector3(4, 3, 6);
                float half = (float)Math.Sqrt(0.5);
                ledge.transform.rotation = new Quaternion(0, -half, 0, half);
                ledge.transform.lossyScale = new Vector3(5, 5, 5);
                Scene.Add(new HordeNavMesh());
                var def = Links(scene).Single();
                Assert.Less((def.From - new Vector3(4, 3, 5)).magnitude, 1e-4);
                Assert.Less((def.ToEnd - new Vector3(2.5F, 0, 7)).magnitude, 1e-4);

                var target = Scene.Add(new HordeTarget(), new Vector3(1, 0, 2));
                var path = scene.Chase(Scene.Add(new HordeEnemy(), Upstairs), target, 200);
                Assert.Less(path.Max(at => at.x), 7);
            }
        }

        [Test]
        public static void OpenLinksGetASortFromTheirRiseAndACost()
        {
            using (var scene = Baked())
            {
                Link(Downstairs, Upstairs).costModifier = 50;
                Link(Downstairs, new Vector3(5, 1, 6)).area = NavMesh.GetAreaFromName("Jump");
                Link(Upstairs, Downstairs).bidirectional = false;
                Link(Upstairs, Downstairs).enabled = false;
                Link(Upstairs, Downstairs).agentTypeID = 7;
                Link(Upstairs, Downstairs).area = NavMesh.GetAreaFromName("Not Walkable");
                Link(Upstairs, Downstairs).area = Water;
                Scene.Add(new HordeNavMesh { ClosedAreas = new[] { "Water" } });
                Assert.AreEqual(
                    new[] { "Climb True 20", "Jump True 2", "Drop False 1" },
                    Links(scene).Select(def => $"{def.Sort} {def.TwoWay} {def.Cost}").ToArray());
            }
        }

        [Test]
        public static void ALinkBetweenTwoTransformsCountsWhileItIsActivated()
        {
            using (var scene = Baked())
            {
#if BESET_AI_NAVIGATION_2
                var link = Scene.Add(new NavMeshLink());
#else
                var link = Scene.Add(new OffMeshLink());
#endif
                link.startTransform = new Transform { position = Downstairs };
                link.endTransform = new Transform { position = Upstairs };
                var navMesh = Scene.Add(new HordeNavMesh());
                var def = Links(scene).Single();
                Assert.AreEqual(new[] { Downstairs, Upstairs }, new Vector3[] { def.From, def.To });
                link.activated = false;
                navMesh.Refresh();
                Assert.IsEmpty(Links(scene));
            }
        }

        [Test]
        public static void AMistakeIsNamedAndLeavesTheOldSurface()
        {
            using (var scene = Baked())
            {
                var navMesh = Scene.Add(new HordeNavMesh());
                Func<string> refusal = () =>
                    Assert.Throws<InvalidOperationException>(navMesh.Refresh).Message;
                NavMesh.MockBaked = Quads();
                StringAssert.Contains("found no navmesh", refusal());
                navMesh.ClosedAreas = new[] { "Lava" };
                StringAssert.Contains("no area 'Lava'", refusal());
                navMesh.AgentType = "Ogre";
                StringAssert.Contains("no agent type 'Ogre'", refusal());
                Assert.AreEqual(new[] { navMesh.Handle }, scene.World.ListSurfaces());
            }
            using (Scene.Seeking(BesetPlane.Xy))
            {
                var error = Assert.Catch(() => Scene.Add(new HordeNavMesh()));
                StringAssert.Contains("plane is Xz", error.InnerException.Message);
            }
        }

        private static Scene Baked(string kindKeys = "")
        {
            NavMesh.MockBaked = Quads(
                new float[] { 0, 0, 10, 0, 0, 8, 0 },
                new float[] { 10, 0, 16, 3, 0, 3, Water },
                new float[] { 16, 3, 19, 3, 0, 8, 0 },
                new float[] { 4, 3, 16, 3, 5, 8, 0 });
            // There is a crate under one corner.
            Physics.MockFloor = at => at.x == 0 && at.z == 0 ? 0.1F : FloorUnder(at);
            return Scene.Seeking(BesetPlane.Xz, kindKeys);
        }

        private static float FloorUnder(Vector3 at) =>
            at.y > 2.9 && at.z > 4 ? 3 : Mathf.Clamp((at.x - 10) / 2, 0, 3);

        // Each is x and y at one end, x and y at the other, z at its two sides, and an area. As in
        // Unity, the polygons share no vertices, and float above the floor.
        private static NavMeshTriangulation Quads(params float[][] all) => new NavMeshTriangulation
        {
            vertices = all.SelectMany(q => new[]
            {
                new Vector3(q[0], q[1] + Gap, q[4]), new Vector3(q[0], q[1] + Gap, q[5]),
                new Vector3(q[2], q[3] + Gap, q[5]), new Vector3(q[2], q[3] + Gap, q[4]),
            }).ToArray(),
            indices = all.SelectMany(
                (_, at) => new[] { 0, 1, 2, 0, 2, 3 }.Select(index => (4 * at) + index)).ToArray(),
            areas = all.SelectMany(q => new[] { (int)q[6], (int)q[6] }).ToArray(),
        };

        private static NavMeshLink Link(Vector3 from, Vector3 to) =>
            Scene.Add(new NavMeshLink { startPoint = from, endPoint = to });

        private static LinkDef[] Links(Scene scene) =>
            scene.World.ListLinks().Select(scene.World.GetLink).ToArray();
    }
}
