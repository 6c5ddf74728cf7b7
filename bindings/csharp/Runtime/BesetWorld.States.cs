namespace Beset
{
    using Beset.Interop;

    public sealed unsafe partial class BesetWorld
    {
        /// <summary>0 when there is no such kind.</summary>
        public int StateCount(int kind)
        {
            using (var call = Look()) return Native.beset_state_count(call.World, kind);
        }

        /// <summary>Adds a state that steers by "seek" and leads nowhere.</summary>
        public int AddState(int kind, StateDef def)
        {
            using (var call = Change())
            {
                int state;
                var raw = def.WithText(call);
                Native.beset_state_add(call.World, kind, &raw, &state);
                return state;
            }
        }

        public int FindState(int kind, string name)
        {
            int state;
            using (var call = Look())
                Native.beset_state_find(call.World, kind, call.Text(name), &state);
            return state;
        }

        public StateDef GetState(int kind, int state)
        {
            using (var call = Look())
            {
                var raw = StateDef.Defaults();
                Native.beset_state_get(call.World, kind, state, &raw);
                return new StateDef(raw);
            }
        }

        public void SetState(int kind, int state, StateDef def)
        {
            using (var call = Change())
            {
                var raw = def.WithText(call);
                Native.beset_state_set(call.World, kind, state, &raw);
            }
        }

        /// <summary>Replaces the behaviours of a state, each with its defaults.</summary>
        public void SetSteering(int kind, int state, params string[] behaviours)
        {
            Require.Given(behaviours, nameof(behaviours));
            using (var call = Change())
            {
                Native.beset_state_set_steering(
                    call.World, kind, state, call.Texts(behaviours), behaviours.Length);
            }
        }

        public string[] GetSteering(int kind, int state)
        {
            using (var call = Look())
            {
                int count = 0;
                Native.beset_state_get_steering(call.World, kind, state, null, 0, &count);
                var names = (byte**)call.Allocate(count, sizeof(byte*));
                Native.beset_state_get_steering(call.World, kind, state, names, count, &count);
                return Utf8.Read(names, count);
            }
        }

        /// <summary>Replaces the ways out of a state. The first that holds is taken.</summary>
        public void SetTransitions(int kind, int state, params TransitionDef[] transitions)
        {
            Require.Given(transitions, nameof(transitions));
            using (var call = Change())
            {
                int count = transitions.Length;
                var raw = (Native.beset_transition_def*)call.Allocate(
                    count, sizeof(Native.beset_transition_def));
                for (int at = 0; at < count; ++at) raw[at] = transitions[at].WithText(call);
                Native.beset_state_set_transitions(call.World, kind, state, raw, count);
            }
        }

        public TransitionDef[] GetTransitions(int kind, int state)
        {
            using (var call = Look())
            {
                int count = 0;
                Native.beset_state_get_transitions(call.World, kind, state, null, 0, &count);
                var raw = (Native.beset_transition_def*)call.Allocate(
                    count, sizeof(Native.beset_transition_def));
                for (int at = 0; at < count; ++at) raw[at] = TransitionDef.Defaults();
                Native.beset_state_get_transitions(call.World, kind, state, raw, count, &count);
                var all = new TransitionDef[count];
                for (int at = 0; at < count; ++at) all[at] = new TransitionDef(raw[at]);
                return all;
            }
        }
    }
}
