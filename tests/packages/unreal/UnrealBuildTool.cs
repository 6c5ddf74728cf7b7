// Mocks of as much of UnrealBuildTool as the sample's rules use.
using System.Collections.Generic;

namespace UnrealBuildTool
{
    public enum CppStandardVersion { Cpp20 }
    public enum FPSemanticsMode { Precise }
    public enum TargetLinkType { Monolithic, Modular }

    public class ReadOnlyTargetRules
    {
        public TargetLinkType LinkType { get; }
    }

    public class ModuleRules
    {
        public enum PCHUsageMode { NoPCHs, UseExplicitOrSharedPCHs }

        public ModuleRules(ReadOnlyTargetRules Target) { }

        public string ModuleDirectory { get; }
        public CppStandardVersion CppStandard { get; set; }
        public FPSemanticsMode FPSemantics { get; set; }
        public PCHUsageMode PCHUsage { get; set; }
        public bool bUseUnity { get; set; }
        public List<string> PublicDependencyModuleNames { get; } = new List<string>();
        public List<string> PrivateDependencyModuleNames { get; } = new List<string>();
        public List<string> PublicIncludePaths { get; } = new List<string>();
        public List<string> PrivateDefinitions { get; } = new List<string>();
    }
}
