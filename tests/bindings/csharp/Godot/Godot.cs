// As much of Godot 4 as the sample uses, after its class reference.
using System;

namespace Godot;

public record struct Vector2(float X, float Y);

public record struct Vector3(float X, float Y, float Z)
{
    public static Vector3 Forward => new(0, 0, -1);
}

public record struct Quaternion(float X, float Y, float Z, float W);

[AttributeUsage(AttributeTargets.Property)]
public sealed class ExportAttribute : System.Attribute;

public class Mesh;

public class Node3D
{
    public const long NotificationPredelete = 1;

    public Vector3 GlobalPosition { get; set; }

    public virtual void _Ready() { }
    public virtual void _Process(double delta) { }
    public virtual void _Notification(int what) { }
}

public class MultiMeshInstance3D : Node3D
{
    public MultiMesh Multimesh { get; set; }
}

public class MultiMesh
{
    private TransformFormatEnum format;
    private float[] buffer;

    public enum TransformFormatEnum : long { Transform2D, Transform3D }

    public Mesh Mesh { get; set; }
    public int InstanceCount { get; set; }
    public int VisibleInstanceCount { get; set; } = -1;

    public TransformFormatEnum TransformFormat
    {
        get => format;
        set => format = InstanceCount == 0 ? value : throw new InvalidOperationException();
    }

    public float[] Buffer
    {
        get => buffer;
        set => buffer = value.Length == InstanceCount * (format == 0 ? 8 : 12)
            ? (float[])value.Clone()
            : throw new ArgumentException("the buffer must fit the instance count");
    }
}

public static class FileAccess
{
    internal static string Project { get; set; }

    public static byte[] GetFileAsBytes(string path) =>
        System.IO.File.ReadAllBytes(path.Replace("res:/", Project));
}
