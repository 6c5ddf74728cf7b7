using System;
using System.Linq;
using System.Reflection;
using NUnit.Framework;

namespace Tests
{
    // NUnit 2's own runner cannot run on .NET, and both runtimes must run the same tests.
    internal static class Runner
    {
        internal static int RunAll()
        {
            var tests = typeof(Runner).Assembly.GetTypes()
                .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))
                .Where(method => method.IsDefined(typeof(TestAttribute)))
                .ToList();
            int passed = tests.Count(Passes);
            Console.WriteLine($"{passed} of {tests.Count} tests passed");
            return passed == tests.Count && passed > 0 ? 0 : 1;
        }

        private static bool Passes(MethodInfo test)
        {
            try
            {
                test.Invoke(null, null);
                return true;
            }
            catch (TargetInvocationException failure)
            {
                Console.Error.WriteLine($"FAILED {test.Name}: {failure.InnerException}");
                return false;
            }
        }
    }
}
