namespace Beset.Interop
{
    using System.Runtime.InteropServices;

    /// <summary>What the library cannot check, since it sees only pointers.</summary>
    internal static class Require
    {
        internal static void Given(object value, string name)
        {
            if (value == null) throw BesetException.Invalid($"{name} is null");
        }

        internal static void Entries(int given, long needed, string name)
        {
            if (given < needed)
                throw BesetException.Invalid($"{name} has {given} entries, and needs {needed}");
        }

        internal static int Room(int room, int needed, string name)
        {
            if (room < needed)
            {
                throw new BesetException(
                    BesetStatus.BufferTooSmall,
                    $"{name} has room for {room} entries, and {needed} are needed",
                    needed: needed);
            }
            return needed;
        }

        internal static int Threes(int length, string name) => length % 3 == 0
            ? length / 3
            : throw BesetException.Invalid($"{length} {name} are not in threes");

        internal static void SameSize<TFrom, TTo>() where TFrom : struct where TTo : struct
        {
            if (Size<TFrom>.Bytes != Size<TTo>.Bytes)
            {
                throw BesetException.Invalid(
                    $"a {typeof(TFrom).Name} takes {Size<TFrom>.Bytes} bytes, so it cannot stand "
                    + $"for a {typeof(TTo).Name}, which takes {Size<TTo>.Bytes}");
            }
        }
    }

    /// <summary>C# 7.2 has no sizeof for a type parameter.</summary>
    internal static class Size<T> where T : struct
    {
        private static int known;

        /// <summary>Throws an ArgumentException for a struct that holds a reference.</summary>
        internal static int Bytes =>
            known != 0 ? known : known = MemoryMarshal.AsBytes(new System.Span<T>(new T[1])).Length;
    }
}
