using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.Tilemaps;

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
        private Collider2DWalls[] flatWalls = Array.Empty<Collider2DWalls>();
        private TilemapCollider2D[] tilemaps = Array.Empty<TilemapCollider2D>();
        private HordeWorld horde;

        private static bool IsUpright(Component solid) =>
            Math.Abs(solid.transform.up.y) > 0.999F;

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
            if (world.Dimensions == 2 && world.Plane == BesetPlane.Xy)
                FollowFlatColliders();
            else if (GetComponentsInChildren<Collider2D>().Length > 0)
                Debug.LogWarning($"{name}'s 2D colliders need a 2D world whose plane is Xy", this);
        }

        private void OnDisable()
        {
            if (horde != null && horde.IsRunning)
            {
                horde.Advancing -= RefreshFlatWalls;
                walls.ForEach(horde.World.RemoveWall);
                foreach (var each in flatWalls) each.Clear();
            }
            walls.Clear();
            flatWalls = Array.Empty<Collider2DWalls>();
        }

        private void FollowFlatColliders()
        {
            Physics2D.SyncTransforms();
            var all = GetComponentsInChildren<Collider2D>(includeInactive: true);
            tilemaps = all.OfType<TilemapCollider2D>().ToArray();
            flatWalls = all.Select(Collider2DWalls.Merged).Distinct()
                .Select(solid => new Collider2DWalls(horde.World, solid)).ToArray();
            horde.Advancing += RefreshFlatWalls;
            RefreshFlatWalls();
        }

        private void RefreshFlatWalls()
        {
            // Unity's own pass over changed tiles may come after the horde's step.
            foreach (var tiles in tilemaps)
            {
                if (tiles != null) tiles.ProcessTilemapChanges();
            }
            foreach (var each in flatWalls) each.Refresh();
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

        private void Add(WallDef def) => walls.Add(horde.World.AddWall(def));

        private void Skip(Component solid) => Debug.LogWarning(
            $"{name} makes no wall of the {solid.GetType().Name} on {solid.name}", solid);
    }
}
