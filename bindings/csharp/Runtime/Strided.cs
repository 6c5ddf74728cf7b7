namespace Beset
{
    using System;
    using System.Runtime.InteropServices;
    using Beset.Interop;

    /// <summary>
    /// Entries for Beset to write: an array, a span, or by Strided.Field, one field
    /// of each of the game's structs.
    /// </summary>
    public readonly ref struct Strided<T> where T : struct
    {
        internal readonly Span<byte> Bytes;
        internal readonly int Stride;

        internal Strided(Span<byte> bytes, int stride, int length)
        {
            Bytes = bytes;
            Stride = stride;
            Length = length;
        }

        public int Length { get; }

        internal ref T First => ref MemoryMarshal.GetReference(MemoryMarshal.Cast<byte, T>(Bytes));

        public static implicit operator Strided<T>(T[] entries) =>
            entries == null ? default(Strided<T>) : new Span<T>(entries);

        public static implicit operator Strided<T>(Span<T> entries) =>
            new Strided<T>(MemoryMarshal.AsBytes(entries), Size<T>.Bytes, entries.Length);

        /// <summary>The same entries as a type of the same size, such as Vec3.</summary>
        public Strided<TOther> As<TOther>() where TOther : struct
        {
            Require.SameSize<T, TOther>();
            return new Strided<TOther>(Bytes, Stride, Length);
        }

        /// <summary>These as the library takes them. Lowers room to their length.</summary>
        internal unsafe Native.beset_array At(void* pinned, ref int room)
        {
            if (Stride != 0) room = Math.Min(room, Length);
            return new Native.beset_array { data = pinned, stride = (IntPtr)Stride };
        }
    }

    /// <summary>As <see cref="Strided{T}"/>, for Beset to read.</summary>
    public readonly ref struct ReadOnlyStrided<T> where T : struct
    {
        private readonly ReadOnlySpan<byte> bytes;
        private readonly int stride;

        private ReadOnlyStrided(ReadOnlySpan<byte> bytes, int stride, int length)
        {
            this.bytes = bytes;
            this.stride = stride;
            Length = length;
        }

        public int Length { get; }

        internal bool IsGiven => stride != 0;

        internal IntPtr Stride => (IntPtr)stride;

        internal ref T First => ref MemoryMarshal.GetReference(MemoryMarshal.Cast<byte, T>(bytes));

        public T this[int index] => index >= 0 && index < Length
            ? MemoryMarshal.Read<T>(bytes.Slice(index * stride))
            : throw new ArgumentOutOfRangeException(nameof(index));

        public static implicit operator ReadOnlyStrided<T>(T[] entries) =>
            entries == null ? default(ReadOnlyStrided<T>) : new ReadOnlySpan<T>(entries);

        public static implicit operator ReadOnlyStrided<T>(Span<T> entries) =>
            (ReadOnlySpan<T>)entries;

        public static implicit operator ReadOnlyStrided<T>(ReadOnlySpan<T> entries) =>
            new ReadOnlyStrided<T>(MemoryMarshal.AsBytes(entries), Size<T>.Bytes, entries.Length);

        public static implicit operator ReadOnlyStrided<T>(Strided<T> entries) =>
            new ReadOnlyStrided<T>(entries.Bytes, entries.Stride, entries.Length);
    }

    /// <summary>Shows the game's own arrays to Beset, with no copy.</summary>
    public static class Strided
    {
        /// <summary>An engine's vectors, which must each be three floats.</summary>
        public static Span<Vec3> AsVec3s<T>(this Span<T> vectors) where T : struct =>
            Cast<T, Vec3>(vectors);

        /// <summary>An engine's vectors, which must each be three floats.</summary>
        public static Span<Vec3> AsVec3s<T>(this T[] vectors) where T : struct =>
            Cast<T, Vec3>(vectors);

        /// <summary>An engine's quaternions, which must each be the floats x, y, z and w.</summary>
        public static Span<Quat> AsQuats<T>(this Span<T> rotations) where T : struct =>
            Cast<T, Quat>(rotations);

        /// <summary>An engine's quaternions, which must each be the floats x, y, z and w.</summary>
        public static Span<Quat> AsQuats<T>(this T[] rotations) where T : struct =>
            Cast<T, Quat>(rotations);

        /// <summary>
        /// One field of each entry, as in <c>Field(orcs, ref orcs[0].Place)</c>. The entries must
        /// hold no references.
        /// </summary>
        public static Strided<TField> Field<TEntry, TField>(TEntry[] entries, ref TField ofFirst)
            where TEntry : struct where TField : struct =>
            Field(new Span<TEntry>(entries), ref ofFirst);

        /// <summary>The same for a span, which may be empty.</summary>
        public static unsafe Strided<TField> Field<TEntry, TField>(
            Span<TEntry> entries, ref TField ofFirst) where TEntry : struct where TField : struct
        {
            var bytes = MemoryMarshal.AsBytes(entries);
            var field = MemoryMarshal.AsBytes(MemoryMarshal.CreateSpan(ref ofFirst, 1));
            int stride = Size<TEntry>.Bytes;
            if (entries.IsEmpty) return new Strided<TField>(bytes, stride, 0);
            long offset;
            fixed (byte* start = &bytes[0], inside = &field[0]) offset = inside - start;
            if (offset < 0 || offset + field.Length > stride)
                throw BesetException.Invalid("the field is not part of the first entry");
            return new Strided<TField>(bytes.Slice((int)offset), stride, entries.Length);
        }

        private static Span<TTo> Cast<TFrom, TTo>(Span<TFrom> entries)
            where TFrom : struct where TTo : struct
        {
            Require.SameSize<TFrom, TTo>();
            return MemoryMarshal.Cast<TFrom, TTo>(entries);
        }
    }
}
