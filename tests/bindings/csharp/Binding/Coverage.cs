using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Reflection.Emit;
using System.Text.RegularExpressions;
using Beset;
using Beset.Interop;
using NUnit.Framework;

namespace Tests
{
    public static class Coverage
    {
        private const BindingFlags Declared = BindingFlags.DeclaredOnly | BindingFlags.Public
            | BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;

        private static readonly Dictionary<short, OpCode> Codes = typeof(OpCodes).GetFields()
            .Select(field => (OpCode)field.GetValue(null))
            .ToDictionary(code => code.Value);

        internal static IEnumerable<Type> Mirrors =>
            TypesIn("Beset").Where(type => type.IsDefined(typeof(MirrorsAttribute)));

        private static IEnumerable<Type> Shown => TypesIn("Beset").Where(type => type.IsPublic);

        [Test]
        public static void TheWrittenLayerReachesEveryFunctionAndField()
        {
            var reached = UsedBy(TypesIn("Beset").Where(type => type != typeof(Native)));
            // ReadEvents indexes the list itself, which saves a native call for each event.
            var functions = typeof(Native).GetMethods(Declared)
                .Where(method => method.IsAssembly && method.Name != "beset_event_at");
            // The library fills each size, and an array's later entries are reached by its first.
            var fields = Mirrors.Where(type => !type.IsPublic)
                .SelectMany(type => type.GetFields())
                .Where(field => !Regex.IsMatch(field.Name, @"^size$|_[1-9]\d*$"));
            Assert.IsNotEmpty(functions);
            AllAreIn(reached, functions.Concat<MemberInfo>(fields));
        }

        [Test]
        public static void TheTestsUseEveryPublicMethodAndProperty()
        {
            var used = UsedBy(TypesIn("Tests"));
            var types = Shown.Where(type => type.IsValueType || type.BaseType == typeof(object)
                || type == typeof(BesetException)).ToList();
            // A property needs one accessor used. A virtual call names the base's method.
            var properties = types.SelectMany(type => type.GetProperties(Declared))
                .Select(property => property.GetAccessors())
                .Where(accessors => accessors.Length > 0)
                .Select(all => all.OrderBy(one => used.Contains(one.MetadataToken)).Last());
            var methods = types.SelectMany(type => type.GetMethods(Declared))
                .Where(method => method.IsPublic && !method.IsVirtual)
                .Where(method => !Regex.IsMatch(method.Name, "^[gs]et_|^op_(Ine|E)quality"));
            AllAreIn(used, properties.Concat(methods));
        }

        [Test]
        public static void NoNameIsOneThatAGameHasInScope()
        {
            string taken = "Allocator Array Behaviour Enemy Error Event EventType Flags Ground "
                + "Input Mesh Obstacle ParameterInfo Plane Pose Range Ray Side State Status "
                + "Target Wall World";
            Assert.IsEmpty(Shown.Select(type => type.Name).Intersect(taken.Split(' ')));
            Assert.IsEmpty(TypesIn("Beset")
                .Where(type => type.Namespace == "Beset" && type.IsNotPublic));
        }

        private static IEnumerable<Type> TypesIn(string space) => typeof(BesetWorld).Assembly
            .GetTypes().Where(type => type.Namespace?.Split('.')[0] == space);

        private static void AllAreIn(HashSet<int> used, IEnumerable<MemberInfo> members)
        {
            var missing = members.Where(member => !used.Contains(member.MetadataToken))
                .Select(member => $"{member.DeclaringType.Name}.{member.Name}");
            Assert.IsFalse(missing.Any(), "Not used: " + string.Join(", ", missing));
        }

        // The tokens of the methods and fields that the types' compiled code names.
        private static HashSet<int> UsedBy(IEnumerable<Type> types) => new HashSet<int>(types
            .SelectMany(type => type.GetMembers(Declared).OfType<MethodBase>())
            .SelectMany(MembersNamedBy)
            .Where(member => member.Module == typeof(BesetWorld).Module)
            .Select(member => member.MetadataToken));

        private static IEnumerable<MemberInfo> MembersNamedBy(MethodBase method)
        {
            byte[] body = method.GetMethodBody()?.GetILAsByteArray() ?? Array.Empty<byte>();
            var ofType = method.DeclaringType.GetGenericArguments();
            var ofMethod = method.IsGenericMethod ? method.GetGenericArguments() : null;
            for (int at = 0; at < body.Length;)
            {
                var code = Codes[body[at] == 0xFE ? (short)(0xFE00 | body[at + 1]) : body[at]];
                at += code.Size;
                var operand = code.OperandType;
                if (operand == OperandType.InlineMethod || operand == OperandType.InlineField)
                {
                    int token = BitConverter.ToInt32(body, at);
                    yield return method.Module.ResolveMember(token, ofType, ofMethod);
                }
                at += LengthOf(operand, body, at);
            }
        }

        private static int LengthOf(OperandType operand, byte[] body, int at)
        {
            switch (operand)
            {
                case OperandType.InlineNone: return 0;
                case OperandType.ShortInlineBrTarget:
                case OperandType.ShortInlineI:
                case OperandType.ShortInlineVar: return 1;
                case OperandType.InlineVar: return 2;
                case OperandType.InlineI8: case OperandType.InlineR: return 8;
                case OperandType.InlineSwitch: return 4 + (4 * BitConverter.ToInt32(body, at));
                default: return 4;
            }
        }
    }
}
