using UnityEngine;

namespace Beset.Components
{
    /// <summary>Shows why the horde steers as it does. That is slow while it is enabled.</summary>
    public sealed class HordeGizmos : MonoBehaviour
    {
        private HordeWorld horde;

        private void OnEnable()
        {
            horde = HordeWorld.For(this);
            horde.World.SetDebug(true);
        }

        private void OnDisable()
        {
            if (horde != null && horde.IsRunning) horde.World.SetDebug(false);
        }

        private void OnDrawGizmos()
        {
            if (!enabled || horde == null || !horde.IsRunning) return;
            foreach (var shape in horde.World.GetDebugShapes())
            {
                Gizmos.color = Color.HSVToRGB((int)shape.Layer / 8F, 0.8F, 1);
                if (shape.Radius > 0) Gizmos.DrawWireSphere(shape.From, shape.Radius);
                else Gizmos.DrawLine(shape.From, shape.To);
            }
        }
    }
}
