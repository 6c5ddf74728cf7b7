namespace Beset
{
    using System;
    using Beset.Interop;
    using static System.Runtime.InteropServices.MemoryMarshal;

    public sealed unsafe partial class BesetWorld
    {
        /// <summary>It blocks from the next tick.</summary>
        public WallHandle AddWall(WallDef def)
        {
            using (var call = Change())
            {
                WallHandle wall;
                var raw = def.WithArrays(call);
                Native.beset_wall_add(call.World, &raw, &wall);
                return wall;
            }
        }

        public void RemoveWall(WallHandle wall)
        {
            using (var call = Change()) Native.beset_wall_remove(call.World, wall);
        }

        public void SetWall(WallHandle wall, WallDef def)
        {
            using (var call = Change())
            {
                var raw = def.WithArrays(call);
                Native.beset_wall_set(call.World, wall, &raw);
            }
        }

        public void MoveWall(WallHandle wall, Vec3 offset)
        {
            using (var call = Change()) Native.beset_wall_move(call.World, wall, &offset);
        }

        public WallDef GetWall(WallHandle wall)
        {
            using (var call = Look())
            {
                var raw = WallDef.Defaults();
                Native.beset_wall_get(call.World, wall, &raw);
                return WallDef.CopyOf(raw);
            }
        }

        /// <summary>In slot order.</summary>
        public WallHandle[] ListWalls()
        {
            using (var call = Look())
            {
                int count = 0;
                Native.beset_walls_list(call.World, null, 0, &count);
                var all = new WallHandle[count];
                fixed (WallHandle* to = all)
                    Native.beset_walls_list(call.World, to, count, &count);
                return all;
            }
        }

        /// <summary>From each point to the nearest solid, at most the range.</summary>
        public void WallDistances(ReadOnlyStrided<Vec3> points, float range, Span<float> distances)
        {
            Require.Room(distances.Length, points.Length, nameof(distances));
            using (var call = Look())
                fixed (Vec3* at = &points.First)
                fixed (float* to = &GetReference(distances))
                {
                    Native.beset_wall_distances(
                        call.World, at, points.Stride, points.Length, range, to);
                }
        }

        /// <summary>Adds ground that is slow, or that routes avoid. 2D only.</summary>
        public GroundHandle AddGround(WallDef area, GroundDef def)
        {
            using (var call = Change())
            {
                GroundHandle ground;
                var rawArea = area.WithArrays(call);
                var raw = def.Raw;
                Native.beset_ground_add(call.World, &rawArea, &raw, &ground);
                return ground;
            }
        }

        public void RemoveGround(GroundHandle ground)
        {
            using (var call = Change()) Native.beset_ground_remove(call.World, ground);
        }

        public void SetGround(GroundHandle ground, WallDef area, GroundDef def)
        {
            using (var call = Change())
            {
                var rawArea = area.WithArrays(call);
                var raw = def.Raw;
                Native.beset_ground_set(call.World, ground, &rawArea, &raw);
            }
        }

        public GroundDef GetGround(GroundHandle ground, out WallDef area)
        {
            using (var call = Look())
            {
                var rawArea = WallDef.Defaults();
                var raw = GroundDef.Defaults();
                Native.beset_ground_get(call.World, ground, &rawArea, &raw);
                area = WallDef.CopyOf(rawArea);
                return new GroundDef(raw);
            }
        }

        /// <summary>In slot order.</summary>
        public GroundHandle[] ListGrounds()
        {
            using (var call = Look())
            {
                int count = 0;
                Native.beset_grounds_list(call.World, null, 0, &count);
                var all = new GroundHandle[count];
                fixed (GroundHandle* to = all)
                    Native.beset_grounds_list(call.World, to, count, &count);
                return all;
            }
        }
    }
}
