namespace Beset
{
    using System.Collections.Generic;
    using Beset.Interop;

    /// <summary>A line or a circle, for the game's own renderer.</summary>
    public readonly struct DebugShape
    {
        internal unsafe DebugShape(Native.beset_debug_shape* raw, string behaviour)
        {
            Layer = raw->layer;
            Enemy = raw->enemy;
            Behaviour = behaviour;
            From = raw->from;
            To = raw->to;
            Radius = raw->radius;
        }

        public DebugLayer Layer { get; }

        /// <summary>None for a shape that enemies share.</summary>
        public EnemyHandle Enemy { get; }

        /// <summary>The name of the one that drew it.</summary>
        public string Behaviour { get; }

        /// <summary>A circle's centre, and then To is the same.</summary>
        public Vec3 From { get; }

        public Vec3 To { get; }

        /// <summary>0 for a line.</summary>
        public float Radius { get; }
    }

    /// <summary>What one behaviour asked of an enemy.</summary>
    public readonly struct BehaviourPull
    {
        internal unsafe BehaviourPull(Native.beset_pull raw)
        {
            Behaviour = Utf8.Read(raw.behaviour);
            Pull = raw.pull;
        }

        public string Behaviour { get; }

        /// <summary>With its weight, as a share of top speed. It may be over 1.</summary>
        public Vec3 Pull { get; }
    }

    /// <summary>Why an enemy steered as it did.</summary>
    public sealed class Explanation
    {
        internal unsafe Explanation(Native.beset_explanation* raw)
        {
            Kind = raw->kind;
            State = raw->state;
            Flags = raw->flags;
            Target = raw->target;
            Goal = raw->has_goal != 0 ? raw->goal : default(Vec3?);
            Blend = raw->blend;
            var pulls = new BehaviourPull[raw->pull_count];
            for (int at = 0; at < pulls.Length; ++at)
                pulls[at] = new BehaviourPull((&raw->pulls_0)[at]);
            Pulls = pulls;
        }

        public int Kind { get; }

        public int State { get; }

        public EnemyFlags Flags { get; }

        public TargetHandle Target { get; }

        /// <summary>Where it was making for, if anywhere.</summary>
        public Vec3? Goal { get; }

        /// <summary>The sum of the pulls, at most 1 long.</summary>
        public Vec3 Blend { get; }

        /// <summary>In the order of the state's behaviours.</summary>
        public IReadOnlyList<BehaviourPull> Pulls { get; }
    }
}
