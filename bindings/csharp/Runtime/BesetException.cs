namespace Beset
{
    using System;
    using Beset.Interop;

    /// <summary>A call was refused. The world is as it was.</summary>
    public sealed class BesetException : Exception
    {
        internal BesetException(
            BesetStatus status, string message, int line = 0, int column = 0, long needed = 0)
            : base(message)
        {
            Status = status;
            Line = line;
            Column = column;
            Needed = needed;
        }

        public BesetStatus Status { get; }

        /// <summary>From 1; 0 when the fault is not in a text.</summary>
        public int Line { get; }

        /// <summary>From 1, in characters.</summary>
        public int Column { get; }

        /// <summary>For BufferTooSmall, how many entries there must be room for; else 0.</summary>
        public long Needed { get; }

        internal static BesetException Invalid(string message) =>
            new BesetException(BesetStatus.InvalidArgument, message);

        internal static unsafe BesetException From(Native.beset_error* error, long count) =>
            new BesetException(
                error->status,
                Utf8.Read(error->message),
                error->line,
                error->column,
                error->status == BesetStatus.BufferTooSmall ? count : 0);
    }
}
