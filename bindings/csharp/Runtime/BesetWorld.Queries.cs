namespace Beset
{
    using System;
    using Beset.Interop;
    using static System.Runtime.InteropServices.MemoryMarshal;

    public sealed unsafe partial class BesetWorld
    {
        /// <summary>Fills the hits and gives how many. With empty hits, it only counts.</summary>
        public int QueryCircles(
            ReadOnlyStrided<CircleQuery> circles,
            Span<Hit> hits,
            QueryDef def = default(QueryDef))
        {
            int count = 0;
            using (var call = Look())
                fixed (CircleQuery* first = &circles.First)
                fixed (Hit* to = &GetReference(hits))
                {
                    var raw = WithHits(def, to, hits.Length);
                    Native.beset_query_circles(
                        call.World, &raw, first, circles.Stride, circles.Length, &count);
                }
            return count;
        }

        /// <summary>As QueryCircles, for boxes that may be turned.</summary>
        public int QueryBoxes(
            ReadOnlyStrided<BoxQuery> boxes,
            Span<Hit> hits,
            QueryDef def = default(QueryDef))
        {
            int count = 0;
            using (var call = Look())
                fixed (BoxQuery* first = &boxes.First)
                fixed (Hit* to = &GetReference(hits))
                {
                    var raw = WithHits(def, to, hits.Length);
                    Native.beset_query_boxes(
                        call.World, &raw, first, boxes.Stride, boxes.Length, &count);
                }
            return count;
        }

        /// <summary>As QueryCircles, for cones.</summary>
        public int QueryCones(
            ReadOnlyStrided<ConeQuery> cones,
            Span<Hit> hits,
            QueryDef def = default(QueryDef))
        {
            int count = 0;
            using (var call = Look())
                fixed (ConeQuery* first = &cones.First)
                fixed (Hit* to = &GetReference(hits))
                {
                    var raw = WithHits(def, to, hits.Length);
                    Native.beset_query_cones(
                        call.World, &raw, first, cones.Stride, cones.Length, &count);
                }
            return count;
        }

        /// <summary>As QueryCircles, for circles that move in a straight line.</summary>
        public int QuerySweeps(
            ReadOnlyStrided<Sweep> sweeps,
            Span<Hit> hits,
            QueryDef def = default(QueryDef))
        {
            int count = 0;
            using (var call = Look())
                fixed (Sweep* first = &sweeps.First)
                fixed (Hit* to = &GetReference(hits))
                {
                    var raw = WithHits(def, to, hits.Length);
                    Native.beset_query_sweeps(
                        call.World, &raw, first, sweeps.Stride, sweeps.Length, &count);
                }
            return count;
        }

        /// <summary>As QueryCircles, for each target's hunters that have it in reach.</summary>
        public int QueryInReach(
            ReadOnlyStrided<TargetHandle> targets,
            Span<Hit> hits,
            QueryDef def = default(QueryDef))
        {
            int count = 0;
            using (var call = Look())
                fixed (TargetHandle* first = &targets.First)
                fixed (Hit* to = &GetReference(hits))
                {
                    var raw = WithHits(def, to, hits.Length);
                    Native.beset_query_in_reach(
                        call.World, &raw, first, targets.Stride, targets.Length, &count);
                }
            return count;
        }

        /// <summary>Writes whether nothing is in the way of each line.</summary>
        public void QuerySight(
            ReadOnlyStrided<Sweep> lines,
            Span<bool> clear,
            int wallLayers = BesetLibrary.AllLayers,
            int enemyLayers = 0)
        {
            int count = lines.Length;
            Require.Room(clear.Length, count, nameof(clear));
            using (var call = Look())
                fixed (Sweep* first = &lines.First)
                {
                    var answers = (int*)call.Allocate(count, sizeof(int));
                    Native.beset_query_sight(
                        call.World, first, lines.Stride, count, wallLayers, enemyLayers, answers);
                    for (int at = 0; at < count; ++at) clear[at] = answers[at] != 0;
                }
        }

        /// <summary>Writes where each move ends once it has slid along all in its way.</summary>
        public void QueryMoves(
            ReadOnlyStrided<Sweep> moves,
            Span<Vec3> ends,
            int wallLayers = BesetLibrary.AllLayers,
            int enemyLayers = 0)
        {
            Require.Room(ends.Length, moves.Length, nameof(ends));
            using (var call = Look())
                fixed (Sweep* first = &moves.First)
                fixed (Vec3* to = &GetReference(ends))
                {
                    Native.beset_query_moves(
                        call.World, first, moves.Stride, moves.Length, wallLayers, enemyLayers, to);
                }
        }

        private static Native.beset_query_def WithHits(QueryDef def, Hit* hits, int room)
        {
            var raw = def.Raw;
            raw.hits = room > 0 ? hits : null;
            raw.capacity = room;
            return raw;
        }
    }
}
