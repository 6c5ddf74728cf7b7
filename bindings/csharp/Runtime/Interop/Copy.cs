namespace Beset.Interop
{
    using System;

    /// <summary>A span of the world's own memory would dangle after a step or Dispose.</summary>
    internal static unsafe class Copy
    {
        /// <summary>Reuses the array, unless it is too short.</summary>
        internal static Span<T> Into<T>(ref T[] kept, void* first, int count, int stride)
            where T : struct
        {
            var copy = kept;
            if (copy.Length < count) kept = copy = new T[2 * count];
            for (int index = 0; index < count; ++index)
                copy[index] = new Span<T>((byte*)first + ((long)index * stride), 1)[0];
            return new Span<T>(copy, 0, count);
        }

        internal static T[] Out<T>(void* first, int count, int stride) where T : struct
        {
            if (stride == 0) return new Span<T>(first, count).ToArray();
            var copy = new T[count];
            Into(ref copy, first, count, stride);
            return copy;
        }
    }
}
