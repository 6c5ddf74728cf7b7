namespace Beset
{
    using System;
    using Beset.Interop;
    using static System.Runtime.InteropServices.MemoryMarshal;

    public sealed unsafe partial class BesetWorld
    {
        public int EnemyCount
        {
            get { using (var call = Look()) return Native.beset_enemy_count(call.World); }
        }

        public bool IsAlive(EnemyHandle enemy)
        {
            using (var call = Look()) return Native.beset_enemy_alive(call.World, enemy) != 0;
        }

        public EnemyHandle Spawn(int kind, Vec3 position)
        {
            EnemyHandle enemy;
            using (var call = Change())
                Native.beset_enemies_spawn(call.World, kind, &position, IntPtr.Zero, 1, &enemy);
            return enemy;
        }

        /// <summary>Spawns one at each position, all or none. The handles are optional.</summary>
        public void Spawn(
            int kind,
            ReadOnlyStrided<Vec3> positions,
            Span<EnemyHandle> enemies = default(Span<EnemyHandle>))
        {
            int count = positions.Length;
            if (!enemies.IsEmpty) Require.Room(enemies.Length, count, nameof(enemies));
            using (var call = Change())
                fixed (Vec3* at = &positions.First)
                fixed (EnemyHandle* made = &GetReference(enemies))
                {
                    var wanted = enemies.IsEmpty ? null : made;
                    Native.beset_enemies_spawn(
                        call.World, kind, at, positions.Stride, count, wanted);
                }
        }

        public void Remove(EnemyHandle enemy)
        {
            using (var call = Change()) Native.beset_enemies_remove(call.World, &enemy, 1);
        }

        /// <summary>Removes all or none. A handle that is listed twice is refused.</summary>
        public void Remove(ReadOnlySpan<EnemyHandle> enemies)
        {
            using (var call = Change())
                fixed (EnemyHandle* who = &GetReference(enemies))
                    Native.beset_enemies_remove(call.World, who, enemies.Length);
        }

        /// <summary>Finds free places out of view round a target, and gives how many.</summary>
        public int FindPlaces(PlacesDef def, Span<Vec3> places)
        {
            int count = 0;
            var raw = def.Raw;
            using (var call = Change())
                fixed (Vec3* to = &GetReference(places))
                    Native.beset_places_find(call.World, &raw, to, places.Length, &count);
            return count;
        }

        /// <summary>Replaces the world's waves.</summary>
        public void SetWaves(params WaveDef[] waves)
        {
            Require.Given(waves, nameof(waves));
            using (var call = Change())
            {
                var raw = (Native.beset_wave_def*)call.Allocate(
                    waves.Length, sizeof(Native.beset_wave_def));
                for (int at = 0; at < waves.Length; ++at) raw[at] = waves[at].WithText(call);
                Native.beset_waves_set(call.World, raw, waves.Length);
            }
        }

        public WaveDef[] GetWaves()
        {
            using (var call = Look())
            {
                int count = 0;
                Native.beset_waves_get(call.World, null, 0, &count);
                var raw = (Native.beset_wave_def*)call.Allocate(
                    count, sizeof(Native.beset_wave_def));
                for (int at = 0; at < count; ++at) raw[at] = WaveDef.Defaults();
                Native.beset_waves_get(call.World, raw, count, &count);
                var all = new WaveDef[count];
                for (int at = 0; at < count; ++at) all[at] = new WaveDef(raw[at]);
                return all;
            }
        }
    }
}
