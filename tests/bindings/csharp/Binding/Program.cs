using System;

namespace Tests
{
    internal static class Program
    {
        private static int Main(string[] arguments)
        {
            if (arguments.Length == 0) return Runner.RunAll();
            if (arguments[0] == "layouts") Layouts.Print();
            else Console.WriteLine(SameHash.Play(arguments[0]));
            return 0;
        }
    }
}
