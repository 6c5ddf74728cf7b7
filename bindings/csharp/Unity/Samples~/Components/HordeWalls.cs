using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Beset.Components
{
    /// <summary>While it is enabled, the colliders on and under this object are walls.</summary>
    public sealed class HordeWalls : MonoBehaviour
    {
        private static readonly Vector2[] Square =
        {
            new Vector2(-0.5F, -0.5F), new Vector2(0.5F, -0.5F),
            new Vector2(0.5F, 0.5F), new Vector2(-0.5F, 0.5F),
        };

        private readonly List<WallHandle> walls = new List<WallHandle>();
        private HordeWorld horde;

        private static bool IsUpright(Component solid) =>
            Math.Abs(solid.transform.up.y) > 0.999F;

        private static Vec3[] Placed(Collider2D solid, IEnumerable<Vector2> points) =>
            points.Select(at => (Vec3)solid.transform.TransformPoint(at + solid.offset)).ToArray();

        private static Vec3[] Footprint(BoxCollider box) => Square
            .Select(at => box.center + new Vector3(at.x * box.size.x, 0, at.y * box.size.z))
            .Select(at => (Vec3)box.transform.TransformPoint(at))
            .ToArray();

        private void OnEnable()
        {
            horde = HordeWorld.For(this);
            var world = horde.World.GetDef();
            bool isGround = world.Dimensions == 2 && world.Plane == BesetPlane.Xz;
            // A collider's bounds lag behind its transform until the next physics step.
            Physics.SyncTransforms();
            foreach (var solid in GetComponentsInChildren<Collider>())
            {
                if (solid.enabled && !solid.isTrigger) AddCollider(solid, isGround);
            }
            foreach (var solid in GetComponentsInChildren<Collider2D>())
            {
                if (solid.enabled && !solid.isTrigger) AddCollider(solid);
            }
        }

        private void OnDisable()
        {
            if (horde != null && horde.IsRunning) walls.ForEach(horde.World.RemoveWall);
            walls.Clear();
        }

        private void AddCollider(Collider solid, bool isGround)
        {
            var bounds = solid.bounds;
            bool isPillar = solid is CapsuleCollider capsule && capsule.direction == 1;
            if (solid is SphereCollider || (isPillar && isGround && IsUpright(solid)))
                Add(WallDef.Circle(bounds.center, bounds.extents.x));
            else if (solid is BoxCollider box && isGround && IsUpright(solid))
                Add(WallDef.Polygon(Footprint(box)));
            else if (solid is BoxCollider || solid is CapsuleCollider)
                Add(WallDef.Box(bounds.min, bounds.max));
            else
                Skip(solid);
        }

        private void AddCollider(Collider2D solid)
        {
            if (solid is BoxCollider2D box)
            {
                Add(WallDef.Polygon(Placed(box, Square.Select(at => at * box.size))));
            }
            else if (solid is CircleCollider2D circle)
            {
                var scale = circle.transform.lossyScale;
                float radius = circle.radius * Math.Max(Math.Abs(scale.x), Math.Abs(scale.y));
                Add(WallDef.Circle(circle.transform.TransformPoint(circle.offset), radius));
            }
            else if (solid is PolygonCollider2D polygon)
            {
                for (int path = 0; path < polygon.pathCount; ++path)
                    Add(WallDef.Polygon(Placed(polygon, polygon.GetPath(path))));
            }
            else if (solid is EdgeCollider2D edge)
            {
                Add(WallDef.Line(Placed(edge, edge.points)));
            }
            else
            {
                Skip(solid);
            }
        }

        private void Add(WallDef def) => walls.Add(horde.World.AddWall(def));

        private void Skip(Component solid) => Debug.LogWarning(
            $"{name} makes no wall of the {solid.GetType().Name} on {solid.name}", solid);
    }
}
