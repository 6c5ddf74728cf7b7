// Unity's 2D physics, which shows each collider as circles, capsules, polygons or edges.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public enum PhysicsShapeType2D { Circle, Capsule, Polygon, Edges }
    public static class Physics2D { public static void SyncTransforms() { } }

    public struct PhysicsShape2D
    {
        public PhysicsShapeType2D shapeType;
        public float radius;
        public Vector2[] MockVertices;
    }

    public class PhysicsShapeGroup2D
    {
        public Matrix4x4 localToWorldMatrix;
        internal PhysicsShape2D[] MockShapes;

        public PhysicsShape2D GetShape(int shapeIndex) => MockShapes[shapeIndex];

        public void GetShapeVertices(int shapeIndex, List<Vector2> vertices)
        {
            vertices.Clear();
            vertices.AddRange(MockShapes[shapeIndex].MockVertices);
        }
    }

    public class Rigidbody2D : Component
    {
        public Vector2 position;
        public float rotation;
    }

    public class Collider2D : Behaviour
    {
        // In the rigidbody's space, or with none, in the world's.
        public readonly List<PhysicsShape2D> MockShapes = new List<PhysicsShape2D>();
        public bool isTrigger;
        public Rigidbody2D attachedRigidbody;

        // Any that it could be merged into, even if it is not.
        public CompositeCollider2D composite;

#if UNITY_2023_1_OR_NEWER
        public enum CompositeOperation { None, Merge }

        public CompositeOperation compositeOperation;

        public void MockMerge() => compositeOperation = CompositeOperation.Merge;
#else
        public bool usedByComposite;

        public void MockMerge() => usedByComposite = true;
#endif

        public uint GetShapeHash() => (uint)MockShapes.SelectMany(shape => shape.MockVertices)
            .Aggregate(0, (hash, at) => HashCode.Combine(hash, at.x, at.y));

        public int GetShapes(PhysicsShapeGroup2D physicsShapeGroup)
        {
            if (MockShapes.Count == 0) return 0;
            var body = attachedRigidbody ?? new Rigidbody2D();
            float cos = (float)Math.Cos(body.rotation * Math.PI / 180);
            float sin = (float)Math.Sin(body.rotation * Math.PI / 180);
            var pose = new Matrix4x4 { m00 = cos, m01 = -sin, m10 = sin, m11 = cos, m22 = 1 };
            pose.m03 = body.position.x;
            pose.m13 = body.position.y;
            physicsShapeGroup.localToWorldMatrix = pose;
            physicsShapeGroup.MockShapes = MockShapes.ToArray();
            return MockShapes.Count;
        }
    }

    public class CompositeCollider2D : Collider2D { }
}

namespace UnityEngine.Tilemaps
{
    public class TilemapCollider2D : Collider2D
    {
        // A changed tile does not reach the shapes until the changes are processed.
        public Action MockChanges;

        public void ProcessTilemapChanges()
        {
            if (!isActiveAndEnabled) return;
            MockChanges?.Invoke();
            MockChanges = null;
        }
    }
}
