using System;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.AI;

namespace Beset.Components
{
    /// <summary>Reads the scene's link components. Unity cannot list a bake's own links.</summary>
    internal sealed class SceneLinks
    {
        private const float MostCost = 20;

        private readonly NavMeshBuildSettings agent;
        private readonly int areaMask;

        internal SceneLinks(NavMeshBuildSettings agent, int areaMask)
        {
            this.agent = agent;
            this.areaMask = areaMask;
        }

        internal LinkDef[] Read()
        {
            var links = new List<LinkDef>();
#if BESET_AI_NAVIGATION
            foreach (var link in All<Unity.AI.Navigation.NavMeshLink>())
            {
                if (link.agentTypeID != agent.agentTypeID || !IsOpen(link, link.area)) continue;
                // A link ignores its object's scale.
                var from = link.transform.position + (link.transform.rotation * link.startPoint);
                var to = link.transform.position + (link.transform.rotation * link.endPoint);
#if BESET_AI_NAVIGATION_2
                if (!link.activated) continue;
                if (link.startTransform != null) from = link.startTransform.position;
                if (link.endTransform != null) to = link.endTransform.position;
#endif
                var def = Between(from, to, link.bidirectional, link.costModifier, link.area);
                if (link.width > 0)
                {
                    var across = Vector3.Cross(link.transform.up, to - from).normalized;
                    var side = across * (link.width / 2);
                    def.HasEnds = true;
                    def.From = from - side;
                    def.FromEnd = from + side;
                    def.To = to - side;
                    def.ToEnd = to + side;
                }
                links.Add(def);
            }
#endif
#if !UNITY_2023_2_OR_NEWER
            foreach (var link in All<OffMeshLink>())
            {
                if (!link.activated || !IsOpen(link, link.area)) continue;
                if (link.startTransform == null || link.endTransform == null) continue;
                links.Add(Between(
                    link.startTransform.position, link.endTransform.position, link.biDirectional,
                    link.costOverride, link.area));
            }
#endif
            return links.ToArray();
        }

        private static T[] All<T>() where T : Behaviour =>
            UnityEngine.Object.FindObjectsByType<T>(FindObjectsSortMode.InstanceID);

        private bool IsOpen(Behaviour link, int area) =>
            link.enabled && (areaMask & (1 << area)) != 0;

        private LinkDef Between(Vector3 from, Vector3 to, bool isTwoWay, float cost, int area) =>
            new LinkDef
            {
                Sort = SortOf(to.y - from.y, isTwoWay),
                From = from,
                To = to,
                TwoWay = isTwoWay,
                Cost = Mathf.Clamp(cost > 0 ? cost : NavMesh.GetAreaCost(area), 1, MostCost),
            };

        // Unity's links do not say how they are crossed.
        private LinkSort SortOf(float rise, bool isTwoWay)
        {
            if (!isTwoWay && rise < -agent.agentClimb) return LinkSort.Drop;
            return Math.Abs(rise) > agent.agentHeight ? LinkSort.Climb : LinkSort.Jump;
        }
    }
}
