using Beset;
using Godot;

namespace Game;

public partial class Horde : MultiMeshInstance3D
{
    private const int FloatsEach = 12;

    private BesetWorld world;
    private TargetHandle target;
    private TransformsDef grunts;
    private float[] buffer;

    [Export] public Node3D Player { get; set; }
    [Export] public Mesh Model { get; set; }
    public int Touches { get; private set; }

    public override void _Ready()
    {
        const string path = "res://horde.toml";
        var def = new WorldDef { Plane = BesetPlane.Xz, Nose = Vector3.Forward, Capacity = 1000 };
        world = BesetWorld.Load(Godot.FileAccess.GetFileAsBytes(path), path, def);
        target = world.AddTarget(new TargetDef { Position = Player.GlobalPosition });
        grunts = new TransformsDef { Kind = world.FindKind("grunt"), Layout = Layout.Rows3x4 };

        int capacity = world.GetDef().Capacity;
        buffer = new float[capacity * FloatsEach];
        Multimesh = new MultiMesh
        {
            TransformFormat = MultiMesh.TransformFormatEnum.Transform3D, // before the count
            InstanceCount = capacity,
            Mesh = Model,
        };
    }

    public override void _Process(double delta)
    {
        world.MoveTarget(target, Player.GlobalPosition);
        grunts.Fraction = world.Advance(delta);
        Multimesh.VisibleInstanceCount = world.ReadTransformFloats(grunts, buffer, FloatsEach);
        Multimesh.Buffer = buffer;
        foreach (var happened in world.ReadEvents())
        {
            if (happened.Type == BesetEventType.Touch) ++Touches;
        }
    }

    public override void _Notification(int what)
    {
        if (what == NotificationPredelete) world?.Dispose();
    }
}
