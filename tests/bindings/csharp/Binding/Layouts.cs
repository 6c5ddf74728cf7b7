using System;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Beset.Interop;

namespace Tests
{
    internal static class Layouts
    {
        // Prints C that compiles only if this runtime lays every struct out as the C compiler does.
        internal static void Print()
        {
            Console.WriteLine("#include <beset/beset.h>");
            foreach (var type in Coverage.Mirrors)
            {
                string name = type.GetCustomAttribute<MirrorsAttribute>().Name;
                Claim($"sizeof({name})", Marshal.SizeOf(type));
                foreach (var field in type.GetFields())
                {
                    string inC = Regex.Replace(field.Name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();
                    inC = Regex.Replace(inC, @"_(\d+)$", "[$1]");
                    Claim($"offsetof({name}, {inC})", (long)Marshal.OffsetOf(type, field.Name));
                    Claim($"sizeof((({name}*)0)->{inC})", SizeOf(field));
                }
            }
        }

        private static int SizeOf(FieldInfo field)
        {
            var type = field.FieldType;
            return field.GetCustomAttributes<FixedBufferAttribute>().FirstOrDefault()?.Length
                ?? (type.IsPointer
                    ? IntPtr.Size
                    : Marshal.SizeOf(type.IsEnum ? Enum.GetUnderlyingType(type) : type));
        }

        private static void Claim(string expression, long value) =>
            Console.WriteLine($"_Static_assert({expression} == {value}, \"{expression}\");");
    }
}
