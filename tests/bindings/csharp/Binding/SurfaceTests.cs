using System;
using System.Collections.Generic;
using System.Linq;
using Beset;
using NUnit.Framework;
using static Tests.Scenes;

namespace Tests
{
    public static class SurfaceTests
    {
        // With z up: a floor, a ramp from its end at x = 10 up to x = 16, and a deck that comes
        // back over the floor at a height of 3. The deck's edge at y = 4 is a ledge.
        private static readonly Vec3[] Corners =
        {
            At(0, 0, 0), At(10, 0, 0), At(10, 8, 0), At(0, 8, 0),
            At(10, 4, 0), At(16, 4, 3), At(16, 8, 3), At(10, 8, 0),
            At(16, 0, 3), At(20, 0, 3), At(20, 8, 3), At(16, 8, 3),
            At(0, 0, 3), At(16, 0, 3), At(16, 4, 3), At(0, 4, 3),
        };

        private static readonly int[] Triangles = Of(0, 4, 8, 12)
            .SelectMany(first => Of(0, 1, 2, 0, 2, 3).Select(corner => first + corner))
            .ToArray();

        private static LinkDef Drop => new LinkDef
        {
            Sort = LinkSort.Drop,
            From = At(1, 3.5F, 3),
            To = At(1, 5),
            HasEnds = true,
            FromEnd = At(4, 3.5F, 3),
            ToEnd = At(4, 5),
        };

        [Test]
        public static void ASurfaceComesBackAndGoesThroughAFile()
        {
            using (var world = Plain())
            using (var other = Plain())
            {
                var surface = AddHouse(world);
                byte[] bytes = world.SaveSurface(surface);
                var def = other.GetSurface(other.LoadSurface(bytes));
                Assert.AreEqual(Corners.Length, def.Vertices.Length);
                Assert.AreEqual(Corners[5], def.Vertices[5]);
                Assert.AreEqual(Triangles, def.Indices.ToArray());
                Assert.AreEqual(Corners, def.LevelVertices.ToArray());
                Assert.AreEqual(Triangles.Skip(18).ToArray(), def.LevelIndices.ToArray());
                Assert.AreEqual(Of(0, 0.5F, 2), Of(def.Radius, def.Step, def.Headroom));
                SameProperties(Drop, def.Links.Single());
                Assert.AreEqual(bytes, other.SaveSurface(other.AddSurface(def)));
                Refused(
                    BesetStatus.BadSnapshot, "surface", () => other.LoadSurface(Of<byte>()));

                Assert.IsTrue(world.ListSurfaces().Single() == surface && !surface.IsNone);
                world.RemoveSurface(surface);
                Assert.IsEmpty(world.ListSurfaces());
                Assert.IsEmpty(world.ListLinks());
            }
        }

        [Test]
        public static void PlacesKeepToTheirStoreys()
        {
            using (var world = Plain())
            {
                AddHouse(world);
                var points = Of(At(5, 2, 0.4F), At(5, 2, 3.4F), At(14, 5, 2.4F));
                var places = new Vec3[3];
                world.SurfacePlaces(points, 0.5F, places);
                Near(At(5, 2, 0), places[0]);
                Near(At(5, 2, 3), places[1]);
                Near(At(14, 5, 2), places[2]);
            }
        }

        [Test]
        public static void ALinkAndAKindsSortsComeBack()
        {
            using (var world = Plain("links = ['drop', 'climb']\nheight = 1.5\ntilt = 0.5"))
            {
                var ladder = world.AddLink(new LinkDef { To = At(1), TwoWay = true, Cost = 2 });
                var def = world.GetLink(ladder);
                Assert.IsTrue(def.Sort == LinkSort.Jump && def.TwoWay && !ladder.IsNone);
                Assert.AreEqual(Of(1F, 2), Of(def.To.X, def.Cost));
                world.RemoveLink(ladder);
                Assert.IsEmpty(world.ListLinks());
                var kind = world.GetKind(0);
                Assert.AreEqual(LinkSort.Drop | LinkSort.Climb, kind.Links);
                Assert.AreEqual(Of(1.5F, 0.5F), Of(kind.Height, kind.Tilt));
                Assert.IsFalse(kind.Falls);
            }
        }

        [Test]
        public static void OneKindDropsAndAnotherGoesRoundByTheRamp()
        {
            Assert.Less(Chase("'drop'", BesetEventType.LinkStart, BesetEventType.LinkEnd), 5);
            Assert.Greater(Chase(""), 14);
        }

        private static SurfaceHandle AddHouse(BesetWorld world) => world.AddSurface(new SurfaceDef
        {
            Vertices = Corners,
            Indices = Triangles,
            Step = 0.5F,
            Headroom = 2,
            LevelVertices = Corners,
            LevelIndices = Triangles.Skip(18).ToArray(),
            Links = Of(Drop),
        });

        // From the deck to a player below. Gives how far along x it went.
        private static float Chase(string sorts, params BesetEventType[] expected)
        {
            using (var world = Plain($"links = [{sorts}]"))
            {
                AddHouse(world);
                var link = world.ListLinks().Single();
                world.AddTarget(new TargetDef { Position = At(2, 7) });
                var enemy = world.Add(At(2, 1, 3))[0];
                var events = new List<BesetEventType>();
                float farthest = 0, progress = 0;
                for (int tick = 0; tick < 1200; ++tick)
                {
                    world.Step();
                    foreach (var happened in world.ReadEvents())
                    {
                        if (happened.Link == link) events.Add(happened.Type);
                    }
                    var seen = world.See(enemy);
                    Assert.AreEqual(seen.Flags.HasFlag(EnemyFlags.OnLink), seen.Link == link);
                    farthest = Math.Max(farthest, seen.Position.X);
                    progress = Math.Max(progress, seen.LinkProgress);
                }
                Near(At(2, 7), world.See(enemy).Position, 1.2F);
                Assert.AreEqual(expected, events);
                Assert.AreEqual(expected.Length > 0, progress > 0.5F);
                return farthest;
            }
        }
    }
}
