using UnityEngine;

namespace Beset.Components
{
    /// <summary>While it is enabled, this object is an enemy, and the horde moves it.</summary>
    public sealed class HordeEnemy : MonoBehaviour
    {
        [Tooltip("A kind of enemy in the world file.")]
        public string Kind = "grunt";

        private HordeWorld horde;
        private Vector3 lift;

        public EnemyHandle Handle { get; private set; }

        internal void Show(Vector3 position, Quaternion rotation) =>
            transform.SetPositionAndRotation(position + lift, rotation);

        private void OnEnable()
        {
            horde = HordeWorld.For(this);
            Handle = horde.World.Spawn(horde.World.FindKind(Kind), transform.position);
            horde.Follow(this);
            // A 2D world drops the height, or takes the ground's, so the object keeps its own.
            var placed = new Vec3[1];
            horde.World.Read(new[] { Handle }, new ReadDef { Positions = placed });
            if (horde.World.ListSurfaces().Length > 0)
                horde.World.SurfacePlaces(new Vec3[] { transform.position }, 0, placed);
            var up = horde.World.GetDef().Plane == BesetPlane.Xz ? Vector3.up : Vector3.forward;
            lift = Vector3.Project(transform.position - (Vector3)placed[0], up);
        }

        private void OnDisable()
        {
            if (horde == null || !horde.IsRunning) return;
            horde.Forget(this);
            if (horde.World.IsAlive(Handle)) horde.World.Remove(Handle);
        }
    }
}
