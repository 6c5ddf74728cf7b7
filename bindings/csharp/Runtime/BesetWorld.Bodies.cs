// The calls on enemies that have a shape of their own in C#.
namespace Beset
{
    using System;
    using Beset.Interop;
    using static System.Runtime.InteropServices.MemoryMarshal;

    public sealed unsafe partial class BesetWorld
    {
        public EnemyHandle Spawn(int kind, Vec3 position)
        {
            EnemyHandle enemy;
            using (var call = Change())
                Native.beset_enemies_spawn(call.World, kind, &position, IntPtr.Zero, 1, &enemy);
            return enemy;
        }

        public void Remove(EnemyHandle enemy)
        {
            using (var call = Change()) Native.beset_enemies_remove(call.World, &enemy, 1);
        }

        /// <summary>Gives each this rectangle for its patrol zone. 2D only.</summary>
        public void SetZone(ReadOnlySpan<EnemyHandle> enemies, Vec3 zoneMin, Vec3 zoneMax) =>
            SetOptionalZone(enemies, zoneMin, zoneMax);

        /// <summary>Undoes SetZone.</summary>
        public void ClearZone(ReadOnlySpan<EnemyHandle> enemies) =>
            SetOptionalZone(enemies, null, null);

        /// <summary>Fills the arrays for every enemy, in slot order, and gives how many.</summary>
        public int Read(ReadDef def) => ReadSome(def, default(ReadOnlySpan<EnemyHandle>));

        /// <summary>Fills the arrays for these enemies alone, in their order.</summary>
        public void Read(ReadOnlySpan<EnemyHandle> only, ReadDef def)
        {
            // An empty span may have a null pointer, which would read them all.
            EnemyHandle none;
            ReadSome(def, only.IsEmpty ? new ReadOnlySpan<EnemyHandle>(&none, 0) : only);
        }

        /// <summary>The commonest read: every enemy's position. Gives how many.</summary>
        public int ReadPositions(Strided<Vec3> positions, float fraction = 1) =>
            Read(new ReadDef { Positions = positions, Fraction = fraction });

        /// <summary>
        /// Writes one kind's transforms at the start of each entry, such as an engine's matrix, and
        /// if asked, whose each is. Gives how many.
        /// </summary>
        public int ReadTransforms<T>(
            TransformsDef def,
            Strided<T> transforms,
            Strided<EnemyHandle> enemies = default(Strided<EnemyHandle>)) where T : struct
        {
            RequireTransform(def.Layout, Size<T>.Bytes / sizeof(float));
            var all = new Strided<float>(transforms.Bytes, transforms.Stride, transforms.Length);
            return ReadStridedTransforms(def, all, enemies);
        }

        public int ReadTransforms<T>(
            TransformsDef def,
            Span<T> transforms,
            Strided<EnemyHandle> enemies = default(Strided<EnemyHandle>)) where T : struct =>
            ReadTransforms(def, (Strided<T>)transforms, enemies);

        public int ReadTransforms<T>(
            TransformsDef def,
            T[] transforms,
            Strided<EnemyHandle> enemies = default(Strided<EnemyHandle>)) where T : struct =>
            ReadTransforms(def, (Strided<T>)transforms, enemies);

        /// <summary>The same into bare floats. Any past the layout's own are left alone.</summary>
        public int ReadTransformFloats(
            TransformsDef def,
            Span<float> floats,
            int floatsEach,
            Strided<EnemyHandle> enemies = default(Strided<EnemyHandle>))
        {
            RequireTransform(def.Layout, floatsEach);
            var all = new Strided<float>(
                AsBytes(floats), checked(floatsEach * sizeof(float)), floats.Length / floatsEach);
            return ReadStridedTransforms(def, all, enemies);
        }

        private static void RequireTransform(Layout layout, int floats)
        {
            int needed;
            switch (layout)
            {
                case Layout.Columns4x4: needed = 16; break;
                case Layout.Rows3x4: needed = 12; break;
                case Layout.Rows2x4: case Layout.Pose: needed = 8; break;
                default: throw BesetException.Invalid($"there is no layout {layout}");
            }
            if (floats < needed)
                throw BesetException.Invalid($"{layout} takes {needed} floats each, not {floats}");
        }
    }
}
