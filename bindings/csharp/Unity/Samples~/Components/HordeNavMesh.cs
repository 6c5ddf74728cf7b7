using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.AI;

namespace Beset.Components
{
    /// <summary>While it is enabled, the horde walks on Unity's navmesh.</summary>
    // After NavMeshSurface, NavMeshLink and HordeWorld, and before any enemy or target.
    [DefaultExecutionOrder(-99)]
    public sealed class HordeNavMesh : MonoBehaviour
    {
        private const int FloorSamples = 64;

        [Tooltip("The agent type that the navmesh was baked for.")]
        public string AgentType = "Humanoid";

        [Tooltip("Areas that the horde keeps off, such as Water.")]
        public string[] ClosedAreas = Array.Empty<string>();

        private HordeWorld horde;

        /// <summary>The navmesh as it was last handed over.</summary>
        public SurfaceHandle Handle { get; private set; }

        /// <summary>Hands it over again. Call it after a bake, or a change to a link.</summary>
        public void Refresh()
        {
            if (!isActiveAndEnabled) return;
            horde = HordeWorld.For(this);
            if (horde.World.GetDef().Plane != BesetPlane.Xz)
                throw new InvalidOperationException($"{name} needs a world whose plane is Xz");
            var agent = FindAgent();
            int areaMask = OpenAreas();
            var mesh = NavMesh.CalculateTriangulation();
            var indices = mesh.indices
                .Where((_, corner) => (areaMask & (1 << mesh.areas[corner / 3])) != 0).ToArray();
            if (indices.Length == 0)
                throw new InvalidOperationException($"{name} found no navmesh to walk on");

            var down = Vector3.down * GapToFloor(mesh.vertices, indices, agent.agentClimb);
            var added = horde.World.AddSurface(new SurfaceDef
            {
                Vertices = mesh.vertices.Select(at => (Vec3)(at + down)).ToArray(),
                Indices = indices,
                Radius = agent.agentRadius,
                Step = agent.agentClimb,
                Headroom = agent.agentHeight,
                Links = new SceneLinks(agent, areaMask).Read(),
            });
            Remove();
            Handle = added;
        }

        // A bake rounds the floor up to its voxels. The median ignores stairs and props.
        private static float GapToFloor(Vector3[] vertices, int[] indices, float most)
        {
            Physics.SyncTransforms();
            var gaps = new List<float>();
            int stride = 1 + (indices.Length / FloorSamples);
            for (int corner = 0; corner < indices.Length; corner += stride)
            {
                if (Physics.Raycast(
                    vertices[indices[corner]], Vector3.down, out var hit, most,
                    Physics.DefaultRaycastLayers, QueryTriggerInteraction.Ignore))
                {
                    gaps.Add(hit.distance);
                }
            }
            gaps.Sort();
            return gaps.Count > 0 ? gaps[gaps.Count / 2] : 0;
        }

        private void OnEnable() => Refresh();

        private void OnDisable() => Remove();

        private void Remove()
        {
            if (Handle != default(SurfaceHandle) && horde != null && horde.IsRunning)
                horde.World.RemoveSurface(Handle);
            Handle = default(SurfaceHandle);
        }

        private NavMeshBuildSettings FindAgent()
        {
            for (int index = 0; index < NavMesh.GetSettingsCount(); ++index)
            {
                var agent = NavMesh.GetSettingsByIndex(index);
                if (NavMesh.GetSettingsNameFromID(agent.agentTypeID) == AgentType) return agent;
            }
            throw new InvalidOperationException($"{name}: there is no agent type '{AgentType}'");
        }

        private int OpenAreas()
        {
            const int notWalkable = 1;
            int mask = ~(1 << notWalkable);
            foreach (string closed in ClosedAreas)
            {
                int area = NavMesh.GetAreaFromName(closed);
                if (area < 0)
                    throw new InvalidOperationException($"{name}: there is no area '{closed}'");
                mask &= ~(1 << area);
            }
            return mask;
        }
    }
}
