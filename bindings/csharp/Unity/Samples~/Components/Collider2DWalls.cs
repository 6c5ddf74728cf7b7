using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using static System.Runtime.InteropServices.MemoryMarshal;

namespace Beset.Components
{
    /// <summary>Keeps a wall for each physics shape of one 2D collider.</summary>
    internal sealed class Collider2DWalls
    {
        private readonly Dictionary<WallDef, WallHandle> walls =
            new Dictionary<WallDef, WallHandle>(new SameShape());

        private readonly PhysicsShapeGroup2D shapes = new PhysicsShapeGroup2D();
        private readonly BesetWorld world;
        private readonly Collider2D source;

        // What the walls were made from: the shapes' hash, and their rigidbody's pose.
        private (uint, Vector2, float)? seen;

        internal Collider2DWalls(BesetWorld world, Collider2D source)
        {
            this.world = world;
            this.source = source;
        }

        /// <summary>The composite that it is merged into, or else the collider itself.</summary>
        internal static Collider2D Merged(Collider2D part)
        {
#if UNITY_2023_1_OR_NEWER
            bool isMerged = part.compositeOperation != Collider2D.CompositeOperation.None;
#else
            bool isMerged = part.usedByComposite;
#endif
            return isMerged && part.composite != null ? part.composite : part;
        }

        internal void Refresh()
        {
            if (source == null || !source.isActiveAndEnabled || source.isTrigger)
            {
                Clear();
                return;
            }
            var body = source.attachedRigidbody;
            var now = body == null
                ? (source.GetShapeHash(), Vector2.zero, 0F)
                : (source.GetShapeHash(), body.position, body.rotation);
            if (seen.HasValue && seen.Value.Equals(now)) return;
            seen = now;

            // Walls that are the same stay, so one tile's change disturbs only the routes near it.
            var wanted = new HashSet<WallDef>(ReadWalls(), walls.Comparer);
            foreach (var gone in walls.Keys.Where(def => !wanted.Contains(def)).ToArray())
            {
                world.RemoveWall(walls[gone]);
                walls.Remove(gone);
            }
            foreach (var def in wanted)
            {
                if (!walls.ContainsKey(def)) walls.Add(def, world.AddWall(def));
            }
        }

        internal void Clear()
        {
            foreach (var wall in walls.Values) world.RemoveWall(wall);
            walls.Clear();
            seen = null;
        }

        private static IEnumerable<WallDef> WallsOf(PhysicsShape2D shape, Vector3[] at)
        {
            var points = at.Select(point => (Vec3)point).ToArray();
            if (shape.shapeType == PhysicsShapeType2D.Polygon)
                return new[] { WallDef.Polygon(points) };
            if (shape.shapeType == PhysicsShapeType2D.Edges) return new[] { WallDef.Line(points) };

            // A circle has one point, and a capsule one for each end.
            var parts = points.Select(point => WallDef.Circle(point, shape.radius)).ToList();
            if (shape.shapeType == PhysicsShapeType2D.Capsule)
            {
                var side = Vector3.Cross(at[1] - at[0], Vector3.forward).normalized * shape.radius;
                parts.Add(WallDef.Polygon(at[0] - side, at[0] + side, at[1] + side, at[1] - side));
            }
            return parts;
        }

        private IEnumerable<WallDef> ReadWalls()
        {
            // With no shapes, the group keeps its old ones.
            int count = source.GetShapes(shapes);
            var toWorld = shapes.localToWorldMatrix;
            var vertices = new List<Vector2>();
            for (int index = 0; index < count; ++index)
            {
                shapes.GetShapeVertices(index, vertices);
                var placed = vertices.Select(at => toWorld.MultiplyPoint3x4(at)).ToArray();
                foreach (var def in WallsOf(shapes.GetShape(index), placed)) yield return def;
            }
        }

        private sealed class SameShape : IEqualityComparer<WallDef>
        {
            public bool Equals(WallDef a, WallDef b) =>
                a.Shape == b.Shape && a.Radius == b.Radius
                && AsBytes(a.Points.AsSpan()).SequenceEqual(AsBytes(b.Points.AsSpan()));

            public int GetHashCode(WallDef def) =>
                HashCode.Combine(def.Points[0].X, def.Points[0].Y, def.Points.Length);
        }
    }
}
