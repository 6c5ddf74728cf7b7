namespace Beset
{
    using System;
    using System.Collections.Generic;
    using Beset.Interop;

    /// <summary>What the native library is and has. The constants are the binding's.</summary>
    public static unsafe partial class BesetLibrary
    {
        /// <summary>As "major.minor.patch".</summary>
        public static string Version => Utf8.Read(Native.beset_version());

        public static bool Supports(Simd simd) => Native.beset_simd_supported(simd) != 0;

        /// <summary>Such as "avx2"; null past the last.</summary>
        public static string NameOf(Simd simd) => Utf8.Read(Native.beset_simd_name(simd));

        /// <summary>The built-in behaviours, for editors and tools.</summary>
        public static BehaviourInfo[] ListBehaviours()
        {
            var all = new BehaviourInfo[Native.beset_behaviour_count()];
            for (int index = 0; index < all.Length; ++index) all[index] = new BehaviourInfo(index);
            return all;
        }
    }

    public sealed class BehaviourInfo
    {
        internal unsafe BehaviourInfo(int behaviour)
        {
            Native.beset_behaviour_info info;
            Native.beset_behaviour_info_init(&info, (IntPtr)sizeof(Native.beset_behaviour_info));
            Native.beset_behaviour_get(behaviour, &info);
            Name = Utf8.Read(info.name);
            Meaning = Utf8.Read(info.meaning);
            WorksIn3d = info.works_in_3d != 0;
            var parameters = new BesetParameterInfo[info.parameter_count];
            for (int index = 0; index < parameters.Length; ++index)
                parameters[index] = new BesetParameterInfo(behaviour, index);
            Parameters = parameters;
        }

        public string Name { get; }

        public string Meaning { get; }

        public bool WorksIn3d { get; }

        public IReadOnlyList<BesetParameterInfo> Parameters { get; }
    }

    public sealed class BesetParameterInfo
    {
        internal unsafe BesetParameterInfo(int behaviour, int parameter)
        {
            Native.beset_parameter_info info;
            Native.beset_parameter_info_init(&info, (IntPtr)sizeof(Native.beset_parameter_info));
            Native.beset_parameter_get(behaviour, parameter, &info);
            Name = Utf8.Read(info.name);
            Meaning = Utf8.Read(info.meaning);
            Type = info.type;
            Lowest = info.lowest;
            Highest = info.highest;
            Fallback = info.fallback;
            FallbackInRadii = info.fallback_in_radii != 0;
            FallbackText = Utf8.Read(info.fallback_text);
            Words = Utf8.Read(info.words, info.word_count);
        }

        public string Name { get; }

        public string Meaning { get; }

        public ParameterType Type { get; }

        public float Lowest { get; }

        public float Highest { get; }

        /// <summary>The default.</summary>
        public float Fallback { get; }

        /// <summary>Whether that is multiplied by the kind's radius.</summary>
        public bool FallbackInRadii { get; }

        /// <summary>The default in words, where one number cannot say it; else null.</summary>
        public string FallbackText { get; }

        /// <summary>Of a choice.</summary>
        public IReadOnlyList<string> Words { get; }
    }
}
