// As much of Unity as the samples use, after its scripting reference.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace UnityEngine
{
    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) { this.x = x; this.y = y; }

        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator *(Vector2 a, Vector2 b) => new Vector2(a.x * b.x, a.y * b.y);
        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }

        public static Vector3 forward => new Vector3(0, 0, 1);

        public static Vector3 operator +(Vector3 a, Vector3 b) =>
            new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);

        public static Vector3 operator -(Vector3 a, Vector3 b) =>
            new Vector3(a.x - b.x, a.y - b.y, a.z - b.z);
    }

    public struct Quaternion
    {
        public float x, y, z, w;

        public Quaternion(float x, float y, float z, float w)
        {
            this.x = x; this.y = y; this.z = z; this.w = w;
        }

        public static Vector3 operator *(Quaternion q, Vector3 v)
        {
            var turned = System.Numerics.Vector3.Transform(
                new System.Numerics.Vector3(v.x, v.y, v.z),
                new System.Numerics.Quaternion(q.x, q.y, q.z, q.w));
            return new Vector3(turned.X, turned.Y, turned.Z);
        }
    }

    public struct Matrix4x4
    {
        public float m00, m10, m20, m30, m01, m11, m21, m31, m02, m12, m22, m32, m03, m13, m23, m33;
    }

    public struct Bounds
    {
        public Vector3 center, extents;

        public Vector3 min => center - extents;
        public Vector3 max => center + extents;
    }

    public struct Color
    {
        public float hue;

        public static Color HSVToRGB(float H, float S, float V) => new Color { hue = H };
    }

    public struct RenderParams
    {
        public Material material;

        public RenderParams(Material mat) { material = mat; }
    }

    public class Object { public string name = "thing"; }
    public class Mesh : Object { }
    public class Material : Object { }
    public class TextAsset : Object { public byte[] bytes; }

    public class GameObject : Object
    {
        public readonly List<Component> Components = new List<Component>();
        public readonly Transform Transform = new Transform();

        public bool activeSelf { get; private set; } = true;

        public void SetActive(bool value)
        {
            activeSelf = value;
            Components.ForEach(any => any.SendMessage(value ? "OnEnable" : "OnDisable"));
        }
    }

    public class Transform
    {
        public Vector3 position, lossyScale = new Vector3(1, 1, 1);
        public Quaternion rotation = new Quaternion(0, 0, 0, 1);

        public Vector3 up => rotation * new Vector3(0, 1, 0);

        public Vector3 TransformPoint(Vector3 at) => position + (rotation
            * new Vector3(at.x * lossyScale.x, at.y * lossyScale.y, at.z * lossyScale.z));

        public void SetPositionAndRotation(Vector3 to, Quaternion turn)
        {
            position = to;
            rotation = turn;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject;
        public bool enabled = true;

        public Transform transform => gameObject.Transform;

        public T[] GetComponentsInChildren<T>() => gameObject.Components.OfType<T>().ToArray();

        public void SendMessage(string methodName) => GetType()
            .GetMethod(methodName, BindingFlags.NonPublic | BindingFlags.Instance)
            ?.Invoke(this, null);
    }

    public class MonoBehaviour : Component { }
    public class Collider : Component { public bool isTrigger; public Bounds bounds; }
    public class BoxCollider : Collider { public Vector3 center, size; }
    public class SphereCollider : Collider { }
    public class CapsuleCollider : Collider { public int direction = 1; }
    public class MeshCollider : Collider { }
    public class Collider2D : Component { public bool isTrigger; public Vector2 offset; }
    public class BoxCollider2D : Collider2D { public Vector2 size; }
    public class CircleCollider2D : Collider2D { public float radius; }
    public class EdgeCollider2D : Collider2D { public Vector2[] points; }

    public class PolygonCollider2D : Collider2D
    {
        public Vector2[][] Paths;

        public int pathCount => Paths.Length;

        public Vector2[] GetPath(int index) => Paths[index];
    }

    public static class Time { public static float deltaTime => 1F / 50; }
    public static class Physics { public static void SyncTransforms() { } }

    public static class Debug
    {
        public static readonly List<string> Warnings = new List<string>();

        public static void LogWarning(object message, Object context) => Warnings.Add($"{message}");
    }

    public static class Gizmos
    {
        public static int Lines { get; private set; }
        public static int Spheres { get; private set; }
        public static Color color { get; set; }

        public static void DrawLine(Vector3 from, Vector3 to) => ++Lines;
        public static void DrawWireSphere(Vector3 center, float radius) => ++Spheres;
    }

    public static class Graphics
    {
        public static readonly List<Array> Batches = new List<Array>();

        public static void RenderMeshInstanced<T>(
            in RenderParams rparams, Mesh mesh, int submeshIndex, T[] instanceData,
            int instanceCount = -1, int startInstance = 0) where T : struct =>
            Batches.Add(instanceData.AsSpan(startInstance, instanceCount).ToArray());
    }

    [AttributeUsage(AttributeTargets.Field)]
    public sealed class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }

    [AttributeUsage(AttributeTargets.Class)]
    public sealed class DefaultExecutionOrderAttribute : Attribute
    {
        public DefaultExecutionOrderAttribute(int order) { }
    }
}

namespace AOT
{
    [AttributeUsage(AttributeTargets.Method)]
    public sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type type) { }
    }
}
