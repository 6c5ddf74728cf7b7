using System;
using UnityEngine;

namespace Beset.Components
{
    /// <summary>Draws every enemy of one kind, with no object for each.</summary>
    public sealed class HordeRenderer : MonoBehaviour
    {
        // The most that Unity promises to draw at once with any shader.
        private const int BatchSize = 511;

        public string Kind = "grunt";
        public Mesh Mesh;

        [Tooltip("It must have GPU instancing enabled.")]
        public Material Material;

        [Tooltip("Of the mesh's origin, above the navmesh or the plane of a 2D world.")]
        public float Height;

        private HordeWorld horde;
        private Matrix4x4[] matrices = Array.Empty<Matrix4x4>();
        private int kind;

        private void OnEnable()
        {
            horde = HordeWorld.For(this);
            kind = horde.World.FindKind(Kind);
            horde.Advanced += Draw;
        }

        private void OnDisable()
        {
            if (horde != null) horde.Advanced -= Draw;
        }

        private void Draw()
        {
            var world = horde.World;
            if (matrices.Length < world.EnemyCount) matrices = new Matrix4x4[2 * world.EnemyCount];
            var def = new TransformsDef { Kind = kind, Fraction = horde.Fraction, Height = Height };
            int count = world.ReadTransforms(def, matrices);
            var how = new RenderParams(Material);
            for (int first = 0; first < count; first += BatchSize)
            {
                int size = Math.Min(BatchSize, count - first);
                Graphics.RenderMeshInstanced(how, Mesh, 0, matrices, size, first);
            }
        }
    }
}
