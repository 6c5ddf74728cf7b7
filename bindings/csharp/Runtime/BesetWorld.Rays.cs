namespace Beset
{
    using System;
    using Beset.Interop;
    using static System.Runtime.InteropServices.MemoryMarshal;

    public sealed unsafe partial class BesetWorld
    {
        private BesetRay[] coneRays = Array.Empty<BesetRay>();

        /// <summary>Casts at the walls, the bounds and the solid obstacles.</summary>
        public void CastRays(ReadOnlyStrided<BesetRay> rays, Span<RayHit> hits)
        {
            Require.Room(hits.Length, rays.Length, nameof(hits));
            using (var call = Look())
                fixed (BesetRay* first = &rays.First)
                fixed (RayHit* to = &GetReference(hits))
                    Native.beset_rays_cast(call.World, first, rays.Stride, rays.Length, to);
        }

        /// <summary>
        /// Every ray that "ray_cone" will cast in the coming tick, for the game's own physics to
        /// answer. They last until this is next called.
        /// </summary>
        public ReadOnlySpan<BesetRay> ReadRays()
        {
            using (var call = Change())
            {
                Native.beset_rays list;
                Native.beset_world_rays(call.World, &list);
                return CopyOut(ref coneRays, list.first, list.count, list.stride);
            }
        }

        /// <summary>Hands back how far each of those ran, with infinity for a clear one.</summary>
        public void AnswerRays(ReadOnlyStrided<float> distances)
        {
            using (var call = Change())
                fixed (float* first = &distances.First)
                {
                    Native.beset_world_answer_rays(
                        call.World, first, distances.Stride, distances.Length);
                }
        }
    }
}
