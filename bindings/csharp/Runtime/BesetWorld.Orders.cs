namespace Beset
{
    using System;
    using Beset.Interop;
    using static System.Runtime.InteropServices.MemoryMarshal;

    public sealed unsafe partial class BesetWorld
    {
        /// <summary>Puts each at its position, with all else as it was.</summary>
        public void Teleport(
            ReadOnlySpan<EnemyHandle> enemies, ReadOnlyStrided<Vec3> positions)
        {
            Require.Entries(positions.Length, enemies.Length, nameof(positions));
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                fixed (Vec3* first = &positions.First)
                {
                    Native.beset_enemies_teleport(
                        call.World, who, enemies.Length, first, positions.Stride);
                }
        }

        /// <summary>A user value is the game's, and comes back in reads and hits.</summary>
        public void SetUserValues(
            ReadOnlySpan<EnemyHandle> enemies, ReadOnlyStrided<ulong> values)
        {
            Require.Entries(values.Length, enemies.Length, nameof(values));
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                fixed (ulong* first = &values.First)
                {
                    Native.beset_enemies_set_user_values(
                        call.World, who, enemies.Length, first, values.Stride);
                }
        }

        /// <summary>Turns each at once.</summary>
        public void SetOrientations(
            ReadOnlySpan<EnemyHandle> enemies, ReadOnlyStrided<Quat> orientations)
        {
            Require.Entries(orientations.Length, enemies.Length, nameof(orientations));
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                fixed (Quat* first = &orientations.First)
                {
                    Native.beset_enemies_set_orientations(
                        call.World, who, enemies.Length, first, orientations.Stride);
                }
        }

        /// <summary>A group shares rings, posts and the cap on spreading.</summary>
        public void SetGroup(ReadOnlySpan<EnemyHandle> enemies, int group)
        {
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                    Native.beset_enemies_set_group(call.World, who, enemies.Length, group);
        }

        /// <summary>Gives each this rectangle for its patrol zone. 2D only.</summary>
        public void SetZone(ReadOnlySpan<EnemyHandle> enemies, Vec3 zoneMin, Vec3 zoneMax)
        {
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                {
                    Native.beset_enemies_set_zone(
                        call.World, who, enemies.Length, &zoneMin, &zoneMax);
                }
        }

        /// <summary>Undoes SetZone.</summary>
        public void ClearZone(ReadOnlySpan<EnemyHandle> enemies)
        {
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                    Native.beset_enemies_set_zone(call.World, who, enemies.Length, null, null);
        }

        /// <summary>Replaces the multiplier that each drew at spawn.</summary>
        public void SetSpeedScale(ReadOnlySpan<EnemyHandle> enemies, float scale)
        {
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                    Native.beset_enemies_set_speed_scale(call.World, who, enemies.Length, scale);
        }

        /// <summary>Replaces the multiplier that each drew at spawn.</summary>
        public void SetSizeScale(ReadOnlySpan<EnemyHandle> enemies, float scale)
        {
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                    Native.beset_enemies_set_size_scale(call.World, who, enemies.Length, scale);
        }

        /// <summary>They hunt this target. None lets them choose again.</summary>
        public void SetTarget(ReadOnlySpan<EnemyHandle> enemies, TargetHandle target)
        {
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                    Native.beset_enemies_set_target(call.World, who, enemies.Length, target);
        }

        /// <summary>They enter the state on the next tick.</summary>
        public void SetState(ReadOnlySpan<EnemyHandle> enemies, int state)
        {
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                    Native.beset_enemies_set_state(call.World, who, enemies.Length, state);
        }

        /// <summary>The signal lasts for the next tick.</summary>
        public void Signal(ReadOnlySpan<EnemyHandle> enemies, string signal)
        {
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                    Native.beset_enemies_signal(call.World, who, enemies.Length, call.Text(signal));
        }

        public void SignalGroup(int group, string signal)
        {
            using (var call = Change())
                Native.beset_group_signal(call.World, group, call.Text(signal));
        }

        public void SignalAll(string signal)
        {
            using (var call = Change()) Native.beset_world_signal(call.World, call.Text(signal));
        }
    }
}
