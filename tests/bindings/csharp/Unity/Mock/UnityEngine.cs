// As much of Unity as the samples use, after its scripting reference. Members that start with
// Mock are for the tests.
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

        public static Vector2 zero => new Vector2(0, 0);

        public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
        public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
    }

    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }

        public static Vector3 forward => new Vector3(0, 0, 1);
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 down => new Vector3(0, -1, 0);
        public float magnitude => (float)Math.Sqrt(Dot(this, this));
        public Vector3 normalized => this * (magnitude > 1e-5 ? 1 / magnitude : 0);

        public static float Dot(Vector3 a, Vector3 b) => (a.x * b.x) + (a.y * b.y) + (a.z * b.z);

        public static Vector3 Cross(Vector3 a, Vector3 b) => new Vector3(
            (a.y * b.z) - (a.z * b.y), (a.z * b.x) - (a.x * b.z), (a.x * b.y) - (a.y * b.x));

        public static Vector3 Project(Vector3 vector, Vector3 onNormal) =>
            onNormal * (Dot(vector, onNormal) / Dot(onNormal, onNormal));

        public static Vector3 operator *(Vector3 a, float d) =>
            new Vector3(a.x * d, a.y * d, a.z * d);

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

        public Vector3 MultiplyPoint3x4(Vector3 point) => new Vector3(
            Vector3.Dot(new Vector3(m00, m01, m02), point) + m03,
            Vector3.Dot(new Vector3(m10, m11, m12), point) + m13,
            Vector3.Dot(new Vector3(m20, m21, m22), point) + m23);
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

    public enum FindObjectsSortMode { None, InstanceID }

    public class Object
    {
        public static readonly List<GameObject> MockScene = new List<GameObject>();
        public string name = "thing";

        public bool MockIsDestroyed { get; private set; }

        // As in Unity, a destroyed object equals null.
        public static bool operator ==(Object a, Object b) => ReferenceEquals(Live(a), Live(b));
        public static bool operator !=(Object a, Object b) => !(a == b);

        public static void Destroy(Object obj) => obj.MockIsDestroyed = true;

        // It passes over inactive objects, but not disabled components.
        public static T[] FindObjectsByType<T>(FindObjectsSortMode sortMode) where T : Object =>
            MockScene.Where(any => any.activeSelf)
                .SelectMany(any => any.Components.OfType<T>()).ToArray();

        public override bool Equals(object obj) => ReferenceEquals(this, obj);
        public override int GetHashCode() => base.GetHashCode();

        private static Object Live(Object any) => any?.MockIsDestroyed == false ? any : null;
    }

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

        public Vector3 up => rotation * Vector3.up;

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

        public Transform transform => gameObject.Transform;

        public T[] GetComponentsInChildren<T>(bool includeInactive = false) =>
            gameObject.Components.OfType<T>().ToArray();

        public void SendMessage(string methodName) => GetType()
            .GetMethod(methodName, BindingFlags.NonPublic | BindingFlags.Instance)
            ?.Invoke(this, null);
    }

    public class Behaviour : Component
    {
        public bool enabled = true;

        public bool isActiveAndEnabled => MockIsDestroyed
            ? throw new InvalidOperationException("it has been destroyed")
            : enabled && gameObject.activeSelf;
    }

    public class MonoBehaviour : Behaviour { }
    public static class Time { public static float deltaTime => 1F / 50; }

    public static class Mathf
    {
        public static float Clamp(float value, float min, float max) =>
            Math.Max(min, Math.Min(value, max));
    }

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
