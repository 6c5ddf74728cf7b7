namespace Beset
{
    using System;
    using System.Collections.Generic;
    using Beset.Interop;

    public sealed unsafe partial class BesetWorld
    {
        /// <summary>While on, each tick keeps the reasons for its steering. That is slow.</summary>
        public void SetDebug(bool on)
        {
            using (var call = Change()) Native.beset_world_set_debug(call.World, on ? 1 : 0);
        }

        /// <summary>The last tick's lines and circles, if debugging is on.</summary>
        public DebugShape[] GetDebugShapes()
        {
            using (var call = Look())
            {
                Native.beset_debug_shapes list;
                Native.beset_world_debug_shapes(call.World, &list);
                var all = new DebugShape[list.count];
                var names = new Dictionary<long, string>();
                for (long at = 0; at < all.Length; ++at)
                {
                    var shape = (Native.beset_debug_shape*)((byte*)list.first + (at * list.stride));
                    if (!names.TryGetValue((long)shape->behaviour, out string name))
                        names[(long)shape->behaviour] = name = Utf8.Read(shape->behaviour);
                    all[at] = new DebugShape(shape, name);
                }
                return all;
            }
        }

        /// <summary>Why it steered as it did in the last tick. Debugging must be on.</summary>
        public Explanation Explain(EnemyHandle enemy)
        {
            using (var call = Look())
            {
                Native.beset_explanation raw;
                Native.beset_explanation_init(&raw, (IntPtr)sizeof(Native.beset_explanation));
                Native.beset_enemy_explain(call.World, enemy, &raw);
                return new Explanation(&raw);
            }
        }
    }
}
