// Unity's 3D physics.
using System;

namespace UnityEngine
{
    public enum QueryTriggerInteraction { UseGlobal, Ignore, Collide }
    public struct RaycastHit { public float distance; }

    public class Collider : Component
    {
        public bool enabled = true, isTrigger;
        public Bounds bounds;
    }

    public class BoxCollider : Collider { public Vector3 center, size; }
    public class SphereCollider : Collider { }
    public class CapsuleCollider : Collider { public int direction = 1; }
    public class MeshCollider : Collider { }

    public static class Physics
    {
        public const int DefaultRaycastLayers = ~4;

        // The height of the first collider under a point.
        public static Func<Vector3, float> MockFloor { get; set; }

        public static void SyncTransforms() { }

        public static bool Raycast(
            Vector3 origin, Vector3 direction, out RaycastHit hitInfo, float maxDistance,
            int layerMask, QueryTriggerInteraction queryTriggerInteraction)
        {
            hitInfo.distance = (MockFloor(origin) - origin.y) / direction.y;
            return hitInfo.distance >= 0 && hitInfo.distance <= maxDistance;
        }
    }
}
