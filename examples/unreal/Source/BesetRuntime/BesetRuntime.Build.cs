using System.IO;
using UnrealBuildTool;

// Compiles the source bundle, which goes in Bundle/ beside this file. The module cannot be called
// Beset: Unreal would then define BESET_API, which is beset.h's own macro.
public class BesetRuntime : ModuleRules
{
    public BesetRuntime(ReadOnlyTargetRules Target) : base(Target)
    {
        CppStandard = CppStandardVersion.Cpp20;
        FPSemantics = FPSemanticsMode.Precise;
        PCHUsage = PCHUsageMode.NoPCHs;
        bUseUnity = false;
        PrivateDependencyModuleNames.Add("Core");
        PublicIncludePaths.Add(Path.Combine(ModuleDirectory, "Bundle", "include"));

        // In the editor, each module is a DLL.
        if (Target.LinkType != TargetLinkType.Monolithic)
        {
            PrivateDefinitions.Add("BESET_BUILDING_SHARED=1");
        }
    }
}
