namespace Beset
{
    using System;
    using Beset.Interop;
    using static System.Runtime.InteropServices.MemoryMarshal;

    public sealed unsafe partial class BesetWorld
    {
        /// <summary>Fills the arrays for every enemy, in slot order, and gives how many.</summary>
        public int Read(ReadDef def) => Read(def, null, 0);

        /// <summary>Fills the arrays for these enemies alone, in their order.</summary>
        public void Read(ReadOnlySpan<EnemyHandle> only, ReadDef def)
        {
            EnemyHandle none;
            fixed (EnemyHandle* who = &GetReference(only))
                Read(def, only.IsEmpty ? &none : who, only.Length);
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
            var bytes = new Strided<byte>(transforms.Bytes, transforms.Stride, transforms.Length);
            return ReadTransformBytes(def, bytes, enemies);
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
            var bytes = new Strided<byte>(
                AsBytes(floats), checked(floatsEach * sizeof(float)), floats.Length / floatsEach);
            return ReadTransformBytes(def, bytes, enemies);
        }

        /// <summary>Says where the engine has put enemies of driven kinds.</summary>
        public void Drive(DriveDef def)
        {
            var raw = def.Raw;
            int count = raw.count = def.Enemies.Length;
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(def.Enemies))
                fixed (Vec3* positions = &def.Positions.First, velocities = &def.Velocities.First)
                fixed (Vec3* routes = &def.Routes.First, goals = &def.Goals.First)
                fixed (Quat* turns = &def.Orientations.First)
                {
                    raw.enemies = who;
                    raw.positions = def.Positions.At(positions, count, nameof(def.Positions));
                    raw.velocities = def.Velocities.At(velocities, count, nameof(def.Velocities));
                    raw.orientations = def.Orientations.At(turns, count, nameof(def.Orientations));
                    raw.routes = def.Routes.At(routes, count, nameof(def.Routes));
                    raw.goals = def.Goals.At(goals, count, nameof(def.Goals));
                    if (def.Sights.IsGiven)
                    {
                        Require.Entries(def.Sights.Length, count, nameof(def.Sights));
                        var sights = (int*)call.Allocate(count, sizeof(int));
                        for (int at = 0; at < count; ++at) sights[at] = def.Sights[at] ? 1 : 0;
                        raw.sights.data = sights;
                    }
                    Native.beset_enemies_drive(call.World, &raw);
                }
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

        private int ReadTransformBytes(
            TransformsDef def, Strided<byte> transforms, Strided<EnemyHandle> enemies)
        {
            int count = 0;
            int room = int.MaxValue;
            var raw = def.Raw;
            using (var call = Look())
                fixed (byte* first = &transforms.First)
                fixed (EnemyHandle* whose = &enemies.First)
                {
                    raw.transforms = transforms.At(first, ref room);
                    raw.enemies = enemies.At(whose, ref room);
                    raw.capacity = room;
                    Native.beset_enemies_read_transforms(call.World, &raw, &count);
                }
            // To the library, an empty span can look like one that was left out.
            Require.Room(room, count, "an array");
            return count;
        }

        private int Read(ReadDef def, EnemyHandle* only, int onlyCount)
        {
            int count = 0;
            int room = int.MaxValue;
            var raw = def.Raw;
            using (var call = Look())
                fixed (EnemyHandle* enemies = &def.Enemies.First)
                fixed (TargetHandle* targets = &def.Targets.First)
                fixed (EnemyFlags* flags = &def.Flags.First)
                fixed (int* kinds = &def.Kinds.First, states = &def.States.First)
                fixed (int* groups = &def.Groups.First)
                fixed (Vec3* positions = &def.Positions.First, velocities = &def.Velocities.First)
                fixed (Vec3* facings = &def.Facings.First, goals = &def.Goals.First)
                fixed (Vec3* wanted = &def.WantedVelocities.First)
                fixed (float* radii = &def.Radii.First, speedScales = &def.SpeedScales.First)
                fixed (float* sizeScales = &def.SizeScales.First)
                fixed (Quat* orientations = &def.Orientations.First)
                fixed (ulong* userValues = &def.UserValues.First)
                {
                    raw.enemies = def.Enemies.At(enemies, ref room);
                    raw.kinds = def.Kinds.At(kinds, ref room);
                    raw.positions = def.Positions.At(positions, ref room);
                    raw.velocities = def.Velocities.At(velocities, ref room);
                    raw.facings = def.Facings.At(facings, ref room);
                    raw.radii = def.Radii.At(radii, ref room);
                    raw.targets = def.Targets.At(targets, ref room);
                    raw.states = def.States.At(states, ref room);
                    raw.flags = def.Flags.At(flags, ref room);
                    raw.groups = def.Groups.At(groups, ref room);
                    raw.speed_scales = def.SpeedScales.At(speedScales, ref room);
                    raw.size_scales = def.SizeScales.At(sizeScales, ref room);
                    raw.orientations = def.Orientations.At(orientations, ref room);
                    raw.user_values = def.UserValues.At(userValues, ref room);
                    raw.wanted_velocities = def.WantedVelocities.At(wanted, ref room);
                    raw.goals = def.Goals.At(goals, ref room);
                    int needed = only != null ? onlyCount : Native.beset_enemy_count(call.World);
                    Require.Room(room, needed, "an array");
                    raw.only = only;
                    raw.capacity = needed;
                    Native.beset_enemies_read(call.World, &raw, &count);
                }
            return count;
        }
    }
}
