using System;
using System.Linq;
using Game;
using Godot;
using NUnit.Framework;

namespace Tests;

public static class HordeTests
{
    [Test]
    public static void TheHordeFillsItsMultiMeshAndCatchesThePlayer()
    {
        var horde = new Horde { Player = new Node3D(), Model = new Mesh() };
        horde._Ready();
        horde.Player.GlobalPosition = new Vector3(5, 0, -8);
        for (int frame = 0; frame < 60; ++frame) horde._Process(1.0 / 60);
        Assert.AreEqual(50, horde.Multimesh.VisibleInstanceCount);
        // The basis's z column, which is the model's back, points away from the player.
        float outwards = horde.Multimesh.Buffer.Chunk(12).Take(50)
            .Average(row => ((row[2] * (row[3] - 5)) + (row[10] * (row[11] + 8))) / GapOf(row));
        Assert.Greater(outwards, 0.5);

        for (int frame = 0; frame < 780; ++frame) horde._Process(1.0 / 60);
        Assert.AreEqual(150, horde.Multimesh.VisibleInstanceCount);
        Assert.AreEqual(1, horde.Multimesh.Buffer.Chunk(12).Take(150).Min(GapOf), 0.1);
        Assert.Greater(horde.Touches, 0);
        horde._Notification((int)Node3D.NotificationPredelete);
        Assert.Throws<ObjectDisposedException>(() => horde._Process(1));
    }

    private static float GapOf(float[] row) =>
        new System.Numerics.Vector3(row[3] - 5, row[7], row[11] + 8).Length();

    private static int Main(string[] arguments)
    {
        FileAccess.Project = arguments[0];
        return Runner.RunAll();
    }
}
