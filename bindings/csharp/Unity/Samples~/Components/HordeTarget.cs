using System;
using UnityEngine;

namespace Beset.Components
{
    /// <summary>While it is enabled, the horde hunts this object.</summary>
    public sealed class HordeTarget : MonoBehaviour
    {
        [Tooltip("What the world file's hunts call it.")]
        public string Kind = "player";

        public float Radius = 0.5F;

        [Tooltip("Of the object's origin, above its feet.")]
        public float Height;

        private HordeWorld horde;

        /// <summary>An enemy has begun to touch it.</summary>
        public event Action<EnemyHandle> Touched;

        public TargetHandle Handle { get; private set; }

        private Vector3 Feet => transform.position - (Vector3.up * Height);

        private void OnEnable()
        {
            var joined = HordeWorld.For(this);
            Handle = joined.World.AddTarget(
                new TargetDef { Kind = Kind, Radius = Radius, Position = Feet });
            horde = joined;
            horde.Advancing += Move;
            horde.Advanced += ReportTouches;
        }

        private void OnDisable()
        {
            if (horde == null) return;
            horde.Advancing -= Move;
            horde.Advanced -= ReportTouches;
            if (horde.IsRunning) horde.World.RemoveTarget(Handle);
            horde = null;
        }

        private void Move() => horde.World.MoveTarget(Handle, Feet);

        private void ReportTouches()
        {
            // An earlier listener of this frame may have disabled it.
            if (horde == null) return;
            foreach (var happened in horde.World.ReadEvents())
            {
                if (happened.Type == BesetEventType.Touch && happened.Target == Handle)
                    Touched?.Invoke(happened.Enemy);
            }
        }
    }
}
