namespace Beset
{
    using System.Collections.Generic;

    /// <summary>What the native library is and has. The constants are the binding's.</summary>
    public static partial class BesetLibrary
    {
        /// <summary>The built-in behaviours, for editors and tools.</summary>
        public static BehaviourInfo[] ListBehaviours()
        {
            var all = new BehaviourInfo[BehaviourCount];
            for (int index = 0; index < all.Length; ++index)
            {
                all[index] = GetBehaviour(index);
                var parameters = new BesetParameterInfo[all[index].ParameterCount];
                for (int at = 0; at < parameters.Length; ++at)
                    parameters[at] = GetParameter(index, at);
                all[index].Parameters = parameters;
            }
            return all;
        }
    }

    public sealed partial class BehaviourInfo
    {
        public IReadOnlyList<BesetParameterInfo> Parameters { get; internal set; }
    }
}
