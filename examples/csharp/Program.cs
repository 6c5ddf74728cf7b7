using System.Numerics;
using Beset;

using var world = BesetWorld.Load("""
    format = 1
    [enemy.grunt]
    speed = 3.5
    steer = ["seek", "flank"]
    """);
var places = new Vector3[100];
for (int i = 0; i < places.Length; ++i) places[i] = new Vector3((1.2F * i) - 60, 20, 0);
world.Spawn(world.FindKind("grunt"), places.AsVec3s());
var player = world.AddTarget(new TargetDef { Position = new Vector2(15, 0) });

int touches = 0;
for (int frame = 1; frame <= 1800; ++frame)
{
    var (sine, cosine) = MathF.SinCos(frame / 180F);
    world.MoveTarget(player, 15 * new Vector2(cosine, sine));
    float fraction = world.Advance(1.0 / 60);
    world.ReadPositions(places.AsVec3s(), fraction); // draw the enemies here
    foreach (var happened in world.ReadEvents())
    {
        if (happened.Type == BesetEventType.Touch) ++touches;
    }
}
Console.WriteLine($"{world.EnemyCount} enemies, {touches} touches");
