namespace Beset
{
    using System;
    using System.Text;
    using Beset.Interop;
    using static System.Runtime.InteropServices.MemoryMarshal;

    /// <summary>
    /// A horde and all that it hunts among. beset.h states each call's contract. One that is
    /// refused throws a <see cref="BesetException"/> and changes nothing.
    /// </summary>
    public sealed unsafe partial class BesetWorld : IDisposable
    {
        /// <summary>Makes an empty world.</summary>
        public BesetWorld(WorldDef def = default(WorldDef)) : this(def, null, 0, null)
        {
        }

        private BesetWorld(WorldDef def, byte* text, int length, string name)
        {
            Callbacks = new Callbacks(Gate, def.Allocator) { Threads = def.Threads };
            try
            {
                Make(def, text, length, name);
            }
            catch
            {
                Dispose();
                throw;
            }
        }

        // The game's allocator may not be safe on the finalizer's thread, so such a world leaks.
        ~BesetWorld()
        {
            if (Callbacks != null && Callbacks.Allocator == null) Destroy();
        }

        public bool IsDisposed => Gate.IsClosed;

        internal Gate Gate { get; } = new Gate();

        internal Callbacks Callbacks { get; }

        internal IntPtr Pointer { get; private set; }

        /// <summary>
        /// Makes a world from a world file's text. The name starts its error messages, and the
        /// definition supplies what it leaves out.
        /// </summary>
        public static BesetWorld Load(
            string text, string name = null, WorldDef def = default(WorldDef)) =>
            Load(BytesOf(text), name, def);

        /// <summary>The same from the file's bytes, in UTF-8 or UTF-16.</summary>
        public static BesetWorld Load(
            ReadOnlySpan<byte> text, string name = null, WorldDef def = default(WorldDef))
        {
            byte none;
            fixed (byte* first = &GetReference(text))
                return new BesetWorld(def, text.IsEmpty ? &none : first, text.Length, name);
        }

        /// <summary>Loads changed text. Enemies keep their places and handles.</summary>
        public void Reload(string text, string name = null) => Reload(BytesOf(text), name);

        public void Reload(ReadOnlySpan<byte> text, string name = null)
        {
            byte none;
            using (var call = Change())
                fixed (byte* first = &GetReference(text))
                {
                    byte* given = text.IsEmpty ? &none : first;
                    Native.beset_world_reload(
                        call.World, given, (IntPtr)text.Length, call.Text(name));
                }
        }

        public void Dispose()
        {
            if (IsDisposed) return;
            Gate.Enter(changes: true);
            Destroy();
            GC.SuppressFinalize(this);
            Callbacks.TakeFailure()?.Throw();
        }

        public WorldDef GetDef()
        {
            var raw = WorldDef.Defaults();
            using (var call = Look()) Native.beset_world_get(call.World, &raw);
            return new WorldDef(raw)
            {
                Allocator = Callbacks.Allocator,
                Threads = Callbacks.Threads,
            };
        }

        /// <summary>Changes the settings of a running world. Start from GetDef.</summary>
        public void SetDef(WorldDef def)
        {
            using (var call = Change())
            {
                if (def.Allocator != Callbacks.Allocator)
                {
                    throw new BesetException(
                        BesetStatus.Unsupported,
                        "a world's allocator cannot change; start from GetDef");
                }
                var raw = WithCallbacks(def);
                Native.beset_world_set(call.World, &raw);
                Callbacks.Threads = def.Threads;
            }
        }

        /// <summary>A snapshot of the whole world.</summary>
        public byte[] Save()
        {
            var bytes = new byte[MeasureSnapshot()];
            Save(bytes);
            return bytes;
        }

        /// <summary>Writes a snapshot with no garbage, and gives its length.</summary>
        public int Save(Span<byte> bytes) =>
            Require.Room(bytes.Length, WriteSnapshot(bytes), nameof(bytes));

        /// <summary>The length that a snapshot would have now.</summary>
        public int MeasureSnapshot() => WriteSnapshot(default(Span<byte>));

        /// <summary>Makes this world into the one that was saved, with the same handles.</summary>
        public void Restore(ReadOnlySpan<byte> bytes)
        {
            byte none;
            using (var call = Change())
                fixed (byte* first = &GetReference(bytes))
                {
                    Native.beset_world_restore(
                        call.World, bytes.IsEmpty ? &none : first, (IntPtr)bytes.Length);
                }
        }

        /// <summary>One part, with its own links, as the bytes of a .surface file.</summary>
        public byte[] SaveSurface(SurfaceHandle surface)
        {
            var length = IntPtr.Zero;
            using (var call = Look())
            {
                Native.beset_surface_save(call.World, surface, null, IntPtr.Zero, &length);
                var bytes = new byte[length.ToInt32()];
                fixed (byte* first = bytes)
                    Native.beset_surface_save(call.World, surface, first, length, &length);
                return bytes;
            }
        }

        /// <summary>As AddSurface, for the bytes of a .surface file with the same up.</summary>
        public SurfaceHandle LoadSurface(ReadOnlySpan<byte> bytes)
        {
            byte none;
            var surface = default(SurfaceHandle);
            using (var call = Change())
                fixed (byte* first = &GetReference(bytes))
                {
                    Native.beset_surface_load(
                        call.World, bytes.IsEmpty ? &none : first, (IntPtr)bytes.Length, &surface);
                }
            return surface;
        }

        /// <summary>Equal for two worlds that have been through the same calls.</summary>
        public ulong Hash()
        {
            using (var call = Look()) return Native.beset_world_hash(call.World);
        }

        private static byte[] BytesOf(string text)
        {
            Require.Given(text, nameof(text));
            return Encoding.UTF8.GetBytes(text);
        }

        private Call Look() => new Call(this, changes: false);

        private Call Change() => new Call(this, changes: true);

        private void Make(WorldDef def, byte* text, int length, string name)
        {
            using (var call = Change())
            {
                var own = def.Behaviours ?? Array.Empty<BehaviourDef>();
                var raw = WithCallbacks(def);
                raw.behaviour_count = own.Length;
                raw.behaviours = (Native.beset_behaviour_def*)call.Allocate(
                    own.Length, sizeof(Native.beset_behaviour_def));
                for (int index = 0; index < own.Length; ++index)
                    raw.behaviours[index] = Callbacks.NativeBehaviour(own[index], call);
                IntPtr made;
                if (text == null) Native.beset_world_create(&raw, &made);
                else Native.beset_world_load(text, (IntPtr)length, call.Text(name), &raw, &made);
                Pointer = made;
            }
        }

        private Native.beset_world_def WithCallbacks(WorldDef def)
        {
            var raw = def.Raw;
            raw.allocator = Callbacks.NativeAllocator();
            raw.threads = Callbacks.NativeThreads(def.Threads);
            return raw;
        }

        private int WriteSnapshot(Span<byte> bytes)
        {
            var length = IntPtr.Zero;
            using (var call = Look())
                fixed (byte* first = &GetReference(bytes))
                    Native.beset_world_save(call.World, first, (IntPtr)bytes.Length, &length);
            return length.ToInt32();
        }

        private void Destroy()
        {
            Native.beset_world_destroy(Pointer);
            Pointer = IntPtr.Zero;
            Callbacks.Free();
            Gate.Close();
        }
    }
}
