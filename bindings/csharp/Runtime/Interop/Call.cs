namespace Beset.Interop
{
    using System;
    using System.Collections.Generic;
    using System.Diagnostics.CodeAnalysis;
    using System.Runtime.InteropServices;
    using System.Text;

    /// <summary>
    /// One use of a world. Until it is disposed, it holds the world's gate and the native memory
    /// that its arguments need.
    /// </summary>
    internal readonly unsafe struct Call : IDisposable
    {
        // A stack, since a behaviour may call in during a step.
        [ThreadStatic]
        private static List<IntPtr> blocks;

        private readonly BesetWorld owner;
        private readonly bool changes;
        private readonly int firstBlock;

        internal Call(BesetWorld owner, bool changes)
        {
            blocks = blocks ?? new List<IntPtr>();
            owner?.Gate.Enter(changes);
            this.owner = owner;
            this.changes = changes;
            firstBlock = blocks.Count;
        }

        internal IntPtr World => owner.Pointer;

        internal static Call WithNoWorld() => new Call(null, changes: false);

        /// <summary>Throws what a callback threw, now that no native frame is in the way.</summary>
        public void Dispose()
        {
            for (int last = blocks.Count - 1; last >= firstBlock; --last)
            {
                Marshal.FreeHGlobal(blocks[last]);
                blocks.RemoveAt(last);
            }
            var failure = changes ? owner.Callbacks.TakeFailure() : null;
            owner?.Gate.Leave(changes);
            failure?.Throw();
        }

        [SuppressMessage("Performance", "CA1822", Justification = "This call frees the memory.")]
        internal void* Allocate(int count, int size)
        {
            var block = Marshal.AllocHGlobal(new IntPtr(((long)count * size) + 1));
            blocks.Add(block);
            return (void*)block;
        }

        internal void* Copy<T>(T[] entries) where T : struct
        {
            if (entries == null) return null;
            void* copy = Allocate(entries.Length, Size<T>.Bytes);
            new Span<T>(entries).CopyTo(new Span<T>(copy, entries.Length));
            return copy;
        }

        internal int* Flags(ReadOnlyStrided<bool> flags)
        {
            if (!flags.IsGiven) return null;
            var copy = (int*)Allocate(flags.Length, sizeof(int));
            for (int index = 0; index < flags.Length; ++index) copy[index] = flags[index] ? 1 : 0;
            return copy;
        }

        internal byte* Text(string text)
        {
            if (text == null) return null;
            int room = Encoding.UTF8.GetMaxByteCount(text.Length);
            var bytes = (byte*)Allocate(room, 1);
            foreach (char letter in text)
            {
                if (letter == '\0') throw BesetException.Invalid("a name cannot hold a NUL");
            }
            fixed (char* letters = &MemoryMarshal.GetReference(text.AsSpan()))
                bytes[Encoding.UTF8.GetBytes(letters, text.Length, bytes, room)] = 0;
            return bytes;
        }

        internal byte** Texts(string[] texts)
        {
            var pointers = (byte**)Allocate(texts.Length, sizeof(byte*));
            for (int index = 0; index < texts.Length; ++index) pointers[index] = Text(texts[index]);
            return pointers;
        }
    }
}
