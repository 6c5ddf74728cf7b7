namespace Beset
{
    using System;
    using Beset.Interop;
    using static System.Runtime.InteropServices.MemoryMarshal;

    public sealed unsafe partial class BesetWorld
    {
        /// <summary>Adds its impulse, over its mass, to each one's velocity.</summary>
        public void Knock(
            ReadOnlySpan<EnemyHandle> enemies, ReadOnlyStrided<Vec3> impulses)
        {
            Require.Entries(impulses.Length, enemies.Length, nameof(impulses));
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                fixed (Vec3* first = &impulses.First)
                {
                    Native.beset_enemies_knock(
                        call.World, who, enemies.Length, first, impulses.Stride);
                }
        }

        /// <summary>They keep this factor of their speed. The strongest slow counts.</summary>
        public void Slow(ReadOnlySpan<EnemyHandle> enemies, float factor, float seconds)
        {
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                    Native.beset_enemies_slow(call.World, who, enemies.Length, factor, seconds);
        }

        /// <summary>They stand, and take no transition.</summary>
        public void Stun(ReadOnlySpan<EnemyHandle> enemies, float seconds)
        {
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                    Native.beset_enemies_stun(call.World, who, enemies.Length, seconds);
        }

        /// <summary>They run from the threat, or with none, from their targets.</summary>
        public void Frighten(ReadOnlySpan<EnemyHandle> enemies, Vec3? threat, float seconds)
        {
            var from = threat.GetValueOrDefault();
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                {
                    Native.beset_enemies_frighten(
                        call.World, who, enemies.Length, threat.HasValue ? &from : null, seconds);
                }
        }

        /// <summary>Knocks every body that a circle touches.</summary>
        public void Blast(BlastDef def)
        {
            var raw = def.Raw;
            using (var call = Change()) Native.beset_world_blast(call.World, &raw);
        }
    }
}
