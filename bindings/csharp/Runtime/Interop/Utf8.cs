namespace Beset.Interop
{
    using System.Collections.Generic;
    using System.Text;

    internal static unsafe class Utf8
    {
        internal static string Read(byte* text)
        {
            if (text == null) return null;
            int length = 0;
            while (text[length] != 0) ++length;
            return Encoding.UTF8.GetString(text, length);
        }

        /// <summary>Entries of a list that point to one text share one string.</summary>
        internal static string Read(byte* text, Dictionary<long, string> known)
        {
            if (known == null) return Read(text);
            return known.TryGetValue((long)text, out string read)
                ? read
                : known[(long)text] = Read(text);
        }

        internal static string[] Read(byte** texts, int count)
        {
            var read = new string[count];
            for (int index = 0; index < count; ++index) read[index] = Read(texts[index]);
            return read;
        }
    }
}
