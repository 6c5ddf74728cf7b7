using UnrealBuildTool;

public class BesetSample : ModuleRules
{
    public BesetSample(ReadOnlyTargetRules Target) : base(Target)
    {
        CppStandard = CppStandardVersion.Cpp20;
        PCHUsage = PCHUsageMode.UseExplicitOrSharedPCHs;
        PublicDependencyModuleNames.AddRange(
            new[] { "Core", "CoreUObject", "Engine", "BesetRuntime" });
        PrivateDependencyModuleNames.Add("NavigationSystem");
    }
}
