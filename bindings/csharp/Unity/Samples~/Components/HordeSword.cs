using UnityEngine;

namespace Beset.Components
{
    /// <summary>A weapon, to show a query. Call Swing from your input code.</summary>
    public sealed class HordeSword : MonoBehaviour
    {
        private readonly CircleQuery[] reach = new CircleQuery[1];
        private readonly Hit[] hits = new Hit[16];

        public void Swing()
        {
            var horde = HordeWorld.For(this);
            reach[0] = new CircleQuery { Center = transform.position, Radius = 3 };
            int count = horde.World.QueryCircles(reach, hits, new QueryDef { Most = hits.Length });
            for (int index = 0; index < count; ++index) horde.Kill(hits[index].Enemy);
        }
    }
}
