namespace Beset
{
    using System;
    using Beset.Interop;
    using static System.Runtime.InteropServices.MemoryMarshal;

    public sealed unsafe partial class BesetWorld
    {
        public int KindCount
        {
            get { using (var call = Look()) return Native.beset_kind_count(call.World); }
        }

        /// <summary>Adds a kind that hunts "player", and steers by "seek".</summary>
        public int AddKind(KindDef def)
        {
            using (var call = Change())
            {
                int kind;
                var raw = def.WithText(call);
                Native.beset_kind_add(call.World, &raw, &kind);
                return kind;
            }
        }

        public int FindKind(string name)
        {
            int kind;
            using (var call = Look()) Native.beset_kind_find(call.World, call.Text(name), &kind);
            return kind;
        }

        public KindDef GetKind(int kind)
        {
            using (var call = Look())
            {
                var raw = KindDef.Defaults();
                Native.beset_kind_get(call.World, kind, &raw);
                return new KindDef(raw);
            }
        }

        /// <summary>Changes the kind, and with it the enemies that are alive.</summary>
        public void SetKind(int kind, KindDef def)
        {
            using (var call = Change())
            {
                var raw = def.WithText(call);
                Native.beset_kind_set(call.World, kind, &raw);
            }
        }

        /// <summary>Replaces the behaviours of the kind's start state.</summary>
        public void SetSteering(int kind, params string[] behaviours)
        {
            Require.Given(behaviours, nameof(behaviours));
            using (var call = Change())
            {
                Native.beset_kind_set_steering(
                    call.World, kind, call.Texts(behaviours), behaviours.Length);
            }
        }

        public string[] GetSteering(int kind)
        {
            using (var call = Look())
            {
                int count = 0;
                Native.beset_kind_get_steering(call.World, kind, null, 0, &count);
                var names = (byte**)call.Allocate(count, sizeof(byte*));
                Native.beset_kind_get_steering(call.World, kind, names, count, &count);
                return Utf8.Read(names, count);
            }
        }

        /// <summary>The path is "state.behaviour.parameter" or "behaviour.parameter".</summary>
        public void SetParameter(int kind, string path, float value)
        {
            using (var call = Change())
                Native.beset_kind_set_parameter(call.World, kind, call.Text(path), value);
        }

        public float GetParameter(int kind, string path)
        {
            float value;
            using (var call = Look())
                Native.beset_kind_get_parameter(call.World, kind, call.Text(path), &value);
            return value;
        }

        /// <summary>Two numbers make a range, three a point, and a list is its entries.</summary>
        public void SetParameterList(int kind, string path, ReadOnlySpan<float> values)
        {
            using (var call = Change())
                fixed (float* first = &GetReference(values))
                {
                    Native.beset_kind_set_parameter_list(
                        call.World, kind, call.Text(path), first, values.Length);
                }
        }

        public float[] GetParameterList(int kind, string path)
        {
            using (var call = Look())
            {
                int count = 0;
                byte* text = call.Text(path);
                Native.beset_kind_get_parameter_list(call.World, kind, text, null, 0, &count);
                var all = new float[count];
                fixed (float* to = all)
                    Native.beset_kind_get_parameter_list(call.World, kind, text, to, count, &count);
                return all;
            }
        }

        /// <summary>Replaces what the kind hunts, best first.</summary>
        public void SetHunts(int kind, params Hunt[] hunts)
        {
            Require.Given(hunts, nameof(hunts));
            using (var call = Change())
            {
                int count = hunts.Length;
                var raw = (Native.beset_hunt*)call.Allocate(count, sizeof(Native.beset_hunt));
                for (int at = 0; at < count; ++at) raw[at] = hunts[at].WithText(call);
                Native.beset_kind_set_hunts(call.World, kind, raw, count);
            }
        }

        public Hunt[] GetHunts(int kind)
        {
            using (var call = Look())
            {
                int count = 0;
                Native.beset_kind_get_hunts(call.World, kind, null, 0, &count);
                var raw = (Native.beset_hunt*)call.Allocate(count, sizeof(Native.beset_hunt));
                Native.beset_kind_get_hunts(call.World, kind, raw, count, &count);
                var all = new Hunt[count];
                for (int at = 0; at < count; ++at)
                    all[at] = new Hunt(Utf8.Read(raw[at].kind), raw[at].within, raw[at].forget);
                return all;
            }
        }
    }
}
