namespace Beset.Interop
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.InteropServices;
    using System.Threading;

    /// <summary>
    /// Runs each of a step's tasks exactly once, even if the game's parallel-for throws, repeats
    /// one or returns early. Anything else would leave the world half stepped.
    /// </summary>
    internal sealed unsafe class TaskRunner
    {
        private readonly Dictionary<long, Native.beset_task> known =
            new Dictionary<long, Native.beset_task>();

        private readonly Action<int> runOne;
        private Native.beset_task task;
        private void* work;
        private int[] waiting = Array.Empty<int>();
        private int unfinished;

        internal TaskRunner() => runOne = RunOne;

        internal void Run(LentThreads threads, IntPtr function, void* shared, int count)
        {
            if (!known.TryGetValue((long)function, out task))
            {
                task = Marshal.GetDelegateForFunctionPointer<Native.beset_task>(function);
                known.Add((long)function, task);
            }
            work = shared;
            unfinished = count;
            if (waiting.Length < count) waiting = new int[count];
            for (int index = 0; index < count; ++index) Volatile.Write(ref waiting[index], 1);
            try
            {
                threads.ParallelFor(count, runOne);
            }
            finally
            {
                for (int index = 0; index < count; ++index) RunOne(index);
                while (Volatile.Read(ref unfinished) > 0) Thread.Yield();
            }
        }

        private void RunOne(int index)
        {
            if (Interlocked.Exchange(ref waiting[index], 0) == 0) return;
            task(work, index);
            Interlocked.Decrement(ref unfinished);
        }
    }
}
