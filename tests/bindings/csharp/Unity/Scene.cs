using System;
using System.IO;
using Beset;
using Beset.Components;
using UnityEngine;

namespace Tests
{
    // Stands in for Unity's player loop.
    internal sealed class Scene : IDisposable
    {
        internal Scene(BesetPlane plane = BesetPlane.Xz, byte[] text = null)
        {
            var file = new TextAsset { bytes = text ?? File.ReadAllBytes(SampleFile) };
            Horde = Add(new HordeWorld { File = file, Plane = plane });
        }

        internal static string SampleFile { get; set; }

        internal HordeWorld Horde { get; }

        internal static T Add<T>(T component, Vector3 at = default(Vector3)) where T : Component
        {
            var holder = new GameObject();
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
    }
}
