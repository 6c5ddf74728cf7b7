namespace Beset.Interop
{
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

        internal static string[] Read(byte** texts, int count)
        {
            var read = new string[count];
            for (int index = 0; index < count; ++index) read[index] = Read(texts[index]);
            return read;
        }
    }
}
