namespace Beset
{
    using System;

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
}
