// A game's global classes share an assembly with Beset's sources, and must not break them.
internal sealed class Attribute;
internal sealed class Call;
internal sealed class Gate;
internal sealed class Native;
internal sealed class Thread;
internal sealed class Quaternion;
