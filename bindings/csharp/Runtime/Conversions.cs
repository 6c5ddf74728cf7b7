// Unity, Godot and .NET each define the symbol that brings in their own vectors.
#if UNITY_5_3_OR_NEWER
namespace Beset
{
    using UnityEngine;

    public partial struct Vec3
    {
        public static implicit operator Vec3(Vector2 flat) => new Vec3(flat.x, flat.y);

        public static implicit operator Vec3(Vector3 v) => new Vec3(v.x, v.y, v.z);

        public static implicit operator Vector3(Vec3 v) => new Vector3(v.X, v.Y, v.Z);
    }

    public partial struct Quat
    {
        public static implicit operator Quat(Quaternion q) => new Quat(q.x, q.y, q.z, q.w);

        public static implicit operator Quaternion(Quat q) => new Quaternion(q.X, q.Y, q.Z, q.W);
    }
}
#elif GODOT || NET
namespace Beset
{
#if GODOT
    using Godot;
#else
    using System.Numerics;
#endif

    // The casts are for Godot's double-precision build.
    public partial struct Vec3
    {
        public static implicit operator Vec3(Vector2 v) => new Vec3((float)v.X, (float)v.Y);

        public static implicit operator Vec3(Vector3 v) =>
            new Vec3((float)v.X, (float)v.Y, (float)v.Z);

        public static implicit operator Vector3(Vec3 v) => new Vector3(v.X, v.Y, v.Z);
    }

    public partial struct Quat
    {
        public static implicit operator Quat(Quaternion q) =>
            new Quat((float)q.X, (float)q.Y, (float)q.Z, (float)q.W);

        public static implicit operator Quaternion(Quat q) => new Quaternion(q.X, q.Y, q.Z, q.W);
    }
}
#endif
