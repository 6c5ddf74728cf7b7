// What a game can plug into a world. An exception from any of it comes out of the world's call.
namespace Beset
{
    using System;
    using Beset.Interop;

    /// <summary>Fills the batch's pulls.</summary>
    public delegate void SteerFunction(Batch batch);

    /// <summary>Where a world takes its native memory from.</summary>
    public interface IBesetAllocator
    {
        /// <summary>Gives zero when it fails.</summary>
        IntPtr Allocate(long size, int alignment);

        void Release(IntPtr memory, long size, int alignment);
    }

    /// <summary>The game's threads, lent to a step. Any number gives the same bits.</summary>
    public sealed class LentThreads
    {
        /// <param name="count">How many threads there are. Under 2 are never used.</param>
        /// <param name="parallelFor">
        /// Given a number and a task, calls the task for each index below it, and waits for all.
        /// </param>
        /// <param name="grain">The fewest enemies worth a task; 0 is 2,048.</param>
        public LentThreads(int count, Action<int, Action<int>> parallelFor, int grain = 0)
        {
            Require.Given(parallelFor, nameof(parallelFor));
            if (count < 0 || grain < 0)
                throw BesetException.Invalid("the threads' count and grain cannot be negative");
            Count = count;
            ParallelFor = parallelFor;
            Grain = grain;
        }

        public int Count { get; }

        public int Grain { get; }

        internal Action<int, Action<int>> ParallelFor { get; }
    }

    /// <summary>A parameter of one of the game's own behaviours.</summary>
    public readonly struct ParameterDef
    {
        public ParameterDef(string name, float fallback, float lowest, float highest)
        {
            Name = name;
            Fallback = fallback;
            Lowest = lowest;
            Highest = highest;
        }

        public string Name { get; }

        /// <summary>The default.</summary>
        public float Fallback { get; }

        public float Lowest { get; }

        public float Highest { get; }

        internal unsafe Native.beset_parameter_def WithText(Call call) =>
            new Native.beset_parameter_def
            {
                name = call.Text(Name),
                fallback = Fallback,
                lowest = Lowest,
                highest = Highest,
            };
    }

    /// <summary>Some enemies of one kind and state. Each span has an entry for each.</summary>
    public readonly unsafe ref struct Batch
    {
        private readonly Native.beset_batch* raw;
        private readonly int parameterCount;
        private readonly int memoryEach;

        internal Batch(Native.beset_batch* raw, int parameterCount, int memoryEach)
        {
            this.raw = raw;
            this.parameterCount = parameterCount;
            this.memoryEach = memoryEach;
        }

        public int Count => raw->count;

        public int Kind => raw->kind;

        public int State => raw->state;

        public ulong Tick => raw->tick;

        /// <summary>That a tick lasts.</summary>
        public float Seconds => raw->seconds;

        /// <summary>One for each that the behaviour has, in its order.</summary>
        public ReadOnlySpan<float> Parameters => new Span<float>(raw->parameters, parameterCount);

        public ReadOnlySpan<EnemyHandle> Enemies => Each<EnemyHandle>(raw->enemies);

        public ReadOnlySpan<Vec3> Positions => Each<Vec3>(raw->positions);

        public ReadOnlySpan<Vec3> Velocities => Each<Vec3>(raw->velocities);

        public ReadOnlySpan<float> Radii => Each<float>(raw->radii);

        public ReadOnlySpan<ulong> UserValues => Each<ulong>(raw->user_values);

        /// <summary>Where one is none, the next three are zero.</summary>
        public ReadOnlySpan<TargetHandle> Targets => Each<TargetHandle>(raw->targets);

        public ReadOnlySpan<Vec3> TargetPositions => Each<Vec3>(raw->target_positions);

        public ReadOnlySpan<Vec3> TargetVelocities => Each<Vec3>(raw->target_velocities);

        /// <summary>Of length 1: to the target, round any walls.</summary>
        public ReadOnlySpan<Vec3> Ways => Each<Vec3>(raw->ways);

        /// <summary>The behaviour's Memory floats for each. A new state starts at zero.</summary>
        public Span<float> Memory => new Span<float>(raw->memory, Count * memoryEach);

        /// <summary>The answer: where each wants to go, as a share of top speed.</summary>
        public Span<Vec3> Pulls => Each<Vec3>(raw->pulls);

        private Span<T> Each<T>(void* first) => new Span<T>(first, Count);
    }
}
