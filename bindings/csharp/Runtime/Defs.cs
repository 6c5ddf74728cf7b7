// The definitions' callbacks and shorthands. Generated.cs has their other fields.
namespace Beset
{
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
    }

    public partial struct WallDef
    {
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
    }
}
