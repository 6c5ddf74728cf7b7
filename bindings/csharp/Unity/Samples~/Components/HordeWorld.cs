using System;
using System.Collections.Generic;
using UnityEngine;

namespace Beset.Components
{
    /// <summary>Owns the scene's world, and advances it once everything else has moved.</summary>
    [DefaultExecutionOrder(-100)]
    public sealed class HordeWorld : MonoBehaviour
    {
        [Tooltip("A world file. Unity imports it only if its name ends in .txt.")]
        public TextAsset File;

        [Tooltip("Xz for models on the ground, which face +z. Xy for sprites, which face +x.")]
        public BesetPlane Plane = BesetPlane.Xz;

        private readonly Dictionary<EnemyHandle, HordeEnemy> bodies =
            new Dictionary<EnemyHandle, HordeEnemy>();

        private EnemyHandle[] enemies = Array.Empty<EnemyHandle>();
        private Vector3[] positions = Array.Empty<Vector3>();
        private Quaternion[] rotations = Array.Empty<Quaternion>();

        public event Action Advancing;

        public event Action Advanced;

        /// <summary>The one that the other components join. Null if none has loaded.</summary>
        public static HordeWorld Main { get; private set; }

        public BesetWorld World { get; private set; }

        /// <summary>To interpolate this frame by.</summary>
        public float Fraction { get; private set; }

        public bool IsRunning => World != null && !World.IsDisposed;

        /// <summary>Main, or an error that says what the component lacks.</summary>
        public static HordeWorld For(Component component) => Main != null
            ? Main
            : throw new InvalidOperationException($"{component.name} needs a loaded HordeWorld");

        /// <summary>Removes it if it is alive, and deactivates its object if it has one.</summary>
        public void Kill(EnemyHandle enemy)
        {
            if (World.IsAlive(enemy)) World.Remove(enemy);
            if (bodies.TryGetValue(enemy, out var body)) body.gameObject.SetActive(false);
        }

        internal void Follow(HordeEnemy body) => bodies.Add(body.Handle, body);

        internal void Forget(HordeEnemy body) => bodies.Remove(body.Handle);

        private void Awake()
        {
            if (File == null) throw new InvalidOperationException($"{name} needs a world file");
            var def = new WorldDef { Plane = Plane };
            if (Plane == BesetPlane.Xz) def.Nose = Vector3.forward;
            World = BesetWorld.Load(File.bytes, File.name, def);
            Main = this;
        }

        private void OnDestroy()
        {
            World?.Dispose();
            if (Main == this) Main = null;
        }

        private void LateUpdate()
        {
            if (!IsRunning) return;
            Advancing?.Invoke();
            Fraction = World.Advance(Time.deltaTime);
            if (bodies.Count > 0) MoveBodies();
            Advanced?.Invoke();
        }

        private void MoveBodies()
        {
            if (enemies.Length < World.EnemyCount)
            {
                enemies = new EnemyHandle[2 * World.EnemyCount];
                positions = new Vector3[enemies.Length];
                rotations = new Quaternion[enemies.Length];
            }
            int count = World.Read(new ReadDef
            {
                Fraction = Fraction,
                Enemies = enemies,
                Positions = positions.AsVec3s(),
                Orientations = rotations.AsQuats(),
            });
            for (int index = 0; index < count; ++index)
            {
                if (bodies.TryGetValue(enemies[index], out var body))
                    body.Show(positions[index], rotations[index]);
            }
            foreach (var happened in World.ReadEvents())
            {
                if (happened.Type == BesetEventType.Exit) Kill(happened.Enemy);
            }
        }
    }
}
