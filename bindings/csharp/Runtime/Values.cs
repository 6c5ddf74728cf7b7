namespace Beset
{
    using System;
    using Beset.Interop;

    public partial struct Vec3
    {
        public Vec3(float x, float y, float z = 0)
        {
            X = x;
            Y = y;
            Z = z;
        }

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    public partial struct Quat
    {
        public Quat(float x, float y, float z, float w)
        {
            X = x;
            Y = y;
            Z = z;
            W = w;
        }

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");
    }

    public partial struct BesetRange
    {
        public BesetRange(float low, float high)
        {
            Low = low;
            High = high;
        }

        public static implicit operator BesetRange(float both) => new BesetRange(both, both);
    }

    /// <summary>A kind of target that a kind of enemy hunts.</summary>
    public readonly struct Hunt
    {
        public Hunt(string kind, float within = float.PositiveInfinity, float forget = 0)
        {
            Kind = kind;
            Within = within;
            Forget = forget;
        }

        public string Kind { get; }

        /// <summary>How near it must be to draw an enemy.</summary>
        public float Within { get; }

        /// <summary>Beyond this it is dropped; 0 is Within and the kind's margin.</summary>
        public float Forget { get; }

        internal unsafe Native.beset_hunt WithText(Call call) =>
            new Native.beset_hunt { kind = call.Text(Kind), within = Within, forget = Forget };
    }
}
