namespace Beset.Interop
{
    using System;

    internal static partial class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        private const string Library = "__Internal";
#else
        private const string Library = "beset";
#endif
    }

    /// <summary>Names the C struct whose layout this one has.</summary>
    [AttributeUsage(AttributeTargets.Struct)]
    internal sealed class MirrorsAttribute : Attribute
    {
        public MirrorsAttribute(string name) => Name = name;

        public string Name { get; }
    }
}
