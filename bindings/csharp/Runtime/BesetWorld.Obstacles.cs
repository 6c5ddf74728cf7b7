namespace Beset
{
    using System;
    using Beset.Interop;
    using static System.Runtime.InteropServices.MemoryMarshal;

    public sealed unsafe partial class BesetWorld
    {
        /// <summary>Copies the triangles, for any number of obstacles to share. 3D only.</summary>
        public MeshHandle AddMesh(MeshDef def)
        {
            if (def.Indices.Length % 3 != 0)
                throw BesetException.Invalid($"{def.Indices.Length} indices are not in threes");
            MeshHandle mesh;
            var raw = def.Raw;
            using (var call = Change())
                fixed (Vec3* vertices = &def.Vertices.First)
                fixed (int* indices = &GetReference(def.Indices))
                {
                    raw.vertices = vertices;
                    raw.stride = def.Vertices.Stride;
                    raw.vertex_count = def.Vertices.Length;
                    raw.indices = indices;
                    raw.triangle_count = def.Indices.Length / 3;
                    Native.beset_mesh_add(call.World, &raw, &mesh);
                }
            return mesh;
        }

        /// <summary>Refused while an obstacle uses it.</summary>
        public void RemoveMesh(MeshHandle mesh)
        {
            using (var call = Change()) Native.beset_mesh_remove(call.World, mesh);
        }

        public MeshDef GetMesh(MeshHandle mesh)
        {
            using (var call = Look())
            {
                var raw = MeshDef.Defaults();
                Native.beset_mesh_get(call.World, mesh, &raw);
                var vertices = new Vec3[raw.vertex_count];
                int stride = raw.stride == IntPtr.Zero ? sizeof(Vec3) : raw.stride.ToInt32();
                CopyOut(ref vertices, raw.vertices, raw.vertex_count, stride);
                return new MeshDef(raw)
                {
                    Vertices = vertices,
                    Indices = new Span<int>(raw.indices, 3 * raw.triangle_count).ToArray(),
                };
            }
        }

        public ObstacleHandle AddObstacle(ObstacleDef def)
        {
            ObstacleHandle obstacle;
            var raw = def.Raw;
            using (var call = Change()) Native.beset_obstacle_add(call.World, &raw, &obstacle);
            return obstacle;
        }

        public void RemoveObstacle(ObstacleHandle obstacle)
        {
            using (var call = Change()) Native.beset_obstacle_remove(call.World, obstacle);
        }

        /// <summary>Gives the position and rotation last put.</summary>
        public ObstacleDef GetObstacle(ObstacleHandle obstacle)
        {
            var raw = ObstacleDef.Defaults();
            using (var call = Look()) Native.beset_obstacle_get(call.World, obstacle, &raw);
            return new ObstacleDef(raw);
        }

        /// <summary>Changes it at once. For motion, MoveObstacles costs far less.</summary>
        public void SetObstacle(ObstacleHandle obstacle, ObstacleDef def)
        {
            var raw = def.Raw;
            using (var call = Change()) Native.beset_obstacle_set(call.World, obstacle, &raw);
        }

        /// <summary>In slot order.</summary>
        public ObstacleHandle[] ListObstacles()
        {
            using (var call = Look())
            {
                int count = 0;
                Native.beset_obstacles_list(call.World, null, 0, &count);
                var all = new ObstacleHandle[count];
                fixed (ObstacleHandle* to = all)
                    Native.beset_obstacles_list(call.World, to, count, &count);
                return all;
            }
        }

        /// <summary>Says where they are after the coming frame. Each array is optional.</summary>
        public void MoveObstacles(
            ReadOnlySpan<ObstacleHandle> obstacles,
            ReadOnlyStrided<Vec3> positions = default(ReadOnlyStrided<Vec3>),
            ReadOnlyStrided<Quat> rotations = default(ReadOnlyStrided<Quat>))
        {
            int count = obstacles.Length;
            if (positions.IsGiven) Require.Entries(positions.Length, count, nameof(positions));
            if (rotations.IsGiven) Require.Entries(rotations.Length, count, nameof(rotations));
            using (var call = Change())
                fixed (ObstacleHandle* which = &GetReference(obstacles))
                fixed (Vec3* at = &positions.First)
                fixed (Quat* turns = &rotations.First)
                {
                    Native.beset_obstacles_move(
                        call.World, which, count, at, positions.Stride, turns, rotations.Stride);
                }
        }
    }
}
