// The parts of the definitions that are pointers in C. Generated.cs has their plain fields.
namespace Beset
{
    using System;
    using Beset.Interop;

    public partial struct WorldDef
    {
        /// <summary>The C++ heap by default; fixed once the world exists.</summary>
        public IBesetAllocator Allocator { get; set; }

        /// <summary>None by default.</summary>
        public LentThreads Threads { get; set; }

        /// <summary>The game's own. They are read only when the world is made.</summary>
        public BehaviourDef[] Behaviours { get; set; }
    }

    public partial struct BehaviourDef
    {
        /// <summary>Runs on the thread that steps. It may read the world, not change it.</summary>
        public SteerFunction Steer { get; set; }

        /// <summary>Up to 9, beside "weight".</summary>
        public ParameterDef[] Parameters { get; set; }
    }

    public partial struct WallDef
    {
        /// <summary>What they mean depends on the shape.</summary>
        public Vec3[] Points { get; set; }

        /// <summary>Row after row from the low corner; not 0 is solid.</summary>
        public byte[] Tiles { get; set; }

        public static WallDef Box(Vec3 low, Vec3 high) =>
            new WallDef { Shape = Shape.Box, Points = new[] { low, high } };

        /// <summary>A sphere in 3D.</summary>
        public static WallDef Circle(Vec3 center, float radius) =>
            new WallDef { Shape = Shape.Circle, Points = new[] { center }, Radius = radius };

        public static WallDef Polygon(params Vec3[] corners) =>
            new WallDef { Shape = Shape.Polygon, Points = corners };

        public static WallDef Line(params Vec3[] points) =>
            new WallDef { Shape = Shape.Line, Points = points };

        public static WallDef TileGrid(
            Vec3 low, int columns, int rows, byte[] tiles, float tileSize = 1) => new WallDef
            {
                Shape = Shape.Tiles,
                Points = new[] { low },
                Columns = columns,
                Rows = rows,
                Tiles = tiles,
                TileSize = tileSize,
            };

        internal static unsafe WallDef CopyOf(Native.beset_wall_def given) => new WallDef(given)
        {
            Points = new Span<Vec3>(given.points, given.point_count).ToArray(),
            Tiles = given.shape == Shape.Tiles
                ? new Span<byte>(given.tiles, given.columns * given.rows).ToArray()
                : null,
        };

        internal unsafe Native.beset_wall_def WithArrays(Call call)
        {
            if (Shape == Shape.Tiles)
                Require.Entries(Tiles?.Length ?? 0, (long)Columns * Rows, nameof(Tiles));
            var made = Raw;
            made.points = (Vec3*)call.Copy(Points);
            made.point_count = Points?.Length ?? 0;
            made.tiles = (byte*)call.Copy(Tiles);
            return made;
        }
    }

    public ref partial struct MeshDef
    {
        public ReadOnlyStrided<Vec3> Vertices;

        /// <summary>Three a triangle, in either winding.</summary>
        public ReadOnlySpan<int> Indices;
    }

    public ref partial struct ReadDef
    {
        public Strided<EnemyHandle> Enemies;
        public Strided<int> Kinds;
        public Strided<Vec3> Positions;
        public Strided<Vec3> Velocities;

        /// <summary>Of length 1.</summary>
        public Strided<Vec3> Facings;
        public Strided<float> Radii;

        /// <summary>Whom each hunts, or none.</summary>
        public Strided<TargetHandle> Targets;
        public Strided<int> States;
        public Strided<EnemyFlags> Flags;
        public Strided<int> Groups;
        public Strided<float> SpeedScales;
        public Strided<float> SizeScales;

        /// <summary>Each turns the world's nose and up to the enemy's, banked.</summary>
        public Strided<Quat> Orientations;
        public Strided<ulong> UserValues;

        /// <summary>Of a driven one. For another, its velocity.</summary>
        public Strided<Vec3> WantedVelocities;

        /// <summary>Where a driven one is making for. For another, its position.</summary>
        public Strided<Vec3> Goals;
    }

    public ref partial struct DriveDef
    {
        /// <summary>Of driven kinds. Each other array is left out, or has one for each.</summary>
        public ReadOnlySpan<EnemyHandle> Enemies;
        public ReadOnlyStrided<Vec3> Positions;

        /// <summary>Without them, they are worked out from the positions.</summary>
        public ReadOnlyStrided<Vec3> Velocities;
        public ReadOnlyStrided<Quat> Orientations;

        /// <summary>Whether each can go straight to its target.</summary>
        public ReadOnlyStrided<bool> Sights;

        /// <summary>The way that each must go if it cannot; or zero.</summary>
        public ReadOnlyStrided<Vec3> Routes;

        /// <summary>The place nearest its goal that each can get to.</summary>
        public ReadOnlyStrided<Vec3> Goals;
    }
}
