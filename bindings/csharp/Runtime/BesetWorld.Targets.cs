namespace Beset
{
    using Beset.Interop;

    public sealed unsafe partial class BesetWorld
    {
        public TargetHandle AddTarget(TargetDef def)
        {
            using (var call = Change())
            {
                TargetHandle target;
                var raw = def.WithText(call);
                Native.beset_target_add(call.World, &raw, &target);
                return target;
            }
        }

        public void RemoveTarget(TargetHandle target)
        {
            using (var call = Change()) Native.beset_target_remove(call.World, target);
        }

        /// <summary>Gives the position last put.</summary>
        public TargetDef GetTarget(TargetHandle target)
        {
            using (var call = Look())
            {
                var raw = TargetDef.Defaults();
                Native.beset_target_get(call.World, target, &raw);
                return new TargetDef(raw);
            }
        }

        /// <summary>Changes anything in the definition. A changed position is a teleport.</summary>
        public void SetTarget(TargetHandle target, TargetDef def)
        {
            using (var call = Change())
            {
                var raw = def.WithText(call);
                Native.beset_target_set(call.World, target, &raw);
            }
        }

        /// <summary>Its hunters drop a target that is switched off on the next tick.</summary>
        public void SetTargetActive(TargetHandle target, bool active)
        {
            using (var call = Change())
                Native.beset_target_set_active(call.World, target, active ? 1 : 0);
        }

        /// <summary>Says where the target is at the end of the coming step or frame.</summary>
        public void MoveTarget(TargetHandle target, Vec3 position)
        {
            using (var call = Change()) Native.beset_target_move(call.World, target, &position);
        }

        /// <summary>Puts the target somewhere else at once, at rest.</summary>
        public void TeleportTarget(TargetHandle target, Vec3 position)
        {
            using (var call = Change()) Native.beset_target_teleport(call.World, target, &position);
        }

        /// <summary>Replaces the estimated velocity. Null goes back to the estimate.</summary>
        public void SetTargetVelocity(TargetHandle target, Vec3? velocity)
        {
            var given = velocity.GetValueOrDefault();
            Vec3* pointer = velocity.HasValue ? &given : null;
            using (var call = Change())
                Native.beset_target_set_velocity(call.World, target, pointer);
        }

        /// <summary>The velocity that the horde saw in the last tick.</summary>
        public Vec3 GetTargetVelocity(TargetHandle target)
        {
            Vec3 seen;
            using (var call = Look()) Native.beset_target_get_velocity(call.World, target, &seen);
            return seen;
        }

        /// <summary>Replaces the estimated facing. Null goes back to the estimate.</summary>
        public void SetTargetFacing(TargetHandle target, Vec3? facing)
        {
            var given = facing.GetValueOrDefault();
            Vec3* pointer = facing.HasValue ? &given : null;
            using (var call = Change()) Native.beset_target_set_facing(call.World, target, pointer);
        }

        /// <summary>The facing that the horde saw in the last tick, of length 1.</summary>
        public Vec3 GetTargetFacing(TargetHandle target)
        {
            Vec3 seen;
            using (var call = Look()) Native.beset_target_get_facing(call.World, target, &seen);
            return seen;
        }

        public int GetTokensHeld(TargetHandle target)
        {
            int tokens;
            using (var call = Look())
                Native.beset_target_get_tokens_held(call.World, target, &tokens);
            return tokens;
        }
    }
}
