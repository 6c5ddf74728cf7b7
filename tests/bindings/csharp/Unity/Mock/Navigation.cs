// Unity's navmesh, and the links of its AI Navigation package.
using System;
using UnityEngine;

namespace UnityEngine.AI
{
    public struct NavMeshTriangulation
    {
        public Vector3[] vertices;
        public int[] indices, areas;
    }

    public struct NavMeshBuildSettings
    {
        public int agentTypeID;
        public float agentRadius, agentClimb, agentHeight;
    }

    public static class NavMesh
    {
        private const int Imp = -1372625422;
        private static readonly string[] Areas = { "Walkable", "Not Walkable", "Jump", "Water" };

        public static NavMeshTriangulation MockBaked { get; set; }

        public static NavMeshTriangulation CalculateTriangulation() => MockBaked;
        public static int GetAreaFromName(string areaName) => Array.IndexOf(Areas, areaName);
        public static float GetAreaCost(int areaIndex) => Areas[areaIndex] == "Jump" ? 2 : 1;
        public static int GetSettingsCount() => 2;

        public static NavMeshBuildSettings GetSettingsByIndex(int index) => new NavMeshBuildSettings
        {
            agentTypeID = index == 0 ? 0 : Imp,
            agentRadius = index == 0 ? 0.5F : 0.25F,
            agentClimb = index == 0 ? 0.75F : 0.375F,
            agentHeight = index == 0 ? 2 : 1,
        };

        public static string GetSettingsNameFromID(int agentTypeID) =>
            agentTypeID == 0 ? "Humanoid" : agentTypeID == Imp ? "Imp" : "";
    }

#if !UNITY_2023_2_OR_NEWER
    public sealed class OffMeshLink : Behaviour
    {
        public Transform startTransform, endTransform;
        public bool activated = true, biDirectional = true;
        public float costOverride = -1;
        public int area = 2;
    }
#endif
}

namespace Unity.AI.Navigation
{
    public class NavMeshLink : MonoBehaviour
    {
        public Vector3 startPoint, endPoint;
        public int agentTypeID, area;
        public float width;
        public bool bidirectional = true;
#if BESET_AI_NAVIGATION_2
        public Transform startTransform, endTransform;
        public bool activated = true;
        public float costModifier = -1;
#else
        public int costModifier = -1;
#endif
    }
}
