namespace Beset.Interop
{
    using System;
    using System.Threading;

    /// <summary>
    /// Admits many readers of a world, or one call that changes it. It refuses and never waits, so
    /// misuse is an exception and not a crash or a deadlock.
    /// </summary>
    internal sealed class Gate
    {
        private const int Changing = -1;
        private const int Closed = -2;

        // The number of readers, or one of those two.
        private int users;

        internal bool IsClosed => Volatile.Read(ref users) == Closed;

        internal void Enter(bool changes)
        {
            int seen;
            do
            {
                seen = Volatile.Read(ref users);
                if (seen == Closed) throw new ObjectDisposedException(nameof(BesetWorld));
                if (seen == Changing || (changes && seen > 0))
                {
                    throw new InvalidOperationException(
                        "The world is in use, by another thread or by the call that made this "
                        + "callback. A call that changes it needs it to itself.");
                }
            }
            while (Interlocked.CompareExchange(ref users, changes ? Changing : seen + 1, seen)
                != seen);
        }

        internal void Leave(bool changes)
        {
            if (changes) Volatile.Write(ref users, 0);
            else Interlocked.Decrement(ref users);
        }

        /// <summary>Takes the place of Leave, for the last change.</summary>
        internal void Close() => Volatile.Write(ref users, Closed);

        /// <summary>A step counts as a reader while the game's behaviour runs.</summary>
        internal void AdmitReaders() => Volatile.Write(ref users, 1);

        internal void ShutOutReaders()
        {
            while (Interlocked.CompareExchange(ref users, Changing, 1) != 1) Thread.Yield();
        }
    }
}
