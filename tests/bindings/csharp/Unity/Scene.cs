using System;
using System.Collections.Generic;
using System.IO;
using System.Text;
using Beset;
using Beset.Components;
using NUnit.Framework;
using UnityEngine;

namespace Tests
{
    // Stands in for Unity's player loop.
    internal sealed class Scene : IDisposable
    {
        internal Scene(BesetPlane plane = BesetPlane.Xz, string text = null)
        {
            UnityEngine.Object.MockScene.Clear();
            Debug.Warnings.Clear();
            var bytes = text == null ? File.ReadAllBytes(SampleFile) : Encoding.UTF8.GetBytes(text);
            Horde = Add(new HordeWorld { File = new TextAsset { bytes = bytes }, Plane = plane });
        }

        internal static string SampleFile { get; set; }

        internal HordeWorld Horde { get; }

        internal BesetWorld World => Horde.World;

        // With no waves, and one kind that goes straight for its target.
        internal static Scene Seeking(BesetPlane plane, string kindKeys = "") =>
            new Scene(plane, "format = 1\n[enemy.grunt]\nradius = 0.4\nspeed = 4\n" + kindKeys);

        internal static T Add<T>(T component, Vector3 at = default(Vector3)) where T : Component
        {
            var holder = new GameObject();
            UnityEngine.Object.MockScene.Add(holder);
            holder.Transform.position = at;
            return AddTo(holder, component);
        }

        internal static T AddTo<T>(GameObject holder, T component) where T : Component
        {
            component.gameObject = holder;
            holder.Components.Add(component);
            component.SendMessage("Awake");
            component.SendMessage("OnEnable");
            return component;
        }

        public void Dispose() => Horde.SendMessage("OnDestroy");

        internal void Play(int frames)
        {
            for (int frame = 0; frame < frames; ++frame) Horde.SendMessage("LateUpdate");
        }

        // Where the enemy is on each frame until it touches the target, which it must.
        internal List<Vector3> Chase(HordeEnemy enemy, HordeTarget target, int mostFrames)
        {
            var path = new List<Vector3>();
            bool hasTouched = false;
            target.Touched += who => hasTouched |= who == enemy.Handle;
            while (!hasTouched)
            {
                Assert.Less(path.Count, mostFrames, "the enemy has not arrived");
                Play(1);
                path.Add(enemy.transform.position);
            }
            return path;
        }

        internal float GapToWalls(float x, float y)
        {
            var gap = new float[1];
            World.WallDistances(new[] { new Vec3(x, y) }, 99, gap);
            return gap[0];
        }
    }
}
