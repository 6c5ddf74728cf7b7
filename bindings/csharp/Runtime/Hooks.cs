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

    public readonly unsafe ref partial struct Batch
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

        /// <summary>One for each that the behaviour has, in its order.</summary>
        public ReadOnlySpan<float> Parameters => new Span<float>(raw->parameters, parameterCount);

        /// <summary>The behaviour's Memory floats for each. A new state starts at zero.</summary>
        public Span<float> Memory => new Span<float>(raw->memory, Count * memoryEach);
    }
}
